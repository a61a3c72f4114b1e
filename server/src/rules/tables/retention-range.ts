import * as l10n from '@vscode/l10n';
import { setOptions } from '../../edits/options';
import type { ReleaseOptions } from '../../script/table-options';
import { valueFix } from '../fixes';
import { latest } from '../places';
import type { Rule, RuleContext } from '../rule';

export const retentionRange: Rule = {
  id: 'retention-range',
  level: 'error',
  summary: 'The least number of snapshots or changelogs to keep is below 1, or above the greatest.',
  details: `Paimon checks the two bounds against each other, defaults included. \`snapshot.num-retained.min\` is 10
unless you set it, so a maximum below 10 fails on its own. A changelog bound that is not set follows the snapshot bound.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING) WITH ('snapshot.num-retained.max' = '3');`,
      right: `CREATE TABLE visits (url STRING) WITH ('snapshot.num-retained.max' = '3', 'snapshot.num-retained.min' = '3');`,
    },
    {
      engine: 'spark',
      wrong: `CREATE TABLE visits (url STRING) USING paimon TBLPROPERTIES ('changelog.num-retained.min' = '0');`,
      right: `CREATE TABLE visits (url STRING) USING paimon TBLPROPERTIES ('changelog.num-retained.min' = '1');`,
    },
  ],
  watches: (key) => /^(?:snapshot|changelog)\.num-retained\./.test(key),
  onTable({ table }, context) {
    for (const kind of ['snapshot', 'changelog'] as const) {
      if (!table.options.written(`${kind}.num-retained.min`) && !table.options.written(`${kind}.num-retained.max`))
        continue;
      for (const release of context.releases) checkBounds(kind, table.options.in(release), context);
    }
  },
};

function checkBounds(kind: 'snapshot' | 'changelog', options: ReleaseOptions, context: RuleContext): void {
  const keyOf = (bound: 'min' | 'max'): string =>
    `${options.isUnset(`${kind}.num-retained.${bound}`) ? 'snapshot' : kind}.num-retained.${bound}`;
  const [minKey, maxKey] = [keyOf('min'), keyOf('max')];
  const [min, max] = [options.number(minKey), options.number(maxKey)];
  const minOption = options.get(minKey);
  const culprit = latest(minOption, options.get(maxKey));
  if (min === undefined || !culprit) return;
  const releases = [options.release];

  if (min < 1 && minOption) {
    context.report({
      at: minOption,
      releases,
      message: l10n.t("Paimon refuses a '{0}' below 1.", minKey),
      fixes: [valueFix(minOption, '1')],
    });
  } else if (max !== undefined && min > max) {
    const edits = max < 1 ? [] : setOptions(context.script, context.step, [[`${kind}.num-retained.min`, String(max)]]);
    context.report({
      at: culprit,
      releases,
      message: l10n.t(
        "Paimon refuses this: '{0}' is {1}, which is above '{2}' ({3}). Lower the minimum or raise the maximum.",
        minKey,
        min,
        maxKey,
        max,
      ),
      fixes: [{ title: l10n.t("Set '{0}' to '{1}'", `${kind}.num-retained.min`, max), edits }],
    });
  }
}
