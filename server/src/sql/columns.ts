import type { Cursor } from './cursor';
import { isTypeName, readDataType } from './data-types';
import { isAtItemEnd, readList } from './lists';
import type { MappedText } from './mapped-text';
import type { Metadata, Watermark } from './query/definitions';
import { parseExpression } from './query/expressions';
import { Parser } from './query/parser';
import { isAtStop, skipUnknown, type Stop } from './query/recovery';
import type { Expr } from './query/tree';
import type { Column, ListItem, Partitioning, PrimaryKey } from './syntax';

export interface TableElements {
  readonly columns: Column[];
  readonly primaryKeys: PrimaryKey[];
  readonly watermarks: Watermark[];
  isPartial: boolean;
}

/** Reads the parentheses after a table's name. */
export function readTableElements(cursor: Cursor): TableElements {
  const elements: TableElements = { columns: [], primaryKeys: [], watermarks: [], isPartial: false };
  const list = readList(cursor, () => readElement(cursor, elements));
  elements.isPartial ||= !list || list.isPartial;
  return elements;
}

function readElement(cursor: Cursor, elements: TableElements): ListItem | undefined {
  const first = cursor.peek();
  if (!first) return undefined;
  if (cursor.isAt('CONSTRAINT') && !isTypeName(cursor.code(1))) cursor.index += 2;
  if (cursor.isAt('PRIMARY', 'KEY')) {
    elements.primaryKeys.push(readPrimaryKey(cursor, undefined));
  } else if (cursor.isAt('WATERMARK', 'FOR')) {
    const watermark = readWatermark(cursor);
    if (watermark) elements.watermarks.push(watermark);
    else if (!isAtItemEnd(cursor)) skipToItemEnd(cursor);
  } else if (cursor.isAt('UNIQUE', '(') || cursor.isAt('PERIOD', 'FOR') || cursor.isAt('LIKE')) {
    elements.isPartial ||= cursor.isAt('LIKE');
    skipToItemEnd(cursor);
  } else {
    const column = readColumn(cursor, elements.primaryKeys);
    if (!column) return undefined;
    if (column.isPhysical && !column.type) cursor.noteUnread();
    elements.columns.push(column);
    elements.isPartial ||= column.name.isUnknown || (column.isPhysical && !column.type);
  }
  return { segment: cursor.segment, start: first.start, end: cursor.offset };
}

/** Stops before the FIRST or AFTER of an ALTER. */
export function readColumn(cursor: Cursor, primaryKeys: PrimaryKey[]): Column | undefined {
  if (cursor.peek()?.kind === 'placeholder' && !isTypeName(cursor.code(1))) return undefined;
  const name = cursor.takeName();
  if (!name) return undefined;
  cursor.noteIfReserved(name);
  const computed = cursor.take('AS') && readElementExpression(cursor);
  const type = computed ? undefined : readDataType(cursor);
  let isNotNull = false;
  let metadata: Metadata | undefined;
  let comment: MappedText | undefined;
  let defaultValue: Expr | undefined;
  while (!isAtItemEnd(cursor) && !startsNextElement(cursor) && !isAtPosition(cursor)) {
    if (cursor.isAt('PRIMARY', 'KEY')) primaryKeys.push(readPrimaryKey(cursor, name));
    else if (cursor.take('NOT', 'NULL')) isNotNull = true;
    else if (cursor.isAt('METADATA')) metadata = readMetadata(cursor);
    else if (cursor.peek(1)?.kind === 'string' && cursor.take('COMMENT')) comment = cursor.takeText();
    else if (cursor.take('DEFAULT')) defaultValue = parseExpression(new Parser(cursor));
    else if (isNotNull || !cursor.take('NULL')) {
      cursor.noteUnread();
      cursor.skip();
    }
  }
  const { segment, offset: end } = cursor;
  const isPhysical = !computed && !metadata;
  return {
    segment,
    start: name.outer.start,
    end,
    name,
    type,
    isPhysical,
    isNotNull,
    computed,
    metadata,
    comment,
    defaultValue,
  };
}

function readMetadata(cursor: Cursor): Metadata {
  const start = cursor.take('METADATA')?.start ?? cursor.offset;
  const key = cursor.take('FROM') && !isAtItemEnd(cursor) ? cursor.takeText() : undefined;
  const isVirtual = !!cursor.take('VIRTUAL');
  return { ...cursor.spanFrom(start), key, isVirtual };
}

/** Reads from the word WATERMARK. */
export function readWatermark(cursor: Cursor): Watermark | undefined {
  const start = cursor.take('WATERMARK', 'FOR')?.start ?? cursor.offset;
  cursor.shows('flink');
  const column = cursor.takeQualifiedName();
  if (!column || !cursor.take('AS')) return void cursor.noteUnread();
  for (const part of column.parts) cursor.noteIfReserved(part);
  const expression = readElementExpression(cursor);
  return { ...cursor.spanFrom(start), column, expression };
}

const isAtConstraint: Stop = (cursor) => cursor.isAt('PRIMARY', 'KEY', '(') || cursor.isAt('WATERMARK', 'FOR');
const isAtPosition: Stop = (cursor) => cursor.isAt('FIRST') || cursor.isAt('AFTER');
const isAtExpressionEnd: Stop = (cursor) => cursor.isAt(',') || cursor.isAt('COMMENT') || isAtConstraint(cursor);

/** What follows the AS of a computed column or a watermark. */
function readElementExpression(cursor: Cursor): Expr {
  const parser = new Parser(cursor);
  const { start } = parser;
  const expression = parseExpression(parser);
  const isBeforeNext = (cursor.peek()?.startsLine || parser.isAtPlaceholder()) && startsNextElement(cursor);
  const isWhole = isBeforeNext || isAtPosition(cursor) || isAtStop(cursor, isAtExpressionEnd);
  return isWhole ? expression : skipUnknown(parser, start, isAtExpressionEnd);
}

const COLUMN_CONSTRAINTS = new Set(['DEFAULT', 'AS', 'COMMENT', 'CONSTRAINT', 'COLLATE', 'NOT', 'NULL']);

/** Whether a comma was left out before this. */
function startsNextElement(cursor: Cursor): boolean {
  if (cursor.peek()?.kind === 'placeholder') return true;
  if (isAtConstraint(cursor)) return true;
  return cursor.isAtName() && isTypeName(cursor.code(1)) && !COLUMN_CONSTRAINTS.has(cursor.code() ?? '');
}

function skipToItemEnd(cursor: Cursor): void {
  cursor.noteUnread();
  do cursor.skip();
  while (!isAtItemEnd(cursor) && !cursor.isAt('PRIMARY', 'KEY', '('));
}

export function readPrimaryKey(cursor: Cursor, ownColumn: MappedText | undefined): PrimaryKey {
  const start = cursor.take('PRIMARY', 'KEY')?.start ?? cursor.offset;
  const list = ownColumn ? undefined : readList(cursor, () => readColumn(cursor, []));
  const columns = ownColumn ? [ownColumn] : (list?.items.map(({ name }) => name) ?? []);
  if (columns.length === 0) cursor.noteUnread(list?.end);
  const isNotEnforced = !!cursor.take('NOT', 'ENFORCED');
  if (isNotEnforced) cursor.shows('flink', true);
  const isPartial = columns.length === 0 || !!list?.isPartial || columns.some(({ isUnknown }) => isUnknown);
  return { segment: cursor.segment, start, end: cursor.offset, columns, isNotEnforced, isPartial };
}

/** Reads `PARTITIONED BY ( … )`. */
export function readPartitioning(cursor: Cursor): Partitioning {
  const start = cursor.take('PARTITIONED', 'BY')?.start ?? cursor.offset;
  const list = readList(cursor, () => (cursor.code(1) === '(' ? undefined : readColumn(cursor, [])));
  return {
    segment: cursor.segment,
    start,
    end: cursor.offset,
    columns: list?.items ?? [],
    isPartial: list?.isPartial ?? true,
  };
}
