import { between } from '../../paimon/releases';
import type { Rule } from '../rule';
import { keyedRows } from '../watched-keys';
import { TRAPS } from './job-traps';
import { checksOf } from './table-check';

const traps = keyedRows(TRAPS, ({ setting }) => setting.key);

export const jobBreakingOption: Rule = {
  id: 'job-breaking-option',
  level: 'warning',
  summary: 'Paimon stores the option, but some jobs on this table then fail.',
  details: `| Option | What fails | Releases |
|---|---|---|
| \`changelog-producer.compaction-interval\` | a Flink write to an append table without buckets | all |
| \`sink.use-managed-memory-allocator\` | a Flink write to an append table without buckets | 0.9 to 1.2 |
| \`'stream-scan-mode' = 'compact-bucket-table'\` | a batch read | all |
| \`'manifest.format' = 'parquet'\` | reading the manifests | 0.8 |
| \`scan.fallback-branch\` | reading a primary-key table whose schema is newer than the branch's | 0.9 and 1.0 |
| \`incremental-between\`, \`incremental-between-timestamp\` | reading several files of an append table with deletion vectors | 0.9 |
| \`scan.version\` | opening a table that has another starting point | from 1.1 |`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING) WITH ('changelog-producer.compaction-interval' = '1 h');`,
      right: `CREATE TABLE visits (url STRING) WITH ('compaction.min.file-num' = '4');`,
    },
    {
      engine: 'flink',
      releases: between('0.9', '1.2'),
      wrong: `CREATE TABLE visits (url STRING) WITH ('sink.use-managed-memory-allocator' = 'true');`,
      right: `CREATE TABLE visits (url STRING)
WITH ('sink.use-managed-memory-allocator' = 'true', 'bucket' = '2', 'bucket-key' = 'url');`,
    },
  ],
  watches: traps.watches,
  onTable(state, context) {
    for (const { setting, releases, engine, when, message } of traps.writtenIn(state.table)) {
      for (const check of checksOf(state, context)) {
        if (releases?.includes(check.release) === false || !setting.holds(check) || when?.(check) === false) continue;
        check.reportOnUse({
          at: check.placeOf(setting.key),
          engine,
          message: message(check.setting(setting.key), check.release),
          fixes: [check.removal(setting.key)],
        });
      }
    }
  },
};
