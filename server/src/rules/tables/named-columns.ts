// The columns that a table's options name, in their values and in their keys.
import { namesColumns } from '../../paimon/column-options';
import { trimmedPrimaryKey } from '../../script/column-names';
import type { Option } from '../../script/model';
import type { TableOptions } from '../../script/table-options';
import type { MappedText } from '../../sql/mapped-text';
import { rememberLast } from '../../sql/remember-last';
import type { TableCheck } from './table-check';

/** An option such as `fields.price.aggregate-function`. */
export interface FieldOption {
  readonly option: Option;
  /** As written; a comma list for a sequence group. */
  readonly column: MappedText;
  readonly setting: string;
}

export const DEFAULT_FUNCTION_KEY = 'fields.default-aggregate-function';

function withPrefix(options: TableOptions, prefix: string): Option[] {
  return options.all.filter(({ key }) => key.value.startsWith(prefix) && !key.isUnknown);
}

export const fieldOptions = rememberLast((options: TableOptions): FieldOption[] =>
  withPrefix(options, 'fields.').flatMap((option) => {
    const { key } = option;
    const column = key.split('.')[1];
    const setting = key.value.slice(`fields.${column?.value}.`.length);
    return column && setting !== '' ? [{ option, column, setting }] : [];
  }),
);

export const indexOptions = rememberLast((options: TableOptions) => withPrefix(options, 'file-index.'));

/** The options whose value names columns in some release. */
export const columnListOptions = rememberLast(({ all }: TableOptions) =>
  all.filter(({ key }) => namesColumns(key.value) && !key.isUnknown),
);

/** @param option One of the table's uppermost. */
export function reaches({ release }: TableCheck, { releases }: Option): boolean {
  return releases?.includes(release) ?? true;
}

/** The options `fields.<column>.<setting>` that reach the table. */
export function fieldSettings(check: TableCheck, setting: string): FieldOption[] {
  return (fieldsBySetting(check.table.options).get(setting) ?? []).filter(({ option }) => reaches(check, option));
}

const fieldsBySetting = rememberLast((options: TableOptions) => {
  const bySetting = new Map<string, FieldOption[]>();
  for (const field of fieldOptions(options)) {
    const fields = bySetting.get(field.setting);
    if (fields) fields.push(field);
    else bySetting.set(field.setting, [field]);
  }
  return bySetting;
});

/** The items of a comma list without their spaces, which `space-in-column-list` is about. None under a placeholder. */
export function namesIn(list: MappedText | undefined): readonly MappedText[] {
  return list && !list.isUnknown ? splitNames(list) : NO_NAMES;
}

const NO_NAMES: readonly MappedText[] = [];

const splitNames = rememberLast((list: MappedText) =>
  list
    .split(',')
    .map((name) => name.trim())
    .filter(({ value }) => value !== ''),
);

export function columnsOf({ options }: TableCheck, key: string): readonly MappedText[] {
  return namesIn(options.get(key)?.value);
}

/** A file index on one key of a map is written `attrs[color]`. */
export function indexedColumn(entry: MappedText): { column: MappedText; isMapKey: boolean } {
  const bracket = entry.value.endsWith(']') ? entry.value.indexOf('[') : -1;
  return bracket < 0 ? { column: entry, isMapKey: false } : { column: entry.slice(0, bracket), isMapKey: true };
}

/** The columns that pick the bucket: by default the primary key without the partition columns. None if unknown. */
export function bucketKeys(check: TableCheck): readonly MappedText[] {
  const byDefault = check.options.isUnset('bucket-key') ? trimmedPrimaryKey(check.table) : undefined;
  return byDefault ?? columnsOf(check, 'bucket-key');
}

/** 1.4 makes blobs only of the columns that CREATE TABLE itself names, and passes over the option from elsewhere. */
export function blobColumns(check: TableCheck): readonly MappedText[] {
  const isRead = check.isSince('2.0') || (check.isSince('1.4') && check.options.get('blob-field')?.place === 'create');
  return isRead ? columnsOf(check, 'blob-field') : NO_NAMES;
}
