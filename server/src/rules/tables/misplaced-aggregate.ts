import * as l10n from '@vscode/l10n';
import { since } from '../../paimon/releases';
import { nameSet } from '../../script/column-names';
import { shown } from '../../wording/phrases';
import { latest } from '../places';
import type { Rule } from '../rule';
import { aggregates, areGroupsInSight, isAggregateKey, mergeEngine, sequenceGroups } from './merging';
import { columnsOf, fieldSettings } from './named-columns';
import { checksOf, type TableCheck } from './table-check';

export const misplacedAggregate: Rule = {
  id: 'misplaced-aggregate',
  level: 'error',
  summary:
    'An aggregate function is on a column that orders the rows, or outside the sequence groups of a partial update.',
  details: `With \`partial-update\`, a function needs a sequence group. Up to 1.0 any group in the table will do; from
1.1 the column itself must be in one, unless the function is \`last_non_null_value\`. A column of \`sequence.field\`
cannot have a function, nor up to 1.3 a column that orders a group.`,
  examples: [
    {
      engine: 'flink',
      releases: since('1.1'),
      wrong: `CREATE TABLE carts (id INT, items INT, total INT, rev INT, PRIMARY KEY (id) NOT ENFORCED) WITH (
  'merge-engine' = 'partial-update',
  'fields.rev.sequence-group' = 'items',
  'fields.total.aggregate-function' = 'sum'
);`,
      right: `CREATE TABLE carts (id INT, items INT, total INT, rev INT, PRIMARY KEY (id) NOT ENFORCED) WITH (
  'merge-engine' = 'partial-update',
  'fields.rev.sequence-group' = 'items,total',
  'fields.total.aggregate-function' = 'sum'
);`,
    },
  ],
  watches: isAggregateKey,
  onTable(state, context) {
    for (const check of checksOf(state, context)) {
      checkOrderingColumns(check);
      if (mergeEngine(check) === 'partial-update' && areGroupsInSight(check)) checkMembership(check);
    }
  },
};

function checkOrderingColumns(check: TableCheck): void {
  const orderers = new Map([
    ...columnsOf(check, 'sequence.field').map(({ value }) => [value, check.options.get('sequence.field')] as const),
    ...(check.isSince('1.4') ? [] : sequenceGroups(check)).flatMap(({ option, ordering }) =>
      ordering.map(({ value }) => [value, option] as const),
    ),
  ]);
  for (const { option, column } of fieldSettings(check, 'aggregate-function')) {
    const orderer = orderers.get(column.value);
    if (!orderer) continue;
    check.report({
      at: latest(option, orderer),
      message: l10n.t(
        "Paimon refuses an aggregate function on '{0}', because that column orders the rows. Remove the function.",
        shown(column.value),
      ),
      fixes: [check.removal(option.key.value)],
    });
  }
}

function checkMembership(check: TableCheck): void {
  const groups = sequenceGroups(check);
  if (groups.length > 0 && !check.isSince('1.1')) return;
  // In 0.8, CREATE and ALTER let this pass.
  if (check.isAlteredNext && !check.isSince('0.9')) return;
  const grouped = nameSet(groups.flatMap(({ members }) => members));
  const told = new Set<unknown>();
  for (const { column, name, option } of aggregates(check)) {
    const isExempt = grouped.has(column) || (name === 'last_non_null_value' && check.isSince('1.1'));
    const isMisspelt = check.table.hasAllColumns && !check.table.columns.has(column);
    if (isExempt || isMisspelt || told.has(option)) continue;
    told.add(option);
    check.report({
      at: option,
      message: l10n.t(
        "Paimon fails on this: with 'partial-update', the aggregated column '{0}' needs a sequence group. Add it to one, or use the 'aggregation' merge engine.",
        shown(column),
      ),
      fixes: groups
        .flatMap(({ option: { key, value } }) => (value ? [check.change(key.value, `${value.value},${column}`)] : []))
        .slice(0, 3),
    });
  }
}
