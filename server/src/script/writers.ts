// The statements that write to each table, and the Flink jobs that they make.
import { parseBoolean, parseDuration } from '../paimon/values';
import type { OptionEntry } from '../sql/syntax';
import { Tokenizer } from '../sql/tokens';
import type { Access, Script, Step } from './model';
import { tableKey } from './session';

export const CHECKPOINT_INTERVAL_KEY = 'execution.checkpointing.interval';
const DAY_MS = 24 * 60 * 60 * 1000;

export interface Writer {
  readonly step: Step;
  readonly access: Access;
}

const known = new WeakMap<Script, ReadonlyMap<string, readonly Writer[]>>();

/** The INSERTs into Paimon's tables, by `tableKey`. */
export function writersIn(script: Script): ReadonlyMap<string, readonly Writer[]> {
  const cached = known.get(script);
  if (cached) return cached;
  const byTable = new Map<string, Writer[]>();
  for (const step of script.steps) {
    if (step.statement.kind !== 'query' || !step.statement.runs) continue;
    for (const access of step.accesses) {
      if (access.reference.role !== 'insert' || access.table.owner !== 'paimon') continue;
      const key = tableKey(access.table.path);
      const writers = byTable.get(key);
      if (writers) writers.push({ step, access });
      else byTable.set(key, [{ step, access }]);
    }
  }
  known.set(script, byTable);
  return byTable;
}

/** Whether it may go on for ever: it reads a table, and is not known to be a batch job. */
export function mayStream({ step }: Writer): boolean {
  return step.accesses.length > 1 && step.targets.some(({ mode }) => mode === 'streaming');
}

/**
 * The writers that may run while an earlier one still does, each with that earlier one.
 * A statement set is one job, and with `table.dml-sync` a job ends before the next starts.
 */
export function overlappingWriters(script: Script, writers: readonly Writer[]): { earlier: Writer; later: Writer }[] {
  if (writers.length < 2) return [];
  const jobOf = ({ step }: Writer): number => step.statementSet ?? step.index;
  const isAwaited = ({ step }: Writer): boolean =>
    parseBoolean(script.settings.at('table.dml-sync', step.start)?.value?.value ?? '') === true;
  // Writers that name their partition may well keep apart.
  const namesPartition = ({ access }: Writer): boolean =>
    new Tokenizer(script.text, 'flink', access.reference.name.end).next()?.code === 'PARTITION';

  const pairs: { earlier: Writer; later: Writer }[] = [];
  let earlier: Writer | undefined;
  for (const writer of writers.filter((one) => mayStream(one) && !namesPartition(one))) {
    // A table that was dropped and made again is another table.
    if (earlier?.access.stored.definition !== writer.access.stored.definition) earlier = undefined;
    if (earlier && jobOf(earlier) !== jobOf(writer)) pairs.push({ earlier, later: writer });
    else if (!isAwaited(writer)) earlier ??= writer;
  }
  return pairs;
}

/** The checkpoint interval that the script has set by this offset. */
export function checkpointIntervalAt(
  script: Script,
  offset: number,
): { entry: OptionEntry; milliseconds: number } | undefined {
  const entry = script.settings.at(CHECKPOINT_INTERVAL_KEY, offset);
  const milliseconds = parseDuration(entry?.value?.value ?? '');
  return entry && milliseconds ? { entry, milliseconds } : undefined;
}

/** Each bucket that gets rows writes a file at each checkpoint. */
export function filesPerDay(buckets: number, intervalMs: number): number {
  return Math.ceil(DAY_MS / intervalMs) * buckets;
}
