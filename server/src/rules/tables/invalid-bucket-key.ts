import * as l10n from '@vscode/l10n';
import { since } from '../../paimon/releases';
import { nameSet } from '../../script/column-names';
import { hasPrimaryKey, isAppendTable } from '../../script/table-traits';
import { shown } from '../../wording/phrases';
import type { Rule } from '../rule';
import { anyOf } from '../watched-keys';
import { bucketKeys, columnsOf } from './named-columns';
import { checksOf, type TableCheck } from './table-check';

export const invalidBucketKey: Rule = {
  id: 'invalid-bucket-key',
  level: 'error',
  summary: 'The bucket key is missing, has no buckets to choose from, or has a column that it must not have.',
  details: `\`bucket-key\` picks one of a fixed number of buckets, so Paimon refuses it while \`bucket\` is -1, the
default. Its columns cannot be partition columns, and must be part of the primary key if there is one. From 0.9, a
table with buckets and no primary key must have a bucket key. The bucket function \`mod\` takes a key of one column.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (site INT, url STRING) WITH ('bucket-key' = 'site');`,
      right: `CREATE TABLE visits (site INT, url STRING) WITH ('bucket' = '4', 'bucket-key' = 'site');`,
    },
    {
      engine: 'flink',
      releases: since('0.9'),
      wrong: `CREATE TABLE visits (site INT, url STRING) WITH ('bucket' = '4');`,
      right: `CREATE TABLE visits (site INT, url STRING) WITH ('bucket' = '4', 'bucket-key' = 'site');`,
    },
  ],
  watches: anyOf('bucket', 'bucket-key'),
  onTable(state, context) {
    const { table } = state;
    const isPlain =
      hasPrimaryKey(table) && !['bucket-key', 'bucket-function.type'].some((key) => table.options.written(key));
    for (const check of isPlain ? [] : checksOf(state, context)) {
      const { options } = check;
      const buckets = options.number('bucket');
      const at = check.placeOf('bucket', 'bucket-key');
      if (buckets === -1 && options.isSet('bucket-key')) {
        check.report({
          at: state.cause === 'create' ? check.placeOf('bucket-key') : at,
          message: l10n.t(
            "Paimon refuses 'bucket-key' while 'bucket' is -1, which is the default. Set 'bucket' to a positive number, or remove 'bucket-key'.",
          ),
          fixes: [check.removal('bucket-key')],
        });
      } else if ((buckets ?? 0) > 0 && isAppendTable(table) && check.isSince('0.9') && lacksBucketKey(check)) {
        check.report({
          at,
          message: l10n.t(
            "Paimon refuses fixed buckets on a table that has neither a primary key nor a 'bucket-key'. Add 'bucket-key', or remove 'bucket'.",
          ),
          fixes: [check.removal('bucket')],
        });
      } else {
        checkColumns(check);
        if ((buckets ?? 0) > 0) checkModulo(check);
      }
    }
  },
};

function lacksBucketKey({ options }: TableCheck): boolean {
  return options.isUnset('bucket-key') || options.text('bucket-key')?.trim() === '';
}

function checkColumns(check: TableCheck): void {
  const { table } = check;
  const [keys, partitions] = [nameSet(table.primaryKey), nameSet(table.partitionKeys)];
  for (const name of columnsOf(check, 'bucket-key')) {
    const isStored = table.columns.has(name.value) || !table.hasAllColumns;
    if (partitions.has(name.value)) {
      check.report({
        at: name,
        message: l10n.t("Paimon refuses the partition column '{0}' in 'bucket-key'. Leave it out.", shown(name.value)),
      });
    } else if (hasPrimaryKey(table) && isStored && !keys.has(name.value)) {
      check.report({
        at: name,
        message: l10n.t(
          "Paimon refuses '{0}' in 'bucket-key', because it is not part of the primary key. Use key columns only.",
          shown(name.value),
        ),
      });
    }
  }
}

function checkModulo(check: TableCheck): void {
  if (check.options.choice('bucket-function.type') !== 'mod' || bucketKeys(check).length < 2) return;
  check.report({
    at: check.placeOf('bucket-function.type', 'bucket-key'),
    message: l10n.t("Writes will fail, because the bucket function 'mod' takes one column. Name one in 'bucket-key'."),
  });
}
