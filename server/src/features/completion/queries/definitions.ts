// The types and the table's own columns, in CREATE TABLE and ALTER TABLE.
import { inCaseOf } from '../../../edits/layout';
import type { Step } from '../../../script/model';
import { assumedTarget } from '../../../script/target';
import { wordSet } from '../../../sql/query/keywords';
import { columnChoices } from '../columns';
import { NOT_COLUMNS } from './definition-site';
import type { NameChoice, NameChoices } from './name-choice';
import type { NameSite } from './name-site';

const SHARED_TYPES = 'STRING INT BIGINT DOUBLE DECIMAL BOOLEAN TIMESTAMP DATE VARCHAR CHAR FLOAT SMALLINT TINYINT';
const TYPES = {
  flink: wordSet(`${SHARED_TYPES} TIMESTAMP_LTZ TIME BYTES BINARY VARBINARY ARRAY MAP ROW MULTISET`),
  spark: wordSet(`${SHARED_TYPES} TIMESTAMP_NTZ BINARY ARRAY MAP STRUCT`),
};
/** These are whole, though a listed type starts like them. */
const UNLISTED_TYPES = wordSet('DEC BYTE');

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
