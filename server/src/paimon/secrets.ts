// Keys whose value is a credential, which no message, excerpt or hover may repeat.

const SECRET_ENDING = /(?:secret(?:access)?(?:key)?|password|passwd|pwd|token|accountkey|privatekey|credentials?)$/;
/** Azure's keys end in the name of the account. */
const AZURE_SECRET = /\bazure\.(?:account\.key|sas|account\.oauth2\.client\.secret)\.(?!token\.provider)/i;

/** Takes a key with or without a prefix such as `spark.sql.catalog.lake.`, in any letter case. */
export function isSecretKey(key: string): boolean {
  const letters = key.toLowerCase().replace(/[^a-z]/g, '');
  return SECRET_ENDING.test(letters) || letters.endsWith('authorization') || AZURE_SECRET.test(key);
}

/** Every secret key has one of these words, however its letters are parted. Most files have none. */
const SECRET_WORD = new RegExp(
  'secret passw pwd token accountkey privatekey credential authorization azure'
    .split(' ')
    .map((word) => [...word].join('[\\d_.-]{0,120}'))
    .join('|'),
  'i',
);

const QUOTE = `['"\`‘’“”]`;
const GAP = String.raw`(?:\s|/\*[^*]{0,200}\*/|--[ \t][^\r\n]{0,200}\r?\n){0,200}`;
// A key and what leads to its value: in SQL, a shell flag, a URL or a host language's string.
const LEADS = [
  String.raw`[ \t]?(?:\\?${QUOTE})?${GAP}(?:=>|==|[=:＝：])${GAP}`,
  String.raw`\\?${QUOTE}[ \t,]{1,9}(?=\\?${QUOTE})`,
  String.raw`(?<=(?:--|conf )[\w.-]{3,120})[ \t]{1,9}(?!-)`,
];
const KEY = /(?<![\w.-])[\w.-]{3,120}(?![\w.-])/g;
const LEAD = new RegExp(LEADS.join('|'), 'y');
const VALUE =
  /(\\?')([^'\r\n]*(?:''[^'\r\n]*){0,200})|(\\?")([^"\r\n]*(?:(?<=\\)"(?!\s*[,)])[^"\r\n]*){0,200})|([‘“`])([^’”`\r\n]*)|()([^\s,;&'"]*)/y;
/** In `--catalog_conf "key=a, b"` the value runs up to the quote. */
const QUOTED_FLAG = /conf ["']$/;
const REST_OF_FLAG = /()([^'"\r\n]*)/y;
const URL_PASSWORD = /(:\/\/[^\s:/@'"]{1,120}:)([^\s/@'"]{1,200})(?=@)/g;

const stars = ({ length }: string): string => '*'.repeat(length);

/**
 * The text with the value of each secret key starred out, and every other character where it was.
 * It goes by the text alone, so that it also holds in broken SQL and for other connectors' passwords.
 */
export function maskSecrets(text: string): string {
  const parts: string[] = [];
  let done = 0;
  for (const { 0: key, index } of SECRET_WORD.test(text) ? text.matchAll(KEY) : []) {
    LEAD.lastIndex = index + key.length;
    if (index < done || !isSecretKey(key) || !LEAD.test(text)) continue;
    const isInQuotes =
      QUOTED_FLAG.test(text.slice(Math.max(0, index - 6), index)) &&
      /^=[^'"]/.test(text.slice(index + key.length, index + key.length + 2));
    const pattern = isInQuotes ? REST_OF_FLAG : VALUE;
    pattern.lastIndex = LEAD.lastIndex;
    const [quote = '', value = ''] =
      pattern
        .exec(text)
        ?.slice(1)
        .filter((group) => group !== undefined) ?? [];
    const start = LEAD.lastIndex + quote.length;
    parts.push(text.slice(done, start), stars(value));
    done = start + value.length;
  }
  return (parts.join('') + text.slice(done)).replace(
    URL_PASSWORD,
    (_, lead: string, password: string) => lead + stars(password),
  );
}
