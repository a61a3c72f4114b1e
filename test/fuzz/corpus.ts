// Documents to start from, and ways to damage them.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { applyEdits } from '../../server/src/edits/edit';
import { RELEASES } from '../../server/src/paimon/releases';
import { RULES } from '../../server/src/rules';
import { touches } from '../../server/src/sql/span';
import { tokenize } from '../../server/src/sql/tokens';

const ofRules = RULES.flatMap(({ examples }) => examples).flatMap(({ wrong, right, engine, language = 'sql' }) =>
  [wrong, wrong, right].map((text) => ({ text, language, engine })),
);
const ofExamples = readdirSync('examples')
  .filter((name) => name.endsWith('.sql'))
  .map((name) => ({ text: readFileSync(`examples/${name}`, 'utf8'), language: 'sql' }));
const ofSnippets = ['sql', 'shellscript'].flatMap((language) =>
  Object.values(JSON.parse(readFileSync(`snippets/${language}.json`, 'utf8'))).map(({ body }) => ({
    text: body.join('\n').replace(/(?<!\\)\$\{\d+[:|]([^},|]*)[^}]*\}|\$\d/g, '$1'),
    language,
  })),
);
const CORPUS = [...ofRules, ...ofExamples, ...ofSnippets];

const withTarget = (documents) =>
  fc
    .tuple(
      fc.noBias(fc.constantFrom(...documents)),
      fc.option(fc.constantFrom(...RELEASES), { freq: 3, nil: undefined }),
    )
    .map(([document, paimon]) => ({ ...document, paimon }));

export const sqlDocuments = withTarget(CORPUS.filter(({ language }) => language === 'sql'));
export const shellDocuments = withTarget(CORPUS.filter(({ language }) => language === 'shellscript'));

const eachStatement = (write) => (sql) =>
  sql
    .split(/;\n|;$/)
    .filter(Boolean)
    .map(write)
    .join('\n');
const asJavaLine = (line) => JSON.stringify(`${line}\n`);
const WRAPPERS = {
  markdown: (sql) => `# 表\n\n> ~~~sql\n${sql.replace(/^/gm, '> ')}\n> ~~~\n`,
  java: eachStatement((sql) => `env.executeSql(${sql.split('\n').map(asJavaLine).join('\n    + ')});`),
  scala: eachStatement((sql) => `spark.sql(s"""\n${sql.replaceAll('$', '$$$$').replace(/^/gm, '  |')}""".stripMargin)`),
  python: eachStatement((sql) => `env.execute_sql("""\n${sql}\n""")`),
};

const hostDocuments = fc
  .tuple(sqlDocuments, fc.constantFrom(...Object.keys(WRAPPERS)))
  .map(([document, language]) => ({ ...document, language, text: WRAPPERS[language](document.text) }));

export const documents = fc.oneof(
  { arbitrary: sqlDocuments, weight: 5 },
  { arbitrary: hostDocuments, weight: 2 },
  { arbitrary: shellDocuments, weight: 1 },
);

export const bits = fc.constantFrom(
  ...'\'"`\\\n\r\t{}()[]<>$%#;,.=+-|* 0‘’“，；（\u00a0\ufeff😀表',
  ...[
    '',
    "''",
    '\ud800',
    '=>',
    '--',
    '/*',
    '*/',
    '/*+ OPTIONS(',
    '${x}',
    '{{ x }}',
    '{{',
    '}}',
    '{#',
    '#}',
    '#end',
    "r'",
    '<x>',
    '"""',
    '~~~',
    '$(',
    '<<',
    '\r\n',
  ],
  ...['__proto__', 'constructor', 'toString', 'NULL', 'WITH', 'TABLE', '-1', '2147483647', '1e999', '9'.repeat(30)],
);

const WORD = /[\p{L}\d_-]+|[^]/gu;

/** Where something happens in a text of any length. Not biased to the ends, as numbers are. */
export const places = fc.noBias(fc.nat(1 << 20));

/** Replaces a few words or signs by a bit, or by a stretch from elsewhere in the text. */
export function mutated(from) {
  const change = fc.tuple(places, fc.nat(3), fc.oneof(bits, bits, places));
  return fc.tuple(from, fc.array(change, { minLength: 1, maxLength: 4 })).map(([document, changes]) => {
    const words = document.text.match(WORD);
    for (const [at, count, bit] of changes) {
      const added = typeof bit === 'string' ? [bit] : words.slice(bit % words.length).slice(0, 1 + (at % 12));
      words.splice(at % words.length, count, ...added);
    }
    return { ...document, text: words.join('') };
  });
}

export function cutOff(from) {
  return fc
    .tuple(from, places)
    .map(([document, at]) => ({ ...document, text: document.text.slice(0, at % (document.text.length + 1)) }));
}

const EXPRESSIONS = [`{{ var('a', '7 d') }}`, `\${a!'b, c'}`, `$conf.get('a', "b")`, `\${f(a, "b=1,c")}`];
const COMMENTS = [`{# 'a' = 'b', #}`, `<#-- it's; -->`, `#* ‘a’ *#`];
const CONDITIONS = [
  [`{% if a == 'b' %}`, '{% else %}', '{% endif %}'],
  [`<#if a == 'b'>`, '<#else>', '</#if>'],
  [`#if($a == 'b')`, '#{else}', '#{end}'],
  ['%{ if a == "b" }', '%{ else }', '%{ endif }'],
];
export const TAGS = [...EXPRESSIONS, ...COMMENTS, ...CONDITIONS.flat()];

const pick = (items, at) => items[at % items.length];
const inBothBranches = (text, at) => pick(CONDITIONS, at).join(` ${text} `);

/** Each gives the stretches of a text that it may change, and what it makes of one. */
const TEMPLATINGS = [
  { spans: /(?<==>? ?')[^'\n]+(?='[,)\n])/g, write: (_, at) => pick(EXPRESSIONS, at) },
  { spans: /(?<==>? ?'[^'\n]+)(?='[,)\n])/g, write: (_, at) => pick(EXPRESSIONS, at) },
  { spans: /(?:'[\w.-]+' = |[\w`]+ => )'[^'\n]*',?/g, write: inBothBranches },
  { spans: /^(?:CREATE|ALTER|SET|USE|CALL) [^;]*;$/gm, write: inBothBranches },
  { write: (_, at) => ` ${pick(COMMENTS, at)} ` },
];

/** A document, and a template that can be rendered to it. */
export const templated = fc
  .tuple(
    sqlDocuments,
    fc.array(fc.tuple(fc.noBias(fc.constantFrom(...TEMPLATINGS)), places, places), { minLength: 1, maxLength: 3 }),
  )
  .filter(
    ([{ text, engine = 'flink' }]) =>
      !/paimon-sql-ignore/.test(text) && !tokenize(text, engine).tokens.some(({ isOpen }) => isOpen),
  )
  .map(([plain, changes]) => {
    const edits = [];
    for (const [{ spans, write }, where, which] of changes) {
      const candidates = spans
        ? [...plain.text.matchAll(spans)].map(({ index, 0: { length } }) => ({ start: index, end: index + length }))
        : tokenize(plain.text, plain.engine ?? 'flink')
            .tokens.filter(({ code }) => code === ',' || code === ';')
            .map(({ end }) => ({ start: end, end }));
      const span = pick(candidates, where);
      if (span && !edits.some((edit) => touches(edit, span)))
        edits.push({ ...span, text: write(plain.text.slice(span.start, span.end), which) });
    }
    return { plain, document: { ...plain, text: applyEdits(plain.text, edits) } };
  });

export const templates = templated.map(({ document }) => document);
