// Settings for a table with other keys or partitions.
import type { OptionKey } from '../../extracted/option-keys';
import { since, upTo } from '../../releases';
import { DELETION_VECTORS, isNot, on, PRODUCER, set, where } from '../conditions';
import { type Constraint, type Fault } from '../constraint';
import { ddl, SCHEMA_VALIDATION } from '../enforcement';
import { optionConstraints } from '../option-constraint';
import type { ResolvedTable } from '../resolved';
import { PK_INDEXES } from './pk-indexes';

const KINDS = {
  append: (table) => table.isAppendTable,
  unaware: (table) => table.bucketMode === 'unaware',
  'primary-key': (table) => table.hasPrimaryKey,
  unpartitioned: (table) => table.isUnpartitioned,
  'cross-partition': (table) => table.isCrossPartition === true,
} satisfies Record<string, (table: ResolvedTable) => boolean>;

export interface WrongKind extends Fault {
  readonly key: OptionKey;
  /** What the table is. */
  readonly kind: keyof typeof KINDS;
}

const notFor = optionConstraints<WrongKind['kind']>({ applies: (kind, table) => KINDS[kind](table) });

const CHAIN = [ddl('SchemaValidation#validateChainTable')];

export const TABLE_KINDS: readonly Constraint<WrongKind>[] = [
  notFor('append', isNot(PRODUCER, 'none'), [SCHEMA_VALIDATION]),
  notFor('append', on('streaming-read-overwrite'), [SCHEMA_VALIDATION]),
  notFor('append', on(DELETION_VECTORS), [ddl('SchemaValidation#validateForDeletionVectors')], upTo('0.8')),
  notFor('append', on('table-read.sequence-number.enabled'), [
    ddl('SchemaValidation#validateChangelogReadSequenceNumber'),
  ]),
  notFor('append', on('sequence.snapshot-ordering'), [ddl('SchemaValidation#validateSnapshotSequenceOrdering')]),
  notFor('append', on('chain-table.enabled'), CHAIN),
  ...PK_INDEXES.map(({ key, enforced }) => notFor('append', set(key), enforced)),
  notFor('unaware', set('full-compaction.delta-commits'), [ddl('SchemaValidation#validateBucket')]),

  notFor('primary-key', set('upsert-key'), [SCHEMA_VALIDATION]),
  notFor('primary-key', on('row-tracking.enabled'), [ddl('SchemaValidation#validateRowTracking')]),
  notFor('primary-key', on('clustering.incremental'), [ddl('SchemaValidation#validateIncrementalClustering')]),

  notFor('unpartitioned', set('partition.expiration-time'), [SCHEMA_VALIDATION], upTo('1.4')),
  notFor('unpartitioned', on('chain-table.enabled'), CHAIN),
  notFor(
    'unpartitioned',
    where(on('manifest-sort.enabled'), ({ options }) => options.isOff('data-evolution.enabled')),
    [ddl('SchemaValidation#validateManifestSort')],
    since('2.0'),
  ),

  notFor('cross-partition', set('sequence.field'), [ddl('SchemaValidation#validateSequenceField')]),
];
