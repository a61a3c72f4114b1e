// Looks a name up in a scope, by the rules of Calcite's DelegatingScope#fullyQualify and Spark's AttributeSeq#resolve.
import type { ColumnType } from '../../sql/data-types';
import { NONE } from '../../sql/kept';
import type { MappedText } from '../../sql/mapped-text';
import { memoize } from '../../sql/memoize';
import { hasPlaceholder } from '../../sql/placeholders';
import type { Name } from '../../sql/query/tree';
import { textOf } from '../../sql/span';
import { columnOf, Columns } from './columns';
import type { Binding, BoundQuery, QueryColumn, Scope, Source } from './model';
import type { Resolver } from './resolver';
import { childValue, isRow, mayBeNested, UNKNOWN_VALUE, valueOf, type Value } from './types';

/** Spark's hidden metadata columns, and the column that grouping by a window adds. */
const SPARK_HIDDEN = /^(?:_|(?:session_)?window$)/i;
const mayHaveWindow = memoize(
  ({ syntax, accesses }: BoundQuery) =>
    /window`?\s*[(/-]/i.test(textOf(syntax)) || accesses.some(({ stored }) => stored.view),
);
/** A made-up name, such as `EXPR$0` or `count(1)`, is never one of these. */
const PLAIN_NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/** Whether the engine may find a name among these columns although we do not. */
export function mayHide(resolver: Resolver, columns: Columns, name: string): boolean {
  if (!columns.isComplete || (!PLAIN_NAME.test(name) && columns.named(undefined, true).length > 0)) return true;
  // Flink also finds a ROW's field by its name alone.
  if (resolver.engine === 'flink') return columns.mayHaveField(name);
  return SPARK_HIDDEN.test(name) && (name.startsWith('_') || mayHaveWindow(resolver.bound));
}

/** Whether these parts name the source. We take any catalog and database for a table's own. */
export function isNamed(resolver: Resolver, source: Source, parts: readonly MappedText[], count: number): boolean {
  const last = parts[count - 1];
  if (!last || !resolver.isSame(source.name?.value, last.value)) return false;
  if (count === 1) return true;
  const database = source.node.kind === 'table' && !source.node.alias ? source.access?.stored.path.database : undefined;
  return database !== undefined && count <= 3;
}

/** A table that we cannot read may have any name. */
export function mayHaveAnyName({ node, name }: Source): boolean {
  return node.kind === 'unknown' || !!name?.isUnknown;
}

export function resolveName(resolver: Resolver, name: Name, scope: Scope): Value {
  const { parts } = name;
  const [first] = parts;
  if (!first) return UNKNOWN_VALUE;
  let isSure = true;
  let lacking: { source: Source; index: number } | undefined;
  for (let level: Scope | undefined = scope; level; level = level.parent) {
    if (level.parameters?.some(({ value }) => resolver.isSame(value, first.value))) return UNKNOWN_VALUE;
    if (!resolver.affords(level.sources.length / 10)) return UNKNOWN_VALUE;
    isSure &&= !level.isUnsure;
    const [qualified, other] = qualifiedIn(resolver, level, parts);
    if (other) return UNKNOWN_VALUE;
    if (qualified) {
      const { source, index } = qualified;
      const wanted = parts[index]?.value ?? '';
      const found = source.columns.named(wanted, resolver.isCaseSensitive).map((column) => ({ column, source, index }));
      if (found.length > 0) return bind(resolver, name, found, isSure);
      isSure &&= !mayHide(resolver, source.columns, wanted);
      lacking ??= qualified;
    }
    const found = unqualifiedIn(resolver, level, first.value);
    const isHidden = level.sources.some(({ columns }) => mayHide(resolver, columns, first.value));
    // A table of that name would be meant before a column.
    if (parts.length > 1 && !qualified) isSure &&= !level.sources.some(mayHaveAnyName);
    if (found[0]) {
      const mayBeTable = parts.length > 1 && (!!lacking || isNamedOutside(resolver, level, parts));
      return bind(resolver, name, found, isSure && !mayBeTable && (!isHidden || !!found[0].source), level);
    }
    if (!lacking) isSure &&= !isHidden && !(level.aliases && mayHide(resolver, level.aliases, first.value));
  }
  if (lacking) {
    const { source, index } = lacking;
    const [qualifier, at] = [parts[index - 1], parts[index]];
    if (qualifier) resolver.uses.push({ kind: 'qualifier', at: qualifier, source });
    if (isSure && at) resolver.report({ kind: 'column-of', at, owner: source.name?.value, columns: source.columns });
  } else if (isSure && parts.at(-1)?.value !== '') {
    resolver.report({ kind: parts.length > 1 ? 'qualifier' : 'column', at: first, scope });
  }
  return UNKNOWN_VALUE;
}

function isNamedOutside(resolver: Resolver, { parent }: Scope, parts: readonly MappedText[]): boolean {
  if (!parent) return false;
  return (
    parent.sources.some(mayHaveAnyName) ||
    qualifiedIn(resolver, parent, parts).length > 0 ||
    isNamedOutside(resolver, parent, parts)
  );
}

function qualifiedIn(
  resolver: Resolver,
  { sources }: Scope,
  parts: readonly MappedText[],
): readonly { source: Source; index: number }[] {
  for (let index = 1; index < Math.min(parts.length, 4); index++) {
    const named = sources.filter((source) => isNamed(resolver, source, parts, index));
    if (named.length > 0) return named.map((source) => ({ source, index }));
  }
  return NONE;
}

function unqualifiedIn({ isCaseSensitive }: Resolver, scope: Scope, name: string): readonly Binding[] {
  const among = (columns: Columns | undefined, source?: Source, found: Binding[] = []): Binding[] => {
    const [first, second] = columns?.named(name, isCaseSensitive) ?? NONE;
    if (first) found.push({ column: first, source, index: 0 });
    if (second) found.push({ column: second, source, index: 0 });
    return found;
  };
  const aliases = scope.aliases ? among(scope.aliases).filter(({ column }) => scope.isEarlier?.(column) ?? true) : NONE;
  if (scope.prefersAliases && aliases.length > 0) return aliases;
  const merged = scope.merged?.findLast((columns) => columns.named(name, isCaseSensitive).length > 0);
  const own = among(merged);
  for (const source of merged ? NONE : scope.sources) among(source.columns, source, own);
  return own.length > 0 ? own : aliases;
}

/** A column that is only passed on stays the same one. */
function rootOf(column: QueryColumn): QueryColumn {
  let root = column;
  while (root.origin.kind === 'item' && !root.origin.item.alias && root.origin.inputs[0]) root = root.origin.inputs[0];
  return root;
}

function isAmbiguous({ engine }: Resolver, found: readonly Binding[]): boolean {
  const [a, b] = found;
  if (!a?.source || !b?.source) return false;
  if (found.some(({ source }) => source !== a.source)) return true;
  // Within one subquery. Flink numbers the columns of `*`, and Spark takes a column that is selected twice.
  if (engine === 'flink')
    return a.source.node.kind === 'derived' && found.every(({ column }) => column.origin.kind === 'item');
  const roots = [rootOf(a.column), rootOf(b.column)];
  return roots[0] !== roots[1] && roots.every(({ origin }) => origin.kind === 'table' || origin.kind === 'item');
}

/** An alias that has the name of a table's column means that column inside an aggregate. */
function hidesColumn(resolver: Resolver, { column, source }: Binding, { sources }: Scope): boolean {
  if (source || column.origin.kind !== 'item' || !column.origin.item.alias) return false;
  return sources.some(({ columns }) => columns.named(column.name, resolver.isCaseSensitive).length > 0);
}

/** @param isSure False if the name may mean a column that we do not see. */
function bind(resolver: Resolver, name: Name, found: readonly Binding[], isSure: boolean, scope?: Scope): Value {
  const [binding, other] = found;
  if (!binding) return UNKNOWN_VALUE;
  const { column, source, index } = binding;
  const [qualifier, at] = [name.parts[index - 1], name.parts[index]];
  if (qualifier && source) resolver.uses.push({ kind: 'qualifier', at: qualifier, source });
  if (at) resolver.uses.push({ kind: 'column', at, column, source });
  if (at && isSure && at === name.parts.at(-1) && isAmbiguous(resolver, found))
    resolver.report({ kind: 'ambiguous', at, sources: [...new Set(found.flatMap((one) => one.source ?? NONE))] });
  if (!isSure || other || (scope && hidesColumn(resolver, binding, scope))) return UNKNOWN_VALUE;
  resolver.bindings.set(name, binding);
  return name.parts.slice(index + 1).reduce<Value>((value, field) => resolveField(resolver, value, field), column);
}

export function resolveField(resolver: Resolver, { type }: Value, at: MappedText): Value {
  if (!type || at.isUnknown || !resolver.affords(type.children.length / 10)) return UNKNOWN_VALUE;
  const { children } = type;
  const field = isRow(type) ? children.find(({ fieldName }) => resolver.isSame(fieldName, at.value)) : undefined;
  if (field) resolver.uses.push({ kind: 'field', at, type: field });
  else if (!mayHaveField(resolver, type, at.value)) resolver.report({ kind: 'field', at, type });
  return childValue(field);
}

function mayHaveField({ engine }: Resolver, type: ColumnType, name: string): boolean {
  // On Spark, a dot also looks into a map, and into the rows of an array.
  if (!isRow(type)) return mayBeNested(type);
  if (type.children.length === 0 || type.children.some(({ fieldName = '' }) => hasPlaceholder(fieldName))) return true;
  return engine === 'flink' && new Columns([columnOf(undefined, valueOf(type))], true).mayHaveField(name);
}

/** Resolves a name that only one table can have, as in USING or an INSERT's list. */
export function resolveIn(
  resolver: Resolver,
  at: MappedText,
  columns: Columns,
  source: Source | undefined,
): QueryColumn | undefined {
  const [column] = columns.named(at.value, resolver.isCaseSensitive);
  if (column) resolver.uses.push({ kind: 'column', at, column, source });
  else if (
    !at.isUnknown &&
    columns.isComplete &&
    (PLAIN_NAME.test(at.value) || !columns.named(undefined, true)[0]) &&
    !SPARK_HIDDEN.test(at.value)
  )
    resolver.report({ kind: 'column-of', at, owner: source?.name?.value, columns });
  return column;
}
