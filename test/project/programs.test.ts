import { expect, it } from 'vitest';
import { diagnose } from '../../server/src/features/diagnostics';
import { projectOf } from '../support/project';

it.each([
  ['events', ['column-count']],
  ['{name}', []],
])("a program that creates %s, and writes another file's table, gets %j", async (name, rules) => {
  const project = projectOf({
    'tables.sql': 'CREATE TABLE orders (a INT, b INT, c INT) USING paimon;',
    'job.py': `spark.sql(f"CREATE TABLE ${name} (a INT) USING paimon")\nspark.sql("INSERT INTO orders VALUES (1)")\n`,
  });
  expect(diagnose(await project.analysisOf('job.py')).findings.map(({ rule }) => rule)).toEqual(rules);
});
