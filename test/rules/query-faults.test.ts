import { describe, expect, it } from 'vitest';
import { expectFindings, findingsOf } from '../support/check';

const FLINK = { paimon: '1.3', engine: 'flink-1.20' };
const SPARK = { paimon: '0.9', engine: 'spark-3.5' };
const FLINK_TABLES = `SET 'execution.runtime-mode' = 'batch';
CREATE TEMPORARY TABLE feed (id INT, k STRING, pt AS PROCTIME()) WITH ('connector' = 'datagen', 'number-of-rows' = '1');
CREATE TEMPORARY TABLE bin (id INT) WITH ('connector' = 'blackhole');
CREATE TABLE orders (id INT PRIMARY KEY NOT ENFORCED, k STRING, ts TIMESTAMP(3), d DATE, tags ARRAY<STRING>);
CREATE TABLE ids (id INT);
CREATE TABLE nested (m MAP<STRING, STRING>, numbers ARRAY<INT>);
`;
const SPARK_TABLES = `CREATE TABLE orders (id BIGINT, k STRING, ts TIMESTAMP, tags ARRAY<STRING>) USING paimon TBLPROPERTIES ('primary-key' = 'id');
CREATE TABLE small (id INT, k STRING, ts TIMESTAMP, tags ARRAY<STRING>) USING paimon;
CREATE TABLE wide (id BIGINT, k STRING, ts TIMESTAMP, tags ARRAY<STRING>) USING paimon;
`;
const MINUTE = "INTERVAL '1' MINUTE";

const ON_FLINK = [
  ['unknown-column', 'CREATE TEMPORARY VIEW v AS SELECT «idd» AS id FROM feed;\nINSERT INTO ids SELECT id FROM v;'],
  [
    'unknown-column',
    'CREATE TEMPORARY VIEW v AS SELECT «ID» AS id FROM feed;\nCREATE TEMPORARY VIEW w AS SELECT id FROM v;\nINSERT INTO ids SELECT id FROM w;',
  ],
  ['extra-comma', 'CREATE TEMPORARY VIEW v AS SELECT id«,» FROM feed;\nINSERT INTO ids SELECT id FROM v;'],
  ['unknown-type', 'CREATE TABLE n (a «DECIMAL(18 2)»);'],
  ['unknown-type', 'CREATE TABLE n (a «DECIMAL(18,, 2)»);'],
  ['unknown-type', 'CREATE TABLE n (a DECIMAL(39));'],
  ['unknown-type', 'ALTER TABLE orders ADD a «DECIMAL(2, 18)»;'],
  ['unknown-type', 'SELECT CAST(id AS DECIMAL(40, 2)) FROM orders;'],
  ['unknown-type', 'SELECT CAST(id AS «DECIMAL(2, 4)») FROM orders;'],
  ['unknown-type', 'CREATE TABLE n (a DECIMAL(38, 38), b DECIMAL, c NUMERIC(5 /* digits */));'],
  ['unknown-type', 'CREATE TABLE n («a», b INT);'],
  ['unbalanced-parenthesis', 'CREATE TABLE n (a ROW«<»x INT, y INT, b INT);'],
  ['unbalanced-parenthesis', 'CREATE TABLE n (a MAP<INT, ARRAY<INT>>, b ROW(x ARRAY<INT>));'],
  ['key-defined-twice', 'CREATE TABLE n (a INT PRIMARY KEY NOT ENFORCED, b INT, «PRIMARY KEY (b) NOT ENFORCED»);'],
  ['missing-semicolon', 'CREATE TABLE n (a INT«)»\nEXECUTE STATEMENT SET BEGIN INSERT INTO n VALUES (1); END;'],
  ['syntax-typo', "«orders» SET k = 'a' WHERE id = 1;"],
  ['syntax-typo', "SELECT id FROM orders WHERE k «NO» LIKE 'a%';"],
  ['syntax-typo', "SELECT id FROM orders WHERE k «TO» 'a%';"],
  ['syntax-typo', 'SELECT COUNT(*) «(»WHERE id > 0) FROM orders;'],
  ['syntax-typo', 'SELECT id FROM (SELECT id FROM orders WHERE id < 3«,») t;'],
  ['syntax-typo', 'CREATE TABLE n (a INT, PRIMARY KEY («)» NOT ENFORCED);'],
  ['type-mismatch', "SELECT LISTAGG(',', «k») FROM orders;"],
  ['type-mismatch', "SELECT LISTAGG(k, ','), LISTAGG(k) FROM orders;"],
  ['type-mismatch', 'SELECT e FROM orders CROSS JOIN UNNEST(«id») AS t (e);'],
  ['type-mismatch', 'SELECT e FROM orders CROSS JOIN UNNEST(tags) AS t (e);'],
  ['type-mismatch', "SELECT id FROM orders WHERE «id» SIMILAR TO 'a';"],
  ['type-mismatch', 'SELECT id FROM orders WHERE k IS DISTINCT FROM «0»;'],
  ['type-mismatch', 'SELECT CAST(ROW(id, «d») AS ROW<a STRING, b INT>) FROM orders;'],
  ['type-mismatch', 'SELECT CAST(ROW(id, id) AS ROW<a STRING, b INT>) FROM orders;'],
  ['type-mismatch', "INSERT INTO nested SELECT «MAP['a', id]», ARRAY[1] FROM orders;"],
  ['type-mismatch', "INSERT INTO nested SELECT MAP['a', k], «ARRAY_DISTINCT(tags)» FROM orders;"],
  ['type-mismatch', "INSERT INTO nested SELECT MAP['a', k, k, 'b'], ARRAY_DISTINCT(ARRAY[id]) FROM orders;"],
  ['type-mismatch', 'SELECT «TRY_CAST(tags AS INT)», TRY_CAST(k AS INT) FROM orders;'],
  ['type-mismatch', 'SELECT «TRY_CAST(d AS INT)» FROM orders;'],
  ['type-mismatch', 'INSERT INTO ids SELECT «TIMESTAMPADD(DAY, 1, ts)» FROM orders;'],
  [
    'type-mismatch',
    `INSERT INTO ids SELECT id FROM TABLE(TUMBLE(TABLE feed, DESCRIPTOR(«pt»), ${MINUTE})) GROUP BY window_start, window_end, id;`,
  ],
  ['wrong-dialect', "SELECT id FROM orders WHERE k IN ('a' «'b'»);"],
  ['wrong-dialect', "SELECT id FROM orders WHERE k IN ('a'\n'b');"],
  ['syntax-typo', 'SELECT id AS «n» tag FROM orders CROSS JOIN UNNEST(tags) AS t (tag);'],
  ['argument-count', "SELECT «MAP['a', k, k]» FROM orders;"],
  ['untyped-null', 'SELECT POWER(«NULL», 2) FROM orders;'],
  ['untyped-null', 'SELECT POWER(id, «NULL») FROM orders;'],
  ['untyped-null', "SELECT LISTAGG(«NULL», ',') FROM orders;"],
  ['untyped-null', 'SELECT LISTAGG(k, «NULL») FROM orders;'],
  ['untyped-null', 'SELECT TIMESTAMPDIFF(DAY, «NULL», ts) FROM orders;'],
  ['untyped-null', 'SELECT TIMESTAMPDIFF(DAY, ts, «NULL») FROM orders;'],
  ['unknown-function', 'SELECT «ARRAY_POSTION»(tags, k) FROM orders;'],
  ['misplaced-function', `SELECT «COUNT»(DISTINCT k) FROM orders GROUP BY TUMBLE(ts, ${MINUTE});`],
  [
    'misplaced-function',
    `SELECT COUNT(DISTINCT k) FROM TABLE(TUMBLE(TABLE orders, DESCRIPTOR(ts), ${MINUTE})) GROUP BY window_start, window_end;`,
  ],
  ['unknown-table', 'INSERT INTO ids WITH recent AS (SELECT id FROM orders) SELECT id FROM «latest»;'],
];

const ON_SPARK = [
  ['unknown-type', 'CREATE TABLE n (a «DECIMAL(18 2)») USING paimon;'],
  ['unknown-type', 'CREATE TABLE n (a «DECIMAL(39)») USING paimon;'],
  ['unknown-type', 'SELECT CAST(id AS «DECIMAL(2, 4)») FROM orders;'],
  ['unknown-type', 'CREATE TABLE n («null», b INT) USING paimon;'],
  ['unbalanced-parenthesis', 'CREATE TABLE n (a STRUCT«<»x: INT, b INT) USING paimon;'],
  ['wrong-dialect', 'CREATE TABLE n (id BIGINT) USING paimon AS «SELECT» id FROM orders;'],
  ['wrong-dialect', 'CREATE TABLE n (id BIGINT) USING paimon\n«SELECT» id FROM orders;'],
  ['wrong-dialect', 'CREATE TABLE n USING paimon AS SELECT id FROM orders;'],
  ['wrong-dialect', 'SELECT e FROM orders o CROSS JOIN «UNNEST»(o.tags) AS t (e);'],
  ['syntax-typo', "INSERT INTO wide VALUES (1, 'a', TIMESTAMP «'2025-01-01 00:00:00'» ARRAY('a'));"],
  ['type-mismatch', "SELECT id FROM orders WHERE EXISTS(«k», x -> x = 'a');"],
  [
    'type-mismatch',
    "SELECT FILTER(tags, x -> x = 'a'), TRANSFORM(tags, x -> x), FORALL(tags, x -> x = k) FROM orders;",
  ],
  ['type-mismatch', "SELECT CONCAT_WS(«tags», ',') FROM orders;"],
  ['type-mismatch', "SELECT CONCAT_WS(',', tags, k), CONCAT_WS(k) FROM orders;"],
  ['type-mismatch', "SELECT COUNT(*) FROM orders GROUP BY WINDOW(«id», '1 minute');"],
  ['type-mismatch', "SELECT COUNT(*) FROM orders GROUP BY WINDOW('1 minute', «ts»);"],
  ['type-mismatch', "SELECT COUNT(*) FROM orders GROUP BY WINDOW(k, '2 minutes', '1 minute', '1 second');"],
  ['type-mismatch', "SELECT NAMED_STRUCT('a', id, «k», 'b') FROM orders;"],
  ['untyped-null', 'CREATE TABLE n USING paimon AS SELECT id, «NULL» AS note FROM orders;'],
  ['untyped-null', "CREATE TABLE n USING paimon AS SELECT NULL AS note UNION ALL SELECT 'a';"],
  ['untyped-null', 'INSERT INTO wide SELECT id, NULL, ts, tags FROM orders;'],
  ['unsupported-row-change', `MERGE INTO orders t USING small s ON t.id = s.id WHEN MATCHED THEN «UPDATE SET *»;`],
  ['unsupported-row-change', `MERGE INTO orders t USING wide s ON t.id = t.id WHEN MATCHED THEN «UPDATE SET *»;`],
  ['unsupported-row-change', `MERGE INTO orders t USING wide s ON t.id = s.id WHEN MATCHED THEN UPDATE SET *;`],
  ['unsupported-row-change', `MERGE INTO orders t USING small s ON t.id = s.id WHEN MATCHED THEN UPDATE SET k = s.k;`],
];

describe('on Flink', () => {
  it.each(ON_FLINK)('%s: %s', (rule, sql) => void expectFindings(rule, FLINK_TABLES + sql, FLINK));

  it.each([
    'CREATE TEMPORARY VIEW v AS SELECT idd FROM feed;\nINSERT INTO bin SELECT idd FROM v;',
    'SELECT id + ${test} NULL FROM orders;',
    'SELECT id FROM orders WHERE id > ALL ${subquery};',
    'SELECT CASE WHEN id > 0 THEN ${factor} CASE WHEN id > 1 THEN 2 ELSE 1 END END FROM orders;',
    'CREATE TABLE n (a DECIMAL(${precision}, 2), b ARRAY<${type}, c INT);',
    'INSERT INTO ids WITH recent AS (SELECT id FROM elsewhere) SELECT id FROM recent JOIN others USING (id);',
  ])('is silent on %s', (sql) => expect(findingsOf(FLINK_TABLES + sql, FLINK)).toEqual([]));
});

describe('on Spark', () => {
  it.each(ON_SPARK)('%s: %s', (rule, sql) => void expectFindings(rule, SPARK_TABLES + sql, SPARK));
});
