// Where a statement starts although the one before it lacks its semicolon.
import type { Token } from './tokens';

/** At the start of a line these begin a statement, even if the one before lacks its semicolon. */
const STATEMENT_STARTS = new Set(['CREATE', 'CALL', 'USE']);
const LEADS_INTO_STATEMENT = new Set(['SHOW', 'EXPLAIN', 'FOR', '.', ',']);
const WITHOUT_QUERY = new Set(['SET', 'RESET', 'USE', 'CALL']);
const AFTER_SIMPLE_STATEMENT = new Set(['SET', 'RESET', 'INSERT', 'SELECT', 'ALTER', 'DROP']);
/** No other statement can stand inside these. It can after WITH, FROM, EXPLAIN and CREATE TRIGGER. */
const SINGLE_STATEMENT =
  /^(?:INSERT|SELECT|UPDATE|DELETE|MERGE|ALTER|DROP|CREATE (?:OR REPLACE )?(?:TEMPORARY|TEMP|TABLE|VIEW|CATALOG|DATABASE)) /;
/** What stands between UPDATE and SET: a table's name, and its alias. `w` is a name. */
const UPDATED_TABLE = /^w(?:\.w){0,2}(?:(?:AS)?w)?$/;
const MAX_UPDATED_TABLE = 7;
const BEFORE_NAME = new Set([...LEADS_INTO_STATEMENT, '(', 'SELECT', 'DISTINCT', 'AS']);
const NAMES_TABLE = /^(?:(?:ALTER|TRUNCATE) TABLE|DROP (?:TABLE|VIEW|TEMPORARY))$/;
/** On Spark, `select` may be a name after these. */
const BEFORE_DDL_NAME = new Set(
  '( < TABLE VIEW EXISTS COLUMN COLUMNS TO AFTER ADD DROP ALTER CHANGE RENAME'.split(' '),
);

export function startsStatement(token: Token, before: readonly Token[], previous = before.at(-1)): boolean {
  if (!previous) return false;
  if (before.length === 4 && previous.code === 'BEGIN' && before[1]?.code === 'STATEMENT') return true;
  if (!token.startsLine || LEADS_INTO_STATEMENT.has(previous.code)) return false;
  if (STATEMENT_STARTS.has(token.code))
    return previous.code !== '(' && !(before.length === 2 && before[0]?.code === 'EXPLAIN');
  if (token.code === 'SELECT' && takesNoQuery(before)) return true;
  return AFTER_SIMPLE_STATEMENT.has(token.code) && WITHOUT_QUERY.has(before[0]?.code ?? '');
}

/** Whether these tokens are a statement that names a table, and that no query can continue. */
function takesNoQuery(before: readonly Token[]): boolean {
  if (!NAMES_TABLE.test(`${before[0]?.code} ${before[1]?.code}`) || before.length < 3) return false;
  if (BEFORE_DDL_NAME.has(before.at(-1)?.code ?? '')) return false;
  return before.findLastIndex(({ code }) => code === 'SELECT' || code === 'AS' || code === 'QUERY') < 0;
}

/** The word shortly before this token that begins a statement, where that word alone may be a name. */
export function openerBefore(token: Token, before: readonly Token[]): Token | undefined {
  const length = openerLength(token, before);
  const opener = length > 0 && length < before.length ? before.at(-length) : undefined;
  if (!opener?.startsLine || BEFORE_NAME.has(before.at(-length - 1)?.code ?? '')) return undefined;
  const head = before.slice(0, 4).map(({ code }) => `${code} `);
  return SINGLE_STATEMENT.test(head.join('')) ? opener : undefined;
}

function openerLength({ code, kind }: Token, before: readonly Token[]): number {
  const previous = before[before.length - 1]?.code;
  switch (previous) {
    case 'INSERT':
      return code === 'INTO' || code === 'OVERWRITE' ? 1 : 0;
    case 'EXECUTE':
      return code === 'STATEMENT' ? 1 : 0;
    case 'MERGE':
      return code === 'INTO' ? 1 : 0;
    case 'DELETE':
      return code === 'FROM' ? 1 : 0;
    case 'ALTER':
    case 'DROP':
      return code === 'TABLE' ? 1 : 0;
    case 'SET':
      return kind === 'string' && !/^(?:ALTER|UPDATE|MERGE)$/.test(before[0]?.code ?? '') ? 1 : 0;
    default:
      return code === 'SET' ? updateLength(before) : 0;
  }
}

function updateLength(before: readonly Token[]): number {
  const last = before.slice(-MAX_UPDATED_TABLE - 1);
  const index = last.findLastIndex(({ code }) => code === 'UPDATE');
  const shape = last
    .slice(index + 1)
    .map(({ kind, code }) => (kind === 'backticked' || (kind === 'word' && code !== 'AS') ? 'w' : code || '_'));
  return index >= 0 && UPDATED_TABLE.test(shape.join('')) ? last.length - index : 0;
}
