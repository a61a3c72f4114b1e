// Uses each library that the bundle loads late. installs.sh runs this on every kind of install; by default it is the build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { CONNECT_REQUEST, SUMMARY_REQUEST } from '../../server/src/lsp/lake/protocol';
import { ROOT } from '../../tools/folders';
import type { Answer } from '../../tools/lake/figures';
import { loadRecording, writeFiles } from '../../tools/lake/recorded';
import { s3, serve, withoutLogins } from '../lake/mock-servers';
import { folderWith, startServer } from '../support/lsp-client';
import { sink } from '../support/pipelines';

withoutLogins();

const { INSTALLED_BIN = join(ROOT, 'dist/paimon-sql.js'), INSTALLED_NODE = process.execPath } = process.env;
const WAREHOUSES = [
  ['snappy', '0.8'],
  ['zstandard', '2.0'],
] as const;

function totalsOf({ figures }: Answer) {
  const sizes = figures.buckets.flatMap(({ files }) => files.map(([, bytes]) => bytes!));
  return { files: sizes.length, bytes: sizes.reduce((a, b) => a + b) };
}

async function run(cwd: string, ...args: string[]) {
  const child = spawn(INSTALLED_NODE, [INSTALLED_BIN, ...args, '--format', 'json'], { cwd });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  expect(status, stderr).toBe(1);
  return JSON.parse(stdout);
}

it('checks SQL, a predicate and a pipeline', async () => {
  const folder = folderWith({
    'job.sql': `CREATE TABLE t (a INT, dt STRING) USING paimon PARTITIONED BY (dt) TBLPROPERTIES ('snapshot.time-retaind' = '1 h');
CALL sys.compact(table => 't', where => 'a > 1');`,
    'sync.yaml': sink('table.properties.bucket: four'),
  });
  expect((await run(folder, 'check')).map(({ rule }) => rule)).toEqual([
    'unknown-option',
    'not-a-partition-column',
    'invalid-value',
  ]);
});

it.each(WAREHOUSES)("inspects %s manifests on disk and in S3, with Paimon's figures", async (codec, release) => {
  const { files, answers } = loadRecording(release);
  expect(String([...files].find(([path]) => path.includes('/orders/manifest/'))![1])).toContain(codec);
  const expected = totalsOf(answers.orders!);
  const folder = folderWith({});
  writeFiles(files, folder);
  const { origin } = await serve(s3(files));
  const conf = [`s3.endpoint=${origin}`, 's3.access-key=id', 's3.secret-key=secret'].flatMap((pair) => [
    '--conf',
    pair,
  ]);
  for (const place of [['.'], ['s3://lake/wh', ...conf]])
    expect(await run(folder, 'inspect', ...place, 'shop.orders')).toMatchObject([expected]);
});

it.each(WAREHOUSES)("reads %s manifests in the language server's thread", async (_, release) => {
  const { files, answers } = loadRecording(release);
  const { folder, connection } = await startServer({ bin: INSTALLED_BIN, launcher: [INSTALLED_NODE] });
  writeFiles(files, folder);
  await connection.sendRequest(CONNECT_REQUEST, { id: 'a', catalog: 'lake', location: folder, conf: {} });
  const { headline } = await connection.sendRequest(SUMMARY_REQUEST, { id: 'a', database: 'shop', table: 'orders' });
  expect(headline).toContain(`${totalsOf(answers.orders!).files} files`);
});
