// A stored schema as the CREATE TABLE that makes it.
import * as l10n from '@vscode/l10n';
import type { Engine } from '../../paimon/engines';
import { computedColumnsIn, isKeptByEngine, watermarkIn } from '../../paimon/health/engine-options';
import type { StoredColumn, StoredSchema, StoredType, TableName } from '../../paimon/health/statistics';
import { backtick } from '../../sql/quoting';
import { commaList, engineName } from '../../wording/phrases';
import { comment, isOneExpression, isSafeName, literal, mayBeCredential, tablePath } from './sql-text';

const LONGEST = 2 ** 31 - 1;

/** `SparkTypeUtils#fromPaimonType` */
const SPARK_TYPES: Readonly<Record<string, string>> = {
  TIMESTAMP: 'TIMESTAMP_NTZ',
  TIMESTAMP_LTZ: 'TIMESTAMP',
  TIME: 'INT',
  BINARY: 'BINARY',
  VARBINARY: 'BINARY',
  BYTES: 'BINARY',
  BLOB: 'BINARY',
};
/** Flink declares these with the type that it reads, and an option that names the column. */
const FLINK_TYPES: Readonly<Record<string, string>> = { BLOB: 'BYTES' };

/** Without the outermost NOT NULL. */
function columnType({ name, sizes, children }: StoredType, engine: Engine): string {
  const isSpark = engine === 'spark';
  const inner = children.map((child) => {
    const label = child.fieldName === undefined ? '' : `${backtick(child.fieldName)}${isSpark ? ':' : ''} `;
    const isNotNull = child.isNotNull && (!isSpark || label !== '');
    const note = child.comment === undefined ? '' : `${isSpark ? ' COMMENT' : ''} ${literal(child.comment, engine)}`;
    return label + columnType(child, engine) + (isNotNull ? ' NOT NULL' : '') + note;
  });
  if (name === 'ROW') return `${isSpark ? 'STRUCT' : 'ROW'}<${inner.join(', ')}>`;
  if (name === 'MULTISET' && isSpark) return `MAP<${inner.join()}, INT>`;
  if (inner.length > 0) return `${name === 'VECTOR' ? 'ARRAY' : name}<${inner.join(', ')}>`;
  if (name === 'VARCHAR' && sizes[0] === LONGEST) return 'STRING';
  return (isSpark ? SPARK_TYPES : FLINK_TYPES)[name] ?? name + (sizes.length > 0 ? `(${sizes.join(', ')})` : '');
}

/** Comments above it say what is left out: options that may be credentials, and what the engine cannot declare. */
export function tableDdl(name: TableName, schema: StoredSchema, engine: Engine, catalog?: string): string {
  const hidden = userOptions(schema, engine).flatMap(([key, value]) => (mayBeCredential(key, value) ? [key] : []));
  const isHidden = new Set(hidden);
  const options = Object.fromEntries(Object.entries(schema.options).filter(([key]) => !isHidden.has(key)));
  const statement = createStatement(tablePath(name, catalog), { ...schema, options }, engine);
  const lost = inexpressible(schema, engine);
  const notes = [
    ...(hidden.length > 0 ? [l10n.t('Left out, because they may hold credentials: {0}.', commaList(hidden))] : []),
    ...(lost.length > 0
      ? [
          l10n.t(
            '{0} cannot declare these columns exactly as they are stored: {1}.',
            engineName(engine),
            commaList(lost),
          ),
        ]
      : []),
  ];
  const names = [name.database, name.table, ...schema.columns.flatMap((one) => [one.name, ...fieldNames(one.type)])];
  if (names.every((one) => isSafeName(one, engine))) return [...notes.map(comment), statement, ''].join('\n');
  const refusal = l10n.t(
    'This is commented out, because a name in it has characters that a SQL client may interpret as code.',
  );
  return [...[...notes, refusal, ...statement.split('\n')].map(comment), ''].join('\n');
}

/** With every option, so it is not for display. */
export function createStatement(path: string, schema: StoredSchema, engine: Engine): string {
  const { primaryKey, partitionKeys } = schema;
  const list = (items: readonly string[]): string => `(\n${items.map((item) => `  ${item}`).join(',\n')}\n)`;
  const options = userOptions(schema, engine);
  if (engine === 'spark' && primaryKey.length > 0) options.unshift(['primary-key', primaryKey.join(',')]);
  const entries = options.map((pair) => pair.map((text) => literal(text, engine)).join(' = '));
  const clauses = [
    `CREATE TABLE IF NOT EXISTS ${path} ${list(engine === 'flink' ? flinkElements(schema) : schema.columns.map(sparkColumn))}`,
    engine === 'spark' && 'USING paimon',
    schema.comment !== undefined && `COMMENT ${literal(schema.comment, engine)}`,
    partitionKeys.length > 0 && `PARTITIONED BY (${partitionKeys.map(backtick).join(', ')})`,
    entries.length > 0 && `${engine === 'flink' ? 'WITH' : 'TBLPROPERTIES'} ${list(entries)}`,
  ];
  return `${clauses.filter((clause) => clause !== false).join('\n')};`;
}

function userOptions({ options }: StoredSchema, engine: Engine): [string, string][] {
  return Object.entries(options).filter(([key]) => !isKeptByEngine(key, engine));
}

function fieldNames({ fieldName, children }: StoredType): string[] {
  return [...(fieldName === undefined ? [] : [fieldName]), ...children.flatMap(fieldNames)];
}

const commentOn = (text: string | undefined, engine: Engine): string =>
  text === undefined ? '' : ` COMMENT ${literal(text, engine)}`;

const declaration = ({ name, type }: StoredColumn, engine: Engine): string =>
  `${backtick(name)} ${columnType(type, engine)}${type.isNotNull ? ' NOT NULL' : ''}`;

const isWritable = (expression: string | undefined): expression is string =>
  expression !== undefined && isOneExpression(expression);

function sparkColumn(column: StoredColumn): string {
  const initial = isWritable(column.defaultValue) ? ` DEFAULT ${column.defaultValue}` : '';
  return declaration(column, 'spark') + initial + commentOn(column.comment, 'spark');
}

function flinkElements({ columns, options, primaryKey }: StoredSchema): string[] {
  const elements = columns.map((column) => declaration(column, 'flink') + commentOn(column.comment, 'flink'));
  for (const { index, name, expression, comment: text } of computedColumnsIn(options)) {
    if (isWritable(expression))
      elements.splice(index, 0, `${backtick(name)} AS ${expression}${commentOn(text, 'flink')}`);
  }
  const watermark = watermarkIn(options);
  if (watermark && isWritable(watermark.expression))
    elements.push(`WATERMARK FOR ${backtick(watermark.column)} AS ${watermark.expression}`);
  if (primaryKey.length > 0) elements.push(`PRIMARY KEY (${primaryKey.map(backtick).join(', ')}) NOT ENFORCED`);
  return elements;
}

function inexpressible({ columns, options }: StoredSchema, engine: Engine): string[] {
  const changesOnSpark = ({ name, sizes: [size], children }: StoredType): boolean =>
    ['TIME', 'MULTISET', 'BINARY'].includes(name) ||
    (name === 'VARBINARY' && size !== LONGEST) ||
    (name === 'MAP' && !children[0]?.isNotNull) ||
    (name.startsWith('TIMESTAMP') && size !== 6) ||
    children.some((child) => changesOnSpark(child) || (name === 'ARRAY' && child.isNotNull));
  const stored = columns.filter(({ type, defaultValue }) =>
    engine === 'flink'
      ? defaultValue !== undefined
      : changesOnSpark(type) || (defaultValue !== undefined && !isWritable(defaultValue)),
  );
  const computed = computedColumnsIn(options).filter(({ expression }) => engine === 'spark' || !isWritable(expression));
  return [...stored, ...computed].map(({ name }) => name);
}
