// Writes the statements that a scenario adds after a table.
import { formatCall } from '../../edits/calls';
import type { Edit } from '../../edits/edit';
import { inCaseOf } from '../../edits/layout';
import { insertAfter, withSetting } from '../../edits/statements';
import type { Engine } from '../../paimon/engines';
import type { TablePath } from '../../script/model';
import { RUNTIME_MODE_KEY } from '../../script/settings';
import { procedureDialect } from '../../script/signatures';
import type { RuntimeMode } from '../../script/target';
import { backtick, backtickIfNeeded } from '../../sql/quoting';
import { textOf } from '../../sql/span';
import { actionCommand, asComment } from './action-command';
import { isInPaimonCatalog, type Subject } from './subject';

/** The arguments of `sys.compact` other than the table. */
export type CompactArguments = Readonly<Partial<Record<string, string>>>;

/** Undefined if the name cannot be passed to the engine: Flink splits it at its dots, and takes no quotes in it. */
export function formatTableName({ database, name }: TablePath, engine: Engine): string | undefined {
  const parts = [database, name];
  if (engine === 'spark') return parts.map(backtickIfNeeded).join('.');
  return parts.some((part) => part.includes('.')) ? undefined : parts.join('.');
}

/** With these in place, positional arguments mean the same on Flink 1.18 and on later versions. */
function keepingPlaces(values: CompactArguments): CompactArguments {
  return values.order_by === undefined ? values : { ...values, partitions: values.partitions ?? '' };
}

/** The call alone; undefined if the target has no such call. */
export function compactCall(subject: Subject, values: CompactArguments): string | undefined {
  const { table, target } = subject;
  const argument = formatTableName(table.path, target.engine);
  if (argument === undefined || !isInPaimonCatalog(subject)) return undefined;
  const given = procedureDialect(target) === 'flink-1.18' ? keepingPlaces(values) : values;
  return formatCall('compact', { table: argument, ...given }, target, {
    catalog: catalogOfCall(subject),
    keyword: keywords(subject, 'CALL'),
  });
}

function catalogOfCall({ table, name, anchor }: Subject): string | undefined {
  if (table.path.catalog === anchor.catalog.name) return undefined;
  const written = name?.parts.at(-3)?.outer;
  return written ? textOf(written) : backtick(table.path.catalog);
}

/**
 * The paragraph of a compaction job: a call, or on a Flink that has no CALL a command for the action jar.
 * Empty if the script has that command already, and undefined if the target cannot run the job.
 */
export function compactJob(
  subject: Subject,
  notes: readonly string[],
  values: CompactArguments,
  mode: RuntimeMode,
): string[] | undefined {
  if (!procedureDialect(subject.target) && isInPaimonCatalog(subject)) {
    const command = asComment(actionCommand(subject.table, values, subject.step.targets, mode));
    return hasLines(subject, command) ? [] : paragraph(notes, command);
  }
  const call = compactCall(subject, values);
  return call === undefined ? undefined : paragraph(notes, inMode(subject, mode, [call]));
}

export function modeAtAnchor({ script, anchor }: Subject): RuntimeMode | undefined {
  const { kind } = anchor.statement;
  return kind === 'set' || kind === 'reset' ? script.settings.modeAt(anchor) : anchor.mode;
}

export function inMode(
  { script, anchor, target }: Subject,
  mode: RuntimeMode,
  lines: readonly string[],
): readonly string[] {
  return target.engine === 'flink' ? withSetting(script, anchor, RUNTIME_MODE_KEY, mode, lines) : lines;
}

/** An empty line, a comment, and the lines that it is about. */
export function paragraph(notes: readonly string[], lines: readonly string[]): string[] {
  return ['', ...asComment(notes), ...lines];
}

/** Whether the script has these whole lines, however it indents them. */
export function hasLines({ script }: Subject, lines: readonly string[]): boolean {
  const wanted = lines.join('\n');
  // This runs at each move of the cursor, and spares nearly every script the copy.
  if (!wanted.split(/[\r\n]/).every((line) => script.text.includes(line.trim()))) return false;
  const unindented = (text: string): string => `\n${text}\n`.replace(/[ \t]?(?:\r\n?|\n)[ \t]*/g, '\n');
  return unindented(script.text).includes(unindented(wanted));
}

export function addLines({ script, anchor }: Subject, lines: readonly string[] = []): Edit[] {
  return lines.length > 0 ? insertAfter(script, anchor, lines) : [];
}

export function keywords({ step }: Subject, words: string): string {
  return inCaseOf(step, words);
}
