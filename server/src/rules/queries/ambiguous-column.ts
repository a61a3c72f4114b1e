import * as l10n from '@vscode/l10n';
import { prepend } from '../../edits/edit';
import { conditionsIn } from '../../script/query/grouping';
import type { ResolvedQuery } from '../../script/query/model';
import { textOf } from '../../sql/span';
import { partsOf } from '../../sql/query/children';
import { shown } from '../../wording/phrases';
import type { Report, Rule } from '../rule';
import { onOrders } from './example-tables';
import { checking } from './query-check';

const MAX_FIXES = 5;

export const ambiguousColumn: Rule = {
  id: 'ambiguous-column',
  level: 'error',
  summary: 'A query names a column that more than one of its tables has.',
  details: `Put the table's name or alias before the column. A column of \`USING\` or of a natural join needs none,
except in \`WHERE\` and \`ON\` on Flink.`,
  examples: [
    onOrders(
      'flink',
      'SELECT amount FROM orders a JOIN orders b ON a.user_id = b.id;',
      'SELECT a.amount FROM orders a JOIN orders b ON a.user_id = b.id;',
    ),
  ],
  onQuery: checking(function* (resolved) {
    if (resolved.engine === 'flink') yield* mergedInConditions(resolved);
    for (const problem of resolved.problems) {
      if (problem.kind !== 'ambiguous') continue;
      const { at, sources } = problem;
      const qualifiers = sources.flatMap(({ name }) => (name && !name.isUnknown ? textOf(name.outer) : []));
      yield {
        at: at.outer,
        message: l10n.t(
          "The statement fails, because more than one column here is named '{0}'. Say which one you mean.",
          shown(at.value),
        ),
        fixes: qualifiers.slice(0, sources.length > 1 ? MAX_FIXES : 0).map((qualifier) => ({
          title: l10n.t("Change to '{0}'", shown(`${qualifier}.${at.value}`)),
          edits: [prepend(at.outer, `${qualifier}.`)],
        })),
      };
    }
  }),
};

function* mergedInConditions({ selects, bindings }: ResolvedQuery): Generator<Report> {
  for (const { node, scope } of selects.values()) {
    const conditions = scope.merged?.length ? [...conditionsIn(node.from), ...(node.where ? [node.where] : [])] : [];
    for (const at of conditions.flatMap((condition) => partsOf(condition))) {
      const binding = at.kind === 'name' ? bindings.get(at) : undefined;
      if (!binding || binding.source || binding.column.origin.kind !== 'merged') continue;
      // Seen up to Flink 2.0; a later version may take it.
      const message = l10n.t(
        "Flink finds '{0}' ambiguous here, although the join is by that column. Put a table's name before it.",
        shown(textOf(at)),
      );
      yield { at, level: 'warning', message };
    }
  }
}
