import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { CONTINUE_COMMAND } from '../../server/src/lsp/completion-protocol';
import {
  FIND_OPTIONS_REQUEST,
  INSERT_OPTION_REQUEST,
  type CursorParams,
  type FoundOptions,
  type InsertedOption,
} from '../../server/src/lsp/protocol';
import { servedEditor } from '../documents';
import type { Server } from '../server';

export function registerFindOption(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(vscode.commands.registerCommand('paimonSql.findOption', () => findOption(server)));
}

async function findOption(server: Server): Promise<void> {
  const editor = servedEditor();
  if (!editor) {
    void vscode.window.showInformationMessage(vscode.l10n.t('Click in a SQL file to find an option for it.'));
    return;
  }
  const client = await server.start();
  const cursor: CursorParams = {
    uri: client.code2ProtocolConverter.asUri(editor.document.uri),
    position: client.code2ProtocolConverter.asPosition(editor.selection.active),
  };
  const key = await pickOption(client, cursor);
  if (key !== undefined) await insert(client, editor, cursor, key);
}

function pickOption(client: LanguageClient, cursor: CursorParams): Promise<string | undefined> {
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { key?: string }>();
  // VS Code has this property, though its typings lack it. The server's order puts what suits the table first.
  Object.assign(picker, { sortByLabel: false });
  picker.placeholder = vscode.l10n.t('Type a key, or say what it does: small files, 小文件');
  const search = async (query: string): Promise<void> => {
    const found = await client.sendRequest<FoundOptions | null>(FIND_OPTIONS_REQUEST, { ...cursor, query });
    if (!found || picker.value !== query) return;
    picker.title = vscode.l10n.t('Options of Paimon {0}', found.release);
    // The server has matched them by meaning, so VS Code must not filter them by label.
    const items = found.matches.map(({ key, kind, summary }) => ({
      key,
      label: key,
      description: kind,
      detail: summary,
      alwaysShow: true,
    }));
    const none = { label: vscode.l10n.t('No option matches. Try fewer or other words.'), alwaysShow: true };
    picker.items = items.length > 0 ? items : [none];
  };
  return new Promise<string | undefined>((resolve, reject) => {
    picker.onDidChangeValue((query) => search(query).catch(reject));
    picker.onDidAccept(() => picker.selectedItems[0]?.key && resolve(picker.selectedItems[0].key));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
    search('').catch(reject);
  }).finally(() => picker.dispose());
}

async function insert(
  client: LanguageClient,
  { document, viewColumn }: vscode.TextEditor,
  cursor: CursorParams,
  key: string,
): Promise<void> {
  const inserted = await client.sendRequest<InsertedOption | null>(INSERT_OPTION_REQUEST, { ...cursor, key });
  if (!inserted) {
    void vscode.window.showInformationMessage(
      vscode.l10n.t(
        "To add '{0}', first put the cursor in a Paimon table's CREATE TABLE, or in a list of options.",
        key,
      ),
    );
    return;
  }
  const edit = await client.protocol2CodeConverter.asWorkspaceEdit(inserted.edit);
  if (edit && !(await vscode.workspace.applyEdit(edit))) return;
  const selection = client.protocol2CodeConverter.asRange(inserted.selection);
  await vscode.window.showTextDocument(document, { viewColumn, selection });
  if (selection.isEmpty) await vscode.commands.executeCommand(CONTINUE_COMMAND);
}
