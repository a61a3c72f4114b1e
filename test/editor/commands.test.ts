import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { NEWEST_RELEASE, RELEASES } from '../../server/src/paimon/releases';
import {
  acceptingDefaults,
  closeEditors,
  eventually,
  execute,
  findingAt,
  openFile,
  openUntitled,
  rangeOf,
  replace,
  workspaceUri,
} from './editor';
import { KEYBOARD, showing } from './typist';

const TABLE = `-- paimon-sql: paimon=1.3 engine=flink
CREATE TABLE t (a INT PRIMARY KEY NOT ENFORCED, b INT) WITH ('bucket' = '4');
`;
const CALL = "-- paimon-sql: paimon=0.9 engine=spark\nCALL sys.compact('db.t', '', 'zorder', 'a');\n";

const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
const upgradeEntries = (uri) =>
  vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'paimon-sql upgrade');

/** Runs a command, sees that it changes nothing automatically, and then ticks and applies its preview. */
async function applyingPreview(command: string, document: vscode.TextDocument) {
  const { version } = document;
  const finished = execute(command);
  await sleep(1000);
  assert.equal(document.version, version);
  await (KEYBOARD ? showing(/preview: \S/, 'preview') : sleep(5000));
  for (const step of [
    'refactorPreview.focus',
    'list.focusFirst',
    'refactorPreview.toggleCheckedState',
    'refactorPreview.apply',
  ])
    await execute(step);
  await finished;
}

async function openBeside(file: string, content = '') {
  await execute('workbench.action.newGroupRight');
  return openFile(file, content);
}

describe('the commands', () => {
  afterEach(closeEditors);

  it('keep an explanation up to date', async function () {
    if (!KEYBOARD) this.skip();
    const document = await openUntitled(TABLE);
    await execute('paimonSql.explainTable', { uri: document.uri.toString(), position: { line: 1, character: 0 } });
    await execute('vscode.setEditorLayout', { orientation: 0, groups: [{ size: 0.68 }, { size: 0.32 }] });
    await showing(/\b4 buckets/);
    await replace(document, 'CREATE', 'SELECT 1;\n\nCREATE');
    await replace(document, "'4'", "'16'");
    await showing(/\b16 buckets/, 'explanation');
    await replace(document, 'CREATE', '-- CREATE');
    await showing(/no longer defines/);
  });

  it('select the value of an option that is set already', async () => {
    const document = await openUntitled(TABLE);
    vscode.window.activeTextEditor!.selection = new vscode.Selection(1, 0, 1, 0);
    await acceptingDefaults('paimonSql.findOption');
    assert.equal(document.getText(vscode.window.activeTextEditor!.selection), '4');
  });

  it('select the job that an action writes', async () => {
    const document = await openUntitled(TABLE);
    const action = await eventually(async () => {
      const range = rangeOf(document, 'CREATE TABLE');
      const offered = await execute<vscode.CodeAction[]>(
        'vscode.executeCodeActionProvider',
        document.uri,
        range,
        'refactor',
        20,
      );
      const found = offered.find(({ title }) => /count.* files/i.test(title));
      assert.ok(found, offered.map(({ title }) => title).join());
      return found;
    });
    await vscode.workspace.applyEdit(action.edit!);
    await execute(action.command!.command, ...action.command!.arguments!);
    assert.match(document.getText(vscode.window.activeTextEditor!.selection), /\$files/);
  });

  it("render a rule's page, and leave its wrong example unchecked", async () => {
    const document = await openUntitled(TABLE.replace('bucket', 'bukcet'));
    const { target } = (await findingAt(document, 'bukcet')).code as { target: vscode.Uri };
    await execute(target.path, ...JSON.parse(target.query));
    await eventually(() => assert.ok(tabs().some(({ input }) => input instanceof vscode.TabInputWebview)));
    if (KEYBOARD) await showing(/Reported/, 'rule');
    assert.deepEqual(
      vscode.languages
        .getDiagnostics()
        .filter(([{ path }, found]) => path.endsWith('unknown-option.md') && found.length > 0),
      [],
    );
  });

  it('follow a renamed file in the upgrade list, and preview its rewrites', async () => {
    const { uri } = await openFile('before.sql', CALL);
    await acceptingDefaults('paimonSql.checkUpgrade');
    await eventually(() => assert.equal(upgradeEntries(uri).length, 1));
    const renaming = new vscode.WorkspaceEdit();
    renaming.renameFile(uri, workspaceUri('after.sql'));
    await vscode.workspace.applyEdit(renaming);
    await eventually(() =>
      assert.deepEqual(
        [uri, workspaceUri('after.sql')].map((one) => upgradeEntries(one).length),
        [0, 1],
      ),
    );

    const document = await openFile('after.sql');
    await applyingPreview('paimonSql.applySafeRewrites', document);
    assert.match(document.getText(), /order_strategy => 'zorder'/);
    await applyingPreview('paimonSql.moveRelease', document);
    assert.ok(document.getText().includes(`paimon=${NEWEST_RELEASE} `));
    await execute('notifications.clearAll');
    await execute('workbench.action.closePanel');
  });

  it('act on the file that shows, not on the last one in the refactor preview', async () => {
    const previewed = await openFile('previewed.sql', CALL);
    await acceptingDefaults('paimonSql.checkUpgrade');
    await eventually(() => assert.equal(upgradeEntries(previewed.uri).length, 1));
    await applyingPreview('paimonSql.applySafeRewrites', previewed);
    await previewed.save();
    await execute('notifications.clearAll');
    await execute('workbench.action.closePanel');
    await closeEditors();

    const shown = await openFile('shown.sql', TABLE);
    await openBeside('notes.txt');
    await acceptingDefaults('paimonSql.selectTarget');
    assert.match(previewed.getText(), /paimon=0\.9 /);
    assert.ok(shown.getText().includes(`paimon=${NEWEST_RELEASE} `));
  });

  it('change neither of two files when the cursor is in none', async () => {
    const documents = [await openFile('left.sql', TABLE), await openBeside('right.sql', TABLE)];
    await openBeside('notes.txt');
    await acceptingDefaults('paimonSql.selectTarget');
    for (const document of documents) assert.equal(document.getText(), TABLE);
    await execute('notifications.clearAll');
  });

  it('take the release out of the modeline for Auto', async function () {
    if (!KEYBOARD) this.skip();
    const document = await openUntitled(TABLE);
    const finished = execute('paimonSql.selectTarget');
    await showing(/^picker: .*Paimon release/);
    for (let row = 0; row < RELEASES.length; row++) await execute('workbench.action.quickOpenSelectNext');
    await execute('workbench.action.acceptSelectedQuickOpenItem');
    await finished;
    assert.equal(document.lineAt(0).text, '-- paimon-sql: engine=flink');
  });

  it("have a page with the README's pictures", async function () {
    if (!KEYBOARD) this.skip();
    await execute('extension.open', vscode.extensions.all.find(({ id }) => id.endsWith('.paimon-sql'))!.id);
    await showing(/pictures shown: [1-9]/, 'extension-page');
  });
});
