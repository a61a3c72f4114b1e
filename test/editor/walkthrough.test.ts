import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeEditors, eventually, execute } from './editor';
import { KEYBOARD, showing, typeAtOnce } from './typist';

describe('the walkthrough', () => {
  afterEach(closeEditors);

  it('opens an unsaved example, and ends with its first fix applied', async () => {
    await execute('paimonSql.openExample');
    const { document } = vscode.window.activeTextEditor!;
    assert.ok(document.isUntitled && document.getText().includes("'snapshot.time-retaind'"));

    await execute('paimonSql.showFirstFix');
    await eventually(async () => {
      await execute('acceptSelectedCodeAction');
      assert.ok(document.getText().includes("'snapshot.time-retained'"));
    });
  });

  (KEYBOARD ? it : it.skip)("keeps the release picker's second question open", async () => {
    // Earlier tests may leave an empty group, and the Output panel counts as a text editor.
    await execute('workbench.action.closePanel');
    await execute('workbench.action.editorLayoutSingle');
    await execute('paimonSql.openExample');
    const { document } = vscode.window.activeTextEditor!;
    await execute('workbench.action.newGroupRight');
    await execute('workbench.action.openWalkthrough', 'paimon-sql.paimon-sql#start');
    await eventually(() => {
      const { activeTextEditor, visibleTextEditors, tabGroups } = vscode.window;
      const tabs = JSON.stringify(tabGroups.all.map((group) => [group.isActive, group.tabs.map(({ label }) => label)]));
      assert.match(tabs, /true,\["(?:Walkthrough|Welcome)/);
      assert.equal(activeTextEditor, undefined);
      // A closed refactor preview's editors are still listed, with no column.
      const shown = visibleTextEditors.filter(({ viewColumn }) => viewColumn);
      assert.ok(shown.length === 1 && shown[0].document === document, tabs);
    });
    // A moment after it opens, VS Code moves the focus to the first step.
    await showing(/focus: getting-started-step/);
    void execute('paimonSql.selectTarget');
    await showing(/picker: Choose the Paimon release/);
    await typeAtOnce('1.2⏎');
    await showing(/picker: Choose where/);
    await typeAtOnce('⏎');
    await eventually(() => assert.match(document.getText(), /paimon=1\.2/));
    assert.equal(vscode.window.activeTextEditor?.document, document);
  });
});
