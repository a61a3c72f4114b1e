// Made-up statistics, for sizes and ages that take too long to write.
import { analyze } from '../../server/src/features/analysis';
import { diagnose } from '../../server/src/features/diagnostics';
import { checkHealth } from '../../server/src/features/health/health';
import { healthPlan } from '../../server/src/features/health/plan';
import { claimOf } from '../../server/src/script/target-resolver';

export const NOW = Date.UTC(2025, 5, 10);
export const [MB, GB] = [2 ** 20, 2 ** 30];

const totals = (parts) =>
  Object.fromEntries(['files', 'bytes', 'rows'].map((key) => [key, parts.reduce((sum, one) => sum + one[key], 0)]));

export const column = (name, type = 'STRING', more = {}) => ({
  id: 0,
  name,
  type: { name: type, sizes: [], children: [], isNotNull: false },
  sqlType: type,
  ...more,
});

/** Each list of sizes is a level's files. */
export function bucket(levels, { bucket = 0, totalBuckets = 1, rows = 10 } = {}) {
  const all = Object.entries(levels).map(([level, sizes]) => ({
    level: Number(level),
    sizes,
    files: sizes.length,
    bytes: sizes.reduce((sum, size) => sum + size, 0),
    rows,
  }));
  const sortedRuns = all.reduce((runs, { level, files }) => runs + (level === 0 ? files : 1), 0);
  return { bucket, totalBuckets, sortedRuns, levels: all, ...totals(all) };
}

export const runs = (count, more?) => bucket({ 0: Array(count).fill(MB) }, more);
export const partition = (value, buckets, more = {}) => ({ values: [value], buckets, ...totals(buckets), ...more });

/** `W` is a write and `C` a compaction. The last is at `end`. */
export function commits(kinds, { every = 60_000, end = NOW, files = 1, isBatch = false, firstId = 1 } = {}) {
  return [...kinds].map((kind, index) => ({
    id: firstId + index,
    schemaId: 0,
    kind: kind === 'W' ? 'APPEND' : 'COMPACT',
    timeMillis: end - (kinds.length - 1 - index) * every,
    commitUser: 'job',
    isBatch,
    added: { files, bytes: files * MB, rows: 1 },
    removed: { files: kind === 'W' ? 0 : 2, bytes: 0, rows: 0 },
  }));
}

export function table({
  name = 'orders',
  options = {},
  partitions = [partition('2025-06-10', [runs(1)])],
  log = commits('W'),
  history = {},
  schema = {},
  ...more
} = {}) {
  return {
    name: { database: 'shop', table: name },
    location: '/lake',
    schema: {
      id: 0,
      columns: [column('id', 'BIGINT'), column('dt'), column('note')],
      primaryKey: ['id', 'dt'],
      partitionKeys: ['dt'],
      options: { bucket: '1', ...options },
      ...schema,
    },
    snapshot: log.at(-1),
    history: { count: log.length, oldest: log[0], commits: log, ...history },
    partitions,
    tags: [],
    branches: [],
    consumers: [],
    ...totals(partitions),
    ...more,
  };
}

export const healthOf = (parts, target = {}) =>
  checkHealth(table(parts), { claims: [claimOf('flag', target)], now: NOW });
export const found = (parts, target?) => healthOf(parts, target).findings.map((one) => `${one.severity} ${one.rule}`);
export const planOf = (parts, target?) => healthPlan([healthOf(parts, target)]);

const analysisOf = (text) => analyze({ text, language: 'sql' }, { claims: [] });
export const underCheck = (text) =>
  diagnose(analysisOf(text)).findings.map(({ rule, message }) => `${rule}: ${message}`);
