import * as l10n from '@vscode/l10n';
import { upTo } from '../../paimon/releases';
import { isAppendTable, isCrossPartition } from '../../script/table-traits';
import type { Rule } from '../rule';
import { anyOf } from '../watched-keys';
import { checksOf, type TableCheck } from './table-check';

export const invalidBucketCount: Rule = {
  id: 'invalid-bucket-count',
  level: 'error',
  summary: 'The number of buckets is one that this table cannot have.',
  details: `\`bucket\` is a positive number, or -1 to let Paimon place the rows. From 1.1 a table with a primary key may
also have -2, which postpones the choice. Up to 1.2, a table whose primary key leaves out a partition column must have -1.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED) WITH ('bucket' = '0');`,
      right: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED) WITH ('bucket' = '1');`,
    },
    {
      engine: 'flink',
      releases: upTo('1.2'),
      wrong: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED) PARTITIONED BY (city)
WITH ('bucket' = '4');`,
      right: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id, city) NOT ENFORCED) PARTITIONED BY (city)
WITH ('bucket' = '4');`,
    },
  ],
  watches: anyOf('bucket'),
  onTable(state, context) {
    for (const check of checksOf(state, context)) {
      const message = faultOf(check);
      const canChange = state.cause === 'create' && !check.options.isSet('bucket-key');
      if (message)
        check.report({ at: check.placeOf('bucket'), message, fixes: canChange ? [check.change('bucket', '-1')] : [] });
    }
  },
};

function faultOf(check: TableCheck): string | undefined {
  const buckets = check.options.number('bucket');
  if (buckets === undefined || buckets === -1) return undefined;
  if (buckets === -2 && !check.isSince('1.1'))
    return l10n.t(
      "Paimon {0} refuses 'bucket' = '-2', which came in 1.1. Use a positive number, or -1.",
      check.release,
    );
  if (buckets === -2 && isAppendTable(check.table))
    return l10n.t("Paimon refuses 'bucket' = '-2' on a table without a primary key. Use a positive number, or -1.");
  if (buckets < 1 && buckets !== -2)
    return l10n.t('Paimon refuses {0} buckets. Use a positive number, or -1 to let Paimon place the rows.', buckets);
  if (isCrossPartition(check.table) && !check.isSince('1.3')) {
    return l10n.t(
      "Paimon {0} needs 'bucket' = '-1' when the primary key leaves out a partition column. Set that, or add the partition columns to the key.",
      check.release,
    );
  }
  return undefined;
}
