import type { ClientCapabilities, Position, Range, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { inOrder } from '../edits/edit';
import { analyze, editingCaches, rangeInDocument, type Analysis, type Preferences } from '../features/analysis';
import type { TextChange } from '../hosts/sql-source';
import type { DocumentRange, Span } from '../sql/span';

/**
 * One version of an open document, with the conversions between its offsets and the protocol's positions.
 * It stays as it is when the document changes.
 */
export class OpenFile {
  readonly uri: string;
  readonly version: number;
  readonly analysis: Analysis;
  private readonly copy: TextDocument;

  constructor(
    private readonly current: TextDocument,
    preferences: Preferences,
    private readonly capabilities: ClientCapabilities,
    /** Handed on from version to version. */
    readonly caches = editingCaches(),
  ) {
    // The protocol's library changes its documents in place.
    const document = TextDocument.create(current.uri, current.languageId, current.version, current.getText());
    this.copy = document;
    this.uri = document.uri;
    this.version = document.version;
    this.analysis = analyze({ text: document.getText(), language: document.languageId }, preferences, caches);
  }

  /**
   * Do not hold it across an `await`. The library keeps the line starts of its own document up to date, and the copy
   * has to find them all again.
   */
  get document(): TextDocument {
    return this.current.version === this.version ? this.current : this.copy;
  }

  /** Undefined outside the document's SQL. */
  scriptOffset(position: Position): number | undefined {
    return this.analysis.source.fromDocument(this.document.offsetAt(position));
  }

  rangeOfScript(span: Span): Range {
    return this.range(rangeInDocument(this.analysis, span));
  }

  range({ start, end }: DocumentRange): Range {
    return { start: this.document.positionAt(start), end: this.document.positionAt(end) };
  }

  span({ start, end }: Range): DocumentRange {
    return { start: this.document.offsetAt(start), end: this.document.offsetAt(end) };
  }

  /** Tied to this version where the client allows. */
  workspaceEdit(changes: readonly TextChange[]): WorkspaceEdit {
    const edits = inOrder(changes).map((edit): TextEdit => ({ range: this.range(edit), newText: edit.text }));
    return this.capabilities.workspace?.workspaceEdit?.documentChanges
      ? { documentChanges: [{ textDocument: { uri: this.uri, version: this.version }, edits }] }
      : { changes: { [this.uri]: edits } };
  }
}
