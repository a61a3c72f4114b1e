// Tables that a step fills from outside SQL, such as a sync action's. It creates them with columns that we cannot see.
import { optionFact } from '../paimon/options';
import type { MappedText } from '../sql/mapped-text';
import type { Span } from '../sql/span';
import { mayShareWarehouse } from './catalogs';
import type { Catalog, ExternalFill, FillSource, Meaning, Option, OptionList, Step, Table, TablePath } from './model';
import { unresolvedTable, type Session } from './session';
import { TableOptions } from './table-options';
import type { Targets } from './target';

/** In place of a name, when a step fills all the tables that its source has. */
export const EVERY_TABLE = '*';

export interface FillRequest {
  readonly catalog: Catalog;
  readonly database: string;
  /** Or `EVERY_TABLE`. A name that is not known holds a placeholder. */
  readonly name: string;
  readonly nameSpan: Span;
  readonly source: FillSource;
  /** With the place `create`. */
  readonly options: readonly Option[];
  readonly hasAllOptions: boolean;
  /** Undefined if the source, or a table that is there already, decides. */
  readonly primaryKey?: readonly MappedText[] | undefined;
  readonly partitionKeys?: readonly MappedText[] | undefined;
}

/** The table's option list and its state. A step that fills several tables joins theirs. */
export function readFill(
  request: FillRequest,
  session: Session,
  targets: Targets,
): Required<Pick<Meaning, 'optionLists' | 'tableStates'>> {
  const { nameSpan, source, options } = request;
  const table = filledTable(request, session);
  session.addTableLoad(table.options, table.columns.size);
  const list: OptionList = { place: 'create', owner: 'paimon', options, syntax: undefined, table, targets };
  const fill: ExternalFill = { cause: 'create', table, stored: undefined, nameSpan, targets, source };
  return { optionLists: [list], tableStates: [fill] };
}

/** A command or a pipeline names a warehouse and no catalog. A table of that name in another warehouse is not its table. */
export function tableInWarehouse(path: TablePath, catalog: Catalog, session: Session): Table {
  const table = session.table(path);
  return mayShareWarehouse(table.catalog, catalog) ? table : unresolvedTable(path, catalog, 'paimon');
}

function filledTable(request: FillRequest, session: Session): Table {
  const { catalog, database, name, options, hasAllOptions, primaryKey, partitionKeys } = request;
  const path = { catalog: catalog.name, database, name };
  const stored = tableInWarehouse(path, catalog, session);
  if (stored.isResolved && stored.owner === 'paimon' && !stored.view) return filledOver(stored, options, hasAllOptions);
  const defaults = catalog.options.filter(({ scope }) => scope === 'table');
  return {
    ...unresolvedTable(path, catalog, 'paimon'),
    isResolved: true,
    primaryKey,
    partitionKeys,
    options: TableOptions.NONE.with([...defaults, ...options], hasAllOptions),
  };
}

/** A CREATE has made the table, so a fill only changes what can be changed, and may add columns. */
export function filledOver(stored: Table, options: readonly Option[], hasAllOptions: boolean): Table {
  const changes = options.filter(({ key }) => isChangeable(key.value));
  return {
    ...stored,
    definition: undefined,
    hasAllColumns: false,
    options: stored.options.with(changes, hasAllOptions),
  };
}

/** `SynchronizationActionBase#alterTableOptions` */
function isChangeable(key: string): boolean {
  return key !== 'bucket' && !optionFact('table', key)?.variants.some(({ immutable }) => immutable);
}

export function externalFillsOf({ tableStates }: Pick<Step, 'tableStates'>): ExternalFill[] {
  return tableStates.filter((state): state is ExternalFill => 'source' in state);
}
