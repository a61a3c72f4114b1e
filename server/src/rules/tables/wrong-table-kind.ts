import * as l10n from '@vscode/l10n';
import { RELEASES, since, upTo, type Release } from '../../paimon/releases';
import type { Table } from '../../script/model';
import { hasPrimaryKey, isAppendTable, isCrossPartition, isUnpartitioned } from '../../script/table-traits';
import type { Rule } from '../rule';
import { keyedRows } from '../watched-keys';
import { DELETION_VECTORS, isNot, on, PK_INDEXES, PRODUCER, set, type Condition } from './conditions';
import { checksOf, type TableCheck } from './table-check';

interface Kind {
  readonly matches: (table: Table) => boolean | undefined;
  readonly message: (setting: string) => string;
  readonly refuses: readonly (readonly [Condition, (readonly Release[])?])[];
}

/** The condition, where the table also meets a further one. */
function where(condition: Condition, test: (check: TableCheck) => boolean): Condition {
  return { key: condition.key, holds: (check) => condition.holds(check) && test(check) };
}

const KINDS: readonly Kind[] = [
  {
    matches: isAppendTable,
    message: (setting) =>
      l10n.t('Paimon refuses {0} on a table without a primary key. Add a primary key, or remove the option.', setting),
    refuses: [
      [isNot(PRODUCER, 'none')],
      [on('streaming-read-overwrite')],
      [on(DELETION_VECTORS), upTo('0.8')],
      [on('table-read.sequence-number.enabled')],
      [on('sequence.snapshot-ordering')],
      [on('chain-table.enabled')],
      ...PK_INDEXES.map((index) => [index] as const),
    ],
  },
  {
    matches: isAppendTable,
    message: (setting) =>
      l10n.t(
        'Paimon refuses {0} on a table that has neither a primary key nor fixed buckets. Remove the option.',
        setting,
      ),
    refuses: [[where(set('full-compaction.delta-commits'), ({ options }) => options.number('bucket') === -1)]],
  },
  {
    matches: hasPrimaryKey,
    message: (setting) =>
      l10n.t('Paimon refuses {0} on a table with a primary key. Remove the option, or the primary key.', setting),
    refuses: [[set('upsert-key')], [on('row-tracking.enabled')], [on('clustering.incremental')]],
  },
  {
    matches: isUnpartitioned,
    message: (setting) =>
      l10n.t('Paimon refuses {0} on a table without partitions. Add PARTITIONED BY, or remove the option.', setting),
    refuses: [
      [set('partition.expiration-time'), upTo('1.4')],
      [on('chain-table.enabled')],
      [where(on('manifest-sort.enabled'), ({ options }) => options.isOff('data-evolution.enabled')), since('2.0')],
    ],
  },
  {
    matches: isCrossPartition,
    message: (setting) =>
      l10n.t(
        'Paimon refuses {0} when the primary key leaves out a partition column. Add the partition columns to the key, or remove the option.',
        setting,
      ),
    refuses: [[set('sequence.field')]],
  },
];

const refusals = keyedRows(
  KINDS.flatMap((kind) => kind.refuses.map(([condition, releases = RELEASES]) => ({ kind, condition, releases }))),
  ({ condition }) => condition.key,
);

export const wrongTableKind: Rule = {
  id: 'wrong-table-kind',
  level: 'error',
  summary: 'An option is for a table with other keys or partitions than this one has.',
  details: `| The table | Paimon refuses |
|---|---|
| has no primary key | a \`changelog-producer\`, \`streaming-read-overwrite\`, deletion vectors in 0.8, \`full-compaction.delta-commits\` without fixed buckets, chain tables, primary-key indexes, snapshot ordering, and reading sequence numbers |
| has a primary key | \`upsert-key\`, \`row-tracking.enabled\`, \`clustering.incremental\` |
| has no partitions | \`partition.expiration-time\` up to 1.4, chain tables, and \`manifest-sort.enabled\` without data evolution |
| has a primary key that leaves out a partition column | \`sequence.field\` |`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE users (id INT, city STRING) WITH ('changelog-producer' = 'input');`,
      right: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED) WITH ('changelog-producer' = 'input');`,
    },
    {
      engine: 'flink',
      releases: upTo('1.4'),
      wrong: `CREATE TABLE visits (url STRING, dt STRING) WITH ('partition.expiration-time' = '90 d');`,
      right: `CREATE TABLE visits (url STRING, dt STRING) PARTITIONED BY (dt) WITH ('partition.expiration-time' = '90 d');`,
    },
  ],
  watches: refusals.watches,
  onTable(state, context) {
    for (const { kind, condition, releases } of refusals.writtenIn(state.table)) {
      if (!kind.matches(state.table)) continue;
      const { key, holds } = condition;
      for (const check of checksOf(state, context)) {
        if (!releases.includes(check.release) || !holds(check)) continue;
        check.report({
          at: check.placeOf(key),
          message: kind.message(check.setting(key)),
          fixes: [check.removal(key)],
        });
      }
    }
  },
};
