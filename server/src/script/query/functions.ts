// What the engines' long-standing built-in functions give. Any other may be a user's, of any type, and may aggregate.
import type { Engine } from '../../paimon/engines';
import { builtInFunctions } from '../../sql/built-in-functions';
import type { Expr, FunctionCall } from '../../sql/query/tree';
import { INTEGERS } from '../../sql/type-families';
import { commonValue, familyOf, mayBeNested, SCALAR, typeNamed, UNKNOWN_VALUE, valueOf, type Value } from './types';

/** Names by result: a type, or one of the words in lower case that `resultOf` knows. */
type Results = Readonly<Record<string, string>>;

const SCALARS: Readonly<Record<Engine | 'both', Results>> = {
  both: {
    STRING: `UPPER LOWER INITCAP LTRIM RTRIM REPEAT REPLACE REGEXP_REPLACE REGEXP_EXTRACT CONCAT_WS DATE_FORMAT
      FROM_UNIXTIME MD5 SHA1 SHA2 UUID CHR HEX BIN PARSE_URL TYPEOF`,
    INT: 'CHAR_LENGTH CHARACTER_LENGTH ASCII INSTR LOCATE POSITION CARDINALITY',
    BIGINT: 'UNIX_TIMESTAMP',
    DOUBLE: 'POWER SQRT LN LOG LOG2 LOG10 EXP RAND SIN COS TAN ASIN ACOS ATAN ATAN2 DEGREES RADIANS PI E',
    BOOLEAN: 'ARRAY_CONTAINS',
    DATE: 'CURRENT_DATE TO_DATE',
    TIMESTAMP: 'TO_TIMESTAMP LOCALTIMESTAMP',
    common: 'COALESCE',
    text: 'SUBSTRING SUBSTR TRIM LPAD RPAD LEFT RIGHT OVERLAY CONCAT REVERSE',
    number: 'ABS ROUND',
    shifted: 'TIMESTAMPADD',
    scalar: 'FLOOR CEIL CEILING MOD SIGN EXTRACT TIMESTAMPDIFF GREATEST LEAST',
    any: 'NULLIF IF IFNULL',
  },
  flink: {
    STRING: 'SPLIT_INDEX TO_BASE64 FROM_BASE64 SHA256 CONVERT_TZ JSON_VALUE JSON_QUERY JSON_STRING',
    INT: 'HASH_CODE RAND_INTEGER TIMESTAMPDIFF',
    BIGINT: 'EXTRACT YEAR QUARTER MONTH WEEK DAYOFYEAR DAYOFMONTH DAYOFWEEK HOUR MINUTE SECOND',
    BOOLEAN: 'REGEXP IS_DECIMAL IS_DIGIT IS_ALPHA JSON_EXISTS',
    TIME: 'CURRENT_TIME LOCALTIME',
    TIMESTAMP_LTZ: 'CURRENT_TIMESTAMP NOW TO_TIMESTAMP_LTZ PROCTIME',
    scalar: 'TRUNCATE STR_TO_MAP',
    first: 'ARRAY_DISTINCT',
  },
  spark: {
    STRING: 'GET_JSON_OBJECT TO_JSON BASE64 SUBSTRING_INDEX FORMAT_NUMBER FORMAT_STRING TRANSLATE STRING',
    INT: 'LENGTH SIZE YEAR QUARTER MONTH DAY WEEKOFYEAR DAYOFYEAR DAYOFMONTH DAYOFWEEK HOUR MINUTE SECOND HASH INT',
    BIGINT: 'XXHASH64 CRC32 BIGINT',
    DOUBLE: 'POW MONTHS_BETWEEN DOUBLE',
    BOOLEAN: 'ISNULL ISNOTNULL ISNAN STARTSWITH ENDSWITH CONTAINS',
    DATE: 'DATE DATE_SUB ADD_MONTHS LAST_DAY TRUNC MAKE_DATE',
    TIMESTAMP: 'CURRENT_TIMESTAMP NOW DATE_TRUNC FROM_UTC_TIMESTAMP TO_UTC_TIMESTAMP TIMESTAMP',
    ROW: 'STRUCT NAMED_STRUCT',
    MAP: 'MAP STR_TO_MAP',
    common: 'NVL',
    array: 'ARRAY',
    strings: 'SPLIT',
    scalar: 'DATE_ADD DATEDIFF PMOD',
  },
};

const AGGREGATES: typeof SCALARS = {
  both: {
    BIGINT: 'COUNT',
    first: 'MIN MAX FIRST_VALUE LAST_VALUE',
    sum: 'SUM',
    average: 'AVG',
    scalar: 'STDDEV STDDEV_POP STDDEV_SAMP VAR_POP VAR_SAMP VARIANCE',
  },
  flink: { STRING: 'LISTAGG', MULTISET: 'COLLECT' },
  spark: { BIGINT: 'COUNT_IF APPROX_COUNT_DISTINCT', first: 'FIRST LAST ANY_VALUE', list: 'COLLECT_LIST COLLECT_SET' },
};

const RANKS: typeof SCALARS = {
  both: { any: 'LAG LEAD' },
  flink: { BIGINT: 'ROW_NUMBER RANK DENSE_RANK' },
  spark: { INT: 'ROW_NUMBER RANK DENSE_RANK NTILE' },
};

interface BuiltIn {
  readonly kind: 'scalar' | 'aggregate' | 'rank';
  readonly result: string;
}

function builtInsOf(engine: Engine): ReadonlyMap<string, BuiltIn> {
  const kinds = [['scalar', SCALARS] as const, ['aggregate', AGGREGATES] as const, ['rank', RANKS] as const];
  return new Map(
    kinds.flatMap(([kind, results]) =>
      [...Object.entries(results.both), ...Object.entries(results[engine])].flatMap(([result, names]) =>
        names.split(/\s+/).map((name) => [name, { kind, result }] as const),
      ),
    ),
  );
}

const BUILT_INS = { flink: builtInsOf('flink'), spark: builtInsOf('spark') };
export const ALL_BUILT_INS = { flink: new Set(builtInFunctions('flink')), spark: new Set(builtInFunctions('spark')) };

/** In upper case; empty if it is qualified, and so a catalog's function. */
export function functionName({ name: { parts } }: FunctionCall): string {
  return parts.length === 1 ? (parts[0]?.value.toUpperCase() ?? '') : '';
}

/** By name in upper case. */
export function commonFunctions(engine: Engine): ReadonlyMap<string, unknown> {
  return BUILT_INS[engine];
}

export function isBuiltIn(name: string): boolean {
  return Object.values(BUILT_INS).some((names) => names.has(name.toUpperCase()));
}

/** Undefined for a function that we do not know. */
export function functionKind(call: FunctionCall, engine: Engine): BuiltIn['kind'] | undefined {
  return BUILT_INS[engine].get(functionName(call))?.kind;
}

export function resultOf(call: FunctionCall, values: readonly Value[], engine: Engine): Value {
  const name = functionName(call);
  const result = BUILT_INS[engine].get(name)?.result;
  const [first = UNKNOWN_VALUE] = values;
  const firstName = first.type?.name ?? '';
  switch (result) {
    case undefined:
      // Such as TUMBLE_ROWTIME, which is a time attribute.
      return /^(?:TUMBLE|HOP|SESSION)_/.test(name) || givesNoRow(name, values, engine)
        ? { ...SCALAR, time: undefined }
        : UNKNOWN_VALUE;
    case 'scalar':
      return SCALAR;
    case 'any':
      if (name.startsWith('IF')) {
        const common = commonValue(values.slice(name === 'IF' ? 1 : 0), engine);
        if (common.type) return { ...common, nulls: undefined, time: 'none' };
      }
      if (name !== 'IF' && name !== 'IFNULL' && values.length < 3) return { ...first, nulls: undefined, time: 'none' };
      return { ...UNKNOWN_VALUE, isScalar: values.at(name === 'IF' ? -1 : 0)?.isScalar ?? false, time: 'none' };
    case 'number':
      return familyOf(first.type) === 'number' ? valueOf(firstName) : SCALAR;
    case 'shifted': {
      const { type } = values.at(-1) ?? UNKNOWN_VALUE;
      return type && familyOf(type) === 'timestamp' ? valueOf(type.name) : SCALAR;
    }
    case 'first':
      return { ...first, nulls: undefined, time: 'none' };
    case 'common':
      return { ...commonValue(values, engine), time: 'none' };
    // These also take binary strings, and some of them arrays.
    case 'text':
      return familyOf((name === 'TRIM' ? values.at(-1) : first)?.type) === 'string' ? valueOf('STRING') : SCALAR;
    case 'sum':
    case 'average':
      if (familyOf(first.type) !== 'number') return SCALAR;
      if (engine === 'flink' || firstName === 'DECIMAL') return valueOf(firstName);
      return valueOf(result === 'sum' && INTEGERS.includes(firstName) ? 'BIGINT' : 'DOUBLE');
    case 'array':
      return arrayOf(commonValue(values, engine));
    case 'list':
      return arrayOf(first);
    case 'strings':
      return arrayOf(valueOf('STRING'));
    default:
      return name === 'PROCTIME' ? { ...valueOf(result, 'never'), time: 'proctime' } : valueOf(result);
  }
}

/** A built-in function of Flink's gives a ROW only by passing on one that it gets. */
function givesNoRow(name: string, values: readonly Value[], engine: Engine): boolean {
  if (engine !== 'flink' || name === 'ROW' || !ALL_BUILT_INS.flink.has(name)) return false;
  return /^(?:JSON_|MAP_|ARRAY_(?!MIN|MAX))/.test(name) || values.every(({ type }) => !mayBeNested(type));
}

/** Whether a key of GROUP BY is one of Flink's windows. */
export function isGroupWindow(key: Expr): boolean {
  return key.kind === 'call' && /^(?:TUMBLE|HOP|SESSION)$/.test(functionName(key));
}

/** Whether a call on Spark may give several columns, as `explode` does. A user's function may. */
export function mayBeGenerator(call: FunctionCall): boolean {
  const name = functionName(call);
  if (call.over || BUILT_INS.spark.has(name)) return false;
  return (
    !ALL_BUILT_INS.spark.has(name) ||
    /EXPLODE|^INLINE|^(?:STACK|JSON_TUPLE|COLLATIONS|SQL_KEYWORDS|RANGE|IDENTIFIER)$/.test(name)
  );
}

export function arrayOf({ type }: Value): Value {
  // A nested element is left unknown, so that a type is never deeper than those that are declared.
  return valueOf(typeNamed('ARRAY', type && type.name !== 'ARRAY' ? [type] : undefined));
}
