import { kept } from '../kept';
import { writtenAt, type MappedText } from '../mapped-text';
import { isEverReserved } from '../reserved-words';
import type { QualifiedName, TableReference, TableRole } from '../syntax';
import { isAtKeyword } from './keywords';
import type { Parser } from './parser';

/** Takes the name at the cursor. */
export function takeName(parser: Parser): MappedText {
  const { cursor } = parser;
  const code = cursor.code() ?? '';
  // A placeholder may bring an operator before the word, or arguments after it, which makes it a keyword.
  const isSurelyName = !parser.isAtPlaceholder(-1) && !parser.isAtPlaceholder(1);
  const name = cursor.takeText();
  if (isSurelyName && isEverReserved(code)) cursor.note('reserved-word', name.start);
  return name;
}

/** Whether a name with no placeholder in it comes next. */
export function isAtPlainName({ cursor }: Parser): boolean {
  const token = cursor.peek();
  return token?.kind === 'word' || (token?.kind === 'backticked' && !token.tags && !token.isOpen);
}

/** Takes the name after a dot, which is empty if it is not typed yet. */
export function takeNextPart(parser: Parser): MappedText {
  const { cursor } = parser;
  const isTyped = cursor.isAtName() && (parser.start === cursor.offset || !isAtKeyword(cursor));
  if (!isTyped) cursor.noteUnread();
  return isTyped ? takeName(parser) : writtenAt(cursor.spanFrom(cursor.offset));
}

/** Takes names with dots between them, up to a `.*`. */
export function takeParts(parser: Parser): readonly MappedText[] {
  const { cursor } = parser;
  const parts = [takeName(parser)];
  if (cursor.code() !== '.') return parts;
  while (cursor.code(1) !== '*' && parser.accept('.')) parts.push(takeNextPart(parser));
  return kept(parts);
}

export function parseQualifiedName(parser: Parser): QualifiedName {
  return parser.node(parser.start, { parts: takeParts(parser) });
}

/** Lists the table whose name was just taken among the statement's, unless WITH gives that name. */
export function addReference(parser: Parser, name: QualifiedName, role: TableRole): TableReference | undefined {
  const { cursor, commonTables } = parser;
  const mayBeCommon = role === 'read' && name.parts.length === 1 && commonTables.size > 0;
  if (mayBeCommon && commonTables.get(name.parts[0]?.value.toLowerCase() ?? '')) return undefined;
  // With a literal after `AS OF`, the same words ask for time travel.
  const isLookup =
    cursor.isAt('FOR', 'SYSTEM_TIME') && cursor.code(4) !== 'TIMESTAMP' && cursor.peek(4)?.kind !== 'string';
  const reference = { name, role: isLookup ? 'lookup' : role, mayHideHint: parser.isAtPlaceholder() } as const;
  parser.references.push(reference);
  // It brings a table and an access with it.
  cursor.itemCount += 2;
  placeHints(parser, 'table', reference);
  return reference;
}

/** Ties the hints after the last token taken to a table. */
export function placeHints(parser: Parser, position: 'table' | 'after-alias', reference: TableReference): void {
  const token = parser.cursor.peek(-1);
  if (token?.hints) parser.hintPlaces.set(token, { position, reference });
}

export function countCommonTable({ commonTables }: Parser, name: MappedText, change: 1 | -1): void {
  const key = name.value.toLowerCase();
  commonTables.set(key, (commonTables.get(key) ?? 0) + change);
}
