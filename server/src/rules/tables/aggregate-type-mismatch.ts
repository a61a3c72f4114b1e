import * as l10n from '@vscode/l10n';
import { aggregatesType } from '../../paimon/aggregate-types';
import { aggregateFunctions } from '../../paimon/value-sets';
import { typeLabel } from '../../sql/data-types';

import { shown } from '../../wording/phrases';
import type { Rule } from '../rule';
import { typeOf } from './column-types';
import { aggregates, isAggregateKey } from './merging';
import { checksOf } from './table-check';

export const aggregateTypeMismatch: Rule = {
  id: 'aggregate-type-mismatch',
  level: 'error',
  summary: 'An aggregate function cannot take the type of its column.',
  details: `CREATE TABLE passes, and the first job that merges two rows fails. A default function applies to every column
that has none of its own.

| Function | Column |
|---|---|
| \`sum\`, \`product\` | a number |
| \`min\`, \`max\` | neither BOOLEAN nor a nested type |
| \`listagg\` | VARCHAR or STRING; from 1.4 only STRING |
| \`bool_and\`, \`bool_or\` | BOOLEAN |
| \`collect\` | ARRAY |
| \`merge_map\` | MAP; \`merge_map_with_keytime\` a MAP of rows |
| \`nested_update\`, \`nested_partial_update\` | ARRAY of rows |
| \`rbm32\`, \`rbm64\`, \`hll_sketch\`, \`theta_sketch\` | VARBINARY or BYTES |`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE totals (id INT, amount STRING, PRIMARY KEY (id) NOT ENFORCED)
WITH ('merge-engine' = 'aggregation', 'fields.amount.aggregate-function' = 'sum');`,
      right: `CREATE TABLE totals (id INT, amount BIGINT, PRIMARY KEY (id) NOT ENFORCED)
WITH ('merge-engine' = 'aggregation', 'fields.amount.aggregate-function' = 'sum');`,
    },
  ],
  watches: isAggregateKey,
  onTable(state, context) {
    for (const check of checksOf(state, context)) {
      for (const { column, name, option } of aggregates(check)) {
        const type = typeOf(check.table, column);
        if (!type || aggregatesType(name, type, check.release) || !aggregateFunctions(check.release).includes(name))
          continue;
        check.reportOnUse({
          at: option,
          message: l10n.t(
            "Merging rows will fail, because '{0}' cannot take '{1}', which is {2}. Choose another function, or change the column's type.",
            name,
            shown(column),
            shown(typeLabel(type)),
          ),
        });
      }
    }
  },
};
