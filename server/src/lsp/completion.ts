import {
  CompletionItemKind,
  InsertTextFormat,
  type CompletionItem,
  type CompletionList,
  type CompletionOptions,
  type CompletionParams,
  type MarkupContent,
  type Position,
  type TextEdit,
} from 'vscode-languageserver';
import { replace } from '../edits/edit';
import { editsInDocument } from '../features/analysis';
import { completionsAt, endsWordOfStatement, TRIGGER_CHARACTERS } from '../features/completion';
import type { Completion, CompletionKind } from '../features/completion/completion';
import { snippetsAt } from '../features/completion/snippets';
import type { TextChange } from '../hosts/sql-source';
import type { DocumentRange } from '../sql/span';
import { CONTINUE_COMMAND, HAS_COMPLETIONS_REQUEST } from './completion-protocol';
import { markupFor } from './markup';
import type { OpenFile } from './open-file';
import type { Workspace } from './workspace';

export const COMPLETION_OPTIONS: CompletionOptions = { triggerCharacters: TRIGGER_CHARACTERS, resolveProvider: true };

/** Only kinds from the protocol's first version, which every client knows. */
const KINDS: Record<CompletionKind, CompletionItemKind> = {
  key: CompletionItemKind.Property,
  prefix: CompletionItemKind.Module,
  value: CompletionItemKind.Value,
  unit: CompletionItemKind.Unit,
  column: CompletionItemKind.Field,
  table: CompletionItemKind.Class,
  function: CompletionItemKind.Function,
  keyword: CompletionItemKind.Keyword,
  argument: CompletionItemKind.Variable,
  snippet: CompletionItemKind.Snippet,
};

const REOPEN = { title: '', command: CONTINUE_COMMAND };

export function serveCompletion(workspace: Workspace): void {
  // A client resolves only the items of the list that it shows.
  let latest = new Map<string, Completion>();

  workspace.connection.onCompletion(
    async ({ textDocument, position, context }, token): Promise<CompletionList | null> => {
      const file = await workspace.file(textDocument.uri, token);
      if (!file) return null;
      const found = completionsIn(file, position, context?.triggerCharacter);
      if (!found) return keepsWord(file, position, workspace) ? { isIncomplete: false, items: [] } : null;
      // A word may go on in the next line of a command or literal, but the protocol's range may not.
      const range = file.range(found);
      if (range.start.line !== range.end.line) return null;
      latest = new Map(found.items.map((item) => [item.label, item]));
      return listOf(found, file, workspace);
    },
  );
  workspace.connection.onRequest<boolean, unknown>(
    HAS_COMPLETIONS_REQUEST,
    async ({ textDocument, position, context }: CompletionParams): Promise<boolean> => {
      const file = await workspace.file(textDocument.uri);
      return !!file && completionsIn(file, position, context?.triggerCharacter) !== undefined;
    },
  );
  workspace.connection.onCompletionResolve((item) => ({
    ...item,
    documentation: item.documentation ?? documentationOf(latest.get(item.label), workspace),
  }));
}

/** To our own client, an empty list says that VS Code is not to offer the document's words either. */
function keepsWord(file: OpenFile, position: Position, { options }: Workspace): boolean {
  const offset = file.scriptOffset(position);
  return !!options.clientCommands && offset !== undefined && endsWordOfStatement(file.analysis, offset);
}

/** In the document's offsets, and escaped for the string that holds the SQL. */
interface DocumentCompletions extends DocumentRange {
  readonly items: readonly Completion[];
  readonly otherEdits?: readonly TextChange[] | undefined;
}

function completionsIn(
  file: OpenFile,
  position: Position,
  trigger: string | undefined,
): DocumentCompletions | undefined {
  const { analysis, document } = file;
  const offset = file.scriptOffset(position);
  const found = offset === undefined ? undefined : completionsAt(analysis, offset, trigger);
  if (!found)
    return snippetsAt(
      analysis,
      { text: document.getText(), language: document.languageId },
      document.offsetAt(position),
    );

  let span: DocumentRange | undefined;
  const items = found.items.flatMap((item): Completion[] => {
    const edits = editsInDocument(
      analysis,
      item.pieces.map((piece) => replace(found, piece)),
    );
    span ??= edits?.[0];
    return edits ? [{ ...item, pieces: edits.map(({ text }) => text) }] : [];
  });
  const otherEdits = found.otherEdits && editsInDocument(analysis, found.otherEdits);
  return span && { start: span.start, end: span.end, items, otherEdits };
}

function documentationOf(completion: Completion | undefined, { capabilities }: Workspace): MarkupContent | undefined {
  const markdown = completion?.documentation?.();
  const formats = capabilities.textDocument?.completion?.completionItem?.documentationFormat;
  return markdown === undefined ? undefined : markupFor(formats, markdown);
}

function listOf(found: DocumentCompletions, file: OpenFile, workspace: Workspace): CompletionList {
  const { completionItem: client, completionList } = workspace.capabilities.textDocument?.completion ?? {};
  const isLazy = client?.resolveSupport?.properties.includes('documentation');
  // Hundreds of items replace the same range, which a client may take once for all.
  const sharesRange = completionList?.itemDefaults?.includes('editRange');
  const additionalTextEdits = found.otherEdits?.map((edit): TextEdit => ({
    range: file.range(edit),
    newText: edit.text,
  }));
  const range = file.range(found);

  const items = found.items.map((completion, index): CompletionItem => {
    const { label, kind, detail, filterText, pieces, snippet, reopens } = completion;
    const isSnippet = (snippet !== undefined || pieces.length > 1) && client?.snippetSupport;
    const newText = isSnippet ? (snippet ?? snippetOf(pieces)) : pieces.join('');
    return {
      label,
      kind: KINDS[kind],
      labelDetails: client?.labelDetailsSupport ? { description: detail } : undefined,
      detail: client?.labelDetailsSupport ? undefined : detail,
      documentation: isLazy ? undefined : documentationOf(completion, workspace),
      filterText: filterText === label ? undefined : filterText,
      sortText: String(index).padStart(6, '0'),
      textEdit: sharesRange ? undefined : { range, newText },
      textEditText: sharesRange && newText !== label ? newText : undefined,
      insertTextFormat: isSnippet ? InsertTextFormat.Snippet : undefined,
      additionalTextEdits,
      command: reopens && workspace.options.clientCommands ? REOPEN : undefined,
    };
  });
  // An editor's own filter would go on offering words similar to a finished word, so it has to ask after each key.
  // Not so VS Code, which leaves the old list unfiltered under Tab while it asks. Our client closes the list there.
  return {
    isIncomplete: !workspace.options.clientCommands,
    itemDefaults: sharesRange ? { editRange: range } : undefined,
    items,
  };
}

function snippetOf(pieces: readonly string[]): string {
  // A numbered stop at the very end would go on growing with the next lines, and take their first Tab.
  const stopBefore = (index: number): string =>
    `\${${index === pieces.length - 1 && pieces[index] === '' ? 0 : index}}`;
  return pieces.map((piece, index) => (index > 0 ? stopBefore(index) : '') + piece.replace(/[$}\\]/g, '\\$&')).join('');
}
