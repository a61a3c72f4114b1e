// YAML's mappings as lists of entries that know their places.
import type * as Yaml from 'yaml';
import { MappedText } from '../../sql/mapped-text';
import { hasVariable } from '../../sql/placeholders';
import { indexAtOrBefore, spanIn, type Segment, type Span, type TextRange } from '../../sql/span';
import type { OptionEntry } from '../../sql/syntax';

/** Its value is undefined if none is written, or if it is a mapping or a list. */
export interface YamlEntry extends OptionEntry {
  readonly block: YamlBlock | undefined;
  /** The mappings in its list; undefined if it has no list. */
  readonly items: readonly YamlBlock[] | undefined;
}

export interface YamlBlock extends Span {
  readonly entries: readonly YamlEntry[];
  /** It is written in braces. */
  readonly isFlow: boolean;
}

export interface YamlFile {
  readonly segment: Segment;
  readonly root: YamlBlock | undefined;
  /** A template or broken text may stand for more entries, or leave some out. */
  readonly isPartial: boolean;
}

const EXPRESSION = /\{\{[^{}\r\n]{1,200}\}\}/g;
const DIRECTIVE = /^[ \t]*(?:\{[%#]|<\/?#|%\{|(?:\$\{[^{}\r\n]*\}|\$\w+|\.{3}|…)[ \t]*$).*/gm;
/** A key that is still being typed. */
const LONE_WORD = /^[ \t]+[\w.-]+[ \t]*$/gm;
const INTEGER = /^([-+]?)(0b[01][01_]{0,64}|0x[\da-fA-F][\da-fA-F_]{0,64}|0[0-7_]{1,64}|[1-9][\d_]{0,64})$/;
const DECIMAL = /^[-+]?\d[\d_]*\.[\d_]*$/;
/** The library is slow on deep or broken text, and a pipeline is small. */
export const MAX_YAML_LENGTH = 200_000;
const MAX_DEPTH = 3;

export function readYaml(text: string, lineBreak: string): YamlFile {
  const comments: TextRange[] = [];
  const segment = { text, comments, lineBreak };
  if (text.length > MAX_YAML_LENGTH) return { segment, root: undefined, isPartial: true };
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on first use, so that start-up does not pay
  const yaml = require('yaml') as typeof Yaml;
  const parse = (source: string): Yaml.Document.Parsed =>
    yaml.parseDocument(source, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'silent' });
  const blank = ({ length }: string): string => ' '.repeat(length);

  const filled = text.replace(EXPRESSION, ({ length }) => `\${${'_'.repeat(length - 3)}}`);
  let source = filled.replace(DIRECTIVE, blank);
  let document = parse(source);
  const isPartial = source !== filled || document.errors.length > 0;
  if (document.errors.length > 0) document = parse((source = source.replace(LONE_WORD, blank)));

  let offset = 0;
  for (const token of new yaml.Lexer().lex(source)) {
    const type = yaml.CST.tokenType(token);
    if (type === 'comment' && source.startsWith(token, offset))
      comments.push({ start: offset, end: offset + token.trimEnd().length });
    if (type !== 'scalar' && type !== 'doc-mode' && type !== 'flow-error-end') offset += token.length;
  }
  const errors = document.errors.map(({ pos: [start] }) => ({ start })).sort((a, b) => a.start - b.start);
  return { segment, root: new BlockReader(yaml, segment, source, errors).block(document.contents, 0), isPartial };
}

class BlockReader {
  constructor(
    private readonly yaml: typeof Yaml,
    private readonly segment: Segment,
    private readonly source: string,
    private readonly errors: readonly { readonly start: number }[],
  ) {}

  block(node: Yaml.ParsedNode | null, depth: number): YamlBlock | undefined {
    if (!this.yaml.isMap<Yaml.ParsedNode, Yaml.ParsedNode | null>(node) || depth >= MAX_DEPTH) return undefined;
    const isFlow = node.flow ?? false;
    const entries = node.items.flatMap(({ key: keyNode, value: valueNode }): YamlEntry[] => {
      const key = this.text(keyNode, isFlow);
      if (!key) return [];
      const colon = /^["']?[ \t]*:/.exec(this.source.slice(key.end, key.end + 80))?.[0].length;
      const equals = colon ? spanIn(this.segment, { start: key.end + colon - 1, end: key.end + colon }) : undefined;
      const value = this.value(valueNode, isFlow);
      const block = this.block(valueNode, depth + 1);
      const items = this.yaml.isSeq<Yaml.ParsedNode>(valueNode)
        ? valueNode.items.flatMap((item) => this.block(item, depth + 1) ?? [])
        : undefined;
      const [start] = keyNode.range;
      const valueEnd = value || block || items ? valueNode?.range[1] : undefined;
      const end = start + this.source.slice(start, valueEnd ?? (equals ?? key).end).trimEnd().length;
      const isBroken = (this.errors[indexAtOrBefore(this.errors, end)]?.start ?? -1) >= start;
      // What a broken line runs into is read as one text or as a mapping, which says nothing of the entry.
      if (isBroken && depth > 0) return [];
      return [{ segment: this.segment, start, end, key, equals, value, block, items }];
    });
    return { ...spanIn(this.segment, { start: node.range[0], end: node.range[1] }), entries, isFlow };
  }

  private value(node: Yaml.ParsedNode | null, isFlow: boolean): MappedText | undefined {
    const text = this.text(node, isFlow);
    if (!text || !this.yaml.isScalar(node) || node.type !== 'PLAIN' || node.tag) return text;
    const value = plainValue(text.value);
    if (value === undefined) return text.asUnknown();
    const writing = { quote: '', escape: (other: string): string => text.escape(other) };
    return value === text.value ? text : new MappedText(value, this.segment, text.start, text.end, writing);
  }

  /** Paimon never sees YAML's quotes, so to the rules every text is bare. */
  private text(node: Yaml.ParsedNode | null, isFlow: boolean): MappedText | undefined {
    if (this.yaml.isAlias(node)) return new MappedText('${…}', this.segment, node.range[0], node.range[1]);
    if (!this.yaml.isScalar(node) || node.range[0] === node.range[1]) return undefined;
    const [from, to] = node.range;
    const written = this.source.slice(from, to);
    const value = node.source;
    const quote = /^["']/.exec(written)?.[0] ?? '';
    const header = /^[|>].*\r?\n[ \t]*/.exec(written)?.[0] ?? quote;
    const offsets = align(value, written, header.length).map((offset) => from + offset);
    const escape = (text: string): string => escapeIn(quote, text, isFlow);
    const [start = from, end = to] = [offsets[0], offsets.at(-1)];
    const text = new MappedText(value, this.segment, start, end, { quote: '', escape }, 0, offsets);
    const isUnknown = (quote === '"' && written.includes('\\')) || hasVariable('', value);
    return isUnknown ? text.asUnknown() : text;
  }
}

/**
 * What the sink gets for a value with no quotes; undefined for null. Flink CDC reads it with Jackson, by YAML 1.1, and turns
 * the result into text again: `yes` becomes `true`, and `010` becomes `8`.
 */
function plainValue(written: string): string | undefined {
  if (/^(?:~|[nN]ull|NULL)$/.test(written)) return undefined;
  if (/^(?:[yY]es|YES|[oO]n|ON)$/.test(written)) return 'true';
  if (/^(?:[nN]o|NO|[oO]ff|OFF)$/.test(written)) return 'false';
  const [, sign, digits] = INTEGER.exec(written) ?? [];
  if (digits === undefined) return DECIMAL.test(written) ? written.replaceAll('_', '') : written;
  const size = BigInt(digits.replaceAll('_', '').replace(/^0(?=\d)/, '0o'));
  return String(sign === '-' ? -size : size);
}

/** Where each character of a value, and then its end, is written. Folded lines and doubled quotes shift them. */
function align(value: string, written: string, from: number): number[] {
  const offsets: number[] = [];
  let at = from;
  for (let index = 0; index < value.length; index++) {
    const character = value.charAt(index);
    const isSpace = /\s/.test(character);
    while (at < written.length - 1 && !(isSpace ? /\s/.test(written.charAt(at)) : written[at] === character)) at++;
    offsets.push(at);
    at = Math.min(at + (character === "'" && written.startsWith("'") ? 2 : 1), written.length);
  }
  return [...offsets, at];
}

/** Writes a text for the quotes that it stands in. With none, it gets some if it needs them. */
export function escapeIn(quote: string, text: string, isFlow = false): string {
  if (quote === '"') return text.replace(/["\\]/g, '\\$&');
  if (quote === "'") return text.replaceAll("'", "''");
  const needsQuotes = /^[*&!|>'"%@`#[{]|^[-?] |:\s|\s#/.test(text) || (isFlow && /[,[\]{}]/.test(text));
  return needsQuotes ? `'${escapeIn("'", text)}'` : text;
}
