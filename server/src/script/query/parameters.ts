// What the most common built-in functions and operators take.
import type { Engine } from '../../paimon/engines';
import type { Category } from './compatibility';

const PLAIN: readonly Category[] = ['number', 'string', 'binary', 'boolean', 'date', 'time', 'timestamp'];

/** What each letter of a signature takes. The first is the one to cast to. */
const LETTERS: Readonly<Record<string, readonly Category[]>> = {
  s: ['string', 'binary'],
  n: ['number'],
  b: ['boolean'],
  d: ['timestamp', 'date', 'time'],
  t: ['timestamp', 'string'],
  c: ['array', 'map'],
  u: ['array', 'map', 'row'],
  // Spark casts these by itself.
  D: ['timestamp', 'date', 'string'],
  N: ['number', 'string', 'timestamp'],
  m: ['number', 'string'],
  p: PLAIN,
};

/** A letter for each parameter; `x` takes anything. `?` makes the one before it optional, and `*` repeats it. */
type Signatures = Readonly<Record<string, string>>;

const SIGNATURES: Readonly<Record<Engine | 'both', Signatures>> = {
  both: { x: 'MIN MAX', xx: 'IFNULL NULLIF', bxx: 'IF', c: 'CARDINALITY', b: 'NOT', 'b*': 'AND OR' },
  flink: {
    s: 'UPPER LOWER INITCAP CHAR_LENGTH CHARACTER_LENGTH MD5 SHA1 SHA256',
    's*': 'CONCAT CONCAT_WS TRIM || LIKE SIMILAR_TO',
    'ss?': 'LISTAGG TO_DATE TO_TIMESTAMP LTRIM RTRIM',
    's?s?': 'UNIX_TIMESTAMP',
    sss: 'REPLACE REGEXP_REPLACE CONVERT_TZ',
    'ssn?': 'REGEXP_EXTRACT LOCATE',
    ss: 'REGEXP',
    'ssn?n?': 'INSTR',
    sxn: 'SPLIT_INDEX',
    'snn?': 'SUBSTRING SUBSTR',
    sns: 'LPAD RPAD',
    sn: 'LEFT RIGHT REPEAT',
    n: 'SUM AVG ABS SQRT LN EXP',
    'nn?': 'ROUND',
    nn: 'MOD POWER %',
    'n*': '+ - * /',
    'ns?': 'FROM_UNIXTIME',
    ts: 'DATE_FORMAT',
    cx: 'ARRAY_CONTAINS []',
    c: 'ARRAY_DISTINCT',
    'u*': 'UNNEST',
    d: 'YEAR QUARTER MONTH WEEK HOUR MINUTE SECOND DAYOFYEAR DAYOFMONTH DAYOFWEEK',
    xd: 'EXTRACT',
    xdd: 'TIMESTAMPDIFF',
    xnd: 'TIMESTAMPADD',
  },
  spark: {
    p: 'UPPER LOWER INITCAP LENGTH CHAR_LENGTH',
    'ppp?': 'SUBSTRING SUBSTR REPLACE LPAD RPAD SPLIT REGEXP_EXTRACT',
    N: 'SUM AVG ABS SQRT',
    'Nx?': 'ROUND',
    Dp: 'DATE_FORMAT',
    D: 'YEAR QUARTER MONTH DAY HOUR MINUTE SECOND DAYOFYEAR DAYOFMONTH DAYOFWEEK',
    c: 'SIZE EXPLODE POSEXPLODE EXPLODE_OUTER',
    s: 'MD5 SHA1',
    pp: 'INSTR LEFT RIGHT REPEAT GET_JSON_OBJECT',
    'pppp?': 'REGEXP_REPLACE',
    'pp?': 'TO_DATE TO_TIMESTAMP FROM_UNIXTIME',
    Dm: 'DATE_SUB ADD_MONTHS',
    pD: 'DATE_TRUNC',
    mm: 'MOD PMOD POWER POW',
    cx: 'ARRAY_CONTAINS ELEMENT_AT EXISTS FORALL FILTER TRANSFORM',
    'px*': 'CONCAT_WS',
    'Dpp?p?': 'WINDOW',
    xx: 'NVL',
    x: 'COLLECT_LIST COLLECT_SET',
    'm*': '* / % DIV',
  },
};

export interface Parameters {
  readonly least: number;
  readonly most: number;
  /** Undefined for one that takes anything. The last also stands for any after it. */
  readonly takes: readonly (readonly Category[] | undefined)[];
}

function parametersIn(signature: string): Parameters {
  const takes = [...signature.replace(/[?*]/g, '')].map((letter) => LETTERS[letter]);
  const least = signature.replace(/.[?*]/g, '').length;
  return { least, most: signature.endsWith('*') ? Infinity : takes.length, takes };
}

function byName(engine: Engine): ReadonlyMap<string, Parameters> {
  const signatures = [...Object.entries(SIGNATURES.both), ...Object.entries(SIGNATURES[engine])];
  return new Map(
    signatures.flatMap(([signature, names]) => names.split(' ').map((name) => [name, parametersIn(signature)])),
  );
}

/** Which arguments must be constants, by their index. */
export const CONSTANT_PARAMETERS: Readonly<Record<Engine, ReadonlyMap<string, (index: number) => boolean>>> = {
  flink: new Map([['LISTAGG', (index) => index === 1]]),
  spark: new Map([
    ['ROUND', (index) => index === 1],
    ['BROUND', (index) => index === 1],
    ['WINDOW', (index) => index > 0],
    ['NAMED_STRUCT', (index) => index % 2 === 0],
  ]),
};

/** By the name of a function in upper case, or by an operator with underscores for its spaces. */
export const PARAMETERS = { flink: byName('flink'), spark: byName('spark') } as const;
