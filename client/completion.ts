// Opens and closes VS Code's list where the protocol has no way to. The filtering in between is VS Code's own.
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { CONTINUE_COMMAND, HAS_COMPLETIONS_REQUEST } from '../server/src/lsp/completion-protocol';
import { isServed } from './documents';
import type { Server } from './server';

const execute = vscode.commands.executeCommand;

/** How long a list may stay open while the server has not confirmed it. Tab or Enter seldom follows a key sooner. */
const PATIENCE_MS = 120;
const WORD = /^[\p{L}\d_]*$/u;

export function steerCompletion(context: vscode.ExtensionContext, server: Server): void {
  /** The editor in which a list of ours may be open. */
  let listed: vscode.TextEditor | undefined;
  /** Set if the last change was a key that can open a list. */
  let typed: { readonly key: string; readonly end: vscode.Position } | undefined;

  context.subscriptions.push(
    vscode.commands.registerCommand(CONTINUE_COMMAND, async () => {
      const editor = vscode.window.activeTextEditor;
      void execute('editor.action.triggerParameterHints');
      // Where we have no items, VS Code would list the document's words, and Tab would put one in place of the value.
      if (editor && (await hasItems(editor, server))) await execute('editor.action.triggerSuggest', { auto: true });
    }),
    server.onDidAnswerCompletion(({ position, hasItems, isStale }) => {
      const editor = vscode.window.activeTextEditor;
      if (hasItems) listed = editor;
      if (!editor || !isStale) return;
      // VS Code takes a late answer for the word that is typed by now, and does not ask again.
      if (!hasItems) void reopen(editor);
      else if (WORD.test(textFrom(position, editor))) void closeIfFinished();
      else void close(editor).then(() => reopen(editor));
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges: [change] }) => {
      const editor = vscode.window.activeTextEditor;
      if (!change || document !== editor?.document) return;
      const [, key] = /^([\p{L}\d_.$'"`-])\1?$/u.exec(change.text) ?? [];
      const mayBeClosed = !typed || listed !== editor;
      typed = key === undefined ? undefined : { key, end: change.range.start.translate(0, 1) };
      // More than one character is an accepted item, a pair of quotes or a paste.
      if (change.text.length > 1) listed = undefined;
      if (key && WORD.test(key) && mayBeClosed && server.state === 'running' && needsOpening(document))
        void reopen(editor);
    }),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
      if (textEditor !== listed) return;
      if (kind === vscode.TextEditorSelectionChangeKind.Mouse) listed = undefined;
      else void closeIfFinished();
    }),
  );

  /** VS Code would go on offering words similar to a finished word, and Tab and Enter would belong to the list. */
  async function closeIfFinished(): Promise<void> {
    const editor = listed;
    if (!editor) return;
    const answer = await Promise.race([hasItems(editor, server), sleep(PATIENCE_MS, 'late')]);
    if ((answer !== false && answer !== 'late') || listed !== editor) return;
    const { version } = editor.document;
    await close(editor);
    // It may also have closed the list of a later key.
    if (answer === 'late' || editor.document.version !== version) await reopen(editor);
  }

  async function close(editor: vscode.TextEditor): Promise<void> {
    if (listed === editor) listed = undefined;
    await execute('hideSuggestWidget');
  }

  /** Opens the list that the last key calls for, if the cursor is still behind it. */
  async function reopen(editor: vscode.TextEditor): Promise<void> {
    while (typed && editor === vscode.window.activeTextEditor) {
      const asked = typed;
      const isDue = await ask(server, editor.document, asked.end, WORD.test(asked.key) ? undefined : asked.key);
      if (typed !== asked) continue;
      if (isDue && editor === vscode.window.activeTextEditor && editor.selection.active.isEqual(asked.end))
        await execute('editor.action.triggerSuggest', { auto: true });
      return;
    }
  }
}

/** The grammars of shell and YAML take an unquoted word for a string, where VS Code opens no list by itself. */
function needsOpening(document: vscode.TextDocument): boolean {
  if (document.languageId !== 'shellscript' && document.languageId !== 'yaml') return false;
  const setting = vscode.workspace.getConfiguration('editor', document).get<{ other?: unknown }>('quickSuggestions');
  return isServed(document) && (setting?.other === 'on' || setting?.other === true);
}

function textFrom(start: vscode.Position, { document, selection }: vscode.TextEditor): string {
  return document.getText(new vscode.Range(start, selection.active));
}

/** Follows the cursor while the user types on in the same word; undefined if it has gone elsewhere. */
async function hasItems(editor: vscode.TextEditor, server: Server): Promise<boolean | undefined> {
  const start = editor.selection.active;
  for (;;) {
    const position = editor.selection.active;
    if (editor !== vscode.window.activeTextEditor || !/^[\w.-]*$/.test(textFrom(start, editor))) return undefined;
    const answer = await ask(server, editor.document, position);
    if (editor.selection.active.isEqual(position)) return answer;
  }
}

async function ask(
  server: Server,
  document: vscode.TextDocument,
  position: vscode.Position,
  triggerCharacter?: string,
): Promise<boolean> {
  const client = await server.start();
  const params = client.code2ProtocolConverter.asTextDocumentPositionParams(document, position);
  return client.sendRequest<boolean>(HAS_COMPLETIONS_REQUEST, { ...params, context: { triggerCharacter } });
}
