// Which compaction jobs a target can run on a table.
import type { Table } from '../../script/model';
import { bucketMode, compactionObstacle } from '../../script/table-traits';
import type { Target } from '../../script/target';
import { isAtLeast } from '../../paimon/releases';

export function canCompact(table: Table, { engine, release }: Target): boolean {
  const options = table.options.in(release);
  // Before 1.4, no job merges the files of data evolution.
  if (options.isOn('data-evolution.enabled') && !isAtLeast(release, '1.4')) return false;
  return (options.choice('type') ?? 'table') === 'table' && !compactionObstacle(table, engine, release);
}

/** These tables have jobs of their own, which run in batch mode and do not all honour a choice of partitions. */
export function hasSpecialCompaction(table: Table, { release }: Target): boolean {
  const options = table.options.in(release);
  return (
    bucketMode(table, release) === 'postpone' ||
    options.isOn('clustering.incremental') ||
    options.isOn('data-evolution.enabled')
  );
}

/** Row tracking is left out because a sort overwrites the rows, and so gives them new ids. */
export function canSort(table: Table, target: Target): boolean {
  return (
    bucketMode(table, target.release) === 'unaware' &&
    canCompact(table, target) &&
    !hasSpecialCompaction(table, target) &&
    !table.options.in(target.release).isOn('row-tracking.enabled')
  );
}
