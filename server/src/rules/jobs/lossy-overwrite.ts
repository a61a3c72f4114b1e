import * as l10n from '@vscode/l10n';
import { append } from '../../edits/edit';
import { inCaseOf } from '../../edits/layout';
import {
  compactionFindsHiddenRows,
  FULL_SCAN,
  leavesRowsHidden,
  partialReads,
  rewritesFromScan,
  type PartialRead,
} from '../../paimon/partial-reads';
import type { Access, CallBinding, Script, Step } from '../../script/model';
import { isRewriteCall, selfOverwriteIn, type SelfOverwrite } from '../../script/rewrites';
import { tableKey } from '../../script/session';
import { resolveTable } from '../../script/table-schema';
import type { Target } from '../../script/target';
import { partitionClauseOf } from '../../script/writers';
import { isSurelyEmpty } from '../changes/changes';
import type { Fix, Rule, RuleContext } from '../rule';

const STOCK = `SET 'execution.runtime-mode' = 'batch';
CREATE TABLE stock (sku BIGINT PRIMARY KEY NOT ENFORCED) WITH ('bucket' = '1', 'scan.mode' = 'compacted-full');
INSERT INTO stock VALUES (1), (2);`;

export const lossyOverwrite: Rule = {
  id: 'lossy-overwrite',
  level: 'warning',
  summary: 'A table is overwritten from a read of itself that leaves rows out.',
  details: `\`INSERT OVERWRITE t SELECT … FROM t\`, and on Flink a sort and \`sys.rescale\`, replace the table's rows with what they
read. Nothing fails if they read only some: the other rows are gone. An option counts wherever it is set: in the table, as a
catalog's \`table-default.*\`, in a hint or call, or with \`SET\`, which overrides a hint and does not reach Flink's procedures.

| What leaves rows out | What to do |
|---|---|
| \`scan.mode\` = \`compacted-full\` | Read with \`scan.mode\` = \`latest-full\` |
| A starting point, such as \`scan.snapshot-id\`, \`scan.tag-name\` or \`incremental-between\`; \`scan.bucket\` | Reset it first |
| \`scan.partitions\`, with \`dynamic-partition-overwrite\` off | Reset it, or name the partition to overwrite |
| Rows that wait for a compaction: postponed buckets, or deletion vectors or \`first-row\` with \`write-only\` or without \`lookup-wait\` | Stop the writers and compact first. Before 1.3, Flink's batch compaction misses a bucket that has only such rows |

A time-travel hint is the usual way to restore a table, and is reported only as an info.`,
  examples: [
    {
      engine: 'flink',
      wrong: `${STOCK}\nINSERT OVERWRITE stock SELECT * FROM stock;`,
      right: `${STOCK}\nINSERT OVERWRITE stock SELECT * FROM stock /*+ OPTIONS('scan.mode' = 'latest-full') */;`,
    },
  ],
  onStatement(step, context) {
    const overwrite = selfOverwriteIn(step);
    if (overwrite) for (const target of context.targets) checkQuery(overwrite, target, context);
  },
  onBinding(binding, context) {
    if (isRewriteCall(binding) && rewritesFromScan(binding.engine)) checkCall(binding, context);
  },
  onScript: checkUncompactedRows,
};

function checkQuery({ write, reads }: SelfOverwrite, target: Target, context: RuleContext): void {
  const { release, engine } = target;
  const namesPartition = partitionClauseOf(write) !== undefined;
  // An overwrite otherwise leaves the partitions that it gets no rows for.
  const wipesPartitions =
    !namesPartition && resolveTable(write.table, release).options.isOff('dynamic-partition-overwrite');
  const causes = reads.map(({ table }) =>
    partialReads(resolveTable(table, release), engine).find(
      (cause) => losesRows(cause) || (cause.returns === 'partitions' && wipesPartitions),
    ),
  );
  const [[read], [cause]] = [reads, causes];
  // One full read among several may bring all the rows.
  if (!read || !cause || causes.includes(undefined)) return;
  const place = read.table.options.in(release).get(cause.key)?.place;
  const isMeant = place === 'hint' && (cause.returns === 'past' || namesPartition);
  const takesHint = engine === 'flink' && cause.key === FULL_SCAN.key && place !== 'session' && !read.hint;
  context.report({
    at: read.reference.name,
    when: (one) => one === target,
    risksData: !isMeant,
    level: isMeant ? 'info' : undefined,
    message: isMeant
      ? l10n.t(
          "The overwrite keeps only the rows that '{0}' lets this query read. Create a tag first if you may need the others.",
          cause.key,
        )
      : messageOn(cause),
    fixes: takesHint ? [fullScanFix(read, context)] : [],
  });
}

function checkCall({ table, call }: CallBinding, context: RuleContext): void {
  if (!table) return;
  for (const release of context.releases) {
    const cause = partialReads(resolveTable(table, release), 'flink').find(losesRows);
    if (cause) context.report({ at: call.name, releases: [release], risksData: true, message: messageOn(cause) });
  }
}

/** Skipping broken files and reading another branch are ways to repair or fill a table. */
function losesRows({ returns }: PartialRead): boolean {
  return returns === 'past' || returns === 'rows';
}

function messageOn({ key }: PartialRead): string {
  return key === FULL_SCAN.key
    ? l10n.t(
        "With 'scan.mode' = 'compacted-full' this reads only some of the table's rows, and the overwrite deletes the others. Read with 'scan.mode' = 'latest-full'.",
      )
    : l10n.t(
        "With '{0}' set, this reads only some of the table's rows, and the overwrite deletes the others. Remove that option first.",
        key,
      );
}

function fullScanFix({ reference }: Access, { step }: RuleContext): Fix {
  const hint = ` /*+ ${inCaseOf(step, 'OPTIONS')}('${FULL_SCAN.key}' = '${FULL_SCAN.value}') */`;
  return { title: l10n.t('Read the whole table'), edits: [append(reference.name, hint)] };
}

function checkUncompactedRows({ steps }: Script, contextOf: (step: Step) => RuleContext): void {
  if (!steps.some(selfOverwriteIn)) return;
  const compacted = new Set<string>();
  let isAnyCompacted = false;
  for (const step of steps) {
    const { call, accesses } = step;
    const table = call?.procedure === 'compact' ? call.bindings.at(-1)?.table : undefined;
    if (table) compacted.add(tableKey(table.path));
    isAnyCompacted ||= call?.procedure === 'compact_database';

    const [read] = selfOverwriteIn(step)?.reads ?? [];
    const isCompacted = read && (isAnyCompacted || compacted.has(tableKey(read.table.path)));
    if (read?.table.owner === 'paimon' && !isSurelyEmpty(read.stored)) {
      const context = contextOf(step);
      for (const target of context.targets) {
        const resolved = resolveTable(read.table, target.release);
        const compactionHelps = compactionFindsHiddenRows(resolved, target.engine);
        if (!leavesRowsHidden(resolved) || (isCompacted && compactionHelps)) continue;
        context.report({
          at: read.reference.name,
          risksData: true,
          when: (one) => one === target,
          message: compactionHelps
            ? l10n.t(
                'A batch read of this table skips the rows that are not compacted yet, and the overwrite deletes them. Stop the writers and run sys.compact first.',
              )
            : l10n.t(
                'A batch read of this table skips the rows that are not compacted yet, so the overwrite can delete them. A batch compaction on this release can miss them too: check that $files shows no file at level 0.',
              ),
        });
      }
    }
    if (compacted.size > 0)
      for (const { reference, stored } of accesses)
        if (reference.role === 'insert') compacted.delete(tableKey(stored.path));
  }
}
