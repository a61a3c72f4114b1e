// Where CREATE TABLE and ALTER TABLE expect a type, or one of the table's own columns.
import { wordSet } from '../../../sql/query/keywords';
import type { Statement } from '../../../sql/syntax';

export type DefinitionKind = 'type' | 'key-column' | 'changed-column';

/** They can stand where a column's name is expected. */
export const NOT_COLUMNS = wordSet(
  'PRIMARY CONSTRAINT WATERMARK UNIQUE PERIOD LIKE PARTITION DISTRIBUTION TO COLUMN COLUMNS IF',
);
const CHANGES = wordSet('DROP RENAME MODIFY ALTER CHANGE');

export function definitionKindAfter(codes: readonly string[], kind: Statement['kind']): DefinitionKind | undefined {
  if (kind !== 'create-table' && kind !== 'alter-table') return undefined;
  const [before = '', last = ''] = [codes.at(-2), codes.at(-1)];
  if (before === 'WATERMARK' && last === 'FOR') return 'key-column';
  const opened = openParentheses(codes);
  const head = codes.slice(0, opened.at(-1) ?? codes.length);
  const startsEntry = (code: string): boolean => opened.length > 0 && (code === '(' || code === ',');
  if (startsEntry(last) && /^(?:PRIMARY,KEY|PARTITIONED,BY)$/.test(head.slice(-2).join())) return 'key-column';
  const followsName = !NOT_COLUMNS.has(last) && !/^[(),<>=]$/.test(last);
  if (kind === 'create-table') {
    const isInColumns = opened.length === 1 && !head.some((code) => /^(?:\(|WITH|TBLPROPERTIES|BY|LIKE)$/.test(code));
    return isInColumns && startsEntry(before) && followsName ? 'type' : undefined;
  }
  const verb = /^COLUMNS?$/.test(head.at(-1) ?? '') ? head.at(-2) : head.at(-1);
  if (CHANGES.has(verb ?? '') && (opened.length === 0 || startsEntry(last))) return 'changed-column';
  if (last === 'AFTER') return 'changed-column';
  const isAfterVerb = /^(?:ADD|MODIFY)$/.test(before) || (before === 'COLUMN' && codes.at(-3) === 'ADD');
  const isInList = opened.length === 1 && startsEntry(before) && (verb === 'ADD' || verb === 'MODIFY');
  return (isAfterVerb || isInList) && followsName ? 'type' : undefined;
}

function openParentheses(codes: readonly string[]): number[] {
  const opened: number[] = [];
  for (const [index, code] of codes.entries()) {
    if (code === '(') opened.push(index);
    if (code === ')') opened.pop();
  }
  return opened;
}
