import * as l10n from '@vscode/l10n';
import { rewrite } from '../../edits/edit';
import type { Script, Step, Table, TablePath } from '../../script/model';
import { resolveQuery } from '../../script/query/resolve';
import { tableKey } from '../../script/session';
import { renamedPaths } from '../../script/tables/alter';
import { spellingGroup, spellingGroupsNear } from '../../script/tables/spelling-groups';
import { assumedTarget } from '../../script/target';
import { isOneEditFrom } from '../../sql/edits-apart';
import type { MappedText } from '../../sql/mapped-text';
import { memoize } from '../../sql/memoize';
import { hasPlaceholder } from '../../sql/placeholders';
import { textOf } from '../../sql/span';
import type { QualifiedName } from '../../sql/syntax';
import { shown } from '../../wording/phrases';
import type { Report, Rule } from '../rule';
import { onOrders } from './example-tables';
import { isLikelyTypoOf } from './near-names';
import { nameFix } from './query-check';

/** Of comparing two names, in one script. */
const MAX_COMPARISONS = 500_000;
/** Shorter names are often one letter apart by chance. */
const MIN_LENGTH = 6;

export const unknownTable: Rule = {
  id: 'unknown-table',
  level: 'warning',
  summary:
    "A table's name is one typo away from that of a known table, or the script drops, renames or creates the table at the wrong time.",
  details: `The catalog may hold tables that no file creates, so an unknown name alone is not reported. Names that differ
in a number or in a short word, as \`dwd_orders\` and \`dws_orders\` do, are not reported either, unless one only lacks a
letter of the other and the script never uses the table that it creates. An unknown name is also reported after a
\`WITH\` query that nothing reads.`,
  examples: [onOrders('flink', 'SELECT * FROM ordres;', 'SELECT * FROM orders;')],
  onScript(script, contextOf) {
    const unknown = new Set<string>();
    for (const step of script.steps) for (const { table } of unknownIn(step)) unknown.add(table.path.name);
    if (unknown.size === 0) return;
    let known: KnownTables | undefined;
    const gone = new Map<string, string | undefined>();
    const toCome = tablesCreatedIn(script, unknown);
    // A program may drop its tables in a function that runs last, or create them again from a variable.
    const runsInOrder = !script.parts.some(({ program }) => program);
    for (const step of script.steps) {
      for (const { name, table } of unknownIn(step)) {
        const written = name.parts.at(-1)?.split('$')[0];
        if (!written || written.value !== table.path.name) continue;
        const key = tableKey(table.path);
        let report: Report | false | undefined;
        if (gone.has(key)) report = table.owner === 'paimon' && goneReport(name, written, gone.get(key));
        else if (toCome.has(key)) report = earlyReport(written);
        else report = typoReport(name, written, (known ??= new KnownTables(script)).nearest(table, step, name));
        if (report) contextOf(step).report(report);
      }
      if (runsInOrder && (gone.size > 0 || step.original)) trackGone(step, gone);
      const named = step.subject ?? step.original?.path;
      if (named && toCome.size > 0 && step.statement.kind !== 'alter-table') toCome.delete(tableKey(named));
    }
  },
};

/** Those of Paimon's that cannot exist before, as their CREATE would fail. A guide's samples need not run in order. */
function tablesCreatedIn({ steps, parts }: Script, names: ReadonlySet<string>): Set<string> {
  const [seen, toCome] = [new Set<string>(), new Set<string>()];
  for (const step of parts.length === 1 && !parts[0]?.isExcerpt ? steps : []) {
    const path = step.subject ?? step.original?.path;
    if (!path || !names.has(path.name)) continue;
    const renames = step.statement.kind === 'alter-table' && !!step.statement.newName;
    if ((step.statement.kind === 'alter-table' && !renames) || seen.has(tableKey(path))) continue;
    seen.add(tableKey(path));
    if (needsFreeName(step)) toCome.add(tableKey(path));
  }
  return toCome;
}

const needsFreeName = memoize(({ statement, owner }: Step): boolean => {
  if (statement.kind !== 'create-table' || owner !== 'paimon' || statement.branch) return false;
  const isReplacing = /\bREPLACE\b/i.test(textOf({ ...statement.tableKeyword, start: statement.start }));
  return !statement.ifNotExists && !statement.isTemporary && !isReplacing;
});

function earlyReport(at: MappedText): Report {
  return { at, message: l10n.t("The script creates '{0}' only later. Move its CREATE TABLE up.", shown(at.value)) };
}

/** The table that a LIKE names and that we do not know, if it is in the new table's database. */
function unknownOriginal({ statement, tableStates: [state] }: Step): Table | undefined {
  if (statement.kind !== 'create-table' || !statement.like || !state) return state?.stored;
  const [own, other] = [statement.name, statement.like].map(({ parts }) =>
    parts
      .slice(0, -1)
      .map(({ value }) => value)
      .join('.'),
  );
  const name = statement.like.parts.at(-1)?.value;
  if (own !== other || name === undefined) return undefined;
  return { ...state.table, path: { ...state.table.path, name }, isResolved: false };
}

const unknownIn = memoize((step: Step) =>
  usesIn(step).filter(
    ({ name, table }) =>
      !table.isResolved && !table.view && !table.conflict && !name.parts.some(({ isUnknown }) => isUnknown),
  ),
);

function usesIn(step: Step): { name: QualifiedName; table: Table }[] {
  const { statement, accesses, original = unknownOriginal(step) } = step;
  const uses = accesses.map(({ reference, stored }) => ({ name: reference.name, table: stored }));
  const name = statement.kind === 'alter-table' ? statement.name : statement.kind === 'create-table' && statement.like;
  const mayBeAbsent =
    statement.kind === 'alter-table' &&
    /\bIF\s+EXISTS\b/i.test(statement.segment.text.slice(statement.start, statement.name.start));
  return name && original && !mayBeAbsent ? [...uses, { name, table: original }] : uses;
}

/** Keeps each table that is gone, with its new name if it has one. */
function trackGone({ statement, subject, view, original }: Step, gone: Map<string, string | undefined>): void {
  // These may create a table in a way that we do not follow.
  if (
    statement.branch ??
    (statement.kind === 'other' || statement.kind === 'call' || statement.kind === 'create-catalog')
  )
    return gone.clear();
  const path = subject ?? view?.path ?? original?.path;
  if (!path) return;
  if (statement.kind === 'alter-table' && statement.newName) {
    if (original?.isResolved) gone.set(tableKey(path), statement.newName.parts.at(-1)?.value);
    for (const renamed of renamedPaths(path, statement.newName)) gone.delete(tableKey(renamed));
  } else if (statement.kind === 'drop-table') {
    if (original?.definition?.isTemporary === false) gone.set(tableKey(path), undefined);
  } else if (statement.kind !== 'alter-table') {
    gone.delete(tableKey(path));
  }
}

function fixOf(name: QualifiedName, written: MappedText, right: string): Report['fixes'] {
  const last = name.parts.at(-1);
  if (last?.value === written.value) return [nameFix(last, right)];
  return [{ title: l10n.t("Change to '{0}'", shown(right)), edits: [rewrite(written, right)] }];
}

function goneReport(name: QualifiedName, at: MappedText, newName: string | undefined): Report {
  if (newName === undefined)
    return {
      at,
      message: l10n.t(
        "The script has dropped '{0}', so this fails unless another job creates it again.",
        shown(at.value),
      ),
    };
  return {
    at,
    message: l10n.t("The script has renamed '{0}' to '{1}'. Use the new name.", shown(at.value), shown(newName)),
    fixes: fixOf(name, at, newName),
  };
}

function typoReport(name: QualifiedName, at: MappedText, nearest: string | undefined): Report | undefined {
  if (nearest === undefined) return undefined;
  return {
    at,
    message: l10n.t("No file creates a table '{0}'. Did you mean '{1}'?", shown(at.value), shown(nearest)),
    fixes: fixOf(name, at, nearest),
  };
}

/** One has a letter that the other lacks. */
function differsByOneLetter(a: string, b: string): boolean {
  const rest = (name: string): string => name.replace(/[A-Za-z]/g, '');
  return (
    a.length !== b.length && Math.min(a.length, b.length) >= MIN_LENGTH && rest(a) === rest(b) && isOneEditFrom(a, b)
  );
}

/** The names that a statement's WITH gives, each with where its query ends. */
const commonTablesOf = memoize(({ query, targets, statement }: Step) => {
  if (!query || !/\bWITH\b/i.test(textOf(query.syntax))) return [];
  const { outputs, sources } = resolveQuery(query, assumedTarget(targets).engine);
  const read = new Set([...sources.values()].map(({ commonTable }) => commonTable));
  // What we did not read may use any of them, and so may a placeholder.
  const isSure = statement.unreadAt === undefined && !hasPlaceholder(textOf(query.syntax));
  return [...outputs.keys()]
    .flatMap((one) => (one.kind === 'with' ? one.tables : []))
    .map((table) => ({ name: table.name.value, end: table.end, isRead: !isSure || read.has(table) }));
});

interface KnownName {
  readonly path: TablePath;
  readonly isPaimon: boolean;
}

/** The names that the script and its project give, at any time. */
class KnownTables {
  /** By database, until a name is looked for there. */
  private readonly ungrouped = new Map<string, KnownName[]>();
  private readonly bySpelling = new Map<string, Map<string, KnownName>>();
  private unusedNames: Set<string> | undefined;
  private comparisonsLeft = MAX_COMPARISONS;

  constructor(private readonly script: Script) {
    for (const { statement, subject, view, owner } of script.steps) {
      if (view) this.add(view.path, owner === 'paimon');
      else if (!subject) continue;
      else if (statement.kind === 'create-table' || statement.kind === 'foreign') this.add(subject, owner === 'paimon');
      else if (statement.kind === 'alter-table' && statement.newName)
        for (const path of renamedPaths(subject, statement.newName)) this.add(path, owner === 'paimon');
    }
  }

  /** Those that the script creates, and then neither reads nor writes. */
  private get unused(): ReadonlySet<string> {
    if (this.unusedNames) return this.unusedNames;
    const names = new Set<string>();
    for (const { statement, subject, accesses } of this.script.steps) {
      if (statement.kind === 'create-table' && subject && !statement.query) names.add(subject.name);
      for (const { table } of accesses) names.delete(table.path.name);
    }
    return (this.unusedNames = names);
  }

  nearest({ path, owner }: Table, step: Step, { parts }: QualifiedName): string | undefined {
    if ((owner === 'foreign' && step.owner !== 'paimon') || this.comparisonsLeft < 0) return undefined;
    const names = this.similarTo(path);
    this.comparisonsLeft -= names.length + (step.end - step.start) / 10;
    // A Hive metastore, and Spark for its views, ignore letter case.
    const isTypo = (name: string): boolean => isLikelyTypoOf(path.name.toLowerCase(), name.toLowerCase());
    let nearest: string | undefined;
    for (const { path: known, isPaimon } of names) {
      const { name, catalog } = known;
      if (name.toLowerCase() === path.name.toLowerCase()) return undefined;
      const isHere = catalog === path.catalog && (isPaimon || step.owner === 'paimon');
      if (isHere && (isTypo(name) || (differsByOneLetter(path.name, name) && this.unused.has(name)))) nearest ??= name;
    }
    if (nearest !== undefined || step.owner !== 'paimon') return nearest;
    return commonTablesOf(step).find(
      ({ name, isRead, end }) => isTypo(name) || (!isRead && parts.length === 1 && (parts[0]?.start ?? 0) > end),
    )?.name;
  }

  private similarTo(path: TablePath): KnownName[] {
    this.group(path.database);
    return [
      ...(this.script.environment.project?.similarTables(path) ?? []).map((one) => ({
        path: one.path,
        isPaimon: one.view?.readsPaimon ?? true,
      })),
      ...spellingGroupsNear(path).flatMap((key) => [...(this.bySpelling.get(key)?.values() ?? [])]),
    ];
  }

  private add(path: TablePath, isPaimon: boolean): void {
    const names = this.ungrouped.get(path.database);
    if (names) names.push({ path, isPaimon });
    else this.ungrouped.set(path.database, [{ path, isPaimon }]);
  }

  private group(database: string): void {
    for (const known of this.ungrouped.get(database) ?? []) {
      const names = this.bySpelling.get(spellingGroup(known.path)) ?? new Map<string, KnownName>();
      if (!names.get(tableKey(known.path))?.isPaimon) names.set(tableKey(known.path), known);
      this.bySpelling.set(spellingGroup(known.path), names);
    }
    this.ungrouped.delete(database);
  }
}
