import { describe, expect, it } from 'vitest';
import { diagnose } from '../../server/src/features/diagnostics';
import { skippedStatements } from '../../server/src/features/skipped';
import { projectOf } from '../support/project';

const lake = (warehouse, more = '') =>
  `CREATE CATALOG lake WITH ('type' = 'paimon', 'warehouse' = '${warehouse}'${more});\n`;
const ICEBERG = `CREATE CATALOG lake WITH ('type' = 'iceberg');`;
const CREATE = 'CREATE TABLE lake.shop.orders (id INT);';
const SPARK = 'org.apache.paimon.spark.SparkCatalog';

const lastStep = async (files, name = 'job.sql') => (await projectOf(files).analysisOf(name)).script.steps.at(-1);
const rulesIn = async (files, name = 'job.sql') =>
  diagnose(await projectOf(files).analysisOf(name)).findings.map(({ rule }) => rule);
const skippedIn = async (files) => skippedStatements(await projectOf(files).analysisOf('job.sql'));

describe('a catalog with several definitions', () => {
  it.each([
    ['another metastore', { 'prod.sql': lake('s3://lake', `, 'metastore' = 'hive'`) }],
    ['other defaults', { 'prod.sql': lake('s3://lake', `, 'table-default.bucket' = '8'`) }],
    ["Spark's", { 'spark-defaults.conf': `spark.sql.catalog.lake ${SPARK}\nspark.sql.catalog.lake.metastore hive` }],
    [
      "Doris's view",
      {
        'doris.sql': `${'SHOW CATALOGS;\n'.repeat(9)}CREATE CATALOG lake PROPERTIES ("type" = "paimon", "warehouse" = "/w");`,
      },
    ],
    ["Trino's view", { 'trino.sql': `CREATE CATALOG lake USING paimon WITH (warehouse = '/w');` }],
    ['a SET of one option', { 'set.sql': 'SET spark.sql.catalog.lake.metastore = hive;' }],
  ])("is still Paimon's beside %s", async (_, other) => {
    const files = { 'dev.sql': lake('/w'), ...other, 'job.sql': CREATE };
    expect([(await lastStep(files)).owner, await skippedIn(files)]).toEqual(['paimon', []]);
  });

  it.each([2, 40])('keeps what all %d agree on', async (count) => {
    const catalogs = Array.from({ length: count }, (_, at) => [
      `env${at}.sql`,
      lake('/w', `, 'table-default.file.format' = 'avro', 'table-default.bucket' = '${at + 1}'`),
    ]);
    const { tableStates } = await lastStep({ ...Object.fromEntries(catalogs), 'job.sql': CREATE });
    const options = tableStates[0].table.options.in('1.3');
    expect(['file.format', 'bucket', 'write-only'].map((key) => options.text(key))).toEqual([
      'avro',
      undefined,
      'false',
    ]);
  });

  it('gives no error that holds for one definition only', async () => {
    const job = { 'job.sql': `CREATE TABLE lake.shop.orders (id INT) WITH ('bucket-key' = 'id');` };
    const dev = { 'dev.sql': lake('/w'), 'paimon-sql.json': '{ "paimon": "1.3" }' };
    expect(await rulesIn({ ...dev, ...job })).not.toEqual([]);
    expect(await rulesIn({ ...dev, 'prod.sql': lake('/w', `, 'table-default.bucket' = '4'`), ...job })).toEqual([]);
  });

  it('gives no error for a default that only one definition sets', async () => {
    const prod = { 'prod.sql': lake('/w', `, 'table-default.partition.expiration-time' = '7 d'`), 'job.sql': CREATE };
    expect(await rulesIn(prod)).not.toEqual([]);
    expect(await rulesIn({ ...prod, 'dev.sql': lake('/w') })).toEqual([]);
  });

  it("says which statements it skips when one is not Paimon's", async () => {
    const job = `SELECT 1;\n${CREATE}\nSELECT * FROM lake.shop.returns;\nCALL lake.sys.mine();\nSELECT * FROM other.a.b;`;
    const skipped = await skippedIn({ 'a.sql': lake('/w'), 'old/b.sql': ICEBERG, 'job.sql': job });
    expect(skipped.map(({ start, end }) => job.slice(start, end))).toEqual(job.split('\n').slice(1, 4));
    expect(skipped[0].reason).toContain("catalog 'lake' disagree on its type (a.sql, old/b.sql)");
  });

  it.each([
    ['a modeline', { 'job.sql': `-- paimon-sql: paimon=1.3\n${CREATE}` }],
    ['defaultCatalog', { 'paimon-sql.json': '{ "defaultCatalog": "lake" }' }],
    ['init', { 'paimon-sql.json': '{ "init": ["a.sql"] }' }],
    ['its own definition', { 'job.sql': lake('/w') + CREATE }],
  ])('is settled by %s', async (_, more) => {
    const files = { 'a.sql': lake('/w'), 'b.sql': ICEBERG, 'job.sql': CREATE, ...more };
    expect([(await lastStep(files)).owner, await skippedIn(files)]).toEqual(['paimon', []]);
  });

  it("skips nothing where none is Paimon's", async () => {
    const files = { 'a.sql': ICEBERG, 'b.sql': ICEBERG.replace('iceberg', 'hive'), 'job.sql': CREATE };
    expect([(await lastStep(files)).owner, await skippedIn(files)]).toEqual(['foreign', []]);
  });
});

it('says that it skips a table whose definitions disagree', async () => {
  const [{ reason }] = await skippedIn({
    'a.sql': 'CREATE TABLE orders (id INT) USING paimon;',
    'b.sql': 'CREATE TABLE orders (id INT) USING delta;',
    'job.sql': 'SELECT * FROM orders;',
  });
  expect(reason).toContain("table 'orders' disagree (a.sql, b.sql)");
});

describe("Spark's launch settings", () => {
  const sql = `spark.sql("CREATE TABLE lake.shop.orders (id INT)")`;
  const IMPORT = `import ${SPARK};\n`;

  it.each([
    ['job.py', `b.config("spark.sql.catalog.lake", "${SPARK}")\n${sql}`],
    ['job.py', `b.config(\n            'spark.sql.catalog.lake',\r\n            '${SPARK}')\n${sql}`],
    ['job.py', `conf["spark.sql.catalog.lake"] = "${SPARK}"\n${sql}`],
    ['Job.java', `${IMPORT}b.config("spark.sql.catalog.lake", SparkCatalog.class.getName());\n${sql};`],
    ['Job.scala', `${IMPORT}b.config("spark.sql.catalog.lake", classOf[SparkCatalog].getName)\n${sql}`],
  ])('count for the job that has them: %s %#', async (name, text) => {
    expect((await lastStep({ [name]: text }, name)).owner).toBe('paimon');
    expect((await lastStep({ [name]: text, 'other.sql': ICEBERG }, name)).owner).toBe('paimon');
  });

  it.each([
    `# b.config("spark.sql.catalog.lake", "${SPARK}")`,
    'b.config("spark.sql.catalog.lake", settings.catalog_class)',
  ])('say nothing in %s', async (line) => {
    expect((await lastStep({ 'job.py': `${line}\n${sql}` }, 'job.py')).owner).toBe('unknown');
  });

  it.each([
    ['--conf spark.sql.catalog.lake.table-default.bucket=4', 4],
    ['--conf "spark.sql.catalog.lake.table-default.bucket=4"', 4],
    ['--conf spark.sql.catalog.lake.table-default.bucket=$n', undefined],
  ])('give defaults: %s', async (flag, buckets) => {
    const files = { 'run.sh': `spark-sql --conf spark.sql.catalog.lake=${SPARK} ${flag}`, 'job.sql': CREATE };
    expect((await lastStep(files)).tableStates[0].table.options.in('1.3').number('bucket')).toBe(buckets);
  });
});

const columnsSeen = async (files, name = 'job.sql') => {
  const { stored } = (await lastStep(files, name)).accesses[0];
  expect(stored.owner).toBe('paimon');
  return stored.isResolved ? [...stored.columns.keys()] : undefined;
};
const QUERY = 'SELECT * FROM lake.shop.orders;';

describe('tables under one catalog name', () => {
  it.each([
    ['s3://north', 's3://south', undefined],
    ['s3://north/${env}', 's3://south/${env}', undefined],
    ['s3://north', 's3a://north/', ['id']],
    ['file:///lake', '/lake', ['id']],
    ['s3://north', '${WAREHOUSE}', ['id']],
  ])('in %s, seen from %s', async (theirs, ours, columns) => {
    expect(await columnsSeen({ 'tables.sql': lake(theirs) + CREATE, 'job.sql': lake(ours) + QUERY })).toEqual(columns);
  });

  it('belong to the nearest definition of the catalog', async () => {
    const team = (name) => ({ [`${name}/catalog.sql`]: lake(`s3://${name}`), [`${name}/jobs/job.sql`]: QUERY });
    const files = {
      ...team('north'),
      ...team('south'),
      ...team('west'),
      'north/tables.sql': CREATE,
      'south/tables.sql': CREATE.replace('id', 'code'),
    };
    const seen = ['north', 'south', 'west'].map((name) => columnsSeen(files, `${name}/jobs/job.sql`));
    expect(await Promise.all(seen)).toEqual([['id'], ['code'], undefined]);
  });

  it('are shared by dev and prod', async () => {
    const files = {
      'dev/c.sql': lake('/w'),
      'prod/c.sql': lake('s3://w'),
      'tables.sql': CREATE,
      'job.sql': QUERY,
      'prod/job.sql': QUERY,
    };
    expect([await columnsSeen(files), await columnsSeen(files, 'prod/job.sql')]).toEqual([['id'], ['id']]);
  });

  it('are gone when the script makes the catalog again elsewhere', async () => {
    const job = (warehouse) => ({ 'job.sql': `${lake('/a')}${CREATE} DROP CATALOG lake; ${lake(warehouse)}${QUERY}` });
    expect([await columnsSeen(job('/a')), await columnsSeen(job('/b'))]).toEqual([['id'], undefined]);
  });
});

describe('tables that are renamed', () => {
  const TABLES = `${lake('/w')}${CREATE} CREATE TABLE lake.shop.next (code INT PRIMARY KEY NOT ENFORCED, dt STRING);`;
  const SWAP = 'ALTER TABLE lake.shop.orders RENAME TO old; ALTER TABLE lake.shop.next RENAME TO shop.orders;';

  it('are followed within a file', async () => {
    expect(await columnsSeen({ 'job.sql': TABLES + SWAP + QUERY })).toEqual(['code', 'dt']);
    expect(await columnsSeen({ 'tables.sql': TABLES, 'job.sql': SWAP + QUERY })).toEqual(['code', 'dt']);
  });

  it.each([
    ['by another file', { 'tables.sql': TABLES, 'swap.sql': SWAP }],
    ['by the file that makes them', { 'tables.sql': TABLES + SWAP }],
    [
      'onto a dropped one',
      { 'tables.sql': TABLES, 'swap.sql': 'DROP TABLE shop.orders; ALTER TABLE shop.next RENAME TO orders;' },
    ],
  ])('%s are unresolved', async (_, files) => {
    expect(await columnsSeen({ ...files, 'job.sql': QUERY })).toBeUndefined();
  });

  it('into another database do not keep what had that name', async () => {
    const job = `${TABLES} CREATE TABLE lake.stage.t (a INT); DROP TABLE lake.shop.next; ALTER TABLE lake.stage.t RENAME TO shop.orders;`;
    expect(await columnsSeen({ 'job.sql': job + QUERY })).toBeUndefined();
  });
});
