// Splits a shell script into simple commands. It never throws, and reads every character a bounded number of times.
import type { TextRange } from '../../sql/span';
import { valueOf, type ShellQuote, type Word, type WordPart } from './shell-text';

/** The span runs up to what ends the command, so it holds the blanks after the last word. */
export interface ShellCommand extends TextRange {
  readonly words: readonly Word[];
  /** Where its line starts, counting the lines that backslashes join as one. */
  readonly lineStart: number;
  readonly hereDocuments: readonly HereDocument[];
  /** The words after `<<<`. */
  readonly hereStrings: readonly Word[];
  /** The files after `>` and `>>`. */
  readonly outputs: readonly Word[];
  /** Its output is the next command's input. */
  readonly isPiped: boolean;
}

/** The span is its lines, without the one that ends it. */
export interface HereDocument extends TextRange {
  readonly delimiter: string;
  /** Its delimiter has quotes, so nothing in it is expanded. */
  readonly isQuoted: boolean;
}

interface Redirections {
  readonly hereDocuments: HereDocument[];
  readonly hereStrings: Word[];
  readonly outputs: Word[];
}

export interface ShellFile {
  readonly commands: readonly ShellCommand[];
  readonly comments: readonly TextRange[];
}

/** A `$(…)` nested deeper than this is read as plain text. */
const MAX_NESTING = 32;

const BLANK = /[ \t\ufeff]+|\\\r?\n|\r/y;
const CONTINUATION = /\\\r?\n/y;
const ESCAPED_QUOTE = /\\"/y;
const PIPE = /\|(?!\|)/y;
const REST_OF_LINE = /[^\r\n]*/y;
const REDIRECTION = /\d{0,2}(?:<<<|<<-?|[<>]&|>>|>\||[<>])|&>>?/y;
/** What a template engine, or the reader of a manual, fills in. */
const TEMPLATE = /\{\{[^{}\n]{0,200}\}\}|<[\p{L}_][\p{L}\d_=.,|-]{0,80}>/uy;
const VARIABLE = /\$(?:[A-Za-z_]\w*|[\d@*#?$!-])/y;
const ARITHMETIC = /\$?\(\([^\n]{0,200}?\)\)/y;
const ANSI_STRING = /\$'(?:[^'\\\n]|\\.){0,1000}'?/y;
const PLAIN: Record<ShellQuote, RegExp> = { '': /[^\s;&|()<>'"`$\\{]+|[^]/y, '"': /[^"`$\\]+|[^]/y, "'": /[^']*/y };
const WORD_END = /[ \t\r\n;&|()<>]/;

export function readShell(text: string): ShellFile {
  const reader = new ShellReader(text);
  reader.readCommands(0);
  return { commands: reader.commands, comments: reader.comments };
}

/** The text that the command reads from it. */
export function readHereDocument(text: string, { start, end, isQuoted }: HereDocument): WordPart[] {
  if (isQuoted) return [{ start, end, text: text.slice(start, end), quote: "'" }];
  return new ShellReader(text.slice(0, end), start).readExpanded();
}

class ShellReader {
  readonly commands: ShellCommand[] = [];
  readonly comments: TextRange[] = [];
  private lineStart = 0;
  private opened: (Omit<HereDocument, keyof TextRange> & { readonly into: HereDocument[] })[] = [];

  constructor(
    private readonly text: string,
    private at = 0,
  ) {}

  /** Reads the rest as if in double quotes, except that a double quote is a character like any other. */
  readExpanded(): WordPart[] {
    const parts: WordPart[] = [];
    while (this.at < this.text.length) {
      const start = this.at;
      if (this.take(ESCAPED_QUOTE)) parts.push({ start, end: this.at, text: '\\"', quote: '"' });
      else if (!this.take(CONTINUATION, '\\')) parts.push(this.readPart('"', 0));
    }
    return parts;
  }

  /** Reads to the end of the text or, inside `$(`, to its closing parenthesis. */
  readCommands(nesting: number): void {
    let parentheses = 0;
    while (this.at < this.text.length) {
      this.readCommand(nesting);
      const separator = this.text[this.at];
      if (separator !== undefined) this.at++;
      if (separator === '\n') this.startLine();
      else if (separator === '(') parentheses++;
      else if (separator === ')' && parentheses-- === 0 && nesting > 0) return;
    }
  }

  private readCommand(nesting: number): void {
    const { lineStart } = this;
    const words: Word[] = [];
    const redirections: Redirections = { hereDocuments: [], hereStrings: [], outputs: [] };
    let end: number | undefined;
    while (this.skipBlanks()) {
      const start = this.at;
      if (this.text[start] === '#') {
        this.take(REST_OF_LINE);
        this.comments.push({ start, end: this.at });
        end = start;
        break;
      }
      if (this.take(ARITHMETIC, '(') || this.readRedirection(nesting, redirections)) continue;
      if (this.isAtWordEnd()) break;
      words.push(this.readWord(nesting));
    }
    end ??= this.text[this.at - 1] === '\r' ? this.at - 1 : this.at;
    if (words[0])
      this.commands.push({ start: words[0].start, end, words, lineStart, ...redirections, isPiped: this.isAt(PIPE) });
  }

  private skipBlanks(): boolean {
    while (this.take(BLANK));
    return this.at < this.text.length;
  }

  private readRedirection(nesting: number, { hereDocuments, hereStrings, outputs }: Redirections): boolean {
    const operator = this.isAt(TEMPLATE) ? undefined : this.take(REDIRECTION);
    if (!operator) return false;
    this.skipBlanks();
    const word = this.readWord(nesting);
    const delimiter = valueOf(word);
    if (operator.endsWith('<<<')) hereStrings.push(word);
    else if (operator.endsWith('>')) outputs.push(word);
    else if (/<<-?$/.test(operator) && delimiter)
      this.opened.push({
        delimiter,
        isQuoted: /["'\\]/.test(this.text.slice(word.start, word.end)),
        into: hereDocuments,
      });
    return true;
  }

  /** Skips the here-documents that the line before has opened. One that never ends is given to no command. */
  private startLine(): void {
    for (const { into, ...document } of this.opened) {
      const start = this.at;
      while (this.at < this.text.length) {
        const end = this.at;
        this.at = this.text.indexOf('\n', end) + 1 || this.text.length;
        if (this.text.slice(end, this.at).trim() !== document.delimiter) continue;
        into.push({ ...document, start, end });
        break;
      }
    }
    this.opened = [];
    this.lineStart = this.at;
  }

  private isAtWordEnd(): boolean {
    return this.at >= this.text.length || (WORD_END.test(this.text.charAt(this.at)) && !this.isAt(TEMPLATE));
  }

  private readWord(nesting: number): Word {
    const start = this.at;
    const parts: WordPart[] = [];
    let quote: ShellQuote = '';
    let isEmptyQuote = false;
    while (quote ? this.at < this.text.length : !this.isAtWordEnd()) {
      const character = this.text.charAt(this.at);
      if (character === quote) {
        if (isEmptyQuote) parts.push({ start: this.at, end: this.at, text: '', quote });
        quote = '';
        this.at++;
      } else if (!quote && (character === '"' || character === "'")) {
        quote = character;
        isEmptyQuote = true;
        this.at++;
      } else if (quote === "'" || !this.take(CONTINUATION, '\\')) {
        parts.push(this.readPart(quote, nesting));
        isEmptyQuote = false;
      }
    }
    const last = parts.at(-1);
    return { start, end: last && !last.quote ? last.end : this.at, parts, isOpen: quote !== '' };
  }

  private readPart(quote: ShellQuote, nesting: number): WordPart {
    const start = this.at;
    const text = this.readSegment(quote, nesting);
    return { start, end: this.at, text, quote, isExpansion: quote !== "'" && text.startsWith('${') };
  }

  /** Gives the text that it stands for; whatever is filled in later becomes `${name}`. */
  private readSegment(quote: ShellQuote, nesting: number): string {
    if (quote === "'") return this.take(PLAIN[quote]) ?? '';
    const [character, next] = [this.text[this.at], this.text.charAt(this.at + 1)];
    if (character === '\\' && next && (!quote || '$`"\\'.includes(next))) {
      this.at += 2;
      return next;
    }
    const variable = this.take(VARIABLE, '$');
    if (variable) return `\${${variable.slice(1)}}`;
    const start = this.at;
    if (!this.skipExpansion(quote, nesting)) return this.take(PLAIN[quote]) ?? '';
    return /^\$\{\w+\}$/.test(this.text.slice(start, this.at)) ? this.text.slice(start, this.at) : '${…}';
  }

  private skipExpansion(quote: ShellQuote, nesting: number): boolean {
    const { text, at } = this;
    if (this.take(ARITHMETIC, '$') || (!quote && (this.take(ANSI_STRING, '$') || this.take(TEMPLATE)))) return true;
    if (text.startsWith('$(', at) && nesting < MAX_NESTING) {
      this.at += 2;
      this.readCommands(nesting + 1);
    } else if (text.startsWith('${', at)) {
      this.skipBraces();
    } else if (text[at] === '`') {
      this.at = text.indexOf('`', at + 1) + 1 || text.length;
    }
    return this.at > at;
  }

  /** One that is left open ends with its line. */
  private skipBraces(): void {
    let depth = 0;
    for (this.at++; this.at < this.text.length && this.text[this.at] !== '\n';) {
      const character = this.text[this.at++];
      if (character === '{') depth++;
      else if (character === '}' && --depth === 0) return;
    }
  }

  private isAt(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  /** @param first The character that the match must start with. */
  private take(pattern: RegExp, first?: string): string | undefined {
    if ((first && this.text[this.at] !== first) || !this.isAt(pattern)) return undefined;
    const taken = this.text.slice(this.at, pattern.lastIndex);
    this.at = pattern.lastIndex;
    return taken;
  }
}
