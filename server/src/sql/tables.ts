import { readPartitioning, readTableElements, type TableElements } from './columns';
import type { Cursor } from './cursor';
import { kept, NONE } from './kept';
import type { MappedText } from './mapped-text';
import { readOptionClause } from './option-clauses';
import { readChanges } from './query/alterations';
import { readQuery } from './query/commands';
import type { LikeOption, TableChange } from './query/definitions';
import { readText } from './quoting';
import { spanIn, type Span } from './span';
import type { AlterTable, Column, CreateTable, OptionClause, Partitioning, QualifiedName } from './syntax';

const CLAUSE_KEYWORDS = new Set(['WITH', 'TBLPROPERTIES', 'OPTIONS', 'PROPERTIES']);
const LEAVES_COLUMNS = new Set<TableChange['kind']>(['add-partition', 'drop-partition', 'rename-partition', 'other']);

/** Reads from after the word TABLE. */
export function readCreateTable(cursor: Cursor, tableKeyword: Span, isTemporary: boolean): CreateTable | undefined {
  const ifNotExists = !!cursor.take('IF', 'NOT', 'EXISTS');
  const name = cursor.takeQualifiedName();
  if (!name) return undefined;
  for (const part of name.parts) cursor.noteIfReserved(part);
  const elements: TableElements = cursor.isAt('(')
    ? readTableElements(cursor)
    : { columns: [], primaryKeys: [], watermarks: [], isPartial: true };

  const clauses: OptionClause[] = [];
  let partitioning: Partitioning | undefined;
  let distribution: Span | undefined;
  let provider: MappedText | undefined;
  let like: QualifiedName | undefined;
  let likeOptions: readonly LikeOption[] = NONE;
  let query: CreateTable['query'];
  let hasUsing = false;
  let hasPlaceholder = false;
  let clauseOffset = cursor.offset;

  for (let token = cursor.peek(); token && !query; token = cursor.peek()) {
    if (cursor.isAt('PARTITIONED', 'BY')) {
      partitioning = readPartitioning(cursor);
    } else if (CLAUSE_KEYWORDS.has(token.code) && cursor.code(1) === '(') {
      const clause = readTableClause(cursor);
      if (clause) clauses.push(clause);
    } else if (cursor.take('USING')) {
      hasUsing = true;
      provider = readProvider(cursor);
      cursor.shows('spark', provider?.value.toLowerCase() !== 'paimon');
    } else if (cursor.take('STORED', 'BY') || cursor.take('STORED', 'AS') || cursor.take('ENGINE')) {
      cursor.take('=');
      provider = readProvider(cursor);
    } else if (cursor.take('LIKE') || cursor.take('AS', 'TABLE')) {
      // Vendors' AS TABLE copies the source's keys, as LIKE does.
      like = cursor.takeQualifiedName();
      likeOptions = readLikeOptions(cursor);
    } else if (cursor.take('AS') || cursor.isAt('SELECT')) {
      if (token.code === 'SELECT') cursor.note('query-without-as', token.start, token.end);
      query = readQuery(cursor);
    } else {
      if (token.code === 'DISTRIBUTED' || token.code === 'CLUSTERED') distribution = spanIn(cursor.segment, token);
      if (cursor.peek(1)?.kind !== 'string' || !cursor.take('COMMENT')) cursor.noteUnread();
      hasPlaceholder ||= token.kind === 'placeholder';
      cursor.skip();
    }
    if (!like && !query) clauseOffset = cursor.offset;
  }

  if (elements.columns.length === 0 && !like && !query) cursor.noteUnread();
  if (!like && !query && !hasPlaceholder) noteMissingTypes(cursor, elements.columns);
  const isComplete = !like && !hasPlaceholder && (!elements.isPartial || !!query);
  return {
    kind: 'create-table',
    isTemporary,
    ifNotExists,
    tableKeyword,
    name,
    columns: kept(elements.columns),
    hasAllColumns: !elements.isPartial && !like && !query,
    primaryKeys: kept(elements.primaryKeys),
    watermarks: kept(elements.watermarks),
    partitioning,
    distribution,
    provider,
    hasUsing,
    clauses: kept(clauses),
    commentTexts: commentTextsBefore(clauseOffset, cursor),
    hasAllClauses: isComplete,
    clauseOffset,
    like,
    likeOptions,
    query,
  };
}

/** In a synopsis, no column has a type. */
function noteMissingTypes(cursor: Cursor, columns: readonly Column[]): void {
  if (!columns.some(({ type }) => type)) return;
  for (const { name, start, end } of columns) {
    const isAlone = end === name.outer.end && /^\s*[,)]/.test(cursor.text.slice(end, end + 80));
    if (isAlone && !name.isUnknown) cursor.note('missing-type', start, end);
  }
}

function readLikeOptions(cursor: Cursor): readonly LikeOption[] {
  if (!cursor.take('(')) return NONE;
  const options: LikeOption[] = [];
  for (let token = cursor.peek(); token && !cursor.take(')'); token = cursor.peek()) {
    const { code: strategy, start } = token;
    const feature = cursor.code(1);
    cursor.skip();
    if (
      feature &&
      feature !== ')' &&
      (strategy === 'INCLUDING' || strategy === 'EXCLUDING' || strategy === 'OVERWRITING')
    ) {
      cursor.index++;
      options.push({ ...cursor.spanFrom(start), strategy, feature });
    }
  }
  return options;
}

function commentTextsBefore(end: number, { tokens, segment, dialect }: Cursor): MappedText[] {
  return tokens
    .filter((token, index) => token.kind === 'string' && token.start < end && tokens[index - 1]?.code === 'COMMENT')
    .map((token) => readText(segment, dialect, [token]));
}

function readProvider(cursor: Cursor): MappedText | undefined {
  const first = cursor.peek();
  if (first?.kind === 'string') return cursor.takeText();
  const name = cursor.takeQualifiedName();
  return name && name.parts.length > 1 ? cursor.writtenSince(name) : name?.parts[0];
}

function readTableClause(cursor: Cursor): OptionClause | undefined {
  const clause = readOptionClause(cursor);
  if (clause?.keyword === 'TBLPROPERTIES') cursor.shows('spark');
  // Postgres and Trino have a WITH too, but with bare keys.
  else if (clause?.keyword !== 'OPTIONS' && clause?.keyword !== 'PROPERTIES' && clause?.items[0]?.key.quote) {
    cursor.shows('flink');
  }
  return clause;
}

/** Reads from after ALTER TABLE. */
export function readAlterTable(cursor: Cursor): AlterTable | undefined {
  cursor.take('IF', 'EXISTS');
  const name = cursor.takeQualifiedName();
  if (!name) return undefined;
  for (const part of name.parts) cursor.noteIfReserved(part);
  const verb = cursor.code();
  const start = cursor.peek()?.start ?? cursor.offset;
  if (verb === 'SET' || verb === 'RESET' || verb === 'UNSET') {
    if (cursor.code(1) === 'TBLPROPERTIES') cursor.index++;
    const clause = readTableClause(cursor);
    if (!clause) cursor.noteUnread();
    const change = !clause ? 'other' : verb === 'SET' ? 'set' : 'reset';
    const changes: TableChange[] = [
      { ...cursor.spanFrom(start), kind: change === 'other' ? change : `${change}-options` },
    ];
    return { kind: 'alter-table', name, change, changes, clause };
  }
  if (cursor.take('RENAME', 'TO')) {
    const newName = cursor.takeQualifiedName();
    const changes = [{ ...cursor.spanFrom(start), kind: 'rename-table' as const }];
    return { kind: 'alter-table', name, change: 'rename', changes, newName };
  }
  const changes = readChanges(cursor);
  const leavesColumns = verb === undefined || changes.every(({ kind }) => LEAVES_COLUMNS.has(kind));
  return { kind: 'alter-table', name, change: leavesColumns ? 'other' : 'columns', changes };
}
