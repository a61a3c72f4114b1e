// Settings that Paimon stores without a word, and on which some jobs then fail.
import * as l10n from '@vscode/l10n';
import type { Engine } from '../../paimon/engines';
import { between, since, type Release } from '../../paimon/releases';
import { START_KEYS } from '../../paimon/scan-modes';
import { bucketMode, hasPrimaryKey } from '../../script/table-traits';
import { DELETION_VECTORS, is, on, set, type Condition } from './conditions';
import type { TableCheck } from './table-check';

export interface Trap {
  readonly setting: Condition;
  readonly releases?: readonly Release[];
  readonly engine?: Engine;
  readonly when?: (check: TableCheck) => boolean;
  readonly message: (setting: string, release: Release) => string;
}

const hasNoBuckets = ({ table, release }: TableCheck): boolean => bucketMode(table, release) === 'unaware';

const compactsWithoutBuckets = (check: TableCheck): boolean =>
  hasNoBuckets(check) && check.options.isOff('write-only') && !check.writeLevel;

const failsWithoutBuckets = (setting: string): string =>
  l10n.t(
    'A Flink write can fail with {0} on a table that has neither a primary key nor fixed buckets. Remove the option.',
    setting,
  );

const parquetManifests: Condition = {
  key: 'manifest.format',
  holds: ({ options }) => options.text('manifest.format')?.toLowerCase() === 'parquet',
};

export const TRAPS: readonly Trap[] = [
  {
    setting: set('changelog-producer.compaction-interval'),
    engine: 'flink',
    when: compactsWithoutBuckets,
    message: failsWithoutBuckets,
  },
  {
    setting: on('sink.use-managed-memory-allocator'),
    releases: between('0.9', '1.2'),
    engine: 'flink',
    when: compactsWithoutBuckets,
    message: failsWithoutBuckets,
  },
  {
    setting: is('stream-scan-mode', 'compact-bucket-table'),
    message: (setting) =>
      l10n.t("Every batch read fails with {0}, which is for Paimon's own compaction jobs. Remove the option.", setting),
  },
  {
    setting: parquetManifests,
    releases: ['0.8'],
    message: (setting, release) =>
      l10n.t("Paimon {0} cannot read its manifests back with {1}. Use 'avro'.", release, setting),
  },
  {
    setting: set('scan.fallback-branch'),
    releases: between('0.9', '1.0'),
    when: ({ table, state }) => hasPrimaryKey(table) && state.cause !== 'create',
    message: (setting, release) =>
      l10n.t(
        "With {0}, Paimon {1} reads a primary-key table by the branch's schemas, and fails on a file that has a newer one. Upgrade to 1.1.",
        setting,
        release,
      ),
  },
  ...['incremental-between', 'incremental-between-timestamp'].map((key): Trap => ({
    setting: set(key),
    releases: ['0.9'],
    when: (check) => hasNoBuckets(check) && check.options.isOn(DELETION_VECTORS),
    message: (setting, release) =>
      l10n.t(
        'On an append table with deletion vectors, Paimon {0} fails on {1} once the range holds several files. Upgrade to 1.0.',
        release,
        setting,
      ),
  })),
  {
    setting: set('scan.version'),
    releases: since('1.1'),
    when: ({ options }) => START_KEYS.some((key) => options.isSet(key)),
    message: (setting) =>
      l10n.t('A job can fail with {0} beside another starting point of the scan. Keep one.', setting),
  },
];
