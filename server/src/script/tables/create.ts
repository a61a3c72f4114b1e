// CREATE TABLE.
import { NONE } from '../../sql/kept';
import type { MappedText } from '../../sql/mapped-text';
import { spanOf, type Span } from '../../sql/span';
import type { CreateTable, StatementFrame } from '../../sql/syntax';
import type { Catalog, Meaning, Option, OptionList, Table, TableState } from '../model';
import { findLoosely, optionOf } from '../option-lists';
import { readQuery } from '../read-queries';
import type { Session } from '../session';
import { TableOptions } from '../table-options';
import type { Targets } from '../target';
import { computedCount, RESOLVED_COLUMN_WEIGHT, tableColumns, type TableColumns } from './columns';
import { copyOf, likeSource } from './like';
import { overLiveTable } from './live';
import { ownerOf } from './owner';
import { queryColumns } from './query-columns';

export function readCreateTable(statement: CreateTable & StatementFrame, session: Session, targets: Targets): Meaning {
  const path = session.pathOf(statement.name.parts);
  const catalog = session.catalogNamed(path.catalog);
  const clauses = statement.clauses.map((syntax) => ({
    syntax,
    options: syntax.items.map((entry) => optionOf(entry, 'create')),
  }));
  const own = clauses.flatMap(({ options }) => options);
  const original = likeSource(statement, session);
  const copy = original && copyOf(original, statement, targets);
  const given = copy ? [...copy.options, ...own] : own;
  const owner = ownerOf(statement, given, catalog, session, original);

  const hasAllClauses = copy ? copy.hasAllOptions : statement.hasAllClauses;
  const isComplete =
    hasAllClauses &&
    !statement.clauses.some(({ isPartial }) => isPartial) &&
    !opensStoredTable(statement, given, catalog);
  const defaults = statement.isTemporary ? [] : tableDefaults(catalog, statement.name);
  const source = statement.query && readQuery(statement.query, session, targets, true);
  const columns =
    (source?.query && queryColumns(statement, source.query, targets)) ??
    (copy ? tableColumns(copy.declaredColumns, copy.hasAllColumns) : ownColumns(statement));
  const derived = source ? columns.columns.size : copy ? computedCount(columns) : 0;
  const options = TableOptions.NONE.with([...defaults, ...given], isComplete);
  session.addLoad(catalog.options.length + derived * RESOLVED_COLUMN_WEIGHT);
  session.addTableLoad(options, columns.declaredColumns.length);
  const [primaryKey] = statement.primaryKeys;
  const { partitioning } = statement;
  const table: Table = {
    path,
    owner,
    catalog,
    definition: statement,
    isResolved: true,
    ...columns,
    watermark: statement.watermarks[0] ?? copy?.watermark,
    primaryKey: primaryKey
      ? known(primaryKey.columns, primaryKey)
      : implicitKey(copy ? copy.primaryKey : NONE, options, 'primary-key'),
    partitionKeys: partitioning
      ? known(
          partitioning.columns.map(({ name }) => name),
          partitioning,
        )
      : implicitKey(copy ? copy.partitionKeys : NONE, options, 'partition'),
    options,
    isWritten: statement.query !== undefined,
  };

  const live = statement.ifNotExists && !statement.isTemporary && owner === 'paimon' && session.liveTable(path);
  if (!statement.ifNotExists || !session.isDefinedHere(path)) session.store(live ? overLiveTable(table, live) : table);
  const lists = clauses.map(({ options, syntax }): OptionList => ({
    place: 'create',
    owner,
    options,
    syntax,
    table,
    targets,
  }));
  const state: TableState = { cause: 'create', table, stored: undefined, nameSpan: statement.name, targets };
  return {
    owner,
    subject: path,
    original,
    optionLists: source ? [...lists, ...source.optionLists] : lists,
    tableStates: source ? [state, ...source.tableStates] : [state],
    accesses: source?.accesses,
    viewAccesses: source?.viewAccesses,
    query: source?.query,
  };
}

/** Spark puts the columns that only PARTITIONED BY declares last. */
function ownColumns({ columns, partitioning, hasAllColumns }: CreateTable): TableColumns {
  const typed = partitioning?.columns.filter(({ type }) => type) ?? NONE;
  if (typed.length === 0) return tableColumns(columns, hasAllColumns);
  const names = new Set(columns.map(({ name }) => name.value));
  return tableColumns([...columns, ...typed.filter(({ name }) => !names.has(name.value))], hasAllColumns);
}

/** Outside a Paimon catalog, a definition with a `path` describes an existing table, whose options we cannot see. */
function opensStoredTable(statement: CreateTable, options: readonly Option[], catalog: Catalog): boolean {
  if (!statement.isTemporary && (catalog.kind === 'paimon' || catalog.kind === 'generic')) return false;
  const isCreated = findLoosely(options, 'auto-create')?.value?.value.toLowerCase() === 'true';
  return !isCreated && !!findLoosely(options, 'connector') && !!findLoosely(options, 'path');
}

/** A catalog looks at these before it adds its defaults, and so ignores such a default. */
const READ_BEFORE_DEFAULTS = new Set(['auto-create', 'connector', 'path']);

/** It may store such a default without making a key of it. */
const KEY_OPTIONS = new Set(['primary-key', 'partition']);

/** A fault that a default causes is this table's, so the defaults are shown at its name. */
function tableDefaults(catalog: Catalog, name: Span): Option[] {
  return catalog.options
    .filter(({ scope, key }) => scope === 'table' && !READ_BEFORE_DEFAULTS.has(key.value))
    .map((option) => {
      const value = KEY_OPTIONS.has(option.key.value) ? option.value?.asUnknown() : option.value;
      return { ...option, ...spanOf(name), key: option.key.shownAt(name), value: value?.shownAt(name) };
    });
}

function known(names: readonly MappedText[], { isPartial }: { isPartial: boolean }): readonly MappedText[] | undefined {
  return isPartial || names.some(({ isUnknown }) => isUnknown) ? undefined : names;
}

/** A key that no clause of the statement gives: the one that LIKE copies, or else that of an option. */
function implicitKey(
  copied: readonly MappedText[] | undefined,
  options: TableOptions,
  key: 'primary-key' | 'partition',
): readonly MappedText[] | undefined {
  if (!copied || copied.length > 0) return copied;
  const option = options.written(key);
  if (!option) return options.isComplete ? [] : undefined;
  if (!option.value || option.value.isUnknown) return undefined;
  return option.value
    .split(',')
    .map((name) => name.trim())
    .filter(({ value }) => value !== '');
}
