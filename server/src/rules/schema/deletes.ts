// The part of `unsupported-row-change` on deletes that the engine accepts, but that may fail or do nothing.
import * as l10n from '@vscode/l10n';
import { failureOf } from '../../paimon/table/operations';
import type { ResolvedTable } from '../../paimon/table/resolved';
import { DELETE_NEEDS_MERGED_FILES } from '../../paimon/table/schema-changes';
import type { Script, Step, Table } from '../../script/model';
import { tableKey } from '../../script/session';
import { resolveTable } from '../../script/table-schema';
import { childrenOf } from '../../sql/query/children';
import type { Expr } from '../../sql/query/tree';
import { isExecuted, verbAndName } from '../jobs/access';
import type { RuleContext } from '../rule';

export function checkDeletes({ steps }: Script, contextOf: (step: Step) => RuleContext): void {
  if (!steps.some(({ query }) => query?.syntax.tree.kind === 'delete')) return;
  const compacted = new Set<string>();
  for (const step of steps) {
    if (step.owner !== 'paimon') continue;
    const called = step.call?.procedure === 'compact' ? step.call.bindings[0]?.table : undefined;
    if (called) compacted.add(tableKey(called.path));
    const tree = step.query?.syntax.tree;
    if (tree?.kind !== 'delete' || !tree.where || !isExecuted(step)) continue;
    const access = step.accesses.find(({ reference }) => reference === tree.target.reference);
    if (access?.table.owner !== 'paimon' || access.systemTable || !picksRows(tree.where, access.table)) continue;

    const context = contextOf(step);
    const where = { at: verbAndName(access, context), level: 'warning' } as const;
    const tables = context.releases.map((release) => resolveTable(access.table, release));
    context.report({
      ...where,
      releases: tables.filter(ignoresDeletes).map(({ release }) => release),
      message: l10n.t(
        "This DELETE removes no row, because the table has 'ignore-delete'. Rewrite the rows with INSERT OVERWRITE.",
      ),
    });
    if (compacted.has(tableKey(access.table.path))) continue;
    context.report({
      ...where,
      engine: DELETE_NEEDS_MERGED_FILES.engine,
      releases: tables.filter(needsMergedFiles).map(({ release }) => release),
      message: l10n.t(
        'With this merge engine, DELETE rewrites files, and fails unless the table is fully compacted. Call sys.compact first.',
      ),
    });
  }
}

/** A condition on partition columns alone drops whole partitions, which works on any table. */
function picksRows(condition: Expr, table: Table): boolean {
  if (condition.kind !== 'name') return childrenOf(condition).some((child) => picksRows(child, table));
  const name = condition.parts.at(-1)?.value ?? '';
  return table.columns.has(name) && !!table.partitionKeys?.every(({ value }) => value !== name);
}

function ignoresDeletes({ mergeEngine, options }: ResolvedTable): boolean {
  return mergeEngine === 'deduplicate' && options.isOn('ignore-delete');
}

/** Spark rewrites files on the tables where Flink refuses to write delete records. A first-row table is read merged. */
function needsMergedFiles(table: ResolvedTable): boolean {
  const { mergeEngine, options, release } = table;
  const isMerged = !options.isOff('deletion-vectors.enabled') || !options.isUnset('full-compaction.delta-commits');
  if (isMerged || mergeEngine === 'first-row' || !DELETE_NEEDS_MERGED_FILES.releases.includes(release)) return false;
  return failureOf('delete', table, 'flink')?.reason === 'merge-engine';
}
