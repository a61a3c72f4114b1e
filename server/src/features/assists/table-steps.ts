// The statements of a script that change one table, which decide where a new statement about it belongs.
import type { Script, Step, TablePath } from '../../script/model';
import { rewrittenBy } from '../../script/rewrites';
import { tableKey } from '../../script/session';
import { RUNTIME_MODE_KEY } from '../../script/settings';
import { indexOf, stepAfter, textAfter } from '../../script/steps';
import { DML_SYNC_KEY } from '../../script/writers';
import { areExclusive } from '../../sql/branches';

const isSame = (a: TablePath | undefined, b: TablePath): boolean => a !== undefined && tableKey(a) === tableKey(b);

export function alters({ statement, subject }: Step, path: TablePath): boolean {
  return statement.kind === 'alter-table' && isSame(subject, path);
}

/** Whether it inserts rows from elsewhere. A table that is rewritten from itself, as in a rescale, is not being fed. */
export function feeds({ statement, accesses }: Step, path: TablePath): boolean {
  if (statement.kind !== 'query' || !statement.runs) return false;
  const [use, ...others] = accesses.filter(({ stored }) => isSame(stored.path, path));
  return others.length === 0 && (use?.reference.role === 'insert' || use?.reference.role === 'overwrite');
}

function rewrites(step: Step, path: TablePath): boolean {
  return isSame(rewrittenBy(step)?.path, path);
}

/** After such a statement the name means another table, or none. */
function ends(step: Step, path: TablePath): boolean {
  const { statement } = step;
  if (statement.kind === 'drop-table') return statement.name.parts.at(-1)?.value === path.name;
  if (statement.kind === 'create-table') return !statement.ifNotExists && isSame(step.subject, path);
  return statement.kind === 'alter-table' && statement.change === 'rename' && isSame(step.subject, path);
}

/** The statements after one that alter, feed or rewrite the table, for as long as it has its name. */
export function stepsAfter(script: Script, first: Step, path: TablePath): Step[] {
  const found: Step[] = [];
  for (const step of script.steps.slice(indexOf(script, first) + 1)) {
    if (areExclusive(first.statement, step.statement)) continue;
    if (ends(step, path)) break;
    if (alters(step, path) || feeds(step, path) || rewrites(step, path)) found.push(step);
  }
  return found;
}

/** The last ALTER of the table before a statement, and the first statement since then that feeds it. */
export function stepsBefore(script: Script, last: Step, path: TablePath): { alter?: Step; firstWrite?: Step } {
  let firstWrite: Step | undefined;
  for (const step of script.steps.slice(0, indexOf(script, last)).reverse()) {
    if (step.statement.branch !== last.statement.branch) continue;
    if (ends(step, path)) break;
    if (alters(step, path)) return { alter: step, firstWrite };
    if (feeds(step, path)) firstWrite = step;
  }
  return { firstWrite };
}

/** A job ends with the lines right below it that bring Flink's settings back. */
export function endOfJob(script: Script, job: Step): Step {
  let last = job;
  if (!job.call && !rewrittenBy(job)) return last;
  for (let next = stepAfter(script, last); next; next = stepAfter(script, last)) {
    const { statement } = next;
    const key = statement.kind === 'set' || statement.kind === 'reset' ? statement.entry?.key.value : undefined;
    const isRightBelow = /^[ \t]*(?:\r\n?|\n)[ \t]*$/.test(textAfter(script, last));
    if (!isRightBelow || (key !== RUNTIME_MODE_KEY && key !== DML_SYNC_KEY)) break;
    last = next;
  }
  return last;
}
