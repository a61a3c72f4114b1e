import { expect, it } from 'vitest';
import { TARGET_REQUEST } from '../../server/src/lsp/protocol';
import { startServer } from '../support/lsp-client';

const LINK = '[Fix](command:acme.run)';
const AS_TEXT = '[Fix] (command:acme.run)';
const SQL = 'CREATE TABLE t (a INT) USING paimon;';

it("makes no link of a config's text in a notification", async () => {
  const server = await startServer({ files: { 'paimon-sql.json': JSON.stringify({ [LINK]: 1 }) } });
  await server.open('a.sql', SQL);
  await expect.poll(() => server.messages).toEqual([expect.stringContaining(AS_TEXT)]);
});

// Windows allows no colon in a name.
it.skipIf(process.platform === 'win32')("makes no link of a folder's name in the language status", async () => {
  const server = await startServer({
    files: { 'paimon-sql.json': '{}', [`${LINK}/Dockerfile`]: 'ADD paimon-spark-3.5-1.3.1.jar /' },
  });
  await server.open(`${LINK}/a.sql`, SQL);
  const { paimon, engine } = await server.connection.sendRequest(TARGET_REQUEST, {
    uri: server.uriOf(`${LINK}/a.sql`),
  });
  expect([paimon.source, engine.source]).toEqual([expect.stringContaining(AS_TEXT), expect.stringContaining(AS_TEXT)]);
});
