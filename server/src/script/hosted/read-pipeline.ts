// Gives a Flink CDC pipeline the meaning of the catalog and the tables that its sink creates.
import { entryOf, splitAsJava, type Pipeline, type Transform } from '../../hosts/pipeline/pipeline';
import { sinkTablesOf, type SinkTable } from '../../hosts/pipeline/sink-tables';
import { blockWriter, pairWriter } from '../../hosts/pipeline/writers';
import { CATALOG_PROPERTIES, TABLE_PROPERTIES } from '../../paimon/cdc/pipeline-keys';
import type { MappedText } from '../../sql/mapped-text';
import { spanOf, type Span } from '../../sql/span';
import type { Column, OptionEntry } from '../../sql/syntax';
import { tokenize } from '../../sql/tokens';
import { warehousesIn } from '../catalogs';
import { EVERY_TABLE, readFill, tableInWarehouse, type FillRequest } from '../fills';
import type { Catalog, Meaning, Option, OptionList, Table, TablePath, TableState } from '../model';
import { catalogOptionOf, optionOf } from '../option-lists';
import { unresolvedTable, type Session } from '../session';
import { TableOptions } from '../table-options';
import { tableColumns } from '../tables/columns';
import type { Targets } from '../target';

export function readPipeline(pipeline: Pipeline, session: Session, targets: Targets): Meaning {
  const { sink, transforms, isPartial } = pipeline;
  const under = (prefix: string): OptionEntry[] => sink.entries.filter(({ key }) => key.value.startsWith(prefix));
  const catalogOptions = under(CATALOG_PROPERTIES).map((entry) => catalogOptionOf(entry, CATALOG_PROPERTIES.length));
  const catalog: Catalog = {
    name: '',
    kind: 'paimon',
    options: catalogOptions,
    warehouses: warehousesIn(catalogOptions),
  };
  const defaults = catalogOptions.filter(({ scope }) => scope === 'table');
  const ofSink = under(TABLE_PROPERTIES).map((entry) => optionOf(entry, 'create', 'table', TABLE_PROPERTIES.length));

  const tables = sinkTablesOf(pipeline);
  const lists: OptionList[] = [];
  const states: TableState[] = [];
  const addList = (list: Pick<OptionList, 'place' | 'options' | 'table' | 'writer'>): void => {
    // Under a template's conditions, any two entries may exclude each other.
    const groups = isPartial && list.options.length > 0 ? list.options.map((option) => [option]) : [list.options];
    for (const options of groups)
      lists.push({
        ...list,
        options,
        table: isPartial ? undefined : list.table,
        owner: 'paimon',
        syntax: undefined,
        targets,
      });
  };
  // Options are checked together even where no table that gets them can be named.
  const addTable = (options: readonly Option[], isComplete: boolean, nameSpan: Span, shape?: Partial<Table>): Table => {
    const all = TableOptions.NONE.with(options, isComplete && !options.some(({ key }) => key.isUnknown));
    const table = { ...unresolvedTable(pathOf(tables[0]), catalog, 'paimon'), options: all, ...shape };
    session.addTableLoad(all, table.columns.size);
    if (!isPartial) states.push({ cause: 'create', table, stored: undefined, nameSpan, targets });
    return table;
  };

  // Every table may go through a transform, so only what none of them overrides is sure to hold.
  const overridden = new Set(transforms.flatMap(({ pairs }) => pairs.map(({ key }) => key.value)));
  const shared = [...defaults, ...ofSink].filter(({ key }) => !overridden.has(key.value));
  const table = addTable(shared, !transforms.some(({ tableOptions }) => tableOptions), pipeline.type);
  addList({
    place: 'catalog',
    options: catalogOptions,
    table: undefined,
    writer: blockWriter(sink, CATALOG_PROPERTIES),
  });
  addList({ place: 'create', options: ofSink, table, writer: blockWriter(sink, TABLE_PROPERTIES) });

  const ofTransforms = new Map<Transform | 'unknown' | undefined, Given>([
    [undefined, { options: ofSink, hasAllOptions: true }],
    ['unknown', { options: ofSink.filter(({ key }) => !overridden.has(key.value)), hasAllOptions: false }],
  ]);
  for (const transform of transforms) {
    if (session.isOverloaded) break;
    const { block, pairs, tableOptions } = transform;
    const options = pairs.filter(({ value }) => value?.value).map((entry) => optionOf(entry, 'create'));
    const isComplete = options.length === pairs.length && (pairs.length > 0 || !tableOptions);
    const shape = shapeOf(transform, pipeline);
    const { primaryKey, partitionKeys } = shape;
    ofTransforms.set(transform, {
      options: [...ofSink, ...options],
      hasAllOptions: isComplete,
      primaryKey,
      partitionKeys,
    });
    const name = entryOf(block, 'source-table')?.value ?? pipeline.type;
    const own = addTable([...defaults, ...ofSink, ...options], isComplete, name, {
      ...shape,
      path: pathOf(tables.find((one) => one.transform === transform) ?? tables[0]),
    });
    addList({ place: 'create', options, table: own, writer: pairWriter(transform) });
  }
  const fills = readFills(pipeline, tables, catalog, ofTransforms, session, targets);
  return { owner: 'paimon', optionLists: lists, tableStates: [...states, ...fills] };
}

function pathOf(table: SinkTable | undefined): TablePath {
  const name = table?.isEvery ? EVERY_TABLE : table?.name;
  return { catalog: '', database: table?.database ?? '${database}', name: name ?? '${table}' };
}

type Given = Pick<FillRequest, 'options' | 'hasAllOptions' | 'primaryKey' | 'partitionKeys'>;

/** @param given The options and keys of a table, by the transform that its rows go through. */
function readFills(
  pipeline: Pipeline,
  tables: readonly SinkTable[],
  catalog: Catalog,
  given: ReadonlyMap<SinkTable['transform'], Given>,
  session: Session,
  targets: Targets,
): TableState[] {
  const connector = entryOf(entryOf(pipeline.root, 'source')?.block, 'type')?.value?.value ?? '';
  return tables.flatMap((table) => {
    if (session.isOverloaded) return [];
    const path = pathOf(table);
    // Unlike a sync action, the sink changes no option of a table that exists.
    const exists = tableInWarehouse(path, catalog, session).isResolved;
    const own = pipeline.isPartial ? undefined : given.get(table.transform);
    const known = own && !exists ? own : { options: [], hasAllOptions: exists };
    const source = { connector, name: table.source };
    const request = { ...path, catalog, nameSpan: table.at, source, ...known };
    return readFill(request, session, targets).tableStates;
  });
}

function shapeOf({ block }: Transform, { sink }: Pipeline): Partial<Table> {
  const namesAt = (key: string): MappedText[] | undefined => {
    const text = entryOf(block, key)?.value;
    return text?.value.trim() && !text.isUnknown ? splitAsJava(text, ',').map((name) => name.trim()) : undefined;
  };
  const columns = projectedColumns(entryOf(block, 'projection')?.value);
  const known = columns && tableColumns(columns, true);
  // The sink's own partitions come first, for tables that the transform names only by a pattern.
  if (entryOf(sink, 'partition.key')) return { ...known };
  const [keys, partitionKeys] = [namesAt('primary-keys'), namesAt('partition-keys')];
  const names = new Set(keys?.map(({ value }) => value));
  const primaryKey = keys && [...keys, ...(partitionKeys ?? []).filter(({ value }) => !names.has(value))];
  return { ...known, primaryKey, partitionKeys };
}

/** The names that a projection gives its columns; undefined unless each of them is plain to see. */
function projectedColumns(projection: MappedText | undefined): Column[] | undefined {
  if (!projection || projection.isUnknown) return undefined;
  const { tokens } = tokenize(projection.value, 'flink');
  const columns: Column[] = [];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.code === '(' || token.code === '[') depth++;
    else if (token.code === ')' || token.code === ']') depth--;
    if (depth > 0 || (tokens[index + 1]?.code ?? ',') !== ',') continue;
    const written = projection.slice(token.start, token.end);
    const name = /^`[^`]+`$/.test(written.value) ? written.slice(1, written.value.length - 1) : written;
    const isName = name !== written || /^[\p{L}_][\p{L}\d_]*$/u.test(name.value);
    if (!isName || !/^(?:,|AS)$/.test(index === 0 ? ',' : (tokens[index - 1]?.code ?? ''))) return undefined;
    columns.push({ ...spanOf(name), name, type: undefined, isPhysical: true, isNotNull: false });
  }
  return depth === 0 && columns.length > 0 ? columns : undefined;
}
