import * as l10n from '@vscode/l10n';
import { since } from '../../paimon/releases';
import { sentences } from '../../wording/phrases';
import type { Rule } from '../rule';
import { keyedRows } from '../watched-keys';
import { columnConflicts, CONFLICTS, REMOVES_ON_DELETE } from './conflicts';
import { checksOf } from './table-check';

const conflicts = keyedRows(CONFLICTS, ({ first }) => first.key);

export const conflictingOptions: Rule = {
  id: 'conflicting-options',
  level: 'error',
  summary: 'Two options that Paimon refuses together.',
  details: `Paimon checks a table's options as they end up, with catalog defaults, ALTER, hints and SET laid over each other.

| This | Does not go with |
|---|---|
| the \`first-row\` merge engine | the producers \`input\` and \`full-compaction\`, \`sequence.field\`, deletion vectors |
| deletion vectors | the producer \`full-compaction\`, and \`input\` in 0.8 |
| \`streaming-read-overwrite\` | the producers \`lookup\` and \`full-compaction\` |
| \`full-compaction.delta-commits\` | the producer \`lookup\`, from 2.0 |
| \`partial-update.remove-record-on-*\` | \`ignore-delete\` |
| \`aggregation.remove-record-on-delete\` | a column's \`ignore-retract\` |
| row tracking | fixed buckets |
| data evolution | deletion vectors up to 1.4, incremental clustering from 1.4 |
| incremental clustering | fixed buckets in 1.3, and later fixed buckets with deletion vectors |
| \`pk-clustering-override\` | merge engines that combine rows, producers that compact, \`sequence.field\`, record expiry, primary-key indexes |
| a chain table | producers that compact, deletion vectors (2.0 allows them with \`deduplicate\`) |
| \`sequence.snapshot-ordering\` | \`sequence.field\` |
| \`scan.primary-branch\` | \`scan.fallback-branch\` |`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED)
WITH ('deletion-vectors.enabled' = 'true', 'changelog-producer' = 'full-compaction');`,
      right: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED)
WITH ('deletion-vectors.enabled' = 'true', 'changelog-producer' = 'lookup');`,
    },
    {
      engine: 'flink',
      releases: since('2.0'),
      wrong: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED)
WITH ('changelog-producer' = 'lookup', 'full-compaction.delta-commits' = '10');`,
      right: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED)
WITH ('changelog-producer' = 'full-compaction', 'full-compaction.delta-commits' = '10');`,
    },
    {
      engine: 'flink',
      releases: since('1.1'),
      wrong: `CREATE TABLE stock (sku INT PRIMARY KEY NOT ENFORCED, sold INT) WITH (
  'merge-engine' = 'aggregation', 'aggregation.remove-record-on-delete' = 'true', 'fields.sold.ignore-retract' = 'true'
);`,
      right: `CREATE TABLE stock (sku INT PRIMARY KEY NOT ENFORCED, sold INT) WITH (
  'merge-engine' = 'aggregation', 'aggregation.remove-record-on-delete' = 'true'
);`,
    },
  ],
  watches: (key, scope) => conflicts.watches(key, scope) || key === REMOVES_ON_DELETE,
  onTable(state, context) {
    for (const { first, second, releases, when, advice } of [
      ...conflicts.writtenIn(state.table),
      ...columnConflicts(state.table),
    ]) {
      if (!state.table.options.written(second.key)) continue;
      for (const check of checksOf(state, context)) {
        if (releases?.includes(check.release) === false || when?.(check) === false) continue;
        if (!first.holds(check) || !second.holds(check)) continue;
        const fault = l10n.t(
          'Paimon refuses {0} together with {1}.',
          check.setting(first.key),
          check.setting(second.key),
        );
        check.report({
          at: check.placeOf(first.key, second.key),
          message: sentences(fault, advice?.() ?? l10n.t('Change or remove one of them.')),
          fixes: [check.removal(first.key), check.removal(second.key)],
        });
      }
    }
  },
};
