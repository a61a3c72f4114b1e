import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { editorsOnScreen } from '../documents';

const EXAMPLE = 'examples/mistakes.sql';
/** These tick the walkthrough's first and last steps. */
const CHECKED_CONTEXT = 'paimonSql.exampleChecked';
const FIXED_CONTEXT = 'paimonSql.exampleFixed';
/** A moment after the cursor or the findings change, VS Code asks for its light bulb, which cancels an opening menu. */
const LIGHT_BULB_DELAY_MS = 600;

/** The walkthrough's buttons. They work on an unsaved copy, so that the example keeps its mistakes. */
export function registerExampleCommands(context: vscode.ExtensionContext): void {
  let example: vscode.TextDocument | undefined;
  /** The example when its findings last changed; undefined until it has had any. */
  let checked: { findings: number; code: string } | undefined;

  async function openExample(): Promise<vscode.TextEditor> {
    if (!example || example.isClosed) {
      const content = localized(await readFile(context.asAbsolutePath(EXAMPLE), 'utf8'));
      example = await vscode.workspace.openTextDocument({ language: 'sql', content });
      checked = undefined;
    }
    const shown = editorsOnScreen().find(({ document }) => document === example);
    return vscode.window.showTextDocument(example, shown?.viewColumn ?? vscode.ViewColumn.Beside);
  }

  async function showFirstFix(): Promise<void> {
    const { document } = await openExample();
    if (!checked) {
      const title = vscode.l10n.t('Checking the example');
      const progress = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
      await vscode.window.withProgress(progress, (_, token) => someFindings(document, token));
    }
    const [first] = findingsOf(document.uri).sort((a, b) => a.range.start.compareTo(b.range.start));
    if (!first) {
      if (checked) void vscode.window.showInformationMessage(vscode.l10n.t('The example has no mistakes left.'));
      return;
    }
    const editor = await openExample();
    editor.selection = new vscode.Selection(first.range.start, first.range.start);
    editor.revealRange(first.range);
    // The first answer is the slow one, so it is waited for here.
    await vscode.commands.executeCommand('vscode.executeCodeActionProvider', document.uri, editor.selection);
    await sleep(LIGHT_BULB_DELAY_MS);
    await vscode.commands.executeCommand('editor.action.quickFix');
  }

  function noticeFindings({ uris }: vscode.DiagnosticChangeEvent): void {
    if (!example || example.isClosed || !uris.map(String).includes(String(example.uri))) return;
    const now = { findings: findingsOf(example.uri).length, code: example.getText().replace(/^\s*--.*\n/gm, '') };
    if (!checked && now.findings === 0) return;
    // Another release, or a comment that suppresses a finding, is no fix.
    const isFixed = checked && now.findings < checked.findings && now.code !== checked.code;
    void vscode.commands.executeCommand('setContext', isFixed ? FIXED_CONTEXT : CHECKED_CONTEXT, true);
    checked = now;
  }

  context.subscriptions.push(
    vscode.commands.registerCommand('paimonSql.openExample', async () => void (await openExample())),
    vscode.commands.registerCommand('paimonSql.showFirstFix', showFirstFix),
    vscode.languages.onDidChangeDiagnostics(noticeFindings),
  );
}

/** The example's instruction, in the user's language. */
function localized(example: string): string {
  const instruction = vscode.l10n.t(
    'Six mistakes. Hover over a squiggle to read why, then press Ctrl+. (Cmd+. on macOS) to fix it.',
  );
  return example.replace(/^-- Six mistakes\..*/m, `-- ${instruction}`);
}

function findingsOf(uri: vscode.Uri): vscode.Diagnostic[] {
  return vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'paimon-sql');
}

/** Waits for the server's first findings, however long it takes to start. */
function someFindings(document: vscode.TextDocument, token: vscode.CancellationToken): Promise<void> {
  return new Promise((resolve) => {
    const listeners = [
      vscode.languages.onDidChangeDiagnostics,
      vscode.workspace.onDidCloseTextDocument,
      token.onCancellationRequested,
    ].map((event) => event(finishIfDone));
    finishIfDone();

    function finishIfDone(): void {
      if (findingsOf(document.uri).length === 0 && !document.isClosed && !token.isCancellationRequested) return;
      for (const listener of listeners) listener.dispose();
      resolve();
    }
  });
}
