import { describe, expect, it } from 'vitest';
import { explain } from '../../server/src/features/explain/explanation';
import { explanationPage } from '../../server/src/features/explain/page';
import { explainedTablesIn } from '../../server/src/features/explain/explained-tables';
import { analysisOf } from '../support/check';
import { run } from '../support/command';
import { folderWith, startServer } from '../support/lsp-client';

const keyed = (options, name = 't') => `CREATE TABLE ${name} (id INT PRIMARY KEY NOT ENFORCED) WITH (${options});`;

function explained(sql, setup = { paimon: '1.3' }) {
  const { script } = analysisOf(sql, setup);
  return explain(script, explainedTablesIn(script)[0]);
}

it.each([
  [keyed(`'bucket' = '8'`), 'Primary key · 8 buckets · compacts at 5 runs, stalls above 8'],
  [
    keyed(`'num-sorted-run.stop-trigger' = '2147483647'`),
    'Primary key · dynamic buckets · compacts at 5 runs, never stalls',
  ],
  [keyed(`'bucket' = '1', 'write-only' = 'true'`), 'Primary key · 1 bucket · only a separate job compacts'],
  [
    keyed("'bucket' = '${N}', 'num-sorted-run.compaction-trigger' = '20'"),
    'Primary key · compacts at 20 runs, stalls above 23',
  ],
  ['CREATE TABLE t (id INT)', 'Append table · no buckets · compacts from 5 small files'],
  ['CREATE TABLE t LIKE s', 'Paimon table'],
])('%s is "%s"', (sql, headline) => expect(explained(sql).headline).toBe(headline));

describe('the explanation', () => {
  const sql = `CREATE CATALOG c WITH ('type' = 'paimon', 'table-default.bucket' = '8'); USE CATALOG c;
    ${keyed(`'num-sorted-run.compaction-trigger' = '6'`)} ALTER TABLE t SET ('target-file-size' = '1 gb');
    SET 'execution.checkpointing.interval' = '3 min';
    INSERT INTO t /*+ OPTIONS('write-buffer-size' = '1 gb') */ SELECT * FROM s;`;
  const { options, sections, thresholds, presets } = explained(sql);

  it('says where each option comes from', () => {
    expect(Object.fromEntries(options.map(({ key, value, origin }) => [key, `${value}: ${origin}`]))).toMatchObject({
      bucket: "8: the catalog's table-default",
      'num-sorted-run.compaction-trigger': '6: CREATE TABLE',
      'num-sorted-run.stop-trigger': '9: default, worked out for this table',
      'target-file-size': '1 gb: ALTER TABLE',
      'write-buffer-size': "1 gb: the writer's hint",
      'write-only': 'false: default',
    });
  });

  it('estimates the new files of a day', () => expect(sections.at(-1).text).toContain('up to 3,840 new files a day'));

  it('sets the presets beside the table as it is', () => {
    expect(thresholds.map(({ stallsAbove, spillsAbove }) => [stallsAbove, spillsAbove])).toEqual([
      [9, 10],
      [undefined, 10],
      [undefined, 5],
    ]);
    expect(presets[0].changes).toContain('num-sorted-run.stop-trigger: 9 → 2147483647');
  });

  it('tells whether a write-only table has its job', () => {
    const compaction = (more) => explained(keyed(`'write-only' = 'true'`, 'db.t') + more).sections[1].text;
    expect(compaction('')).toContain('No compaction job is in sight');
    expect(compaction(`CALL sys.compact('db.t');`)).toContain('A compaction job in this project does');
  });

  it('keeps names as text in the page', () => {
    const page = explanationPage(
      explained(keyed(`'snapshot.time-retained' = '"><script'`, '`<img src=x onerror=alert(1)>`')),
    );
    expect(page).toContain('&lt;img src=x');
    expect(page).not.toMatch(/<img|<script/);
  });
});

it('prints from the command', () => {
  const { stdout, status } = run(folderWith({ 'a.sql': keyed(`'bucket' = '8', 'changelog-producer' = 'lookup'`) }), [
    'explain',
    'a.sql',
  ]);
  expect([status, stdout.split('\n')[0]]).toEqual([
    0,
    't: Primary key · 8 buckets · compacts at 5 runs, stalls above 8',
  ]);
  expect(stdout).toMatch(/lookup-wait +true +default/);
});

it("puts a lens over Paimon's tables alone, which a plain client can run", async () => {
  const server = await startServer();
  await server.open(
    'a.sql',
    `CREATE TABLE k (id INT) WITH ('connector' = 'kafka');\n${keyed(`'write-only' = 'false'`)}`,
  );
  const lenses = await server.request('textDocument/codeLens', 'a.sql');
  expect(lenses).toMatchObject([
    { range: { start: { line: 1 } }, command: { title: expect.stringMatching(/^Primary key/) } },
  ]);
  await server.connection.sendRequest('workspace/executeCommand', lenses[0].command);
  expect(server.messages).toEqual([expect.stringContaining('Options in effect')]);
});

it('does not count on a job that cannot compact the table', () => {
  const { headline, sections } = explained(`CREATE TABLE db.t (id INT PRIMARY KEY NOT ENFORCED, dt STRING)
    PARTITIONED BY (dt) WITH ('write-only' = 'true'); CALL sys.compact('db.t');`);
  const text = sections.map((section) => section.text).join(' ');
  expect(headline).toContain('writers do not compact');
  expect(text).toContain('sys.compact fails');
  expect(text).not.toContain('job in this project');
});
