// How a table merges the rows of one key.
import { nameSet } from '../../script/column-names';
import type { Option } from '../../script/model';
import type { TableOptions } from '../../script/table-options';
import { hasPrimaryKey, isAppendTable } from '../../script/table-traits';
import type { MappedText } from '../../sql/mapped-text';
import { rememberLast } from '../../sql/remember-last';
import type { Level } from '../rule';
import { columnsOf, DEFAULT_FUNCTION_KEY, fieldSettings, namesIn } from './named-columns';
import type { TableCheck } from './table-check';

export interface SequenceGroup {
  readonly option: Option;
  /** The columns in the key, which decide the order. */
  readonly ordering: readonly MappedText[];
  readonly members: readonly MappedText[];
}

export interface Aggregate {
  readonly column: string;
  readonly name: string;
  /** The column's own option, or the default for all columns. */
  readonly option: Option;
}

/** Undefined without a primary key, where no merge engine runs. */
export function mergeEngine({ table, options }: TableCheck): string | undefined {
  return hasPrimaryKey(table) ? options.choice('merge-engine') : undefined;
}

export function sequenceGroups(check: TableCheck): SequenceGroup[] {
  return fieldSettings(check, 'sequence-group').map(({ option, column }) => ({
    option,
    ordering: namesIn(column),
    members: namesIn(option.value),
  }));
}

export function areGroupsInSight(check: TableCheck): boolean {
  return (
    check.table.options.isComplete && sequenceGroups(check).every(({ option }) => option.value?.isUnknown === false)
  );
}

/** From 1.4 only the partial-update engine looks at the groups. */
export function readsGroups(check: TableCheck): boolean {
  return !check.isSince('1.4') || mergeEngine(check) === 'partial-update';
}

/** Before 2.0 only a write looks at the file indexes, and before 1.0 only on an append table. */
export function fileIndexLevel(check: TableCheck): Level | undefined {
  if (check.isSince('2.0')) return undefined;
  return check.isSince('1.0') || isAppendTable(check.table) ? check.writeLevel : 'warning';
}

export function isAggregateKey(key: string): boolean {
  return key.startsWith('fields.') && key.endsWith('aggregate-function');
}

/** The functions that the merge engine really applies. */
export function aggregates(check: TableCheck): Aggregate[] {
  const engine = mergeEngine(check);
  if (engine !== 'aggregation' && engine !== 'partial-update') return [];
  const ordering =
    engine === 'aggregation'
      ? columnsOf(check, 'sequence.field')
      : sequenceGroups(check).flatMap((group) => group.ordering);
  const exempt = nameSet([...(check.table.primaryKey ?? []), ...(check.isSince('1.0') ? ordering : [])]);
  const own = new Map(fieldSettings(check, 'aggregate-function').map(({ column, option }) => [column.value, option]));
  const fallback = check.table.options.isComplete ? check.options.get(DEFAULT_FUNCTION_KEY) : undefined;
  const columns = fallback ? check.table.columns.keys() : own.keys();
  const found: Aggregate[] = [];
  for (const column of columns) {
    const option = own.get(column) ?? fallback;
    if (option?.value?.isUnknown === false && !exempt.has(column))
      found.push({ column, name: option.value.value, option });
  }
  return found;
}

const mayHaveNested = rememberLast(({ all }: TableOptions) =>
  all.some(({ value }) => value?.value.startsWith('nested_')),
);

/** Those of `aggregates` that work on the rows of an array. */
export function nestedAggregates(check: TableCheck): Aggregate[] {
  return mayHaveNested(check.table.options) ? aggregates(check).filter(({ name }) => name.startsWith('nested_')) : [];
}
