// The statements that write to each table, and the Flink jobs that they make.
import { parseBoolean, parseDuration } from '../paimon/values';
import { areExclusive } from '../sql/branches';
import { hasPlaceholder } from '../sql/placeholders';
import { textOf, type Span } from '../sql/span';
import type { OptionEntry, Statement } from '../sql/syntax';
import { Tokenizer } from '../sql/tokens';
import { mayShareWarehouse } from './catalogs';
import { EVERY_TABLE, filledOver, externalFillsOf } from './fills';
import type { Access, FilledTable, Script, Step, Table } from './model';
import { tableKey } from './session';
import type { RuntimeMode } from './target';

export const CHECKPOINT_INTERVAL_KEY = 'execution.checkpointing.interval';
export const DML_SYNC_KEY = 'table.dml-sync';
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

/** Whether it may run forever: it reads a table, and is not known to be a batch job. */
export function mayStream({ step }: Writer): boolean {
  return mayRunAsStream(step);
}

function mayRunAsStream({ accesses, targets }: Step): boolean {
  return accesses.length > 1 && targets.some(({ mode }) => mode === 'streaming');
}

/** The `PARTITION (…)` after a written table's name, without white space. */
export function partitionClauseOf({ reference }: Access): string | undefined {
  const { text } = reference.name.segment;
  const tokens = new Tokenizer(text, 'flink', reference.name.end);
  if (tokens.next()?.code !== 'PARTITION') return undefined;
  let clause = '';
  for (let token = tokens.next(); token && token.code !== ')' && token.code !== ';'; token = tokens.next())
    clause += text.slice(token.start, token.end);
  return clause;
}

/** The streaming jobs that may run while an earlier one still writes. With `table.dml-sync` a job ends before the next starts. */
export function concurrentJobWriters(script: Script, writers: readonly Writer[]): Writer[] {
  if (writers.length < 2) return [];
  const jobOf = ({ step }: Writer): Statement => step.statementSet ?? step.statement;
  const isAwaited = ({ step }: Writer): boolean => {
    const value = script.settings.at(DML_SYNC_KEY, step)?.value;
    return !!value && (value.isUnknown || parseBoolean(value.value) === true);
  };

  const found: Writer[] = [];
  let earlier: Writer | undefined;
  // Writers that name their partition may write to different ones.
  for (const writer of writers.filter((one) => mayStream(one) && partitionClauseOf(one.access) === undefined)) {
    // A table that was dropped and created again, or renamed to this name, is another table.
    const [before, now] = [earlier?.access.stored, writer.access.stored];
    if (before?.definition !== now.definition || (!now.definition && before?.columns !== now.columns))
      earlier = undefined;
    if (earlier && areExclusive(earlier.step.statement, writer.step.statement)) earlier = undefined;
    if (earlier && jobOf(earlier) !== jobOf(writer)) found.push(writer);
    else if (!isAwaited(writer)) earlier ??= writer;
  }
  return found;
}

/** The INSERTs that follow another in their statement set. It is one job, but each has a writer and commits of its own. */
export function concurrentSetWriters(script: Script, writers: readonly Writer[]): Writer[] {
  if (writers.length < 2) return [];
  const latest = new Map<string, Step>();
  return writers.filter(({ step, access }) => {
    if (step.statementSet === undefined) return false;
    const key = `${script.layout.offsetOf(step.statementSet)} ${partitionClauseOf(access) ?? ''}`;
    const previous = latest.get(key);
    latest.set(key, step);
    return previous !== undefined && !areExclusive(previous.statement, step.statement);
  });
}

export interface SharedTable {
  readonly step: Step;
  readonly at: Span;
  /** The mode in which it goes on writing, if that is not every mode. */
  readonly mode?: RuntimeMode;
  /** As this step writes it. */
  readonly table: Table;
  /** As the sync actions and pipelines that also fill it write it. */
  readonly others: readonly Table[];
}

const MAX_OTHER_FILLS = 10;

/**
 * The streaming writers whose table a sync action or a pipeline fills too, earlier in the script or in another file.
 * Two with one source are taken for two versions of one job.
 */
export function writersBesideFills(script: Script): SharedTable[] {
  // The samples of a manual show several ways to fill one table.
  if (script.parts.some(({ isExcerpt }) => isExcerpt)) return [];
  const own = new Map<string, FilledTable[]>();
  const keyOf = ({ path }: Table): string => `${path.database}\n${path.name}`;
  const fillsFor = (table: Table): FilledTable[] => [
    ...(own.get(keyOf(table)) ?? []).filter((fill) => mayShareWarehouse(fill.table.catalog, table.catalog)),
    ...(script.environment.project?.fills(table.path, table.catalog) ?? []),
  ];
  const found: SharedTable[] = [];
  for (const step of script.steps) {
    for (const fill of externalFillsOf(step)) {
      const { table, source, nameSpan } = fill;
      if (table.path.name === EVERY_TABLE || hasPlaceholder(keyOf(table)) || hasPlaceholder(source.name)) continue;
      const others = fillsFor(table).filter(
        (one) => one.source.name !== source.name && !hasPlaceholder(one.source.name),
      );
      found.push({ step, at: nameSpan, table, others: others.map((one) => one.table) });
      own.set(keyOf(table), [fill, ...(own.get(keyOf(table)) ?? [])].slice(0, MAX_OTHER_FILLS));
    }
  }
  const streams = script.steps.some(mayRunAsStream) ? [...writersIn(script).values()].flat().filter(mayStream) : [];
  for (const writer of streams) {
    const { table, stored, reference } = writer.access;
    const fills = fillsFor(table).map((one) => one.table);
    const [first] = fills;
    if (!first || partitionClauseOf(writer.access) !== undefined) continue;
    const place = { step: writer.step, at: reference.name, mode: 'streaming' } as const;
    // If both run, and no file has a CREATE, the table is the one that the fill makes.
    if (stored.hasAllColumns)
      found.push({
        ...place,
        table,
        others: fills.map(({ options }) => filledOver(stored, options.all, options.isComplete)),
      });
    else
      found.push({
        ...place,
        table: { ...first, partitionKeys: first.partitionKeys ?? [], options: first.options.with(table.options.all) },
        others: fills,
      });
  }
  return found.filter(({ others }) => others.length > 0);
}

/** The checkpoint interval that the script has set by a step, or else by its end. */
export function checkpointIntervalAt(
  script: Script,
  step: Step | undefined,
): { entry: OptionEntry; milliseconds: number } | undefined {
  const entry = script.settings.at(CHECKPOINT_INTERVAL_KEY, step);
  const milliseconds = parseDuration(entry?.value?.value ?? '');
  return entry && milliseconds ? { entry, milliseconds } : undefined;
}

/** Whether a SET, an init file or a command's flag gives an interval anywhere. */
export function setsCheckpoints({ steps, settings }: Script): boolean {
  const sets = ({ statement, call }: Step): boolean =>
    (statement.kind === 'set' || !!call?.command) && textOf(statement).includes(CHECKPOINT_INTERVAL_KEY);
  return settings.at(CHECKPOINT_INTERVAL_KEY) !== undefined || steps.some(sets);
}

/** Each bucket that gets rows writes a file at each checkpoint. */
export function filesPerDay(buckets: number, intervalMs: number): number {
  return Math.ceil(DAY_MS / intervalMs) * buckets;
}
