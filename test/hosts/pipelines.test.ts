import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { HOST_LANGUAGES } from '../../server/src/hosts/languages';
import { isPaimonPipeline } from '../../server/src/hosts/pipeline/detect';
import { readPipeline } from '../../server/src/hosts/pipeline/pipeline';
import { paimonInCdc } from '../../server/src/paimon/cdc/versions';
import { evidenceIn } from '../../server/src/project/detection/evidence';
import { claimOf } from '../../server/src/script/target-resolver';
import { maskSecrets } from '../../server/src/wording/masking';
import { afterFix, analysisOf, expectFindings, findingsOf } from '../support/check';
import { HEAD, sink, transform, YAML } from '../support/pipelines';

const found = (text, setup = YAML) =>
  findingsOf(text, setup).map(({ level, rule, start, end }) => `${level} ${rule} ${text.slice(start, end)}`);
const withCdc = (version, ...others) => {
  const { releases } = claimOf('project', { paimon: paimonInCdc(version)[0] });
  return { ...YAML, claims: [...others, { ...claimOf('project', {}), cdc: { versions: [version], releases } }] };
};

describe('which YAML is read', () => {
  it.each([
    [HEAD, true],
    ['\ufeffsink:\r\n  "type": \'paimon\' # 湖\r\nsource:\r\n  type: mysql\r\n', true],
    ['source: {type: mysql}\nsink: {type: paimon}\n', true],
    ['source:\n  type: paimon\nsink:\n  type: doris\n  table.properties.bucket: four\n', false],
    ['source:\n  type: mysql\nsink:\n  # type: paimon\n  type: doris\n', false],
    ['job: copy\nsource:\n  type: kafka\nsink:\n  type: paimon\n  warehouse: /lake\n', false],
    ['services:\n  sink:\n    type: paimon\n', false],
  ])('%j: %s', (text, isOurs) => {
    expect(isPaimonPipeline(text)).toBe(isOurs);
    expect(analysisOf(text, YAML).script.steps).toHaveLength(isOurs ? 1 : 0);
  });

  it('reads one in a fence and in a here-document', () => {
    const text = sink('table.properties.bucket: «four»');
    expectFindings('invalid-value', `\`\`\`yaml\n${text}\`\`\`\n`, { language: 'markdown' });
    expectFindings('invalid-value', `cat > job.yaml <<EOF\n${text}EOF\n`, { language: 'shellscript' });
  });

  it('has the same languages in the manifest and in the hook', () => {
    const { activationEvents } = JSON.parse(readFileSync('package.json', 'utf8'));
    const files = new RegExp(/files: (.*)/.exec(readFileSync('.pre-commit-hooks.yaml', 'utf8'))[1]);
    for (const [language, endings] of Object.entries(HOST_LANGUAGES)) {
      expect(activationEvents).toContain(`onLanguage:${language}`);
      for (const ending of endings) expect(`job.${ending}`).toMatch(files);
    }
  });
});

describe('options', () => {
  it('checks those of the catalog, the sink and a transform', () => {
    const text =
      sink('catalog.properties.lock.enabled: maybe', 'table.properties.bucket: "four"') +
      transform('table-options: >-', '  file.format=orc,', '  merge-engine=newest');
    const expected = ['maybe', 'four', 'newest'].map((value) => `error invalid-value ${value}`);
    expect(found(text)).toEqual(expected);
    expect(found(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(expected);
  });

  // What Jackson 2.14, which Flink CDC reads the file with, gives for each.
  it.each([
    ['yes', 'true'],
    ['On', 'true'],
    ['NO', 'false'],
    ['off', 'false'],
    ['1_000', '1000'],
    ['010', '8'],
    ['-0_2', '-2'],
    ['0x10', '16'],
    ['0b11', '3'],
    ['1_0.5', '10.5'],
    ['08', '08'],
    ['0o17', '0o17'],
    ['1:30', '1:30'],
    ['"yes"', 'yes'],
    ['!!str 010', '010'],
  ])('reads the value %s as %s', (written, value) => {
    const [pipeline] = readPipeline(sink(`table.properties.acme: ${written}`), '\n').found;
    expect(pipeline.sink.entries.at(-1).value.value).toBe(value);
  });

  it("accepts YAML's spellings of switches and numbers, but not in quotes or among a transform's options", () => {
    const lines = [
      'write-only: yes',
      'ignore-delete: off',
      'write-buffer-spillable: Null',
      'snapshot.num-retained.max: 1_000',
    ];
    expect(
      found(sink(...lines.map((line) => `table.properties.${line}`))).filter((one) => one.startsWith('error')),
    ).toEqual([]);
    expect(found(sink('table.properties.ignore-delete: "no"'))).toEqual(['error invalid-value no']);
    expect(found(sink() + transform('table-options: ignore-delete=no'))).toEqual(['error invalid-value no']);
    expect(found(sink('table.properties.changelog-producer: off'))).toEqual(['error invalid-value off']);
  });

  it('leaves placeholders, aliases and the branches of a template alone', () => {
    const lines = ['bucket: ${N}', 'file.format: {{ format }}', 'merge-engine: *engine', 'write-buffer-size: $size'];
    expect(found(sink(...lines.map((line) => `table.properties.${line}`)))).toEqual([]);
    const branches = [
      '{% if big %}',
      'table.properties.bucket: 8',
      '{% else %}',
      'table.properties.bucket: two',
      '{% endif %}',
    ];
    expect(found(sink(...branches))).toEqual(['error invalid-value two']);
  });

  it('lets a transform override and complete the sink', () => {
    const conflict = sink(
      'table.properties.snapshot.num-retained.min: 10',
      'table.properties.snapshot.num-retained.max: 5',
    );
    expect(found(conflict).join()).toContain('error retention-range');
    expect(found(conflict + transform('table-options: snapshot.num-retained.max=20'))).toEqual([]);
  });

  it("holds a transform's keys against its projection", () => {
    const projection = 'projection: id, CONCAT(a, b) AS name, `day`';
    expectFindings('unknown-column', HEAD + transform(projection, 'primary-keys: id, «nmae»'), YAML);
    expect(found(HEAD + transform(projection, 'primary-keys: id', 'partition-keys: day'))).toEqual([]);
    expect(found(HEAD + transform('projection: \\*, a AS b', 'primary-keys: id'))).toEqual([]);
  });

  it('fixes in the style of the file', () => {
    expect(afterFix('unknown-option', sink("'table.properties.bukcet': 4 # few"), YAML)).toBe(
      sink("'table.properties.bucket': 4 # few"),
    );
    expect(afterFix('unknown-option', sink('table.properties.zzz: 1', 'name: x'), YAML)).toBe(sink('name: x'));
    const options = (pairs) => HEAD + transform(`table-options: "${pairs}"`);
    expect(afterFix('unknown-option', options('zzz=1, bucket=2'), YAML)).toBe(options('bucket=2'));
    expect(afterFix('unknown-option', options('bucket=2, zzz=1'), YAML)).toBe(options('bucket=2'));
    expect(afterFix('unknown-option', options('zzz=1'), YAML)).toBe(HEAD + transform());
    const noMetastore =
      'source:\r\n   type: mysql\r\nsink:\r\n   type: paimon\r\n   catalog.properties.warehouse: "/lake" # here';
    expect(afterFix('missing-sink-key', noMetastore, YAML)).toBe(
      `${noMetastore}\r\n   catalog.properties.metastore: "filesystem"`,
    );
  });

  it('obeys a modeline and a suppression', () => {
    expect(found(sink('# paimon-sql-ignore unknown-option', 'table.properties.acme.tier: cold'))).toEqual([]);
    expect(analysisOf(`# paimon-sql: paimon=0.9\n${HEAD}`, YAML).script.steps[0].targets[0].release).toBe('0.9');
  });
});

describe("Flink CDC's own rules", () => {
  it('gives a key its prefix, and does not also call it missing', () => {
    const text = HEAD.replace('catalog.properties.warehouse', 'warehouse');
    expect(found(text)).toEqual(['error unknown-pipeline-key warehouse']);
    expect(afterFix('unknown-pipeline-key', text, YAML)).toBe(HEAD);
    expect(afterFix('unknown-pipeline-key', sink('table.propertie.bucket: 2'), YAML)).toBe(
      sink('table.properties.bucket: 2'),
    );
  });

  it('wants a list of schema changes, since a string is ignored', () => {
    expect(found(sink('exclude.schema.changes: drop.column'))).toEqual([
      'warning malformed-pipeline-value drop.column',
    ]);
    expect(found(sink('exclude.schema.changes: [drop.column]', 'include.schema.changes: ${KINDS}'))).toEqual([]);
  });

  it('reads partition.key as the sink does', () => {
    expect(found(sink('partition.key: a.b:dt,hr;a.c:dt;'))).toEqual([]);
    expect(found(sink('partition.key: dt'))).toEqual(['error malformed-pipeline-value dt']);
    expect(found(sink('partition.key: a.b:dt; a.c:dt'))).toEqual(['warning malformed-pipeline-value  a.c:dt']);
  });

  it('takes the release from the connector, and not from other jars', () => {
    expect(evidenceIn('lib/flink-cdc-pipeline-connector-paimon-3.3.0.jar')).toMatchObject({
      releases: [],
      cdcVersions: ['3.3'],
    });
    const { steps } = analysisOf(HEAD, withCdc('3.3', claimOf('project', { paimon: '1.3' }))).script;
    expect([...new Set(steps[0].targets.map(({ release }) => release))]).toEqual(['0.9']);
  });

  it('knows what each version takes', () => {
    const delimited = HEAD + transform('table-options: sequence.field=a,b;bucket=2', 'table-options.delimiter: ;');
    expect(found(delimited)).toEqual([]);
    expect(found(delimited, withCdc('3.6'))).toEqual([]);
    expect(found(delimited, withCdc('3.5'))).toEqual(['warning unknown-pipeline-key table-options.delimiter']);
    expect(found(HEAD + transform('filtr: a'), withCdc('3.6'))).toEqual(['error unknown-pipeline-key filtr']);
    expect(found(sink('commit.user-prefix: a'), withCdc('3.5'))).toEqual([
      'error unknown-pipeline-key commit.user-prefix',
    ]);
    expect(found(HEAD.replace(/.*metastore.*\n/, ''), withCdc('3.1'))).toEqual([]);
  });
});

it('checks every prefix of a file without a failure', () => {
  const text =
    sink('table.properties.bucket: "4" # c', "partition.key: 'a.b:dt'") + transform('table-options: |', '  a=1,b');
  for (let length = HEAD.length - 40; length <= text.length; length++)
    for (const { start, end } of findingsOf(text.slice(0, length), YAML))
      expect(start <= end && end <= length).toBe(true);
});

it('masks the whole of a secret, and no harmless value', () => {
  const masked = maskSecrets(
    'source:\n  password: open; sesame\n  ssl.key: |\n    line1\n    line2\nsink:\n  catalog.properties.s3.secret-key: a b\n  table.properties.merge-engine: first-row\n',
  );
  expect(masked).not.toMatch(/open|sesame|line\d|a b/);
  expect(masked).toContain('merge-engine: first-row');
});
