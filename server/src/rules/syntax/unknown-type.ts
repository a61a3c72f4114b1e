import * as l10n from '@vscode/l10n';
import { replace } from '../../edits/edit';
import { inCaseOf } from '../../edits/layout';
import { ENGINES, type Engine } from '../../paimon/engines';
import { textOf } from '../../sql/span';
import { engineName, shown } from '../../wording/phrases';
import type { Rule } from '../rule';
import { formsOf } from './forms';

/** A type as it is written, in upper case with no spaces, and what each engine that refuses it has in its place. */
type Spelling = readonly [RegExp, Partial<Record<Engine, string>>];

const onBoth = (type: string): Record<Engine, string> => ({ flink: type, spark: type });

const SPELLINGS: readonly Spelling[] = [
  [/^(TINYINT|SMALLINT|INT|INTEGER|BIGINT|FLOAT|DOUBLE|STRING|BOOLEAN|DATE)\([\d,]+\)$/, onBoth('$1')],
  [/^TINYINT(?:\(\d+\))?UNSIGNED$/, onBoth('SMALLINT')],
  [/^(?:SMALL|MEDIUM)INT(?:\(\d+\))?UNSIGNED$/, onBoth('INT')],
  [/^INT(?:EGER)?(?:\(\d+\))?UNSIGNED$/, onBoth('BIGINT')],
  [/^BIGINT(?:\(\d+\))?UNSIGNED$/, onBoth('DECIMAL(20, 0)')],
  [/^(FLOAT|DOUBLE|DECIMAL(?:\([\d,]+\))?)UNSIGNED$/, onBoth('$1')],
  [/^DATETIME(?:V2)?(\(\d\))$/, { flink: 'TIMESTAMP$1', spark: 'TIMESTAMP' }],
  [/^DATETIME(?:V2)?$/, onBoth('TIMESTAMP')],
  [/^(?:(?:TINY|MEDIUM|LONG)?TEXT|JSONB?|CLOB|UUID)$/, onBoth('STRING')],
  [/^N?VARCHAR2(\(\d+\))$/, onBoth('VARCHAR$1')],
  [/^NUMBER(\([\d,]+\))$/, onBoth('DECIMAL$1')],
  [/^(?:MEDIUMINT(?:\(\d+\))?|INT4|INT32|SERIAL)$/, onBoth('INT')],
  [/^(?:INT64|BIGSERIAL)$/, onBoth('BIGINT')],
  [/^FLOAT(?:8|64)$/, onBoth('DOUBLE')],
  [/^BOOL$/, onBoth('BOOLEAN')],
  [/^(?:(?:TINY|MEDIUM|LONG)?BLOB|BYTEA)$/, { flink: 'BYTES', spark: 'BINARY' }],
  [/^TIMESTAMPTZ$/, { flink: 'TIMESTAMP_LTZ', spark: 'TIMESTAMP' }],
  [/^LONG$/, { flink: 'BIGINT' }],
  [/^SHORT$/, { flink: 'SMALLINT' }],
  [/^BYTE$/, { flink: 'TINYINT' }],
  [/^STRUCT$/, { flink: 'ROW' }],
  [/^TIMESTAMP_NTZ$/, { flink: 'TIMESTAMP' }],
  [/^ROW$/, { spark: 'STRUCT' }],
  [/^(?:BYTES|VARBINARY(?:\(\d+\))?|BINARY\(\d+\))$/, { spark: 'BINARY' }],
  // Flink cuts the precision down by itself.
  [/^(?:DECIMAL|DEC|NUMERIC)\((?:39|[4-9]\d)(,\d+)?\)$/, { spark: 'DECIMAL(38$1)' }],
  [/^VARCHAR$/, { spark: 'STRING' }],
  [/^TIMESTAMP(?:_LTZ)?\(\d\)$/, { spark: 'TIMESTAMP' }],
];

export const unknownType: Rule = {
  id: 'unknown-type',
  level: 'error',
  summary: 'A column or a cast has a type of another database or of the other engine, an impossible size, or no type.',
  details: `Such types appear when a definition is copied from MySQL, Postgres or Oracle: \`DATETIME\`, \`TEXT\`, \`BIGINT(20)\`.
The engines differ too. Flink has \`ROW\`, \`BYTES\` and \`TIMESTAMP(3)\` where Spark has \`STRUCT\`, \`BINARY\` and
\`TIMESTAMP\`.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (id BIGINT(20), url STRING) WITH ('file.format' = 'orc');`,
      right: `CREATE TABLE visits (id BIGINT, url STRING) WITH ('file.format' = 'orc');`,
    },
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING, seen DATETIME) WITH ('file.format' = 'orc');`,
      right: `CREATE TABLE visits (url STRING, seen TIMESTAMP) WITH ('file.format' = 'orc');`,
    },
    {
      engine: 'spark',
      wrong: `CREATE TABLE visits (url STRING, seen TIMESTAMP(3)) USING paimon;`,
      right: `CREATE TABLE visits (url STRING, seen TIMESTAMP) USING paimon;`,
    },
  ],
  onStatement({ statement }, context) {
    for (const at of formsOf(context, (kind) => kind === 'decimal-size')) {
      const message = l10n.t(
        'The statement fails. Write DECIMAL(precision, scale), with a scale no larger than the precision.',
      );
      context.report({ at, message });
    }
    for (const at of statement.hasSemicolon ? formsOf(context, (kind) => kind === 'missing-type') : [])
      context.report({
        at,
        message: l10n.t('The statement does not parse, because this column has no type. Add one.'),
      });
    const mayBeSpark = context.targets.some(({ engine }) => engine === 'spark');
    for (const at of formsOf(context, (kind) => kind === 'data-type')) {
      const written = textOf(at).replace(/\s+/g, '').toUpperCase();
      const [pattern, types] = SPELLINGS.find(([spelling]) => spelling.test(written)) ?? [];
      for (const engine of ENGINES) {
        const template = types?.[engine];
        if (!pattern || !template || (engine === 'spark' && !mayBeSpark)) continue;
        const type = written.replace(pattern, template);
        // The fields of a STRUCT have colons, which ROW does not take.
        const edits = written === 'STRUCT' || written === 'ROW' ? [] : [replace(at, inCaseOf(at, type))];
        context.report({
          at,
          engine,
          message: l10n.t(
            '{0} has no type {1}, and refuses the statement. Use {2}.',
            engineName(engine),
            shown(written.replace(/UNSIGNED$/, ' $&')),
            type,
          ),
          fixes: [{ title: l10n.t("Change to '{0}'", type), edits }],
        });
      }
    }
  },
};
