import * as l10n from '@vscode/l10n';
import { nameSet } from '../../script/column-names';
import type { MappedText } from '../../sql/mapped-text';
import { shown } from '../../wording/phrases';
import type { Report, Rule } from '../rule';
import { readsGroups, sequenceGroups } from './merging';
import { columnListOptions, columnsOf } from './named-columns';
import { checksOf, type TableCheck } from './table-check';

const PK_INDEX_KEYS = ['btree', 'bitmap', 'vector', 'full-text'].map((kind) => `pk-${kind}.index.columns`);

export const repeatedColumn: Rule = {
  id: 'repeated-column',
  level: 'error',
  summary: 'A column is named twice where it may stand once.',
  details: `A column may stand once among the table's columns, in the primary key, in the partition keys and in
\`sequence.field\`. It may belong to one sequence group, and have one primary-key index.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE users (id INT, city STRING, v1 INT, v2 INT, PRIMARY KEY (id) NOT ENFORCED)
WITH ('merge-engine' = 'partial-update', 'fields.v1.sequence-group' = 'city', 'fields.v2.sequence-group' = 'city');`,
      right: `CREATE TABLE users (id INT, city STRING, tier INT, v1 INT, v2 INT, PRIMARY KEY (id) NOT ENFORCED)
WITH ('merge-engine' = 'partial-update', 'fields.v1.sequence-group' = 'city', 'fields.v2.sequence-group' = 'tier');`,
    },
  ],
  onTable(state, context) {
    const { definition, primaryKey, partitionKeys, options } = state.table;
    if (state.cause === 'create') {
      for (const names of [definition?.columns.map(({ name }) => name), primaryKey, partitionKeys]) {
        for (const name of repeats(names ?? [])) context.report(repeated(name));
      }
    }
    const lists = columnListOptions(options);
    if (lists.length < 2 && !lists[0]?.value?.value.includes(',')) return;
    for (const check of checksOf(state, context)) {
      for (const name of repeats(columnsOf(check, 'sequence.field'))) check.report(repeated(name));
      const indexed = check.isSince('2.0') ? PK_INDEX_KEYS.flatMap((key) => columnsOf(check, key)) : [];
      for (const name of repeats(indexed)) {
        check.report({
          at: name,
          message: l10n.t("Paimon refuses a second primary-key index on '{0}'. Keep one.", shown(name.value)),
        });
      }
      if (readsGroups(check)) checkGroups(check);
    }
  },
};

function checkGroups(check: TableCheck): void {
  const members = sequenceGroups(check).flatMap((group) => group.members);
  for (const name of repeats(members)) {
    check.report({
      at: name,
      // Only the merge engine minds a column that one group lists twice in 0.8.
      level: check.isSince('0.9') || check.options.choice('merge-engine') === 'partial-update' ? undefined : 'warning',
      message: l10n.t(
        "Paimon refuses this, because '{0}' is in a sequence group already. List it once.",
        shown(name.value),
      ),
    });
  }
}

function repeats(names: readonly MappedText[]): MappedText[] {
  if (names.length < 2 || nameSet(names).size === names.length) return [];
  const seen = new Set<string>();
  return names
    .toSorted((a, b) => a.start - b.start)
    .filter(({ value, isUnknown }) => !isUnknown && seen.size === seen.add(value).size);
}

function repeated(name: MappedText): Report {
  return {
    at: name,
    message: l10n.t("Paimon refuses this, because '{0}' is named twice. Remove one.", shown(name.value)),
  };
}
