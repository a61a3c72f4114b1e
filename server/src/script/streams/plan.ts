// The entry point: whether a query only inserts when Flink runs it as a stream, and what its planner refuses.
import { NONE } from '../../sql/kept';
import { memoize } from '../../sql/memoize';
import type { Ordered, QueryExpr, SetOperation } from '../../sql/query/tree';
import { textOf } from '../../sql/span';
import type { BoundQuery } from '../query/model';
import { resolveQuery, viewsBeneath } from '../query/resolve';
import { retracts, union, updating } from './changelogs';
import { grouped } from './groupings';
import { INSERT_ONLY, UNKNOWN_STREAM, type Field, type Plan, type PlanFault, type Stream } from './model';
import { Planner } from './planner';
import { settled } from './rankings';
import { planRelation } from './relations';
import { Row } from './row';
import { planSelect } from './select';

const NO_PLAN: Plan = { stream: UNKNOWN_STREAM, faults: NONE };

const cacheOf = memoize<BoundQuery, { asView?: Plan; asJob?: Plan; usesTime?: boolean }>(() => ({}));

/** Every fault is in a window or in a join by time. */
const USES_TIME = /\b(?:TUMBLE|HOP|CUMULATE|SESSION|OVER|SYSTEM_TIME)\b/i;

/** What the planner refuses. Most queries need no plan for that. */
export function planFaults(query: BoundQuery, isView: boolean): readonly PlanFault[] {
  const isKnown = (one: BoundQuery): boolean => cacheOf(one).usesTime !== undefined;
  for (const one of [...viewsBeneath(query, isKnown), query]) {
    cacheOf(one).usesTime ??=
      USES_TIME.test(textOf(one.syntax)) ||
      one.accesses.some(({ stored: { view } }) => view && cacheOf(view.query).usesTime);
  }
  return cacheOf(query).usesTime ? planQuery(query, isView).faults : NONE;
}

/** The plan of a step's `query`; for an INSERT, that of the rows which it writes. */
export function planQuery(query: BoundQuery, isView = false): Plan {
  const [cache, use] = [cacheOf(query), isView ? 'asView' : 'asJob'] as const;
  if (cache[use]) return cache[use];
  for (const view of viewsBeneath(query, (one) => !!cacheOf(one).asView)) cacheOf(view).asView = plan(view, false);
  return (cache[use] = plan(query, !isView));
}

function plan(query: BoundQuery, isOutermost: boolean): Plan {
  const { tree } = query.syntax;
  if (query.settings.hasOtherRules || tree.kind === 'update' || tree.kind === 'delete' || tree.kind === 'merge')
    return NO_PLAN;
  const planner = new Planner(resolveQuery(query, 'flink'), (view) => cacheOf(view).asView ?? NO_PLAN, streamOf);
  return planner.planOf(tree.kind === 'insert' ? tree.query : tree, isOutermost);
}

function streamOf(planner: Planner, query: QueryExpr, isOutermost: boolean): Stream {
  switch (query.kind) {
    case 'select':
      return planSelect(planner, query, isOutermost);
    case 'values': {
      const fields = planner.resolved.outputs.get(query)?.list.map(() => ({ isConstant: true }));
      return { changelog: INSERT_ONLY, fields, keys: undefined };
    }
    case 'set-operation':
      return planSetOperation(planner, query, isOutermost);
    case 'with':
      for (const table of query.isRecursive ? NONE : query.tables)
        planner.commonTables.set(table, planner.planOf(table.query));
      return streamOf(planner, query.query, isOutermost);
    case 'ordered':
      return planOrdered(planner, query, streamOf(planner, query.query, isOutermost));
    case 'table':
      return planRelation(new Row(planner, undefined, isOutermost), query);
    case 'unknown':
      return UNKNOWN_STREAM;
  }
}

function planSetOperation(planner: Planner, { operator, isAll, arms }: SetOperation, isOutermost: boolean): Stream {
  const inputs = arms.map((arm) => settled(streamOf(planner, arm, isOutermost)));
  const changelog = inputs.map((input) => input.changelog).reduce(union);
  const width = inputs[0]?.fields?.length ?? 0;
  const isAligned = inputs.every(({ fields }) => fields?.length === width) && planner.affords(width * arms.length);
  if (!isAligned) return isAll && operator === 'UNION' ? { ...UNKNOWN_STREAM, changelog } : UNKNOWN_STREAM;
  const fields = Array.from({ length: width }, (_, index): Field => {
    const parts = inputs.flatMap((input) => input.fields?.[index] ?? NONE);
    const window = parts.find((part) => part.window)?.window;
    return {
      isConstant: parts.every(({ isConstant }) => isConstant),
      isFromTime: parts.some(({ isFromTime }) => isFromTime),
      isPadded: parts.some(({ isPadded }) => isPadded),
      ...(window && { window }),
    };
  });
  // An arm of VALUES may be folded away, with the others' keys left standing.
  const keys = operator === 'UNION' && arms.every(({ kind }) => kind !== 'values') ? NONE : undefined;
  if (isAll) return operator === 'UNION' ? { changelog, fields, keys } : UNKNOWN_STREAM;
  if (operator === 'UNION') return grouped({ changelog, fields, keys }, fields, false);
  // INTERSECT ends in a grouping, which the planner drops if the rows are unique already.
  const isGrouped =
    changelog?.mode === 'insert-only' && inputs[0]?.keys?.length === 0 && !fields.some(({ window }) => window);
  const own =
    operator === 'EXCEPT'
      ? updating('anti-join', false, true)
      : isGrouped
        ? updating('grouping', false, false)
        : undefined;
  const changes = retracts(changelog) ? { ...changelog, updates: false, deletes: true } : undefined;
  // The rows are joined, and then grouped, by all their columns. The planner drops one that is constant or repeated.
  const isPlain = inputs.every(
    ({ fields: parts = NONE }) => new Set(parts).size === width && !parts.some(({ isConstant }) => isConstant),
  );
  for (const field of fields) field.isKeyed = true;
  return { changelog: own ?? changes, fields, keys: isPlain ? [fields] : undefined };
}

function planOrdered(planner: Planner, { orderBy: [first], limit }: Ordered, stream: Stream): Stream {
  const input = settled(stream);
  if (!first || !limit) {
    const { changelog } = input;
    return { ...input, changelog: changelog?.mode === 'insert-only' ? changelog : undefined, keys: undefined };
  }
  const isTopN = first.isDescending || planner.resolved.values.get(first.expression)?.time === 'none';
  return { ...input, changelog: isTopN ? updating('top-n', false, true) : undefined, keys: undefined };
}
