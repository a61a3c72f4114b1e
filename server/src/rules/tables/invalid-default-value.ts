import * as l10n from '@vscode/l10n';
import { upTo } from '../../paimon/releases';
import { nameSet } from '../../script/column-names';
import { typeLabel } from '../../sql/data-types';
import { NESTED, NUMBERS, TIMESTAMPS } from '../../sql/type-families';
import { shown } from '../../wording/phrases';
import type { Rule } from '../rule';
import { typeOf } from './column-types';
import { fieldSettings, type FieldOption } from './named-columns';
import { checksOf, type TableCheck } from './table-check';

export const invalidDefaultValue: Rule = {
  id: 'invalid-default-value',
  level: 'error',
  summary: 'A default value is on a key column, or is no value of its column.',
  details: `Up to 1.1, Paimon checks \`fields.<column>.default-value\` with the table: the column cannot be part of the
primary key or a partition column, and the text must convert to the column's type. In 1.2 only the
conversion matters, and it is a read that fails.`,
  examples: [
    {
      engine: 'flink',
      releases: upTo('1.2'),
      wrong: `CREATE TABLE stock (sku STRING, qty INT) WITH ('fields.qty.default-value' = 'none');`,
      right: `CREATE TABLE stock (sku STRING, qty INT) WITH ('fields.qty.default-value' = '0');`,
    },
  ],
  watches: (key) => key.endsWith('.default-value'),
  onTable(state, context) {
    for (const check of checksOf(state, context).filter((one) => !one.isSince('1.3'))) {
      for (const field of fieldSettings(check, 'default-value')) {
        const message = faultOf(field, check);
        if (message) check.report({ at: field.option, message, fixes: [check.removal(field.option.key.value)] });
      }
    }
  },
};

function faultOf({ column, option: { value } }: FieldOption, check: TableCheck): string | undefined {
  const { table } = check;
  if (!check.isSince('1.2') && nameSet([...(table.primaryKey ?? []), ...(table.partitionKeys ?? [])]).has(column.value))
    return l10n.t(
      "Paimon refuses a default value for '{0}', because it is a key or partition column.",
      shown(column.value),
    );
  const type = typeOf(table, column.value);
  if (!type || !value || value.isUnknown || mayConvert(value.value, type.name, check)) return undefined;
  return l10n.t(
    "Paimon fails on this default value, because '{0}' does not convert to {1}.",
    shown(value.value),
    shown(typeLabel(type)),
  );
}

/** False only for what certainly fails. */
function mayConvert(text: string, type: string, check: TableCheck): boolean {
  if (NUMBERS.includes(type)) return /^\s*[-+]?(?:[\d.]+(?:e[-+]?\d+)?[fd]?|NaN|Infinity)\s*$/i.test(text);
  if (type === 'BOOLEAN') return /^(?:t|true|y|yes|1|f|false|n|no|0)$/i.test(text.trim());
  // From 0.9 a plain timestamp may also be a number.
  if (type === 'TIMESTAMP_LTZ' || (type === 'TIMESTAMP' && !check.isSince('0.9'))) return /^\s*[-+]?\d+-/.test(text);
  if (type === 'TIME' && /^\d{4}-/.test(text)) return false;
  if ([...TIMESTAMPS, 'DATE', 'TIME'].includes(type)) return /^\s*[-+]?\d/.test(text);
  return !NESTED.includes(type);
}
