import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import * as protocol from '../../server/src/lsp/lake/protocol';
import { folderWith, startServer } from '../support/lsp-client';

const SQL = readFileSync('examples/live.sql', 'utf8');
const id = 'one';
const ORDERS = { id, database: 'shop', table: 'orders' };
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

async function opened(text = SQL, options = {}) {
  const server = await startServer({ initializationOptions: { clientCommands: true }, ...options });
  const location = join(server.folder, 'warehouse');
  cpSync('examples/warehouse', location, { recursive: true });
  const before = await server.open('live.sql', text);
  let findings = before;
  server.connection.onNotification('textDocument/publishDiagnostics', ({ diagnostics }) => (findings = diagnostics));
  const send = (...args) => server.connection.sendRequest(...args);
  const lenses = async () => (await server.request('textDocument/codeLens', 'live.sql')).map(({ command }) => command);
  const proposal = (await lenses()).find(({ command }) => command === protocol.CONNECT_COMMAND)?.arguments[0];
  return {
    ...{ server, location, send, proposal },
    rules: () => findings.map(({ code }) => code),
    titles: async () => (await lenses()).map(({ title }) => title),
    connect: () => send(protocol.CONNECT_REQUEST, { ...proposal, id, location }),
  };
}

/** A REST catalog that never answers. */
async function silentServer() {
  const requests = [];
  const server = createServer((request) => requests.push(request)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}`, requests };
}

describe('a connected warehouse', { timeout: 60_000 }, () => {
  it('changes findings and lenses, follows a refresh, and leaves nothing after a disconnect', async () => {
    const { location, send, rules, titles, connect } = await opened();
    expect(rules()).toEqual([]);
    await connect();
    await eventually(rules).toEqual(['live-table-mismatch']);
    await eventually(titles).toEqual(
      expect.arrayContaining(['Connected: show the tables', expect.stringMatching(/^Live: \d+ files?, /)]),
    );

    const path = join(location, 'shop.db/customers/schema/schema-');
    const schema = JSON.parse(readFileSync(`${path}0`, 'utf8'));
    const fields = [...schema.fields, { id: 2, name: 'email', type: 'STRING' }];
    writeFileSync(`${path}1`, JSON.stringify({ ...schema, id: 1, fields }));
    await send(protocol.REFRESH_REQUEST, { id });
    await eventually(rules).toEqual([]);

    await send(protocol.DISCONNECT_REQUEST, { id });
    expect(await titles()).toContain('Connect to the warehouse…');
    await expect(send(protocol.LIST_REQUEST, { id })).rejects.toThrow('not connected');
  });

  it('completes the names of live tables', async () => {
    const text = `${SQL}CALL sys.compact(\`table\` => '');`;
    const { server, connect } = await opened(text);
    await connect();
    const position = { line: text.split('\n').length - 1, character: 29 };
    const labels = async () =>
      (await server.request('textDocument/completion', 'live.sql', { position })).items.map(({ label }) => label);
    await eventually(labels).toContain('shop.clicks');
  });

  it("knows a live table's columns in hover and in the rules", async () => {
    const text = `${SQL}SELECT amount, amont FROM shop.orders;`;
    const { server, rules, connect } = await opened(text);
    expect(rules()).toEqual([]);
    await connect();
    await eventually(rules).toEqual(['live-table-mismatch', 'unknown-column']);
    const position = { line: text.split('\n').length - 1, character: 9 };
    expect((await server.request('textDocument/hover', 'live.sql', { position })).contents.value).toContain('DECIMAL');
  });

  it('lists, marks the sick table, and writes its page and plan for the file', async () => {
    const { server, send, connect } = await opened(SQL.replace('paimon=1.3', 'paimon=1.2'));
    await connect();
    expect(await send(protocol.LIST_REQUEST, { id, database: 'shop' })).toEqual(['clicks', 'customers', 'orders']);
    const summary = await send(protocol.SUMMARY_REQUEST, ORDERS);
    expect(summary.severity).toBeDefined();
    expect(summary.details.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['Columns', 'Partitions', 'Snapshots']),
    );
    expect((await send(protocol.SUMMARY_REQUEST, { ...ORDERS, table: 'customers' })).severity).toBeUndefined();

    const percents = [];
    server.connection.onUnhandledProgress(({ value }) => percents.push(value));
    const page = await send(protocol.DOCUMENT_REQUEST, { id, kind: 'page', planLink: 'command:x', progressToken: 't' });
    expect(page).toContain('href="command:x"');
    expect(percents.at(-1)).toBe(100);
    const plan = await send(protocol.DOCUMENT_REQUEST, { ...ORDERS, kind: 'plan' });
    expect(plan).toMatch(/paimon=1\.2 engine=flink[^]*USE CATALOG `sample`[^]*sys\.compact/);
    expect(await send(protocol.DOCUMENT_REQUEST, { ...ORDERS, kind: 'ddl' })).toContain('`sample`.`shop`.`orders`');
  });

  it('shows the other tables when one is damaged, in the language of the editor', async () => {
    const { location, send, connect } = await opened(SQL, { locale: 'zh-cn' });
    writeFileSync(join(location, 'shop.db/clicks/schema/schema-0'), '{');
    await connect();
    await expect(send(protocol.SUMMARY_REQUEST, { ...ORDERS, table: 'clicks' })).rejects.toThrow(/\p{Script=Han}/u);
    expect(await send(protocol.DOCUMENT_REQUEST, { id, kind: 'plan' })).toMatch(
      /sys\.compact[^]*无法读取 shop\.clicks/,
    );
  });
});

describe('trust', { timeout: 60_000 }, () => {
  it("proposes a file's place, and neither its keys nor their source", async () => {
    const options = `'s3.endpoint' = 'http://127.0.0.1:1', 's3.secret-key' = 'hunter2', 's3.profile' = 'prod'`;
    const { proposal } = await opened(
      `CREATE CATALOG c WITH ('type' = 'paimon', 'warehouse' = 's3://b/w', ${options});`,
    );
    expect([proposal.location, proposal.conf]).toEqual(['s3://b/w', { 's3.endpoint': 'http://127.0.0.1:1' }]);
  });

  it('sends saved keys to no endpoint but their own, though the environment names another', async () => {
    const [agreed, other] = [await silentServer(), await silentServer()];
    vi.stubEnv('AWS_ENDPOINT_URL_S3', other.address);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { send } = await opened();
    const conf = { 's3.access-key': 'id', 's3.secret-key': 'secret' };
    const params = { id, catalog: 'c', location: 's3://b/w', conf, endpoint: agreed.address };
    await expect(send(protocol.CONNECT_REQUEST, params)).rejects.toThrow(`now leads to ${other.address}.`);
    expect([agreed.requests, other.requests]).toEqual([[], []]);
  });

  it('contacts nobody until it is asked to, and stops when it is cancelled', async () => {
    const { address, requests } = await silentServer();
    const catalog = `CREATE CATALOG c WITH ('type' = 'paimon', 'metastore' = 'rest', 'uri' = '${address}');`;
    const { send, proposal } = await opened(`${catalog}\nSELECT * FROM c.shop.orders;`);
    expect((await send(protocol.DESCRIBE_REQUEST, proposal)).endpoint).toBe(address);
    expect(requests).toEqual([]);

    const source = new CancellationTokenSource();
    const connecting = send(protocol.CONNECT_REQUEST, { ...proposal, id }, source.token);
    await eventually(() => requests.length).toBe(1);
    source.cancel();
    await expect(connecting).rejects.toThrow('cancelled');
    await eventually(() => requests[0].socket.destroyed).toBe(true);
  });
});

it("starts, and reads, on desktop VS Code's Node", { timeout: 60_000 }, async () => {
  const preload = join(folderWith({ 'electron.cjs': "process.versions.electron = '30.0.0';" }), 'electron.cjs');
  const { send, connect } = await opened(SQL, { launcher: [process.execPath, '--require', preload] });
  await connect();
  expect(await send(protocol.LIST_REQUEST, { id })).toEqual(['shop']);
});
