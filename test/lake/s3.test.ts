import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { NotFoundError } from '../../server/src/lake/errors';
import { HttpClient } from '../../server/src/lake/http';
import { NETWORK } from '../../server/src/lake/limits';
import { openLake } from '../../server/src/lake/open';
import { S3Store } from '../../server/src/lake/stores/s3';
import { ROOT } from '../../tools/folders';
import { loadRecording } from '../../tools/lake/recorded';
import { compare, hardWarehouse } from '../../tools/stores/warehouse';
import {
  failure,
  type Handler,
  ONE_DATABASE,
  open,
  type Reply,
  s3,
  s3Error,
  s3Listing,
  serve,
  signer,
  withoutLogins,
} from './mock-servers';

withoutLogins();

const KEYS = { 's3.access-key': 'HUSHid', 's3.secret-key': 'HUSHsecret' };

async function storeOn(handler: Handler) {
  const mock = await serve(handler);
  const settings = {
    endpoint: mock.origin,
    accessKeyId: 'HUSHid',
    secretAccessKey: 'HUSHsecret',
    sessionToken: 'HUSH',
  };
  const store = new S3Store('s3', 's3://lake/wh', settings, new HttpClient({ ...NETWORK, retryMillis: [0, 0] }));
  onTestFinished(() => store.close());
  return { ...mock, store };
}

test("a warehouse has Paimon's figures, past a page and with odd names", async () => {
  const warehouse = hardWarehouse();
  const { origin, requests } = await serve(s3(warehouse.files));
  await compare(await open('s3://lake/wh/', { ...KEYS, 's3.endpoint': origin }), warehouse);
  expect(requests.filter(({ url }) => url.searchParams.has('continuation-token')).length).toBeGreaterThan(1);
  expect(JSON.stringify(requests)).not.toContain('HUSHsecret');
});

test('the built command loads the SDK, and prints no warning', async () => {
  const { origin } = await serve(s3(loadRecording('2.0').files));
  const conf = Object.entries({ ...KEYS, 's3.endpoint': origin }).flatMap((pair) => ['--conf', pair.join('=')]);
  const command = [
    join(ROOT, 'dist/paimon-sql.js'),
    'ddl',
    's3://lake/wh',
    'shop.orders',
    '--engine',
    'flink',
    ...conf,
  ];
  const env = { ...process.env, AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: undefined };
  const output = await promisify(execFile)(process.execPath, command, { env });
  expect(output).toEqual({ stdout: expect.stringContaining('CREATE TABLE'), stderr: '' });
});

describe('addressing', () => {
  test.each([
    ['s3', 's3.endpoint', 's3.access-key', 's3.secret-key', 's3.session.token'],
    ['s3a', 'fs.s3a.endpoint', 'fs.s3a.access.key', 'fs.s3a.secret.key', 'fs.s3a.session.token'],
    ['oss', 'fs.oss.endpoint', 'fs.oss.accesskeyid', 'fs.oss.accessKeySecret', 'fs.oss.securityToken'],
    ['tos', 'fs.tos.endpoint', 'fs.tos.access-key-id', 'fs.tos.secret-access-key', 'fs.tos.session-token'],
    [
      'cosn',
      'fs.cosn.bucket.endpoint_suffix',
      'fs.cosn.userinfo.secretId',
      'fs.cosn.userinfo.secretKey',
      'fs.cosn.userinfo.sessionToken',
    ],
  ])('%s: has the bucket in the host', async (scheme, endpoint, id, secret, token) => {
    const { port, requests } = await serve(s3(ONE_DATABASE));
    await open(`${scheme}://lake/wh`, {
      [endpoint]: `http://localhost:${port}`,
      [id]: 'id',
      [secret]: 's',
      [token]: 't',
    });
    expect(requests[0]!.url).toMatchObject({ hostname: 'lake.localhost', pathname: '/' });
    expect(signer(requests[0]!)).toMatchObject({ key: 'id', token: 't' });
  });

  test("path style has it in the path, whatever the user's AWS settings say", async () => {
    const [{ port, requests }, other] = [await serve(s3(ONE_DATABASE)), await serve(() => [500])];
    vi.stubEnv('AWS_ENDPOINT_URL_S3', other.origin);
    vi.stubEnv('AWS_USE_FIPS_ENDPOINT', 'true');
    vi.stubEnv('AWS_USE_DUALSTACK_ENDPOINT', 'true');
    await open('s3://lake/wh', { ...KEYS, 's3.endpoint': `http://localhost:${port}`, 's3.path.style.access': 'TRUE' });
    expect(requests[0]!.url).toMatchObject({ hostname: 'localhost', pathname: '/lake/' });
  });

  test.each([
    s3Error(400, 'AuthorizationHeaderMalformed', '<Region>eu-west-1</Region>'),
    s3Error(301, 'PermanentRedirect', '', { 'x-amz-bucket-region': 'eu-west-1' }),
  ])('the region is learnt once from status %i', async (...reply) => {
    const bucket = s3(ONE_DATABASE);
    const { store, requests } = await storeOn((asked, response) =>
      signer(asked).region === 'eu-west-1' ? bucket(asked, response) : reply,
    );
    await store.list('', {});
    await store.list('', {});
    expect(requests.map((asked) => signer(asked).region)).toEqual(['us-east-1', 'eu-west-1', 'eu-west-1']);
  });

  test('a server that keeps naming regions is asked twice', async () => {
    const { store, requests } = await storeOn(() => s3Error(400, 'Wrong', `<Region>r${requests.length}</Region>`));
    expect(await failure(store.list('', {}))).toMatch(/^invalid/);
    expect(requests).toHaveLength(2);
  });

  test('a redirect is not followed', async () => {
    const other = await serve(s3(ONE_DATABASE));
    const { store } = await storeOn(() => [307, '', { location: `${other.origin}/?key=HUSH` }]);
    expect(await failure(store.read('a', { maxBytes: 9 }))).toContain(`redirects to ${other.origin},`);
    expect(other.requests).toEqual([]);
  });
});

describe('keys', () => {
  async function signerWith(conf: object, scheme = 's3') {
    const { origin, requests } = await serve(s3(ONE_DATABASE));
    await open(`${scheme}://lake/wh`, { 's3.endpoint': origin, 'fs.oss.endpoint': origin, ...conf });
    return signer(requests[0]!);
  }

  function setEnvironment(prefix = 'AWS') {
    vi.stubEnv(`${prefix}_ACCESS_KEY_ID`, `${prefix}id`);
    vi.stubEnv(prefix === 'AWS' ? 'AWS_SECRET_ACCESS_KEY' : 'OSS_ACCESS_KEY_SECRET', 'HUSH');
    vi.stubEnv(`${prefix}_SESSION_TOKEN`, 'HUSHtoken');
  }

  function setProfiles(more = '') {
    const folder = mkdtempSync(join(tmpdir(), 'profiles-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const profiles = ['default', 'work'].map(
      (name) => `[${name}]\naws_access_key_id=${name}\naws_secret_access_key=HUSH\n`,
    );
    writeFileSync(join(folder, 'credentials'), profiles.join('') + more);
    vi.stubEnv('AWS_SHARED_CREDENTIALS_FILE', join(folder, 'credentials'));
  }

  test('come whole from the first source that has them', async () => {
    setProfiles();
    vi.stubEnv('AWS_PROFILE', 'default');
    expect(await signerWith({})).toMatchObject({ key: 'default' });
    setEnvironment();
    expect(await signerWith({})).toMatchObject({ key: 'AWSid', token: 'HUSHtoken' });
    expect(await signerWith({ 's3.profile': 'work' })).toMatchObject({ key: 'work', token: undefined });
    expect(await signerWith({ ...KEYS, 's3.profile': 'work' })).toMatchObject({ key: 'HUSHid', token: undefined });
    expect(await failure(signerWith({ 's3.access-key': 'HUSH' }))).toBe(
      'denied: Set both s3.access-key and s3.secret-key.',
    );
  });

  test("may be a profile's role, assumed in the bucket's region", async () => {
    const keys = '<AccessKeyId>role</AccessKeyId><SecretAccessKey>HUSH</SecretAccessKey><SessionToken>t</SessionToken>';
    const result = `<AssumeRoleResult><Credentials>${keys}</Credentials></AssumeRoleResult>`;
    const sts = await serve(() => [200, `<AssumeRoleResponse>${result}</AssumeRoleResponse>`], 'POST');
    vi.stubEnv('AWS_ENDPOINT_URL_STS', sts.origin);
    setProfiles('[reader]\nrole_arn=arn:aws:iam::1:role/reader\nsource_profile=work\n');
    expect(await signerWith({ 's3.profile': 'reader', 's3.region': 'eu-west-1' })).toMatchObject({
      key: 'role',
      token: 't',
    });
    expect(sts.requests.map(({ headers }) => headers.authorization)).toEqual([
      expect.stringMatching(/=work\/\d+\/eu-west-1\/sts/),
    ]);
  });

  test('do not come from a profile that nobody named', async () => {
    setProfiles();
    expect(await failure(signerWith({}))).toMatch(/^denied: The store needs access keys/);
  });

  test("of AWS never go to another vendor's scheme", async () => {
    setProfiles();
    setEnvironment();
    vi.stubEnv('AWS_PROFILE', 'work');
    expect(await failure(signerWith(KEYS, 'oss'))).toMatch(/^denied: .*fs\.oss\.accessKeyId.*OSS_ACCESS_KEY_ID/);
    setEnvironment('OSS');
    expect(await signerWith({}, 'oss')).toMatchObject({ key: 'OSSid' });
  });

  test.each(['missing', 'broken'])('a %s profile is named, and no other is tried', async (profile) => {
    setProfiles('[broken]\ncredential_process=echo HUSH >&2 && exit 1\n');
    setEnvironment();
    expect(await failure(signerWith({ 's3.profile': profile }))).toContain(`denied: The AWS profile ${profile} `);
  });
});

describe('answers', () => {
  test('a listing leaves out folder markers, and keeps names as text', async () => {
    const files = ['a/', 'a/010', 'a/true', 'a/ b ', 'a/c/', 'a//d'].map((path) => [path, Buffer.alloc(0)] as const);
    const { store } = await storeOn(s3(new Map(files)));
    const modifiedMillis = Date.UTC(2025, 0, 2, 3, 4, 5);
    expect(await store.list('a', {})).toEqual([
      { name: 'c', isFolder: true },
      ...[' b ', '010', 'true'].map((name) => ({ name, isFolder: false, modifiedMillis })),
    ]);
    expect(await store.list('none', {})).toEqual([]);
  });

  test('an empty page need not be the last', async () => {
    const { store } = await storeOn(({ url }) =>
      url.searchParams.has('continuation-token')
        ? s3Listing('<IsTruncated>false</IsTruncated><Contents><Key>wh/a</Key></Contents>')
        : s3Listing('<IsTruncated>true</IsTruncated><NextContinuationToken>1</NextContinuationToken>'),
    );
    expect(await store.list('', {})).toEqual([{ name: 'a', isFolder: false }]);
  });

  test('a file is whole, missing or too large', async () => {
    const { store } = await storeOn(s3(ONE_DATABASE));
    expect(String(await store.read('shop.db/file', { maxBytes: 4 }))).toBe('text');
    await expect(store.read('none', { maxBytes: 4 })).rejects.toEqual(new NotFoundError('s3://lake/wh/none'));
    expect(await failure(store.read('shop.db/file', { maxBytes: 3 }))).toMatch(/^too-large: s3:\/\/lake\/wh\/shop/);
  });

  test.each<[string, Reply, RegExp]>([
    ['AccessDenied', s3Error(403, 'AccessDenied'), /^denied: .*HTTP 403, AccessDenied/],
    ['ExpiredToken', s3Error(400, 'ExpiredToken', '<Token-0>HUSH</Token-0>'), /^denied: .*ExpiredToken/],
    ['a key for a code', s3Error(403, 'HUSHid'), /^denied: .*\(HTTP 403\)/],
    ['NoSuchBucket', s3Error(404, 'NoSuchBucket'), /^not-found: .*no bucket lake/],
    ['SlowDown', s3Error(503, 'SlowDown'), /^unavailable: .*SlowDown/],
    ['RequestTimeTooSkewed', s3Error(403, 'RequestTimeTooSkewed'), /^invalid: .*clock/],
    ['PermanentRedirect', s3Error(301, 'PermanentRedirect'), /^invalid: .*endpoint of its region/],
    ["a proxy's 404", [404, 'HUSH'], /^invalid: .*as an S3 store/],
    ['a web page', [200, '<html><body>HUSH</body></html>'], /^invalid: .*as an S3 store/],
    ['no XML', [200, '{HUSH<'], /^invalid: .*as an S3 store/],
    ['cut XML', [200, '<ListBucketResult><Contents><Key>wh/a</Key></Contents>'], /^invalid/],
    ['a key outside the prefix', s3Listing('<Contents><Key>other/a</Key></Contents>'), /^invalid/],
  ])('%s', async (_, reply, message) => {
    const { store, requests } = await storeOn(() => reply);
    expect(await failure(store.list('', {}))).toMatch(message);
    expect(requests).toHaveLength(reply[0] === 503 ? 3 : 1);
  });

  test('a store that pages only by marker is listed whole, and each name once', async () => {
    const pages = {
      '': '<IsTruncated>true</IsTruncated><NextMarker>wh/b&amp;/</NextMarker><Contents><Key>wh/a</Key></Contents><CommonPrefixes><Prefix>wh/b&amp;/</Prefix></CommonPrefixes>',
      'wh/b&/': '<IsTruncated>false</IsTruncated><Contents><Key>wh/c</Key></Contents>',
    };
    const { store } = await storeOn(({ url }) => s3Listing(pages[url.searchParams.get('marker') ?? '']));
    expect((await store.list('', {})).map(({ name }) => name)).toEqual(['b&', 'a', 'c']);
  });

  test('more pages with neither a token nor a marker are an error', async () => {
    const { store, requests } = await storeOn(() => s3Listing('<IsTruncated>true</IsTruncated>'));
    expect(await failure(store.list('', {}))).toMatch(/^unavailable: .*completely/);
    expect(requests).toHaveLength(2);
  });

  test('opening can be cancelled', async () => {
    const controller = new AbortController();
    const { origin } = await serve(() => controller.abort('enough'));
    await expect(openLake('s3://lake/wh', { ...KEYS, 's3.endpoint': origin }, controller)).rejects.toBe('enough');
  });
});
