// Paimon's parsing of option values, the same in every release. Each parser gives undefined where Paimon throws.
import type { OptionVariant, ValueType } from './facts';

const INT_MAX = 2n ** 31n - 1n;
const LONG_MAX = 2n ** 63n - 1n;
/** Nearly every number is one of these, which need no check of their range. */
const SHORT_NUMBER = /^(?:-(?!0))?\d{1,9}$/;
const NANOS_PER_SECOND = 1_000_000_000n;

function unitsOf(rows: readonly (readonly [names: string, size: bigint])[]): ReadonlyMap<string, bigint> {
  return new Map(rows.flatMap(([names, size]) => names.split(' ').map((name) => [name, size])));
}

/** In nanoseconds. */
export const DURATION_UNITS = unitsOf([
  ['d day days', 86_400n * NANOS_PER_SECOND],
  ['h hour hours', 3600n * NANOS_PER_SECOND],
  ['min m minute minutes', 60n * NANOS_PER_SECOND],
  ['s sec secs second seconds', NANOS_PER_SECOND],
  ['ms milli millis millisecond milliseconds', 1_000_000n],
  ['µs micro micros microsecond microseconds', 1000n],
  ['ns nano nanos nanosecond nanoseconds', 1n],
]);

/** In bytes. */
export const MEMORY_UNITS = unitsOf([
  ['b bytes', 1n],
  ['kb k kibibytes', 2n ** 10n],
  ['mb m mebibytes', 2n ** 20n],
  ['gb g gibibytes', 2n ** 30n],
  ['tb t tebibytes', 2n ** 40n],
]);

/** Java's `trim`, which leaves no-break and ideographic spaces. */
function javaTrim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= 0x20) start++;
  while (end > start && text.charCodeAt(end - 1) <= 0x20) end--;
  return text.slice(start, end);
}

/** Java reads the digits of any script, full-width ones too. Unicode lays each set out from zero to nine. */
function asciiDigit(digit: string): string {
  let value = 0;
  while (/\p{Nd}/u.test(String.fromCharCode(digit.charCodeAt(0) - value - 1))) value++;
  return String(value % 10);
}

function parseWhole(text: string, max: bigint): bigint | undefined {
  if (SHORT_NUMBER.test(text)) return BigInt(text);
  const ascii = text.replace(/[\u0080-\uffff]/g, (char) => (/\p{Nd}/u.test(char) ? asciiDigit(char) : char));
  if (!/^[+-]?0*\d{1,19}$/.test(ascii)) return undefined;
  const value = BigInt(ascii);
  return value <= max && value >= -max - 1n ? value : undefined;
}

function toNumber(value: bigint | undefined): number | undefined {
  return value === undefined ? undefined : Number(value);
}

export function parseBoolean(text: string): boolean | undefined {
  const word = parseEnum(text, ['true', 'false']);
  return word === undefined ? undefined : word === 'true';
}

export function parseInt32(text: string): number | undefined {
  return SHORT_NUMBER.test(text) ? Number(text) : toNumber(parseWhole(text, INT_MAX));
}

/** The range is checked exactly; a result beyond 2^53 is rounded. */
export function parseInt64(text: string): number | undefined {
  return SHORT_NUMBER.test(text) ? Number(text) : toNumber(parseWhole(text, LONG_MAX));
}

export function parseDouble(text: string): number | undefined {
  const trimmed = javaTrim(text);
  if (/^[+-]?(NaN|Infinity)$/.test(trimmed)) return Number(trimmed);
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?[fd]?$/i.test(trimmed)) return Number.parseFloat(trimmed);
  const hex = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)[fd]?$/i.exec(trimmed);
  if (!hex) return undefined;
  const [, sign, whole, fraction = '', exponent] = hex;
  return Number.parseInt(`${sign}${whole}${fraction}`, 16) * 2 ** (Number(exponent) - 4 * fraction.length);
}

function parseAmount(text: string, units: ReadonlyMap<string, bigint>, defaultUnit: string): bigint | undefined {
  const trimmed = javaTrim(text);
  const digits = /^\d*/.exec(trimmed)?.[0] ?? '';
  const amount = parseWhole(digits, LONG_MAX);
  const size = units.get(javaTrim(trimmed.slice(digits.length)).toLowerCase() || defaultUnit);
  return amount === undefined || size === undefined ? undefined : amount * size;
}

/** In milliseconds, which is also the unit of a bare number. */
export function parseDuration(text: string): number | undefined {
  const nanos = parseAmount(text, DURATION_UNITS, 'ms');
  if (nanos === undefined || nanos / NANOS_PER_SECOND > LONG_MAX) return undefined;
  return Number(nanos / 1_000_000n) + Number(nanos % 1_000_000n) / 1e6;
}

/** In bytes, which is also the unit of a bare number. */
export function parseMemorySize(text: string): number | undefined {
  const bytes = parseAmount(text, MEMORY_UNITS, 'b');
  return bytes === undefined || bytes > LONG_MAX ? undefined : Number(bytes);
}

/** The documented spelling of the value. */
export function parseEnum(text: string, values: readonly string[]): string | undefined {
  if (values.includes(text)) return text;
  const upper = text.toUpperCase();
  return values.find((value) => value.toUpperCase() === upper);
}

/** Splits at a delimiter outside quotes. An item is either all quoted, with its quote doubled inside, or trimmed. */
function splitQuoted(text: string, delimiter: string): string[] | undefined {
  const space = '[^\\S\\u00a0\\u2007\\u202f\\ufeff]';
  const token = new RegExp(
    `${space}+|(${delimiter})|('(?:[^']|'')*'(?!')|"(?:[^"]|"")*"(?!"))|([^${delimiter}]+)`,
    'g',
  );
  const items: string[] = [];
  let previous: 'delimiter' | 'item' | undefined;
  for (const [, separator, quoted, plain] of text.matchAll(token)) {
    const item = quoted ?? plain;
    if (separator !== undefined) {
      if (previous === 'delimiter') items.push('');
      previous = 'delimiter';
    } else if (item !== undefined) {
      if (previous === 'item' || /^['"]/.test(plain ?? '')) return undefined;
      const quote = item.charAt(0);
      items.push(quoted === undefined ? javaTrim(item) : item.slice(1, -1).replaceAll(quote + quote, quote));
      previous = 'item';
    }
  }
  return items;
}

/** `0:avro,3:orc`. */
export function parseMap(text: string): ReadonlyMap<string, string> | undefined {
  const entries = splitQuoted(text, ',');
  if (entries === undefined) return undefined;
  const map = new Map<string, string>();
  for (const entry of entries) {
    const [key, value, extra] = splitQuoted(entry, ':') ?? [];
    if (key === undefined || value === undefined || extra !== undefined || map.has(key)) return undefined;
    map.set(key, value);
  }
  return map;
}

const NUMBER_PARSERS: Partial<Record<ValueType, (text: string) => number | undefined>> = {
  int: parseInt32,
  long: parseInt64,
  float: parseDouble,
  double: parseDouble,
  duration: parseDuration,
  memory: parseMemorySize,
};

/** A duration in milliseconds, a size in bytes. Undefined also for a type that is no number. */
export function parseNumber(type: ValueType | undefined, text: string): number | undefined {
  return type && NUMBER_PARSERS[type]?.(text);
}

export function isValidValue({ type, values = [] }: OptionVariant, text: string): boolean {
  switch (type) {
    case 'string':
      return true;
    case 'boolean':
      return parseBoolean(text) !== undefined;
    case 'enum':
      return parseEnum(text, values) !== undefined;
    case 'map':
      return parseMap(text) !== undefined;
    default:
      return parseNumber(type, text) !== undefined;
  }
}
