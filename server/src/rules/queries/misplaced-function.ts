import * as l10n from '@vscode/l10n';
import { functionName } from '../../script/query/functions';
import { Grouping, type MisplacedCall } from '../../script/query/grouping';
import { shown } from '../../wording/phrases';
import type { Rule } from '../rule';
import { onOrders } from './example-tables';
import { checking } from './query-check';

export const misplacedFunction: Rule = {
  id: 'misplaced-function',
  level: 'error',
  summary: 'An aggregate or a window function is used where the engine does not allow one.',
  details: `\`WHERE\`, \`ON\` and \`GROUP BY\` are evaluated before rows are grouped or ranked. Filter groups with \`HAVING\`, and
filter by a rank in an outer query. An aggregate cannot hold another, and \`ROW_NUMBER\` and similar functions need \`OVER\` with an
\`ORDER BY\`.`,
  examples: [
    onOrders(
      'flink',
      'SELECT user_id FROM orders WHERE SUM(amount) > 9 GROUP BY user_id;',
      'SELECT user_id FROM orders GROUP BY user_id HAVING SUM(amount) > 9;',
    ),
  ],
  onQuery: checking(function* (resolved, { step }) {
    // With no SET, such a query is most likely a stream.
    const isFlinkBatch = resolved.engine === 'flink' && step.mode === 'batch';
    for (const select of resolved.selects.values()) {
      const grouping = new Grouping(resolved, select);
      for (const { name } of isFlinkBatch ? grouping.distinctInGroupWindow() : []) {
        const message = l10n.t(
          'In batch mode, Flink fails on DISTINCT beside a window in GROUP BY. Use a window table function in FROM.',
        );
        // The planner drops an aggregate that nothing reads.
        yield { at: name, level: 'warning', message };
      }
      for (const found of grouping.misplacedCalls()) {
        // Flink looks at the order only when it plans, and drops what the result does not need.
        const level = found.place === 'no-order' && resolved.engine === 'flink' ? 'warning' : 'error';
        yield { at: found.call.name, level, message: messageOf(found) };
      }
    }
  }),
};

function messageOf({ call, place }: MisplacedCall): string {
  const name = shown(functionName(call));
  if (place === 'no-window') return l10n.t('The statement fails, because {0} needs a window. Add OVER (…).', name);
  if (place === 'no-order') return l10n.t('The statement fails, because {0} needs an ORDER BY in its window.', name);
  if (place === 'no-group-window')
    return l10n.t(
      'The statement fails, because {0} needs its window in GROUP BY. Add {1}(…) there.',
      name,
      name.replace(/_.*/, ''),
    );
  if (place === 'aggregate')
    return l10n.t('The statement fails, because {0} is nested in another aggregate. Compute it in a subquery.', name);
  return place === 'WHERE' && !call.over
    ? l10n.t('The statement fails, because {0} is not allowed in WHERE. Filter groups with HAVING.', name)
    : l10n.t('The statement fails, because {0} is not allowed in {1}. Compute it in a subquery.', name, place);
}
