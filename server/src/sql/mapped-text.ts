import { hasPlaceholder } from './placeholders';
import type { Segment, Span } from './span';
import { withoutTags } from './templates';

/** Writes a text so that, put in a given place, it is read back unchanged. */
export type Escape = (text: string) => string;

export interface Writing {
  /** The opening quote; empty for a bare word, and for a part of a longer string. */
  readonly quote: string;
  readonly escape: Escape;
  /** Whether an `r` stands before the quote. */
  readonly isRaw?: boolean;
}

const BARE: Writing = { quote: '', escape: (text) => text };

/** A name or string as the engine reads it, tied to the place where it is written (quotes excluded). */
export class MappedText implements Span {
  #isUnknown: boolean | undefined;

  /**
   * @param quotes How many stand around it: one if the closing quote is missing.
   * @param offsets Where each character, and then the end, is written; needed only if escapes shift them.
   */
  constructor(
    readonly value: string,
    readonly segment: Segment,
    readonly start: number,
    readonly end: number,
    private readonly writing: Writing = BARE,
    private readonly quotes: 0 | 1 | 2 = 0,
    private readonly offsets?: readonly number[],
  ) {}

  get quote(): string {
    return this.writing.quote;
  }

  get outer(): Span {
    return this.quotes === 0
      ? this
      : { segment: this.segment, start: this.start - (this.writing.isRaw ? 2 : 1), end: this.end + this.quotes - 1 };
  }

  /** Whether it holds a placeholder, so that we can neither check nor rewrite it. */
  get isUnknown(): boolean {
    return (this.#isUnknown ??= hasPlaceholder(this.value));
  }

  /** The same text, held as an interned string with no placeholder, which compares far faster than a slice. */
  interned(value: string): MappedText {
    return this.copy(value, false);
  }

  /** The same text, to be treated as if it held a placeholder. */
  asUnknown(): MappedText {
    return this.copy(this.value, true);
  }

  escape(text: string): string {
    return this.writing.escape(text);
  }

  offsetAt(index: number): number {
    return this.offsets?.[index] ?? Math.min(this.start + index, this.end);
  }

  indexAt(offset: number): number {
    const index = this.offsets ? this.offsets.findLastIndex((written) => written <= offset) : offset - this.start;
    return Math.max(0, Math.min(index, this.value.length));
  }

  slice(from: number, to: number = this.value.length): MappedText {
    const writing = this.quote ? { quote: '', escape: this.writing.escape } : this.writing;
    const offsets = this.offsets?.slice(from, to + 1);
    return new MappedText(
      this.value.slice(from, to),
      this.segment,
      this.offsetAt(from),
      this.offsetAt(to),
      writing,
      0,
      offsets,
    );
  }

  trim(): MappedText {
    const from = this.value.length - this.value.trimStart().length;
    return this.slice(from, Math.max(from, this.value.trimEnd().length));
  }

  /** A separator in a template's tag, or under its condition, does not count. */
  split(separator: string): MappedText[] {
    if (!this.value.includes(separator)) return [this.slice(0)];
    let from = 0;
    return (this.isUnknown ? withoutTags(this.value) : this.value).split(separator).map((part) => {
      const piece = this.slice(from, from + part.length);
      from += part.length + separator.length;
      return piece;
    });
  }

  /** The same text, shown at another place. */
  shownAt({ segment, start, end }: Span): MappedText {
    const copy = new MappedText(this.value, segment, start, end, this.writing);
    copy.#isUnknown = this.#isUnknown;
    return copy;
  }

  protected withValue(value: string): MappedText {
    return new MappedText(value, this.segment, this.start, this.end, this.writing, this.quotes, this.offsets);
  }

  private copy(value: string, isUnknown: boolean): MappedText {
    const copy = this.withValue(value);
    copy.#isUnknown = isUnknown;
    return copy;
  }
}

/** Whether a quoted text lacks its closing quote. */
export function isOpen(text: MappedText): boolean {
  return text.quote !== '' && text.outer.end === text.end;
}

/** The text of a span, as it is written. */
export function writtenAt({ segment, start, end }: Span): MappedText {
  return new MappedText(segment.text.slice(start, end), segment, start, end);
}
