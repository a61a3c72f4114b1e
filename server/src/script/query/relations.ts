// What stands after FROM.
import { NONE } from '../../sql/kept';
import type { MappedText } from '../../sql/mapped-text';
import type { Join, NamedTable, Relation } from '../../sql/query/tree';
import { columnOf, Columns, concatenated, renamed } from './columns';
import { resolveExpression } from './expressions';
import type { CommonTables, QueryColumn, Scope, Source } from './model';
import { resolveIn } from './names';
import { resolveQueryExpr } from './queries';
import type { Resolver } from './resolver';
import { nullable } from './select';
import { resolveLateralView, resolveTableFunction } from './table-functions';
import { commonValue } from './types';

export interface From {
  readonly sources: readonly Source[];
  readonly merged: readonly Columns[];
  readonly hasOuterJoin: boolean;
  /** The columns of `*`. */
  star(): Columns;
}

export const NO_TABLES: From = { sources: NONE, merged: NONE, hasOuterJoin: false, star: () => Columns.UNKNOWN };

/**
 * @param base Has no sources of its own.
 * @param before The tables to its left, which a lateral one sees.
 */
export function resolveFrom(resolver: Resolver, node: Relation, base: Scope, before: From = NO_TABLES): From {
  const lateral = (from: From): Scope => scopeOver(from, base);
  switch (node.kind) {
    case 'join':
      return resolveJoin(resolver, node, base, before);
    case 'table':
      return single(resolver, resolveTable(resolver, node, base.commonTables, lateral(before)));
    case 'derived': {
      const parent = node.isLateral ? lateral(before) : base.parent;
      const output = resolveQueryExpr(resolver, node.query, parent, base.commonTables);
      return single(resolver, { node, name: node.alias?.name, columns: renamed(output, node.alias?.columns) });
    }
    case 'function': {
      const columns = resolveTableFunction(resolver, node, resolver.enter(node, lateral(before)));
      return single(resolver, { node, name: node.alias?.name, columns });
    }
    case 'lateral-view': {
      const input = resolveFrom(resolver, node.input, base, before);
      const columns = resolveLateralView(resolver, node, lateral(input));
      return beside(resolver, input, single(resolver, { node, name: node.name, columns }));
    }
    case 'unknown':
      return single(resolver, { node, name: undefined, columns: Columns.UNKNOWN });
  }
}

/** @param base Has no sources of its own. */
export function scopeOver({ sources, merged }: From, { commonTables, parent }: Scope, isUnsure = false): Scope {
  return { sources, merged, isUnsure, commonTables, parent };
}

function single(resolver: Resolver, source: Source): From {
  resolver.sources.set(source.node, source);
  return { sources: [source], merged: NONE, hasOuterJoin: false, star: () => source.columns.expanded };
}

function beside(resolver: Resolver, left: From, right: From): From {
  const sources = left.sources.concat(right.sources);
  const merged = left.merged.concat(right.merged);
  return {
    sources,
    merged,
    hasOuterJoin: left.hasOuterJoin || right.hasOuterJoin,
    star() {
      const parts = merged.length > 0 ? [left.star(), right.star()] : sources.map(({ columns }) => columns.expanded);
      if (!resolver.affords(parts.reduce((sum, { list }) => sum + list.length, 0))) return Columns.UNKNOWN;
      return this.hasOuterJoin ? nullable(resolver, concatenated(parts)) : concatenated(parts);
    },
  };
}

export function resolveTable(
  resolver: Resolver,
  node: NamedTable,
  commonTables: CommonTables | undefined,
  scope: Scope,
): Source {
  const last = node.name.parts.at(-1);
  const access = resolver.accesses.get(node.reference);
  let common = access || !last ? undefined : commonTables;
  while (common && !resolver.isSame(common.table.name.value, last?.value ?? ''))
    common = resolver.affords(0.1) ? common.earlier : undefined;
  const own = access ? resolver.columnsOf(access) : (common?.columns ?? Columns.UNKNOWN);
  // An older snapshot has the columns of its time.
  const isOlder = node.asOf && access?.reference.role !== 'lookup';
  const hasChanged = access?.stored.declaredColumns !== access?.stored.definition?.columns;
  const columns = renamed(isOlder && hasChanged ? Columns.UNKNOWN : own, node.alias?.columns);
  const source = { node, name: node.alias?.name ?? last, columns, access, commonTable: common?.table };
  if (node.asOf) {
    // Flink also finds the table's own columns here.
    const parent = { ...scope, sources: [source], isUnsure: scope.sources.length === 0 };
    resolveExpression(resolver, node.asOf.value, { ...scope, parent });
  }
  if (last) resolver.uses.push({ kind: 'table', at: last, source });
  return source;
}

function resolveJoin(resolver: Resolver, join: Join, base: Scope, before: From): From {
  const left = resolveFrom(resolver, join.left, base, before);
  const right = resolveFrom(resolver, join.right, base, before === NO_TABLES ? left : beside(resolver, before, left));
  const both = beside(resolver, left, right);
  // JOIN binds tighter than a comma on some versions, and then does not see the tables before it.
  const isUnsure = hasComma(join.left);
  if (join.on) {
    const scope = scopeOver(both, base, isUnsure);
    resolveExpression(resolver, join.on, resolver.enter(join.on, scope));
  }
  // On Flink, SEMI and ANTI are no keywords.
  if (join.type === 'semi' || join.type === 'anti') return resolver.engine === 'spark' ? left : unknown(resolver, join);
  const isOuter = join.type === 'left' || join.type === 'right' || join.type === 'full';
  const joined = isOuter ? { ...both, hasOuterJoin: true } : both;
  if (!join.using && !join.isNatural) return joined;
  const sides = [left.star(), right.star()] as const;
  if (isUnsure || join.using?.isPartial || !resolver.affords(sides[0].list.length + sides[1].list.length))
    return unknown(resolver, join);
  return withMerged(resolver, join, joined, sides);
}

function unknown(resolver: Resolver, { segment, start, end }: Join): From {
  const node = { kind: 'unknown', reason: 'syntax', segment, start, end } as const;
  return single(resolver, { node, name: undefined, columns: Columns.UNKNOWN });
}

function hasComma(relation: Relation): boolean {
  return relation.kind === 'join' && (relation.type === 'comma' || hasComma(relation.left));
}

/** USING and NATURAL make one column of a pair, and `*` gives those first. */
function withMerged(resolver: Resolver, join: Join, joined: From, sides: readonly [Columns, Columns]): From {
  const [left, right] = sides;
  const find = (side: Columns, name: string | undefined): QueryColumn | undefined =>
    name === undefined ? undefined : side.named(name, resolver.isCaseSensitive)[0];
  const resolve = (name: MappedText): (QueryColumn | undefined)[] =>
    sides.map((side) => resolveIn(resolver, name, side, undefined));
  const pairs = join.using
    ? join.using.names.map((name) => ({ name: name.value, pair: resolve(name) }))
    : left.list.flatMap((one) =>
        find(right, one.name) ? { name: one.name, pair: [one, find(right, one.name)] } : NONE,
      );
  const list = pairs.map(({ name, pair }): QueryColumn => {
    const inputs = pair.filter((one) => one !== undefined);
    const [a, b] = inputs;
    const value = b && a?.type?.name === b.type?.name ? commonValue(inputs, resolver.engine) : undefined;
    const column = columnOf(name, value && { ...value, nulls: undefined }, { kind: 'merged', inputs });
    return { ...column, isScalar: inputs.some(({ isScalar }) => isScalar), declaration: a?.declaration };
  });
  const merged = new Columns(list, true);
  const others = [...left.list, ...right.list].filter(({ name }) => !find(merged, name));
  const isWhole = pairs.every(({ pair }) => !pair.includes(undefined));
  const all = new Columns([...list, ...others], isWhole && left.isComplete && right.isComplete);
  const star = joined.hasOuterJoin ? nullable(resolver, all) : all;
  return { ...joined, merged: [...joined.merged, merged], star: () => star };
}
