import * as l10n from '@vscode/l10n';
import { bucketMode, hasPrimaryKey } from '../../script/table-traits';
import { typeLabel } from '../../sql/data-types';
import type { MappedText } from '../../sql/mapped-text';
import { BINARIES, NESTED, NUMBERS, STRINGS, TIMESTAMPS } from '../../sql/type-families';
import { oneOf, shown } from '../../wording/phrases';
import type { Report, Rule, RuleContext } from '../rule';
import { typeOf } from './column-types';
import { mergeEngine, sequenceGroups } from './merging';
import { blobColumns, bucketKeys, columnListOptions, columnsOf, fieldOptions, fieldSettings } from './named-columns';
import { checksOf, type TableCheck } from './table-check';

export const wrongColumnType: Rule = {
  id: 'wrong-column-type',
  level: 'error',
  summary: 'A key or an option names a column whose type does not suit it.',
  details: `Primary keys, partition keys, bucket keys and upsert keys cannot be arrays, maps, multisets or rows.
A binary partition column draws a warning, because Paimon cannot find such a partition's folder again.
\`rowkind.field\` needs a string. \`record-level.time-field\` needs an INT, or from 1.0 also a BIGINT or a timestamp.
The bucket function \`mod\` needs an INT or BIGINT. Blob fields need a binary column, vector fields an array, and a full-text index a string.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE posts (tags ARRAY<STRING>, title STRING) PARTITIONED BY (tags);`,
      right: `CREATE TABLE posts (tag STRING, title STRING) PARTITIONED BY (tag);`,
    },
    {
      engine: 'flink',
      wrong: `CREATE TABLE users (id INT, op INT, PRIMARY KEY (id) NOT ENFORCED) WITH ('rowkind.field' = 'op');`,
      right: `CREATE TABLE users (id INT, op STRING, PRIMARY KEY (id) NOT ENFORCED) WITH ('rowkind.field' = 'op');`,
    },
  ],
  onTable(state, context) {
    const { table } = state;
    if (state.cause === 'create') {
      for (const name of [...(table.primaryKey ?? []), ...(table.partitionKeys ?? [])]) {
        const report = nestedKey(table, name);
        if (report) context.report(report);
      }
      checkBinaryPartitions(table, context);
    }
    // Any type will do to order rows by.
    const lists = columnListOptions(table.options).filter(({ key }) => key.value !== 'sequence.field');
    const namesColumns = lists.length + fieldOptions(table.options).length > 0;
    if (!namesColumns && !table.options.written('bucket-function.type')) return;
    for (const check of checksOf(state, context)) checkOptions(check);
  },
};

function nestedKey(table: TableCheck['table'], name: MappedText): Report | undefined {
  const type = typeOf(table, name.value);
  if (!type || !NESTED.includes(type.name)) return undefined;
  return {
    at: name,
    message: l10n.t(
      "Paimon refuses '{0}' as a key, because it is {1}. Use a column of a plain type.",
      shown(name.value),
      shown(typeLabel(type)),
    ),
  };
}

function checkOptions(check: TableCheck): void {
  const { table, options } = check;
  const keys = [...(check.isSince('0.9') ? columnsOf(check, 'bucket-key') : []), ...columnsOf(check, 'upsert-key')];
  for (const report of keys.map((name) => nestedKey(table, name))) if (report) check.report(report);

  const need = (key: string, types: readonly string[], names = columnsOf(check, key)): void => {
    for (const name of names) {
      const type = typeOf(table, name.value);
      if (!type || types.includes(type.name)) continue;
      check.report({
        at: name,
        message: l10n.t(
          "Paimon fails on this: '{0}' needs a column of type {1}, but '{2}' is {3}.",
          shown(key),
          oneOf(types.filter((one) => one !== 'TIMESTAMP_NTZ')),
          shown(name.value),
          shown(typeLabel(type)),
        ),
      });
    }
  };
  need('rowkind.field', STRINGS);
  if (
    check.isSince('1.1') ||
    (hasPrimaryKey(table) && !check.writeLevel && options.isSet('record-level.expire-time'))
  ) {
    need('record-level.time-field', timeFieldTypes(check));
  }
  if (!check.isSince('0.9') && mergeEngine(check) === 'partial-update') {
    for (const { option, ordering } of sequenceGroups(check)) {
      need(option.key.value, [...NUMBERS, ...STRINGS, 'DATE', ...TIMESTAMPS], [...ordering]);
    }
  }
  if (options.choice('bucket-function.type') === 'mod' && bucketMode(table, check.release) === 'fixed') {
    need('bucket-function.type', ['INT', 'BIGINT'], bucketKeys(check));
  }
  if (!check.isSince('1.4')) return;
  if (check.isSince('2.0')) checkPathsIntoRows(check);
  need('blob-field', check.isSince('2.0') ? [...BINARIES, 'ARRAY', 'MAP'] : BINARIES, blobColumns(check));
  for (const key of ['blob-descriptor-field', 'blob-view-field', 'blob-external-storage-field']) need(key, BINARIES);
  for (const key of ['vector-field', 'pk-vector.index.columns']) need(key, ['ARRAY']);
  need('pk-full-text.index.columns', STRINGS);
  for (const { option, column } of check.isSince('2.0') ? fieldSettings(check, 'map.storage-layout') : []) {
    need(option.key.value, ['MAP'], [column]);
  }
}

function timeFieldTypes(check: TableCheck): readonly string[] {
  const all = ['INT', 'BIGINT', ...TIMESTAMPS];
  if (check.isSince('1.0')) return all;
  if (!check.isSince('0.9')) return ['INT'];
  const unit = check.options.choice('record-level.time-field-type');
  return unit === undefined ? all : unit === 'millis-long' ? ['BIGINT'] : ['INT'];
}

function checkPathsIntoRows(check: TableCheck): void {
  for (const { option, column, setting } of fieldOptions(check.table.options)) {
    if (!setting.includes('.') || setting === 'map.storage-layout' || typeOf(check.table, column.value)?.name !== 'ROW')
      continue;
    check.report({
      at: option.key,
      message: l10n.t(
        "Paimon refuses a setting for a field inside the row '{0}'. Set it for the whole column.",
        shown(column.value),
      ),
    });
  }
}

/** Unless `partition.legacy-name` is off, the folder is named for the Java array's identity, not for its bytes. */
function checkBinaryPartitions(table: TableCheck['table'], context: RuleContext): void {
  for (const name of table.partitionKeys ?? []) {
    if (!BINARIES.includes(typeOf(table, name.value)?.name ?? '')) continue;
    context.report({
      at: name,
      level: 'warning',
      when: ({ release }) => !table.options.in(release).isSet('partition.legacy-name'),
      message: l10n.t(
        "Compaction can fail on a table that is partitioned by the binary column '{0}'. Partition by a string.",
        shown(name.value),
      ),
    });
  }
}
