// Finds the one small change, if there is one, after which a statement that we cannot read is read whole.
// Syntax that is right but new to us is seldom one such change from syntax that we know.
import { isTypeName, TYPE_NAMES } from './data-types';
import { isOneEditFrom } from './edits-apart';
import { memoize } from './memoize';
import { parseSql } from './parser';
import { wordSet } from './query/keywords';
import { backtickIfNeeded } from './quoting';
import { isEverReserved } from './reserved-words';
import { near, textOf, type Span, type TextRange } from './span';
import type { Dialect, Statement } from './syntax';
import { tokenize, type Token } from './tokens';

/** Characters parsed for one statement. */
const MAX_COST = 500_000;
/** Reading stops at most this many tokens after a missing word. */
const TOKENS_BEFORE = 4;
const MAX_CHOICES = 3;

/** The likeliest to be missing come first. */
const INSERTED = [
  ...wordSet(`, FROM WHERE SELECT BY JOIN ON AS AND THEN WHEN END CASE INTO TABLE VIEW SET VALUES ARRAY KEY PRIMARY NULL NOT
    IF EXISTS IS OVER USING MATCHED UPDATE INSERT GROUP ORDER PARTITION PARTITIONED WITH TBLPROPERTIES UNION LEFT FOR OF TO
    ADD COMMENT INTERVAL DISTINCT LATERAL BETWEEN ENFORCED WATERMARK CREATE ALTER AFTER RENAME FILTER SIMILAR`),
];
/** Reading may stop further from where one of these is missing. */
const FAR_INSERTED = [...wordSet('WHEN JOIN AND FROM SELECT WHERE ON NULL PRECEDING CURRENT ROW')];
const KEYWORDS = new Set([
  ...INSERTED,
  ...wordSet(`OVERWRITE DELETE MERGE DROP RENAME MODIFY COLUMN COLUMNS TYPE AFTER FIRST TEMPORARY REPLACE OR RESET UNSET LIKE
    RLIKE SIMILAR IN ELSE HAVING LIMIT INNER RIGHT FULL OUTER CROSS SEMI ANTI ALL EXCEPT INTERSECT ASC DESC NULLS LAST ROWS
    RANGE ROW UNBOUNDED PRECEDING FOLLOWING CURRENT WINDOW FILTER CAST TRY_CAST SYSTEM_TIME GROUPING SETS ROLLUP CUBE DIV
    EXECUTE STATEMENT BEGIN METADATA VIRTUAL CONSTRAINT BOTH LEADING TRAILING YEAR MONTH DAY HOUR MINUTE SECOND SOURCE`),
  ...TYPE_NAMES,
]);
/** Words of syntax that we do not read, which no engine reserves. They are not typos, and not names. */
const OTHER_KEYWORDS =
  wordSet(`MODEL CONNECTION FORMAT TOP STREAM IGNORE RESPECT RETURNING COLLATE FINAL ASOF PIVOT UNPIVOT
  LOCATION STORED CLUSTERED DISTRIBUTED SORTED BUCKETS OPTIONS PROPERTIES SERDE TAG BRANCH GET LIST DIRECTORY NAME TRANSFORM
  REGEXP ILIKE EXCLUDE GENERATED MATERIALIZED DATABASE SCHEMA NAMESPACE CATALOG INDEX UNSIGNED PASSING ERROR ABSENT JSON XOR
  ENCODING WRAPPER IDENTIFIER SAMPLE TIES PERCENT ZONE LIFECYCLE TTL BOOL BLOB VECTOR BYTEA VOID RECURSIVE GLOBAL FUNCTION APPLY`);
/** A statement that starts with one of these may have lost a word. */
const OPENERS = wordSet('CREATE ALTER INTO OVERWRITE TABLE TEMPORARY VIEW');
const OPENING_WORDS = ['TABLE', 'VIEW', 'CREATE', 'ALTER', 'INSERT'];
const BEFORE_SELECT_LIST = ['SELECT'];
const BEFORE_UPDATED_TABLE = ['UPDATE'];
/** We read too little of the statements that start with these. */
const UNCHECKED = wordSet('DESC DESCRIBE EXPLAIN');

export interface Repair {
  readonly kind: 'misspelt' | 'doubled' | 'swapped' | 'quoted' | 'stray' | 'stray-comma' | 'missing' | 'missing-name';
  /** What is replaced. For a missing word, the token after or else before the gap. */
  readonly at: Span;
  /** What may stand in its place. */
  readonly texts: readonly string[];
}

export interface RepairSearch {
  readonly repair: Repair | undefined;
  /** In characters parsed. */
  readonly cost: number;
}

interface Change extends TextRange {
  readonly kind: Repair['kind'];
  readonly text: string;
}

const searches = memoize<Statement, Partial<Record<Dialect, RepairSearch>>>(() => ({}));

export function findRepair(statement: Statement, dialect: Dialect): RepairSearch {
  return (searches(statement)[dialect] ??= search(statement, dialect));
}

function search(statement: Statement, dialect: Dialect): RepairSearch {
  const text = textOf(statement);
  if (2 * text.length > MAX_COST) return { repair: undefined, cost: 0 };
  const { tokens } = tokenize(text, dialect);
  let cost = text.length;
  const isSketch = tokens.some(
    ({ kind, tags, code }, index) =>
      kind === 'placeholder' || tags || (code === '.' && tokens[index + 1]?.code === '.'),
  );
  const stop = tokens.findIndex(({ end }) => statement.start + end > (statement.unreadAt ?? Infinity));
  if (isSketch || stop < 0 || UNCHECKED.has(tokens[0]?.code ?? '')) return { repair: undefined, cost };

  const found: Change[] = [];
  const inserted = statement.kind === 'other' ? openingWords(tokens) : INSERTED;
  for (const change of changesOf(text, tokens, stop, inserted)) {
    // Spark's statements may start with FROM, and we do not read those.
    if (tokens[0]?.code === 'FROM' && (change.kind !== 'swapped' || change.start !== tokens[0].start)) continue;
    const [first] = found;
    if (first && (change.kind !== first.kind || change.start !== first.start || found.length === MAX_CHOICES)) break;
    if ((cost += text.length) > MAX_COST) break;
    if (isReadWhole(text, change, dialect)) found.push(change);
  }
  const first = found[0] ?? (statement.kind === 'create-table' ? strayBracket(tokens) : undefined);
  const at = first && near(statement, statement.start + first.start, statement.start + first.end);
  return { repair: at && { kind: first.kind, at, texts: found.map((change) => change.text) }, cost };
}

/** What a statement of no known kind may have lost. */
function openingWords(tokens: readonly Token[]): readonly string[] {
  if (OPENERS.has(tokens[0]?.code ?? '')) return OPENING_WORDS;
  if ([1, 3, 5].some((index) => tokens[index]?.code === 'SET' && tokens[index + 2]?.code === '='))
    return BEFORE_UPDATED_TABLE;
  const isSelectList = /^(?:[,.]|AS)$/.test(tokens[1]?.code ?? '') || tokens[0]?.code === 'DISTINCT';
  return isSelectList && tokens.some(({ code }) => code === 'FROM') ? BEFORE_SELECT_LIST : [];
}

/** A `>` that ends a column, and has no `<`. What is lost with that is more than one word. */
function strayBracket(tokens: readonly Token[]): Change | undefined {
  let depth = 0;
  for (const [index, { code, start, end }] of tokens.entries()) {
    if (code === '<') depth++;
    else if (code === '>' && depth > 0) depth--;
    else if (code === '>' && /^[,)]$/.test(tokens[index + 1]?.code ?? ''))
      return { kind: 'stray', start, end, text: '' };
  }
  return undefined;
}

function isReadWhole(text: string, change: Change, dialect: Dialect): boolean {
  const changed = text.slice(0, change.start) + change.text + text.slice(change.end);
  let origin = 0;
  return parseSql(changed, dialect).segments.every(({ segment, statements }) => {
    const [from, to] = [change.start - origin, change.start + change.text.length - origin];
    origin += segment.text.length;
    // A keyword next to the change must not have turned into a name.
    const isBeside = ({ start, end }: TextRange): boolean => end >= from - 20 && start <= to + 20;
    return statements.every(
      ({ kind, unreadAt, parseErrors, forms = [] }) =>
        kind !== 'foreign' &&
        unreadAt === undefined &&
        parseErrors.length === 0 &&
        !forms.some(
          (form) => /parenthesis$|without-as$/.test(form.kind) || (form.kind === 'reserved-word' && isBeside(form)),
        ),
    );
  });
}

/** The surest come first. */
function* changesOf(
  text: string,
  tokens: readonly Token[],
  stop: number,
  inserted: readonly string[],
): Generator<Change> {
  const written = (token: TextRange | undefined): string => (token ? text.slice(token.start, token.end) : '');
  const from = Math.max(0, stop - 3 * TOKENS_BEFORE);
  const around = tokens.slice(from, stop + 3 * TOKENS_BEFORE);

  for (const [index, token] of around.entries()) {
    for (const length of [1, 2, 3]) {
      const [last, next, end] = [length - 1, length, 2 * length - 1].map((ahead) => around[index + ahead]);
      if (!last || !next || !end || (length === 1 && token.kind === 'symbol')) continue;
      const run = written({ start: token.start, end: last.end });
      if (run.toUpperCase() === written({ start: next.start, end: end.end }).toUpperCase())
        yield { kind: 'doubled', start: token.start, end: end.end, text: run };
    }
  }
  for (const [index, token] of around.entries()) {
    const next = around[index + 1];
    if (!next || !KEYWORDS.has(token.code) || !KEYWORDS.has(next.code) || token.kind !== 'word' || next.kind !== 'word')
      continue;
    const swapped = written(next) + text.slice(token.end, next.start) + written(token);
    yield { kind: 'swapped', start: token.start, end: next.end, text: swapped };
  }
  for (const token of around) {
    const { kind, code, start, end } = token;
    if (kind !== 'word' || KEYWORDS.has(code) || OTHER_KEYWORDS.has(code) || isEverReserved(code) || /\d/.test(code))
      continue;
    for (const word of KEYWORDS) {
      if (word !== ',' && isOneEditFrom(code, word))
        yield { kind: 'misspelt', start, end, text: inCaseOf(written(token), word) };
    }
  }

  const isLikelyColumn = (code: string): boolean => code === 'NAME' || (code === 'TAG' && tokens[0]?.code !== 'ALTER');
  const nearby = tokens.slice(Math.max(0, stop - TOKENS_BEFORE), stop + 2);
  if (
    inserted.length === 0 ||
    isUnreadButRight(tokens, stop) ||
    tokens.slice(Math.max(0, stop - 2), stop + 2).some(({ code }) => OTHER_KEYWORDS.has(code) && !isLikelyColumn(code))
  )
    return;
  for (const token of nearby) {
    const { start, end } = token;
    const name = /^(['"])([\p{L}_][\p{L}\d_]*)\1$/u.exec(written(token))?.[2];
    if (name && !/\w/.test(text.charAt(start - 1))) yield { kind: 'quoted', start, end, text: backtickIfNeeded(name) };
  }
  const [last, stray] = [tokens[stop - 1], tokens[stop]];
  if (stray?.code === '>' && (isTypeName(last?.code) || last?.code === ')'))
    yield { kind: 'stray', start: stray.start, end: stray.end, text: '' };
  if (stray?.code === ',' && /^(?:[);]|GROUP|ORDER|HAVING|UNION)$/.test(tokens[stop + 1]?.code ?? ''))
    yield { kind: 'stray-comma', start: stray.start, end: stray.end, text: '' };

  const isGap = ({ start }: Token): boolean =>
    start === 0 || /[\s(,]/.test(text.charAt(start - 1)) || /[),;>]/.test(text.charAt(start));
  const further = tokens.slice(Math.max(0, stop - 2 * TOKENS_BEFORE), stop + 4).filter((one) => !nearby.includes(one));
  yield* insertions(text, tokens, nearby.filter(isGap), inserted);
  for (const token of nearby.filter((one) => isGap(one) || one.code === '.')) {
    for (const word of ['x', 'INT'])
      yield { kind: 'missing-name', start: token.start, end: token.end, text: ` ${word} ${written(token)}` };
  }
  if (inserted === INSERTED) yield* insertions(text, tokens, further.filter(isGap), FAR_INSERTED);
  // A typo may give another keyword, as INT for INTO. Plurals are too often right, and so are short words
  // unless they only lack their last letter.
  for (const token of tokens.slice(Math.max(0, stop - 1), stop + 1)) {
    const { kind, code, start, end } = token;
    if (kind !== 'word' || !(KEYWORDS.has(code) || isEverReserved(code))) continue;
    for (const word of KEYWORDS) {
      const isNear = code.length < 3 ? word.slice(0, -1) === code : isOneEditFrom(code, word);
      if (isNear && word !== `${code}S` && code !== `${word}S`)
        yield { kind: 'misspelt', start, end, text: inCaseOf(written(token), word) };
    }
  }
}

/** Each of the words before each of the places. */
function* insertions(
  text: string,
  tokens: readonly Token[],
  places: readonly Token[],
  words: readonly string[],
): Generator<Change> {
  const written = (token: Token | undefined): string => (token ? text.slice(token.start, token.end) : '');
  const gaps = places.toReversed().map((token) => [tokens[tokens.indexOf(token) - 1], token] as const);
  for (const word of words) {
    for (const [before, token] of gaps) {
      // A keyword that is also a value would fill the place of any lost name.
      if (word === 'NULL' && before?.code !== 'IS' && before?.code !== 'NOT') continue;
      const opensOptions = token.code === '(' && tokens[tokens.indexOf(token) + 1]?.kind === 'string';
      if ((word === 'WITH' || word === 'TBLPROPERTIES') && token.code === '(' && !opensOptions) continue;
      const isOnlyAtStart = words === BEFORE_SELECT_LIST || words === BEFORE_UPDATED_TABLE;
      const opens = isOnlyAtStart || (words === OPENING_WORDS && !/^(?:CREATE|ALTER)$/.test(token.code));
      if (before ? isOnlyAtStart : !opens) continue;
      if (word === ',' && before) {
        yield { kind: 'missing', start: before.start, end: before.end, text: `${written(before)},` };
      } else {
        const space = /[),;]/.test(token.code) ? [' ', ''] : ['', ' '];
        const withWord = space.join(inCaseOf(written(tokens[0]), word)) + written(token);
        yield { kind: 'missing', start: token.start, end: token.end, text: withWord };
      }
    }
  }
}

/** Spark's `VALUES (1) t (a)`, `* EXCEPT (a)`, `COUNT(DISTINCT (*))` and `(a AS x, b AS y)`. */
function isUnreadButRight(tokens: readonly Token[], stop: number): boolean {
  const [before, token, next] = [tokens[stop - 1], tokens[stop], tokens[stop + 1]];
  if (
    (token?.code === '*' && next?.code !== 'FROM') ||
    (token?.code === 'AS' && tokens[stop - 2]?.code === '(' && !/CAST/.test(tokens[stop - 3]?.code ?? ''))
  )
    return true;
  if (tokens.some(({ code }, index) => code === '*' && tokens[index + 1]?.code === 'EXCEPT')) return true;
  const isAlias =
    token?.kind === 'word' &&
    before?.kind !== 'word' &&
    (token.code === 'AS' || next?.code === '(' || next?.code === ';');
  return isAlias && followsRows(tokens.slice(0, stop));
}

/** Whether these tokens end after the rows of a VALUES, and not inside one. */
function followsRows(tokens: readonly Token[]): boolean {
  const start = tokens.findLastIndex(({ code }) => code === 'VALUES');
  const count = (symbol: string): number => tokens.slice(start).filter(({ code }) => code === symbol).length;
  return start >= 0 && count('(') <= count(')');
}

function inCaseOf(sample: string, word: string): string {
  return sample === sample.toLowerCase() ? word.toLowerCase() : word;
}
