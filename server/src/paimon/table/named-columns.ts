// The columns that a table's options name, in their values and in their keys.
import { isTypeName } from '../../sql/data-types';
import { memoize } from '../../sql/memoize';
import type { OptionKey } from '../extracted/option-keys';
import type { TableContext } from './constraint';
import { clauseNames, keyText, slice, split, trim, valueText, type Name, type OptionText } from './locations';
import type { ResolvedTable } from './resolved';
import type { ColumnType, TableSchema } from './schema';

/** An option such as `fields.price.aggregate-function`. */
export interface FieldOption {
  readonly key: OptionKey;
  /** As written; a comma list for a sequence group. */
  readonly column: OptionText;
  readonly setting: string;
}

const FIELDS = 'fields.';

export const FIELD_KEYS = /^fields\./;

export function keysMatching({ schema }: ResolvedTable, pattern: RegExp): string[] {
  return [...schema.options.keys()].filter((key) => pattern.test(key));
}

/** The options `fields.<column>.<setting>`, for one setting or for all. */
export function fieldOptions({ schema }: ResolvedTable, only?: string): readonly FieldOption[] {
  const all = allFieldOptions(schema);
  return only === undefined ? all : all.filter(({ setting }) => setting === only);
}

/** What follows the column in a `fields.*` key; empty for any other key. */
function settingOf(key: string): string {
  const end = key.startsWith(FIELDS) ? key.indexOf('.', FIELDS.length) : -1;
  return end < 0 ? '' : key.slice(end + 1);
}

/** The keys, with one column's standing for all that have the same setting. No rule watches a single column. */
export function withOneKeyPerSetting(keys: readonly string[]): readonly string[] {
  const seen = new Set<string>();
  return keys.filter((key) => {
    const setting = settingOf(key);
    return setting === '' || (!seen.has(setting) && seen.add(setting));
  });
}

/** The releases share a schema, and many constraints ask. */
const allFieldOptions = memoize((schema: TableSchema): readonly FieldOption[] => {
  const found: FieldOption[] = [];
  for (const key of schema.options.keys()) {
    const setting = settingOf(key);
    if (setting === '') continue;
    const end = key.length - setting.length - 1;
    found.push({ key: key as OptionKey, column: slice(keyText(key), FIELDS.length, end), setting });
  }
  return found;
});

/** The value under exactly this key, if it is set and we can read it. */
export function writtenValue({ schema }: ResolvedTable, key: string | undefined): OptionText | undefined {
  const value = key === undefined ? undefined : schema.options.get(key);
  return key !== undefined && typeof value === 'string' ? valueText(key, value) : undefined;
}

/** The items of a comma list without their spaces, which have a constraint of their own. */
export function namesIn(list: OptionText | undefined): OptionText[] {
  if (!list) return [];
  return split(list, ',')
    .map(trim)
    .filter(({ value }) => value !== '');
}

export function columnsOf(table: ResolvedTable, key: OptionKey): OptionText[] {
  return namesIn(writtenValue(table, table.options.writtenKey(key)));
}

/** A file index on one key of a map is written `attrs[color]`. */
export function indexedColumn(entry: OptionText): { column: OptionText; isMapKey: boolean } {
  const bracket = entry.value.endsWith(']') ? entry.value.indexOf('[') : -1;
  return bracket < 0 ? { column: entry, isMapKey: false } : { column: slice(entry, 0, bracket), isMapKey: true };
}

/** The columns that pick the bucket: by default the primary key without the partition columns. None if unknown. */
export function bucketKeys(table: ResolvedTable): Name[] {
  const byDefault = table.options.isUnset('bucket-key') ? table.trimmedPrimaryKey : undefined;
  if (!byDefault) return columnsOf(table, 'bucket-key');
  const kept = new Set(byDefault);
  return clauseNames('primary-key', table.schema.primaryKey).filter(({ value }) => kept.has(value));
}

/** 1.4 makes blobs only of the columns that CREATE TABLE itself names. `FlinkCatalog#fromCatalogTable` */
export function blobColumns(table: ResolvedTable, { originOf }: TableContext): OptionText[] {
  return table.isSince('2.0') || originOf?.('blob-field') === 'create' ? columnsOf(table, 'blob-field') : [];
}

/** Undefined if we do not know the column, or the name of its type. */
export function typeOf({ schema }: ResolvedTable, column: string): ColumnType | undefined {
  const type = schema.columns.get(column)?.type;
  return type && isTypeName(type.name) ? type : undefined;
}

export function nameSet(names: readonly Name[]): Set<string> {
  return new Set(names.map(({ value }) => value));
}
