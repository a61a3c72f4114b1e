import { optionIndex } from '../paimon/option-index';
import { memoize } from '../sql/memoize';
import { NONE } from '../sql/kept';
import type { MappedText } from '../sql/mapped-text';
import { mayShareWarehouse } from './catalogs';
import type { Catalog, Ending, Environment, Init, Option, Owner, Table, TablePath } from './model';
import { OuterViews } from './outer-views';
import { sessionOptionOf, SessionOptions } from './session-options';
import { Settings } from './settings';
import { TableOptions } from './table-options';

export const DEFAULT_DATABASE = 'default';
/** Each statement that overrides a table's options has that table copied and checked whole, so this bounds the work. */
const MAX_LOAD = 500_000;
/** Few rules go through the columns. */
const COLUMNS_PER_OPTION = 10;
/** Many rules go through the options of single columns, and no answer on a key that Paimon does not declare is kept. */
const UNDECLARED_KEY_WEIGHT = 5;
/** Flink's own catalog, which holds a Paimon table only if its connector says so. */
const FLINK_CATALOG: Catalog = { name: 'default_catalog', kind: 'foreign', options: [] };

/** Overrides the fields of a table whose columns are no longer known. */
export const UNKNOWN_COLUMNS = {
  columns: new Map(),
  declaredColumns: NONE,
  hasAllColumns: false,
  watermark: undefined,
  view: undefined,
} as const satisfies Partial<Table>;

export const tableKey = memoize(({ catalog, database, name }: TablePath) => `${catalog}\n${database}\n${name}`);

export function unresolvedTable(path: TablePath, catalog: Catalog, owner: Owner): Table {
  return {
    path,
    owner,
    catalog,
    definition: undefined,
    isResolved: false,
    ...UNKNOWN_COLUMNS,
    primaryKey: undefined,
    partitionKeys: undefined,
    options: TableOptions.UNKNOWN,
    isWritten: false,
  };
}

/** What one statement took from the session and did to it, by which it can be replayed in another. */
export interface Trace {
  /** The last change that came before it, to anything but tables. */
  readonly after: SessionChange | undefined;
  readonly changes: SessionChange[];
  /** By key; null for a table of which the script had said nothing. */
  readonly tablesSeen: { readonly key: string; readonly table: Table | undefined | null }[];
  tablesStored: Map<string, Table | undefined> | undefined;
  load: number;
}

type SessionChange = (session: Session) => void;

/** What the statements so far have defined and chosen. */
export class Session {
  readonly settings = new Settings();
  readonly options = new SessionOptions();
  database: string;
  private catalogName: string;
  private load = 0;
  private lastChange: SessionChange | undefined;
  private trace: Trace | undefined;
  private readonly catalogs = new Map([[FLINK_CATALOG.name, FLINK_CATALOG]]);
  private readonly outerCatalogsCache = new Map<string, Catalog>();
  private readonly outerViews = new OuterViews((path) => this.orUnresolved(path, this.outerTable(path)));
  /** Undefined for a table that was dropped here, whatever other files say of it. */
  private readonly tables = new Map<string, Table | undefined>();

  constructor(
    private readonly environment: Environment,
    readonly hasModeline: boolean,
    private readonly init?: Init,
  ) {
    this.catalogName = init?.catalogName || (environment.defaultCatalog ?? '');
    this.database = init?.database ?? DEFAULT_DATABASE;
    for (const entry of init?.settings ?? NONE) {
      this.settings.set(entry);
      const option = sessionOptionOf(entry);
      if (option) this.options.set(option);
    }
  }

  get ending(): Ending {
    return { catalogName: this.catalogName, database: this.database, tables: this.tables };
  }

  get catalog(): Catalog {
    return this.catalogNamed(this.catalogName);
  }

  get definedCatalogs(): Catalog[] {
    return [...this.catalogs.values()].filter((catalog) => catalog !== FLINK_CATALOG);
  }

  get isOverloaded(): boolean {
    return this.load > MAX_LOAD;
  }

  /** Records what is done from now on. */
  startTrace(): Trace {
    return (this.trace = { after: this.lastChange, changes: [], tablesSeen: [], tablesStored: undefined, load: 0 });
  }

  /** Replays a statement's effects and returns true, if all that it read from the session is unchanged. */
  replay({ after, changes, tablesSeen, tablesStored, load }: Trace): boolean {
    if (after !== this.lastChange) return false;
    for (const { key, table } of tablesSeen) if (this.own(key) !== table) return false;
    this.trace = undefined;
    for (const change of changes) this.change(change);
    tablesStored?.forEach((table, key) => this.tables.set(key, table));
    this.load += load;
    return true;
  }

  /** Every change of the catalogs, the database, the settings or the options goes through here, so that it is traced. */
  change(change: SessionChange): void {
    change(this);
    this.lastChange = change;
    this.trace?.changes.push(change);
  }

  /** Counts the options that a statement has to process. */
  addLoad(options: number, columns = 0): void {
    const load = options + columns / COLUMNS_PER_OPTION;
    this.load += load;
    if (this.trace) this.trace.load += load;
  }

  /** Counts a table that is to be checked whole. */
  addTableLoad({ all }: TableOptions, columns: number): void {
    let options = 0;
    const { plainNames } = optionIndex('table');
    for (const { key } of all) options += plainNames.has(key.value) ? 1 : UNDECLARED_KEY_WEIGHT;
    this.addLoad(options, columns);
  }

  /** A table's options, overridden by more. */
  optionsWith({ options: stored, columns }: Table, options: readonly Option[], isComplete: boolean): TableOptions {
    const overridden = stored.with(options, isComplete);
    if (overridden !== stored) this.addTableLoad(overridden, columns.size);
    return overridden;
  }

  catalogNamed(name: string): Catalog {
    let catalog = this.catalogs.get(name) ?? this.outerCatalogsCache.get(name);
    if (!catalog) this.outerCatalogsCache.set(name, (catalog = this.outerCatalog(name)));
    return catalog;
  }

  private outerCatalog(name: string): Catalog {
    const { launchCatalogs, project, defaultCatalog } = this.environment;
    const found = launchCatalogs?.find((one) => one.name === name) ?? (this.init ?? project)?.catalog(name);
    const catalog = found ?? { name, kind: 'unknown', options: [] };
    return catalog.kind === 'unknown' && name === defaultCatalog
      ? { ...catalog, kind: 'paimon', conflict: undefined }
      : catalog;
  }

  defineCatalog(catalog: Catalog): void {
    this.change(({ catalogs, outerViews }) => {
      catalogs.set(catalog.name, catalog);
      outerViews.clear();
    });
  }

  useCatalog(name: string): void {
    const { options } = this.catalogNamed(name);
    this.addLoad(options.length);
    const option = options.findLast(({ key }) => /^default-?database$/i.test(key.value));
    this.change((session) => (session.catalogName = name));
    this.useDatabase(option?.value?.value ?? DEFAULT_DATABASE);
  }

  /** Forgets the settings and what is in use, as a client that is started anew does. Tables and catalogs stay. */
  restart(catalogName = this.environment.defaultCatalog ?? ''): void {
    this.change(({ settings, options }) => {
      settings.reset(undefined);
      options.clear();
    });
    this.useCatalog(catalogName);
  }

  useDatabase(name: string): void {
    this.change((session) => (session.database = name));
  }

  /** The owner of an object in this catalog, unless its own statement shows another. */
  ownerIn({ kind }: Catalog): Owner {
    if (kind === 'paimon' || kind === 'foreign') return kind;
    return kind === 'unknown' && this.hasModeline ? 'paimon' : 'unknown';
  }

  pathOf(parts: readonly (MappedText | string)[], catalog: string = this.catalogName): TablePath {
    const names = parts.map((part) => (typeof part === 'string' ? part : part.value));
    return { catalog: names.at(-3) ?? catalog, database: names.at(-2) ?? this.database, name: names.at(-1) ?? '' };
  }

  /** The table as it stands; an unresolved one has nothing known. */
  table(path: TablePath): Table {
    const own = this.lookUp(path, this.catalogNamed(path.catalog));
    return own === null
      ? this.outerViews.bound(this.orUnresolved(path, this.outerTable(path)))
      : this.orUnresolved(path, own);
  }

  private outerTable(path: TablePath): Table | undefined {
    return (this.init ?? this.environment.project)?.table(path, this.catalogNamed(path.catalog));
  }

  private orUnresolved(path: TablePath, known: Table | undefined): Table {
    const catalog = this.catalogNamed(path.catalog);
    if (known?.conflict && known.owner === 'unknown' && this.hasModeline)
      return { ...known, owner: this.ownerIn(catalog) };
    return known ?? unresolvedTable(path, catalog, this.ownerIn(catalog));
  }

  /** The table in a connected warehouse, unless this script has dropped or changed it. */
  liveTable(path: TablePath): Table | undefined {
    const [live, catalog] = [this.environment.project?.live, this.catalogNamed(path.catalog)];
    const table = live && this.lookUp(path, catalog) === null ? live.table(path, catalog) : undefined;
    return table && live?.altered(table);
  }

  isDefinedHere(path: TablePath): boolean {
    return this.lookUp(path, this.catalogNamed(path.catalog))?.definition !== undefined;
  }

  store(table: Table): void {
    this.put(table.path, table);
  }

  drop(path: TablePath): void {
    this.put(path, undefined);
  }

  /** Keeps only the table's owner. It happens between statements, so it is in no statement's trace. */
  forget(path: TablePath, owner?: Owner): void {
    this.trace = undefined;
    const table = this.table(path);
    this.store(unresolvedTable(path, table.catalog, owner ?? table.owner));
  }

  private own(key: string): Table | undefined | null {
    return this.tables.get(key) ?? (this.tables.has(key) ? undefined : null);
  }

  private lookUp(path: TablePath, catalog: Catalog): Table | undefined | null {
    const key = tableKey(path);
    const table = this.own(key);
    // What the statement stored itself does not count as its input.
    if (!this.trace?.tablesStored?.has(key)) this.trace?.tablesSeen.push({ key, table });
    // The catalog may have been dropped, and made again on another warehouse.
    return table && !(table.definition ?? table.view)?.isTemporary && !mayShareWarehouse(table.catalog, catalog)
      ? null
      : table;
  }

  private put(path: TablePath, table: Table | undefined): void {
    const key = tableKey(path);
    this.tables.set(key, table);
    if (this.trace) (this.trace.tablesStored ??= new Map()).set(key, table);
  }
}
