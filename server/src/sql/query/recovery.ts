// Skips text that we do not read, without recursion, and still finds the tables in it.
import type { Cursor } from '../cursor';
import { isEverReserved } from '../reserved-words';
import type { TableRole } from '../syntax';
import { isAtClause, isAtKeyword, isAtTableAlias, wordSet } from './keywords';
import { addReference, countCommonTable, parseQualifiedName, placeHints } from './names';
import type { Parser } from './parser';
import type { Unknown } from './tree';

/** Tells whether reading can go on at the cursor. It always can at a closing parenthesis, and at the end. */
export type Stop = (cursor: Cursor) => boolean;

export const NEVER: Stop = () => false;
/** In `SELECT f(a FROM t`, the parenthesis is taken to end before the clause. */
export const AT_GROUP_END: Stop = (cursor) => isAtClause(cursor) && cursor.hasOpenParenthesis;
export const AT_COMMA: Stop = (cursor) => cursor.code() === ',' || AT_GROUP_END(cursor);
export const AT_COMMA_OR_CLAUSE: Stop = (cursor) => cursor.code() === ',' || isAtClause(cursor);

export const CASE_WORDS = wordSet('WHEN THEN ELSE END');
const ENDS_FROM_LIST = wordSet('WHERE GROUP HAVING ORDER LIMIT WINDOW SELECT LATERAL VALUES INSERT');
const AFTER_NAME = wordSet('FROM WHERE GROUP HAVING ORDER LIMIT UNION EXCEPT INTERSECT JOIN ON USING');
const NO_TABLES = wordSet('LATERAL TABLE UNNEST VALUES DIRECTORY LOCAL SET PARTITION');

/** Where we are in one level of parentheses. FROM also stands in EXTRACT and TRIM, where no SELECT precedes it. */
type Place = 'other' | 'select' | 'from-list';

export function isAtStop(cursor: Cursor, stop: Stop): boolean {
  const code = cursor.code();
  return code === undefined || code === ')' || stop(cursor);
}

/** Skips to a stop, and gives one node for all since `start`. */
export function skipUnknown(parser: Parser, start: number, stop: Stop, reason?: Unknown['reason']): Unknown {
  const { cursor } = parser;
  const select = !reason && isAtSecondQuery(cursor) ? cursor.peek() : undefined;
  skipTo(parser, stop);
  const unknown = parser.unknown(start, reason);
  if (select && cursor.isDone) cursor.note('second-query', select.start, select.end);
  return unknown;
}

/** Whether a query starts a line where the one before could end. On Spark, `select` may also be a name. */
function isAtSecondQuery(cursor: Cursor): boolean {
  const [last, token, next] = [cursor.peek(-1), cursor.peek(), cursor.peek(1)];
  if (token?.code !== 'SELECT' || !token.startsLine || !last || !next) return false;
  const isAfterEnd = last.kind === 'symbol' ? last.code === ')' : !isEverReserved(last.code);
  return isAfterEnd && (next.kind === 'symbol' ? next.code === '*' : !AFTER_NAME.has(next.code));
}

/** Skips to a stop outside any brackets or CASE. The clauses after another SELECT are not ours, so no stop counts there. */
export function skipTo(parser: Parser, stop: Stop, from: Place = 'other'): void {
  const { cursor } = parser;
  const outer: Place[] = [];
  let place = from;
  let brackets = 0;
  let cases = 0;
  let isInOtherQuery = false;
  for (let code = cursor.code(); code !== undefined; code = cursor.code()) {
    const isAfterDot = cursor.code(-1) === '.';
    const isOfSkipped = code === 'FROM' ? cursor.code(-1) === 'DISTINCT' : cases > 0 && CASE_WORDS.has(code);
    const mayStop = brackets === 0 && !isInOtherQuery && !isAfterDot && !isOfSkipped;
    if (outer.length === 0 && (code === ')' || (mayStop && stop(cursor)))) return;
    cursor.noteUnread();
    if (cursor.code(1) === 'AS' && cursor.code(2) === '(' && cursor.isAtName()) {
      countCommonTable(parser, cursor.takeText(), 1);
      continue;
    }
    cursor.index++;
    if (code === '(') {
      outer.push(place);
      place = 'other';
    } else if (code === ')') {
      place = outer.pop() ?? place;
    } else if (code === '[' || code === ']') {
      brackets = Math.max(0, brackets + (code === '[' ? 1 : -1));
    } else if ((code === 'CASE' || code === 'END') && !isAfterDot) {
      cases = Math.max(0, cases + (code === 'CASE' ? 1 : -1));
    } else if (code !== '' && !isAfterDot) {
      if (code === 'SELECT' || (place === 'from-list' && ENDS_FROM_LIST.has(code))) place = 'select';
      else if (code === 'FROM' && place !== 'other' && cursor.code(-2) !== 'DISTINCT') place = 'from-list';
      isInOtherQuery ||= code === 'SELECT' && outer.length === 0;
      const role = roleAfter(code, cursor, place);
      if (role) skipTable(parser, role);
    }
  }
}

/** Skips the parentheses at the cursor. */
export function skipGroup(parser: Parser): void {
  if (!parser.accept('(')) return;
  skipTo(parser, NEVER);
  parser.accept(')');
}

/** The role of the table that follows the token just taken, if one does. Takes the words in between. */
function roleAfter(code: string, cursor: Cursor, place: Place): TableRole | undefined {
  switch (code) {
    case 'FROM':
    case ',':
      return place === 'from-list' && cursor.code(-2) !== 'DISTINCT' ? 'read' : undefined;
    case 'JOIN':
      return 'read';
    case 'TABLE':
      return cursor.code(-2) === '(' ? 'read' : undefined;
    case 'INSERT': {
      const role = cursor.take('INTO') ? 'insert' : cursor.take('OVERWRITE') && 'overwrite';
      cursor.take('TABLE');
      return role;
    }
    case 'DELETE':
      return cursor.take('FROM') && 'delete';
    case 'MERGE':
      return cursor.take('INTO') && 'merge';
    default:
      return undefined;
  }
}

function skipTable(parser: Parser, role: TableRole): void {
  const { cursor } = parser;
  if (!cursor.isAtName() || isAtKeyword(cursor) || (NO_TABLES.has(cursor.code() ?? '') && cursor.code(1) !== '.'))
    return;
  const formCount = cursor.forms.length;
  const name = parseQualifiedName(parser);
  cursor.forms.length = formCount;
  const reference = role === 'read' && cursor.isAt('(') ? undefined : addReference(parser, name, role);
  if (reference && ((cursor.isAtName(1) && parser.accept('AS')) || isAtTableAlias(cursor))) {
    cursor.index++;
    placeHints(parser, 'after-alias', reference);
  }
}
