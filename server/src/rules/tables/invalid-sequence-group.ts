import * as l10n from '@vscode/l10n';
import { since } from '../../paimon/releases';
import { nameSet } from '../../script/column-names';
import { shown } from '../../wording/phrases';
import { latest } from '../places';
import type { Rule } from '../rule';
import { areGroupsInSight, mergeEngine, sequenceGroups, type SequenceGroup } from './merging';
import { columnsOf, fieldOptions, namesIn } from './named-columns';
import { checksOf, type TableCheck } from './table-check';

const ON_DELETE = 'partial-update.remove-record-on-delete';
const ON_GROUP = 'partial-update.remove-record-on-sequence-group';

export const invalidSequenceGroup: Rule = {
  id: 'invalid-sequence-group',
  level: 'error',
  summary: 'The sequence groups of a partial-update table do not fit its key or its way of deleting rows.',
  details: `\`${ON_DELETE}\` is for tables without groups. With groups, use \`${ON_GROUP}\`
(from 1.0), and name columns that order a group. One column orders a group in 0.8; several may from 0.9. From 2.0 a
group cannot have a column of the primary key.`,
  examples: [
    {
      engine: 'flink',
      releases: since('0.9'),
      wrong: `CREATE TABLE users (id INT, city STRING, rev INT, PRIMARY KEY (id) NOT ENFORCED) WITH (
  'merge-engine' = 'partial-update',
  'fields.rev.sequence-group' = 'city',
  '${ON_DELETE}' = 'true'
);`,
      right: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED) WITH (
  'merge-engine' = 'partial-update',
  '${ON_DELETE}' = 'true'
);`,
    },
  ],
  watches: (key) => key.startsWith('fields.') || key === ON_GROUP,
  onTable(state, context) {
    for (const check of checksOf(state, context)) {
      if (!check.isSince('0.9')) checkSingleOrdering(check);
      if (mergeEngine(check) !== 'partial-update') continue;
      const groups = sequenceGroups(check);
      checkDeletes(check, groups);
      if (check.isSince('2.0')) checkKeyColumns(check, groups);
    }
  },
};

function checkSingleOrdering(check: TableCheck): void {
  for (const { column } of fieldOptions(check.table.options).filter(({ column }) => namesIn(column).length > 1)) {
    check.report({
      at: column,
      isTooNew: true,
      message: l10n.t(
        'Paimon 0.8 refuses a sequence group that several columns order, which came in 0.9. Use one column.',
      ),
    });
  }
}

function checkDeletes(check: TableCheck, groups: readonly SequenceGroup[]): void {
  const [group] = groups;
  if (group && check.options.isOn(ON_DELETE)) {
    check.report({
      at: latest(group.option, check.options.get(ON_DELETE)),
      message: l10n.t(
        "Paimon fails on '{0}' in a table with sequence groups. From 1.0, use '{1}' instead.",
        ON_DELETE,
        ON_GROUP,
      ),
      fixes: [check.removal(ON_DELETE)],
    });
  }
  if (!areGroupsInSight(check)) return;
  const ordering = nameSet(groups.flatMap((one) => one.ordering));
  for (const name of columnsOf(check, ON_GROUP).filter(({ value }) => !ordering.has(value))) {
    check.report({
      at: name,
      message: l10n.t(
        "Paimon fails on this, because '{0}' orders no sequence group. Name the column that stands in a 'fields.….sequence-group' key.",
        shown(name.value),
      ),
    });
  }
}

function checkKeyColumns(check: TableCheck, groups: readonly SequenceGroup[]): void {
  const keys = nameSet(check.table.primaryKey);
  for (const name of groups.flatMap(({ ordering, members }) => [...ordering, ...members])) {
    if (!keys.has(name.value)) continue;
    check.report({
      at: name,
      message: l10n.t(
        "Paimon refuses the primary key column '{0}' in a sequence group. Leave it out.",
        shown(name.value),
      ),
    });
  }
}
