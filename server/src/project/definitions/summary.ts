// The definitions that one file exports to the others.
import { TextDocument, type Range } from 'vscode-languageserver-textdocument';
import { rangeInDocument, type Analysis } from '../../features/analysis';
import { definitionsIn, type Definition } from '../../features/symbols';
import { compactionJobsIn } from '../../script/compaction-jobs';
import { detachedOption, detachedSyntax, detachedText } from '../../script/detached';
import { externalFillsOf } from '../../script/fills';
import type {
  Catalog,
  CompactionJob,
  ExternalFill,
  FilledTable,
  Option,
  Script,
  Step,
  Table,
  TablePath,
} from '../../script/model';
import type { View } from '../../script/query/model';
import { renamedPaths } from '../../script/tables/alter';
import { renamedKeysIn } from '../../script/renamed-keys';
import { unresolvedTable } from '../../script/session';
import { TableOptions } from '../../script/table-options';
import { setsCheckpoints } from '../../script/writers';
import { typeLabel } from '../../sql/data-types';
import { textOf } from '../../sql/span';
import type { Defined } from './by-name';

export interface Alteration {
  readonly path: TablePath;
  /** After `rename`, the path may be another table's. */
  readonly change: 'option' | 'columns' | 'rename';
  readonly key?: string;
}

export interface ProjectSymbol {
  readonly kind: Definition['kind'];
  readonly name: string;
  readonly path: TablePath | undefined;
  readonly range: Range;
}

export interface Summary {
  readonly tables: readonly Defined<Table>[];
  readonly fills: readonly Defined<FilledTable>[];
  readonly alterations: readonly Alteration[];
  readonly jobs: readonly CompactionJob[];
  readonly renamedKeys: readonly string[];
  readonly setsCheckpoints: boolean;
  readonly symbols: readonly ProjectSymbol[];
}

/** The options of a catalog that affect its tables. Others, such as credentials, stay in their file. */
const SHARED_KEY = /^(?:metastore|default-?database|allow-upper-case)$/i;
/** How Doris and Trino attach a Paimon catalog. */
const VIEW_OF_PAIMON = /['"]type['"]\s*=\s*['"]paimon['"]|\bUSING\s+paimon\b/i;

/** Only the names of its tables are kept. The session that uses the view looks them up. */
function detachedView({ query, ...view }: View): View {
  const copies = new Map<unknown, unknown>();
  const syntax = detachedSyntax(query.syntax, copies);
  const accesses = query.accesses.map(({ stored, table, ...access }) => {
    const bare = unresolvedTable(stored.path, { name: stored.catalog.name, kind: 'unknown', options: [] }, 'unknown');
    const hinted = table.options.all.filter(({ place }) => place === 'hint').map(detachedOption);
    const options = TableOptions.NONE.with(hinted, !access.hint?.clause.isPartial && !access.reference.mayHideHint);
    return { ...detachedSyntax(access, copies), stored: bare, table: { ...bare, options } };
  });
  return { ...detachedSyntax(view), query: { ...query, syntax, accesses } };
}

/** The text of what has no other form to be compared by. */
function writtenParts({ declaredColumns, watermark, view }: Table): unknown[] {
  const spans = [...declaredColumns.map(({ computed, metadata }) => computed ?? metadata), watermark];
  return [
    [...spans, view?.columns, view?.query.syntax].map((span) => span && textOf(span).replace(/\s+/g, ' ')),
    view?.query.accesses.map(({ stored }) => stored.path),
  ];
}

function printed(options: readonly Option[]): string[] {
  return options.map(({ key, value }) => `${key.value}=${value?.value ?? ''}`).sort();
}

/** Two catalogs of one name agree if they hold tables alike, wherever their warehouses are. */
export function definedCatalog(catalog: Catalog): Defined<Catalog> {
  const { kind, hasOwnFormat = false, options, conflict } = catalog;
  const shared = options.filter(({ scope, key }) => scope === 'table' || SHARED_KEY.test(key.value));
  return {
    thing: { ...catalog, options: shared.map(detachedOption) },
    fingerprint: JSON.stringify([kind, hasOwnFormat, !conflict, printed(shared)]),
  };
}

/** Another engine's view of a Paimon catalog says nothing against it, and is left out. */
export function catalogsIn({ catalogs, steps }: Script): Catalog[] {
  const views = new Set(
    steps.flatMap(({ statement }) =>
      statement.kind === 'create-catalog' && !statement.clause && VIEW_OF_PAIMON.test(textOf(statement))
        ? statement.name.value
        : [],
    ),
  );
  return catalogs.filter(({ name, kind }) => kind !== 'foreign' || !views.has(name));
}

export function definedTable(table: Table): Defined<Table> {
  const copies = new Map<unknown, unknown>();
  const declaredColumns = detachedSyntax(table.declaredColumns, copies);
  const columns = detachedSyntax([...table.columns.values()], copies);
  const options = table.options.all.map(detachedOption);
  const thing: Table = {
    ...table,
    catalog: definedCatalog(table.catalog).thing,
    definition: undefined,
    columns: new Map(columns.map((column) => [column.name.value, column])),
    declaredColumns,
    watermark: detachedSyntax(table.watermark),
    view: table.view && detachedView(table.view),
    primaryKey: table.primaryKey?.map(detachedText),
    partitionKeys: table.partitionKeys?.map(detachedText),
    options: TableOptions.NONE.with(options, table.options.isComplete),
    isWritten: false,
  };
  const keys = [table.primaryKey, table.partitionKeys].map((names) => names?.map(({ value }) => value));
  const shape = declaredColumns.map(({ name, type, isNotNull }) => [name.value, type && typeLabel(type), isNotNull]);
  return {
    thing,
    fingerprint: JSON.stringify([
      table.owner,
      shape,
      writtenParts(table),
      table.hasAllColumns,
      keys,
      printed(options),
      table.options.isComplete,
    ]),
  };
}

function definedFill({ table, source }: ExternalFill): Defined<FilledTable> {
  const { thing, fingerprint } = definedTable(table);
  return {
    thing: { table: thing, source },
    fingerprint: JSON.stringify([fingerprint, source, table.catalog.warehouses]),
  };
}

function alterationsIn({ statement, subject: path, optionLists }: Step): Alteration[] {
  if (statement.kind !== 'alter-table' || statement.change === 'other' || !path) return [];
  if (statement.change === 'columns') return [{ path, change: 'columns' }];
  if (statement.change !== 'rename')
    return optionLists[0]?.options.map(({ key }) => ({ path, change: 'option', key: key.value })) ?? [];
  const paths = [path, ...(statement.newName ? renamedPaths(path, statement.newName) : [])];
  return paths.map((one) => ({ path: one, change: 'rename' }));
}

function tablesCreatedBy({ statement, subject, catalog, tableStates: [state], view }: Step): Table[] {
  if (view?.view && !view.view.isTemporary) return [view];
  if (statement.kind === 'foreign' && subject) return [unresolvedTable(subject, catalog, 'foreign')];
  return statement.kind === 'create-table' && state ? [state.table] : [];
}

export function summarize(analysis: Analysis, text: string): Summary {
  const { script } = analysis;
  const tables = script.steps.flatMap((step) => tablesCreatedBy(step).map(definedTable));
  const alterations = script.steps.flatMap(alterationsIn);
  const document = TextDocument.create('', '', 0, text);
  const symbols = definitionsIn(script).map(({ kind, name, path, nameSpan }) => {
    const span = rangeInDocument(analysis, nameSpan);
    return { kind, name, path, range: { start: document.positionAt(span.start), end: document.positionAt(span.end) } };
  });
  const renamedKeys = [...renamedKeysIn(script).keys()];
  return {
    tables,
    fills: script.steps.flatMap(externalFillsOf).map(definedFill),
    alterations,
    jobs: compactionJobsIn(script),
    renamedKeys,
    setsCheckpoints: setsCheckpoints(script),
    symbols,
  };
}
