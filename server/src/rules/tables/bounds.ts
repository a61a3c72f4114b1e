// The least and greatest values that Paimon's code works with.
import { upTo, type Release } from '../../paimon/releases';
import { hasPrimaryKey } from '../../script/table-traits';
import type { TableCheck } from './table-check';

export interface Bound {
  readonly key: string;
  /** In bytes or milliseconds for a size or duration. */
  readonly min: number | ((check: TableCheck) => number | undefined);
  readonly max?: number | undefined;
  /** -1 passes too, and leaves the choice to the engine. */
  readonly takesMinusOne?: boolean;
  readonly releases?: readonly Release[];
  /** Whether every writer or reader of this table uses the value. They all do if this is left out. */
  readonly isUsed?: (check: TableCheck) => boolean;
}

const isKeyed = ({ table }: TableCheck): boolean => hasPrimaryKey(table);
const hasMergeTree = (check: TableCheck): boolean => isKeyed(check) && (check.options.number('bucket') ?? -2) !== -2;

function pages(count: number): Bound['min'] {
  return ({ options }) => {
    const pageSize = options.number('page-size');
    return pageSize === undefined ? undefined : count * pageSize;
  };
}

/** Values that only some jobs, formats or kinds of table use. */
function sometimes(min: Bound['min'], keys: readonly string[], max?: number): Bound[] {
  return keys.map((key) => ({ key, min, max, isUsed: () => false }));
}

export const BOUNDS: readonly Bound[] = [
  { key: 'sort-spill-threshold', min: 2, isUsed: hasMergeTree },
  { key: 'num-levels', min: 2, isUsed: hasMergeTree },
  {
    key: 'num-sorted-run.compaction-trigger',
    min: ({ options }) => (options.isUnset('num-levels') ? 1 : undefined),
    isUsed: hasMergeTree,
  },
  { key: 'write-buffer-size', min: pages(3), isUsed: hasMergeTree },
  ...sometimes(pages(3), ['local-merge-buffer-size']),
  ...sometimes(1, [
    'read.batch-size',
    'write.batch-size',
    'cross-partition-upsert.bootstrap-parallelism',
    'lookup.async-thread-number',
    'lookup.bootstrap-parallelism',
    'manifest.full-compaction-threshold-size',
    'data-evolution.row-sidecar.max-selected-rows',
  ]),
  ...sometimes(1, [
    'sink.parallelism',
    'scan.parallelism',
    'scan.infer-parallelism.max',
    'unaware-bucket.compaction.parallelism',
    'dynamic-bucket.assigner-parallelism',
    'dynamic-bucket.initial-buckets',
  ]).map((bound) => ({ ...bound, takesMinusOne: true })),
  { key: 'scan.manifest.parallelism', min: 1, releases: upTo('1.4'), isUsed: () => false },
  ...sometimes(0, ['commit.strict-mode.last-safe-snapshot']),
  ...sometimes(0, ['lookup.cache-rows', 'data-evolution.reassign.skip-contiguous-row-count']),
  ...sometimes(0, ['lookup.cache.high-priority-pool-ratio', 'data-evolution.row-sidecar.max-selection-ratio'], 1),
  ...sometimes(20, ['sink.clustering.sample-factor']),
  ...sometimes(2, ['metadata.iceberg.format-version'], 3),
  { key: 'target-file-row-num', min: 1 },
  { key: 'variant.shredding.maxInferBufferRow', min: 1, releases: ['2.0'] },
  { key: 'variant.shredding.minFieldCardinalityRatio', min: 0, max: 1, releases: ['2.0'] },
];
