// What kind of name is expected at the cursor. The tokens before it tell, also where the half-typed text has no tree.
import type { Step } from '../../../script/model';
import { assumedTarget } from '../../../script/target';
import type { MappedText } from '../../../sql/mapped-text';
import { wordSet } from '../../../sql/query/keywords';
import { readText } from '../../../sql/quoting';
import { Tokenizer, type Token } from '../../../sql/tokens';
import { definitionKindAfter, type DefinitionKind } from './definition-site';

export type NameKind =
  | ('catalog' | 'database' | 'table')
  /** A table that is written to. */
  | 'target'
  /** A column, a function or a keyword that starts an expression. */
  | 'value'
  /** In USING and DESCRIPTOR. */
  | 'column'
  | ('target-column' | 'partition-column')
  | DefinitionKind;

export interface NameSite {
  readonly kind: NameKind;
  /** The names before the last dot. */
  readonly qualifier: readonly string[];
  /** Undefined if nothing is typed yet. */
  readonly word: MappedText | undefined;
  /** The token before the name and its qualifier. */
  readonly previous: Token;
  /** The names before it that a WITH seems to define. With a parenthesis too many, there is no tree to tell. */
  readonly withNames: readonly string[];
}

/** What is being written at one level of parentheses. A `condition` is a join's, so a comma leads to a table. */
type Clause =
  | ('tables' | 'table-function' | 'insert' | 'other')
  | ('value' | 'condition')
  | ('column' | 'target-column' | 'partition-column');

interface Level {
  clause: Clause;
  /** FROM also stands in EXTRACT and TRIM, where no SELECT precedes it. */
  isQuery: boolean;
}

const CLAUSES = new Map<string, Clause>([
  ...['SELECT', 'WHERE', 'BY', 'HAVING', 'QUALIFY', 'SET', 'VALUES'].map((word) => [word, 'value'] as const),
  ...['WINDOW', 'LIMIT', 'OFFSET', 'FETCH', 'UNION', 'EXCEPT', 'INTERSECT'].map((word) => [word, 'other'] as const),
  ['JOIN', 'tables'],
  ['MERGE', 'tables'],
  ['ON', 'condition'],
  ['INSERT', 'insert'],
]);
const BEFORE_VALUE =
  wordSet(`( [ , = == <> != < <= > >= => + - / % || & | ^ ~ SELECT DISTINCT WHERE BY HAVING QUALIFY SET
  ON AND OR CASE WHEN THEN ELSE BETWEEN LIKE RLIKE FROM`);
const BEFORE_TABLE = wordSet('FROM JOIN , (');
const BEFORE_TABLE_FUNCTION = wordSet('FROM JOIN , LATERAL');
const TABLE_VERBS = wordSet('ALTER DROP TRUNCATE ANALYZE REFRESH CACHE UNCACHE SHOW DESC DESCRIBE');

const isName = (token: Token | undefined): token is Token => token?.kind === 'word' || token?.kind === 'backticked';

export function nameSiteAt(step: Step, offset: number): NameSite | undefined {
  // Before its query, a CREATE has only new names.
  if (step.query && offset < step.query.syntax.start) return undefined;
  const { engine } = assumedTarget(step.targets);
  const tokenizer = new Tokenizer(step.segment.text, engine, step.start);
  const tokens: Token[] = [];
  let next = tokenizer.next();
  for (; next && next.start < offset; next = tokenizer.next()) tokens.push(next);
  const read = (token: Token): MappedText => readText(step.segment, engine, [token]);

  const last = tokens.at(-1);
  if (last?.hints?.some(({ start, end }) => start < offset && offset < end)) return undefined;
  const isInToken = last && (offset < last.end || (offset === last.end && last.kind !== 'symbol'));
  if (isInToken && !isName(last)) return undefined;
  const word = isInToken ? tokens.pop() : next?.start === offset && next.kind === 'word' ? next : undefined;
  const qualifier: string[] = [];
  while (tokens.at(-1)?.code === '.') {
    const [name] = tokens.splice(-2);
    if (!isName(name)) return undefined;
    qualifier.push(read(name).value);
  }
  const codes = codesOf(tokens);
  const [previous, kind] = [tokens.at(-1), kindAfter(codes, step)];
  if (!previous || !kind) return undefined;
  const withNames = tokens.filter((_, index) => isWithName(codes, index)).map((token) => read(token).value);
  return { kind, qualifier: qualifier.reverse(), word: word && read(word), previous, withNames };
}

function isWithName(codes: readonly string[], index: number): boolean {
  const startsEntry = codes[index - 1] === 'WITH' || (codes[index - 1] === ',' && codes[index - 2] === ')');
  return startsEntry && (codes[index + 1] === 'AS' || codes[index + 1] === '(');
}

/** A word after a dot is a name, whatever it says. */
function codesOf(tokens: readonly Token[]): string[] {
  return tokens.map(({ code, kind, start }, index) => {
    const before = tokens[index - 1];
    return kind === 'word' && before?.code === '.' && before.end === start ? '' : code;
  });
}

function kindAfter(codes: readonly string[], { query, statement }: Step): NameKind | undefined {
  const [verb = '', last = ''] = [codes[0], codes.at(-1)];
  if (verb === 'USE') return codes.length === 1 ? 'database' : codes.join() === 'USE,CATALOG' ? 'catalog' : undefined;
  if (TABLE_VERBS.has(verb) && codes.length <= 5 && /^(?:TABLE|VIEW|EXISTS|DESC|DESCRIBE)$/.test(last))
    return codes.some((code) => code === 'TABLE' || code === 'VIEW') || codes.length === 1 ? 'table' : undefined;
  if (!query && statement.kind === 'create-table' && last === 'LIKE' && !isNested(codes)) return 'table';
  if (!query) return definitionKindAfter(codes, statement.kind);

  const { clause } = levelAfter(codes);
  if (/^(?:INTO|OVERWRITE)$/.test(last) || (codes.length === 1 && verb === 'UPDATE')) return 'target';
  if (last === 'TABLE' && clause === 'insert') return 'target';
  if (last === 'TABLE' && clause === 'value' && /^(?:\(|=>)$/.test(codes.at(-2) ?? '')) return 'table';
  if (last === 'OF' && codes.at(-3) === 'SYSTEM_TIME') return 'value';
  switch (clause) {
    case 'tables':
      return BEFORE_TABLE.has(last) || isMergeSource(codes, codes.length - 1) ? 'table' : undefined;
    case 'value':
    case 'condition':
      return isValueDue(codes) ? 'value' : undefined;
    case 'column':
    case 'target-column':
    case 'partition-column':
      return last === '(' || last === ',' ? clause : undefined;
    default:
      return undefined;
  }
}

function isNested(codes: readonly string[]): boolean {
  return codes.filter((code) => code === '(').length > codes.filter((code) => code === ')').length;
}

function isMergeSource(codes: readonly string[], index: number): boolean {
  return codes[0] === 'MERGE' && codes.indexOf('USING') === index;
}

function isValueDue(codes: readonly string[]): boolean {
  const [before = '', last = ''] = [codes.at(-2), codes.at(-1)];
  // `*` is a product only after a value, and NOT starts a value only where one is expected.
  if (last === '*') return before !== '.' && !BEFORE_VALUE.has(before);
  if (last === 'NOT') return BEFORE_VALUE.has(before) && !(before === 'WHEN' && codes[0] === 'MERGE');
  // A MERGE goes on with keywords there.
  if (codes[0] === 'MERGE' && (last === 'WHEN' || last === 'THEN'))
    return codes.lastIndexOf('CASE') > codes.lastIndexOf('END');
  return BEFORE_VALUE.has(last) && !(last === 'DISTINCT' && (before === 'IS' || before === 'NOT'));
}

function levelAfter(codes: readonly string[]): Level {
  const outer: Level[] = [];
  let level: Level = { clause: 'other', isQuery: codes[0] === 'DELETE' };
  for (const [index, code] of codes.entries()) {
    if (code === '(') {
      outer.push(level);
      level = { clause: clauseInside(level.clause, codes, index), isQuery: false };
    } else if (code === ')') {
      level = outer.pop() ?? level;
    } else {
      level.isQuery ||= code === 'SELECT';
      level.clause = clauseFrom(level, codes, index) ?? level.clause;
    }
  }
  return level;
}

/** The clause that starts at a token, if one does. */
function clauseFrom({ clause, isQuery }: Level, codes: readonly string[], index: number): Clause | undefined {
  const [code = '', before = ''] = [codes[index], codes[index - 1]];
  if (code === 'FROM')
    return isQuery && (before !== 'DISTINCT' || codes[index - 2] === 'SELECT') ? 'tables' : undefined;
  if (code === ',') return clause === 'condition' ? 'tables' : undefined;
  if (code === 'VIEW') return before === 'LATERAL' ? 'table-function' : undefined;
  if (code === 'WITH') return before === '(' || clause === 'insert' ? 'other' : undefined;
  if (code === 'AND') return before === 'MATCHED' ? 'value' : undefined;
  const started = CLAUSES.get(code);
  // Words such as `offset` are also the names of columns.
  return started === 'other' && (BEFORE_VALUE.has(before) || before === 'AS') ? undefined : started;
}

function clauseInside(outer: Clause, codes: readonly string[], index: number): Clause {
  const [before = '', earlier = ''] = [codes[index - 1], codes[index - 2]];
  switch (outer) {
    case 'insert':
      return before === 'PARTITION' ? 'partition-column' : before === 'AS' ? 'other' : 'target-column';
    case 'tables':
      if (before === 'USING') return isMergeSource(codes, index - 1) ? 'tables' : 'column';
      if (before === 'TABLE') return 'table-function';
      if (BEFORE_TABLE.has(before)) return 'tables';
      return BEFORE_TABLE_FUNCTION.has(earlier) ? 'value' : 'other';
    case 'table-function':
      return 'value';
    case 'value':
    case 'condition':
      if (before === 'DESCRIPTOR') return 'column';
      // A window, a list of aliases, or the size of a type.
      return before === 'OVER' || before === 'AS' || earlier === 'AS' ? 'other' : 'value';
    default:
      return 'other';
  }
}
