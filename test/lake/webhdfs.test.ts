import { expect, test, vi } from 'vitest';
import { loadRecording } from '../../tools/lake/recorded';
import { compare, hardWarehouse } from '../../tools/stores/warehouse';
import { failure, hdfsError, ONE_DATABASE, open, type Reply, serve, webHdfs, withoutLogins } from './mock-servers';

withoutLogins();

const at = (port: number) => `webhdfs://127.0.0.1:${port}/wh`;

test("a warehouse has Paimon's figures, past a page and with odd names", async () => {
  const warehouse = hardWarehouse();
  const dataNode = await serve(webHdfs(warehouse.files));
  const { port, requests } = await serve(webHdfs(warehouse.files, dataNode.origin));
  await compare(await open(at(port)), warehouse);
  expect(requests.filter(({ url }) => url.searchParams.has('startAfter')).length).toBeGreaterThan(1);
});

test("the user is the one given, or Hadoop's variable", async () => {
  const { port, requests } = await serve(webHdfs(ONE_DATABASE));
  await open(at(port));
  vi.stubEnv('HADOOP_USER_NAME', 'hive');
  await open(at(port));
  await open(at(port), { 'user.name': 'a&op=DELETE' });
  expect(requests.map(({ url }) => url.searchParams.get('user.name'))).toEqual([null, 'hive', 'a&op=DELETE']);
});

test('a server with no batches is asked for them once', async () => {
  const hdfs = webHdfs(ONE_DATABASE);
  const { port, requests } = await serve((asked, response) =>
    asked.url.search.includes('BATCH') ? hdfsError(400, 'IllegalArgumentException') : hdfs(asked, response),
  );
  expect(await (await open(at(port))).databases()).toEqual(['shop']);
  expect(requests.map(({ url }) => url.searchParams.get('op'))).toEqual([
    'LISTSTATUS_BATCH',
    'LISTSTATUS',
    'LISTSTATUS',
  ]);
});

test('a data node that fails is named', async () => {
  const dataNode = await serve(() => hdfsError(403, 'BlockMissingException'));
  const { port } = await serve(webHdfs(loadRecording('2.0').files, dataNode.origin));
  const outline = (await open(at(port))).outline({ database: 'shop', table: 'orders' });
  expect(await failure(outline)).toMatch(new RegExp(`^unavailable: ${dataNode.origin} .*BlockMissingException`));
});

test.each([403, 500])('a folder that is refused with %i hides no other table', async (status) => {
  const hdfs = webHdfs(new Map(['a', 'b'].map((table) => [`shop.db/${table}/schema/schema-0`, Buffer.alloc(0)])));
  const { port } = await serve((asked, response) =>
    asked.url.pathname.includes('/a/') ? hdfsError(status, 'AccessControlException') : hdfs(asked, response),
  );
  expect(await (await open(at(port))).tables('shop')).toEqual(['a', 'b']);
});

const NO_PROGRESS = { DirectoryListing: { partialListing: { FileStatuses: { FileStatus: [] } }, remainingEntries: 1 } };

test.each<[string, Reply, RegExp]>([
  ['Kerberos', [401, '<html>', { 'www-authenticate': 'Negotiate' }], /^unsupported: .*Kerberos.*local folder/],
  ['no user', [401, '<html>', { 'www-authenticate': 'PseudoAuth' }], /^denied: .*user\.name/],
  ['no permission', hdfsError(403, 'AccessControlException'), /^denied: .*user\.name/],
  ['no permission at HttpFS', hdfsError(500, 'AccessControlException'), /^denied: .*user\.name/],
  ['a fault at HttpFS', hdfsError(500, 'ConnectException'), /^unavailable: .*ConnectException/],
  ['a standby name node', hdfsError(403, 'StandbyException'), /^unavailable: .*active one/],
  ['a wrong path', hdfsError(404, 'FileNotFoundException'), /^not-found: No Paimon warehouse/],
  ['another server', [404, 'Not here'], /^invalid: .*web port/],
  ['a web page', [200, '<html>'], /^invalid: .*web port/],
  ['a listing that does not advance', [200, NO_PROGRESS], /^unavailable: .*completely/],
])('%s', async (_, reply, message) => {
  expect(await failure(open(at((await serve(() => reply)).port)))).toMatch(message);
});
