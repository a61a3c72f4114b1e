import {
  CompletionItemKind,
  InsertTextFormat,
  type CompletionItem,
  type CompletionList,
  type CompletionOptions,
  type MarkupContent,
  type Range,
  type TextEdit,
} from 'vscode-languageserver';
import { replace } from '../edits/edit';
import { editsInDocument } from '../features/analysis';
import { completionsAt, TRIGGER_CHARACTERS } from '../features/completion';
import type { Completion, CompletionKind, Completions } from '../features/completion/completion';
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
  argument: CompletionItemKind.Variable,
};

const REOPEN = { title: '', command: 'editor.action.triggerSuggest' };

export function serveCompletion(workspace: Workspace): void {
  // A client resolves only the items of the list that it shows.
  let latest = new Map<string, Completion>();

  workspace.connection.onCompletion(
    async ({ textDocument, position, context }, token): Promise<CompletionList | null> => {
      const file = await workspace.file(textDocument.uri, token);
      const offset = file?.scriptOffset(position);
      const found = file && offset !== undefined && completionsAt(file.analysis, offset, context?.triggerCharacter);
      if (!found) return null;
      // A word may go on in the next line of a command or literal, but the protocol's range may not.
      const { start, end } = file.rangeOfScript(found);
      if (start.line !== end.line) return null;
      latest = new Map(found.items.map((item) => [item.label, item]));
      return listOf(found, file, workspace);
    },
  );
  workspace.connection.onCompletionResolve((item) => ({
    ...item,
    documentation: item.documentation ?? documentationOf(latest.get(item.label), workspace),
  }));
}

function documentationOf(completion: Completion | undefined, { capabilities }: Workspace): MarkupContent | undefined {
  const markdown = completion?.documentation?.();
  const formats = capabilities.textDocument?.completion?.completionItem?.documentationFormat;
  return markdown === undefined ? undefined : markupFor(formats, markdown);
}

function listOf(found: Completions, file: OpenFile, workspace: Workspace): CompletionList {
  const { completionItem: client, completionList } = workspace.capabilities.textDocument?.completion ?? {};
  const isLazy = client?.resolveSupport?.properties.includes('documentation');
  // Hundreds of items replace the same range, which a client may take once for all.
  const sharesRange = completionList?.itemDefaults?.includes('editRange');
  const additionalTextEdits =
    found.otherEdits &&
    editsInDocument(file.analysis, found.otherEdits)?.map((edit): TextEdit => ({
      range: file.range(edit),
      newText: edit.text,
    }));

  const items: CompletionItem[] = [];
  let range: Range | undefined;
  for (const completion of found.items) {
    const { label, kind, detail, filterText, pieces, reopens } = completion;
    const edits = editsInDocument(
      file.analysis,
      pieces.map((piece) => replace(found, piece)),
    );
    if (!edits?.[0]) continue;
    range ??= file.range(edits[0]);
    const texts = edits.map(({ text }) => text);
    const isSnippet = texts.length > 1 && client?.snippetSupport;
    const newText = isSnippet ? snippetOf(texts) : texts.join('');
    items.push({
      label,
      kind: KINDS[kind],
      labelDetails: client?.labelDetailsSupport ? { description: detail } : undefined,
      detail: client?.labelDetailsSupport ? undefined : detail,
      documentation: isLazy ? undefined : documentationOf(completion, workspace),
      filterText: filterText === label ? undefined : filterText,
      sortText: String(items.length).padStart(6, '0'),
      textEdit: sharesRange ? undefined : { range, newText },
      textEditText: sharesRange && newText !== label ? newText : undefined,
      insertTextFormat: isSnippet ? InsertTextFormat.Snippet : undefined,
      additionalTextEdits,
      command: reopens && workspace.options.clientCommands ? REOPEN : undefined,
    });
  }
  const itemDefaults = sharesRange ? { editRange: range } : undefined;
  return { isIncomplete: found.isIncomplete ?? false, itemDefaults, items };
}

function snippetOf(pieces: readonly string[]): string {
  return pieces.map((piece, index) => (index > 0 ? `\${${index}}` : '') + piece.replace(/[$}\\]/g, '\\$&')).join('');
}
