import { describe, expect, it } from 'vitest';
import { afterFix, expectFindings, findingsOf, NO_CATALOG } from '../support/check';

const SHELL = { language: 'shellscript', ...NO_CATALOG };
const run = (rest, version = '1.3.2') =>
  `flink run -Dexecution.runtime-mode=batch paimon-flink-action-${version}.jar ${rest}`;
const compact = (flags, version = '1.3.2') => run(`compact --warehouse /w --database db --table t ${flags}`, version);
const rulesOf = (text) => findingsOf(text, SHELL).map(({ rule }) => rule);

it.each([
  compact(`--partition "dt=$DAY" --partition dt=1,hh=2 --catalog-conf metastore=hive --compact_strategy full`),
  compact(
    `--where "dt < '$(date +%F)'" -order_strategy zorder --order-by a,b --table_conf "$KEY=1" --table_conf $CONF`,
  ),
  compact(`--partition_idle_time '1 d' --table_conf sink.parallelism=2 --catalog_conf s3.endpoint=$ENDPOINT`),
  run('compact "$@"'),
  run('compact $TABLE_FLAGS --order_by a --$FLAG x'),
  run(`compact --warehouse '/w --database db --table t`),
  run(`kafka_sync_database --warehouse "/w --database db --kafka_conf topic=t --table_conf bucket=4`),
  run('compact --help'),
  run('compact --catalog_conf warehouse=/w --database db --table t'),
  run('compact --catalog_conf metastore=rest --catalog_conf uri=$URI --database db --table t'),
  run('compact --path /w/db.db/t', '0.9.0'),
  run(`compact_database --warehouse /w --including_databases 'a|b' --mode combined --table_conf sink.parallelism=2`),
  run(`compact_database --warehouse /w --including_tables 'a\\..*' --partition_idle_time 1d`, '0.9.0'),
])('finds nothing in %s', (text) => expect(rulesOf(text)).toEqual([]));

it.each([
  ['unknown-flag', compact('«--Partition» dt=1'), compact('--partition dt=1')],
  ['unknown-flag', compact('«--partitions» dt=1'), compact('--partition dt=1')],
  ['unknown-flag', compact('«--partition=dt=$DAY»'), compact('--partition dt=$DAY')],
  ['unknown-flag', compact('«--options» sink.parallelism=1'), compact('--table_conf sink.parallelism=1')],
  ['unknown-flag', compact('«--partition-idle_time» 1d'), compact('--partition_idle_time 1d')],
  [
    'unknown-flag',
    compact('--order_strategy order «--order_columns» a'),
    compact('--order_strategy order --order_by a'),
  ],
  ['unknown-flag', compact('«--order_stratgy» order --order_by a'), compact('--order_strategy order --order_by a')],
  ['unknown-flag', run('compact --warehouse /w --database db «--tabel» t'), compact('').trim()],
  ['unknown-flag', compact('«-D» a=b'), compact('').trim().replace('run', 'run -D a=b')],
  ['removed-flag', run('compact «--path» /w/db.db/t/'), compact('').trim()],
  ['malformed-flag', compact('--where dt «= 1»'), compact("--where 'dt = 1'")],
  ['malformed-flag', compact('--partition_idle_time 1 «d»'), compact("--partition_idle_time '1 d'")],
  ['ignored-flag', compact('--partition dt=1 «--where» dt=2'), compact('--partition dt=1')],
  ['ignored-flag', compact('«--order_by» a'), compact('--order_by a --order_strategy order')],
  ['joined-flag-values', compact('--partition «"dt=1,hh=2;dt=3"»'), compact('--partition dt=1,hh=2 --partition dt=3')],
])('%s is the one finding in %s', (rule, marked, fixed) => {
  const text = marked.replace(/[«»]/g, '');
  expectFindings(rule, marked, SHELL);
  expect(rulesOf(text)).toEqual([rule]);
  expect(afterFix(rule, text, SHELL)).toBe(fixed);
});

describe('a flag that is too new', () => {
  it("is an error for the jar's release", () => {
    const [finding] = expectFindings('unknown-flag', compact('«--compact_strategy» full', '0.9.0'), SHELL);
    expect(finding).toMatchObject({ level: 'error', message: expect.stringContaining('added in 1.0') });
  });

  it('is nothing while the release is unknown', () => {
    expectFindings('unknown-flag', compact('--compact_strategy full', '$VERSION'), SHELL);
  });
});

it('names every missing flag at once', () => {
  const [finding] = expectFindings('missing-flag', run('«compact» --table t'), SHELL);
  expect(finding.message).toContain("'--warehouse' and '--database'");
});

it('tells a space after a backslash from a stray word', () => {
  const [finding] = expectFindings('malformed-flag', run('compact --warehouse /w «\\ »\n --table t'), SHELL);
  expect(finding.message).toContain('backslash');
});

it('leaves a comma in a value alone', () => {
  expectFindings(
    'joined-flag-values',
    compact('--table_conf file.compression.per.level=0:lz4,1:zstd --catalog_conf uri=a,b=c'),
    SHELL,
  );
});

it('never repeats a value that follows an equals sign', () => {
  const [finding] = findingsOf(compact('--s3.secret-key=hunter2'), SHELL);
  expect(finding.message).not.toContain('hunter2');
});
