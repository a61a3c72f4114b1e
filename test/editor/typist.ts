// Types into the active editor with the browser's keys, and lets completion answer each one.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, execute, openFile } from './editor';

/** Only the browser workbench has one. */
export const KEYBOARD = process.env.PAIMON_SQL_KEYBOARD;

const KEY_NAMES = { '⇥': 'Tab', '⏎': 'Enter' };

async function send(request: { keys?: string[]; picture?: string; readsPages?: boolean }) {
  const response = await fetch(KEYBOARD!, { method: 'POST', body: JSON.stringify(request) });
  const text = await response.text();
  assert.ok(response.ok, text);
  return JSON.parse(text);
}

/** Requests are answered in order, so once this one is, so are those that the last key caused. */
async function roundTrip() {
  const { document, selection } = vscode.window.activeTextEditor!;
  await execute('vscode.executeCompletionItemProvider', document.uri, selection.active);
}

/** What shows once the editor has come to rest. */
export async function widgets(picture?: string): Promise<{ suggestion?: string; hint?: string; rows: string[] }> {
  await roundTrip();
  await roundTrip();
  return send({ picture });
}

/** What shows without waiting for the server. */
export function widgetsNow(): ReturnType<typeof widgets> {
  return send({});
}

/** Opens a new file with the cursor at the ‸, or at the end. */
export async function startTyping(file: string, marked = '') {
  const document = await openFile(file, marked.replace('‸', ''));
  const cursor = document.positionAt(marked.includes('‸') ? marked.indexOf('‸') : marked.length);
  vscode.window.activeTextEditor!.selection = new vscode.Selection(cursor, cursor);
  await execute('workbench.action.focusActiveEditorGroup');
  await widgets();
}

/** ⇥ is Tab and ⏎ is Enter. A list gets all the time that it needs to open before Tab or Enter. */
export async function type(keys: string) {
  for (const key of keys) {
    if (key === '⇥' || key === '⏎') await widgets();
    await typeAtOnce(key);
    await (key === '⇥' || key === '⏎' ? widgets() : roundTrip());
  }
}

/** Faster than the server answers. */
export function typeAtOnce(keys: string) {
  return send({ keys: [...keys].map((key) => KEY_NAMES[key] ?? key) });
}

export function suggests(label: string | undefined, picture?: string) {
  return eventually(async () => assert.equal((await widgets(picture)).suggestion, label));
}

export function hints(pattern: RegExp, picture?: string) {
  return eventually(async () => assert.match((await widgets(picture)).hint ?? '', pattern));
}

/** Waits for the document to end so. Indentation is the editor's matter, and is left out. */
export function endsWith(expected: string) {
  return eventually(() => {
    const text = vscode.window.activeTextEditor!.document.getText().replace(/^[ \t]+|[ \t]+$/gm, '');
    assert.equal(text.slice(-expected.length), expected);
  });
}

/** Waits for a text in the picker, the refactor preview or a webview. A webview's ends in its number of pictures. */
export function showing(pattern: RegExp, picture?: string) {
  return eventually(async () => assert.match((await send({ picture, readsPages: true })).pages, pattern));
}
