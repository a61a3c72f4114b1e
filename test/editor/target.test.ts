import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { NEWEST_RELEASE } from '../../server/src/paimon/releases';
import { acceptingDefaults, becomesClean, closeEditors, execute, findingAt, openFile, openUntitled } from './editor';
import { KEYBOARD, showing, typeAtOnce } from './typist';

// 'lookup-wait' came in 0.9.
const TABLE = `CREATE TABLE t (a INT, b INT) USING paimon TBLPROPERTIES (
  'primary-key' = 'a',
  'changelog-producer' = 'lookup',
  'lookup-wait' = 'false'
);
`;

const setRelease = (value) => vscode.workspace.getConfiguration('paimonSql').update('paimon', value);

describe('the target', () => {
  afterEach(async () => {
    await setRelease(undefined);
    await closeEditors();
  });

  it('follows the setting as it changes', async () => {
    const document = await openFile('setting.sql', TABLE);
    await setRelease('0.8');
    assert.match((await findingAt(document, 'lookup-wait')).message, /0\.8/);
    await setRelease('1.3');
    await becomesClean(document);
  });

  it('is changed in the modeline by the quick pick', async () => {
    const document = await openUntitled(`-- paimon-sql: paimon=0.8 engine=spark\n${TABLE}`);
    await findingAt(document, 'lookup-wait');
    await acceptingDefaults('paimonSql.selectTarget');
    assert.equal(document.getText(), `-- paimon-sql: paimon=${NEWEST_RELEASE} engine=spark\n${TABLE}`);
    await becomesClean(document);
  });

  (KEYBOARD ? it : it.skip)(
    'has an Auto for the release and one for the engine, which a filtered list tells apart',
    async () => {
      await openUntitled(TABLE);
      void execute('paimonSql.selectTarget');
      await showing(/picker: Choose the Paimon release/);
      await typeAtOnce('Auto');
      await showing(/choices: Auto.*chosen release.*; Auto.*chosen engine/);
      await execute('workbench.action.closeQuickOpen');
    },
  );

  it('gets a modeline, which beats the setting', async () => {
    await setRelease('0.8');
    const document = await openFile('modeline.sql', TABLE);
    await findingAt(document, 'lookup-wait');
    await acceptingDefaults('paimonSql.selectTarget', document.uri.toString());
    assert.equal(document.lineAt(0).text, `-- paimon-sql: paimon=${NEWEST_RELEASE}`);
    await becomesClean(document);
  });
});
