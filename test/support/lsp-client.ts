// The built server, as an editor speaks to it.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';

export const BIN = join(process.cwd(), 'dist/paimon-sql.js');

/** A temporary folder with these files, removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'paimon-sql-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

const PLAIN_CLIENT = {
  textDocument: {
    hover: { contentFormat: ['markdown'] },
    completion: { completionItem: { snippetSupport: true } },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix', 'refactor', 'source'] } } },
  },
};

/** A server that has been sent nothing yet. */
export function spawnServer(bin = BIN, [program, ...flags] = [process.execPath]) {
  const child = spawn(program, [...flags, bin, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(child.stdout, child.stdin);
  onTestFinished(() => {
    connection.dispose();
    child.kill();
  });
  return { child, connection };
}

/** Starts a server on a folder of files. The rest of the argument goes into `initialize`. */
export async function startServer({ bin, launcher, files = {}, settings = {}, capabilities = {}, ...initialize } = {}) {
  const folder = folderWith(files);
  const { child, connection } = spawnServer(bin, launcher);
  const messages = [];
  const waiting = new Map();
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
    waiting.get(uri)?.(diagnostics),
  );
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  connection.onRequest((method, params) => {
    if (method === 'window/showMessageRequest') messages.push(params.message);
    return method === 'workspace/configuration' ? params.items.map(() => settings) : null;
  });
  connection.listen();

  const uriOf = (path) => URI.file(join(folder, path)).toString();
  const { capabilities: offered } = await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: uriOf('.'),
    workspaceFolders: [{ uri: uriOf('.'), name: 'test' }],
    capabilities: { ...PLAIN_CLIENT, ...capabilities },
    ...initialize,
  });
  await connection.sendNotification('initialized', {});

  /** Sends a notification, and gives the diagnostics that are next published for a file. */
  const diagnosticsAfter = (path, method, params) =>
    new Promise((resolve) => {
      waiting.set(uriOf(path), resolve);
      void connection.sendNotification(method, params);
    });
  let version = 1;
  return {
    folder,
    child,
    connection,
    messages,
    offered,
    uriOf,
    diagnosticsAfter,
    open: (path, text, languageId = 'sql') =>
      diagnosticsAfter(path, 'textDocument/didOpen', { textDocument: { uri: uriOf(path), languageId, version, text } }),
    change: (path, ...contentChanges) =>
      diagnosticsAfter(path, 'textDocument/didChange', {
        textDocument: { uri: uriOf(path), version: ++version },
        contentChanges,
      }),
    request: (method, path, params = {}) =>
      connection.sendRequest(method, { textDocument: { uri: uriOf(path) }, ...params }),
  };
}
