// What the planner demands of a join `FOR SYSTEM_TIME AS OF` a column.
import { partsOf } from '../../sql/query/children';
import type { Expr, Join } from '../../sql/query/tree';
import { textOf } from '../../sql/span';
import type { Stream } from './model';
import { type Row } from './row';

/** The planner may simplify each of these to an equality. */
const MAY_BE_EQUALITY = /^(?:=|IN|BETWEEN|LIKE|NOT|IS .*|<=>)$/;

export function checkLookup(row: Row, join: Join, right: Stream): void {
  const { planner } = row;
  const node = join.right;
  const access = planner.resolved.sources.get(node)?.access;
  if (node.kind !== 'table' || !node.asOf || !access?.table.isResolved || access.stored.view) return;
  const { table } = access;
  const { value } = node.asOf;
  const time = row.timeOf(value);
  // Any other expression may be a constant, for time travel.
  if (value.kind === 'name' ? time === 'none' : time === 'proctime')
    planner.report({ kind: 'lookup-time', at: value, name: textOf(value) });
  if (value.kind !== 'name') return;
  const isUnversioned = table.primaryKey?.length === 0 || (table.hasAllColumns && !table.watermark);
  if (time === 'rowtime' && isUnversioned)
    planner.report({ kind: 'unversioned-table', at: value, name: table.path.name });
  if (time !== 'proctime') return;

  // A filter may make it a left or an inner join.
  const dependsOnOuterQuery = !row.isOutermost;
  if ((join.type === 'right' || join.type === 'full') && !row.select?.where)
    planner.report({ kind: 'lookup-join-type', at: join.keyword, name: table.path.name, dependsOnOuterQuery });
  if (!join.on || !right.fields || row.select?.isPartial) return;
  const own = new Set(right.fields);
  const mayEquate = (condition: Expr | undefined): boolean =>
    !!condition &&
    (condition.kind !== 'operation' || MAY_BE_EQUALITY.test(condition.operator)
      ? row.read(condition).some((field) => !field || own.has(field)) ||
        partsOf(condition).some(({ kind }) => kind === 'subquery')
      : /^(?:AND|OR)$/.test(condition.operator) && condition.operands.some(mayEquate));
  if (mayEquate(join.on) || mayEquate(row.select?.where)) return;
  const isLastJoin = row.select?.from === join && !row.select.having;
  planner.report({
    kind: 'lookup-equality',
    at: join.on,
    name: table.path.name,
    dependsOnOuterQuery: dependsOnOuterQuery || !isLastJoin,
  });
}
