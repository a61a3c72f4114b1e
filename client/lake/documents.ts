// The health page, the plan and the CREATE TABLE of a warehouse, a database or a table.
import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { DOCUMENT_REQUEST, type DocumentParams, type Scope } from '../../server/src/lsp/lake/protocol';
import { withoutLinks } from '../../server/src/lsp/plain-text';
import type { Server } from '../server';
import type { Warehouses } from './warehouses';

export const WRITE_PLAN_COMMAND = 'paimonSql.writePlan';

export class LakeDocuments implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private pageRead: vscode.CancellationTokenSource | undefined;

  constructor(
    private readonly server: Server,
    private readonly warehouses: Warehouses,
  ) {}

  /** In one panel. The page has no script and loads nothing, and its only link to VS Code is the plan's. */
  async showPage(scope: Scope): Promise<void> {
    this.pageRead?.cancel();
    this.pageRead = new vscode.CancellationTokenSource();
    const planLink = `command:${WRITE_PLAN_COMMAND}?${encodeURIComponent(JSON.stringify([{ encoded: encode(scope) }]))}`;
    const html = await this.read({ ...scope, kind: 'page', planLink }, this.pageRead);
    if (html === undefined) return;
    if (!this.panel) {
      this.panel = vscode.window.createWebviewPanel(
        'paimonSql.health',
        this.nameOf(scope),
        {
          viewColumn: vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active,
          preserveFocus: true,
        },
        { localResourceRoots: [], enableCommandUris: [WRITE_PLAN_COMMAND], enableFindWidget: true },
      );
      this.panel.onDidDispose(() => (this.panel = undefined));
    }
    this.panel.title = this.nameOf(scope);
    this.panel.webview.html = html;
    this.panel.reveal(undefined, true);
  }

  /** In an unsaved editor: we write the SQL, and the user runs it. */
  async showSql(scope: Scope, kind: 'plan' | 'ddl'): Promise<void> {
    const content = await this.read({ ...scope, kind }, new vscode.CancellationTokenSource());
    if (content === undefined) return;
    const document = await vscode.workspace.openTextDocument({ language: 'sql', content });
    await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private nameOf({ id, database, table }: Scope): string {
    return table === undefined ? (database ?? this.warehouses.find(id)?.catalog ?? '') : `${database}.${table}`;
  }

  /** Undefined if it is cancelled. */
  private async read(params: DocumentParams, source: vscode.CancellationTokenSource): Promise<string | undefined> {
    const [client, { ProgressType }] = await Promise.all([this.server.start(), import('vscode-languageclient/node')]);
    const title = withoutLinks(vscode.l10n.t('Reading {0}', this.nameOf(params)));
    const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
    return vscode.window.withProgress(options, async (progress, token) => {
      token.onCancellationRequested(() => source.cancel());
      const progressToken = randomUUID();
      let shown = 0;
      const listener = client.onProgress(new ProgressType<number>(), progressToken, (percent) => {
        progress.report({ increment: percent - shown });
        shown = percent;
      });
      try {
        const text = await client.sendRequest<string>(DOCUMENT_REQUEST, { ...params, progressToken }, source.token);
        return source.token.isCancellationRequested ? undefined : text;
      } catch (error) {
        if (source.token.isCancellationRequested) return undefined;
        throw error;
      } finally {
        listener.dispose();
      }
    });
  }
}

/** VS Code decodes a link's arguments more than once, which would change a name with a `%` in it. */
function encode(scope: Scope): string {
  return Buffer.from(JSON.stringify(scope)).toString('base64url');
}

export function decodeScope(encoded: string): Scope {
  return JSON.parse(Buffer.from(encoded, 'base64url').toString()) as Scope;
}
