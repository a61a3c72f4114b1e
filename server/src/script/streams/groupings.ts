// GROUP BY, DISTINCT and their like.
import { NONE } from '../../sql/kept';
import { partsOf } from '../../sql/query/children';
import type { Expr, Select } from '../../sql/query/tree';
import { textOf } from '../../sql/span';
import { functionKind, isGroupWindow } from '../query/functions';
import { retracts, updating } from './changelogs';
import { isWithin, limited } from './keys';
import { INSERT_ONLY, type Field, type Stream } from './model';
import { settled } from './rankings';
import { type Row } from './row';

export function isAggregate(node: Expr): boolean {
  return node.kind === 'call' && !node.over && functionKind(node, 'flink') === 'aggregate';
}

/** @param computes Whether a group has values beside its key, which change as rows arrive. */
export function grouped(stream: Stream, by: readonly Field[], computes: boolean): Stream {
  const input = settled(stream);
  const isWindow = ['start', 'end'].every((bound) => by.some(({ window }) => window === bound));
  const group = new Set(by);
  const unique = input.keys?.filter((key) => isWithin(key, group));
  for (const field of by) {
    field.isKeyed = true;
    if (!isWindow) field.hasLostTime = true;
  }
  // The planner drops a constant from the key, and a grouping of rows that are unique already.
  const keys = by.some(({ isConstant }) => isConstant) ? undefined : limited(unique?.concat([by]));
  if (isWindow) return { ...input, changelog: INSERT_ONLY, keys: undefined };
  const mayBeDropped = !!unique?.length;
  if (mayBeDropped && input.changelog?.mode !== 'updating') return { ...input, changelog: undefined, keys };
  return { ...input, changelog: updating('grouping', computes, retracts(input.changelog)), keys };
}

/** @param nodes All in the select list and in HAVING. */
export function planGroupBy(
  row: Row,
  input: Stream,
  { groupBy = NONE, items }: Select,
  nodes: readonly Expr[],
): Stream {
  const window = groupBy.find(isGroupWindow);
  const [time] = window?.kind === 'call' ? window.arguments : NONE;
  if (time && row.timeOf(time) === 'none') row.planner.report({ kind: 'window-time', at: time, name: textOf(time) });
  if (window) return { ...input, changelog: INSERT_ONLY, keys: undefined };
  // A column that we cannot follow may be the bound of a window.
  if (groupBy.some((key) => row.read(key).includes(undefined)))
    return { ...input, changelog: undefined, keys: undefined };

  const hasSets = groupBy.some(
    (key) => key.kind === 'operation' && /^(?:ROLLUP|CUBE|GROUPING SETS|ROW)$/.test(key.operator),
  );
  const keys = hasSets ? groupBy.flatMap((key) => partsOf(key)).filter(({ kind }) => kind === 'name') : groupBy;
  const stream = grouped(
    input,
    keys.map((key) => row.fieldOf(key)),
    nodes.some(isAggregate),
  );
  // The select list may spell a computed key in another way.
  const selected = new Set(items.map(({ expression }) => row.fieldOf(expression)));
  const isUnsure = hasSets || groupBy.some((key) => key.kind !== 'name' && !selected.has(row.fieldOf(key)));
  return isUnsure ? { ...stream, keys: undefined } : stream;
}
