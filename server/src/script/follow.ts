// Follows a script statement by statement, as a session of the engine would.
import type { Part } from '../hosts/sql-source';
import { NONE } from '../sql/kept';
import type { Layout } from '../sql/layout';
import { textOf } from '../sql/span';
import type { QualifiedName, Statement } from '../sql/syntax';
import { Branches } from './branching/branches';
import { withConditionalOptions } from './branching/conditional-options';
import type { ActionTargets } from './action-targets';
import { detachedEntry, textFromNowhere } from './detached';
import { withFeedingViews } from './feeding-views';
import { hostedIn, readHosted } from './hosted/statements';
import type { StepCache } from './incremental/step-cache';
import type { Conflict, Environment, Meaning, Script, Step } from './model';
import type { Modeline } from './modeline';
import { environmentOf, ProgramTables } from './programs';
import { markerOf } from './query/settings';
import { actionMode, isAction, readAction } from './read-actions';
import { readCall } from './read-calls';
import { sharedDialect, type ParsedPart } from './read-parts';
import { readQuery } from './read-queries';
import { readCreateCatalog, readSet, readUse } from './read-session';
import { isSynopsis, modeIn } from './samples';
import { Session, UNKNOWN_COLUMNS } from './session';
import { findSuppressions } from './suppressions';
import { readAlterTable } from './tables/alter';
import { readCreateTable } from './tables/create';
import type { Targets } from './target';
import type { ResolvedTarget } from './target-resolver';
import { storeView } from './views';

/** A text's statements and their targets, before they are resolved. */
export interface Source {
  readonly text: string;
  readonly parsed: readonly ParsedPart[];
  readonly layout: Layout;
  readonly environment: Environment;
  readonly modeline: Modeline | undefined;
  readonly target: ResolvedTarget;
  /** The target if the statements' syntax is not counted. */
  readonly besideSyntax: ResolvedTarget;
  readonly actionTargets: ActionTargets;
  readonly ofPipelines: ResolvedTarget;
}

export function follow(source: Source, cache?: StepCache): Script {
  const { text, parsed, layout, modeline, target, environment } = source;
  const init = target.engines.includes('flink') ? environment.project?.init : undefined;
  const session = new Session(environmentOf(parsed, environment), modeline !== undefined, init);
  const steps = withFeedingViews(stepsOf(source, session, cache));
  return {
    text,
    layout,
    parts: parsed.map(({ part }) => part),
    steps,
    isCutShort: parsed.some(({ isCutShort }) => isCutShort) || session.isOverloaded,
    modeline,
    suppressions: findSuppressions(text, layout),
    catalogs: session.definedCatalogs,
    target,
    settings: session.settings,
    ending: session.ending,
    environment,
  };
}

function stepsOf(source: Source, session: Session, cache: StepCache | undefined): Step[] {
  const branches = source.parsed.some(({ hasDirectives }) => hasDirectives) ? new Branches(session) : undefined;
  const programTables = new ProgramTables(source.parsed, session);
  const steps: Step[] = [];
  let statementSet: Statement | undefined;
  for (const parsed of source.parsed) {
    // A sample on the global system tables seldom switches back.
    if (parsed.part.isExcerpt && session.database === 'sys') session.useCatalog(session.catalog.name);
    if (parsed.part.newSession) session.restart(parsed.part.newSession.catalog);
    if (parsed.part.program) programTables.enter(parsed.part.program);
    for (const { statements } of parsed.segments) {
      for (const statement of statements) {
        if (statement.kind === 'begin-statement-set') statementSet = statement;
        else if (statement.kind !== 'query' && statement.kind !== 'end') statementSet = undefined;
        branches?.moveTo(statement);
        const compute = (): Step => stepOf(statement, statementSet, parsed, source, session);
        const step = cache ? cache.stepOf(statement, statementSet, session, compute) : compute();
        if (session.isOverloaded) return steps;
        steps.push(step);
        if (parsed.part.program) programTables.note(step);
        if (statement.kind === 'end') statementSet = undefined;
      }
    }
  }
  branches?.finish();
  return steps;
}

function stepOf(
  statement: Statement,
  statementSet: Statement | undefined,
  parsed: ParsedPart,
  { layout, target, besideSyntax, actionTargets, ofPipelines }: Source,
  session: Session,
): Step {
  const { part } = parsed;
  const { catalog, database } = session;
  const isCommand = isAction(statement);
  const hosted = hostedIn(statement);
  const isPipeline = hosted?.kind === 'pipeline';
  const dialect = hosted ? (isPipeline ? 'flink' : 'spark') : (statement.dialect ?? sharedDialect(parsed));
  const mode = isCommand ? actionMode(statement.command) : isPipeline ? 'streaming' : modeIn(part, layout, session);
  // The syntax of other fences says nothing for one whose text speaks of another engine.
  const speaksOfOther = part.mentioned && [...part.mentioned].some((engine) => !target.engines.includes(engine));
  const targets = isCommand
    ? actionTargets.of(statement.command, mode)
    : (isPipeline ? ofPipelines : speaksOfOther ? besideSyntax : target).targetsFor(dialect, mode);
  const meaning = isCommand
    ? readAction(statement, session, targets)
    : withConditionalOptions(meaningOf(statement, session, targets, part), session);
  return {
    segment: statement.segment,
    start: statement.start,
    end: statement.end,
    statement,
    dialect,
    settingsVersion: session.settings.version,
    owner: meaning.owner,
    targets,
    mode,
    catalog,
    database,
    statementSet,
    subject: meaning.subject,
    original: meaning.original,
    optionLists: meaning.optionLists ?? NONE,
    tableStates: meaning.tableStates ?? NONE,
    accesses: meaning.accesses ?? NONE,
    viewAccesses: meaning.viewAccesses ?? NONE,
    query: meaning.query,
    view: meaning.view,
    call: meaning.call,
    conflict: meaning.owner === 'unknown' ? conflictIn(meaning, session) : undefined,
  };
}

function conflictIn({ subject, accesses, call }: Meaning, session: Session): Conflict | undefined {
  if (call) return session.catalogNamed(session.pathOf(call.syntax.name.parts).catalog).conflict;
  const tables = subject ? [session.table(subject)] : (accesses?.map(({ table }) => table) ?? NONE);
  for (const { owner, conflict, catalog } of tables) {
    if (owner === 'unknown' && (catalog.conflict ?? conflict)) return catalog.conflict ?? conflict;
  }
  return undefined;
}

function meaningOf(statement: Statement, session: Session, targets: Targets, part: Part): Meaning {
  const hosted = hostedIn(statement);
  if (hosted) return readHosted(hosted, session, targets);
  switch (statement.kind) {
    case 'create-table':
      return readCreateTable(statement, session, targets);
    case 'alter-table':
      return readAlterTable(statement, session, targets);
    case 'drop-table': {
      const original = session.table(session.pathOf(statement.name.parts));
      session.drop(original.path);
      return { owner: 'unknown', original };
    }
    case 'create-catalog':
      return readCreateCatalog(statement, session, targets);
    case 'use':
      return readUse(statement, session, targets);
    case 'set':
    case 'reset':
      return readSet(statement, session, targets);
    case 'call': {
      const meaning = readCall(statement, session, targets);
      // Hover and signature help still need the call.
      return part.isExcerpt && isSynopsis(statement) ? { owner: 'unknown', call: meaning.call } : meaning;
    }
    case 'query': {
      const meaning = readQuery(statement.query, session, targets, statement.runs);
      return statement.view
        ? { ...meaning, view: storeView(statement, statement.view, meaning.query, session) }
        : meaning;
    }
    case 'foreign':
      if (statement.createdTable) disown(statement.createdTable, session);
      return { owner: 'foreign', subject: statement.createdTable && session.pathOf(statement.createdTable.parts) };
    default: {
      const marker = markerOf(textOf(statement));
      const entry = marker && detachedEntry({ key: textFromNowhere(marker), value: undefined });
      if (entry) session.change(({ settings }) => settings.set(entry));
      return { owner: 'unknown' };
    }
  }
}

function disown({ parts }: QualifiedName, session: Session): void {
  session.store({ ...session.table(session.pathOf(parts)), ...UNKNOWN_COLUMNS, owner: 'foreign' });
}
