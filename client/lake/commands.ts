import * as vscode from 'vscode';
import {
  CONNECT_COMMAND,
  SHOW_HEALTH_COMMAND,
  SHOW_WAREHOUSES_COMMAND,
  type LakeFailure,
  type Proposal,
  type Scope,
} from '../../server/src/lsp/lake/protocol';
import { withoutLinks } from '../../server/src/lsp/plain-text';
import type { Server } from '../server';
import { decodeScope, LakeDocuments, WRITE_PLAN_COMMAND } from './documents';
import { askForAccess, askForWarehouse, type Access } from './prompts';
import { messageOf } from './text';
import { Node, RECONNECT_COMMAND, WarehouseTree } from './tree';
import { Warehouses } from './warehouses';

/** From the tree's menu, a lens, or the page's button. */
type Subject = Node | Scope | { encoded: string };

const SAMPLE = 'examples/warehouse';

function scopeOf(subject: Subject): Scope | undefined {
  return subject instanceof Node ? subject.scope : 'encoded' in subject ? decodeScope(subject.encoded) : subject;
}

export function registerWarehouses(context: vscode.ExtensionContext, server: Server): void {
  const warehouses = new Warehouses(context, server);
  const documents = new LakeDocuments(server, warehouses);
  new WarehouseTree(context, warehouses);

  const register = <Argument>(command: string, run: (argument: Argument) => unknown): void => {
    const guarded = async (argument: Argument): Promise<void> => {
      try {
        await run(argument);
      } catch (error) {
        void vscode.window.showErrorMessage(withoutLinks(messageOf(error)));
      }
    };
    context.subscriptions.push(vscode.commands.registerCommand(command, guarded));
  };
  const onScope = (command: string, run: (scope: Scope) => unknown): void =>
    register(command, (subject?: Subject) => {
      const scope = subject && scopeOf(subject);
      return scope && run(scope);
    });

  // The button in the tree's title hands on the selected node.
  register(CONNECT_COMMAND, (given?: Proposal | Node) =>
    connectNew(warehouses, given instanceof Node ? undefined : given),
  );
  onScope(RECONNECT_COMMAND, ({ id }) => reconnect(warehouses, id));
  onScope('paimonSql.disconnect', ({ id }) => warehouses.disconnect(id));
  onScope('paimonSql.removeWarehouse', ({ id }) => warehouses.remove(id));
  register('paimonSql.refreshWarehouses', () => warehouses.refresh());
  onScope(SHOW_HEALTH_COMMAND, (scope) => documents.showPage(scope));
  onScope(WRITE_PLAN_COMMAND, (scope) => documents.showSql(scope, 'plan'));
  onScope('paimonSql.showDdl', (scope) => documents.showSql(scope, 'ddl'));
  context.subscriptions.push(documents);
  if (context.extensionMode === vscode.ExtensionMode.Development) showSample(context, warehouses);
}

/** For `npm start`, which opens a development window. The sample is not in the packaged extension. */
function showSample(context: vscode.ExtensionContext, warehouses: Warehouses): void {
  const warehouse = { id: 'sample', catalog: 'sample', location: context.asAbsolutePath(SAMPLE), conf: {} };
  const show = (): void => void connect(warehouses, { warehouse, keys: {} });
  if (vscode.workspace.isTrusted) show();
  else context.subscriptions.push(vscode.workspace.onDidGrantWorkspaceTrust(show));
}

function isTrusted(): boolean {
  if (vscode.workspace.isTrusted) return true;
  void vscode.window
    .showWarningMessage(
      vscode.l10n.t('Connecting to a warehouse needs a trusted workspace.'),
      vscode.l10n.t('Manage Workspace Trust'),
    )
    .then((choice) => choice && vscode.commands.executeCommand('workbench.trust.manage'));
  return false;
}

async function connectNew(warehouses: Warehouses, proposal: Proposal | undefined): Promise<void> {
  const warehouse = isTrusted() && (await askForWarehouse(warehouses, proposal));
  if (warehouse) await connect(warehouses, await askForAccess(warehouses, warehouse, true));
}

/** To the place that the user agreed to, whatever the project's files say by now. */
async function reconnect(warehouses: Warehouses, id: string): Promise<void> {
  const warehouse = warehouses.find(id);
  if (!warehouse || warehouses.isConnected(id) || !isTrusted()) return;
  const keys = warehouse.hasKeys ? await warehouses.keysOf(warehouse) : {};
  await connect(warehouses, keys ? { warehouse, keys } : await askForAccess(warehouses, warehouse, false));
}

async function connect(warehouses: Warehouses, access: Access | undefined): Promise<void> {
  if (!access) return;
  const { warehouse, keys } = access;
  const title = withoutLinks(vscode.l10n.t('Connecting to {0}', warehouse.location));
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  const isConnected = await vscode.window.withProgress(options, async (_, token) => {
    try {
      await warehouses.connect(warehouse, keys, token);
      return true;
    } catch (error) {
      if (!token.isCancellationRequested) void offerOtherKeys(warehouses, access, error);
      return false;
    }
  });
  if (isConnected) await vscode.commands.executeCommand(SHOW_WAREHOUSES_COMMAND);
}

async function offerOtherKeys(warehouses: Warehouses, { warehouse }: Access, error: unknown): Promise<void> {
  const isDenied = (error as { data?: LakeFailure }).data?.code === 'denied' && warehouse.endpoint !== undefined;
  const buttons = isDenied ? [vscode.l10n.t('Use Other Keys')] : [];
  if (await vscode.window.showErrorMessage(withoutLinks(messageOf(error)), ...buttons))
    await connect(warehouses, await askForAccess(warehouses, warehouse, false));
}
