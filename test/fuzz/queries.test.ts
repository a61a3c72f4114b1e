// The parser of queries on any run of its own words, and on generated queries.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { textOf } from '../../server/src/sql/span';
import { show, statementsOf, unknownsIn, visitNodes } from '../support/tree';
import { holds } from './settings';

const WORDS =
  `SELECT FROM WHERE GROUP ORDER BY HAVING WINDOW LIMIT UNION INTERSECT ALL WITH AS JOIN LEFT ON USING LATERAL
  VIEW TABLE VALUES CASE WHEN THEN ELSE END CAST INTERVAL DAY OVER PARTITION IN NOT IS NULL BETWEEN AND LIKE EXISTS ARRAY
  ROW PIVOT ROLLUP SET MATCHED INSERT INTO DELETE COLUMN TO INT WATERMARK FOR a t \`b\` f( ( ( ) ) [ ] , , . * + - > = :: ' 'x' 1
  \${p} {%if(a)%} {%endif%} /*+OPTIONS('k'='v')*/`.split(/\s+/);
const OPENINGS = [
  'SELECT',
  'SELECT a FROM',
  'WITH',
  'INSERT INTO t',
  'UPDATE t SET',
  'MERGE INTO t USING s ON a WHEN',
  'CREATE VIEW v',
];
const DEFINITIONS = ['ALTER TABLE t ADD', 'ALTER TABLE t ALTER', 'ALTER TABLE t DROP', 'CREATE TABLE t (c AS'];
const soup = fc
  .tuple(
    fc.constantFrom(...OPENINGS, ...DEFINITIONS),
    fc.array(fc.noBias(fc.constantFrom(...WORDS)), { maxLength: 25, size: 'max' }),
  )
  .map(([opening, words]) => [opening, ...words].join(words.length % 2 ? ' ' : '\n'));

it('nests each part in the one around it, whatever the words', () =>
  holds(1500, soup, (sql) => {
    const [statement] = statementsOf(sql);
    visitNodes(statement.query?.tree ?? statement.changes ?? statement.columns, (node, parent) => {
      expect(0 <= node.start && node.start <= node.end && node.end <= sql.length).toBe(true);
      // A gap starts before the next token, and so before a part that starts with one.
      const start = node.start + (/^\s*(?:\/\*.*?\*\/\s*)*/.exec(sql.slice(node.start))?.[0].length ?? 0);
      if (parent && textOf(node).trim())
        expect(
          parent.start <= start && node.start + textOf(node).replace(/(?:\/\*.*\*\/|\s)+$/, '').length <= parent.end,
        ).toBe(true);
    });
  }));

const spaced = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(' '));
const nested = (leaf, ...rest) => fc.oneof({ maxDepth: 4, depthIdentifier: 'query' }, leaf, ...rest);
const { query: queries } = fc.letrec((tie) => ({
  value: nested(
    fc.constantFrom('col', 't . col', '1', "'x'", 'NULL'),
    spaced(tie('value'), fc.constantFrom('+', '*', '||', '=', 'AND', 'OR', 'LIKE', 'IS DISTINCT FROM'), tie('value')),
    spaced('f (', tie('value'), ',', tie('value'), ') OVER ( PARTITION BY', tie('value'), ')'),
    spaced('CASE WHEN', tie('value'), 'THEN', tie('value'), 'END'),
    spaced('CAST (', tie('value'), 'AS INT )'),
    spaced('(', tie('value'), 'NOT IN (', tie('query'), ') )'),
  ),
  table: nested(
    fc.constantFrom('src', 'src AS t'),
    spaced('(', tie('query'), ') t'),
    spaced(tie('table'), 'LEFT JOIN src ON', tie('value')),
  ),
  query: nested(
    spaced('SELECT', tie('value'), 'FROM', tie('table')),
    spaced('SELECT', tie('value'), 'AS x FROM', tie('table'), 'WHERE', tie('value'), 'GROUP BY', tie('value')),
    spaced('(', tie('query'), ') UNION ALL (', tie('query'), ') ORDER BY', tie('value')),
    spaced('WITH w AS (', tie('query'), ') (', tie('query'), ')'),
  ),
}));

const countOf = (word, text) => text.split(word).length - 1;

it('reads a valid query whole, with each column and table once', () =>
  holds(200, queries, (sql) => {
    const [{ query, parseErrors, forms }] = statementsOf(sql);
    expect([unknownsIn(query.tree), parseErrors, forms]).toEqual([[], [], []]);
    expect([countOf('col', show(query.tree)), query.references.length]).toEqual([
      countOf('col', sql),
      countOf('src', sql),
    ]);
  }));

it('finds no fault, and loses no table, with a placeholder between any two tokens', () =>
  holds(300, queries, (sql) => {
    const words = sql.split(' ');
    for (const [at, word] of words.entries()) {
      if (word === 'DISTINCT') continue;
      const text = words.toSpliced(at + 1, 0, '${p}').join(' ');
      const [{ query, parseErrors, forms }] = statementsOf(text);
      expect([parseErrors, forms], text).toEqual([[], []]);
      // Right before a table, the placeholder is taken for it.
      expect(query.references.length, text).toBeGreaterThanOrEqual(countOf('src', sql));
    }
  }));
