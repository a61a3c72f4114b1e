// Whether a table's writer compacts it, and when. `npm run judge:compaction` records what real Paimon does.
import type { Citation } from '../citation';
import type { Engine, RuntimeMode } from '../engines';
import type { OptionKey } from '../extracted/option-keys';
import { since, upTo, type Release } from '../releases';
import { effectiveNumber } from './derived-defaults';
import type { ResolvedTable } from './resolved';

/** How a writer runs. Spark SQL always writes in batch mode. */
export interface Write {
  readonly engine: Engine;
  readonly mode: RuntimeMode;
}

export interface NoCompaction {
  readonly compacts: false;
  readonly reason: 'postpone' | 'data-evolution' | 'incremental-clustering' | 'write-only' | 'batch-append';
  readonly source: Citation;
}

/** In sorted runs of one bucket. Undefined where a threshold is never reached. */
export interface RunThresholds {
  readonly unit: 'sorted-runs';
  readonly compactsAt: number;
  readonly stallsAbove: number | undefined;
  readonly spillsAbove: number | undefined;
}

/** In small files of one bucket, or of one partition if the table has no buckets. */
export interface FileThresholds {
  readonly unit: 'files';
  readonly compactsAt: number;
  /** This many are enough if they add up to the target file size. */
  readonly fillingTarget: number | undefined;
}

/** A full compaction at regular commits, which wait for it. `key` is the option that asks for it. */
export type FullCompaction = { readonly key: OptionKey } & (
  | { readonly everyCommits: number }
  /** Flink divides it by the checkpoint interval. */
  | { readonly everyMs: number }
);

export interface Compaction {
  readonly compacts: true;
  readonly thresholds: RunThresholds | FileThresholds;
  /** New files are compacted after at most this many commits, however few they are. `key` is the option that asks for it. */
  readonly newFiles: { readonly everyCommits: number; readonly key: OptionKey } | undefined;
  readonly full: FullCompaction | undefined;
  /** The options that are set and start a full compaction before the threshold, by time or size. */
  readonly earlyFull: readonly OptionKey[];
  /** Why a commit waits for the compaction that is running. Undefined if that goes on in the background. */
  readonly wait: 'batch' | 'lookup' | 'force-compact' | undefined;
}

export type WriterCompaction = NoCompaction | Compaction;

/** No table comes near this many sorted runs, so a threshold above it is never reached. */
const NEVER = 1_000_000;

const DELTA_COMMITS = 'full-compaction.delta-commits';
const FULL_INTERVAL = 'changelog-producer.compaction-interval';
const OPTIMIZATION_INTERVAL = 'compaction.optimization-interval';
/** `EarlyFullCompaction#tryFullCompact` */
const EARLY_FULL: readonly OptionKey[] = [
  OPTIMIZATION_INTERVAL,
  'compaction.total-size-threshold',
  'compaction.incremental-size-threshold',
];
/** `CoreOptions#lookupStrategy`, besides the changelog producer and the merge engine. */
const LOOKUP_SWITCHES: readonly OptionKey[] = ['deletion-vectors.enabled', 'force-lookup'];

const isBatchAppend = ({ bucketMode }: ResolvedTable, { mode }: Write): boolean =>
  bucketMode === 'unaware' && mode === 'batch';

/** The first that applies holds. Those that no option of the writer can lift come first. */
export const IDLE_WRITERS: readonly (Omit<NoCompaction, 'compacts'> & {
  readonly releases?: readonly Release[];
  readonly applies: (table: ResolvedTable, write: Write) => boolean;
})[] = [
  {
    reason: 'postpone',
    releases: since('1.1'),
    source: 'FlinkSinkBuilder#buildPostponeBucketSink',
    applies: ({ bucketMode }) => bucketMode === 'postpone',
  },
  {
    reason: 'data-evolution',
    releases: since('1.3'),
    source: 'AppendTableSink#doWrite',
    applies: ({ options }) => options.isOn('data-evolution.enabled'),
  },
  {
    reason: 'incremental-clustering',
    releases: since('1.3'),
    source: 'AppendTableSink#doWrite',
    applies: ({ bucketMode, options }) => bucketMode === 'unaware' && options.isOn('clustering.incremental'),
  },
  { reason: 'write-only', source: 'CoreOptions#writeOnly', applies: ({ options }) => options.isOn('write-only') },
  { reason: 'batch-append', releases: upTo('1.1'), source: 'UnawareBucketSink#doWrite', applies: isBatchAppend },
  { reason: 'batch-append', releases: since('1.2'), source: 'AppendTableSink#doWrite', applies: isBatchAppend },
];

/** Why a writer surely does not compact. */
export function noCompaction(table: ResolvedTable, write: Write): NoCompaction | undefined {
  if (!table.isStoredByPaimon) return undefined;
  const idle = IDLE_WRITERS.find(
    ({ releases, applies }) => (releases?.includes(table.release) ?? true) && applies(table, write),
  );
  return idle && { compacts: false, reason: idle.reason, source: idle.source };
}

/** Undefined if that depends on something that we cannot see. */
export function writerCompaction(table: ResolvedTable, write: Write): WriterCompaction | undefined {
  const idle = noCompaction(table, write);
  if (idle) return idle;
  const thresholds = table.isStoredByPaimon && isKnown(table) ? thresholdsOf(table) : undefined;
  if (!thresholds) return undefined;
  if (table.bucketMode === 'unaware')
    return { compacts: true, thresholds, newFiles: undefined, full: undefined, earlyFull: [], wait: undefined };
  const full = fullCompactionOf(table, write);
  return {
    compacts: true,
    thresholds,
    newFiles: newFilesOf(table),
    full,
    earlyFull: table.hasPrimaryKey ? EARLY_FULL.filter((key) => table.options.isSet(key) && key !== full?.key) : [],
    wait: waitOf(table, write),
  };
}

function isKnown({ options, hasPrimaryKey, mergeEngine, changelogProducer }: ResolvedTable): boolean {
  const switches: readonly OptionKey[] = [
    'write-only',
    'commit.force-compact',
    ...(hasPrimaryKey
      ? ([...LOOKUP_SWITCHES, 'lookup-wait', 'compaction.force-up-level-0'] as const)
      : (['data-evolution.enabled', 'clustering.incremental'] as const)),
  ];
  const numbers = [DELTA_COMMITS, FULL_INTERVAL, 'lookup-compact.max-interval'] as const;
  return (
    switches.every((key) => options.isOn(key) || options.isOff(key)) &&
    numbers.every((key) => options.isUnset(key) || options.number(key) !== undefined) &&
    (options.isUnset('lookup-compact') || options.choice('lookup-compact') !== undefined) &&
    (!hasPrimaryKey || (mergeEngine !== undefined && changelogProducer !== undefined))
  );
}

/** They hold for a compaction job too. */
export function thresholdsOf(table: ResolvedTable): Compaction['thresholds'] | undefined {
  const { options, bucketMode } = table;
  if (table.hasPrimaryKey) return runThresholds(table);
  if (!table.isAppendTable || bucketMode === undefined) return undefined;
  if (options.isOn('clustering.incremental')) {
    // `BucketedAppendClusterManager#shouldWaitForLatestCompaction`
    const runs = runThresholds(table);
    return runs && { ...runs, stallsAbove: undefined, spillsAbove: undefined };
  }
  const least = options.number('compaction.min.file-num');
  if (least === undefined) return undefined;
  // `BucketedAppendCompactManager#pickCompactBefore`, `AppendCompactCoordinator#pack`
  if (table.isSince('1.1')) return { unit: 'files', compactsAt: least, fillingTarget: undefined };
  const most = effectiveNumber(table, 'compaction.max.file-num');
  return most === undefined
    ? undefined
    : { unit: 'files', compactsAt: most, fillingTarget: least < most ? least : undefined };
}

/** `UniversalCompaction#pick`, `MergeTreeCompactManager#shouldWaitForLatestCompaction` */
function runThresholds(table: ResolvedTable): RunThresholds | undefined {
  const compactsAt = effectiveNumber(table, 'num-sorted-run.compaction-trigger');
  const stop = effectiveNumber(table, 'num-sorted-run.stop-trigger');
  const spill = effectiveNumber(table, 'sort-spill-threshold');
  if (compactsAt === undefined || stop === undefined || spill === undefined) return undefined;
  // `ClusteringCompactManager#shouldWaitForLatestCompaction`
  const canStall = stop < NEVER && !table.options.isOn('pk-clustering-override');
  return {
    unit: 'sorted-runs',
    compactsAt,
    stallsAbove: canStall ? stop : undefined,
    spillsAbove: spill < NEVER ? spill : undefined,
  };
}

/** The option that makes the table look up the old row of each new one. */
function lookupKeyOf(table: ResolvedTable): OptionKey | undefined {
  if (!table.hasPrimaryKey) return undefined;
  if (table.changelogProducer === 'lookup') return 'changelog-producer';
  return table.mergeEngine === 'first-row' ? 'merge-engine' : LOOKUP_SWITCHES.find((key) => table.options.isOn(key));
}

/** `ForceUpLevel0Compaction#pick` */
function newFilesOf(table: ResolvedTable): Compaction['newFiles'] {
  const { options } = table;
  const key = lookupKeyOf(table);
  if (key === undefined) {
    const isForced = table.hasPrimaryKey && options.isOn('compaction.force-up-level-0');
    return isForced ? { everyCommits: 1, key: 'compaction.force-up-level-0' } : undefined;
  }
  const isGentle = options.choice('lookup-compact') === 'GENTLE' && !options.isOn('pk-clustering-override');
  const interval = isGentle ? effectiveNumber(table, 'lookup-compact.max-interval') : undefined;
  return interval === undefined ? { everyCommits: 1, key } : { everyCommits: interval, key: 'lookup-compact' };
}

function fullCompactionOf(table: ResolvedTable, write: Write): FullCompaction | undefined {
  const asked = write.engine === 'flink' ? fullOnFlink(table) : fullOnSpark(table);
  if (write.mode === 'streaming') return asked;
  // `GlobalFullCompactionSinkWrite#prepareCommit`: the commit that ends a job counts as due.
  if (asked) return { key: asked.key, everyCommits: 1 };
  // A new writer knows of no earlier full compaction, until `MergeTreeCompactManagerFactory#estimateLastFullCompactionTime`.
  const isAlwaysDue = table.hasPrimaryKey && table.options.isSet(OPTIMIZATION_INTERVAL) && !table.isSince('2.0');
  return isAlwaysDue ? { key: OPTIMIZATION_INTERVAL, everyCommits: 1 } : undefined;
}

/** `StoreSinkWrite#createWriteProvider` */
function fullOnFlink({ options, changelogProducer }: ResolvedTable): FullCompaction | undefined {
  const commits = options.number(DELTA_COMMITS);
  if (commits !== undefined && commits >= 0) return { key: DELTA_COMMITS, everyCommits: Math.max(commits, 1) };
  const interval = commits === undefined && options.isSet(FULL_INTERVAL) ? options.number(FULL_INTERVAL) : undefined;
  if (interval !== undefined)
    return { key: FULL_INTERVAL, ...(interval > 0 ? { everyMs: interval } : { everyCommits: 1 }) };
  return changelogProducer === 'full-compaction' ? { key: 'changelog-producer', everyCommits: 1 } : undefined;
}

/** Spark starts none for the changelog producer. `DataWrite#preCommit` */
function fullOnSpark(table: ResolvedTable): FullCompaction | undefined {
  const commits = table.isSince('1.4') ? (table.options.number(DELTA_COMMITS) ?? 0) : 0;
  return commits > 0 ? { key: DELTA_COMMITS, everyCommits: commits } : undefined;
}

/** `MergeTreeWriter#prepareCommit`, `CoreOptions#prepareCommitWaitCompaction` */
function waitOf(table: ResolvedTable, { mode }: Write): Compaction['wait'] {
  const { options } = table;
  if (mode === 'batch') return 'batch';
  // `FlinkConnectorOptions#prepareCommitWaitCompaction`
  const mustWait = table.hasPrimaryKey && !table.isSince('0.9') && options.isOn('deletion-vectors.enabled');
  if (mustWait || (table.hasPrimaryKey && table.waitsForLookup && options.isOn('lookup-wait'))) return 'lookup';
  return options.isOn('commit.force-compact') ? 'force-compact' : undefined;
}

/** The commits from one full compaction to the next, if that is known. */
export function commitsBetween(full: FullCompaction, checkpointMs: number | undefined): number | undefined {
  if ('everyCommits' in full) return full.everyCommits;
  return checkpointMs === undefined ? undefined : Math.max(Math.floor(full.everyMs / checkpointMs), 1);
}

/** Whether every commit does a full compaction, so that no threshold is ever reached. */
export function isAlwaysFull(compaction: WriterCompaction | undefined, checkpointMs: number | undefined): boolean {
  return !!compaction?.compacts && !!compaction.full && commitsBetween(compaction.full, checkpointMs) === 1;
}

/** From 1.4, a batch write puts the rows of postponed buckets straight into real ones. */
function skipsPostponing(table: ResolvedTable, { mode }: Write): boolean {
  return table.bucketMode === 'postpone' && mode === 'batch' && table.options.isOn('postpone.batch-write-fixed-bucket');
}

/** Whether queries see a writer's rows only after a compaction. `DataTableBatchScan#DataTableBatchScan` */
export function hidesUncompactedRows(table: ResolvedTable, write: Write): boolean {
  const { options } = table;
  if (table.bucketMode === 'postpone' && !skipsPostponing(table, write)) return true;
  if (!table.hasPrimaryKey) return false;
  return options.isOn('deletion-vectors.enabled')
    ? options.isOff('deletion-vectors.merge-on-read')
    : table.mergeEngine === 'first-row';
}

/** Whether the changelog is made by compactions, and not by writes. */
export function makesChangelogByCompaction({ hasPrimaryKey, changelogProducer }: ResolvedTable): boolean {
  return hasPrimaryKey && (changelogProducer === 'lookup' || changelogProducer === 'full-compaction');
}

/** Whether a writer expires snapshots. `AbstractFileStoreTable#newCommit`, `PrimaryKeyFileStoreTable#newExpireRunnable` */
export function writerExpires({ options, bucketMode }: ResolvedTable): boolean | undefined {
  if (options.isOn('write-only') || bucketMode === 'postpone') return false;
  return options.isOff('write-only') || undefined;
}
