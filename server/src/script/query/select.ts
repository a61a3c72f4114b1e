// One SELECT: which names each of its clauses sees, and what its items are called.
import { NONE } from '../../sql/kept';
import type { Expr, Ordered, Select, SelectItem, Star } from '../../sql/query/tree';
import { near } from '../../sql/span';
import { columnOf, Columns, concatenated } from './columns';
import { resolveExpression } from './expressions';
import { mayBeGenerator } from './functions';
import type { QueryColumn, Scope } from './model';
import { isNamed, mayHaveAnyName, mayHide } from './names';
import { NO_TABLES, resolveFrom, scopeOver, type From } from './relations';
import type { Resolver } from './resolver';

export function resolveSelect(resolver: Resolver, select: Select, base: Scope, ordered: Ordered | undefined): Columns {
  const isSpark = resolver.engine === 'spark';
  const from = select.from ? resolveFrom(resolver, select.from, base) : NO_TABLES;
  // With no FROM, the query is most often still being typed.
  const isUnsure = select.isPartial || (!select.from && !base.parent && resolver.bound.accesses.length === 0);
  const scope = resolver.enter(select, scopeOver(from, base, isUnsure));
  const resolve = (expression: Expr | undefined, where: Scope): unknown =>
    expression && resolveExpression(resolver, expression, where);

  // Since Spark 3.4 an item may use the alias of one before it.
  const lateral = new Map<QueryColumn, number>();
  for (const [index, { alias }] of select.items.entries()) if (alias && isSpark) lateral.set(columnOf(alias), index);
  const aliases = new Columns([...lateral.keys()], true);
  const items = select.items.map((item, index) => {
    const isEarlier = (alias: QueryColumn): boolean => (lateral.get(alias) ?? index) < index;
    return resolveItem(resolver, item, lateral.size > 0 ? { ...scope, aliases, isEarlier } : scope, from);
  });
  const output = outputOf(resolver, select, items);

  const withAliases = { ...scope, aliases: output };
  const late = isSpark ? withAliases : scope;
  resolve(select.where, scope);
  for (const key of select.groupBy ?? NONE) resolve(key, late);
  // Spark's HAVING takes an alias before a column, unless that is grouped or aggregated.
  resolve(select.having, isSpark ? { ...withAliases, prefersAliases: true } : scope);
  resolve(select.qualify, withAliases);
  for (const { window } of select.windows) {
    for (const key of [...window.partitionBy, ...window.orderBy.map(({ expression }) => expression)])
      resolve(key, late);
  }
  const lateStart = (select.groupBy?.[0] ?? select.having)?.start;
  if (isSpark && lateStart !== undefined) resolver.enter(near(select, lateStart, select.end), late);

  const orderBy = ordered ? [...ordered.orderBy, ...ordered.distributeBy].map(({ expression }) => expression) : NONE;
  if (ordered) {
    const sorting = resolver.enter(near(select, select.end, ordered.end), { ...withAliases, prefersAliases: true });
    for (const key of orderBy) resolve(key, sorting);
  }
  resolver.selects.set(select, { node: select, scope, items, orderBy });
  // What we did not read may be a UNION, which widens the types.
  return select.isPartial ? new Columns(output.list, false) : output;
}

function outputOf(resolver: Resolver, { items }: Select, parts: readonly Columns[]): Columns {
  const isStar = (index: number): boolean => items[index]?.expression.kind === 'star';
  const count = parts.reduce((sum, { list }) => sum + list.length, 0);
  if (parts.length > 1 && !resolver.affords(count)) return Columns.UNKNOWN;
  const all = concatenated(parts);
  if (resolver.engine === 'spark' || !items.some((_, index) => isStar(index)) || !all.hasDuplicates) return all;
  if (!resolver.affords(count)) return Columns.UNKNOWN;
  // Flink numbers a column of `*` whose name is taken: id, id0, id1.
  const taken = new Set<string | undefined>();
  const suffixes = new Map<string, number>();
  const unique = (column: QueryColumn, isExpanded: boolean): QueryColumn => {
    let { name } = column;
    for (const base = name; isExpanded && base !== undefined && taken.has(name);) {
      const suffix = suffixes.get(base) ?? 0;
      suffixes.set(base, suffix + 1);
      name = `${base}${suffix}`;
    }
    taken.add(name);
    return name === column.name ? column : columnOf(name, column, { kind: 'renamed', inputs: [column] });
  };
  const list = parts.flatMap((part, index) => part.list.map((column) => unique(column, isStar(index))));
  return new Columns(list, all.isComplete);
}

function resolveItem(resolver: Resolver, item: SelectItem, scope: Scope, from: From): Columns {
  const { expression, alias } = item;
  if (expression.kind === 'star') return expand(resolver, expression, scope, from);
  const value = resolveExpression(resolver, expression, scope);
  if (alias?.isUnknown || (!alias && mayBeSeveral(resolver, expression))) return Columns.UNKNOWN;
  const binding = expression.kind === 'name' ? resolver.bindings.get(expression) : undefined;
  const input =
    expression.kind === 'name' && binding?.index === expression.parts.length - 1 ? binding.column : undefined;
  // An outer join may leave out the row.
  const nulls = binding && value.nulls === 'never' && from.hasOuterJoin ? undefined : value.nulls;
  const origin = { kind: 'item', item, inputs: input ? [input] : NONE } as const;
  const name = alias?.value ?? nameOf(resolver, expression);
  const { type, isScalar, time } = value;
  return new Columns([{ name, declaration: alias ?? input?.declaration, type, isScalar, nulls, time, origin }], true);
}

function mayBeSeveral({ engine }: Resolver, expression: Expr): boolean {
  if (expression.kind === 'unknown') return true;
  return engine === 'spark' && expression.kind === 'call' && mayBeGenerator(expression);
}

/** The name of an item that has no alias, if it is a plain one. */
function nameOf(resolver: Resolver, expression: Expr): string | undefined {
  if (expression.kind === 'name') return expression.parts.at(-1)?.value;
  if (expression.kind === 'field') return expression.name.value;
  if (resolver.engine === 'flink') return undefined;
  if (expression.kind === 'cast') return nameOf(resolver, expression.operand);
  return expression.kind === 'literal' ? expression.text.value : undefined;
}

function expand(resolver: Resolver, { qualifier }: Star, scope: Scope, from: From): Columns {
  const last = qualifier.at(-1);
  if (!last) return from.star();
  const [source, other] = scope.sources.filter((one) => isNamed(resolver, one, qualifier, qualifier.length));
  if (source) resolver.uses.push({ kind: 'qualifier', at: last, source });
  if (source && !other)
    return from.hasOuterJoin ? nullable(resolver, source.columns.expanded) : source.columns.expanded;
  // It may also be a ROW, or a table of the enclosing query.
  const mayBeOther = scope.sources.some(
    (one) =>
      mayHaveAnyName(one) ||
      mayHide(resolver, one.columns, last.value) ||
      one.columns.named(last.value, resolver.isCaseSensitive).length > 0,
  );
  if (!source && !mayBeOther && qualifier.length === 1 && !scope.parent && !scope.isUnsure)
    resolver.report({ kind: 'qualifier', at: last, scope });
  return Columns.UNKNOWN;
}

export function nullable(resolver: Resolver, columns: Columns): Columns {
  if (!resolver.affords(columns.list.length)) return Columns.UNKNOWN;
  const list = columns.list.map((column) => (column.nulls === 'never' ? { ...column, nulls: undefined } : column));
  return new Columns(list, columns.isComplete);
}
