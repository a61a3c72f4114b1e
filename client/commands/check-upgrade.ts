import * as vscode from 'vscode';
import { contributes } from '../../package.json';
import { AUTO, CHECK_UPGRADE_COMMAND, type FileUpgrade } from '../../server/src/lsp/protocol';
import { focusServedEditor } from '../documents';
import type { Server } from '../server';
import { releaseLabel } from '../target-labels';
import { APPLY_REWRITES_COMMAND, UpgradeList } from '../upgrade-list';
import { applySafeRewrites, moveRelease } from './apply-upgrade';

const RELEASES = contributes.configuration.properties['paimonSql.paimon'].enum
  .filter((value) => value !== AUTO)
  .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));

export function registerCheckUpgrade(context: vscode.ExtensionContext, server: Server): void {
  const list = new UpgradeList(server);
  context.subscriptions.push(
    list,
    vscode.commands.registerCommand(CHECK_UPGRADE_COMMAND, () => checkUpgrade(list)),
    vscode.commands.registerCommand(APPLY_REWRITES_COMMAND, () => applySafeRewrites(list)),
    vscode.commands.registerCommand('paimonSql.moveRelease', () => moveRelease(list)),
  );
}

async function checkUpgrade(list: UpgradeList): Promise<void> {
  const scope = await pickScope(list);
  if (!scope) return;
  if (scope.clears) return list.clear();
  const to = await pickRelease(RELEASES.slice(0, -1), vscode.l10n.t('Choose the release to upgrade to'));
  if (!to) return;

  let files = await list.show({ uri: scope.uri, to });
  if (files?.some(({ from }) => !from)) {
    const older = RELEASES.slice(RELEASES.indexOf(to) + 1);
    const from = await pickRelease(older, vscode.l10n.t('Choose the release that this SQL runs on now'));
    if (!from) return list.clear();
    files = await list.show({ uri: scope.uri, to, from });
  }
  if (files) void tellResult(files, to, list);
}

async function pickScope(list: UpgradeList): Promise<{ uri?: string; clears?: boolean } | undefined> {
  const uri = (await focusServedEditor())?.document.uri.toString();
  const scopes = [
    ...(uri ? [{ label: vscode.l10n.t('This file'), uri }] : []),
    ...(vscode.workspace.workspaceFolders ? [{ label: vscode.l10n.t('The whole workspace'), uri: undefined }] : []),
    ...(list.isShown ? [{ label: vscode.l10n.t('Clear the last list'), clears: true }] : []),
  ];
  if (scopes.length > 1)
    return vscode.window.showQuickPick(scopes, { placeHolder: vscode.l10n.t('Choose what to check') });
  if (scopes.length === 0)
    void vscode.window.showInformationMessage(vscode.l10n.t('Open a SQL file or a folder first.'));
  return scopes[0];
}

async function pickRelease(releases: readonly string[], placeHolder: string): Promise<string | undefined> {
  const items = releases.map((release) => ({ label: releaseLabel(release), release }));
  return (await vscode.window.showQuickPick(items, { placeHolder }))?.release;
}

async function tellResult(files: readonly FileUpgrade[], to: string, list: UpgradeList): Promise<void> {
  const changes = files.flatMap((file) => file.changes);
  if (changes.length === 0 && !files.some(({ problem }) => problem)) {
    void vscode.window.showInformationMessage(
      files.length > 0
        ? vscode.l10n.t('Nothing changes for this SQL in Paimon {0}.', to)
        : vscode.l10n.t('No Paimon statement was found, so nothing was checked.'),
    );
    return;
  }
  await vscode.commands.executeCommand('workbench.action.problems.focus');
  const rewrite = vscode.l10n.t('Preview Safe Rewrites');
  const clear = vscode.l10n.t('Clear the List');
  const canRewrite = changes.some(({ fixes }) => fixes.some(({ isSafe }) => isSafe));
  const { errors, warnings, infos } = list.counts;
  const chosen = await vscode.window.showInformationMessage(
    changes.length > 0
      ? vscode.l10n.t(
          'For Paimon {0}, the Problems panel lists {1} to fix, {2} to review and {3} to know about.',
          to,
          errors,
          warnings,
          infos,
        )
      : vscode.l10n.t('Not everything could be checked. The Problems panel says why.'),
    ...(canRewrite ? [rewrite] : []),
    clear,
  );
  if (chosen === rewrite) await applySafeRewrites(list);
  if (chosen === clear) list.clear();
}
