import { describe, expect, it } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { optionText } from '../../server/src/paimon/texts';
import { startServer } from '../support/lsp-client';

const MODELINE = '-- paimon-sql: paimon=1.3 engine=flink\n';

const RICH_CLIENT = {
  textDocument: {
    completion: {
      completionItem: {
        snippetSupport: true,
        documentationFormat: ['markdown'],
        resolveSupport: { properties: ['documentation'] },
      },
    },
  },
};

/** Opens the text, and gives a way to ask at its ‸. */
async function cursorIn(marked, initialize = {}) {
  const server = await startServer(initialize);
  const document = TextDocument.create('', 'sql', 1, MODELINE + marked.replace('‸', ''));
  await server.open('a.sql', document.getText());
  const position = document.positionAt((MODELINE + marked).indexOf('‸'));
  const ask = (method, params) => server.request(method, 'a.sql', { uri: server.uriOf('a.sql'), position, ...params });
  return { server, document, ask };
}

describe('over the protocol', () => {
  it('hovers in the language and format of the client', async () => {
    const { ask } = await cursorIn("CREATE TABLE t (a INT) WITH ('write-‸only' = 'true');", {
      locale: 'zh-cn',
      capabilities: { textDocument: {} },
    });
    const { contents, range } = await ask('textDocument/hover');
    expect(contents.kind).toBe('plaintext');
    expect(contents.value).toContain(optionText('table', 'write-only').zh.replaceAll('`', ''));
    expect(range).toEqual({ start: { line: 1, character: 29 }, end: { line: 1, character: 41 } });
  });

  it("completes with snippets in which users' names stay text, and documents an item when asked", async () => {
    const { server, ask } = await cursorIn("CREATE TABLE t (`a$1}` INT) WITH ('fields.‸');", {
      capabilities: RICH_CLIENT,
      initializationOptions: { clientCommands: true },
    });
    const { items } = await ask('textDocument/completion');
    const item = items.find(({ label }) => label === 'fields.a$1}.distinct');
    expect(item.textEdit.newText).toBe("fields.a\\$1\\}.distinct' = '${1}'");
    expect(item.command.command).toBe('paimonSql.continueCompletion');
    expect(item.documentation).toBeUndefined();
    const { documentation } = await server.connection.sendRequest('completionItem/resolve', item);
    expect(documentation.value).toContain('**`fields.a$1}.distinct`**');
  });

  it('ends a snippet at its last place, so that no placeholder grows with the next lines', async () => {
    const { ask } = await cursorIn("CALL sys.compact(`table` => 'db.t', options => 'write-on‸');", {
      capabilities: RICH_CLIENT,
    });
    const [{ textEdit }] = (await ask('textDocument/completion')).items;
    expect(textEdit.newText).toMatch(/write-only ?= ?\$\{0\}$/);
  });

  it('gives the range once to a client that takes defaults', async () => {
    const completion = { ...RICH_CLIENT.textDocument.completion, completionList: { itemDefaults: ['editRange'] } };
    const { ask } = await cursorIn("CREATE TABLE t (a INT) WITH ('bu‸');", {
      capabilities: { textDocument: { completion } },
    });
    const { itemDefaults, items } = await ask('textDocument/completion');
    expect(itemDefaults.editRange).toEqual({ start: { line: 1, character: 30 }, end: { line: 1, character: 33 } });
    expect(items[0].textEditText).toBe("bucket' = '${1}'");
    expect(items.filter(({ textEdit }) => textEdit)).toEqual([]);
  });

  it('has other editors ask again after each key, and tells our own client when a word is finished', async () => {
    const begun = "CREATE TABLE t (a INT) WITH ('scan.mode' = 'lates‸');";
    const ours = { initializationOptions: { clientCommands: true } };
    expect((await (await cursorIn(begun)).ask('textDocument/completion')).isIncomplete).toBe(true);
    const { ask } = await cursorIn(begun, ours);
    expect((await ask('textDocument/completion')).isIncomplete).toBe(false);
    expect(await ask('paimonSql/hasCompletions')).toBe(true);
    const finished = await cursorIn(begun.replace('‸', 't‸'), ours);
    expect(await finished.ask('paimonSql/hasCompletions')).toBe(false);
  });

  it('gives a plain client plain items', async () => {
    const { ask } = await cursorIn("CREATE TABLE t (a INT) WITH ('‸');", { capabilities: { textDocument: {} } });
    const [item] = (await ask('textDocument/completion')).items;
    expect(item).toMatchObject({ textEdit: { newText: "bucket' = ''" }, documentation: { kind: 'plaintext' } });
    expect(item.command).toBeUndefined();
  });

  it('names the arguments of a call', async () => {
    const { ask } = await cursorIn("CALL sys.compact('db.t', '‸');");
    const { signatures, activeParameter } = await ask('textDocument/signatureHelp');
    expect(signatures[0].parameters[activeParameter].label).toBe('[partitions]');
    const range = { start: { line: 0, character: 0 }, end: { line: 2, character: 0 } };
    expect(await ask('textDocument/inlayHint', { range })).toMatchObject([
      { label: 'table:', position: { line: 1, character: 17 } },
      { label: 'partitions:', position: { line: 1, character: 25 } },
    ]);
  });

  it('finds an option and inserts it', async () => {
    const { server, ask, document } = await cursorIn('CREATE TABLE ‸t (a INT);');
    const { release, matches } = await ask('paimonSql/findOptions', { query: 'write-only' });
    expect([release, matches[0].key]).toEqual(['1.3', 'write-only']);
    const { edit, selection } = await ask('paimonSql/insertOption', { key: 'write-only' });
    expect(TextDocument.applyEdits(document, edit.changes[server.uriOf('a.sql')])).toContain(
      "WITH ('write-only' = '');",
    );
    expect(selection.start).toEqual({ line: 1, character: 45 });
  });
});
