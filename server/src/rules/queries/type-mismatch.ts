import * as l10n from '@vscode/l10n';
import { releasesWithout } from '../../paimon/behaviour';
import { FITS_INSERTS } from '../../paimon/inserts';
import {
  flinkRefusesAssignment,
  isRefusedLate,
  refusesCast,
  refusesMixing,
  sparkRefusesAssignment,
} from '../../script/query/compatibility';
import type { ResolvedQuery } from '../../script/query/model';
import { fillsOf, itemsOf } from '../../script/query/writes';
import type { ColumnType } from '../../sql/data-types';
import type { SetOperation, Values } from '../../sql/query/tree';
import { sentences, shown } from '../../wording/phrases';
import type { Report, Rule } from '../rule';
import { castFixes, shownType } from './casts';
import { checkEventTimeBesideOver } from './event-time-beside-over';
import { onOrders } from './example-tables';
import { checkOperands } from './operands';
import { checking } from './query-check';
import { checkWindowArguments } from './window-arguments';

export const typeMismatch: Rule = {
  id: 'type-mismatch',
  level: 'error',
  summary: 'A value has a type that its column, operator or function does not take.',
  details: `Flink widens numbers for an INSERT and does little else: it takes no \`BIGINT\` for an \`INT\`, and no string for
a date. On Spark, Paimon from 0.9 casts whatever \`CAST\` can. The arms of a \`UNION\`, the branches of a \`CASE\`,
comparisons, conditions and the most common built-in functions are checked too. A value of unknown type, such as that of
your own function, passes.`,
  examples: [
    onOrders(
      'flink',
      'INSERT INTO orders SELECT id, user_id, user_id * 10 FROM orders;',
      'INSERT INTO orders SELECT id, user_id, CAST(user_id * 10 AS INT) FROM orders;',
    ),
    onOrders(
      'spark',
      "SELECT id FROM orders WHERE amount > DATE '2025-01-01';",
      'SELECT id FROM orders WHERE amount > 20;',
    ),
  ],
  onQuery: checking(function* (resolved, { step }) {
    const inFills = [...checkFills(resolved)];
    yield* inFills;
    for (const query of resolved.outputs.keys()) {
      if (query.kind === 'set-operation') yield* checkArms(query, resolved);
      else if (query.kind === 'values' && inFills.length === 0) yield* checkRows(query, resolved);
    }
    yield* checkOperands(resolved);
    yield* checkWindowArguments(resolved, step.mode);
    if (!step.view) yield* checkEventTimeBesideOver(resolved);
  }),
};

function* checkFills(resolved: ResolvedQuery): Generator<Report> {
  const { write, engine, output, bound } = resolved;
  if (!write || (engine === 'spark' && write.node.kind === 'update')) return;
  const { node, expected, target } = write;
  const isInsert = node.kind === 'insert';
  if (isInsert && output.isComplete && output.list.length !== expected.list.length) return;
  const isPaimon = target.access?.table.owner === 'paimon';
  // Spark may then take the partition columns last.
  if (engine === 'spark' && isInsert && (!isPaimon || !output.isComplete || mayReorder(resolved))) return;
  const outputs = new Map(isInsert ? expected.list.map((column, index) => [column, output.list[index]]) : []);

  for (const { target: column, value, at, expression } of fillsOf(resolved)) {
    // Spark first finds a type for all the arms and rows.
    const types = [value.type, ...(engine === 'spark' && isInsert ? [outputs.get(column)?.type] : [])];
    const isRefused = (refuses: (from: ColumnType | undefined, to: ColumnType | undefined) => boolean): boolean =>
      types.every((type) => refuses(type, column.type));
    const cannotCast = isRefused((from, to) => refusesCast(from, to, engine));
    const needsCast =
      engine === 'flink'
        ? isRefused(flinkRefusesAssignment)
        : cannotCast || (isInsert && !bound.settings.hasOtherCasts && isRefused(sparkRefusesAssignment));
    if (!needsCast) continue;
    yield {
      at,
      releases: engine === 'spark' && !cannotCast ? releasesWithout(FITS_INSERTS) : undefined,
      message: sentences(
        l10n.t(
          "The statement fails, because this gives {0} for the column '{1}', which is {2}.",
          shownType(value.type),
          shown(column.name ?? ''),
          shownType(column.type),
        ),
        cannotCast
          ? isInsert && l10n.t('Values are matched by position, so check their order.')
          : l10n.t('Cast it, if this is the right column.'),
      ),
      fixes: cannotCast ? [] : castFixes(expression, column.type, engine, at === expression ? undefined : at),
    };
  }
}

function mayReorder({ write }: ResolvedQuery): boolean {
  if (write?.node.kind !== 'insert' || !(write.node.partition ?? write.node.isOverwrite)) return false;
  const keys = write.target.access?.table.partitionKeys?.map(({ value }) => value);
  const last = keys?.length ? write.target.columns.list.slice(-keys.length) : [];
  return !keys || keys.some((key, index) => last[index]?.name !== key);
}

function* checkArms(query: SetOperation, resolved: ResolvedQuery): Generator<Report> {
  const { arms, operator } = query;
  const { engine, outputs } = resolved;
  const [first, ...others] = arms;
  const firsts = first && outputs.get(first);
  // On Spark an arm of strings may bring any two others together.
  if (!firsts || !outputs.get(query)?.isComplete || (engine === 'spark' && others.length > 1)) return;
  for (const arm of others) {
    const columns = outputs.get(arm);
    if (!columns?.isComplete || columns.list.length !== firsts.list.length) continue;
    const index = columns.list.findIndex(({ type }, at) => refusesMixing(firsts.list[at]?.type, type, engine, 'union'));
    if (index < 0) continue;
    const [wanted, given] = [firsts.list[index]?.type, columns.list[index]?.type];
    const item = arm.kind === 'select' ? itemsOf(arm, resolved, index + 1)[index]?.item : undefined;
    yield {
      at: item ?? arm,
      level: isRefusedLate(wanted, given, engine) ? 'warning' : 'error',
      message: l10n.t(
        'The statement fails, because column {0} of the {1} is {2} here and {3} in the first query. Check the order, or cast one.',
        index + 1,
        operator,
        shownType(given),
        shownType(wanted),
      ),
      fixes: item && !refusesCast(given, wanted, engine) ? castFixes(item.expression, wanted, engine, item) : [],
    };
  }
}

function* checkRows(query: Values, { engine, values, outputs }: ResolvedQuery): Generator<Report> {
  const [first, ...others] = query.rows;
  if (!first || !outputs.get(query)?.isComplete) return;
  for (const row of others) {
    for (const [index, expression] of row.values.entries()) {
      const above = first.values[index];
      const [wanted, given] = [above && values.get(above)?.type, values.get(expression)?.type];
      if (!refusesMixing(wanted, given, engine, 'values')) continue;
      yield {
        at: expression,
        message: l10n.t(
          'The statement fails, because this value is {0}, and the one in the first row is {1}.',
          shownType(given),
          shownType(wanted),
        ),
      };
    }
  }
}
