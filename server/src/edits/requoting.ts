// Which keys and values a grammar refuses as they are quoted, and the way to quote them.
import type { MappedText } from '../sql/mapped-text';
import { quoteString } from '../sql/quoting';
import type { Dialect, OptionEntry } from '../sql/syntax';
import { replace, type Edit } from './edit';

export type Grammar = 'flink' | 'hint' | 'spark';

const IDENTIFIER = /^[\p{L}_][\p{L}\d_]*$/u;
const SPARK_BARE_KEY = /^[\w.`]+$/;
const SPARK_BARE_VALUE = /^(?:true|false|\d+\.?\d*|\.\d+)$/i;

export function inSingleQuotes(text: MappedText, dialect: Dialect): Edit {
  return replace(text.outer, quoteString(text.value, dialect));
}

/** Curly quotes are left to the rule on look-alike characters, and a bare placeholder may bring its own quotes. */
export function misquotedIn({ key, value }: OptionEntry, grammar: Grammar): MappedText[] {
  const isRefused = (text: MappedText): boolean => {
    if (text.quote === '"') return grammar !== 'spark';
    if (text.quote === '`') return grammar === 'flink' || text === value;
    if (text.quote !== '' || text.isUnknown || /['"]/.test(text.value)) return false;
    if (grammar === 'spark') return !(text === key ? SPARK_BARE_KEY : SPARK_BARE_VALUE).test(text.value);
    return grammar === 'flink' || text === value || !IDENTIFIER.test(text.value);
  };
  return (value ? [key, value] : [key]).filter(isRefused);
}
