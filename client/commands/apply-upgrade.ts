// What follows an upgrade check: the safe rewrites, and then the move to the new release.
import * as vscode from 'vscode';
import type { TextEdit } from 'vscode-languageclient';
import { withoutLinks } from '../../server/src/lsp/plain-text';
import { textEditOf, type UpgradeList } from '../upgrade-list';
import { writeSetting } from './select-target';

const MAX_ORIGINS = 5;

/** Shows the edits in the refactor preview. False if the user applies none. */
async function applyWithPreview(label: string, files: readonly { uri: string; edits: TextEdit[] }[]): Promise<boolean> {
  const metadata = { label, description: vscode.l10n.t('Select the rewrites to apply'), needsConfirmation: true };
  const edit = new vscode.WorkspaceEdit();
  for (const { uri, edits } of files)
    for (const { range, newText } of edits.map(textEditOf))
      edit.replace(vscode.Uri.parse(uri), range, newText, metadata);
  return vscode.workspace.applyEdit(edit, { isRefactoring: true });
}

export async function applySafeRewrites(list: UpgradeList): Promise<void> {
  const files = await list.withEdits({ withRewrite: true });
  const rewrites = files.flatMap(({ uri, rewrite }) => (rewrite ? [{ uri, edits: [rewrite] }] : []));
  const { release } = list;
  if (!release || rewrites.length === 0) {
    void vscode.window.showInformationMessage(vscode.l10n.t('The upgrade list has no safe rewrites.'));
    return;
  }
  if (await applyWithPreview(vscode.l10n.t('Safe rewrites for Paimon {0}', release), rewrites))
    void offerMove(list, release);
  else
    void vscode.window.showInformationMessage(
      vscode.l10n.t('Nothing was rewritten. In the preview, select the rewrites before you apply them.'),
    );
}

async function offerMove(list: UpgradeList, release: string): Promise<void> {
  const chosen = await vscode.window.showInformationMessage(
    vscode.l10n.t(
      'The rewritten SQL is for Paimon {0}. Move to that release once you have dealt with the rest of the list, since moving clears it.',
      release,
    ),
    vscode.l10n.t('Move to Paimon {0}', release),
  );
  if (chosen && list.release === release) await moveRelease(list);
}

/** Changes the release where modelines and settings name it, and says which other files do. */
export async function moveRelease(list: UpgradeList): Promise<void> {
  const moves = (await list.withEdits({ withMove: true })).flatMap(({ uri, move }) => (move ? [{ uri, ...move }] : []));
  const { release } = list;
  if (!release) return;
  const modelines = moves.filter(({ edits }) => edits.length > 0);
  if (modelines.length > 0 && !(await applyWithPreview(vscode.l10n.t('Move to Paimon {0}', release), modelines)))
    return;
  const inSettings = moves.filter(({ isInSettings }) => isInSettings).map(({ uri }) => vscode.Uri.parse(uri));
  const oneInEachFolder = new Map(inSettings.map((uri) => [vscode.workspace.getWorkspaceFolder(uri)?.index, uri]));
  for (const uri of oneInEachFolder.values()) await writeSetting({ part: 'paimon', value: release }, uri);

  const others = moves.filter(({ edits, isInSettings }) => edits.length === 0 && !isInSettings);
  if (others.length === 0) return list.clear();
  const origins = [...new Set(others.flatMap(({ origin }) => origin ?? []))].slice(0, MAX_ORIGINS);
  void vscode.window.showInformationMessage(
    vscode.l10n.t(
      'To finish, set the release to {0} in {1}.',
      release,
      withoutLinks(origins.join(', ')) || 'paimon-sql.json',
    ),
  );
}
