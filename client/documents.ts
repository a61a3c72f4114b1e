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

/** VS Code lists a refactor preview's editors as visible long after it has closed. They have no column. */
export function editorsOnScreen(): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(({ viewColumn }) => viewColumn !== undefined);
}

/** The editor that a command acts on: the active one or, while a walkthrough has the focus, that of the only file. */
export function servedEditor(): vscode.TextEditor | undefined {
  const active = vscode.window.activeTextEditor;
  if (active && isServed(active.document)) return active;
  const [first, ...others] = editorsOnScreen().filter(({ document }) => isServed(document));
  return others.every(({ document }) => document === first?.document) ? first : undefined;
}

/** Call this before two pickers in a row: a walkthrough takes the focus back after the first, which closes the second. */
export async function focusServedEditor(): Promise<vscode.TextEditor | undefined> {
  const editor = servedEditor();
  if (!editor || editor === vscode.window.activeTextEditor) return editor;
  return vscode.window.showTextDocument(editor.document, editor.viewColumn);
}
