// What kind of table this is, as Paimon works it out. Undefined means that we cannot tell.
import type { Engine } from '../paimon/engines';
import { isAtLeast, type Release } from '../paimon/releases';
import { nameSet } from './column-names';
import type { Table } from './model';
import type { ReleaseOptions } from './table-options';

export type BucketMode = 'fixed' | 'dynamic' | 'cross-partition' | 'unaware' | 'postpone';

export function hasPrimaryKey({ primaryKey }: Table): boolean {
  return primaryKey !== undefined && primaryKey.length > 0;
}

/** Not the opposite of `hasPrimaryKey`: both are false for a table whose key we cannot see. */
export function isAppendTable({ primaryKey }: Table): boolean {
  return primaryKey?.length === 0;
}

export function isPartitioned({ partitionKeys }: Table): boolean {
  return partitionKeys !== undefined && partitionKeys.length > 0;
}

export function isUnpartitioned({ partitionKeys }: Table): boolean {
  return partitionKeys?.length === 0;
}

/** Whether the primary key leaves out a partition column, so that a row can move between partitions. */
export function isCrossPartition({ primaryKey, partitionKeys }: Table): boolean | undefined {
  if (!primaryKey || !partitionKeys) return undefined;
  const keys = nameSet(primaryKey);
  return keys.size > 0 && partitionKeys.some(({ value }) => !keys.has(value));
}

export function bucketMode(table: Table, release: Release): BucketMode | undefined {
  const buckets = table.options.in(release).number('bucket');
  if (buckets === undefined) return undefined;
  if (buckets > 0) return 'fixed';
  if (buckets === -2) return 'postpone';
  if (buckets !== -1) return undefined;
  if (isAppendTable(table)) return 'unaware';
  const isCross = isCrossPartition(table);
  return isCross === undefined ? undefined : isCross ? 'cross-partition' : 'dynamic';
}

/** Why the engine's compaction job refuses the table, if it does. */
export function compactionObstacle(
  table: Table,
  engine: Engine,
  release: Release,
): 'data-evolution' | 'cross-partition' | 'postpone' | undefined {
  if (engine === 'flink' && release === '1.3' && table.options.in(release).isOn('data-evolution.enabled')) {
    return 'data-evolution';
  }
  const mode = bucketMode(table, release);
  const hasNoJob = engine === 'spark' && isAtLeast(release, '1.1') && !isAtLeast(release, '1.4');
  return mode === 'cross-partition' || (mode === 'postpone' && hasNoJob) ? mode : undefined;
}

/** Whether `lookup-wait` has any say. In 0.8 it has only with the lookup producer. */
export function waitsForLookup(table: Table, release: Release): boolean | undefined {
  const options = table.options.in(release);
  const producer = options.choice('changelog-producer');
  if (producer === 'lookup') return true;
  if (release === '0.8') return producer === undefined ? undefined : false;
  const mergeEngine = options.choice('merge-engine');
  if (mergeEngine === 'first-row' || options.isOn('deletion-vectors.enabled') || options.isOn('force-lookup'))
    return true;
  const isKnown = producer && mergeEngine && options.isOff('deletion-vectors.enabled') && options.isOff('force-lookup');
  return isKnown ? false : undefined;
}

/** False for a format or object table, which has no schema, snapshots or writers of Paimon's. */
export function isStoredByPaimon(options: ReleaseOptions): boolean {
  return !options.isSet('type') || /^(?:materialized-)?table$/.test(options.choice('type') ?? '');
}
