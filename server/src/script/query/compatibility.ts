// Which types each engine surely refuses to bring together. A type that we do not know fits any other.
import type { Engine } from '../../paimon/engines';
import type { ColumnType } from '../../sql/data-types';
import { INTEGERS } from '../../sql/type-families';
import { familyOf } from './types';

export type Category =
  'number' | 'string' | 'binary' | 'boolean' | 'date' | 'time' | 'timestamp' | 'array' | 'map' | 'row';

const NESTED = new Map<string, Category>([
  ['ARRAY', 'array'],
  ['MAP', 'map'],
  ['ROW', 'row'],
]);

export function categoryOf(type: ColumnType | undefined, engine: Engine): Category | undefined {
  const family = familyOf(type);
  // Spark reads Paimon's TIME as a number.
  if (family === 'time' && engine === 'spark') return undefined;
  return family === 'nested' ? NESTED.get(type?.name ?? '') : family;
}

function isNested(category: Category): boolean {
  return category === 'array' || category === 'map' || category === 'row';
}

const isDateOrTimestamp = (category: Category): boolean => category === 'date' || category === 'timestamp';

type Refusal = (from: ColumnType, to: ColumnType, a: Category, b: Category) => boolean;

/** Looks into the first few parts of nested types of one kind, position by position. */
function refuses(from: ColumnType | undefined, to: ColumnType | undefined, engine: Engine, refusal: Refusal): boolean {
  const pairs = [[from, to] as const];
  for (const [one, other] of pairs) {
    const [a, b] = [categoryOf(one, engine), categoryOf(other, engine)];
    if (!one || !other || !a || !b || one === other) continue;
    if (a !== b || !isNested(a)) {
      if (refusal(one, other, a, b)) return true;
    } else if (one.children.length > 0 && other.children.length > 0 && pairs.length + one.children.length < 200) {
      // Spark may match the fields of rows by name, and fill in the rest.
      if (a === 'row' && engine === 'spark') continue;
      if (one.children.length !== other.children.length) return true;
      pairs.push(...one.children.map((child, index) => [child, other.children[index]] as const));
    }
  }
  return false;
}

/** Flink's LogicalTypeCasts#supportsImplicitCast, by which a query must fit its sink. */
export function flinkRefusesAssignment(from: ColumnType | undefined, to: ColumnType | undefined): boolean {
  return refuses(from, to, 'flink', (one, other, a, b) => {
    if (a === 'timestamp' && (b === 'date' || b === 'time')) return one.name === 'TIMESTAMP_LTZ';
    if (a !== 'number' || b !== 'number') return a !== b;
    if (!INTEGERS.includes(other.name)) return other.name === 'FLOAT' && one.name === 'DOUBLE';
    return !INTEGERS.includes(one.name) || INTEGERS.indexOf(one.name) > INTEGERS.indexOf(other.name);
  });
}

/** Spark's Cast#canANSIStoreAssign. */
export function sparkRefusesAssignment(from: ColumnType | undefined, to: ColumnType | undefined): boolean {
  return refuses(
    from,
    to,
    'spark',
    (_one, _other, a, b) =>
      a !== b && !(b === 'string' && !isNested(a)) && !(isDateOrTimestamp(a) && isDateOrTimestamp(b)),
  );
}

/** Flink's SqlCastFunction#canCastFrom, and Spark's Cast#canCast, which allows more than its ANSI mode does. */
export function refusesCast(from: ColumnType | undefined, to: ColumnType | undefined, engine: Engine): boolean {
  return refuses(from, to, engine, (one, other, a, b) => {
    if (a === b || b === 'string') return false;
    if (isNested(a) || isNested(b)) return true;
    if (a === 'string') return false;
    if (engine === 'flink')
      return [a, b].includes('number') && [a, b].some((end) => end === 'time' || isDateOrTimestamp(end));
    if (a === 'binary' || b === 'binary') return !INTEGERS.includes(one.name);
    if (isDateOrTimestamp(a) && isDateOrTimestamp(b)) return false;
    return b === 'date' || one.name === 'TIMESTAMP_NTZ' || other.name === 'TIMESTAMP_NTZ';
  });
}

/** Flink lets these pass until it generates code, by when it has dropped what the result does not need. */
export function isRefusedLate(one: ColumnType | undefined, other: ColumnType | undefined, engine: Engine): boolean {
  const ends = [categoryOf(one, engine), categoryOf(other, engine)];
  return (
    engine === 'flink' &&
    ends.includes('number') &&
    ends.some((end) => end === 'date' || end === 'time' || end === 'timestamp')
  );
}

export function refusesComparison(one: ColumnType | undefined, other: ColumnType | undefined, engine: Engine): boolean {
  const [a, b] = [categoryOf(one, engine), categoryOf(other, engine)];
  if (!a || !b || a === b) return false;
  if (isNested(a) || isNested(b)) return true;
  if (a === 'string' || b === 'string') return false;
  if (engine === 'flink') return true;
  return ![a, b].every(isDateOrTimestamp) && ![a, b].every((end) => end === 'number' || end === 'boolean');
}

/** Whether they have no common type. Spark turns any plain value into a string, except in VALUES. */
export function refusesMixing(
  one: ColumnType | undefined,
  other: ColumnType | undefined,
  engine: Engine,
  place: 'union' | 'values' | 'choice',
): boolean {
  const [a, b] = [categoryOf(one, engine), categoryOf(other, engine)];
  if (!a || !b || a === b) return false;
  if (isNested(a) || isNested(b)) return true;
  const isTemporal = [a, b].every((end) => end === 'time' || isDateOrTimestamp(end));
  if (engine === 'flink') return place !== 'choice' || !(isTemporal || [a, b].includes('binary'));
  return !isTemporal && (place === 'values' || ![a, b].includes('string'));
}
