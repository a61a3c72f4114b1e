import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { CONNECT_REQUEST } from '../server/src/lsp/lake/protocol';
import {
  TARGET_CHANGED_NOTIFICATION,
  TARGET_REQUEST,
  type InitializationOptions,
  type TargetReport,
} from '../server/src/lsp/protocol';
import { SERVED_DOCUMENTS } from './documents';
import { linkToRenderedPage } from './rule-pages';

const NAME = 'Paimon SQL';

export type ServerState = 'idle' | 'starting' | 'running' | 'stopped';

export interface CompletionAnswer {
  readonly position: vscode.Position;
  readonly hasItems: boolean;
  /** Whether the user has typed on since it was asked for. */
  readonly isStale: boolean;
}

/** At its most verbose, the trace has each request's parameters. */
function withoutKeys(log: vscode.LogOutputChannel): vscode.LogOutputChannel {
  const trace = (message: string): void => log.trace(message.includes(CONNECT_REQUEST) ? CONNECT_REQUEST : message);
  return Object.create(log, { trace: { value: trace } }) as vscode.LogOutputChannel;
}

/** The language server's process. If it dies, the client library restarts it, unless it keeps dying. */
export class Server {
  state: ServerState = 'idle';
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when the state changes, or the target of some document. */
  readonly onDidChange = this.changed.event;
  private readonly answered = new vscode.EventEmitter<CompletionAnswer>();
  readonly onDidAnswerCompletion = this.answered.event;
  private client?: Promise<LanguageClient>;
  private log?: vscode.LogOutputChannel;

  constructor(private readonly script: string) {}

  /** The client, started if need be. Await this before sending a request. */
  async start(): Promise<LanguageClient> {
    const client = await (this.client ??= this.createClient());
    // This joins a start that is under way, such as the one after a crash.
    await client.start();
    return client;
  }

  async restart(): Promise<void> {
    this.client = this.stop().then(() => this.createClient());
    await this.start();
  }

  async targetOf(uri: vscode.Uri): Promise<TargetReport | null> {
    const client = await this.start();
    return client.sendRequest<TargetReport | null>(TARGET_REQUEST, { uri: client.code2ProtocolConverter.asUri(uri) });
  }

  showLog(): void {
    this.openLog().show(true);
  }

  async dispose(): Promise<void> {
    await this.stop();
    this.log?.dispose();
    this.changed.dispose();
    this.answered.dispose();
  }

  private openLog(): vscode.LogOutputChannel {
    return (this.log ??= vscode.window.createOutputChannel(NAME, { log: true }));
  }

  private async createClient(): Promise<LanguageClient> {
    // Loaded only now, because every Markdown or Python file activates the extension.
    const { ErrorAction, LanguageClient, State, TransportKind } = await import('vscode-languageclient/node');
    const client: LanguageClient = new LanguageClient(
      'paimonSql',
      NAME,
      { module: this.script, args: ['lsp'], transport: TransportKind.ipc },
      {
        documentSelector: SERVED_DOCUMENTS,
        initializationOptions: { clientCommands: true } satisfies InitializationOptions,
        outputChannel: this.openLog(),
        traceOutputChannel: withoutKeys(this.openLog()),
        middleware: {
          handleDiagnostics: (uri, diagnostics, next) => {
            diagnostics.forEach(linkToRenderedPage);
            next(uri, diagnostics);
          },
          provideCompletionItem: async (document, position, context, token, next) => {
            const { version } = document;
            const list = await next(document, position, context, token);
            if (token.isCancellationRequested) return undefined;
            const isEmpty = !!list && 'items' in list && list.items.length === 0;
            this.answered.fire({ position, hasItems: !!list && !isEmpty, isStale: document.version !== version });
            return isEmpty ? [unmatchedItem(document, position)] : list;
          },
        },
        errorHandler: {
          // Writes to a dead server fail before its end is seen. By default the second stops the client for good.
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => byDefault.closed(),
        },
      },
    );
    const byDefault = client.createDefaultErrorHandler();
    client.onNotification(TARGET_CHANGED_NOTIFICATION, () => this.changed.fire());
    client.onDidChangeState(({ newState }) => {
      this.state = newState === State.Running ? 'running' : newState === State.Starting ? 'starting' : 'stopped';
      this.changed.fire();
    });
    return client;
  }

  private async stop(): Promise<void> {
    try {
      const client = await this.client;
      // A client that is still starting cannot be stopped, and would go on to register the next one's commands.
      if (client?.needsStop()) await client.start().catch(() => undefined);
      await client?.dispose();
    } catch (error) {
      // A server that never started, or hangs, must not stand in the way of a new one.
      this.openLog().warn(String(error));
    }
  }
}

/**
 * With no item from any extension, VS Code lists the document's words, and Enter makes `orders` of the alias `o`.
 * An item that matches nothing prevents that, and never shows.
 */
function unmatchedItem(document: vscode.TextDocument, position: vscode.Position): vscode.CompletionItem {
  const range = new vscode.Range(position.translate(0, -1), position);
  return { label: document.getText(range), filterText: '\0', range };
}
