import type { Cursor } from './cursor';
import { kept, NONE } from './kept';
import type { DataType } from './syntax';
import type { Token } from './tokens';

/** Types nested deeper are read without their children. */
const MAX_TYPE_DEPTH = 32;

const MAX_PRECISION = 38;

const SYNONYMS = new Map([
  ['INTEGER', 'INT'],
  ['LONG', 'BIGINT'],
  ['SHORT', 'SMALLINT'],
  ['BYTE', 'TINYINT'],
  ['REAL', 'FLOAT'],
  ['DEC', 'DECIMAL'],
  ['NUMERIC', 'DECIMAL'],
  ['CHARACTER', 'CHAR'],
  ['STRUCT', 'ROW'],
]);

export const TYPE_NAMES: ReadonlySet<string> = new Set([
  ...SYNONYMS.keys(),
  ...SYNONYMS.values(),
  ...['STRING', 'VARCHAR', 'BOOLEAN', 'BINARY', 'VARBINARY', 'BYTES', 'DOUBLE', 'DATE', 'TIME', 'VARIANT'],
  ...['TIMESTAMP', 'TIMESTAMP_LTZ', 'TIMESTAMP_NTZ', 'ARRAY', 'MAP', 'MULTISET'],
]);

/** The types that both engines take with no size. */
const PORTABLE = new Set([
  'STRING',
  'INT',
  'INTEGER',
  'BIGINT',
  'SMALLINT',
  'TINYINT',
  'BOOLEAN',
  'FLOAT',
  'DOUBLE',
  'DATE',
  'TIMESTAMP',
  'ARRAY',
  'MAP',
  'DECIMAL',
]);
const PORTABLE_WITH_SIZE = new Set(['DECIMAL', 'VARCHAR', 'CHAR']);

export function isTypeName(code: string | undefined): boolean {
  return TYPE_NAMES.has(code ?? '');
}

export function readDataType(cursor: Cursor, depth = 0): DataType | undefined {
  const first = cursor.peek();
  if (first?.kind !== 'word') return undefined;
  if (!isTypeName(first.code)) cursor.noteUnread();
  cursor.index++;
  let name = SYNONYMS.get(first.code) ?? first.code;
  cursor.take('PRECISION');
  if (cursor.take('VARYING')) name = `VAR${name}`;

  const hasChildren = cursor.isAt('<') || (name === 'ROW' && cursor.isAt('('));
  const children = hasChildren ? kept(readChildren(cursor, name === 'ROW', depth)) : NONE;
  if (/^(?:ARRAY|MAP)$/.test(name) && children.length !== (name === 'MAP' ? 2 : 1)) cursor.noteUnread();
  const sizesAt = cursor.index;
  const sizes = readSizes(cursor);
  if (sizes.length > 2) cursor.noteUnread();
  if (name === 'DECIMAL' && isRefusedDecimal(cursor.tokens.slice(sizesAt, cursor.index), sizes))
    cursor.note('decimal-size', first.start);
  if (cursor.take('WITH', 'LOCAL', 'TIME', 'ZONE')) name = 'TIMESTAMP_LTZ';
  cursor.take('WITHOUT', 'TIME', 'ZONE');
  const isUnsigned = !!cursor.take('UNSIGNED');
  const isWide = name === 'DECIMAL' && (sizes[0] ?? 0) > MAX_PRECISION;
  if (isUnsigned || isWide || !(sizes.length > 0 ? PORTABLE_WITH_SIZE : PORTABLE).has(first.code))
    cursor.note('data-type', first.start, hasChildren ? first.end : cursor.offset);

  let type: DataType = { name, sizes, children, segment: cursor.segment, start: first.start, end: cursor.offset };
  for (let level = depth; level < MAX_TYPE_DEPTH && (cursor.isAt('ARRAY') || cursor.isAt('MULTISET')); level++) {
    const collection = cursor.takeText().value.toUpperCase();
    type = {
      name: collection,
      sizes: [],
      children: [type],
      segment: cursor.segment,
      start: first.start,
      end: cursor.offset,
    };
  }
  return type;
}

function readSizes(cursor: Cursor): readonly number[] {
  if (!cursor.isAt('(')) return NONE;
  const from = cursor.index;
  cursor.skip();
  return cursor.tokens
    .slice(from, cursor.index)
    .filter(({ kind }) => kind === 'number' || kind === 'placeholder')
    .map(({ start, end }) => Number(cursor.text.slice(start, end)));
}

/** @param written The parentheses after the name, with all in them. */
function isRefusedDecimal(written: readonly Token[], [precision = 0, scale = 0]: readonly number[]): boolean {
  if (written.at(-1)?.code !== ')' || written.some(({ kind }) => kind === 'placeholder')) return false;
  // With more, the parenthesis that closes it may be another's.
  if (written.length > 6) return false;
  const outline = written.map(({ code }) => code || '0').join('');
  return !/^\(0(?:,0)?\)$/.test(outline) || (scale > precision && precision <= MAX_PRECISION);
}

function readChildren(cursor: Cursor, areNamed: boolean, depth: number): DataType[] {
  const close = cursor.isAt('<') ? '>' : ')';
  const children: DataType[] = [];
  const open = cursor.index++;
  let isWhole = true;
  while (!cursor.isDone && !cursor.isAt(close) && !cursor.isAt(')')) {
    const field = areNamed ? cursor.takeName() : undefined;
    if (field) cursor.noteIfReserved(field);
    cursor.take(':');
    const child = depth < MAX_TYPE_DEPTH ? readDataType(cursor, depth + 1) : undefined;
    if (child) children.push(field ? { ...child, fieldName: field.value } : child);
    else if (depth < MAX_TYPE_DEPTH) isWhole = false;
    cursor.take('NOT', 'NULL');
    while (!cursor.isDone && !cursor.isAt(close) && !cursor.isAt(')') && !cursor.take(',')) {
      const { kind, code } = cursor.peek() ?? {};
      if (kind !== 'string' && code !== 'COMMENT' && code !== 'NULL') {
        cursor.noteUnread();
        isWhole = false;
      }
      cursor.skip();
    }
    takeExtraCommas(cursor, close);
  }
  if (close === '>' && cursor.isAt(')')) noteOpenBracket(cursor, open);
  if (!cursor.take(close) || !isWhole) cursor.noteUnread();
  // A placeholder may stand for more fields.
  return isWhole ? children : [];
}

/** A placeholder may hold the other bracket, and `>=` or `<>` does. */
function noteOpenBracket(cursor: Cursor, index: number): void {
  const [open, ...inside] = cursor.tokens.slice(index, cursor.index);
  const isPlain = inside.every(({ kind, code }) => kind !== 'placeholder' && !/^(?:>=|<>|=>)$/.test(code));
  if (open && isPlain) cursor.note('open-angle-bracket', open.start, open.end);
}

/** After a child's comma, notes each comma that no child follows. */
function takeExtraCommas(cursor: Cursor, close: string): void {
  for (let comma = cursor.peek(-1); comma?.code === ','; comma = cursor.peek(-1)) {
    if (!cursor.isAt(',') && !cursor.isAt(close)) return;
    const at = { segment: cursor.segment, start: comma.start, end: comma.end };
    cursor.parseErrors.push({ ...at, kind: 'extra-comma', replacement: '', isAmbiguous: true });
    if (!cursor.take(',')) return;
  }
}

/** A type apart from where it is written. */
export interface ColumnType extends Omit<DataType, 'segment' | 'start' | 'end' | 'children'> {
  readonly children: readonly ColumnType[];
}

export function typeLabel({ name, sizes, children, fieldName }: ColumnType): string {
  const knownSizes = sizes.length > 0 && !sizes.some(Number.isNaN) ? `(${sizes.join(', ')})` : '';
  const inner = children.length > 0 ? `<${children.map(typeLabel).join(', ')}>` : '';
  return (fieldName === undefined ? '' : `${fieldName} `) + name + inner + knownSizes;
}
