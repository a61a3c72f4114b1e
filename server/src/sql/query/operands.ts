// What operators work on: literals, names, CASE, and all in parentheses.
import { kept, NONE } from '../kept';
import type { MappedText } from '../mapped-text';
import type { Token } from '../tokens';
import { parseCall, parseCallWithoutArguments, parseCast } from './calls';
import { operation, parseBracketed, parseExpression, parseExpressionTo, parseListItem } from './expressions';
import { isAtClause, isAtKeyword, isAtQuery, timeUnitOf, wordSet } from './keywords';
import { closeGroup, parseList, takeComma } from './lists';
import { takeParts } from './names';
import type { Parser } from './parser';
import { continueQuery, isAtQueryRest, parseQuery } from './queries';
import { AT_COMMA, CASE_WORDS, isAtStop, skipGroup, skipUnknown, type Stop } from './recovery';
import type { Case, Expr, Literal, Subquery } from './tree';

const TYPED_LITERALS = new Map<string, Literal['type']>([
  ['DATE', 'date'],
  ['TIME', 'time'],
  ['TIMESTAMP', 'timestamp'],
  ['TIMESTAMP_LTZ', 'timestamp_ltz'],
  ['TIMESTAMP_NTZ', 'timestamp_ntz'],
  ['X', 'binary'],
]);
const WITHOUT_ARGUMENTS = wordSet('CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP LOCALTIME LOCALTIMESTAMP CURRENT_USER');
/** A column on one engine, and a value of its own on the other, or where no column has the name. */
const COLUMNS_OR_VALUES =
  wordSet(`USER SESSION_USER SYSTEM_USER CURRENT_CATALOG CURRENT_DATABASE CURRENT_SCHEMA CURRENT_PATH
  CURRENT_ROLE CURRENT_DEFAULT_TRANSFORM_GROUP CURRENT_ROW_TIMESTAMP PI UNKNOWN GROUPING__ID`);
const IN_CASE: Stop = (cursor) => CASE_WORDS.has(cursor.code() ?? '') || cursor.isAt(',') || isAtClause(cursor);

export function parseOperand(parser: Parser): Expr {
  const { cursor } = parser;
  const token = cursor.peek();
  switch (token?.kind) {
    case 'number':
      return literal(parser, token.start, 'number');
    case 'string':
      return parseString(parser, token);
    case 'word':
      return parseWord(parser, token) ?? parseName(parser, token);
    case 'backticked':
    case 'placeholder':
      return parseName(parser, token);
    case 'symbol':
      if (token.code === '(') return parseParenthesized(parser);
      if (token.code === '.' && cursor.peek(1)?.kind === 'number') return literal(parser, token.start, 'number', 2);
      return parser.missing();
    default:
      return parser.missing();
  }
}

function literal(parser: Parser, start: number, type: Literal['type'], tokenCount = 1): Literal {
  return parser.node(start, { kind: 'literal', type, text: parser.cursor.takeText(tokenCount) });
}

function parseString(parser: Parser, { start }: Token): Expr {
  const { cursor } = parser;
  let count = 1;
  while (cursor.peek(count)?.kind === 'string') count++;
  const second = count > 1 ? cursor.peek(1) : undefined;
  // Flink joins them only across a line break.
  if (second && !second.startsLine) cursor.note('adjacent-string', second.start, second.end);
  const string = literal(parser, start, 'string', count);
  if (string.text.quote === '"') cursor.note('double-quotes', start);
  return string;
}

/** What starts with a keyword; undefined if the word is a name. */
function parseWord(parser: Parser, { code, start, end }: Token): Expr | undefined {
  const { cursor } = parser;
  const next = cursor.peek(1);
  if (next?.code === '.' && next.start === end) return undefined;
  const isBeforeGroup = next?.code === '(';
  switch (code) {
    case 'NULL':
      return literal(parser, start, 'null');
    case 'TRUE':
    case 'FALSE':
      return literal(parser, start, 'boolean');
    case 'CASE':
      return /^(?:[,)=]|FROM|AS)$/.test(next?.code ?? '') ? undefined : parseCase(parser);
    case 'INTERVAL':
      return parseInterval(parser);
    case 'CAST':
    case 'TRY_CAST':
      return isBeforeGroup ? parseCast(parser) : undefined;
    case 'ROW':
      return isBeforeGroup && parser.accept(code) ? operation(parser, start, code, parseGroup(parser)) : undefined;
    case 'ARRAY':
    case 'MAP':
    case 'MULTISET':
      return next?.code === '[' ? parseCollection(parser, code) : undefined;
    case 'EXISTS':
    case 'ANY':
    case 'SOME':
    case 'ALL':
      if (!isBeforeGroup || !isAtQuery(cursor, cursor.code(2) === '(' ? 3 : 2)) return undefined;
      cursor.index++;
      return operation(parser, start, code === 'SOME' ? 'ANY' : code, parseGroup(parser));
    case 'DEFAULT':
      return parseKeyword(parser);
  }
  if (isAtKeyword(cursor)) return parser.missing();
  if (next?.kind === 'string' || next?.kind === 'placeholder' || next?.code === '&') return parsePrefixedString(parser);
  if (isBeforeGroup) return undefined;
  if (WITHOUT_ARGUMENTS.has(code)) return parseCallWithoutArguments(parser);
  if (!COLUMNS_OR_VALUES.has(code)) return undefined;
  cursor.index++;
  return parser.node(start, { kind: 'unknown', reason: 'syntax' });
}

export function parseKeyword(parser: Parser): Expr {
  const { cursor, start } = parser;
  const word = cursor.code() ?? '';
  cursor.index++;
  return parser.node(start, { kind: 'keyword', word });
}

function parsePrefixedString(parser: Parser): Expr | undefined {
  const { cursor, start } = parser;
  const type = TYPED_LITERALS.get(cursor.code() ?? '');
  const isString = cursor.peek(1)?.kind === 'string';
  if (type && isString) {
    cursor.index++;
    return literal(parser, start, type);
  }
  if (parser.isAtPair('U', '&') && cursor.peek(2)?.kind === 'string') cursor.index += 3;
  else if (isString || (type && type !== 'binary' && parser.isAtPlaceholder(1))) cursor.index += 2;
  else return undefined;
  return parser.unknown(start);
}

function parseName(parser: Parser, first: Token): Expr {
  const { cursor } = parser;
  const { start } = first;
  const from = cursor.index;
  const formCount = cursor.forms.length;
  const parts = takeParts(parser);
  if (hasPlaceholder(parser, from, parts)) {
    if (!cursor.take('.', '*')) skipGroup(parser);
    return parser.unknown(start, 'placeholder');
  }
  if (cursor.isAt('(')) {
    // Many reserved words are functions.
    cursor.forms.length = formCount;
    if (parts.length === 1 && first.code === 'MAP' && cursor.code(1) !== 'SELECT' && cursor.code(1) !== ')')
      cursor.note('map-function', start, first.end);
    // Flink's ARRAY(…) takes a query, which may stand in more parentheses.
    if (
      parts.length === 1 &&
      first.code === 'ARRAY' &&
      !isAtQuery(cursor, 1) &&
      !/^[()]$/.test(cursor.code(1) ?? '(') &&
      !parser.isAtPlaceholder(1)
    )
      cursor.note('array-function', start, first.end);
    return parseCall(parser, parser.node(start, { parts }), parts.length === 1 ? first.code : '');
  }
  if (cursor.take('.', '*')) return parser.node(start, { kind: 'star', qualifier: parts });
  if (parts.length === 1 && parser.isAtPair('-', '>')) return parseLambda(parser, start, parts);
  return parser.node(start, { kind: 'name', parts });
}

function hasPlaceholder({ cursor }: Parser, from: number, parts: readonly MappedText[]): boolean {
  for (let at = from; at < cursor.index; at++) {
    const kind = cursor.tokens[at]?.kind;
    if (kind === 'placeholder' || kind === 'backticked') return parts.some(({ isUnknown }) => isUnknown);
  }
  return false;
}

function parseLambda(parser: Parser, start: number, parameters: readonly MappedText[]): Expr {
  const arrow = parser.start;
  parser.cursor.index += 2;
  parser.cursor.note('lambda', arrow);
  return parser.node(start, { kind: 'lambda', parameters, body: parseExpression(parser) });
}

function parseParenthesized(parser: Parser): Expr {
  const { start } = parser;
  const items = parseGroup(parser);
  if (parser.isAtPair('-', '>')) {
    const parameters = items.flatMap((item) => (item.kind === 'name' && item.parts.length === 1 ? item.parts : NONE));
    const lambda = parseLambda(parser, start, parameters);
    return parameters.length === items.length ? lambda : parser.unknown(start);
  }
  return items.length === 1 && items[0] ? items[0] : operation(parser, start, 'ROW', items);
}

/** The expressions in the parentheses at the cursor, or the one query there. */
export function parseGroup(parser: Parser): readonly Expr[] {
  const { cursor } = parser;
  cursor.index++;
  const firstStart = parser.start;
  let first = isAtQuery(cursor) ? parseSubquery(parser) : parseExpression(parser);
  // Only now does `((SELECT …) UNION …)` differ from `((SELECT …) + 1)`.
  if (first.kind === 'subquery' && isAtQueryRest(cursor)) {
    first = parser.node(firstStart, { kind: 'subquery', query: continueQuery(parser, firstStart, first.query) });
  }
  if (!isAtStop(cursor, AT_COMMA)) first = skipUnknown(parser, firstStart, AT_COMMA);
  const items = takeComma(parser) ? [first].concat(parseList(parser, parseListItem)) : [first];
  closeGroup(parser);
  return items;
}

export function parseSubquery(parser: Parser): Subquery {
  return parser.node(parser.start, { kind: 'subquery', query: parseQuery(parser) });
}

function parseCollection(parser: Parser, code: 'ARRAY' | 'MAP' | 'MULTISET'): Expr {
  const { cursor, start } = parser;
  cursor.index += 2;
  const items = parseBracketed(parser);
  // On Spark, `map[key]` looks into a column of that name.
  if (code === 'MULTISET' || (code === 'MAP' && items.length === 1)) return parser.unknown(start);
  if (items.length > 1) cursor.note('bracket-constructor', start);
  return operation(parser, start, code, items);
}

function parseCase(parser: Parser): Expr {
  const { cursor, start } = parser;
  cursor.index++;
  const operand = cursor.isAt('WHEN') ? undefined : parseExpressionTo(parser, IN_CASE);
  const branches: Case['branches'][number][] = [];
  while (parser.accept('WHEN')) {
    const first = parser.start;
    let when = parseExpressionTo(parser, IN_CASE);
    // Flink takes several values after one WHEN.
    if (operand && takeComma(parser)) {
      parseList(parser, () => parseExpressionTo(parser, IN_CASE));
      when = parser.unknown(first);
    }
    branches.push({ when, result: parser.accept('THEN') ? parseExpressionTo(parser, IN_CASE) : parser.missing() });
  }
  if (branches.length === 0) cursor.noteUnread();
  let otherwise = parser.accept('ELSE') ? parseExpressionTo(parser, IN_CASE) : undefined;
  if (!parser.accept('END')) {
    cursor.noteUnread();
    otherwise ??= parser.missing();
  }
  return parser.node(start, { kind: 'case', operand, branches: kept(branches), otherwise });
}

function parseInterval(parser: Parser): Expr | undefined {
  const { cursor, start } = parser;
  const signLength = cursor.code(1) === '-' || cursor.code(1) === '+' ? 1 : 0;
  const kind = cursor.peek(1 + signLength)?.kind;
  const hasUnit = timeUnitOf(cursor.code(2 + signLength)) !== undefined;
  if (kind !== 'string' && kind !== 'placeholder' && !hasUnit && cursor.code(1) !== '(') return undefined;
  cursor.index++;
  const value = parseExpression(parser, Infinity);
  const units: string[] = [];
  while (takeUnit(parser, units) && (parser.accept('TO') || takeNextAmount(parser)));
  return parser.node(start, { kind: 'interval', value, units: kept(units) });
}

function takeUnit({ cursor }: Parser, units: string[]): boolean {
  const unit = timeUnitOf(cursor.code());
  if (unit === undefined) return false;
  units.push(unit);
  cursor.index++;
  if (cursor.isAt('(')) cursor.skip();
  return true;
}

/** As in Spark's `INTERVAL 1 DAY 2 HOURS`. */
function takeNextAmount({ cursor }: Parser): boolean {
  const signLength = cursor.isAt('-') || cursor.isAt('+') ? 1 : 0;
  const kind = cursor.peek(signLength)?.kind;
  const isAmount = (kind === 'number' || kind === 'string') && timeUnitOf(cursor.code(signLength + 1)) !== undefined;
  if (isAmount) cursor.index += signLength + 1;
  return isAmount;
}
