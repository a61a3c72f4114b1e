// What other files learn from a sync command.
import { expect, it } from 'vitest';
import { diagnose } from '../../server/src/features/diagnostics';
import { lineageOf } from '../../server/src/features/lineage/jobs';
import { projectOf } from '../support/project';

const sync = (more = '') => `flink run paimon-flink-action-1.3.1.jar kafka_sync_table --warehouse s3://lake \\
  --database ods --table riders --primary_keys id --table_conf bucket=4 ${more} \\
  --kafka_conf properties.bootstrap.servers=localhost:9092 --kafka_conf topic=riders --kafka_conf value.format=canal-json`;
const catalog = (warehouse = 's3://lake') =>
  `CREATE CATALOG lake WITH ('type' = 'paimon', 'warehouse' = '${warehouse}');`;
const READ = 'SELECT any_column FROM lake.ods.riders;';
const WRITE = `SET 'execution.checkpointing.interval' = '3 min';\nSET 'execution.runtime-mode' = 'streaming';\nINSERT INTO lake.ods.riders SELECT * FROM lake.ods.late_riders;`;

const analysisOf = (files) => projectOf(files).analysisOf('job.sql');
const tableIn = async (files) => (await analysisOf(files)).script.steps.at(-1).accesses[0].table;
const rulesIn = async (files) => diagnose(await analysisOf(files)).findings.map(({ rule }) => rule);

it('knows the table, its key and its options, and not its columns', async () => {
  const files = { 'sync.sh': sync(), 'job.sql': `${catalog()}\n${READ}` };
  const table = await tableIn(files);
  expect(table).toMatchObject({ isResolved: true, hasAllColumns: false, primaryKey: [{ value: 'id' }] });
  expect([table.options.written('bucket').value.value, table.options.isComplete]).toEqual(['4', false]);
  expect(await rulesIn(files)).toEqual([]);
});

it("does not take another warehouse's table, or the source's, for it", async () => {
  expect((await tableIn({ 'sync.sh': sync(), 'job.sql': `${catalog('s3://other')}\n${READ}` })).isResolved).toBe(false);
  expect((await tableIn({ 'sync.sh': sync(), 'job.sql': 'SELECT * FROM ods.riders;' })).owner).toBe('unknown');
});

it.each([
  ['sync.sh', sync('--table_conf changelog-producer=input')],
  [
    'compact.sh',
    'flink run paimon-flink-action-1.3.1.jar compact --warehouse s3://lake --database ods --table riders --order_strategy order --order_by age',
  ],
])('checks %s against the CREATE of its own warehouse only', async (file, command) => {
  const errorsBeside = async (warehouse) => {
    const project = projectOf({
      [file]: command,
      'ddl.sql': `${catalog(warehouse)}\nCREATE TABLE lake.ods.riders (id INT);`,
    });
    return diagnose(await project.analysisOf(file))
      .findings.map(({ message }) => message)
      .filter((text) => /'age'|primary key/.test(text));
  };
  expect(await errorsBeside('s3://lake')).toHaveLength(1);
  expect(await errorsBeside('s3://other')).toEqual([]);
});

it('lets a CREATE in any file decide', async () => {
  const create = `${catalog()}\nCREATE TABLE lake.ods.riders (id INT PRIMARY KEY NOT ENFORCED) WITH ('bucket' = '8');`;
  const table = await tableIn({ 'sync.sh': sync(), 'ddl.sql': create, 'job.sql': `${catalog()}\n${READ}` });
  expect(table.options.written('bucket').value.value).toBe('8');
});

it('counts as a writer that compacts, unless it is write-only', async () => {
  const job = { 'job.sql': `${catalog()}\n${WRITE}` };
  expect(await rulesIn({ ...job, 'sync.sh': sync() })).toContain('competing-compactions');
  expect(await rulesIn({ ...job, 'sync.sh': sync('--table_conf write-only=true') })).not.toContain(
    'competing-compactions',
  );
  expect(await rulesIn({ ...job, 'sync.sh': sync('--table_conf bucket=-1') })).toContain('concurrent-dynamic-buckets');
});

it('competes on the buckets of the CREATE, which a sync cannot change', async () => {
  const create = `${catalog()}\nCREATE TABLE lake.ods.riders (id INT PRIMARY KEY NOT ENFORCED) WITH ('bucket' = '8');`;
  const files = { 'sync.sh': sync('--table_conf bucket=-1'), 'ddl.sql': create, 'job.sql': `${catalog()}\n${WRITE}` };
  expect(await rulesIn(files)).toEqual(['competing-compactions']);
});

it('is a job of the lineage, from its source to its table', async () => {
  const text = `#!/bin/sh\n${sync()}`;
  expect(lineageOf(await projectOf({ 'sync.sh': text }).analysisOf('sync.sh'), 'sync.sh', text)).toMatchObject([
    {
      line: 2,
      kind: 'sync',
      reads: [{ table: 'riders', connector: 'kafka' }],
      writes: [{ table: 'ods.riders', connector: 'paimon' }],
    },
  ]);
});

it('forgets the table when the command is deleted', async () => {
  const project = projectOf({ 'sync.sh': sync(), 'job.sql': `${catalog()}\n${READ}` });
  const isKnown = async () => (await project.analysisOf('job.sql')).script.steps.at(-1).accesses[0].table.isResolved;
  expect(await isKnown()).toBe(true);
  project.write('sync.sh', undefined);
  expect(await isKnown()).toBe(false);
});
