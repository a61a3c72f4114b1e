// A shell word as the program gets it, tied to the place where each character is written.
import { MappedText } from '../../sql/mapped-text';
import { indexAtOrBefore, spanIn, type Segment, type Span, type TextRange } from '../../sql/span';

export type ShellQuote = '' | '"' | "'";

interface Place extends TextRange {
  /** The quotes that it stands in. */
  readonly quote: ShellQuote;
}

/** A run of plain characters, one escaped character, or one placeholder. */
export interface WordPart extends Place {
  readonly text: string;
  readonly isExpansion?: boolean;
}

export interface Word extends TextRange {
  readonly parts: readonly WordPart[];
  /** It has a quote that is never closed, and so runs to the end of the text. */
  readonly isOpen: boolean;
}

/** Writes a text as one word, in quotes only if it needs them. */
export function quoteForShell(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${escapeIn("'", text)}'`;
}

export function escapeIn(quote: ShellQuote, text: string): string {
  if (quote === "'") return text.replaceAll("'", String.raw`'\''`);
  return quote === '"' ? text.replace(/[$`"\\]/g, '\\$&') : text && quoteForShell(text);
}

export function valueOf({ parts }: Word): string {
  return parts.map(({ text }) => text).join('');
}

/** Quotes may open and close anywhere in a word, so each part of it is escaped for the quotes at its own place. */
export class ShellText extends MappedText {
  /** @param edge Where an empty text stands. */
  private constructor(
    value: string,
    segment: Segment,
    private readonly places: readonly Place[],
    private readonly edge: Place,
    private readonly word?: Span,
  ) {
    const [first, last] = [places[0] ?? edge, places.at(-1) ?? edge];
    const escape = (text: string): string =>
      escapeIn(first.quote, text) + (first.quote === last.quote ? '' : first.quote + last.quote);
    // The program never sees the shell's quotes, so to the rules every word is bare.
    super(value, segment, first.start, last.end, { quote: '', escape });
  }

  static of(segment: Segment, word: Word): ShellText {
    const places = word.parts.flatMap(({ text, start, end, quote }) =>
      Array.from({ length: text.length }, (_, index): Place =>
        text.length === end - start ? { start: start + index, end: start + index + 1, quote } : { start, end, quote },
      ),
    );
    const { end = word.end, quote = '' } = word.parts.at(-1) ?? {};
    return new ShellText(valueOf(word), segment, places, { start: end, end, quote }, spanIn(segment, word));
  }

  /** Several words as one text. A finding on the whole is shown at the first. */
  static join(first: ShellText, rest: readonly ShellText[], separator: string): ShellText {
    const all = [first, ...rest];
    const places = all.flatMap(({ places: own, edge }) => [...own, edge]).slice(0, -1);
    const value = all.map((text) => text.value).join(separator);
    return new ShellText(value, first.segment, places, (rest.at(-1) ?? first).edge, first.outer);
  }

  protected override withValue(value: string): ShellText {
    return new ShellText(value, this.segment, this.places, this.edge, this.word);
  }

  override get outer(): Span {
    return this.word ?? this;
  }

  override offsetAt(index: number): number {
    return (this.places[index] ?? this.edge).start;
  }

  override indexAt(offset: number): number {
    return offset >= this.end ? this.value.length : Math.max(0, indexAtOrBefore(this.places, offset));
  }

  override slice(from: number, to: number = this.value.length): ShellText {
    const last = to > from ? this.places[to - 1] : undefined;
    const { start, quote } = last ? { ...last, start: last.end } : (this.places[from] ?? this.edge);
    return new ShellText(this.value.slice(from, to), this.segment, this.places.slice(from, to), {
      start,
      end: start,
      quote,
    });
  }
}
