import * as vscode from 'vscode';
import type { WorkspaceEdit } from 'vscode-languageclient';
import { contributes } from '../../package.json';
import {
  AUTO,
  SELECT_TARGET_COMMAND,
  SET_TARGET_REQUEST,
  SETTINGS_SECTION,
  type SetTargetParams,
  type TargetPart,
  type TargetReport,
} from '../../server/src/lsp/protocol';
import { focusServedEditor } from '../documents';
import type { Server } from '../server';
import { engineLabel, releaseLabel } from '../target-labels';

/** Completes the walkthrough's step. */
const CHOSEN_CONTEXT = 'paimonSql.targetChosen';

interface Choice {
  part: 'paimon' | 'engine';
  value: string;
}

type ChoiceItem = vscode.QuickPickItem & { choice?: Choice };

export function registerSelectTarget(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(
    vscode.commands.registerCommand(SELECT_TARGET_COMMAND, async (uri?: string) =>
      selectTarget(server, uri ? vscode.Uri.parse(uri) : (await focusServedEditor())?.document.uri),
    ),
  );
}

async function selectTarget(server: Server, uri: vscode.Uri | undefined): Promise<void> {
  const report = uri && (await server.targetOf(uri));
  if (!uri || !report) {
    void vscode.window.showInformationMessage(vscode.l10n.t('Click in a SQL file to choose its release and engine.'));
    return;
  }
  const picked = await vscode.window.showQuickPick(
    [
      ...choiceItems(report, 'paimon', vscode.l10n.t('Release'), releaseLabel),
      ...choiceItems(report, 'engine', vscode.l10n.t('Engine'), engineLabel),
    ],
    { placeHolder: vscode.l10n.t('Choose the Paimon release or the engine that this SQL runs on') },
  );
  if (!picked?.choice) return;
  const { choice } = picked;
  if (choice.value === AUTO) await leaveToDetection(choice, uri, server);
  else if (!(await keep(choice, uri, server, report))) return;
  await vscode.commands.executeCommand('setContext', CHOSEN_CONTEXT, true);
}

function choiceItems(
  report: TargetReport,
  part: Choice['part'],
  heading: string,
  labelOf: (value: string) => string,
): ChoiceItem[] {
  const current = report[part];
  const values = contributes.configuration.properties[`${SETTINGS_SECTION}.${part}`].enum;
  const items = values
    .filter((value) => value !== AUTO)
    .map((value) => ({
      label: labelOf(value),
      description: value === current.value ? vscode.l10n.t('In use: {0}', current.source) : undefined,
      choice: { part, value },
    }));
  const auto = {
    label: vscode.l10n.t('Auto'),
    // The headings go when the list is filtered.
    description:
      part === 'paimon'
        ? vscode.l10n.t("Remove the chosen release, and detect it from the project's build files")
        : vscode.l10n.t("Remove the chosen engine, and detect it from the project's build files"),
    choice: { part, value: AUTO },
  };
  return [{ label: heading, kind: vscode.QuickPickItemKind.Separator }, ...items, auto];
}

async function leaveToDetection(choice: Choice, uri: vscode.Uri, server: Server): Promise<void> {
  await writeModeline(choice, uri, server);
  if (vscode.workspace.getConfiguration(SETTINGS_SECTION, uri).get(choice.part) !== AUTO)
    await writeSetting(choice, uri);
  const report = await server.targetOf(uri);
  if (report?.beatsSettings.includes(choice.part))
    void vscode.window.showWarningMessage(overridden(report[choice.part]));
}

function overridden({ value = '', source }: TargetPart): string {
  return vscode.l10n.t('This file is still checked against {0} ({1}), which overrides the settings.', value, source);
}

async function tellIfOverridden(choice: Choice, uri: vscode.Uri, server: Server, report: TargetReport): Promise<void> {
  if (!report.beatsSettings.includes(choice.part) || report[choice.part].value === choice.value) return;
  const change = vscode.l10n.t('Change It in This File');
  if (await vscode.window.showWarningMessage(overridden(report[choice.part]), change))
    await writeModeline(choice, uri, server);
}

/** False if the user cancels. */
async function keep(choice: Choice, uri: vscode.Uri, server: Server, report: TargetReport): Promise<boolean> {
  const hasWorkspace = vscode.workspace.workspaceFolders !== undefined;
  const place = await vscode.window.showQuickPick(
    [
      {
        label: vscode.l10n.t('In this file'),
        detail: vscode.l10n.t('Writes a comment that the paimon-sql command and other editors follow too.'),
        write: () => writeModeline(choice, uri, server),
      },
      {
        label: hasWorkspace ? vscode.l10n.t('In the workspace settings') : vscode.l10n.t('In the user settings'),
        detail: vscode.l10n.t('Applies in VS Code, unless a comment in the file or paimon-sql.json says otherwise.'),
        write: async () => {
          await writeSetting(choice, uri);
          void tellIfOverridden(choice, uri, server, report);
        },
      },
    ],
    { placeHolder: vscode.l10n.t('Choose where to keep it') },
  );
  await place?.write();
  return place !== undefined;
}

async function writeModeline({ part, value }: Choice, uri: vscode.Uri, server: Server): Promise<void> {
  const client = await server.start();
  const params: SetTargetParams = { uri: client.code2ProtocolConverter.asUri(uri), [part]: value };
  const edit = await client.sendRequest<WorkspaceEdit>(SET_TARGET_REQUEST, params);
  await vscode.workspace.applyEdit(await client.protocol2CodeConverter.asWorkspaceEdit(edit));
}

export async function writeSetting({ part, value }: Choice, uri: vscode.Uri): Promise<void> {
  const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;
  const scope = vscode.workspace.getWorkspaceFolder(uri)
    ? WorkspaceFolder
    : vscode.workspace.workspaceFolders
      ? Workspace
      : Global;
  await vscode.workspace.getConfiguration(SETTINGS_SECTION, uri).update(part, value, scope);
}
