import * as l10n from '@vscode/l10n';
import { rewrite } from '../../edits/edit';
import { isEditable } from '../../edits/options';
import { columnOptions } from '../../paimon/column-options';
import type { Option, Table } from '../../script/model';
import { hasPrimaryKey } from '../../script/table-traits';
import type { MappedText } from '../../sql/mapped-text';
import { sentences, shown } from '../../wording/phrases';
import { nearestSpellings } from '../../wording/spelling';
import type { Report, Rule } from '../rule';
import { typeOf } from './column-types';
import { nestedAggregates, fileIndexLevel, readsGroups } from './merging';
import { columnListOptions, fieldOptions, indexedColumn, namesIn, reaches } from './named-columns';
import { checksOf, type TableCheck } from './table-check';

export const unknownColumn: Rule = {
  id: 'unknown-column',
  level: 'error',
  summary: 'A key, a partition or an option names a column that the table does not have.',
  details: `Paimon compares column names exactly, letter case included, even on Spark. Computed and metadata columns
are not stored, so they do not count. The finding is a warning where Paimon takes the name without a look, as in
\`clustering.columns\`.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE orders (id BIGINT, updated_at BIGINT, PRIMARY KEY (id) NOT ENFORCED)
WITH ('sequence.field' = 'update_at');`,
      right: `CREATE TABLE orders (id BIGINT, updated_at BIGINT, PRIMARY KEY (id) NOT ENFORCED)
WITH ('sequence.field' = 'updated_at');`,
    },
    {
      engine: 'spark',
      wrong: `CREATE TABLE orders (OrderId BIGINT, note STRING) USING paimon TBLPROPERTIES ('primary-key' = 'orderid');`,
      right: `CREATE TABLE orders (OrderId BIGINT, note STRING) USING paimon TBLPROPERTIES ('primary-key' = 'OrderId');`,
    },
  ],
  onTable(state, context) {
    const { table } = state;
    if (!table.hasAllColumns) return;
    if (state.cause === 'create') for (const report of inKeyClauses(table)) context.report(report);
    if (fieldOptions(table.options).length === 0 && columnListOptions(table.options).every(namesOnlyColumnsOf(table)))
      return;
    for (const check of checksOf(state, context)) {
      checkValues(check);
      checkKeys(check);
      checkNestedFields(check);
    }
  },
};

function namesOnlyColumnsOf({ columns }: Table): (option: Option) => boolean {
  return ({ value }) => !value || columns.has(value.value);
}

function inKeyClauses({ definition, columns }: Table): Report[] {
  const isMissing = ({ value, isUnknown }: MappedText): boolean => !isUnknown && !columns.has(value);
  const keys = definition?.primaryKeys.flatMap((key) => key.columns) ?? [];
  const partitions = definition?.partitioning?.columns.map(({ name }) => name) ?? [];
  let lowered: Set<string> | undefined;
  const inOtherCase = ({ value }: MappedText): boolean =>
    (lowered ??= new Set(Array.from(columns.keys(), (column) => column.toLowerCase()))).has(value.toLowerCase());
  return [
    ...keys.filter(isMissing).map((name) => missing(name, columns)),
    // Spark resolves the partition columns itself, in any letter case.
    ...partitions
      .filter(isMissing)
      .map((name): Report => ({ ...missing(name, columns), engine: inOtherCase(name) ? 'flink' : undefined })),
  ];
}

function checkValues(check: TableCheck): void {
  const { table, release } = check;
  for (const option of columnListOptions(table.options)) {
    const key = option.key.value;
    const form = columnOptions(key, release);
    if (!form || !reaches(check, option) || HAVE_RULES_OF_THEIR_OWN.includes(key) || option.value?.isUnknown) continue;
    const entries = form.list ? namesIn(option.value) : option.value?.value ? [option.value.trim()] : [];
    const names = key.startsWith('file-index.') ? entries.map((entry) => indexedColumn(entry).column) : entries;
    for (const name of names.filter(({ value }) => !table.columns.has(value))) {
      check.report(missing(name, table.columns, option, isRefused(key, check)));
    }
  }
}

const HAVE_RULES_OF_THEIR_OWN = ['partial-update.remove-record-on-sequence-group', 'chain-table.chain-partition-keys'];

function isRefused(key: string, check: TableCheck): boolean {
  if (key.startsWith('file-index.')) return fileIndexLevel(check) === undefined;
  if (key.endsWith('.sequence-group')) return readsGroups(check);
  if (key === 'blob-field') return check.isSince('2.0');
  if (key === 'record-level.time-field')
    return (
      check.isSince('1.1') ||
      (hasPrimaryKey(check.table) && !check.writeLevel && check.options.isSet('record-level.expire-time'))
    );
  return !/clustering|ignore-fields/.test(key);
}

function checkKeys(check: TableCheck): void {
  const { columns, options } = check.table;
  for (const { option, column } of fieldOptions(options).filter(({ option }) => reaches(check, option))) {
    if (columns.has(column.value)) continue;
    for (const name of namesIn(column).filter(({ value }) => !columns.has(value))) {
      check.report(missing(name, columns, option));
    }
  }
}

/** `nested-key` and its like name the fields of the rows in an array. */
function checkNestedFields(check: TableCheck): void {
  for (const { column } of nestedAggregates(check)) {
    const row = typeOf(check.table, column)?.children[0];
    if (row?.name !== 'ROW' || row.children.length === 0) continue;
    const fields = new Map(row.children.map((field) => [field.fieldName ?? '', field]));
    const option = check.options.get(`fields.${column}.nested-key`);
    for (const name of namesIn(option?.value).filter(({ value }) => !fields.has(value))) {
      check.report({
        ...missing(name, fields, option),
        message: l10n.t(
          "The rows in '{0}' have no field '{1}', so writes to the table will fail.",
          shown(column),
          shown(name.value),
        ),
      });
    }
  }
}

function missing(name: MappedText, columns: ReadonlyMap<string, unknown>, option?: Option, isFatal = true): Report {
  const nearest = nearestSpellings(name.value, columns.keys());
  const [best] = nearest;
  const fault = isFatal
    ? l10n.t("Paimon refuses this, because the table stores no column named '{0}'.", shown(name.value))
    : l10n.t("The table stores no column named '{0}', so this setting cannot work.", shown(name.value));
  return {
    at: name,
    level: isFatal ? undefined : 'warning',
    message: best === undefined ? fault : sentences(fault, l10n.t("Did you mean '{0}'?", shown(best))),
    fixes: nearest.map((column) => ({
      title: l10n.t("Change to '{0}'", shown(column)),
      // A bare name cannot hold every character.
      edits: (option ? isEditable(option) : name.quote !== '' || /^\w+$/.test(column)) ? [rewrite(name, column)] : [],
    })),
  };
}
