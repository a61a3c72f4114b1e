// Settings that Paimon stores silently, and on which some jobs then fail.
import type { OptionKey } from '../../extracted/option-keys';
import { between, since, upTo } from '../../releases';
import { START_KEYS } from '../../scan-modes';
import { DELETION_VECTORS, is, on, set, text, where } from '../conditions';
import { type Constraint, type Fault } from '../constraint';
import { MAY_FAIL, read, write } from '../enforcement';
import { optionConstraints } from '../option-constraint';
import type { ResolvedTable } from '../resolved';

export interface JobFailure extends Fault {
  readonly key: OptionKey;
  readonly kind:
    | 'needs-buckets'
    | 'internal-scan'
    | 'unreadable-manifests'
    | 'branch-schemas'
    | 'incremental-vectors'
    | 'second-start';
}

const failure = optionConstraints<JobFailure['kind']>();

const compactsWithoutBuckets = ({ bucketMode, options }: ResolvedTable): boolean =>
  bucketMode === 'unaware' && options.isOff('write-only');

const ON_FLINK = { ...MAY_FAIL, engine: 'flink' } as const;

export const JOB_FAILURES: readonly Constraint<JobFailure>[] = [
  failure('needs-buckets', where(set('changelog-producer.compaction-interval'), compactsWithoutBuckets), [
    write('FlinkSink#createWriteProvider', { ...ON_FLINK, releases: upTo('1.2') }),
    write('StoreSinkWrite#createWriteProvider', ON_FLINK),
  ]),
  failure(
    'needs-buckets',
    where(on('sink.use-managed-memory-allocator'), compactsWithoutBuckets),
    [write('PrepareCommitOperator#setup', ON_FLINK)],
    between('0.9', '1.2'),
  ),
  failure('internal-scan', is('stream-scan-mode', 'compact-bucket-table'), [
    read('AbstractInnerTableScan#createStartingScanner', { ...MAY_FAIL, releases: upTo('0.8') }),
    read('AbstractDataTableScan#createStartingScanner', MAY_FAIL),
  ]),
  failure(
    'unreadable-manifests',
    text('manifest.format', (format) => format.toLowerCase() === 'parquet'),
    [read('DataFileMetaSerializer#fromRow', MAY_FAIL)],
    upTo('0.8'),
  ),
  failure(
    'branch-schemas',
    where(set('scan.fallback-branch'), ({ hasPrimaryKey }) => hasPrimaryKey),
    [read('FallbackReadFileStoreTable#createReader', { ...MAY_FAIL, on: ['alter', 'job', 'stored'] })],
    between('0.9', '1.0'),
  ),
  ...(['incremental-between', 'incremental-between-timestamp'] as const).map((key) =>
    failure(
      'incremental-vectors',
      where(set(key), ({ bucketMode, options }) => bucketMode === 'unaware' && options.isOn(DELETION_VECTORS)),
      [read('IncrementalStartingScanner#scan', MAY_FAIL)],
      between('0.9', '0.9'),
    ),
  ),
  failure(
    'second-start',
    where(set('scan.version'), ({ options }) => START_KEYS.some((key) => options.isSet(key))),
    [
      read('AbstractFileStoreTable#tryTimeTravel', { ...MAY_FAIL, releases: upTo('1.1') }),
      read('TimeTravelUtil#adaptScanVersion', MAY_FAIL),
    ],
    since('1.1'),
  ),
];
