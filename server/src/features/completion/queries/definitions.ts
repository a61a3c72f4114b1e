// The types and the table's own columns, in CREATE TABLE and ALTER TABLE.
import { inCaseOf } from '../../../edits/layout';
import type { Step } from '../../../script/model';
import { assumedTarget } from '../../../script/target';
import { wordSet } from '../../../sql/query/keywords';
import type { Statement } from '../../../sql/syntax';
import { columnChoices } from '../columns';
import type { NameChoice, NameChoices } from './name-choice';
import type { NameSite } from './name-site';

export type DefinitionKind = 'type' | 'key-column' | 'changed-column';

const SHARED_TYPES = 'STRING INT BIGINT DOUBLE DECIMAL BOOLEAN TIMESTAMP DATE VARCHAR CHAR FLOAT SMALLINT TINYINT';
const TYPES = {
  flink: wordSet(`${SHARED_TYPES} TIMESTAMP_LTZ TIME BYTES BINARY VARBINARY ARRAY MAP ROW MULTISET`),
  spark: wordSet(`${SHARED_TYPES} TIMESTAMP_NTZ BINARY ARRAY MAP STRUCT`),
};
/** These are whole, though a listed type starts like them. */
const UNLISTED_TYPES = wordSet('DEC BYTE');
const NOT_COLUMNS = wordSet(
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

export function definitionChoices(step: Step, { kind, qualifier }: NameSite): NameChoices {
  if (qualifier.length > 0) return { choices: [], mayBeUnlisted: () => true };
  const { engine } = assumedTarget(step.targets);
  if (kind === 'type')
    return {
      choices: [...TYPES[engine]].map((name) => ({ name: inCaseOf(step, name), kind: 'keyword', isBare: true })),
      mayBeUnlisted: (typed) => UNLISTED_TYPES.has(typed.toUpperCase()),
    };
  const table = step.statement.kind === 'alter-table' ? step.original : step.tableStates[0]?.table;
  const choices = columnChoices(table).map(({ label, ...rest }): NameChoice => ({ ...rest, name: label }));
  // Spark's PARTITIONED BY can declare a column.
  const mayBeNew = !table?.hasAllColumns || (kind === 'key-column' && engine === 'spark');
  return {
    choices,
    mayBeUnlisted: (typed) => (mayBeNew && !typed.endsWith('_')) || NOT_COLUMNS.has(typed.toUpperCase()),
  };
}
