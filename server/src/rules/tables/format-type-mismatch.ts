import * as l10n from '@vscode/l10n';
import { fileFormats } from '../../paimon/value-sets';
import { parseMap } from '../../paimon/values';
import { bucketMode, hasPrimaryKey } from '../../script/table-traits';
import { typeLabel } from '../../sql/data-types';
import type { DataType } from '../../sql/syntax';
import { NESTED, STRINGS, TIMESTAMPS } from '../../sql/type-families';
import { shown } from '../../wording/phrases';
import type { Rule } from '../rule';
import { anyOf } from '../watched-keys';
import { typeOf, typesWithin } from './column-types';
import { checksOf, type TableCheck } from './table-check';

const FORMAT = 'file.format';
const PER_LEVEL = 'file.format.per.level';

export const formatTypeMismatch: Rule = {
  id: 'format-type-mismatch',
  level: 'error',
  summary: "The file format cannot store one of the table's columns.",
  details: `Avro stores timestamps up to precision 6, and in 0.8 only maps with string keys. CSV stores no nested type,
JSON no multiset, and text a single string column. Use Parquet or ORC, or change the column.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE ticks (price INT, at_time TIMESTAMP(9)) WITH ('file.format' = 'avro');`,
      right: `CREATE TABLE ticks (price INT, at_time TIMESTAMP(6)) WITH ('file.format' = 'avro');`,
    },
  ],
  watches: anyOf('bucket', FORMAT, PER_LEVEL),
  onTable(state, context) {
    const { options } = state.table;
    // Paimon 1.1 writes postponed buckets as Avro, whatever the table's format.
    const postponed = checksOf(state, context).find(({ release }) => release === '1.1');
    if (postponed && bucketMode(state.table, '1.1') === 'postpone') checkFormat(postponed, 'bucket', 'avro');
    if (![FORMAT, PER_LEVEL].some((key) => /avro|csv|json|text/i.test(options.written(key)?.value?.value ?? '')))
      return;
    for (const check of checksOf(state, context)) {
      checkFormat(check, FORMAT, check.options.text(FORMAT));
      const levels = parseMap(check.options.text(PER_LEVEL) ?? '');
      // Before 2.0, a level's format is first used when a file reaches that level.
      const used = check.isSince('2.0')
        ? [...(levels?.values() ?? [])]
        : hasPrimaryKey(check.table)
          ? [levels?.get('0')]
          : [];
      if (used.includes('avro')) checkFormat(check, PER_LEVEL, 'avro', (type) => [type]);
    }
  },
};

function checkFormat(check: TableCheck, key: string, written = '', typesOf = typesWithin): void {
  const format = written.toLowerCase();
  if (!fileFormats(check.release).includes(format)) return;
  for (const [index, column] of [...check.table.columns.keys()].entries()) {
    const type = typeOf(check.table, column);
    const isStored = (one: DataType): boolean =>
      format === 'text' ? index === 0 && one.name === 'STRING' : stores(format, one, check);
    if (!type || typesOf(type).every(isStored)) continue;
    return check.report({
      at: check.placeOf(key),
      level: key === PER_LEVEL && !check.isSince('2.0') ? check.writeLevel : undefined,
      message: l10n.t(
        "Paimon fails on this, because {0} files cannot store the column '{1}', which is {2}. Use another format, or change the column.",
        format,
        shown(column),
        shown(typeLabel(type)),
      ),
    });
  }
}

function stores(format: string, { name, sizes: [precision = 0], children }: DataType, check: TableCheck): boolean {
  if (format === 'csv') return !NESTED.includes(name);
  if (format === 'json') return name !== 'MULTISET';
  if (format !== 'avro') return true;
  if (name === 'MAP' || name === 'MULTISET')
    return check.isSince('0.9') || STRINGS.includes(children[0]?.name ?? 'STRING');
  return !(TIMESTAMPS.includes(name) && precision > 6);
}
