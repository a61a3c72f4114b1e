import type { Cursor } from '../cursor';
import { MAX_TREE_DEPTH } from '../limits';
import type { Span } from '../span';
import type { Hint, TableReference } from '../syntax';
import type { Token } from '../tokens';
import type { Unknown } from './tree';

/** What the functions that parse one statement share. No token is read twice, so time is linear. */
export class Parser {
  readonly references: TableReference[] = [];
  /** The tokens whose hints stand beside a table. */
  readonly hintPlaces = new Map<Token, Pick<Hint, 'position' | 'reference'>>();
  /** For each name in lower case, how many of the WITH clauses in scope give it. */
  readonly commonTables = new Map<string, number>();
  /** Whether the SELECT at hand has text that may hold clauses which we do not see. */
  hidesClauses = false;
  hasSelectWithoutFrom = false;
  /** Where the last part past the limit of nesting ends. */
  limitEnd = -1;
  private gapEnd = 0;
  private depth = 0;
  /** How deep the tree reaches below the level at hand, counted from the root. */
  private deepest = 0;

  constructor(readonly cursor: Cursor) {}

  /** Where the next token starts. */
  get start(): number {
    return this.cursor.peek()?.start ?? this.cursor.offset;
  }

  /** Takes this word or symbol if it comes next. */
  accept(code: string): boolean {
    const isNext = this.cursor.code() === code;
    if (isNext) this.cursor.index++;
    return isNext;
  }

  isAtPlaceholder(ahead = 0): boolean {
    return this.cursor.peek(ahead)?.kind === 'placeholder';
  }

  /** Whether an operator of two tokens comes next, with no space between them. */
  isAtPair(first: string, second: string): boolean {
    const { cursor } = this;
    return cursor.isAt(first, second) && cursor.peek()?.end === cursor.peek(1)?.start;
  }

  /** Gives a node its span: from an offset to the last token taken, or to the end of a gap after that. */
  node<const Fields extends object>(
    start: number,
    fields: Fields,
    end = Math.max(this.cursor.offset, this.gapEnd),
  ): Fields & Span {
    const node = fields as Fields & { -readonly [Key in keyof Span]: Span[Key] };
    this.cursor.itemCount += 0.5;
    node.segment = this.cursor.segment;
    node.start = Math.min(start, end);
    node.end = end;
    return node;
  }

  /** Stands for all that was taken since an offset. What was noted there may have been misread, and is dropped. */
  unknown(start: number, reason?: Unknown['reason']): Unknown {
    const { forms, parseErrors, tokens } = this.cursor;
    this.cursor.noteUnread();
    if (reason === 'limit') this.limitEnd = this.cursor.offset;
    while ((forms.at(-1)?.start ?? -1) >= start) forms.pop();
    while ((parseErrors.at(-1)?.start ?? -1) >= start) parseErrors.pop();
    const ownReason = this.limitEnd > start ? 'limit' : reasonFor(tokens, this.cursor.index, start);
    return this.node(start, { kind: 'unknown', reason: reason ?? ownReason });
  }

  /** Stands in the gap before the next token. */
  missing(): Unknown {
    const { cursor } = this;
    cursor.noteUnread();
    this.gapEnd = cursor.peek()?.start ?? cursor.limit;
    return this.node(cursor.offset, { kind: 'unknown', reason: 'missing' });
  }

  get isTooDeep(): boolean {
    return this.depth >= MAX_TREE_DEPTH;
  }

  /** Goes one level down. `leave` takes the result. */
  enter(): number {
    const outer = this.deepest;
    this.deepest = ++this.depth;
    return outer;
  }

  leave(outer: number): void {
    this.depth--;
    this.deepest = Math.max(outer, this.deepest);
  }

  /** For a node made around the one before it, as in `a + b + c`: such a chain grows high with no nesting. */
  chained<Node extends Span>(node: Node): Node | Unknown {
    if (++this.deepest <= MAX_TREE_DEPTH) return node;
    this.deepest = this.depth;
    return this.unknown(node.start, 'limit');
  }
}

/** Only the last few tokens are looked at, since unknown parts may nest. */
function reasonFor(tokens: readonly Token[], index: number, start: number): Unknown['reason'] {
  for (let at = index - 1; at >= index - 16 && (tokens[at]?.start ?? -1) >= start; at--) {
    if (tokens[at]?.kind === 'placeholder') return 'placeholder';
  }
  return 'syntax';
}
