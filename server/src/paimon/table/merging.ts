// How a table merges the rows of one key.
import { memoize } from '../../sql/memoize';
import type { OptionKey } from '../extracted/option-keys';
import type { OptionText } from './locations';
import { columnsOf, fieldOptions, nameSet, namesIn, writtenValue } from './named-columns';
import type { ResolvedTable } from './resolved';

export const SEQUENCE_GROUP_KEYS = /^fields\.[^.]*\.sequence-group$/;
export const AGGREGATE_KEYS = /^fields\..*aggregate-function$/;

const DEFAULT_FUNCTION = 'fields.default-aggregate-function';

export interface SequenceGroup {
  readonly key: OptionKey;
  /** The columns in the key, which decide the order. */
  readonly ordering: readonly OptionText[];
  /** Undefined if we cannot read it. */
  readonly list: string | undefined;
  readonly members: readonly OptionText[];
}

export interface Aggregate {
  readonly column: string;
  readonly name: string;
  /** The column's own option, or the default for all columns. */
  readonly key: string;
}

export function sequenceGroups(table: ResolvedTable): SequenceGroup[] {
  return fieldOptions(table, 'sequence-group').map(({ key, column }) => {
    const list = writtenValue(table, key);
    return { key, ordering: namesIn(column), list: list?.value, members: namesIn(list) };
  });
}

/** Undefined unless we can see them all. */
export function allSequenceGroups(table: ResolvedTable): SequenceGroup[] | undefined {
  const groups = sequenceGroups(table);
  return table.schema.hasAllOptions && groups.every(({ list }) => list !== undefined) ? groups : undefined;
}

/** The functions that the merge engine really applies. `AggregateMergeFunction#create`, `PartialUpdateMergeFunction#createFieldAggregators` */
export const aggregates = memoize((table: ResolvedTable): readonly Aggregate[] => {
  const { mergeEngine, schema } = table;
  if (mergeEngine !== 'aggregation' && mergeEngine !== 'partial-update') return [];
  const ordering =
    mergeEngine === 'aggregation'
      ? columnsOf(table, 'sequence.field')
      : sequenceGroups(table).flatMap((group) => group.ordering);
  const exempt = new Set([...(schema.primaryKey ?? []), ...(table.isSince('1.0') ? nameSet(ordering) : [])]);
  const own = new Map(fieldOptions(table, 'aggregate-function').map(({ column, key }) => [column.value, key]));
  const fallback = schema.hasAllOptions ? table.options.writtenKey(DEFAULT_FUNCTION) : undefined;
  const found: Aggregate[] = [];
  for (const column of fallback ? schema.columns.keys() : own.keys()) {
    const name = writtenValue(table, own.get(column) ?? fallback);
    if (name && !exempt.has(column)) found.push({ column, name: name.value, key: name.at.key });
  }
  return found;
});

/** Those of `aggregates` that work on the rows of an array. */
export function nestedAggregates(table: ResolvedTable): Aggregate[] {
  return aggregates(table).filter(({ name }) => name.startsWith('nested_'));
}
