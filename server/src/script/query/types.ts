// Types and values, as far as both engines agree on them.
import type { Engine } from '../../paimon/engines';
import type { ColumnType } from '../../sql/data-types';
import { NONE } from '../../sql/kept';
import type { Literal } from '../../sql/query/tree';
import { BINARIES, INTEGERS, NESTED, NUMBERS, STRINGS, TIMESTAMPS } from '../../sql/type-families';

/** What is known of an expression's result. */
export interface Value {
  /** Also `NULL` and `INTERVAL`. A computed type may lack its sizes, and a nested one its children. */
  readonly type: ColumnType | undefined;
  /** It is surely no ROW, even if its type is unknown. */
  readonly isScalar: boolean;
  readonly nulls: 'never' | 'always' | undefined;
  /** Flink's time attribute, as it is declared and passed on by name. A join or an aggregation may have ended it. */
  readonly time: 'rowtime' | 'proctime' | 'none' | undefined;
}

export const UNKNOWN_VALUE: Value = { type: undefined, isScalar: false, nulls: undefined, time: undefined };
/** Of unknown type, but no ROW and no time attribute. */
export const SCALAR: Value = { type: undefined, isScalar: true, nulls: undefined, time: 'none' };

export type Family = 'number' | 'string' | 'binary' | 'boolean' | 'date' | 'time' | 'timestamp' | 'nested';

const FAMILIES = new Map<string, Family>([
  ...NUMBERS.map((name) => [name, 'number'] as const),
  ...STRINGS.map((name) => [name, 'string'] as const),
  ...BINARIES.map((name) => [name, 'binary'] as const),
  ...TIMESTAMPS.map((name) => [name, 'timestamp'] as const),
  ...NESTED.map((name) => [name, 'nested'] as const),
  ['BOOLEAN', 'boolean'],
  ['DATE', 'date'],
  ['TIME', 'time'],
]);

export function familyOf(type: ColumnType | undefined): Family | undefined {
  return type && FAMILIES.get(type.name);
}

export function mayBeNested(type: ColumnType | undefined): boolean {
  return (familyOf(type) ?? 'nested') === 'nested';
}

export function isRow(type: ColumnType | undefined): type is ColumnType & { readonly name: 'ROW' } {
  return type?.name === 'ROW';
}

export function typeNamed(name: string, children: readonly ColumnType[] = NONE): ColumnType {
  return { name, sizes: NONE, children };
}

/** A value that is no time attribute. */
export function valueOf(type: ColumnType | string, nulls?: Value['nulls']): Value {
  const own = typeof type === 'string' ? typeNamed(type) : type;
  return { type: own, isScalar: !isRow(own), nulls, time: 'none' };
}

/** The type of an array's element or a row's field, as a value of its own. */
export function childValue(child: ColumnType | undefined): Value {
  return child ? valueOf({ name: child.name, sizes: child.sizes, children: child.children }) : UNKNOWN_VALUE;
}

const SPARK_SUFFIXES = new Map(
  Object.entries({ L: 'BIGINT', S: 'SMALLINT', Y: 'TINYINT', D: 'DOUBLE', F: 'FLOAT', BD: 'DECIMAL' }),
);

export function literalValue({ type, text }: Literal): Value {
  if (type === 'null') return valueOf('NULL', 'always');
  if (type !== 'number') return valueOf(type.toUpperCase(), 'never');
  const [, digits = '', exponent, suffix] = /^([\d.]+)(E[-+]?\d+)?([A-Z]+)?$/.exec(text.value.toUpperCase()) ?? [];
  const name = suffix ? SPARK_SUFFIXES.get(suffix) : exponent ? 'DOUBLE' : exactType(digits);
  return name ? valueOf(name, 'never') : SCALAR;
}

/** Undefined at a boundary, where a sign before it changes the type. */
function exactType(digits: string): string | undefined {
  if (digits.includes('.')) return /\.\d/.test(digits) ? 'DECIMAL' : undefined;
  const size = digits === '' ? NaN : Number(digits);
  return size < 2 ** 31 ? 'INT' : size > 2 ** 31 && size < 2 ** 63 ? 'BIGINT' : undefined;
}

/** The type of `a + b`, and of a choice between two numbers. */
export function widerNumber(a: ColumnType, b: ColumnType): ColumnType | undefined {
  if (a.name === b.name) return typeNamed(a.name);
  const names = [a.name, b.name];
  if (names.includes('DOUBLE')) return typeNamed('DOUBLE');
  // This depends on the engine and its version.
  if (names.includes('FLOAT')) return undefined;
  if (names.includes('DECIMAL')) return typeNamed('DECIMAL');
  return INTEGERS.indexOf(a.name) > INTEGERS.indexOf(b.name) ? a : b;
}

/** Compares no more than a few hundred parts, and says no past that. */
function isSameType(a: ColumnType, b: ColumnType): boolean {
  const pairs: [ColumnType, ColumnType | undefined][] = [[a, b]];
  for (const [one, other] of pairs) {
    if (one === other) continue;
    if (one.name !== other?.name || one.fieldName !== other.fieldName) return false;
    if (one.children.length !== other.children.length || one.sizes.join() !== other.sizes.join()) return false;
    if (pairs.length + one.children.length > 300) return false;
    for (const [index, child] of one.children.entries()) pairs.push([child, other.children[index]]);
  }
  return true;
}

function commonType(a: ColumnType, b: ColumnType, engine: Engine): ColumnType | undefined {
  if (a.name === 'NULL' || b.name === 'NULL') return a.name === 'NULL' ? b : a;
  if (isSameType(a, b)) return a;
  const family = familyOf(a);
  if (family !== familyOf(b)) return undefined;
  if (family === 'number') return widerNumber(a, b);
  if (family === 'string') return typeNamed('STRING');
  if (family === 'binary') return typeNamed(engine === 'flink' ? 'BYTES' : 'BINARY');
  return a.name === b.name ? typeNamed(a.name) : undefined;
}

/** What the branches of a CASE, or the arms of a UNION, have in common. */
export function commonValue(values: readonly Value[], engine: Engine): Value {
  const [first = UNKNOWN_VALUE] = values;
  let { type } = first;
  for (const value of values) type = type && value.type && commonType(type, value.type, engine);
  const agreed = <Key extends 'nulls' | 'time'>(key: Key): Value[Key] | undefined =>
    values.every((value) => value[key] === first[key]) ? first[key] : undefined;
  const isScalar = values.some((value) => value.isScalar && value.type?.name !== 'NULL');
  return { type, isScalar: isScalar || type?.name === 'NULL', nulls: agreed('nulls'), time: agreed('time') };
}
