// One SELECT, up to its ORDER BY.
import type { Cursor } from '../cursor';
import { kept, NONE } from '../kept';
import { parseWindow } from './calls';
import { parseCondition } from './conditions';
import { operation, parseExpression } from './expressions';
import { isAtClause, isAtItemAlias, isAtKeyword, isAtQuery, isAtTableAlias, timeUnitOf } from './keywords';
import { closeGroup, parseList, takeComma } from './lists';
import { isAtPlainName, takeName } from './names';
import { parseKeyword } from './operands';
import type { Parser } from './parser';
import { isAtQueryRest } from './queries';
import { AT_COMMA_OR_CLAUSE, isAtStop, NEVER, skipGroup, skipTo, skipUnknown, type Stop } from './recovery';
import { parseFrom } from './relations';
import type { Expr, NamedWindow, Select, SelectItem } from './tree';

const AFTER_KEY: Stop = (cursor) =>
  AT_COMMA_OR_CLAUSE(cursor) || cursor.isAt('WITH') || cursor.isAt('GROUPING', 'SETS');

export function parseSelect(parser: Parser): Select {
  const { cursor, start, hidesClauses: outerHidesClauses } = parser;
  parser.hidesClauses = false;
  cursor.index++;
  const isDistinct = parser.accept('DISTINCT');
  if (cursor.isAt('ALL') && !/^(?:[,.]|FROM)$/.test(cursor.code(1) ?? '')) cursor.index++;
  const items = parseItems(parser);
  let from = parser.accept('FROM') ? parseFrom(parser) : undefined;
  const last = items.at(-1)?.expression;
  // What we did not read may hold the FROM.
  if (!from && last?.kind === 'unknown' && last.reason !== 'missing') {
    from = parser.node(cursor.offset, { kind: 'unknown', reason: last.reason });
    parser.hidesClauses = true;
  }
  const where = parser.accept('WHERE') ? parseCondition(parser, isAtClause) : undefined;
  const groupBy = cursor.take('GROUP', 'BY') && parseGroupBy(parser);
  const having = parser.accept('HAVING') ? parseCondition(parser, isAtClause) : undefined;
  const windows = parser.accept('WINDOW')
    ? parseList(parser, parseNamedWindow).filter((window) => window !== undefined)
    : NONE;
  const qualify = parser.accept('QUALIFY') ? parseCondition(parser, isAtClause) : undefined;
  if (!isAtStop(cursor, isAtQueryRest)) {
    const restStart = parser.start;
    skipTo(parser, isAtQueryRest, 'select');
    const rest = parser.unknown(restStart);
    from ??= rest;
    parser.hidesClauses = true;
  }
  parser.hasSelectWithoutFrom ||= !from;
  const isPartial = parser.hidesClauses;
  parser.hidesClauses = outerHidesClauses;
  return parser.node(start, {
    kind: 'select',
    isDistinct,
    items,
    from,
    where,
    groupBy,
    having,
    windows,
    qualify,
    isPartial,
  });
}

function parseItems(parser: Parser): readonly SelectItem[] {
  const { cursor } = parser;
  const items: SelectItem[] = [];
  for (;;) {
    const item = parseItem(parser);
    items.push(item);
    const hasComma = cursor.isAt(',');
    if (takeComma(parser)) continue;
    if (hasComma || isAtStop(cursor, isAtClause)) return kept(items);
    const missingComma = { kind: 'missing-comma', replacement: ',', isAmbiguous: true } as const;
    cursor.parseErrors.push(parser.node(item.start, missingComma));
  }
}

/** Whether a line starts here with a name that cannot be the alias of the item before it. */
function isAtNextItem(cursor: Cursor, hasAlias: boolean): boolean {
  const [last, token, next] = [cursor.peek(-1), cursor.peek(), cursor.peek(1)];
  if (!token?.startsLine || !isAtTableAlias(cursor) || last?.kind === 'placeholder' || last?.code === 'STREAM')
    return false;
  return hasAlias || next?.code === 'AS' || (next?.start === token.end && (next.code === '.' || next.code === '('));
}

/** Stops at a comma, a clause, or the next item. */
function parseItem(parser: Parser): SelectItem {
  const { cursor, start } = parser;
  const first = cursor.peek();
  const expression: Expr = parser.accept('*')
    ? parser.node(start, { kind: 'star', qualifier: NONE })
    : parseExpression(parser);
  if (expression.kind === 'unknown' && expression.reason === 'missing' && isAtStop(cursor, AT_COMMA_OR_CLAUSE)) {
    return parser.node(expression.start, { expression, alias: undefined });
  }
  const hasAs = parser.accept('AS');
  // Flink's `(a - b) DAY` is an interval.
  const isUnit =
    !hasAs && cursor.code(-1) === ')' && expression.kind === 'operation' && timeUnitOf(cursor.code()) !== undefined;
  // Spark's `TRANSFORM (…) USING 'script' AS a, b` has commas of its own.
  const isScript = first?.code === 'TRANSFORM' || first?.code === 'MAP' || first?.code === 'REDUCE';
  const mayLackComma = !isUnit && !isScript && first?.kind !== 'placeholder' && expression.kind !== 'unknown';
  if (mayLackComma && !hasAs && isAtNextItem(cursor, false))
    return parser.node(start, { expression, alias: undefined });
  const hasAlias = isAtPlainName(parser) && (hasAs ? !isAtKeyword(cursor) : !isUnit && isAtItemAlias(cursor));
  if (hasAs && !hasAlias) cursor.noteUnread();
  const alias = hasAlias ? takeName(parser) : undefined;
  const hasExcept = expression.kind === 'star' && cursor.isAt('EXCEPT', '(') && !isAtQuery(cursor, 2);
  if (hasExcept && parser.accept('EXCEPT')) skipGroup(parser);
  // A placeholder at the start may bring whole items, or DISTINCT.
  const mayBeMore = first?.kind === 'placeholder' && (!hasAs || !!first.folded);
  const mayHideAlias = !alias && parser.limitEnd === cursor.offset;
  const isAtEnd =
    isAtStop(cursor, AT_COMMA_OR_CLAUSE) || (mayLackComma && hasAs && hasAlias && isAtNextItem(cursor, true));
  if (!hasExcept && !mayBeMore && !mayHideAlias && isAtEnd) return parser.node(start, { expression, alias });
  return parser.node(start, {
    expression: skipUnknown(parser, start, isScript ? isAtClause : AT_COMMA_OR_CLAUSE),
    alias: undefined,
  });
}

function parseGroupBy(parser: Parser): readonly Expr[] {
  const { cursor, start } = parser;
  const keys = parseList(parser, parseKey);
  if (cursor.take('WITH', 'ROLLUP')) return [operation(parser, start, 'ROLLUP', keys)];
  if (cursor.take('WITH', 'CUBE')) return [operation(parser, start, 'CUBE', keys)];
  // Spark's `GROUP BY a, b GROUPING SETS (…)`.
  return cursor.isAt('GROUPING', 'SETS') ? [...keys, parseKey(parser)] : keys;
}

function parseKey(parser: Parser): Expr {
  const { cursor, start } = parser;
  if (parser.isTooDeep) return skipUnknown(parser, start, NEVER, 'limit');
  const outer = parser.enter();
  const key = parseGrouping(parser) ?? parseExpression(parser);
  parser.leave(outer);
  if (isAtStop(cursor, AFTER_KEY)) return key;
  parser.hidesClauses = true;
  return skipUnknown(parser, start, AT_COMMA_OR_CLAUSE);
}

function parseGrouping(parser: Parser): Expr | undefined {
  const { cursor, start } = parser;
  if (cursor.take('(', ')')) return operation(parser, start, 'ROW', NONE);
  if (cursor.isAt('ALL') && cursor.code(1) !== '.') return parseKeyword(parser);
  const operator = cursor.take('ROLLUP', '(')
    ? 'ROLLUP'
    : cursor.take('CUBE', '(')
      ? 'CUBE'
      : cursor.take('GROUPING', 'SETS', '(') && 'GROUPING SETS';
  if (!operator) return undefined;
  const keys = parseList(parser, parseKey);
  return closeGroup(parser) ? operation(parser, start, operator, keys) : parser.unknown(start);
}

function parseNamedWindow(parser: Parser): NamedWindow | undefined {
  const { cursor, start } = parser;
  if (!cursor.isAtName() || cursor.code(1) !== 'AS') return void cursor.noteUnread();
  const name = cursor.takeText();
  cursor.index++;
  return parser.node(start, { name, window: parseWindow(parser) });
}
