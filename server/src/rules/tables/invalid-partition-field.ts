import * as l10n from '@vscode/l10n';
import { since } from '../../paimon/releases';
import { nameSet } from '../../script/column-names';
import { shown } from '../../wording/phrases';
import type { Rule } from '../rule';
import { anyOf } from '../watched-keys';
import { blobColumns, columnsOf } from './named-columns';
import { checksOf, type TableCheck } from './table-check';

const SORT_FIELD = 'manifest-sort.partition-field';
const CHAIN_KEYS = 'chain-table.chain-partition-keys';

export const invalidPartitionField: Rule = {
  id: 'invalid-partition-field',
  level: 'error',
  summary: 'An option that takes partition columns names others.',
  details: `\`${SORT_FIELD}\` is one of the partition columns. \`${CHAIN_KEYS}\` are the last
partition columns, in their order. A blob column cannot be a partition column.`,
  examples: [
    {
      engine: 'flink',
      releases: since('2.0'),
      wrong: `CREATE TABLE visits (url STRING, dt STRING) PARTITIONED BY (dt)
WITH ('manifest-sort.enabled' = 'true', '${SORT_FIELD}' = 'url');`,
      right: `CREATE TABLE visits (url STRING, dt STRING) PARTITIONED BY (dt)
WITH ('manifest-sort.enabled' = 'true', '${SORT_FIELD}' = 'dt');`,
    },
  ],
  watches: anyOf(SORT_FIELD, CHAIN_KEYS, 'blob-field'),
  onTable(state, context) {
    const partitions = state.table.partitionKeys?.map(({ value }) => value);
    if (!partitions?.length) return;
    for (const check of checksOf(state, context)) {
      if (check.options.isOn('manifest-sort.enabled')) checkSortField(check, partitions);
      if (check.options.isOn('chain-table.enabled')) checkChainKeys(check, partitions);
      checkBlobs(check);
    }
  },
};

function checkSortField(check: TableCheck, partitions: readonly string[]): void {
  for (const name of columnsOf(check, SORT_FIELD).filter(({ value }) => !partitions.includes(value))) {
    check.report({
      at: name,
      message: l10n.t("Paimon refuses this, because '{0}' is not a partition column.", shown(name.value)),
    });
  }
}

function checkChainKeys(check: TableCheck, partitions: readonly string[]): void {
  const keys = columnsOf(check, CHAIN_KEYS).map(({ value }) => value);
  if (keys.length === 0 || keys.join() === partitions.slice(-keys.length).join()) return;
  check.report({
    at: check.placeOf(CHAIN_KEYS),
    message: l10n.t(
      'Paimon refuses this. Name the last of the partition columns ({0}), in their order.',
      shown(partitions.join(', ')),
    ),
  });
}

function checkBlobs(check: TableCheck): void {
  const partitions = nameSet(check.table.partitionKeys);
  for (const name of blobColumns(check).filter(({ value }) => partitions.has(value))) {
    check.report({
      at: name,
      message: l10n.t("Paimon refuses the partition column '{0}' as a blob field. Leave it out.", shown(name.value)),
    });
  }
}
