import { optionFact } from '../../paimon/options';
import { shown } from '../../wording/phrases';
import { removalFix } from '../fixes';
import type { Rule } from '../rule';
import { PRECONDITIONS, type Precondition } from './preconditions';

const preconditionsByKey = new Map<string, Precondition[]>();
for (const precondition of PRECONDITIONS)
  for (const key of precondition.keys)
    preconditionsByKey.set(key, [...(preconditionsByKey.get(key) ?? []), precondition]);

export const ineffectiveOption: Rule = {
  id: 'ineffective-option',
  level: 'info',
  summary: 'An option does nothing on this kind of table.',
  details: `Paimon stores the option and never reads it: sorted runs and merge engines on an append table, \`lookup-wait\` with
no lookup compaction, dynamic-bucket options beside a fixed count, an aggregate function under another merge engine, a tag
limit with no automatic tags. Often the option that would switch the feature on is what is missing.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING) WITH ('file.format' = 'orc', 'num-sorted-run.compaction-trigger' = '10');`,
      right: `CREATE TABLE visits (url STRING) WITH ('file.format' = 'orc', 'compaction.min.file-num' = '10');`,
    },
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING) WITH ('tag.num-retained-max' = '30');`,
      right: `CREATE TABLE visits (url STRING) WITH ('tag.num-retained-max' = '30', 'tag.automatic-creation' = 'process-time');`,
    },
  ],
  watches: (key, scope) => preconditionsByKey.has(optionFact(scope, key)?.key ?? ''),
  onOption(option, context, { table, place }) {
    const preconditions =
      table && place !== 'reset' && preconditionsByKey.get(optionFact(option.scope, option.key.value)?.key ?? '');
    if (!preconditions) return;
    for (const release of context.releases) {
      const options = table.options.in(release);
      // A key that the release does not read at all is another rule's.
      const precondition =
        options.get(option.key.value) === option && preconditions.find((one) => one.isUnmet(table, options));
      if (!precondition) continue;
      const key = shown(option.key.value);
      context.report({
        at: option,
        releases: [release],
        isTooNew: true,
        message: precondition.message(key),
        fixes: [removalFix(option, context)],
      });
    }
  },
};
