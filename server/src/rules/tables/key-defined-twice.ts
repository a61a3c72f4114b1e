import * as l10n from '@vscode/l10n';
import type { Rule } from '../rule';
import { anyOf } from '../watched-keys';
import { checksIfWritten } from './table-check';

export const keyDefinedTwice: Rule = {
  id: 'key-defined-twice',
  level: 'error',
  summary: 'The primary key or the partitions are given both in the definition and as an option.',
  details: `The options \`primary-key\` and \`partition\` are for statements that cannot declare the keys, such as
\`CREATE TABLE … AS SELECT\`. Paimon refuses them beside the clauses, even if both say the same.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED) WITH ('primary-key' = 'id');`,
      right: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED);`,
    },
  ],
  watches: anyOf('primary-key', 'partition'),
  onTable(state, context) {
    const { definition } = state.table;
    if (state.cause !== 'create' || !definition) return;
    const declared = [
      ...(definition.primaryKeys.length > 0 ? [['primary-key', 'PRIMARY KEY'] as const] : []),
      ...(definition.partitioning ? [['partition', 'PARTITIONED BY'] as const] : []),
    ];
    for (const [key, clause] of declared) {
      // A catalog's default comes too late to be taken for a key.
      if (state.table.options.written(key)?.place === 'catalog') continue;
      for (const check of checksIfWritten([key], state, context)) {
        check.report({
          at: check.placeOf(key),
          message: l10n.t("Paimon refuses '{0}' on a table that has a {1} clause. Keep one of the two.", key, clause),
          fixes: [check.removal(key)],
        });
      }
    }
  },
};
