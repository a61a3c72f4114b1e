import type { ClientCapabilities, Position, Range, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { inOrder, type Edit } from '../edits/edit';
import { analyze, type Analysis, type Preferences } from '../features/analysis';
import { History } from '../features/history';
import type { Span } from '../sql/span';

/**
 * One version of an open document, with the conversions between its offsets and the protocol's positions.
 * The next edit changes the document and the analysis in place, so do not keep one across an `await`.
 */
export class OpenFile {
  readonly uri: string;
  readonly version: number;
  readonly analysis: Analysis;

  constructor(
    readonly document: TextDocument,
    preferences: Preferences,
    private readonly capabilities: ClientCapabilities,
    /** Handed on from version to version. */
    readonly history = new History(),
  ) {
    this.uri = document.uri;
    this.version = document.version;
    this.analysis = analyze({ text: document.getText(), language: document.languageId }, preferences, { history });
  }

  /** Undefined outside the document's SQL. */
  scriptOffset(position: Position): number | undefined {
    return this.analysis.source.fromDocument(this.document.offsetAt(position));
  }

  rangeOfScript(span: Span): Range {
    return this.range(this.analysis.source.toDocument(span));
  }

  range({ start, end }: Span): Range {
    return { start: this.document.positionAt(start), end: this.document.positionAt(end) };
  }

  span({ start, end }: Range): Span {
    return { start: this.document.offsetAt(start), end: this.document.offsetAt(end) };
  }

  /** Edits in the document's offsets, tied to this version where the client allows. */
  workspaceEdit(changes: readonly Edit[]): WorkspaceEdit {
    const edits = inOrder(changes).map((edit): TextEdit => ({ range: this.range(edit), newText: edit.text }));
    return this.capabilities.workspace?.workspaceEdit?.documentChanges
      ? { documentChanges: [{ textDocument: { uri: this.uri, version: this.version }, edits }] }
      : { changes: { [this.uri]: edits } };
  }
}
