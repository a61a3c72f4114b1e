import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { figuresOf, sorted } from '../../tools/lake/figures';
import { loadRecording, writeFiles } from '../../tools/lake/recorded';
import { failure, open, type Reply, s3, serve, signer, webHdfs, withoutLogins } from './mock-servers';

withoutLogins();

const { files, answers } = loadRecording('2.0');
const FIGURES = sorted(answers.orders!.figures);
const ORDERS = { database: 'shop', table: 'orders' };
const TABLE = 'databases/shop/tables/orders';
const OWN_KEYS = { 's3.access-key': 'own', 's3.secret-key': 'HUSH' };
const HANDS_OUT = { 'data-token.enabled': 'true' };

const json = (path: string) => JSON.parse(String(files.get(`shop.db/orders/${path}`)));
const NEWEST: number = json('snapshot/LATEST');
const missing = (resourceType: string): Reply => [404, { resourceType, message: 'HUSH', code: 404 }];
const snapshot = (id: number): Reply => [200, { snapshot: { snapshot: json(`snapshot/snapshot-${id}`) } }];

/** A catalog of one table that is in a bucket. A test changes `replies`, `table` and `config` before it connects. */
async function catalog() {
  const bucket = await serve(s3(files));
  const { id, fields, partitionKeys, primaryKeys, options } = json(`schema/schema-${FIGURES.schemaId}`);
  const table = {
    path: 's3://lake/wh/shop.db/orders',
    isExternal: false,
    schemaId: id,
    schema: { fields, partitionKeys, primaryKeys, options },
  };
  const config = { defaults: { prefix: 'a/b' } as Record<string, string>, overrides: {} };
  const keys = {
    's3.endpoint': bucket.origin,
    's3.access-key': 'handed',
    's3.secret-key': 'HUSH',
    's3.session.token': 'HUSH',
  };
  const replies: Record<string, Reply> = {
    'config?warehouse=w': [200, config],
    [TABLE]: [200, table],
    [`${TABLE}/snapshot`]: snapshot(NEWEST),
    [`${TABLE}/token`]: [200, { token: keys, expiresAtMillis: 1 }],
  };
  const server = await serve(({ url, headers }) => {
    if (headers.authorization !== 'Bearer HUSHtoken') return [401];
    return replies[url.pathname.replace(/^\/api\/v1\/(a%2Fb\/|(?=config))/, '') + url.search] ?? missing('TABLE');
  });
  const connect = (conf = {}) => open(`${server.origin}/api/`, { warehouse: 'w', token: 'HUSHtoken\n', ...conf });
  const own = { ...OWN_KEYS, 's3.endpoint': bucket.origin };
  const statistics = async (conf: object = own) => (await connect(conf)).statistics(ORDERS);
  const signers = () => [...new Set(bucket.requests.map((asked) => signer(asked).key))];
  return { bucket, server, table, config, keys, replies, own, connect, statistics, signers };
}

describe('listing', () => {
  test('follows pages until one is empty or has no token', async () => {
    const { replies, connect } = await catalog();
    replies.databases = [200, { databases: ['shop', 'b'], nextPageToken: 'b&c' }];
    replies['databases?pageToken=b%26c'] = [200, { databases: ['a'], nextPageToken: 'a' }];
    replies['databases?pageToken=a'] = [200, { databases: null, nextPageToken: 'a' }];
    replies['databases/a+%2B/tables'] = [200, { tables: ['y', 'x'], nextPageToken: '' }];
    const lake = await connect();
    expect(await lake.databases()).toEqual(['a', 'b', 'shop']);
    expect(await lake.tables('a +')).toEqual(['x', 'y']);
    expect(await lake.tables('none')).toEqual([]);
  });

  test('gives no part of a list', async () => {
    const { replies, connect } = await catalog();
    replies['databases/shop/tables'] = [200, { tables: ['x'], nextPageToken: 'x' }];
    expect(await failure((await connect()).tables('shop'))).toMatch(/HTTP 404/);
  });

  test.each(['none', '..'])('has no table %s', async (table) => {
    const lake = await (await catalog()).connect();
    expect(await failure(lake.outline({ database: 'shop', table }))).toMatch(/^not-found: The table shop\./);
  });
});

describe('a table', () => {
  test('has its outline with no keys to its store', async () => {
    const { table, connect } = await catalog();
    table.path = 'hdfs://namenode:8020/wh/shop.db/orders';
    const lake = await connect();
    expect(await lake.outline(ORDERS)).toMatchObject({ snapshot: { id: NEWEST }, schema: { id: FIGURES.schemaId } });
    expect(await failure(lake.statistics(ORDERS))).toMatch(/^unsupported: .*webhdfs:/);
  });

  test.each<[string, Reply, number | undefined]>([
    ['names an older one', snapshot(NEWEST - 1), NEWEST - 1],
    ['says that there is none', missing('SNAPSHOT'), undefined],
    ['answers null', [200, { snapshot: null }], undefined],
    ['does not keep snapshots', [501, { code: 501 }], NEWEST],
    ['lacks the call', [404, '<html>'], NEWEST],
  ])('has the right snapshot if the server %s', async (_, reply, id) => {
    const { replies, statistics } = await catalog();
    replies[`${TABLE}/snapshot`] = reply;
    expect((await statistics()).snapshot?.id).toBe(id);
  });

  test('may be written as the specification allows', async () => {
    const { table, replies, connect } = await catalog();
    Object.assign(table, { schema: { fields: table.schema.fields }, isExternal: undefined });
    const batch = { ...json(`snapshot/snapshot-${NEWEST}`), commitIdentifier: '9223372036854775807' };
    replies[`${TABLE}/snapshot`] = [200, { snapshot: { snapshot: batch } }];
    expect(await (await connect()).outline(ORDERS)).toMatchObject({
      snapshot: { isBatch: true },
      schema: { primaryKey: [], options: {} },
    });
  });

  test('that is external has its snapshot from its files, and no keys from the catalog', async () => {
    const { table, config, replies, statistics, signers } = await catalog();
    [table.isExternal, config.overrides, replies[`${TABLE}/snapshot`]] = [true, HANDS_OUT, missing('SNAPSHOT')];
    expect(figuresOf(await statistics())).toEqual(FIGURES);
    expect(signers()).toEqual(['own']);
  });

  test('of another type is not counted as empty', async () => {
    const { table, connect, statistics } = await catalog();
    table.schema.options.type = 'format-table';
    expect((await (await connect()).outline(ORDERS)).schema.columns).toHaveLength(FIGURES.columns.length);
    expect(await failure(statistics())).toMatch(/^unsupported: shop.orders is of the type format-table/);
  });

  test('may be on WebHDFS or on the local disk', async () => {
    const { table, statistics } = await catalog();
    const folder = mkdtempSync(join(tmpdir(), 'rest-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFiles(files, folder);
    const hdfs = await serve(webHdfs(files));
    for (const warehouse of [`webhdfs://127.0.0.1:${hdfs.port}/wh`, folder, pathToFileURL(folder).href]) {
      table.path = `${warehouse}/shop.db/orders`;
      expect(figuresOf(await statistics())).toEqual(FIGURES);
    }
    expect(JSON.stringify(hdfs.requests)).not.toContain('HUSH');
  });

  test.each([
    'file://localhost/share',
    '//localhost/share',
    '\\\\localhost\\share',
    'file:/\t/localhost/share',
    'relative',
    's3://a:HUSH@lake/wh',
  ])('is not read from %j', async (path) => {
    const { table, statistics } = await catalog();
    table.path = path;
    expect(await failure(statistics())).toMatch(/^(unsupported: The catalog's path|invalid: Write the location)/);
  });
});

describe('keys to the store', () => {
  test('are handed out anew for each read, and the bearer token stays with the catalog', async () => {
    const { bucket, config, keys, connect, signers } = await catalog();
    config.overrides = HANDS_OUT;
    const lake = await connect(OWN_KEYS);
    expect(figuresOf(await lake.statistics(ORDERS))).toEqual(FIGURES);
    keys['s3.access-key'] = 'renewed';
    const first = bucket.requests.length;
    expect(JSON.stringify(await lake.statistics(ORDERS))).not.toContain('HUSH');
    expect(signers()).toEqual(['handed', 'renewed']);
    expect(JSON.stringify(bucket.requests)).not.toContain('HUSHtoken');
    expect(bucket.requests.slice(first).filter(({ url }) => /\/manifest-(?!list)/.test(url.pathname))).toEqual([]);
  });

  test("that are handed out go to the user's endpoint, if there is one", async () => {
    const { bucket, config, keys, statistics, signers } = await catalog();
    const internal = await serve(() => [403]);
    [config.overrides, keys['s3.endpoint']] = [HANDS_OUT, internal.origin];
    await statistics({ 'fs.s3a.endpoint': bucket.origin });
    expect([signers(), internal.requests]).toEqual([['handed'], []]);
  });

  test("may be in the server's defaults, where the user's win", async () => {
    const { config, keys, statistics, signers } = await catalog();
    Object.assign(config.defaults, keys);
    await statistics({});
    await statistics();
    expect(signers()).toEqual(['handed', 'own']);
  });

  test.each(['defaults', 'overrides', 'token'])(
    "of the user never go to an endpoint in the server's %s",
    async (place) => {
      const { bucket, config, replies, statistics, signers } = await catalog();
      const other = await serve(s3(files));
      const chosen = { 's3.endpoint': other.origin, 's3.bucket.lake.endpoint': other.origin, 's3.profile': 'admin' };
      config.overrides = { ...HANDS_OUT, ...(place === 'overrides' && chosen) };
      Object.assign(config.defaults, place === 'defaults' && chosen);
      replies[`${TABLE}/token`] = [200, { token: place === 'token' ? chosen : {} }];
      vi.stubEnv('AWS_ENDPOINT_URL', bucket.origin);
      vi.stubEnv('AWS_ACCESS_KEY_ID', 'environment');
      vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'HUSH');

      expect(await failure(statistics(OWN_KEYS))).toContain(`the table is at ${other.origin}.`);
      expect(await failure(statistics({}))).toContain('set s3.endpoint');
      await statistics({ 's3.endpoint': bucket.origin });
      expect([signers(), other.requests]).toEqual([['environment'], []]);
    },
  );

  test('in a damaged answer are not quoted', async () => {
    const { config, replies, statistics } = await catalog();
    config.overrides = HANDS_OUT;
    for (const body of ['{"token": HUSH', { token: 'HUSH' }]) {
      replies[`${TABLE}/token`] = [200, body];
      expect(await failure(statistics())).toMatch(/^invalid: .*as a Paimon REST catalog/);
    }
  });
});

describe('the login', () => {
  test("sends the user's and the server's headers", async () => {
    const { server, config, connect } = await catalog();
    config.overrides = { 'header.X-Server': 'b', uri: server.origin };
    await (await connect({ 'header.X-User': 'a' })).outline(ORDERS);
    expect(server.requests.at(-1)!.headers).toMatchObject({ 'x-user': 'a', 'x-server': 'b' });
  });

  test("stays the user's, whatever the server's config says", async () => {
    const { config, connect } = await catalog();
    config.overrides = { token: '******' };
    expect((await (await connect()).outline(ORDERS)).name).toEqual(ORDERS);
  });

  test('is not passed on at a redirect', async () => {
    const [{ replies, connect }, other] = [await catalog(), await serve(() => [200, {}])];
    replies['config?warehouse=w'] = [307, '', { location: other.origin }];
    expect(await failure(connect())).toContain(`redirects to ${other.origin},`);
    expect(other.requests).toEqual([]);
  });

  test.each([
    [{ token: 'HUSHwrong' }, /^denied: .*bearer token/],
    [{ warehouse: 'other' }, /^invalid: .*key warehouse/],
    [{ 'token.provider': 'dlf' }, /^unsupported: .*DLF/],
  ])('%j is refused', async (conf, message) => {
    expect(await failure((await catalog()).connect(conf))).toMatch(message);
  });

  test.each<[Reply, RegExp]>([
    [[403, { message: 'HUSH' }], /^denied: .*shop\.orders/],
    [[401, '', { 'www-authenticate': 'Negotiate' }], /^unsupported: .*Kerberos/],
  ])('to one table may fail: %j', async (reply, message) => {
    const { replies, statistics } = await catalog();
    replies[TABLE] = reply;
    expect(await failure(statistics())).toMatch(message);
  });
});
