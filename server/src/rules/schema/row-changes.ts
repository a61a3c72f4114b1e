// The part of `unsupported-row-change` that looks at what an UPDATE or MERGE says.
import * as l10n from '@vscode/l10n';
import { retractionFault, type SinkInput } from '../../paimon/streams/sinks';
import type { Access, Table } from '../../script/model';
import { functionName } from '../../script/query/functions';
import { resolveQuery } from '../../script/query/resolve';
import { familyOf } from '../../script/query/types';
import { resolveTable } from '../../script/table-schema';
import { conjunctsOf, partsOf } from '../../sql/query/children';
import type { Assignment, Expr, Merge, MergeClause, NamedTable, Update } from '../../sql/query/tree';
import { textOf } from '../../sql/span';
import { shown } from '../../wording/phrases';
import type { RuleContext } from '../rule';
import { reportRefused } from './alteration';

const DELETES: SinkInput = { deletes: true, updates: false, hasOtherKey: false };

export function checkRowChange({ reference, table }: Access, context: RuleContext): void {
  const tree = context.step.query?.syntax.tree;
  if (tree?.kind === 'update' && tree.target.reference === reference) checkUpdate(tree, table, context);
  if (tree?.kind === 'merge' && tree.target.reference === reference) checkMerge(tree, table, context);
}

const lower = (name: string | undefined): string | undefined => name?.toLowerCase();

/** The target's column that a name means, in lower case. Undefined for a field or another table's column. */
function ownColumn(expression: Expr, { alias, name }: NamedTable): string | undefined {
  const parts = expression.kind === 'name' ? expression.parts.map(({ value }) => value.toLowerCase()) : [];
  const isOwn = parts.length === 1 || parts.at(-2) === lower((alias?.name ?? name.parts.at(-1))?.value);
  return isOwn ? parts.at(-1) : undefined;
}

function keyNames({ primaryKey }: Table): Set<string | undefined> {
  return new Set(primaryKey?.map(({ value }) => lower(value)));
}

/** Spark lets a key be set to itself. */
function changesKey({ target, value }: Assignment, table: NamedTable, keys: ReadonlySet<string | undefined>): boolean {
  const column = ownColumn(target, table);
  return keys.has(column) && value.kind !== 'unknown' && ownColumn(value, table) !== column;
}

function checkUpdate({ assignments, target }: Update, table: Table, context: RuleContext): void {
  const keys = keyNames(table);
  const exactKeys = new Set(table.primaryKey?.map(({ value }) => value));
  for (const call of assignments.flatMap(({ value }) => partsOf(value))) {
    if (call.kind !== 'call' || functionName(call) !== 'TIMESTAMPADD') continue;
    context.report({
      at: call.name,
      engine: 'flink',
      when: ({ engineVersion }) => engineVersion === '2.0',
      // Flink 2.0 also stands for later versions, which may take it.
      level: 'warning',
      message: l10n.t("Flink 2.0 fails on TIMESTAMPADD in an UPDATE's SET. Add an INTERVAL with '+' instead."),
    });
  }
  for (const assignment of assignments) {
    const name = assignment.target.kind === 'name' ? assignment.target.parts.at(-1)?.value : undefined;
    if (name === undefined || !keys.has(ownColumn(assignment.target, target))) continue;
    const report = {
      at: assignment.target,
      message: l10n.t(
        "Paimon refuses to update '{0}', which is in the primary key. Insert the row with its new key, and delete the old one.",
        shown(name),
      ),
    };
    if (exactKeys.has(name)) reportRefused('updateKey', 'flink', context, report);
    if (changesKey(assignment, target, keys)) reportRefused('updateKey', 'spark', context, report);
  }
}

function checkMerge(merge: Merge, table: Table, context: RuleContext): void {
  const clauses = merge.clauses.filter((clause) => clause.kind !== 'unknown');
  checkMergedKey(merge, clauses, table, context);
  checkOrder(clauses, context);
  const conditions = clauses.flatMap(({ kind, condition }) =>
    kind === 'not-matched-by-source' ? [] : (condition ?? []),
  );
  const subquery = [merge.on, ...conditions].flatMap((one) => partsOf(one)).find(({ kind }) => kind === 'subquery');
  if (subquery) {
    const message = l10n.t("Paimon refuses a subquery in a MERGE's condition. Move it into the query after USING.");
    reportRefused('subqueryInMerge', 'spark', context, { at: subquery, message });
  }
  const deletion = clauses.find(({ action }) => action.kind === 'delete');
  if (!deletion) return;
  context.report({
    at: deletion,
    engine: 'spark',
    releases: context.releases.filter(
      (release) => retractionFault(resolveTable(table, release), DELETES)?.kind === 'partial-update',
    ),
    message: l10n.t(
      'The MERGE commits, and then reads and compactions fail, because this partial-update table does not accept delete records. Use DELETE instead.',
    ),
  });
}

function checkOrder(clauses: readonly MergeClause[], context: RuleContext): void {
  const open = new Map<MergeClause['kind'], MergeClause>();
  for (const clause of clauses) {
    const at = open.get(clause.kind);
    if (!clause.condition) open.set(clause.kind, clause);
    if (!at) continue;
    const message = l10n.t('Spark refuses this, because only the last WHEN clause of a kind may have no condition.');
    return context.report({ at, engine: 'spark', message });
  }
}

/** Paimon does not look into the cast that Spark adds between two types, and ignores `a = a`. */
function comparesColumns([left, right]: readonly Expr[], { step }: RuleContext): boolean {
  if (left?.kind !== 'name' || right?.kind !== 'name' || lower(textOf(left)) === lower(textOf(right))) return false;
  const values = step.query && resolveQuery(step.query, 'spark').values;
  const [a, b] = [values?.get(left)?.type, values?.get(right)?.type];
  const [one, other] = [familyOf(a), familyOf(b)];
  return !one || !other || (one === other && (one !== 'number' || a?.name === b?.name));
}

function checkMergedKey(
  { on, target }: Merge,
  clauses: readonly MergeClause[],
  table: Table,
  context: RuleContext,
): void {
  if (partsOf(on).some(({ kind }) => kind === 'unknown')) return;
  const compared = new Set(
    conjunctsOf(on).flatMap((one) =>
      one.kind === 'operation' && one.operator === '=' && comparesColumns(one.operands, context)
        ? one.operands.map((operand) => ownColumn(operand, target))
        : [],
    ),
  );
  const missing = table.primaryKey?.find(({ value }) => !compared.has(lower(value)));
  if (!missing) return;
  const keys = keyNames(table);
  for (const { kind, action } of clauses) {
    const assignments = action.kind === 'update' ? action.assignments : [];
    const at = action.kind === 'update-all' ? action : assignments.find((one) => changesKey(one, target, keys));
    if (!at || kind !== 'matched') continue;
    const message = l10n.t(
      "Paimon refuses to update the primary key, because ON does not match its column '{0}'. Match the whole key with columns of the same types, or set only other columns.",
      shown(missing.value),
    );
    reportRefused('mergeUpdatesKey', 'spark', context, { at, message });
  }
}
