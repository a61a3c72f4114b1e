// Masks what may be a credential in the text that we print. It goes by the text alone, so that it also holds
// in broken SQL, in the strings of a program, in shell commands and for other connectors.
import { optionIndex } from '../paimon/option-index';
import { isHarmlessKey, maskUrlCredentials, mayNameSecret, PASSWORD_PROCEDURE, unprefixed } from '../paimon/secrets';
import { indexAtOrBefore, type TextRange } from '../sql/span';
import { nearestIn, vocabularyOf, type Vocabulary } from './spelling';

const QUOTE = `['"\`‘’“”]`;
const COMMENT = String.raw`/\*(?:[^*]|\*(?!/)){0,400}\*/|--(?:[ \t][^\r\n]{0,400})?\r?\n`;
/** Also where a program's string goes on in the next: `'k' = " + "'v'`. */
const GAP = String.raw`(?:\s|\\[nrt]|"\s{0,80}\+\s{0,80}"|${COMMENT}){0,200}`;
const OPERATOR = '=>|==|[=:＝：]';
/** Any text in quotes before an equals sign, or else a word. */
const KEY = new RegExp(
  String.raw`(?<=['‘])[^'‘’"=,()\r\n]{1,200}(?=['’]\s{0,80}=)|(?<![\w.*-])[\w.*-]{2,200}(?![\w.*-])`,
  'g',
);
const ASSIGNS = new RegExp(String.raw`[ \t]?(?:\\?${QUOTE})?${GAP}(${OPERATOR})${GAP}`, 'y');
/** A key with no operator: `'k' 'v'`, `config("k", "v")` or `--k v`. */
const PRECEDES = new RegExp(String.raw`(?:\\?${QUOTE})?\s{0,80}(,?)\s{0,80}(?<=[\s,])(?=\\?${QUOTE}|[^\s-])`, 'y');

const NO_KEY_AFTER = /[,();]|\s[\w(]/y;

/** Where every name is an option's key: a list of options, a `SET`, a flag for settings, or a call's settings. */
const OPTION_PLACE = new RegExp(
  [
    String.raw`\b(?:WITH|OPTIONS|(?:TBL|DB|SERDE)?PROPERTIES|SET)\s{0,80}\((?:[^()';]+|'[^']*')*`,
    String.raw`\bSET(?<!\bUPDATE\s{1,80}(?:\S{1,200}\s{1,80}){0,3}SET)\s{1,80}[^\s=;]{1,200}\s{0,80}=`,
    String.raw`--[\w-]{0,40}conf(?:[= \t"',]|\\\r?\n)(?:(?!\s--)[^\\\n]|\\\r?\n|\\)*`,
    String.raw`\b(?:clone|copy_files)\s{0,80}\((?:[^()';]+|'[^']*')*`,
    String.raw`(?<=\s)-D\s?[^\s=]+`,
    String.raw`(?:conf|options)\W?\s{0,80}=>\s{0,80}(?:'[^']*|"[^"]*)`,
    String.raw`\.(?:config|option|set|put|set_?string|setProperty|setConf)\(\s{0,80}["'][^"'\n]*`,
  ].join('|'),
  'gi',
);
/** `fs.s3a.key` and `api-key` are keys wherever they stand; `t.id` is not. */
const KEY_SHAPE = /\w\.[\w*-]+\.\w|[a-z]{2}-[a-z]/i;

/** Each has the opening quote and the content. One that is not closed runs to the end of the text. */
const STRING = /(\\['"])((?:(?!\1)[^])*)|(')((?:[^'\\]+|\\[^]?|'')*)|(")((?:[^"\\]+|\\[^]?|"")*)|([‘“`])([^‘’“”`']*)/y;
/** A string that carries on the one before, or what follows a quote that was meant to be part of the value. */
const CONTINUATION = new RegExp(
  String.raw`\\?${QUOTE}(?:\s{0,200}(?:(?:\|\||\+)\s{0,200})?(?:'[^'\n]*(?='(?!\s{0,80}=))|"[^"\n]*(?="(?!\s{0,80}[=:,)]\s?")))|[^\s,;)'"‘’“”\\][^\s'"]*(?=['"]))`,
  'y',
);
/** One piece of a value that has no quotes of its own: in a string with its key, or as the shell reads a word. */
const PIECES = {
  "'": /[^'\\,;&]+|\\[^]|''|[,;&]/y,
  '"': /[^"\\,;&]+|\\[^]|[,;&]/y,
  '': /[^\s'"\\,;&]+|\\[\S ]|'[^'\n]*'|"[^"\n]*"|[,&]|;(?=\S)/y,
};
const YAML_KEY = /(?<=^([ \t]{0,80}(?:[-#] {0,8})?)["']?)[\w.*-]+["']?[ \t]?:\s/my;
const NEXT_KEY = /[,;&]\s?([\w.-]{2,200})\s?=/y;
const ARGUMENT = new RegExp(
  String.raw`${COMMENT}|\W?(\w+)\W?\s{0,80}=>|([,，);])|${QUOTE}|\\['"]|[^\s,，);'"‘’“”]+`,
  'g',
);

/** A switch, a small number, an amount with its unit, or a placeholder with no default. */
const PLAIN_VALUE = /^(?:true|false|-?\d{1,3}|\d{1,4} ?(?:[kmgt]b?|ms|s|min|h|d)|\$\{[\w.]+\})?$/i;
/** A program's string that holds SQL is looked into instead. */
const STATEMENT = /^["'\s|\\]*(?:CREATE|ALTER|INSERT|SELECT|CALL)\s/i;
const VALUE_WORD = /[^\s'"`,;=()]+/g;
/** Past this many, a key that we do not know is not looked up as a misspelling. */
const MAX_SPELLINGS = 1000;

type KeyTest = (key: string) => boolean;

/**
 * The text with each value that may be a credential masked, and every other character where it was.
 * @param isShown Passes the keys whose values stay.
 */
export function maskSecrets(text: string, isShown: KeyTest = harmlessOrMisspelt()): string {
  const parts: string[] = [];
  let done = 0;
  for (const { start, end } of [...optionValues(text, isShown), ...passwordArguments(text)].sort(
    (a, b) => a.start - b.start,
  )) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    parts.push(
      text.slice(done, from),
      text.slice(from, end).replace(/\S[^\r\n]*/g, (line) => '*'.repeat(line.length)),
    );
    done = end;
  }
  return maskUrlCredentials(parts.join('') + text.slice(done));
}

/** Both texts of a diff. An edit may take away the key that showed a value to be secret. */
export function maskEdit(before: string, after: string): [before: string, after: string] {
  const masked = maskSecrets(before);
  const hidden = new Set(hiddenPieces(before, masked).flatMap((piece) => piece.match(VALUE_WORD) ?? []));
  for (const [word] of hidden.size > 0 ? masked.matchAll(VALUE_WORD) : []) hidden.delete(word);
  return [
    masked,
    maskSecrets(after).replace(VALUE_WORD, (word) => (hidden.has(word) ? '*'.repeat(word.length) : word)),
  ];
}

/** What stands in a text where its masked copy has three stars or more. */
export function hiddenPieces(text: string, masked: string): string[] {
  return Array.from(masked.matchAll(/\*{3,}/g), ({ 0: { length }, index }) => text.slice(index, index + length));
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Passes the harmless keys, and misspellings of Paimon's. */
function harmlessOrMisspelt(): KeyTest {
  const answers = new Map<string, boolean>();
  let vocabulary: Vocabulary | undefined;
  const isMisspelling = (key: string): boolean => {
    if (mayNameSecret(key) || answers.size > MAX_SPELLINGS) return false;
    vocabulary ??= vocabularyOf([
      'connector',
      ...optionIndex('table').plainNames.keys(),
      ...optionIndex('catalog').plainNames.keys(),
    ]);
    const meant = nearestIn(vocabulary, unprefixed(key));
    return meant.length > 0 && meant.every(isHarmlessKey);
  };
  return (key) => {
    const answer = answers.get(key) ?? (isHarmlessKey(key) || isMisspelling(key));
    answers.set(key, answer);
    return answer;
  };
}

function* optionValues(text: string, isShown: KeyTest): Generator<TextRange> {
  const places = Array.from(text.matchAll(OPTION_PLACE), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
  let done = 0;
  for (const { 0: word, index } of text.matchAll(KEY)) {
    const isInPlace = index < (places[indexAtOrBefore(places, index)]?.end ?? 0);
    const start = valueStart(text, index, word, isInPlace);
    // A value that was left open ends at the next value's opening quote.
    if (start === undefined || start < done) continue;
    const key = word.replace(/^-D|^-+/, '');
    if (isShown(key)) continue;
    const value =
      stringAt(text, start) ??
      yamlValueAt(text, index, start) ??
      unquotedAt(text, start, quoteAround(text, index), isShown);
    const written = text.slice(value.start, value.end);
    if (STATEMENT.test(written) || (!mayNameSecret(key) && PLAIN_VALUE.test(written))) continue;
    done = value.end;
    yield value;
  }
}

/** Where the value is written, with its opening quote. Undefined if the word is not an option's key. */
function valueStart(text: string, index: number, word: string, isInPlace: boolean): number | undefined {
  const end = index + word.length;
  // Most words of a query are no keys, and show it by what follows them.
  if (!isInPlace && !word.startsWith('--') && matchAt(NO_KEY_AFTER, text, end)) return undefined;
  const before = text.slice(Math.max(0, index - 40), index);
  const isQuoted = /['"‘’“”`]$/.test(before) && /^ ?\\?['"‘’“”`]/.test(text.slice(end, end + 3));
  // The name of a flag or an argument that holds a list of options.
  if (!isQuoted && /(?:conf|options)$/i.test(word) && !word.includes('.')) return undefined;
  const operator = matchAt(ASSIGNS, text, end)?.[1];
  if (operator) {
    if (mayNameSecret(word)) return ASSIGNS.lastIndex;
    const isOfUrl = text.startsWith('://', end) || word === 'jdbc' || (!isQuoted && /[/:@?&]$/.test(before));
    // A name in double quotes or backticks may be a column's, and one before an arrow an argument's.
    const looksLikeKey = isQuoted
      ? before.endsWith("'") || operator === ':'
      : word.includes('.') && /['",;]$/.test(before) && text[end] === '=';
    const isOfYaml = word.includes('.') && /^\s/.test(matchAt(YAML_KEY, text, index)?.[1] ?? '');
    const isKey =
      operator === '=>' ? isQuoted && isInPlace : isInPlace || looksLikeKey || isOfYaml || KEY_SHAPE.test(word);
    return isKey && !isOfUrl ? ASSIGNS.lastIndex : undefined;
  }
  const comma = (isQuoted || isInPlace || word.startsWith('--') ? matchAt(PRECEDES, text, end) : null)?.[1];
  if (comma === undefined) return undefined;
  const start = PRECEDES.lastIndex;
  if (word.startsWith('--')) return mayNameSecret(word) || word.includes('.') ? start : undefined;
  if (/conf[= \t]{1,9}$/.test(before)) return start;
  const isString = /['"‘“\\]/.test(text.charAt(start));
  const startsEntry = (comma ? /\w\(\s*["']$/ : /[(,]\s*\\?['"‘“`]?$/).test(before);
  return isString && ((isQuoted && mayNameSecret(word)) || (isInPlace && startsEntry)) ? start : undefined;
}

/** What lies between the quotes, over all its lines and pieces. */
function stringAt(text: string, offset: number, mayGoOn = true): TextRange | undefined {
  const quote = matchAt(STRING, text, offset)
    ?.slice(1)
    .find((group) => group);
  if (quote === undefined) return undefined;
  let end = STRING.lastIndex;
  while (mayGoOn && matchAt(CONTINUATION, text, end)) end = CONTINUATION.lastIndex;
  return { start: offset + quote.length, end };
}

/** After a key that starts its line, YAML's plain value runs on through the lines that are indented further. */
function yamlValueAt(text: string, keyIndex: number, start: number): TextRange | undefined {
  const margin = matchAt(YAML_KEY, text, keyIndex)?.[1];
  if (margin === undefined) return undefined;
  const lines = new RegExp(String.raw`.*(?:(?:\r?\n)+[ \t]{${margin.length + 1}}.*){0,1000}`, 'y');
  return { start, end: start + (matchAt(lines, text, start)?.[0].length ?? 0) };
}

/** The quote that opens the string in which a key stands, if that is plain to see. */
function quoteAround(text: string, index: number): keyof typeof PIECES {
  const quote = matchAt(/(?<=[\s=>(,](['"])(?:[^\s'"][^'"\n]{0,500}[,;&?] ?)?)/y, text, index)?.[1];
  return quote === "'" || quote === '"' ? quote : '';
}

/** @param quote In `"key=a b"` the value runs up to the quote, or to the next key that is known. */
function unquotedAt(text: string, start: number, quote: keyof typeof PIECES, isShown: KeyTest): TextRange {
  let end = start;
  for (let piece = matchAt(PIECES[quote], text, end); piece; piece = matchAt(PIECES[quote], text, end)) {
    const key = matchAt(NEXT_KEY, text, end)?.[1];
    if (key !== undefined && isShown(key)) break;
    end += piece[0].length;
  }
  return { start, end };
}

/** All that such a call is given but the user's name, so that a misspelled or misplaced argument is hidden too. */
function* passwordArguments(text: string): Generator<TextRange> {
  let done = 0;
  for (const { 0: opening, index } of text.matchAll(/\b\w{8,60}`?\s{0,80}[(（]/g)) {
    if (index < done || !PASSWORD_PROCEDURE.test(opening)) continue;
    let isUser = /user/i.test(opening);
    done = index + opening.length;
    for (let match = matchAt(ARGUMENT, text, done); match; match = matchAt(ARGUMENT, text, done)) {
      const [token, name, mark] = match;
      done = match.index + token.length;
      if (mark === ')' || mark === ';') break;
      if (name !== undefined || mark) isUser = /^user/i.test(name ?? '');
      else if (!/^(?:\/\*|--)/.test(token)) {
        const string = stringAt(text, match.index, !isUser);
        if (!isUser) yield string ?? { start: match.index, end: done };
        if (string) done = string.end + (text[string.end] === '\\' ? 2 : 1);
        isUser = false;
      }
    }
  }
}
