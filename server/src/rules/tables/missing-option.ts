import * as l10n from '@vscode/l10n';
import { since } from '../../paimon/releases';
import { shown } from '../../wording/phrases';
import type { Rule } from '../rule';
import { keyedRows } from '../watched-keys';
import { unset } from './conditions';
import { nestedAggregates, isAggregateKey } from './merging';
import { columnsOf, DEFAULT_FUNCTION_KEY, fieldOptions } from './named-columns';
import { NEEDS, type Need } from './needs';
import { checksIfWritten, checksOf, type TableCheck } from './table-check';

const needs = keyedRows(NEEDS, ({ setting }) => setting.key);

export const missingOption: Rule = {
  id: 'missing-option',
  level: 'error',
  summary: 'An option works only along with another, which the table lacks.',
  details: `| This | Needs |
|---|---|
| \`record-level.expire-time\` | \`record-level.time-field\` |
| the mark-done actions \`done-partition\` and \`mark-event\` | \`metastore.partitioned-table\` |
| on Flink, an upsert or eventual log, or reading from the log | \`log.system\` |
| data evolution | row tracking |
| blob fields, \`vector.file.format\` | data evolution |
| incremental clustering with fixed buckets | \`'bucket-append-ordered' = 'false'\` |
| \`pk-clustering-override\` | \`clustering.columns\` and deletion vectors |
| a chain table | fixed buckets, a timestamp pattern and formatter, and from 2.0 \`sequence.field\` |
| \`sequence.snapshot-ordering\`, \`sink.coordinator-commit.enabled\` | \`write-only\` |
| a primary-key index | deletion vectors, and fixed or postponed buckets |
| \`nested_partial_update\`, and the other \`nested-*\` settings of a column | its \`nested-key\` |`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE sessions (id INT, seen_at INT, PRIMARY KEY (id) NOT ENFORCED)
WITH ('record-level.expire-time' = '30 d');`,
      right: `CREATE TABLE sessions (id INT, seen_at INT, PRIMARY KEY (id) NOT ENFORCED)
WITH ('record-level.expire-time' = '30 d', 'record-level.time-field' = 'seen_at');`,
    },
    {
      engine: 'flink',
      releases: since('1.3'),
      wrong: `CREATE TABLE visits (url STRING) WITH ('data-evolution.enabled' = 'true');`,
      right: `CREATE TABLE visits (url STRING) WITH ('data-evolution.enabled' = 'true', 'row-tracking.enabled' = 'true');`,
    },
  ],
  watches: (key, scope) => needs.watches(key, scope) || isAggregateKey(key) || key === 'vector-field',
  onTable(state, context) {
    for (const need of needs.writtenIn(state.table)) {
      const { setting, releases, when } = need;
      for (const check of checksOf(state, context)) {
        const applies = releases?.includes(check.release) !== false && setting.holds(check) && when?.(check) !== false;
        if (applies) checkNeed(check, setting.key, need);
      }
    }
    if (fieldOptions(state.table.options).length > 0 || state.table.options.written(DEFAULT_FUNCTION_KEY))
      for (const check of checksOf(state, context)) checkNestedKeys(check);
    for (const check of checksIfWritten(['vector-field'], state, context)) checkVectorSizes(check);
  },
};

function checkNeed(check: TableCheck, key: string, { lack, value, engine, level }: Omit<Need, 'setting'>): void {
  if (!lack.holds(check)) return;
  const setting = check.setting(key);
  check.report({
    at: check.placeOf(key, lack.key),
    engine,
    level,
    message:
      value === undefined
        ? lack.key === 'bucket'
          ? l10n.t("Paimon refuses {0} without fixed buckets. Set 'bucket' to a positive number.", setting)
          : l10n.t("Paimon fails on {0} without '{1}'. Set that too.", setting, shown(lack.key))
        : l10n.t("Paimon fails on {0} unless '{1}' is '{2}'. Set that too.", setting, lack.key, value),
    fixes: value === undefined ? [] : [check.change(lack.key, value, key)],
  });
}

function checkNestedKeys(check: TableCheck): void {
  if (check.isAlteredNext) return;
  for (const { column, name, option } of nestedAggregates(check)) {
    const lack = unset(`fields.${column}.nested-key`);
    const settings = ['nested-key-null-strategy', 'nested-sequence-field'].map(
      (setting) => `fields.${column}.${setting}`,
    );
    const needy = name === 'nested_update' ? settings.filter((key) => check.options.isSet(key)) : [];
    if (name === 'nested_partial_update' && check.isSince('1.4')) needy.push(option.key.value);
    for (const key of needy) checkNeed(check, key, { lack });
  }
}

/** Flink has no vector type, so an option gives each vector's length. */
function checkVectorSizes(check: TableCheck): void {
  const { table, release, state } = check;
  if (state.cause !== 'create' || !table.options.isComplete) return;
  for (const name of columnsOf(check, 'vector-field')) {
    const key = `field.${name.value}.vector-dim`;
    if (table.columns.get(name.value)?.type?.name !== 'ARRAY' || table.options.exact(key, release)) continue;
    check.report({
      at: name,
      engine: 'flink',
      message: l10n.t("Paimon fails on {0} without '{1}'. Set that too.", check.setting('vector-field'), shown(key)),
    });
  }
}
