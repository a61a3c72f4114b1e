import { describe, expect, it } from 'vitest';
import { analyze, editingCaches } from '../../server/src/features/analysis';
import { ENGINE_VERSIONS } from '../../server/src/script/target';
import { builtInFunctions } from '../../server/src/sql/built-in-functions';
import { completionsIn, NO_CATALOG, withCursor } from '../support/check';
import { projectOf } from '../support/project';
import { FLINK, SHOP, SPARK, SPARK_SHOP } from '../support/shop';

function listAt(marked, setup = FLINK, trigger = '') {
  const { analysis, offset } = withCursor((setup.engine.startsWith('spark') ? SPARK_SHOP : SHOP) + marked, setup);
  return completionsIn(analysis, offset, trigger)?.items;
}
const written = (items) => items?.map(({ pieces }) => pieces.join(''));
/** With no functions and keywords. */
const namesAt = (...given) =>
  written(listAt(...given)?.filter(({ kind }) => kind !== 'function' && kind !== 'keyword'))?.join(' ');

const ORDERS = 'order_id user_id amount `value` dt';
const USERS = 'user_id name note addr';
const JOIN = 'FROM orders o JOIN users u ON o.user_id = u.user_id';

describe('columns', () => {
  it.each([
    [`SELECT o.‸ ${JOIN};`, ORDERS],
    [`SELECT o.amount, u.‸\n${JOIN};`, USERS],
    [`SELECT COUNT(u.‸ ${JOIN};`, USERS],
    [`SELECT ‸ ${JOIN};`, 'order_id o.user_id amount `value` dt u.user_id name note addr o u'],
    [`SELECT us‸ ${JOIN};`, 'o.user_id u.user_id'],
    ['SELECT * FROM orders o JOIN users u ON u.‸', USERS],
    ['SELECT * FROM orders o JOIN users u ON u.user_id = o.‸\nINSERT INTO users VALUES (1);', ORDERS],
    ['SELECT us‸ FROM orders JOIN users USING (user_id);', 'user_id users'],
    ['SELECT * FROM orders JOIN users USING (us‸);', 'user_id'],
    ['SELECT * FROM orders WHERE amount * am‸', 'amount'],
    ['SELECT * FROM orders WHERE NOT am‸', 'amount'],
    ['SELECT * FROM orders WHERE dt IS DISTINCT FROM am‸', 'amount'],
    ['SELECT EXTRACT(DAY FROM am‸) FROM orders;', 'amount'],
    ['SELECT SUM(amount) OVER (PARTITION BY us‸) FROM orders;', 'user_id'],
    ['SELECT SUM(amount) AS gross FROM orders GROUP BY dt ORDER BY gr‸', 'gross'],
    [
      'SELECT * FROM orders WHERE EXISTS (SELECT 1 FROM users WHERE ‸);',
      `${USERS} order_id amount \`value\` dt users orders`,
    ],
    ['WITH s AS (SELECT dt, amount AS gross FROM orders) SELECT s.‸ FROM s;', 'dt gross'],
    ['SELECT t.‸ FROM (SELECT * FROM users) t (a, b, c, d);', 'a b c d'],
    ['CREATE TEMPORARY VIEW v AS SELECT name AS who FROM users;\nSELECT v.‸ FROM v;', 'who'],
    [
      "CREATE TEMPORARY TABLE k (id INT, pt AS PROCTIME()) WITH ('connector' = 'kafka');\nSELECT * FROM k JOIN users FOR SYSTEM_TIME AS OF k.‸",
      'id pt',
    ],
    ['SELECT addr.‸ FROM users;', 'city geo'],
    ['SELECT u.addr.geo.‸ FROM users u;', 'lat'],
    ["SELECT * FROM TABLE(TUMBLE(TABLE orders, DESCRIPTOR(d‸), INTERVAL '1' DAY));", 'dt'],
    ['INSERT INTO orders (order_id, ‸) SELECT 1;', 'user_id amount `value` dt'],
    ['INSERT INTO orders PARTITION (‸', 'dt'],
    ['UPDATE users SET na‸', 'name'],
    ['DELETE FROM users WHERE na‸', 'name'],
    ['SELECT o.val‸ FROM orders o;', '`value`'],
    ['SELECT `val‸` FROM orders;', 'value'],
    ['CREATE TABLE t (`金额` INT, `a``b` INT);\nSELECT t.‸ FROM t;', '`金额` `a``b`'],
    ['SELECT -- 用户\r\n\tu.‸\r\nfrom users u;', USERS],
  ])('%s', (marked, expected) => expect(namesAt(marked)).toBe(expected));

  it.each([
    ['SELECT O.val‸ FROM orders o;', 'value'],
    [
      'MERGE INTO users u USING orders o ON u.user_id = o.user_id WHEN MATCHED THEN UPDATE SET u.name = o.am‸',
      'amount',
    ],
    ['MERGE INTO users u USING orders o ON u.user_id = o.user_id WHEN MATCHED AND am‸', 'amount'],
    ['SELECT ta‸ FROM users LATERAL VIEW explode(tags) x AS tag_name;', 'tags tag_name'],
  ])('on Spark: %s', (marked, expected) => expect(namesAt(marked, SPARK)).toBe(expected));

  it('shows the type and the comment', () => {
    const [{ detail, documentation }] = listAt('SELECT am‸ FROM orders;');
    expect(detail).toBe('DECIMAL(10, 2)');
    expect(documentation()).toContain('gross, in euros');
  });
});

describe('tables', () => {
  const MORE = 'CREATE TABLE sales.refunds (id INT);\nCREATE TEMPORARY VIEW recent AS SELECT * FROM orders;\n';
  it.each([
    ['SELECT * FROM ‸', 'recent users orders sales `default` lake'],
    ['SELECT * FROM orders o, us‸', 'users'],
    ['SELECT * FROM orders o JOIN orders p ON o.dt = p.dt, us‸', 'users'],
    ['SELECT * FROM orders LEFT JOIN us‸', 'users'],
    ['SELECT * FROM sales.‸', 'refunds'],
    ['SELECT * FROM lake.‸', 'sales `default`'],
    ['SELECT * FROM lake.sales.re‸ r;', 'refunds'],
    ['WITH rest AS (SELECT 1) SELECT * FROM re‸', 'rest recent'],
    ['INSERT INTO re‸', undefined],
    ['INSERT OVERWRITE us‸', 'users'],
    ['SELECT * FROM TABLE(TUMBLE(TABLE ord‸', 'orders'],
    ['ALTER TABLE us‸', 'users'],
    ['DROP TABLE IF EXISTS us‸', 'users'],
    ['DESCRIBE us‸', 'users'],
    ['CREATE TABLE copy LIKE us‸', 'users'],
    ['DROP TABLE users;\nSELECT * FROM us‸', undefined],
    ['USE sa‸', 'sales'],
    ['USE CATALOG ‸', 'lake'],
  ])('%s', (marked, expected) => expect(namesAt(MORE + marked)).toBe(expected));

  it("offers what the project's other files define, in a file that shows a Paimon marker", async () => {
    const project = projectOf({
      'ddl.sql': `CREATE CATALOG lake WITH ('type' = 'paimon');\nCREATE CATALOG archive WITH ('type' = 'paimon');
        USE CATALOG lake; USE shop;\n${SHOP}CREATE VIEW big AS SELECT amount AS gross FROM orders;`,
    });
    const namesIn = async (marked) => {
      project.write('job.sql', marked.replace('‸', ''));
      return written(completionsIn(await project.analysisOf('job.sql'), marked.indexOf('‸'))?.items)?.sort();
    };
    expect(await namesIn('USE CATALOG ‸')).toEqual(['archive', 'lake']);
    expect(await namesIn('SELECT * FROM lake.shop.‸')).toEqual(['big', 'orders', 'users']);
    expect(await namesIn('SELECT b.‸ FROM lake.shop.big b')).toEqual(['gross']);
    for (const other of ['SELECT * FROM ‸', 'USE ‸', 'CREATE TABLE t (id int); SELECT t.‸ FROM t', 'SELECT ‸ FROM t'])
      expect(await namesIn(other), other).toBeUndefined();
  });
});

it("offers an init file's temporary tables", async () => {
  const job = 'INSERT INTO orders SELECT * FROM fe';
  const { analysisOf } = projectOf({
    'paimon-sql.json': '{ "init": ["init.sql"] }',
    'init.sql': `CREATE CATALOG lake WITH ('type' = 'paimon'); USE CATALOG lake;
      CREATE TEMPORARY TABLE feed (id INT) WITH ('connector' = 'kafka');`,
    'job.sql': job,
  });
  expect(written(completionsIn(await analysisOf('job.sql'), job.length)?.items)).toEqual(['feed']);
});

describe('functions', () => {
  const functionsAt = (marked, engine) => written(listAt(marked, { paimon: '1.3', engine }));
  it("are those of the engine's version, in the statement's letter case", () => {
    expect(functionsAt('SELECT SPLIT_I‸ FROM orders;', 'flink')).toEqual(['SPLIT_INDEX']);
    expect(functionsAt('SELECT SPLIT_I‸ FROM orders;', 'spark')).toBeUndefined();
    expect(functionsAt('select get_json_‸ from orders;', 'spark')).toEqual(['get_json_object']);
    expect(functionsAt('SELECT URL_E‸ FROM orders;', 'flink-2.0')).toEqual(['URL_ENCODE']);
    expect(functionsAt('SELECT URL_E‸ FROM orders;', 'flink-1.18')).toBeUndefined();
    expect(functionsAt('SELECT COALE‸(a) FROM elsewhere;', 'flink')).toEqual(['COALESCE']);
  });

  it('are known for each version that we tell apart', () => {
    for (const [engine, versions] of Object.entries(ENGINE_VERSIONS))
      for (const version of versions) expect(builtInFunctions(engine, version), version).toContain('COALESCE');
  });
});

describe('leaves a finished word alone', () => {
  it.each([
    'SELECT * FROM orders o‸',
    'SELECT * FROM orders AS us‸',
    'SELECT amount am‸ FROM orders;',
    'SELECT amount AS am‸ FROM orders;',
    'SELECT * FROM orders t (am‸',
    'SELECT CAST(amount AS DEC‸) FROM orders;',
    'WITH s AS (SELECT * FROM orders), us‸',
    'WITH s (us‸',
    'CREATE VIEW us‸',
    'CREATE TABLE us‸',
    'CREATE TABLE t (us‸',
    'SELECT * FROM‸',
    'SELECT * FR‸',
    'SELECT amount, FROM‸',
    'SELECT * FROM users WHERE NOT‸',
    'SELECT * FROM users WHERE name IS NOT NU‸',
    'SELECT NULL‸ FROM users;',
    'SELECT EXTRACT(DAY‸ FROM dt) FROM orders;',
    'SELECT SUM(amount) OVER (ORDER BY dt ROWS BETWEEN 1 PRECEDING AND CURRENT‸) FROM orders;',
    'SELECT * FROM orders ORDER BY dt d‸',
    'SELECT o‸ FROM orders o;',
    'SELECT value‸ FROM orders;',
    'SELECT COUNT‸ FROM orders;',
    // Columns and tables that we do not know.
    'SELECT user‸',
    'SELECT user‸ FROM orders JOIN elsewhere e ON TRUE;',
    'SELECT ROW_NUM‸ FROM elsewhere;',
    'CREATE TABLE sales_daily (id INT);\nSELECT * FROM sales‸',
    'SELECT 1.‸ FROM orders;',
    "SELECT 'am‸' FROM orders;",
    'SELECT /*+ BROADCAST(us‸) */ * FROM orders;',
    'SELECT * FROM orders -- , us‸',
    'SELECT ${am‸} FROM orders;',
    'SELECT * FROM orders LIMIT ‸',
  ])('%s', (marked) => expect(written(listAt(marked))).toBeUndefined());

  it.each([
    'SELECT * FROM users LATERAL VIEW explode(tags) x AS a, us‸',
    'MERGE INTO users u USING orders o ON u.user_id = o.user_id WHEN MA‸',
    'MERGE INTO users u USING orders o ON u.user_id = o.user_id WHEN MATCHED THEN UP‸',
  ])('on Spark: %s', (marked) => expect(written(listAt(marked, SPARK))).toBeUndefined());

  it('opens no list at a space, a comma or an operator, nor at a dot before a word', () => {
    for (const sign of [' ', ',', '=', '-'])
      expect(listAt(`SELECT 1 ${sign}‸ FROM orders;`, FLINK, sign)).toBeUndefined();
    expect(listAt('SELECT o.‸amount FROM orders o;', FLINK, '.')).toBeUndefined();
    expect(namesAt('SELECT o.‸ FROM orders o;', FLINK, '.')).toBe(ORDERS);
  });

  it('at the end of each word of a right job', () => {
    const job = `INSERT INTO users (user_id, name) WITH s AS (SELECT DISTINCT o.user_id, CASE WHEN amount > 1 AND NOT
      amount IS NULL THEN TRUE ELSE NULL END AS big, CAST(dt AS DATE) d FROM orders o WHERE dt NOT IN (SELECT name FROM users))
      SELECT s.user_id, MAX(name) FROM s LEFT JOIN users u ON s.user_id = u.user_id GROUP BY s.user_id HAVING COUNT(*) > 1`;
    for (const { index, 0: word } of job.matchAll(/\w+/g)) {
      const [before, after] = [job.slice(0, index + word.length), job.slice(index + word.length)];
      expect(written(listAt(`${before}‸${after}`)), before).toBeUndefined();
      expect(written(listAt(`${before}‸`)), before).toBeUndefined();
    }
  });
});

it.each([
  'WITH u AS (SELECT user_id AS us, dt d FROM orders) SELECT us, COUNT(*) c FROM u LEFT JOIN users ON us = user_id',
  'INSERT INTO users WITH o AS (SELECT 1), u (a) AS (SELECT * FROM o) SELECT * FROM (SELECT a FROM u) x, o',
  'CREATE VIEW v AS WITH u AS (SELECT 1) SELECT * FROM u',
])('keeps the WITH names of %s, whatever follows the cursor', (job) => {
  for (const { index, 0: word } of job.matchAll(/\w+/g))
    for (const text of [job, job.replaceAll(' ', '\n')])
      for (const after of ['', ')', '\n)\n)', ';', '\nSELECT 1;']) {
        const marked = `${text.slice(0, index + word.length)}‸${after}`;
        expect.soft(written(listAt(marked)), JSON.stringify(marked)).toBeUndefined();
      }
});

it('offers nothing in a file with no Paimon marker', () => {
  const { analysis, offset } = withCursor('CREATE TABLE t (id int);\nSELECT t.‸ FROM t;', NO_CATALOG);
  expect(completionsIn(analysis, offset)).toBeUndefined();
});

it('looks at no other query after a keystroke in a long file', () => {
  const preferences = { claims: [], defaultCatalog: 'lake' };
  const caches = editingCaches();
  const filler = 'INSERT INTO users\nSELECT * FROM users;\n'.repeat(2500);
  const textWith = (typed) => `${SHOP}${filler}SELECT o${typed} FROM orders o;\n${filler}`;
  const before = analyze({ text: textWith(''), language: 'sql' }, preferences, caches).script.steps;
  const looked = new Set();
  for (const { query } of before) {
    const tree = query?.syntax.tree;
    if (tree) Object.defineProperty(query.syntax, 'tree', { get: () => (looked.add(tree), tree) });
  }
  const text = textWith('.');
  const analysis = analyze({ text, language: 'sql' }, preferences, caches);
  expect(written(completionsIn(analysis, text.indexOf('o. FROM') + 2).items).join(' ')).toBe(ORDERS);
  const kept = new Set(before);
  expect(analysis.script.steps.filter((step) => !kept.has(step))).toHaveLength(1);
  expect(looked.size).toBe(0);
});
