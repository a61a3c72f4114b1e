import { BARE, MappedText, type Writing } from './mapped-text';
import type { Dialect } from './syntax';
import type { Token } from './tokens';

const doubling = (quote: string): Writing => ({ quote, escape: (text) => text.replaceAll(quote, quote + quote) });

const backslashing = (quote: string): Writing => ({
  quote,
  escape: (text) => text.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`),
});

const BACKTICKS = doubling('`');
const WRITINGS: Record<Dialect, Record<string, Writing>> = {
  flink: { "'": doubling("'"), '"': doubling('"'), '`': BACKTICKS },
  spark: { "'": backslashing("'"), '"': backslashing('"'), '`': BACKTICKS },
};

const SPARK_ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', 0: '\0' };

export function quoteString(text: string, dialect: Dialect, quote = "'"): string {
  return quote + writingOf(quote, dialect).escape(text) + quote;
}

export function backtick(name: string): string {
  return `\`${BACKTICKS.escape(name)}\``;
}

/** Whether Spark's SET takes this key without backticks. */
export function isBareSparkKey(key: string): boolean {
  return /^[\w.:]+$/.test(key);
}

function writingOf(quote: string, dialect: Dialect): Writing {
  return WRITINGS[dialect][quote] ?? { quote, escape: writingOf("'", dialect).escape };
}

function contentEnd(token: Token): number {
  return token.isOpen ? token.end : token.end - 1;
}

/** What a token, or a run of strings that the engine joins, means to the engine. */
export function readText(text: string, dialect: Dialect, tokens: readonly Token[]): MappedText {
  const [first] = tokens;
  const last = tokens.at(-1);
  if (!first || !last) return new MappedText('', 0, 0);
  if (first.kind !== 'string' && first.kind !== 'backticked') {
    return new MappedText(text.slice(first.start, last.end), first.start, last.end, BARE);
  }
  const quote = text.charAt(first.start);
  const writing = writingOf(quote, dialect);
  const quotes = last.isOpen ? 1 : 2;
  if (first === last && !first.hasEscape) {
    const end = contentEnd(first);
    return new MappedText(text.slice(first.start + 1, end), first.start + 1, end, writing, quotes);
  }
  const characters: string[] = [];
  const offsets: number[] = [];
  for (const token of tokens) unescape(text, dialect === 'spark' && quote !== '`', token, characters, offsets);
  offsets.push(contentEnd(last));
  return new MappedText(characters.join(''), first.start + 1, contentEnd(last), writing, quotes, offsets);
}

function unescape(text: string, isSparkString: boolean, token: Token, characters: string[], offsets: number[]): void {
  const quote = text.charAt(token.start);
  for (let at = token.start + 1; at < contentEnd(token); at++) {
    const written = at;
    let character = text.charAt(at);
    if (character === quote) {
      at++;
      // To Spark a doubled quote ends one literal and starts the next.
      if (isSparkString) continue;
    } else if (isSparkString && character === '\\') {
      character = text.charAt(++at);
      character = SPARK_ESCAPES[character] ?? character;
    }
    if (character === '') continue;
    characters.push(character);
    offsets.push(written);
  }
}

/** In backticks unless it is one plain word. Reserved words are not looked at. */
export function backtickIfNeeded(name: string): string {
  return /^[A-Za-z_]\w*$/.test(name) ? name : backtick(name);
}
