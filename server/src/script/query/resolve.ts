// The entry point: a query's names and types on one engine, computed when first asked for.
import { ENGINES, type Engine } from '../../paimon/engines';
import { memoize } from '../../sql/memoize';
import type { Command, Write } from '../../sql/query/tree';
import { contains } from '../../sql/span';
import type { Access, Table } from '../model';
import type { Targets } from '../target';
import { Columns, renamed } from './columns';
import type { BoundQuery, NameUse, ResolvedQuery, Scope, View } from './model';
import { resolveQueryExpr } from './queries';
import { Resolver } from './resolver';
import { systemColumnsOf } from './system-columns';
import { declaredColumnsOf } from './table-columns';
import { resolveWrite } from './writes';

const resolutionsOf = memoize<BoundQuery, Partial<Record<Engine, ResolvedQuery | undefined>>>(() => ({}));
/** All that later statements need of a view's query. */
const outputsOf = memoize<BoundQuery, Partial<Record<Engine, Columns>>>(() => ({}));
const columnsByEngine = memoize<Table, Partial<Record<Engine, Columns>>>(() => ({}));

export function enginesIn(targets: Targets): Engine[] {
  return ENGINES.filter((engine) => targets.some((target) => target.engine === engine));
}

/** Resolves a step's `query`, or a view's. */
export function resolveQuery(query: BoundQuery, engine: Engine): ResolvedQuery {
  const known = resolutionsOf(query)[engine];
  if (known) return known;
  for (const view of viewsBeneath(query, (one) => !!outputsOf(one)[engine]))
    outputsOf(view)[engine] = (resolutionsOf(view)[engine] ?? resolve(view, engine)).output;
  return (resolutionsOf(query)[engine] = resolve(query, engine));
}

/** The queries of the views beneath a query, each after those that it reads. Views may be stacked to any depth. */
export function viewsBeneath(query: BoundQuery, isDone: (view: BoundQuery) => boolean): BoundQuery[] {
  const found: BoundQuery[] = [];
  const seen = new Set<BoundQuery>();
  const path = [{ query, next: 0 }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const access = top.query.accesses[top.next++];
    const inner = access?.stored.view?.query;
    if (!access) {
      path.pop();
      if (top.query !== query) found.push(top.query);
    } else if (inner && !seen.has(inner) && !isDone(inner)) {
      seen.add(inner);
      path.push({ query: inner, next: 0 });
    }
  }
  return found;
}

/** Frees what was computed for a query. It can be larger than the query's text by far. */
export function forgetQuery(query: BoundQuery, isView: boolean): void {
  const resolutions = resolutionsOf(query);
  for (const engine of ENGINES) {
    const output = resolutions[engine]?.output;
    if (isView && output) outputsOf(query)[engine] ??= output;
    resolutions[engine] = undefined;
  }
}

function isWrite(tree: Command): tree is Write {
  return tree.kind === 'insert' || tree.kind === 'update' || tree.kind === 'delete' || tree.kind === 'merge';
}

function resolve(bound: BoundQuery, engine: Engine): ResolvedQuery {
  const resolver = new Resolver(bound, engine, (access) => accessedColumns(access, bound, engine));
  const { tree } = bound.syntax;
  const write = isWrite(tree) ? resolveWrite(resolver, tree) : undefined;
  if (!isWrite(tree)) resolveQueryExpr(resolver, tree, undefined, undefined);
  const { outputs, selects, sources, bindings, values, uses, regions, problems } = resolver;
  const query = tree.kind === 'insert' ? tree.query : isWrite(tree) ? undefined : tree;
  const output = (query && outputs.get(query)) ?? Columns.UNKNOWN;
  return { engine, bound, tree, output, outputs, selects, sources, bindings, values, uses, regions, write, problems };
}

/** The columns of a table or a view. */
export function columnsOf(table: Table, engine: Engine): Columns {
  return (columnsByEngine(table)[engine] ??= table.view
    ? viewColumns(table.view, engine)
    : declaredColumnsOf(table, engine));
}

function viewColumns({ query, columns }: View, engine: Engine): Columns {
  if (query.settings.hasOtherRules) return Columns.UNKNOWN;
  return renamed((outputsOf(query)[engine] ??= resolveQuery(query, engine).output), columns);
}

function accessedColumns(
  { reference, stored, table, systemTable }: Access,
  { releases }: BoundQuery,
  engine: Engine,
): Columns {
  if (reference.name.parts.some(({ isUnknown }) => isUnknown)) return Columns.UNKNOWN;
  // Spark's temporary views lie in no database.
  if (engine === 'spark' && stored.view?.isTemporary && reference.name.parts.length > 1) return Columns.UNKNOWN;
  // A branch has columns of its own.
  if (table.options.written('branch') !== stored.options.written('branch')) return Columns.UNKNOWN;
  const columns = columnsOf(stored, engine);
  const isGlobal =
    stored.path.database === 'sys' && stored.catalog.kind === 'paimon' && !stored.isResolved && !stored.view;
  const name = isGlobal ? `sys.${stored.path.name}` : systemTable?.value;
  if (name === undefined) return columns;
  return table.owner === 'paimon' ? systemColumnsOf(name, releases, table, columns) : Columns.UNKNOWN;
}

/** The innermost scope at an offset of the statement's segment. Past the end of the text, that of its last clause. */
export function scopeAt({ regions }: ResolvedQuery, offset: number): Scope | undefined {
  const place = Math.min(
    offset,
    regions.reduce((end, { at }) => Math.max(end, at.end), 0),
  );
  let best: ResolvedQuery['regions'][number] | undefined;
  for (const region of regions) {
    const { at } = region;
    if (contains(at, place) && (!best || at.end - at.start <= best.at.end - best.at.start)) best = region;
  }
  return best?.scope;
}

export function useAt({ uses }: ResolvedQuery, offset: number): NameUse | undefined {
  return uses.find(({ at }) => contains(at.outer, offset));
}
