import * as l10n from '@vscode/l10n';
import { releasesWithout } from '../../paimon/behaviour';
import { fillsOmittedColumns, FITS_INSERTS, NEEDS_ALL_MERGED_COLUMNS } from '../../paimon/inserts';
import type { Release } from '../../paimon/releases';
import type { Columns } from '../../script/query/columns';
import type { ResolvedQuery, ResolvedWrite } from '../../script/query/model';
import { isFlinkAtLeast, type Target } from '../../script/target';
import { isOfUnknownWidth } from '../../sql/query/children';
import type { Expr, Insert, NameList, QueryExpr, ValuesRow } from '../../sql/query/tree';
import { near } from '../../sql/span';
import { sentences, shown } from '../../wording/phrases';
import type { Report, Rule, RuleContext } from '../rule';
import { onOrders } from './example-tables';
import { checking } from './query-check';

export const columnCount: Rule = {
  id: 'column-count',
  level: 'error',
  summary: 'A query or a row has more or fewer columns than its context needs.',
  details: `An INSERT fills columns by position, whatever the items are named. Without a list it needs a value for every
column, except computed columns and those that \`PARTITION (dt = '…')\` fixes. The arms of a \`UNION\`, the rows of
\`VALUES\`, a list of new names and a scalar subquery must fit too.`,
  examples: [
    onOrders('flink', 'INSERT INTO orders VALUES (1, 7);', 'INSERT INTO orders VALUES (1, 7, 20);'),
    onOrders(
      'spark',
      'SELECT id, amount FROM orders UNION ALL SELECT user_id FROM orders;',
      'SELECT id, amount FROM orders UNION ALL SELECT user_id, 0 FROM orders;',
    ),
  ],
  onQuery: checking(function* (resolved, context) {
    const { write, outputs, sources, values } = resolved;
    if (write?.node.kind === 'insert') yield* checkInsert(write.node, write, resolved, context);
    if (write?.node.kind === 'merge') {
      for (const clause of write.node.clauses) {
        if (clause.kind === 'unknown' || clause.action.kind !== 'insert') continue;
        const { columns, row } = clause.action;
        yield* checkList(columns, widthOfRow(row));
        if (resolved.engine === 'spark') yield* checkAllListed(columns, write, NEEDS_ALL_MERGED_COLUMNS.releases);
      }
    }
    for (const query of outputs.keys()) yield* checkQuery(query, resolved);
    for (const node of sources.keys()) {
      if (node.kind === 'derived') yield* checkList(node.alias?.columns, widthOf(outputs.get(node.query)));
    }
    for (const expression of values.keys()) yield* checkSubqueries(expression, resolved);
    const { statement } = context.step;
    if (statement.kind === 'query') yield* checkList(statement.viewColumns, widthOf(resolved.output));
  }),
};

function widthOf(columns: Columns | undefined): number | undefined {
  return columns?.expanded.isComplete ? columns.list.length : undefined;
}

function widthOfRow({ values }: ValuesRow): number | undefined {
  return values.some(isOfUnknownWidth) ? undefined : values.length;
}

function* checkInsert(
  insert: Insert,
  write: ResolvedWrite,
  resolved: ResolvedQuery,
  context: RuleContext,
): Generator<Report> {
  const { expected, target } = write;
  const [wanted, given] = [widthOf(expected), widthOf(resolved.output)];
  if (wanted === undefined) return;
  const at = insert.columns ?? insert.target.name;
  if (given !== undefined && given !== wanted) {
    const fixed = insert.partition?.values.find(({ value }) => value)?.column.value;
    const unfilled = expected.list[given]?.name;
    const advice =
      unfilled !== undefined
        ? l10n.t("Values are matched by position, and none is left for '{0}'.", shown(unfilled))
        : fixed !== undefined && l10n.t("Leave out '{0}', which PARTITION already sets.", shown(fixed));
    const fault = l10n.t(
      'The statement fails, because the number of values is {0}, but the number of target columns is {1}.',
      given,
      wanted,
    );
    // Older versions of Flink drop the values past the end of a list that lacks some column.
    const when = (one: Target): boolean =>
      !insert.columns || given < wanted || one.engine === 'spark' || isFlinkAtLeast(one, '1.20');
    // Spark may fill the last columns of other tables with their defaults.
    if (resolved.engine === 'flink' || given > wanted || target.access?.table.owner === 'paimon')
      yield { at, when, message: sentences(fault, advice) };
  } else if (resolved.engine === 'spark' && !insert.partition) {
    const lines = context.script.target.versionClaim('spark')?.engines.map(({ line }) => line);
    yield* checkAllListed(
      insert.columns,
      write,
      lines && !lines.some(fillsOmittedColumns) ? undefined : releasesWithout(FITS_INSERTS),
    );
  }
}

/** @param releases Those that need every column; undefined if it is Spark that does. */
function* checkAllListed(
  list: NameList | undefined,
  { target }: ResolvedWrite,
  releases: readonly Release[] | undefined,
): Generator<Report> {
  if (
    !list ||
    list.isPartial ||
    target.access?.table.owner !== 'paimon' ||
    list.names.length >= (widthOf(target.columns) ?? 0)
  )
    return;
  yield {
    at: list,
    releases,
    isTooNew: true,
    message: releases
      ? l10n.t(
          'The statement fails, because this release needs every column in the list. Add the others, with NULL as their value.',
        )
      : l10n.t(
          'The statement fails, because Spark before 3.4 needs every column in the list. Add the others, with NULL as their value.',
        ),
  };
}

function* checkList(list: NameList | undefined, width: number | undefined): Generator<Report> {
  if (!list || list.isPartial || width === undefined || width === list.names.length) return;
  yield {
    at: list,
    message: l10n.t(
      'The statement fails, because the number of names here is {0}, but the number of values is {1}.',
      list.names.length,
      width,
    ),
  };
}

function* checkQuery(query: QueryExpr, { outputs, write }: ResolvedQuery): Generator<Report> {
  if (query.kind === 'with') {
    for (const table of query.tables) yield* checkList(table.columns, widthOf(outputs.get(table.query)));
  } else if (query.kind === 'set-operation') {
    const widths = query.arms.map((arm) => widthOf(outputs.get(arm)));
    const first = widths.find((width) => width !== undefined);
    for (const [index, arm] of query.arms.entries()) {
      const width = widths[index];
      if (first === undefined || width === undefined || width === first) continue;
      yield {
        at: near(arm, arm.start, arm.kind === 'select' ? (arm.items.at(-1)?.end ?? arm.end) : arm.end),
        message: l10n.t(
          'The statement fails, because the queries of a {0} need the same number of columns. This one has {1}, and an earlier one has {2}.',
          query.operator,
          width,
          first,
        ),
      };
    }
  } else if (query.kind === 'values') {
    const widths = query.rows.map(widthOfRow);
    const filled = write?.node.kind === 'insert' && write.node.query === query ? widthOf(write.expected) : undefined;
    const usual =
      filled !== undefined && widths.includes(filled) ? filled : widths.find((width) => width !== undefined);
    for (const [index, row] of query.rows.entries()) {
      const width = widths[index];
      if (usual === undefined || width === undefined || width === usual) continue;
      yield {
        at: row,
        message: l10n.t(
          'The statement fails, because all rows need the same number of values. This one has {0}, and another has {1}.',
          width,
          usual,
        ),
      };
    }
  }
}

function* checkSubqueries(expression: Expr, { outputs, values }: ResolvedQuery): Generator<Report> {
  if (expression.kind !== 'operation' || !/^(?:IN|[<>=]+)$/.test(expression.operator)) return;
  const [left, right] = expression.operands;
  if (!left || right?.kind !== 'subquery' || !values.get(left)?.isScalar) return;
  const width = widthOf(outputs.get(right.query));
  if (width === undefined || width === 1) return;
  yield {
    at: right,
    message: l10n.t(
      'The statement fails, because this subquery gives {0} columns to compare with one value. Select one column.',
      width,
    ),
  };
}
