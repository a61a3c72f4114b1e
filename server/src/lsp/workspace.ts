import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CodeLensRefreshRequest,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  TextDocuments,
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  type InitializeParams,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Preferences } from '../features/analysis';
import { diskFileSystem } from '../project/file-system';
import { languageNamed, languageOf } from '../project/languages';
import { Projects, type TargetNames } from '../project/projects';
import { maskSecrets } from '../wording/masking';
import { cancellation } from './connection';
import { OpenFile } from './open-file';
import { withoutLinks } from './plain-text';
import { SETTINGS_SECTION, type InitializationOptions } from './protocol';

/** How long a file's first diagnostics wait for its project, so that they do not flicker. */
const INDEX_WAIT_MS = 2000;
/** Other files are notified of an edit once typing has paused. */
const REINDEX_DELAY_MS = 700;

/** Undefined for a document that is not on disk. Some clients end a folder with a slash, which this drops. */
export function pathOf(uri: string): string | undefined {
  const { scheme, fsPath } = URI.parse(uri);
  return scheme === 'file' ? resolve(fsPath) : undefined;
}

/** The open documents, each read once a version, and the projects around them. */
export class Workspace {
  readonly documents = new TextDocuments({
    create: (uri, languageId, version, text) => TextDocument.create(uri, languageNamed(languageId, uri), version, text),
    update: TextDocument.update,
  });
  readonly projects: Projects;
  capabilities: ClientCapabilities = {};
  options: InitializationOptions = {};
  /** Our section of the settings, from a client that pushes them. */
  pushedSettings: unknown;
  /** The paths of the workspace folders. */
  folders: readonly string[] = [];
  /** Called when something outside the open documents may have changed their findings. */
  onSurroundingsChanged: (() => void) | undefined;
  private readonly byPath = new Map<string, TextDocument>();
  private readonly preferences = new Map<string, Promise<Preferences>>();
  private readonly indexWaits = new Map<string, Promise<unknown>>();
  private readonly files = new Map<string, OpenFile>();
  private readonly shownMessages = new Set<string>();
  private readonly changedPaths = new Set<string>();
  private reindexTimer: NodeJS.Timeout | undefined;

  constructor(readonly connection: Connection) {
    this.projects = new Projects({ ...diskFileSystem, readText: (path) => this.textAt(path) }, []);
    this.documents.onDidChangeContent(({ document }) => {
      const path = pathOf(document.uri);
      if (path === undefined) return;
      this.byPath.set(path, document);
      this.noteChange(path);
      this.reindexTimer?.refresh();
    });
    this.documents.onDidClose(({ document: { uri } }) => {
      for (const known of [this.preferences, this.indexWaits, this.files]) known.delete(uri);
      const path = pathOf(uri);
      if (path !== undefined && this.byPath.delete(path)) this.noteChange(path);
    });
  }

  initialize({ capabilities, initializationOptions, workspaceFolders, rootUri }: InitializeParams): void {
    this.capabilities = capabilities;
    this.options = (initializationOptions ?? {}) as InitializationOptions;
    this.folders = (workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : [])).flatMap(
      (uri) => pathOf(uri) ?? [],
    );
    this.projects.startOver(this.folders);
  }

  /**
   * The document as it is now, with what is known of its project so far; undefined if it is not open.
   * @param token A request's. If the request is cancelled or stale while it waits here, it ends without analysis.
   * @param awaited Something more to wait for first.
   */
  async file(uri: string, token?: CancellationToken, awaited?: Promise<unknown>): Promise<OpenFile | undefined> {
    const askedVersion = this.documents.get(uri)?.version;
    await awaited;
    if (!this.documents.get(uri)) return undefined;
    const pending = this.preferences.get(uri) ?? this.findPreferences(uri);
    this.preferences.set(uri, pending);
    const preferences = await pending;

    const document = this.documents.get(uri);
    if (!document) return undefined;
    if (token?.isCancellationRequested) throw cancellation();
    // The request's positions are those of the old text.
    if (token && document.version !== askedVersion) {
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed.');
    }
    const known = this.files.get(uri);
    if (known?.version === document.version && known.analysis.preferences === preferences) return known;
    const file = new OpenFile(document, preferences, this.capabilities, known?.caches);
    this.files.set(uri, file);
    return file;
  }

  /** What a file says now, saved or not. */
  textAt(path: string): string | undefined {
    return this.byPath.get(path)?.getText() ?? diskFileSystem.readText(path);
  }

  /** Any file of a project, open or not. */
  async fileAt(path: string): Promise<OpenFile | undefined> {
    const open = this.byPath.get(path);
    if (open) return this.file(open.uri);
    const [text, language] = [this.textAt(path), languageOf(path)];
    if (text === undefined || !language) return undefined;
    const uri = URI.file(path).toString();
    const document = TextDocument.create(uri, language, 0, text);
    return new OpenFile(document, await this.findPreferences(uri), this.capabilities, {});
  }

  /** Settles when the document's project is indexed, or has taken too long. */
  indexed(uri: string): Promise<unknown> {
    const path = pathOf(uri);
    let wait = this.indexWaits.get(uri);
    if (!wait && path !== undefined && this.documents.get(uri)) {
      const update = this.projects
        .of(path)
        .update(path)
        .then((change) => change && this.refresh(change.unseenBy))
        .catch((error: unknown) => this.logError('index', error));
      wait = Promise.race([update, sleep(INDEX_WAIT_MS, undefined, { ref: false })]);
      this.indexWaits.set(uri, wait);
    }
    return wait ?? Promise.resolve();
  }

  /** A file was made, edited or deleted, in the editor or on disk. */
  noteChange(path: string): void {
    this.changedPaths.add(path);
    this.reindexTimer ??= setTimeout(() => {
      this.reindex().catch((error: unknown) => this.logError('index', error));
    }, REINDEX_DELAY_MS);
  }

  /** Drops all that is known of the projects. */
  startOver(): void {
    this.projects.startOver(this.folders);
    this.indexWaits.clear();
    this.refresh();
  }

  /** Has the open documents checked again, and their lenses and hints asked for again. */
  refresh(exceptPath?: string): void {
    for (const uri of this.preferences.keys()) {
      if (exceptPath === undefined || pathOf(uri) !== exceptPath) this.preferences.delete(uri);
    }
    this.onSurroundingsChanged?.();
    this.refreshLenses();
    if (this.capabilities.workspace?.inlayHint?.refreshSupport)
      this.connection.languages.inlayHint.refresh().catch((error: unknown) => this.logError('refresh', error));
  }

  refreshLenses(): void {
    if (this.capabilities.workspace?.codeLens?.refreshSupport)
      this.connection
        .sendRequest(CodeLensRefreshRequest.type)
        .catch((error: unknown) => this.logError('refresh', error));
  }

  /** The library's own way is a request, which a client may refuse. */
  show(type: MessageType, message: string): void {
    this.connection
      .sendNotification(ShowMessageNotification.type, { type, message: withoutLinks(message) })
      .catch((error: unknown) => this.logError('message', error));
  }

  /** Shows a message to the user, unless it has been shown already. */
  warnOnce(message: string): void {
    if (this.shownMessages.has(message)) return;
    this.shownMessages.add(message);
    this.show(MessageType.Warning, message);
  }

  logError(subject: string, error: unknown): void {
    // An error's message may quote the document.
    this.connection.console.error(
      `${subject}: ${maskSecrets((error instanceof Error && error.stack) || String(error))}`,
    );
  }

  private async reindex(): Promise<void> {
    const paths = [...this.changedPaths];
    this.changedPaths.clear();
    this.reindexTimer = undefined;
    if (paths.some((path) => this.projects.dependsWhollyOn(path))) return this.startOver();
    for (const path of paths) this.projects.touch(path);
    // What the only open file defines can wait until another asks for it.
    const [soleOpen] = this.byPath.size === 1 ? this.byPath.keys() : [];
    const changes = await Promise.all(this.projects.all.map((project) => project.update(soleOpen)));
    for (const change of changes) if (change) this.refresh(change.unseenBy);
  }

  async findPreferences(uri: string): Promise<Preferences> {
    const settings = await this.settingsFor(uri);
    const { preferences, configProblem, notice } = this.projects.setupFor(pathOf(uri), { settings });
    for (const message of [configProblem, notice]) if (message) this.warnOnce(message);
    return preferences;
  }

  private async settingsFor(scopeUri: string): Promise<TargetNames> {
    const asked = this.capabilities.workspace?.configuration
      ? this.connection.workspace.getConfiguration({ scopeUri, section: SETTINGS_SECTION })
      : undefined;
    const settings = ((await asked?.catch(() => null)) ?? this.pushedSettings) as Record<string, unknown> | undefined;
    const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
    return { paimon: text(settings?.paimon), engine: text(settings?.engine) };
  }
}
