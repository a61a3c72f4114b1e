import { NONE } from '../kept';
import type { Expr, SortItem } from './tree';

const keysOf = (items: readonly SortItem[] = NONE): Expr[] => items.map(({ expression }) => expression);

/**
 * The expressions directly inside one, in the order of the text. A subquery and a table argument have none, since their
 * names belong to another scope.
 */
export function childrenOf(expression: Expr): readonly Expr[] {
  switch (expression.kind) {
    case 'operation':
      return expression.operands;
    case 'call': {
      const { arguments: values, orderBy, filter, over } = expression;
      if (!filter && !over && orderBy.length === 0) return values;
      return values.concat(keysOf(orderBy), filter ?? NONE, over?.partitionBy ?? NONE, keysOf(over?.orderBy));
    }
    case 'case': {
      const { operand, branches, otherwise } = expression;
      const parts = [operand, ...branches.flatMap(({ when, result }) => [when, result]), otherwise];
      return parts.filter((part) => part !== undefined);
    }
    case 'cast':
    case 'field':
      return [expression.operand];
    case 'interval':
    case 'named-argument':
      return [expression.value];
    case 'lambda':
      return [expression.body];
    default:
      return NONE;
  }
}

/** An expression and all that is in it, but for what lies inside those that fail the test. */
export function partsOf(expression: Expr, isEntered: (part: Expr) => boolean = () => true): Expr[] {
  const parts = [expression];
  for (const part of parts) if (isEntered(part)) for (const child of childrenOf(part)) parts.push(child);
  return parts;
}

/** Whether it may stand for several items of a list. */
export function isOfUnknownWidth({ kind }: Expr): boolean {
  return kind === 'unknown' || kind === 'star';
}

/** The conditions that AND joins. */
export function conjunctsOf(condition: Expr | undefined): readonly Expr[] {
  if (!condition) return NONE;
  return condition.kind === 'operation' && condition.operator === 'AND'
    ? condition.operands.flatMap(conjunctsOf)
    : [condition];
}
