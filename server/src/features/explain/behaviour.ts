// What a table does, in sentences. Each function leaves out what it cannot tell.
import * as l10n from '@vscode/l10n';
import { isAtLeast } from '../../paimon/releases';
import { isCompactedAnywhere } from '../../script/compaction-jobs';
import type { Script } from '../../script/model';
import { bucketMode, hasPrimaryKey, isAppendTable, isPartitioned, waitsForLookup } from '../../script/table-traits';
import type { Target } from '../../script/target';
import { checkpointIntervalAt, filesPerDay } from '../../script/writers';
import type { MappedText } from '../../sql/mapped-text';
import { commaList, formatCount, shown } from '../../wording/phrases';
import { needsCompactionJob, thresholdsOf } from './headline';
import type { ExplainedTable } from './explained-tables';

type Sentences = (string | false | undefined)[];

const MINUTE_MS = 60_000;

const names = (columns: readonly MappedText[] = []): string => commaList(columns.map(({ value }) => shown(value)));

export function kindOfTable({ table }: ExplainedTable, { release }: Target): Sentences {
  const options = table.options.in(release);
  const mode = bucketMode(table, release);
  const mergeEngine = options.choice('merge-engine');
  const rows = options.number('dynamic-bucket.target-row-num');
  return [
    hasPrimaryKey(table) && l10n.t('It has the primary key {0}.', names(table.primaryKey)),
    hasPrimaryKey(table) && mergeEngine && l10n.t("Rows with the same key are merged by '{0}'.", mergeEngine),
    isAppendTable(table) && l10n.t('It has no primary key, so every row is kept.'),
    !table.primaryKey && l10n.t('Its keys come from LIKE or a placeholder, so little is known of it.'),
    isPartitioned(table) &&
      l10n.t('It is partitioned by {0}, and each partition has its own files and buckets.', names(table.partitionKeys)),
    mode === 'dynamic' &&
      rows !== undefined &&
      l10n.t(
        'A new bucket opens for every {0} keys, and only one job at a time may write a partition.',
        formatCount(rows),
      ),
    mode === 'cross-partition' &&
      l10n.t(
        'A key can move between partitions, so the writer keeps an index of all keys, and only one job may write.',
      ),
  ];
}

export function whoCompacts(
  script: Script,
  { table, writers }: ExplainedTable,
  { release, engine }: Target,
): Sentences {
  const options = table.options.in(release);
  const takesJob = bucketMode(table, release) !== 'cross-partition';
  const hasJob = takesJob && isCompactedAnywhere(script, table.path);
  if (needsCompactionJob(table, release) && !takesJob) {
    return [
      l10n.t('Writers do not compact.'),
      l10n.t('sys.compact fails on a table whose primary key lacks a partition column, so files pile up.'),
    ];
  }
  if (needsCompactionJob(table, release)) {
    return [
      l10n.t('Writers do not compact.'),
      hasJob
        ? l10n.t('A compaction job in this project does, whenever it runs.')
        : l10n.t('No compaction job is in sight, and without one files pile up.'),
    ];
  }
  if (!options.isOff('write-only')) return [];
  const thresholds = thresholdsOf(table, release);
  const files = isAppendTable(table) ? options.number('compaction.min.file-num') : undefined;
  const isUnaware = bucketMode(table, release) === 'unaware';
  const fullEvery = options.number('full-compaction.delta-commits');
  const writeOnly = writers.filter(({ access }) => access.table.options.in(release).isOn('write-only')).length;
  return [
    thresholds &&
      l10n.t('Each writer compacts a bucket in the background from {0} sorted runs on.', thresholds.compactsAt),
    thresholds &&
      (thresholds.stallsAbove === undefined
        ? l10n.t('Writes never wait for that, however many runs pile up.')
        : l10n.t('Above {0} runs, writes wait until it has caught up.', thresholds.stallsAbove)),
    hasPrimaryKey(table) &&
      waitsForLookup(table, release) &&
      options.isOn('lookup-wait') &&
      l10n.t('Every commit also waits for a lookup compaction of its new files.'),
    isUnaware &&
      l10n.t(
        'A streaming Flink writer compacts in tasks of their own, which never hold up writes. A batch write does not compact.',
      ),
    files !== undefined && !isUnaware && l10n.t('Each writer compacts its buckets in the background.'),
    files !== undefined &&
      (isAtLeast(release, '1.1')
        ? l10n.t('It takes {0} small files to start.', files)
        : l10n.t(
            "It takes {0} small files that add up to the target file size, or 'compaction.max.file-num' of them.",
            files,
          )),
    fullEvery !== undefined && l10n.t('A full compaction runs every {0} commits.', fullEvery),
    engine === 'spark' && !isUnaware && l10n.t('A Spark write waits for its compactions before it commits.'),
    writeOnly > 0 && l10n.t("{0} of this file's {1} writers are write-only.", writeOnly, writers.length),
    hasJob && l10n.t('A compaction job in this project works on it too.'),
  ];
}

export function whoExpires({ table }: ExplainedTable, { release }: Target): Sentences {
  const options = table.options.in(release);
  const [age, least, most] = [
    options.text('snapshot.time-retained'),
    options.number('snapshot.num-retained.min'),
    options.number('snapshot.num-retained.max'),
  ];
  return [
    options.isOn('write-only') &&
      l10n.t('Writers expire no snapshots: only a compaction job or sys.expire_snapshots does.'),
    options.isOff('write-only') &&
      (options.choice('snapshot.expire.execution-mode') === 'async'
        ? l10n.t('Each writer expires snapshots in the background after a commit.')
        : l10n.t('Each writer expires snapshots as a part of its commits.')),
    age !== undefined &&
      least !== undefined &&
      l10n.t('A snapshot is kept for {0}, and the newest {1} always are.', shown(age), least),
    most !== undefined && options.isSet('snapshot.num-retained.max') && l10n.t('No more than {0} are kept.', most),
    l10n.t('Files that a compaction replaces stay in storage until their snapshots expire.'),
  ];
}

export function newFiles(script: Script, { table, writers }: ExplainedTable, { release, engine }: Target): Sentences {
  const mode = bucketMode(table, release);
  const options = table.options.in(release);
  const buckets = mode === 'fixed' ? options.number('bucket') : undefined;
  if (engine === 'spark') {
    return [
      buckets !== undefined &&
        l10n.t(
          'Each write adds a file to each of up to {0} buckets in every partition that it touches, and more where a file grows past the target size.',
          buckets,
        ),
    ];
  }
  const interval = checkpointIntervalAt(script, writers[0]?.step.start ?? script.text.length);
  const milliseconds = interval?.milliseconds ?? MINUTE_MS;
  const every = shown(interval?.entry.value?.value ?? '1 min');
  const perDay = formatCount(filesPerDay(buckets ?? 1, milliseconds));
  return [
    !interval && l10n.t('This file sets no checkpoint interval, so take 1 min as an example.'),
    buckets !== undefined
      ? l10n.t('With a checkpoint every {0}, a streaming job makes up to {1} new files a day.', every, perDay)
      : mode === 'unaware' || mode === 'postpone'
        ? l10n.t('With a checkpoint every {0}, each parallel writer makes up to {1} new files a day.', every, perDay)
        : l10n.t('With a checkpoint every {0}, each bucket gets up to {1} new files a day.', every, perDay),
    isPartitioned(table) && l10n.t('That is for each partition that is being written.'),
    l10n.t('Compaction, changelogs and a full write buffer add to that.'),
  ];
}
