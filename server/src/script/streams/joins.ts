// What a join makes of the changes and keys of its two sides.
import { NONE } from '../../sql/kept';
import { conjunctsOf, partsOf } from '../../sql/query/children';
import type { Expr, Join } from '../../sql/query/tree';
import { surelyUpdating, union, updating } from './changelogs';
import { narrowed } from './filters';
import { afterShuffle, isWithin, limited, withEqualFields } from './keys';
import { checkLookup } from './lookups';
import { INSERT_ONLY, UNKNOWN_STREAM, type Field, type Key, type Stream } from './model';
import { settled } from './rankings';
import { coreOf, type Row } from './row';

type Pair = readonly [left: Field, right: Field];

interface Condition {
  /** Those that the planner surely joins by. */
  readonly pairs: readonly Pair[];
  /** All that it may join by. */
  readonly compared: ReadonlySet<Field | undefined>;
  /** The conjuncts beside the pairs. */
  readonly rest: readonly Expr[];
  /** It may make an interval join or a window join, which only insert. */
  readonly mayBeTimed: boolean;
}

export function planJoin(row: Row, join: Join, leftInput: Stream, rightInput: Stream): Stream {
  const [left, right] = [settled(leftInput), settled(rightInput)];
  const isLookup = join.right.kind === 'table' && join.right.reference?.role === 'lookup';
  if (isLookup) checkLookup(row, join, right);
  if (join.type === 'semi' || join.type === 'anti') return UNKNOWN_STREAM;
  if (
    !left.fields ||
    !right.fields ||
    join.isNatural ||
    !row.planner.affords(left.fields.length + right.fields.length)
  ) {
    const changelog = isLookup ? left.changelog : union(left.changelog, right.changelog);
    return { ...UNKNOWN_STREAM, changelog: surelyUpdating(changelog) };
  }

  const fields = left.fields.concat(right.fields);
  const condition = conditionOf(row, join, new Set(right.fields));
  const padsLeft = join.type === 'right' || join.type === 'full';
  const padsRight = join.type === 'left' || join.type === 'full';
  // The condition drops the rows of a side that an earlier outer join has padded, unless this join keeps them.
  const filtered = (side: Stream, isKept: boolean): Stream => {
    const own = new Set(side.fields);
    const isRejected = !isKept && [...condition.compared].some((field) => field?.isPadded && own.has(field));
    return isRejected ? { ...side, changelog: surelyUpdating(side.changelog), keys: undefined } : side;
  };
  const sides = [filtered(left, padsRight), filtered(right, padsLeft)] as const;
  const isCorrelated = join.right.kind === 'function' && !join.right.call.arguments.some(isTableArgument);
  let stream: Stream;
  if (isCorrelated) {
    stream = { changelog: sides[0].changelog, fields, keys: right.keys };
  } else if (isLookup) {
    const [{ changelog, keys }] = sides;
    // Joined by its whole key, a row is also known by the key of the other side.
    const mayGainKeys = keys?.some((key) => isWithin(key, condition.compared));
    stream = { changelog, fields, keys: mayGainKeys ? undefined : keys };
  } else {
    const padded = new Set<Field | undefined>([
      ...(padsLeft ? left.fields : NONE),
      ...(padsRight ? right.fields : NONE),
    ]);
    const where = row.select?.from === join && !fields.some(({ isPadded }) => isPadded) ? row.select.where : undefined;
    row.hasInnerJoinKeys = !!where && row.read(where).some((field) => padded.has(field));
    stream = {
      changelog: union(sides[0].changelog, sides[1].changelog),
      fields,
      keys: joinedKeys(row.hasInnerJoinKeys ? 'inner' : join.type, sides, condition),
    };
  }
  for (const conjunct of condition.rest) stream = narrowed(row, stream, conjunct);
  if (padsLeft) for (const field of left.fields) field.isPadded = true;
  if (padsRight) for (const field of right.fields) field.isPadded = true;
  if (isLookup || isCorrelated) return stream;

  if (condition.mayBeTimed)
    return { ...stream, changelog: padsLeft || padsRight ? surelyUpdating(stream.changelog) : stream.changelog };
  if (join.on ?? join.using) for (const field of fields) field.hasLostTime = true;
  if (!padsLeft && !padsRight) return stream;
  // A padded row is deleted when its match arrives.
  const padding = { ...updating('outer-join', false, true), isTentative: true };
  return { ...stream, changelog: union(stream.changelog ?? INSERT_ONLY, padding) };
}

function isTableArgument(argument: Expr): boolean {
  return (argument.kind === 'named-argument' ? argument.value : argument).kind === 'table-argument';
}

function conditionOf(row: Row, join: Join, rightFields: ReadonlySet<Field>): Condition {
  const { resolved } = row.planner;
  const pairs: Pair[] = [];
  const rest: Expr[] = [];
  const compared = new Set<Field | undefined>();
  let timed = 0;
  for (const conjunct of conjunctsOf(join.on)) {
    const operands = conjunct.kind === 'operation' && conjunct.operator === '=' ? conjunct.operands : NONE;
    const [a, b] = operands.map((operand) => row.plain(coreOf(operand)));
    const isAcross = a && b && rightFields.has(a) !== rightFields.has(b);
    // With a cast, written or not, the rows are shuffled by another value.
    const [type, otherType] = operands.map((one) =>
      one.kind === 'name' ? resolved.values.get(one)?.type?.name : undefined,
    );
    if (isAcross && type && type === otherType) pairs.push(rightFields.has(a) ? [b, a] : [a, b]);
    else if (!isAcross) rest.push(conjunct);
    for (const node of partsOf(conjunct)) {
      if (node.kind !== 'name' && node.kind !== 'unknown') continue;
      const field = node.kind === 'name' ? row.find(node) : undefined;
      compared.add(field);
      if (!field) timed += 2;
      else if (field.window ?? row.timeOf(node) !== 'none') timed++;
    }
  }
  if (join.using?.isPartial) compared.add(undefined);
  for (const { value } of join.using?.names ?? NONE) {
    const found = namedFields(row, join, value);
    const [a, b] = [
      row.merged.get(value) ?? found.find((one) => !rightFields.has(one)),
      found.find((one) => rightFields.has(one)),
    ];
    compared.add(a).add(b);
    if (!a || !b || a.window) timed += 2;
    if (!a || !b) continue;
    pairs.push([a, b]);
    row.merged.set(
      value,
      join.type === 'full' ? { isFromTime: !!(a.isFromTime ?? b.isFromTime) } : join.type === 'right' ? b : a,
    );
  }
  return { pairs, compared, rest, mayBeTimed: timed > 1 };
}

function namedFields(row: Row, { left, right }: Join, name: string): Field[] {
  return [left, right].flatMap<Field>((side) => {
    if (side.kind === 'join') return row.planner.affords(1) ? namedFields(row, side, name) : NONE;
    const source = row.planner.resolved.sources.get(side);
    const [column] = source?.columns.named(name, true) ?? NONE;
    return (source && column && row.fieldIn(source, column)) ?? NONE;
  });
}

/** A side keeps its keys if it is not padded, and each of its rows has one match at most. */
function joinedKeys(
  type: Join['type'],
  [left, right]: readonly [Stream, Stream],
  { pairs, compared }: Condition,
): readonly Key[] | undefined {
  const leftKeys = afterShuffle(
    left.keys,
    pairs.map(([field]) => field),
  );
  const rightKeys = afterShuffle(
    right.keys,
    pairs.map(([, field]) => field),
  );
  if (!leftKeys || !rightKeys || compared.has(undefined)) return undefined;
  const isUnique = ({ keys }: Stream): boolean => !!keys?.some((key) => isWithin(key, compared));
  const keys = limited([
    ...leftKeys.flatMap((key) => rightKeys.map((other) => key.concat(other))),
    ...(type !== 'right' && type !== 'full' && isUnique(right) ? leftKeys : NONE),
    ...(type !== 'left' && type !== 'full' && isUnique(left) ? rightKeys : NONE),
  ]);
  return type === 'inner' ? withEqualFields(keys, pairs) : keys;
}
