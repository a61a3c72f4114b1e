import * as l10n from '@vscode/l10n';
import { memoize } from '../../sql/memoize';
import { writerCompaction } from '../../paimon/table/compaction';
import type { Table } from '../../script/model';
import { resolveTable } from '../../script/table-schema';
import type { Target } from '../../script/target';
import {
  mayStream,
  concurrentSetWriters,
  concurrentJobWriters,
  writersBesideFills,
  writersIn,
  type Writer,
} from '../../script/writers';
import type { Rule } from '../rule';
import { twoInsertsInSet, twoWriters } from './two-writers';

export const competingCompactions: Rule = {
  id: 'competing-compactions',
  level: 'warning',
  summary: 'Several INSERTs of a statement set, or several streaming jobs, write one table, and each compacts it.',
  details: `When two writers compact the same files, the second commit conflicts, and its job fails or restarts. Each INSERT
of a statement set is a writer of its own, in batch mode too. Join the queries with UNION ALL in one INSERT. Or let only one
compact: set \`write-only\` on the other writers, or on the table together with a dedicated compaction job.

Separate jobs are reported only as an info, since a script may list jobs that never run together. A sync action that
names the table counts as such a job, in any file of the project.`,
  examples: [
    {
      engine: 'flink',
      wrong: twoWriters(`'bucket' = '4'`),
      right: twoWriters(`'bucket' = '4', 'write-only' = 'true'`),
    },
    { engine: 'flink', ...twoInsertsInSet(`'bucket' = '4'`) },
  ],
  onScript(script, contextOf) {
    for (const writers of writersIn(script).values()) {
      if (writers.length < 2) continue;
      const compacting = writers.filter((writer) => writer.step.targets.some((target) => competes(writer, target)));
      const inSet = new Set(concurrentSetWriters(script, compacting));
      for (const writer of inSet)
        contextOf(writer.step).report({
          at: writer.access.reference.name,
          when: (target) => competes(writer, target),
          message: l10n.t(
            'Each INSERT of a statement set writes and compacts this table separately, so their commits can conflict and fail the job. Join the queries with UNION ALL in one INSERT.',
          ),
        });
      for (const writer of concurrentJobWriters(script, compacting).filter((one) => !inSet.has(one)))
        contextOf(writer.step).report({
          at: writer.access.reference.name,
          when: (target) => competes(writer, target),
          mode: 'streaming',
          level: 'info',
          message: l10n.t(
            "Another job writes and compacts this table too, so their commits will conflict and restart a job. Set 'write-only' on all writers but one, or use a dedicated compaction job.",
          ),
        });
    }
    for (const { step, at, mode, table, others } of writersBesideFills(script))
      contextOf(step).report({
        at,
        when: (target) => compacts(table, target, true) && others.some((other) => compacts(other, target, true)),
        mode,
        level: 'info',
        message: l10n.t(
          "A sync job writes and compacts this table too, so their commits will conflict if both run. Set 'write-only' on all writers but one, or use a dedicated compaction job.",
        ),
      });
  },
};

function competes(writer: Writer, target: Target): boolean {
  return compacts(writer.access.table, target, mayStream(writer));
}

/** Without buckets, only a job that goes on streaming compacts. */
function compacts(table: Table, target: Target, streams: boolean): boolean {
  const buckets = compactedBuckets(table)(target);
  return buckets === 'fixed' || (buckets === 'unaware' && streams);
}

/** The kind of buckets that a writer compacts. Dynamic ones have a worse fault, which has its own rule. */
const compactedBuckets = memoize((written: Table) =>
  memoize((target: Target): 'fixed' | 'unaware' | undefined => {
    const table = resolveTable(written, target.release);
    const { bucketMode } = table;
    if (bucketMode !== 'fixed' && bucketMode !== 'unaware') return undefined;
    // With fixed buckets a writer compacts, whether or not the table has a key. A sync's key is often not known.
    const isLikely = written.primaryKey === undefined && bucketMode === 'fixed' && table.options.isOff('write-only');
    return (writerCompaction(table, target)?.compacts ?? isLikely) ? bucketMode : undefined;
  }),
);
