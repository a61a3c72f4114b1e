// What stands after FROM.
import type { Cursor } from '../cursor';
import { kept } from '../kept';
import type { MappedText } from '../mapped-text';
import { textOf } from '../span';
import type { TableRole } from '../syntax';
import { parseCall } from './calls';
import { parseCondition } from './conditions';
import { parseExpression } from './expressions';
import { isAtClause, isAtJoin, isAtKeyword, isAtQuery, isAtTableAlias, wordSet } from './keywords';
import { closeGroup, parseNameList, takeComma } from './lists';
import { addReference, isAtPlainName, parseQualifiedName, placeHints, takeName } from './names';
import type { Parser } from './parser';
import { continueQuery, isAtQueryRest, parseQuery } from './queries';
import { isAtStop, NEVER, skipGroup, skipTo, skipUnknown, type Stop } from './recovery';
import type { Alias, AsOf, Expr, Join, NamedTable, NameList, Relation, Unknown } from './tree';
import { parseValues } from './values';

const JOIN_TYPES = new Map<string, Join['type']>(
  (['left', 'right', 'full', 'cross', 'semi', 'anti'] as const).map((type) => [type.toUpperCase(), type]),
);
const JOIN_KEYWORD =
  /^(?:NATURAL\s+)?(?:(?:INNER|CROSS|(?:LEFT|RIGHT|FULL)(?:\s+OUTER)?|(?:LEFT\s+)?(?:SEMI|ANTI))\s+)?JOIN$/i;
const RESHAPING = wordSet('MATCH_RECOGNIZE PIVOT UNPIVOT');
const AFTER_TABLE: Stop = (cursor) =>
  cursor.isAt(',') || isAtClause(cursor) || isAtJoin(cursor) || isAtReshaping(cursor);
const AFTER_JOINED: Stop = (cursor) => AFTER_TABLE(cursor) || cursor.isAt('ON') || cursor.isAt('USING');

/** Tables with their joins, up to the next clause. */
export function parseFrom(parser: Parser): Relation {
  const { cursor } = parser;
  const { start } = parser;
  if (parser.isTooDeep) return skipUnknown(parser, start, NEVER, 'limit');
  const outer = parser.enter();
  let left = parseTable(parser);
  while (!isAtStop(cursor, isAtClause)) left = parser.chained(parseNextTable(parser, start, left));
  parser.leave(outer);
  return left;
}

function parseNextTable(parser: Parser, start: number, left: Relation): Relation {
  const { cursor } = parser;
  const keywordStart = parser.start;
  if (cursor.isAt('LATERAL', 'VIEW')) return parseLateralView(parser, start, left);
  if (isAtJoin(cursor)) return parseJoin(parser, start, left);
  if (isAtReshaping(cursor)) return skipReshaping(parser, start);
  const hasComma = cursor.isAt(',');
  if (hasComma && !takeComma(parser)) return left;
  const keyword = parser.node(keywordStart, {}, hasComma ? cursor.offset : keywordStart);
  const right = hasComma ? parseTable(parser) : skipAfterTable(parser, AFTER_TABLE);
  const fields = {
    kind: 'join',
    type: 'comma',
    keyword,
    isNatural: false,
    left,
    right,
    on: undefined,
    using: undefined,
  } as const;
  return parser.node(start, fields);
}

function skipAfterTable(parser: Parser, stop: Stop): Unknown {
  const { cursor, start } = parser;
  // What looked like an alias may be the first word of it.
  if (cursor.forms.at(-1)?.end === cursor.offset && cursor.forms.at(-1)?.kind === 'reserved-word') cursor.forms.pop();
  parser.hidesClauses = true;
  return skipUnknown(parser, start, stop);
}

function parseJoin(parser: Parser, start: number, left: Relation): Relation {
  const { cursor } = parser;
  const keywordStart = parser.start;
  const isNatural = cursor.isAt('NATURAL');
  let type: Join['type'] = 'inner';
  for (; !parser.accept('JOIN'); cursor.index++) type = JOIN_TYPES.get(cursor.code() ?? '') ?? type;
  const keyword = parser.node(keywordStart, {});
  if (!JOIN_KEYWORD.test(textOf(keyword))) cursor.noteUnread(keywordStart);
  // On Flink, `t semi JOIN u` gives t an alias.
  if ((type === 'semi' || type === 'anti') && cursor.code(-3) === 'LEFT') cursor.note('semi-join', keywordStart);
  const rightStart = parser.start;
  let right = parseTable(parser);
  if (!isAtStop(cursor, AFTER_JOINED)) {
    skipAfterTable(parser, AFTER_JOINED);
    right = parser.unknown(rightStart);
  }
  let on: Expr | undefined;
  if (parser.accept('ON')) on = parseCondition(parser, AFTER_JOINED);
  const using = !on && parser.accept('USING') ? parseNameList(parser) : undefined;
  // In `a JOIN b JOIN c ON … ON …`, the joins nest the other way.
  if (cursor.isAt('ON') || cursor.isAt('USING')) return skipUnknown(parser, start, AFTER_TABLE);
  return parser.node(start, { kind: 'join', type, keyword, isNatural, left, right, on, using });
}

function parseLateralView(parser: Parser, start: number, input: Relation): Relation {
  const { cursor } = parser;
  const keywordStart = parser.start;
  cursor.index += 2;
  cursor.note('lateral-view', keywordStart);
  const isOuter = parser.accept('OUTER');
  const call = parseExpression(parser, Infinity);
  const name = isAtTableAlias(cursor) ? takeName(parser) : undefined;
  const columns = parser.accept('AS') || isAtTableAlias(cursor) ? parseBareNames(parser) : undefined;
  if (call.kind !== 'call') return parser.unknown(start);
  return parser.node(start, { kind: 'lateral-view', input, call, isOuter, name, columns });
}

function parseBareNames(parser: Parser): NameList {
  const { start } = parser;
  const names: MappedText[] = [];
  let isPartial = false;
  do {
    if (isAtPlainName(parser) && !isAtKeyword(parser.cursor)) names.push(takeName(parser));
    else isPartial = true;
  } while (!isPartial && parser.accept(','));
  return parser.node(start, { names: kept(names), isPartial });
}

/** One table, subquery or table function, with its alias. */
export function parseTable(parser: Parser): Relation {
  const { start } = parser;
  const table = parsePlainTable(parser);
  return isAtReshaping(parser.cursor) ? skipReshaping(parser, start) : table;
}

function isAtReshaping(cursor: Cursor): boolean {
  return RESHAPING.has(cursor.code() ?? '') && (cursor.code(1) === '(' || cursor.code(2) === 'NULLS');
}

function skipReshaping(parser: Parser, start: number): Unknown {
  parser.cursor.index += parser.cursor.code(1) === '(' ? 1 : 3;
  skipGroup(parser);
  parseAlias(parser);
  return parser.unknown(start);
}

function parsePlainTable(parser: Parser): Relation {
  const { cursor, start } = parser;
  const isLateral = cursor.code(1) !== '.' && parser.accept('LATERAL');
  if (cursor.isAt('(')) return parseParenthesized(parser, start, isLateral);
  if (cursor.isAt('VALUES') && isAtQuery(cursor)) {
    const query = parseValues(parser, true);
    return parser.node(start, { kind: 'derived', query, isLateral, alias: parseAlias(parser) });
  }
  if (cursor.take('TABLE', '(')) {
    const call = parseExpression(parser);
    return finishFunction(parser, start, closeGroup(parser) ? call : undefined, isLateral);
  }
  if (!cursor.isAtName() || isAtKeyword(cursor)) return parser.missing();
  const code = cursor.code() ?? '';
  const formCount = cursor.forms.length;
  const name = parseQualifiedName(parser);
  if (!cursor.isAt('(')) return finishNamedTable(parser, name, 'read', true);
  cursor.forms.length = formCount;
  if (code === 'UNNEST' && name.parts.length === 1) cursor.note('unnest', name.start);
  const call = parseCall(parser, name, code);
  return finishFunction(parser, start, name.parts.some(({ isUnknown }) => isUnknown) ? undefined : call, isLateral);
}

function finishFunction(parser: Parser, start: number, call: Expr | undefined, isLateral: boolean): Relation {
  const hasOrdinality = !!parser.cursor.take('WITH', 'ORDINALITY');
  const alias = parseAlias(parser);
  if (call?.kind !== 'call') return parser.unknown(start);
  return parser.node(start, { kind: 'function', call, isLateral, hasOrdinality, alias });
}

/** Reads the name at the cursor as that of a table. */
export function parseNamedTable(parser: Parser, role: TableRole, takesAlias: boolean): NamedTable {
  return finishNamedTable(parser, parseQualifiedName(parser), role, takesAlias);
}

function finishNamedTable(parser: Parser, name: NamedTable['name'], role: TableRole, takesAlias: boolean): NamedTable {
  const reference = addReference(parser, name, role);
  const asOf = parseAsOf(parser);
  skipSample(parser);
  const alias = takesAlias ? parseAlias(parser) : undefined;
  if (alias && reference) placeHints(parser, 'after-alias', reference);
  skipSample(parser);
  return parser.node(name.start, { kind: 'table', name, reference, asOf, alias });
}

function skipSample(parser: Parser): void {
  const { cursor } = parser;
  if (!parser.accept('TABLESAMPLE')) return;
  if (cursor.code(1) === '(' && cursor.isAtName()) cursor.index++;
  skipGroup(parser);
  if (parser.accept('REPEATABLE')) skipGroup(parser);
}

function parseAsOf(parser: Parser): AsOf | undefined {
  const { cursor, start } = parser;
  const ahead = cursor.isAt('FOR') ? 1 : 0;
  if (cursor.code(ahead + 1) !== 'AS' || cursor.code(ahead + 2) !== 'OF') return undefined;
  const word = cursor.code(ahead);
  const keyword = word === 'SYSTEM_VERSION' ? 'VERSION' : word;
  if (keyword !== 'SYSTEM_TIME' && keyword !== 'TIMESTAMP' && keyword !== 'VERSION') return undefined;
  cursor.index += ahead + 3;
  if (keyword !== 'SYSTEM_TIME') cursor.note('time-travel', start);
  return parser.node(start, { keyword, value: parseExpression(parser) });
}

/** A placeholder is left where it stands, since it may be more than an alias. */
function parseAlias(parser: Parser): Alias | undefined {
  const { cursor, start } = parser;
  const hasAs = parser.accept('AS');
  if (!isAtPlainName(parser) || (hasAs ? isAtKeyword(cursor) : !isAtTableAlias(cursor))) {
    if (hasAs) cursor.noteUnread();
    return undefined;
  }
  return parser.node(start, { name: takeName(parser), columns: parseNameList(parser) });
}

function parseParenthesized(parser: Parser, start: number, isLateral: boolean): Relation {
  const { cursor } = parser;
  cursor.index++;
  const innerStart = parser.start;
  let inner = isAtQuery(cursor) ? undefined : parseJoined(parser);
  let query = inner ? undefined : parseQuery(parser);
  // Only now does `((SELECT …) UNION …)` differ from `((SELECT …) a JOIN …)`.
  if (inner?.kind === 'derived' && !inner.alias) {
    query = isAtQueryRest(cursor) ? continueQuery(parser, innerStart, inner.query) : inner.query;
    inner = undefined;
  }
  if (!isAtStop(cursor, NEVER)) {
    skipTo(parser, NEVER, 'select');
    query = parser.unknown(innerStart);
  }
  parser.accept(')');
  skipSample(parser);
  const alias = parseAlias(parser);
  if (inner && !query && !alias) return inner;
  // An alias for joined tables, or for a placeholder, hides what is in the parentheses.
  return parser.node(start, {
    kind: 'derived',
    query: query ?? unknownAt(parser, inner ?? parser.missing()),
    isLateral,
    alias,
  });
}

function unknownAt(parser: Parser, { start, end }: Relation): Unknown {
  return parser.node(start, { kind: 'unknown', reason: 'syntax' }, end);
}

function parseJoined(parser: Parser): Relation {
  const { cursor, start } = parser;
  if (!cursor.isAt('FROM')) return parseFrom(parser);
  skipTo(parser, NEVER, 'select');
  return parser.unknown(start);
}

/** What follows TABLE among a function's arguments. */
export function parseArgumentTable(parser: Parser): Relation {
  if (parser.cursor.isAt('(')) return parseParenthesized(parser, parser.start, false);
  return parseNamedTable(parser, 'read', false);
}
