import { describe, expect, it } from 'vitest';
import { requestFor } from '../../tools/judge/request';
import { splitScript } from '../../tools/judge/split-script';

const textsOf = (script, engine = 'flink') => splitScript(script, engine).map((piece) => piece.text);

describe('splitting a script', () => {
  it('cuts at semicolons outside strings, names and comments', () => {
    expect(textsOf("\uFEFF-- a;\r\nSELECT ';', `;` /* ; */; // 注释;\nSELECT 'it''s;'")).toEqual([
      "SELECT ';', `;` /* ; */",
      "SELECT 'it''s;'",
    ]);
  });

  it("follows each engine's escapes", () => {
    expect(textsOf("SELECT '\\'; SELECT 2")).toHaveLength(2);
    expect(textsOf("SELECT '\\'; SELECT 2'", 'spark')).toHaveLength(1);
  });

  it('keeps a statement set whole', () => {
    const set =
      'EXECUTE STATEMENT SET BEGIN INSERT INTO t SELECT CASE WHEN a THEN 1 END; INSERT INTO u VALUES (1); END';
    expect(textsOf(`${set}; SELECT 1;`)).toEqual([set, 'SELECT 1']);
  });
});

describe('the request for a script', () => {
  it('moves warehouses and paths into the folder', () => {
    const script = `CREATE CATALOG c WITH ('type' = 'paimon', 'warehouse' = 's3://bucket/w');
      CREATE TEMPORARY TABLE t (a INT) WITH ('path' = 'hdfs:///data/t');`;
    const [catalog, table] = requestFor(script, 'flink', '/case').steps;
    expect(catalog.sql).toContain("'warehouse' = '/case/warehouse'");
    expect(table.sql).toContain("'path' = '/case/paths/data/t'");
    expect(requestFor('SET spark.sql.catalog.c.warehouse=oss://w;', 'spark', '/case').steps[0].sql).toBe(
      'SET spark.sql.catalog.c.warehouse=/case/warehouse',
    );
  });

  it('reads an action-jar command line', () => {
    const script = `bin/flink run -D a=1 -Dexecution.runtime-mode=batch action.jar \\
      compact --warehouse hdfs:///w --where "dt = '1'"\nSELECT 1;`;
    expect(requestFor(script, 'flink', '/case').steps).toMatchObject([
      {
        action: ['compact', '--warehouse', '/case/warehouse', '--where', "dt = '1'"],
        configuration: { a: '1', 'execution.runtime-mode': 'batch' },
      },
      { sql: 'SELECT 1' },
    ]);
  });

  it('sends only the hints that Flink applies to the parser', () => {
    const script = "SELECT /*+ OPTIONS('a'='1') */ * FROM t /*+ OPTIONS('b'='2') */, u /* + OPTIONS('c'='3') */";
    expect(requestFor(script, 'flink', '/case').dynamicOptions).toEqual([{ b: '2' }]);
  });

  it("fills tables for a call, and for a query unless the rows are the script's own", () => {
    const { steps } = requestFor("SELECT 1; INSERT INTO t VALUES (1); SELECT 2; CALL sys.x('t');", 'flink', '/case');
    expect(steps.map((step) => step.needsData)).toEqual([true, false, false, true]);
  });
});

it("gives the options in a call's string to the release's parser", () => {
  const { dynamicOptions } = requestFor("CALL sys.compact('db.t', options => 'a.b=1.5gb, c=2');", 'spark', '/case');
  expect(dynamicOptions).toEqual([{ 'a.b': '1.5gb', c: '2' }]);
});
