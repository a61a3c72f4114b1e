// What WHERE, HAVING and their like do to a stream.
import { NONE } from '../../sql/kept';
import { conjunctsOf, partsOf } from '../../sql/query/children';
import type { Expr, QueryExpr } from '../../sql/query/tree';
import { textOf } from '../../sql/span';
import { retracts, surelyUpdating, union, updating } from './changelogs';
import { afterShuffle } from './keys';
import { UNKNOWN_STREAM, type Field, type Stream } from './model';
import { ranked, settled } from './rankings';
import { coreOf, type Row } from './row';

export function filtered(row: Row, input: Stream, condition: Expr | undefined): Stream {
  let stream = input;
  for (const conjunct of conjunctsOf(condition)) {
    if (!row.planner.affords(1 + (stream.keys?.reduce((sum, { length }) => sum + length, 0) ?? 0)))
      return UNKNOWN_STREAM;
    stream = ranked(row, stream, conjunct) ?? semiJoined(row, stream, conjunct) ?? compared(row, stream, conjunct);
  }
  return stream;
}

function compared(row: Row, input: Stream, conjunct: Expr): Stream {
  const nodes = partsOf(conjunct);
  const fields = row.read(conjunct);
  if (nodes.every(({ kind }) => kind === 'literal' || kind === 'operation'))
    return /^(?:(\w+)\s*=\s*\1|TRUE)$/i.test(textOf(conjunct)) ? input : UNKNOWN_STREAM;
  let stream = withSubqueries(row, narrowed(row, input, conjunct), nodes);
  const keepsPadding = conjunct.kind === 'operation' && conjunct.operator === 'IS NULL';
  const isUnclear = fields.some((field) => !field || field.ranking);
  if (isUnclear || (!keepsPadding && fields.some((field) => field?.isPadded))) {
    const keys = !isUnclear && row.hasInnerJoinKeys ? stream.keys : undefined;
    stream = { ...stream, changelog: surelyUpdating(stream.changelog), keys };
  }
  // With bounds on the times of both sides, the join beneath may be an interval join after all.
  const times = nodes.filter((node) => node.kind === 'name' && row.planner.resolved.values.get(node)?.time !== 'none');
  if (times.length > 1 && row.planner.affords(stream.fields?.length ?? 0))
    for (const field of stream.fields ?? NONE) field.hasLostTime = false;
  // A row that stops passing the filter is retracted.
  const { changelog } = stream;
  const dropsRows = retracts(changelog) && fields.some((field) => !field?.isKeyed);
  return dropsRows ? { ...stream, changelog: { ...changelog, deletes: true } } : stream;
}

/** An equality lets the planner shorten a key, or join by more fields. */
export function narrowed(row: Row, stream: Stream, conjunct: Expr): Stream {
  const isEquality = conjunct.kind !== 'operation' || /^(?:=|IN|NOT|IS (?!DISTINCT).*)$/.test(conjunct.operator);
  if (!isEquality) return stream;
  const operands = (conjunct.kind === 'operation' ? conjunct.operands : [conjunct]).map(coreOf);
  const fields = operands.filter(({ kind }) => kind !== 'literal').map((operand) => row.fieldOf(operand));
  const variable = fields.filter(({ isConstant }) => !isConstant);
  const [only] = variable;
  const isFixed = conjunct.kind !== 'operation' || (conjunct.operator !== 'NOT' && operands.length <= 2);
  if (only && variable.length === 1 && isFixed) only.isConstant = true;
  return isFixed && fields.some(({ isKeyed }) => isKeyed) ? { ...stream, keys: undefined } : stream;
}

/** Each subquery among the nodes is joined to the stream. */
export function withSubqueries({ planner }: Row, input: Stream, nodes: readonly Expr[]): Stream {
  let { changelog, keys } = input;
  for (const node of nodes) {
    if (node.kind !== 'subquery') continue;
    const inner = surelyUpdating(settled(planner.streamOf(node.query)).changelog);
    changelog = surelyUpdating(union(changelog, inner));
    if (keys?.length !== 0) keys = undefined;
  }
  return { ...input, changelog, keys };
}

/** `IN` or `EXISTS` with a subquery, or the opposite. */
function semiJoined(row: Row, input: Stream, conjunct: Expr): Stream | undefined {
  const isAnti = conjunct.kind === 'operation' && conjunct.operator === 'NOT';
  const test = isAnti ? conjunct.operands[0] : conjunct;
  if (test?.kind !== 'operation' || (test.operator !== 'IN' && test.operator !== 'EXISTS')) return undefined;
  const subquery = test.operands.at(-1);
  if (subquery?.kind !== 'subquery') return undefined;
  if (!row.planner.affords(input.fields?.length ?? 0)) return UNKNOWN_STREAM;
  const left = settled(input);
  const { changelog } = settled(row.planner.streamOf(subquery.query));
  const [tested] = test.operator === 'IN' && !isAnti ? test.operands : NONE;
  const by = [...correlatedFields(row, subquery.query), (tested && row.plain(tested)) ?? NONE].flat();
  if (by.some(({ isPadded }) => isPadded))
    return { ...left, changelog: surelyUpdating(left.changelog), keys: undefined };
  // The subquery decides only whether a row is there.
  const own = isAnti
    ? updating('anti-join', false, true)
    : retracts(changelog)
      ? { ...changelog, updates: false, deletes: true }
      : changelog;
  return { ...left, changelog: union(left.changelog, own), keys: afterShuffle(left.keys, by) };
}

/** The fields of the row that a subquery's WHERE equates with columns of its own. */
function correlatedFields(row: Row, query: QueryExpr): Field[] {
  return conjunctsOf(query.kind === 'select' ? query.where : undefined).flatMap<Field>((conjunct) => {
    const isEquality = conjunct.kind === 'operation' && conjunct.operator === '=';
    const outer =
      isEquality && conjunct.operands.every(({ kind }) => kind === 'name')
        ? conjunct.operands.flatMap<Field>((operand) => row.plain(operand) ?? NONE)
        : NONE;
    return outer.length === 1 ? outer : NONE;
  });
}
