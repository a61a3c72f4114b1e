// Pairs of settings that Paimon refuses together.
import * as l10n from '@vscode/l10n';
import { between, since, upTo, type Release } from '../../paimon/releases';
import type { Table } from '../../script/model';
import {
  DELETION_VECTORS,
  is,
  isNot,
  MERGE_ENGINE,
  number,
  on,
  PK_INDEXES,
  PRODUCER,
  set,
  type Condition,
} from './conditions';
import { mergeEngine } from './merging';
import type { TableCheck } from './table-check';

export interface Conflict {
  readonly first: Condition;
  readonly second: Condition;
  readonly releases?: readonly Release[];
  readonly when?: (check: TableCheck) => boolean;
  /** What to do, where there is more to say than to drop one of the two. */
  readonly advice?: () => string;
}

const isPartialUpdate = (check: TableCheck): boolean => mergeEngine(check) === 'partial-update';
const useLookup = (): string => l10n.t("Use the 'lookup' producer, or none.");
const vectors = on(DELETION_VECTORS);
const hasBuckets = number('bucket', (buckets) => buckets > 0);
const clusteredKey = on('pk-clustering-override');
const chain = on('chain-table.enabled');
const incremental = on('clustering.incremental');

export const CONFLICTS: readonly Conflict[] = [
  { first: is(MERGE_ENGINE, 'first-row'), second: is(PRODUCER, 'input', 'full-compaction'), advice: useLookup },
  { first: set('sequence.field'), second: is(MERGE_ENGINE, 'first-row') },
  { first: on('streaming-read-overwrite'), second: is(PRODUCER, 'lookup', 'full-compaction') },
  { first: set('full-compaction.delta-commits'), second: is(PRODUCER, 'lookup'), releases: since('2.0') },

  { first: vectors, second: is(PRODUCER, 'full-compaction'), advice: useLookup },
  { first: vectors, second: is(PRODUCER, 'input'), releases: upTo('0.8'), advice: useLookup },
  {
    first: vectors,
    second: is(MERGE_ENGINE, 'first-row'),
    when: ({ options }) => options.isOff('pk-clustering-override'),
    advice: () => l10n.t('That engine never replaces a row, so remove the deletion vectors.'),
  },

  { first: on('partial-update.remove-record-on-delete'), second: on('ignore-delete'), when: isPartialUpdate },
  {
    first: set('partial-update.remove-record-on-sequence-group'),
    second: on('ignore-delete'),
    releases: since('1.2'),
    when: isPartialUpdate,
  },

  { first: on('row-tracking.enabled'), second: hasBuckets },
  { first: on('data-evolution.enabled'), second: vectors, releases: between('1.3', '1.4') },
  { first: on('data-evolution.enabled'), second: incremental, releases: since('1.4') },
  { first: incremental, second: hasBuckets, releases: upTo('1.3') },
  { first: incremental, second: vectors, releases: since('1.4'), when: hasBuckets.holds },

  { first: clusteredKey, second: isNot(MERGE_ENGINE, 'deduplicate', 'first-row') },
  { first: clusteredKey, second: isNot(PRODUCER, 'none', 'input') },
  { first: clusteredKey, second: set('sequence.field') },
  { first: clusteredKey, second: set('record-level.expire-time') },

  { first: chain, second: isNot(PRODUCER, 'none', 'input') },
  {
    first: chain,
    second: vectors,
    when: (check) => !check.isSince('2.0') || isNot(MERGE_ENGINE, 'deduplicate').holds(check),
  },

  {
    first: set('scan.primary-branch'),
    second: set('scan.fallback-branch'),
    when: ({ state }) => state.cause === 'alter',
  },
  { first: on('sequence.snapshot-ordering'), second: set('sequence.field') },
  ...PK_INDEXES.flatMap((index) => [
    { first: index, second: on('deletion-vectors.merge-on-read'), when: vectors.holds },
    { first: index, second: clusteredKey },
  ]),
];

export const REMOVES_ON_DELETE = 'aggregation.remove-record-on-delete';

/** The conflicts whose second key names one of the table's columns. */
export function columnConflicts({ options, columns }: Table): Conflict[] {
  if (!options.written(REMOVES_ON_DELETE)) return [];
  return Array.from(columns.keys(), (column) => ({
    first: on(REMOVES_ON_DELETE),
    second: on(`fields.${column}.ignore-retract`),
    when: (check) => mergeEngine(check) === 'aggregation',
  }));
}
