// Settings that Paimon takes only along with another.
import type { Engine } from '../../paimon/engines';
import { since, type Release } from '../../paimon/releases';
import { bucketMode, hasPrimaryKey, isAppendTable, isPartitioned } from '../../script/table-traits';
import type { Level } from '../rule';
import {
  DELETION_VECTORS,
  is,
  isNot,
  MERGE_ENGINE,
  number,
  off,
  on,
  PK_INDEXES,
  SEARCH_PK_INDEXES,
  set,
  SORTED_PK_INDEXES,
  unset,
  type Condition,
} from './conditions';
import { blobColumns } from './named-columns';
import type { TableCheck } from './table-check';

export interface Need {
  readonly setting: Condition;
  /** Holds when what the setting needs is not there. */
  readonly lack: Condition;
  /** The value that is needed, if only one will do. */
  readonly value?: string;
  readonly releases?: readonly Release[];
  readonly engine?: Engine;
  readonly level?: Level;
  readonly when?: (check: TableCheck) => boolean;
}

const turnedOn = (key: string): Pick<Need, 'lack' | 'value'> => ({ lack: off(key), value: 'true' });
const isNotFirstRow = isNot(MERGE_ENGINE, 'first-row').holds;
const clusteredKey = on('pk-clustering-override');
const chain = on('chain-table.enabled');

const marksInMetastore: Condition = {
  key: 'partition.mark-done-action',
  holds: ({ options }) =>
    /(^|,)(done-partition|mark-event)(,|$)/.test(options.text('partition.mark-done-action') ?? ''),
};

const noLogSystem: Condition = {
  key: 'log.system',
  holds: ({ options }) => options.text('log.system')?.toLowerCase() === 'none',
};

/** For what only a write needs. */
const isWrittenAsItIs = (check: TableCheck): boolean => !check.writeLevel && !check.isAlteredNext;

/** Without a trigger no job marks a partition as done. */
function marksPartitions(trigger: Condition): (check: TableCheck) => boolean {
  return (check) => trigger.holds(check) && isPartitioned(check.table) && isWrittenAsItIs(check);
}

const marksWhenIdle = set('partition.idle-time-to-done');

export const NEEDS: readonly Need[] = [
  {
    setting: set('record-level.expire-time'),
    lack: unset('record-level.time-field'),
    when: (check) => hasPrimaryKey(check.table) && isWrittenAsItIs(check),
  },
  {
    setting: marksInMetastore,
    ...turnedOn('metastore.partitioned-table'),
    when: marksPartitions(marksWhenIdle),
  },
  {
    setting: marksInMetastore,
    ...turnedOn('metastore.partitioned-table'),
    when: (check) => !marksWhenIdle.holds(check) && marksPartitions(on('partition.end-input-to-done'))(check),
    // Only a batch write reaches the end of its input.
    level: 'warning',
  },

  ...[is('log.changelog-mode', 'upsert'), is('log.consistency', 'eventual'), is('streaming-read-mode', 'log')].map(
    (setting): Need => ({ setting, lack: noLogSystem, engine: 'flink', when: (check) => !check.isAlteredNext }),
  ),

  { setting: on('data-evolution.enabled'), ...turnedOn('row-tracking.enabled') },
  {
    setting: on('clustering.incremental'),
    lack: on('bucket-append-ordered'),
    value: 'false',
    releases: since('1.4'),
    when: number('bucket', (buckets) => buckets > 0).holds,
  },
  {
    setting: set('blob-field'),
    ...turnedOn('data-evolution.enabled'),
    releases: since('1.4'),
    when: (check) => blobColumns(check).length > 0 && (!check.isSince('2.0') || isAppendTable(check.table)),
  },
  { setting: set('blob-descriptor-field'), lack: unset('blob-field'), releases: ['1.4'], engine: 'flink' },
  { setting: set('vector.file.format'), ...turnedOn('data-evolution.enabled') },
  { setting: set('blob-external-storage-field'), lack: unset('blob-external-storage-path') },
  { setting: set('blob-external-storage-field'), lack: unset('blob-descriptor-field') },

  { setting: clusteredKey, lack: unset('clustering.columns') },
  {
    setting: clusteredKey,
    ...turnedOn(DELETION_VECTORS),
    when: (check) => !check.isSince('2.0') || isNotFirstRow(check),
  },

  { setting: chain, lack: number('bucket', (buckets) => buckets < 0) },
  { setting: chain, lack: unset('partition.timestamp-pattern') },
  { setting: chain, lack: unset('partition.timestamp-formatter') },
  { setting: chain, lack: unset('sequence.field'), releases: since('2.0') },

  {
    setting: on('sequence.snapshot-ordering'),
    ...turnedOn('write-only'),
    // A job may turn it off for itself, in order to compact.
    when: ({ state }) => state.cause === 'create' || state.cause === 'alter',
  },
  {
    setting: on('sink.coordinator-commit.enabled'),
    ...turnedOn('write-only'),
    engine: 'flink',
    when: (check) => bucketMode(check.table, check.release) === 'unaware' && isWrittenAsItIs(check),
  },
  ...SORTED_PK_INDEXES.map((setting) => ({ setting, ...turnedOn(DELETION_VECTORS) })),
  ...SEARCH_PK_INDEXES.map((setting) => ({ setting, ...turnedOn(DELETION_VECTORS), when: isNotFirstRow })),
  ...PK_INDEXES.map((setting) => ({ setting, lack: number('bucket', (buckets) => buckets === -1) })),
];
