import * as vscode from 'vscode';
import { HOST_LANGUAGES } from '../server/src/hosts/languages';

const SCHEMES = ['file', 'untitled'];

function selectorOf(languages: string[]): { language: string; scheme: string }[] {
  return languages.flatMap((language) => SCHEMES.map((scheme) => ({ language, scheme })));
}

export const SQL_DOCUMENTS = selectorOf(['sql']);
export const SERVED_DOCUMENTS = selectorOf(['sql', ...Object.keys(HOST_LANGUAGES)]);

export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SERVED_DOCUMENTS, document) > 0;
}

/** The editor that a command acts on. While a walkthrough or a panel has the focus, no text editor is active. */
export function servedEditor(): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((editor) => editor && isServed(editor.document));
}

/** Call this before two pickers in a row: a walkthrough takes the focus back after the first, which closes the second. */
export async function focusServedEditor(): Promise<vscode.TextEditor | undefined> {
  const editor = servedEditor();
  if (!editor || editor === vscode.window.activeTextEditor) return editor;
  return vscode.window.showTextDocument(editor.document, editor.viewColumn);
}
