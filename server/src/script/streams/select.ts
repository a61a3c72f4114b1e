// One SELECT, clause by clause.
import { NONE } from '../../sql/kept';
import { partsOf } from '../../sql/query/children';
import type { Expr, Select, SelectItem } from '../../sql/query/tree';
import type { Columns } from '../query/columns';
import { functionKind } from '../query/functions';
import type { ResolvedSelect } from '../query/model';
import { surelyUpdating } from './changelogs';
import { filtered, withSubqueries } from './filters';
import { grouped, isAggregate, planGroupBy } from './groupings';
import { isWithin } from './keys';
import { INSERT_ONLY, UNKNOWN_STREAM, type Field, type Stream } from './model';
import type { Planner } from './planner';
import { windowed } from './rankings';
import { planRelation } from './relations';
import { Row } from './row';

const ONE_ROW: Stream = { changelog: INSERT_ONLY, fields: NONE, keys: undefined };

export function planSelect(planner: Planner, select: Select, isOutermost: boolean): Stream {
  const resolved = planner.resolved.selects.get(select);
  if (!resolved) return UNKNOWN_STREAM;
  const { from, where, groupBy, having, qualify, items } = select;
  const row = new Row(planner, select, isOutermost);
  let stream = filtered(row, from ? planRelation(row, from) : ONE_ROW, where);

  const nodes = items.flatMap(({ expression }) => partsOf(expression));
  const aggregating = having ? nodes.concat(partsOf(having)) : nodes;
  if (groupBy ?? aggregating.some(isAggregate))
    stream = filtered(row, planGroupBy(row, stream, select, aggregating), having);
  else if (mayAggregate(items, nodes))
    stream = { ...stream, changelog: surelyUpdating(stream.changelog), keys: undefined };
  for (const node of qualify ? nodes.concat(partsOf(qualify)) : nodes) {
    if (node.kind === 'call' && node.over) stream = windowed(row, stream, node, node.over);
  }
  stream = withSubqueries(row, stream, nodes);

  const fields = outputOf(row, resolved, stream);
  stream = filtered(row, stream, qualify);
  if (select.isDistinct) stream = fields && !row.isOpaque ? grouped(stream, fields, false) : UNKNOWN_STREAM;
  if (select.isPartial) return UNKNOWN_STREAM;
  if (!fields || row.isOpaque) return { changelog: surelyUpdating(stream.changelog), fields, keys: undefined };
  const kept = new Set(fields);
  return { changelog: stream.changelog, fields, keys: stream.keys?.filter((key) => isWithin(key, kept)) };
}

/** A user's function may aggregate, unless a plain column stands beside it. */
function mayAggregate(items: readonly SelectItem[], nodes: readonly Expr[]): boolean {
  if (items.some(({ expression: { kind } }) => kind === 'name' || kind === 'star')) return false;
  return nodes.some((node) => node.kind === 'call' && !node.over && !functionKind(node, 'flink'));
}

function outputOf(row: Row, { node, items }: ResolvedSelect, input: Stream): Field[] | undefined {
  const output: Field[] = [];
  for (const [index, item] of node.items.entries()) {
    const columns = items[index];
    const fields = columns && fieldsOfItem(row, item, columns, input);
    if (!columns?.isComplete || fields?.length !== columns.list.length) return undefined;
    for (const [position, field] of fields.entries()) {
      const column = columns.list[position];
      if (column && node.qualify) row.aliases.set(column, field);
      output.push(field);
    }
  }
  return output;
}

function fieldsOfItem(
  row: Row,
  { expression }: SelectItem,
  { list }: Columns,
  input: Stream,
): readonly Field[] | undefined {
  if (expression.kind !== 'star') return [row.fieldOf(expression)];
  if (!row.planner.affords(list.length)) return undefined;
  const name = expression.qualifier.at(-1)?.value;
  // After USING the count differs, which leaves the fields unknown.
  if (name === undefined) return input.fields;
  const sources = row.select && row.planner.resolved.selects.get(row.select)?.scope.sources;
  const source = sources?.find((one) => one.name?.value === name);
  return source && row.fieldsOf(source);
}
