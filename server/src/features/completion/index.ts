import { hostedIn } from '../../script/hosted/statements';
import type { Script, Step } from '../../script/model';
import { stepAt } from '../../script/steps';
import type { Position } from '../../sql/layout';
import { contains, indexAtOrBefore, type Segment, type Span } from '../../sql/span';
import type { Analysis } from '../analysis';
import { hostedCompletions } from '../hosted/completion';
import { hasMarker, isPaimonFile } from '../markers';
import { argumentCompletions } from './arguments';
import type { Completions } from './completion';
import { flagCompletions } from './flags';
import { modelineCompletions } from './modeline';
import { narrow } from './narrow';
import { optionCompletions } from './options';
import { procedureCompletions } from './procedures';
import { nameCompletions } from './queries';
import { settingCompletions } from './settings';
import { systemTableCompletions } from './system-tables';

const SEPARATORS = [',', ';', '='];

/** Editors do not ask by themselves while a word in a string is typed, so each mark inside a key or value must. */
export const TRIGGER_CHARACTERS = ["'", '"', '`', '.', '$', '-', ' ', ...SEPARATORS];

/** @param trigger The character whose typing asked for the list, if any did. */
export function completionsAt(
  { script }: Analysis,
  scriptOffset: number,
  trigger = '',
): (Completions & Span) | undefined {
  const cursor = script.layout.positionAt(scriptOffset);
  const { segment, offset } = cursor;
  const step = stepAt(script, scriptOffset)?.step;
  const found = findCompletions(script, step?.segment === segment ? step : undefined, cursor, trigger);
  if (!found || !isCalledFor(found, segment.text, offset, trigger)) return undefined;
  const narrowed = hasMarker(script, step, found.needsMarker ?? 'project') && narrow(found, segment.text, offset);
  return narrowed ? { ...narrowed, segment } : undefined;
}

/** Whether the cursor ends a word of a statement, which an editor must not complete from the document's other words. */
export function endsWordOfStatement({ script }: Analysis, scriptOffset: number): boolean {
  const cursor = stepAt(script, scriptOffset);
  if (!cursor || isInComment(cursor.step.segment, cursor.offset)) return false;
  return /[\p{L}\d_]/u.test(script.text.charAt(scriptOffset - 1)) && isPaimonFile(script);
}

function isCalledFor({ items, end, isInText }: Completions, text: string, offset: number, trigger: string): boolean {
  if (trigger === '') return true;
  // A mark typed in front of a word must not put that word at risk.
  if (/[\p{L}\d]/u.test(text.slice(offset, end))) return false;
  if (trigger === ' ') return items[0]?.kind === 'unit';
  // After a comma at the end of a line, Enter must start a new line rather than accept an item.
  return isInText || !SEPARATORS.includes(trigger);
}

function findCompletions(
  script: Script,
  step: Step | undefined,
  { segment, offset }: Position,
  trigger: string,
): Completions | undefined {
  const { modeline } = script;
  if (modeline?.segment === segment && contains(modeline, offset)) return modelineCompletions(modeline, offset);
  if (isInComment(segment, offset)) return undefined;
  if (step?.call?.command) return flagCompletions(script, step, offset);
  if (step && hostedIn(step.statement)) return hostedCompletions(step, offset);
  if (!step || (step.statement.hasSemicolon && offset === step.end)) return undefined;
  return (
    settingCompletions(script, step, offset) ??
    optionCompletions(step, offset) ??
    procedureCompletions(step, offset) ??
    argumentCompletions(script, step, offset) ??
    systemTableCompletions(step, offset) ??
    nameCompletions(script, step, offset, trigger)
  );
}

function isInComment({ text, comments }: Segment, offset: number): boolean {
  const comment = comments[indexAtOrBefore(comments, offset - 1)];
  if (!comment || offset > comment.end) return false;
  return offset < comment.end || !(text.startsWith('/*', comment.start) && text.endsWith('*/', comment.end));
}
