// The entry point of the parser: a statement's query or write, with its tables and hints.
import type { Cursor } from '../cursor';
import { readHint } from '../hints';
import { kept } from '../kept';
import type { Hint, Query, QueryStatement } from '../syntax';
import { parseNameList } from './lists';
import { Parser } from './parser';
import { parseQuery, parseWith } from './queries';
import { NEVER, skipTo, skipUnknown } from './recovery';
import type { Command, QueryExpr, Unknown, Write } from './tree';
import { isAtWrite, parseWrite } from './writes';

/** Reads the rest of a statement as a query or a write. */
export function readCommand(cursor: Cursor): Query {
  return read(cursor, parseCommand);
}

/** Reads the rest of a statement as the query of a view, or of CREATE TABLE AS. */
export function readQuery(cursor: Cursor): Query<QueryExpr> {
  return read(cursor, parseQuery);
}

/** Reads from after a view's name. */
export function readView(cursor: Cursor): Pick<QueryStatement, 'query' | 'viewColumns'> {
  const parser = new Parser(cursor);
  const viewColumns = parseNameList(parser);
  // A placeholder may be a list of columns.
  while (!cursor.isDone && !parser.isAtPlaceholder() && !cursor.isAt('SELECT') && !parser.accept('AS')) {
    if (cursor.peek(1)?.kind !== 'string' || !parser.accept('COMMENT')) cursor.noteUnread();
    cursor.skip();
  }
  if (cursor.code(-1) !== 'AS') cursor.noteUnread();
  return { viewColumns, query: readQuery(cursor) };
}

function read<Tree extends Command>(cursor: Cursor, parse: (parser: Parser) => Tree): Query<Tree | Unknown> {
  const parser = new Parser(cursor);
  const { start } = parser;
  const from = cursor.index;
  let tree: Tree | Unknown = parse(parser);
  // What follows a parenthesis that closes nothing, or a string that looks open, may be misread.
  if (
    !cursor.isDone ||
    cursor.tokens.some(({ kind, isOpen, end }) => isOpen && kind === 'string' && end < cursor.offset)
  ) {
    while (parser.accept(')')) skipTo(parser, NEVER, 'select');
    tree = parser.unknown(start);
  } else if (cursor.isCutOff && !(tree.kind === 'insert' && tree.query.kind === 'values')) {
    tree = parser.unknown(start, 'limit');
  }
  const { references, hasSelectWithoutFrom } = parser;
  return parser.node(start, {
    tree,
    references: kept(references),
    hints: readHints(parser, from),
    hasSelectWithoutFrom,
  });
}

function parseCommand(parser: Parser): Command {
  const { cursor } = parser;
  if (isAtWrite(cursor)) return parseWrite(parser);
  if (!cursor.isAt('WITH')) return parseQuery(parser);
  const writes: (Write | Unknown)[] = [];
  const query = parseWith(parser, () => {
    if (!isAtWrite(cursor)) return parseQuery(parser);
    const write = parseWrite(parser);
    writes.push(write);
    return write.kind === 'insert' ? write.query : parser.missing();
  });
  const [write] = writes;
  if (!write) return query;
  if (write.kind !== 'insert') return skipUnknown(parser, query.start, NEVER);
  cursor.note('with-before-insert', query.start, query.start + 'WITH'.length);
  return { ...write, start: query.start, query };
}

function readHints({ cursor, hintPlaces }: Parser, from: number): readonly Hint[] {
  const hints: Hint[] = [];
  for (let index = from; index < cursor.tokens.length; index++) {
    const token = cursor.tokens[index];
    if (!token?.hints) continue;
    const place = hintPlaces.get(token);
    for (const comment of token.hints) {
      const hint = readHint(cursor, comment, place?.position ?? 'elsewhere', place?.reference);
      if (hint) hints.push(hint);
    }
  }
  return kept(hints);
}
