// What operators give.
import type { Engine } from '../../paimon/engines';
import type { Operator } from '../../sql/query/tree';
import { arrayOf } from './functions';
import {
  childValue,
  commonValue,
  familyOf,
  mayBeNested,
  SCALAR,
  typeNamed,
  UNKNOWN_VALUE,
  valueOf,
  widerNumber,
  type Value,
} from './types';

const BOOLEAN = valueOf('BOOLEAN');

export function operationValue(operator: Operator, operands: readonly Value[], engine: Engine): Value {
  const [first = UNKNOWN_VALUE, second] = operands;
  switch (operator) {
    case '+':
    case '-':
    case '*':
    case '/':
      return arithmeticValue(operator, first, second, engine);
    case '%':
    case 'DIV':
    case '&':
    case '|':
    case '^':
    case '~':
      return SCALAR;
    case '||':
      return operands.every(({ type }) => familyOf(type) === 'string') ? valueOf('STRING') : SCALAR;
    case '[]':
      if (first.type?.name === 'ARRAY') return childValue(first.type.children[0]);
      return first.type?.name === 'MAP' ? childValue(first.type.children[1]) : UNKNOWN_VALUE;
    case 'ARRAY':
      return engine === 'flink' ? arrayOf(commonValue(operands, engine)) : UNKNOWN_VALUE;
    case 'MAP':
      return mapOf(operands, engine);
    case 'ROW':
      return valueOf(operator);
    case 'ANY':
    case 'ALL':
    case 'ROLLUP':
    case 'CUBE':
    case 'GROUPING SETS':
      return UNKNOWN_VALUE;
    default:
      return BOOLEAN;
  }
}

function mapOf(entries: readonly Value[], engine: Engine): Value {
  const sides = [0, 1].map((side) => entries.filter((_, index) => index % 2 === side));
  // Nested ones are left unknown, so that a type is never deeper than those that are declared.
  const types = sides.flatMap((side) => commonValue(side, engine).type ?? []).filter((type) => !mayBeNested(type));
  return valueOf(typeNamed('MAP', types.length === 2 ? types : undefined));
}

function arithmeticValue(operator: Operator, first: Value, second: Value | undefined, engine: Engine): Value {
  const [a, b] = [first.type, (second ?? first).type];
  if (!a || !b) return SCALAR;
  if (familyOf(a) === 'timestamp' && b.name === 'INTERVAL') return valueOf(a.name);
  if (familyOf(a) !== 'number' || familyOf(b) !== 'number') return SCALAR;
  const type = widerNumber(a, b);
  if (!type) return SCALAR;
  return valueOf(engine === 'spark' && operator === '/' && type.name !== 'DECIMAL' ? 'DOUBLE' : type.name);
}
