import assert from 'node:assert/strict';
import type { ChildProcess } from 'node:child_process';
import * as vscode from 'vscode';
import { becomesClean, closeEditors, eventually, execute, findingAt, openUntitled, replace } from './editor';
import { liveServers } from './servers';

const MISSPELT = "CREATE TABLE t (a INT) USING paimon TBLPROPERTIES ('snapshot.time-retaind' = '1 h');";

async function assertNewServerWorks(old: ChildProcess, document: vscode.TextDocument) {
  await eventually(() =>
    assert.deepEqual(
      liveServers().map((server) => server === old),
      [false],
    ),
  );
  await findingAt(document, 'retaind');
  await replace(document, 'retaind', 'retained');
  await becomesClean(document);
  await replace(document, 'snapshot', 'snapsot');
  await findingAt(document, 'snapsot');
}

describe('the language server', () => {
  afterEach(closeEditors);

  it('starts only once a host document shows a Paimon marker', async () => {
    const document = await openUntitled('echo hello\n', 'shellscript');
    await eventually(() => assert.ok(vscode.extensions.getExtension('paimon-sql.paimon-sql')?.isActive));
    await replace(document, 'hello', 'world');
    await new Promise((resolve) => setTimeout(resolve, 1000));
    assert.equal(liveServers().length, 0);

    await replace(document, 'world', 'paimon');
    await eventually(() => assert.equal(liveServers().length, 1));
  });

  it('comes back after its process dies', async () => {
    const document = await openUntitled(MISSPELT);
    await findingAt(document, 'retaind');
    const [server] = liveServers();
    server.kill('SIGKILL');
    // Requests that go out before the editor has seen the end of the process must not stop the client.
    const start = new vscode.Position(0, 0);
    await Promise.allSettled([1, 2, 3].map(() => execute('vscode.executeHoverProvider', document.uri, start)));
    await assertNewServerWorks(server, document);
  });

  it('is replaced by the restart command', async () => {
    const document = await openUntitled(MISSPELT);
    await findingAt(document, 'retaind');
    const [server] = liveServers();
    await execute('paimonSql.restart');
    await assertNewServerWorks(server, document);
  });

  it('shows its log', async () => {
    await execute('paimonSql.showLog');
    await eventually(() =>
      assert.ok(
        vscode.workspace.textDocuments.some(({ uri }) => uri.scheme === 'output' && uri.path.includes('Paimon SQL')),
      ),
    );
    await execute('workbench.action.closePanel');
  });
});
