import * as l10n from '@vscode/l10n';
import { followsTable } from '../../paimon/jobs/reads';
import { failureOf } from '../../paimon/table/operations';
import type { Access } from '../../script/model';
import { resolveTable } from '../../script/table-schema';
import type { Rule, RuleContext } from '../rule';
import { batchModeFix, isExecuted } from './access';

export const streamingWithoutChangelog: Rule = {
  id: 'streaming-without-changelog',
  level: 'error',
  summary: 'A streaming read or lookup join of a table whose merge engine needs a changelog producer for it.',
  details: `The files of a \`partial-update\`, \`aggregation\` or \`first-row\` table hold rows before they are merged, so
Flink can follow such a table only if it produces a changelog. From 1.0, a lookup join on the first two also works
with deletion vectors or \`force-lookup\`. A batch read needs none of this.`,
  examples: [
    {
      engine: 'flink',
      wrong: `SET 'execution.runtime-mode' = 'streaming';
CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED) WITH ('merge-engine' = 'partial-update');
SELECT * FROM users;`,
      right: `SET 'execution.runtime-mode' = 'streaming';
CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED)
WITH ('merge-engine' = 'partial-update', 'changelog-producer' = 'lookup');
SELECT * FROM users;`,
    },
  ],
  onAccess: checkAccess,
  onViewAccess: checkAccess,
};

function checkAccess(access: Access, context: RuleContext): void {
  const { table, reference, systemTable } = access;
  const isLookup = reference.role === 'lookup';
  if (!access.stored.options.written('merge-engine') || systemTable) return;
  if ((!isLookup && reference.role !== 'read') || !isExecuted(context.step)) return;
  for (const release of context.releases) {
    const resolved = resolveTable(table, release);
    const engine = resolved.mergeEngine;
    if (!engine || !failureOf(isLookup ? 'lookup-join' : 'streaming-read', resolved, 'flink')) continue;
    if (!isLookup && !followsTable(resolved)) continue;
    context.report({
      at: reference.name,
      releases: [release],
      engine: 'flink',
      mode: isLookup ? undefined : 'streaming',
      message: isLookup
        ? l10n.t(
            "A lookup join fails, because the merge engine is '{0}' and the table produces no changelog. Give the table 'changelog-producer' = 'lookup'.",
            engine,
          )
        : l10n.t(
            "A streaming read fails, because the merge engine is '{0}' and the table produces no changelog. Give the table 'changelog-producer' = 'lookup', or read it in batch mode.",
            engine,
          ),
      fixes: isLookup ? [] : () => [batchModeFix(context)],
    });
  }
}
