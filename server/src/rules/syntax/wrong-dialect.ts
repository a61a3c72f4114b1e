import * as l10n from '@vscode/l10n';
import {
  alterForFlink,
  alterForSpark,
  createForFlink,
  createForSpark,
  usingSpan,
} from '../../edits/dialect-conversion';
import { ENGINES, type Engine } from '../../paimon/engines';
import { soleEngine } from '../../script/target';
import { near, textOf, type Span } from '../../sql/span';
import type { AlterTable, CreateTable } from '../../sql/syntax';
import { engineName } from '../../wording/phrases';
import type { Fix, Rule, RuleContext } from '../rule';
import { reportEngineForms } from './engine-forms';
import { hasOpenQuote } from './parse-errors';
import { engineOfClause } from './option-syntax';

interface Refusal {
  readonly by: Engine;
  readonly at: Span;
  readonly message: string;
}

export const wrongDialect: Rule = {
  id: 'wrong-dialect',
  level: 'error',
  summary: "A statement is written in the other engine's syntax.",
  details: `| | Flink | Spark |
|---|---|---|
| Options | \`WITH (…)\` | \`USING paimon TBLPROPERTIES (…)\` |
| Primary key | \`PRIMARY KEY (id) NOT ENFORCED\` | \`'primary-key' = 'id'\` |
| Partitions | \`PARTITIONED BY (dt)\` | also \`PARTITIONED BY (dt STRING)\` |
| Changing options | \`SET (…)\`, \`RESET (…)\` | \`SET TBLPROPERTIES (…)\`, \`UNSET TBLPROPERTIES (…)\` |
| Changing columns | \`ADD\`, \`DROP\`, \`RENAME\`, \`MODIFY\` | \`ADD COLUMNS\`, \`DROP COLUMNS\`, \`RENAME COLUMN\`, \`ALTER COLUMN\` |
| Writing | \`INSERT OVERWRITE t\`, \`INSERT INTO t WITH …\` | also \`INSERT OVERWRITE TABLE t\`, \`WITH … INSERT INTO t\`, \`BY NAME\` |
| Table from a query | may also list columns | \`CREATE TABLE t AS SELECT …\` alone |
| Comparing | \`=\`, \`<>\`, \`IS NOT DISTINCT FROM\` | also \`==\`, \`!=\`, \`<=>\` |
| Arrays | \`ARRAY[…]\`, \`UNNEST\` | \`array(…)\`, \`LATERAL VIEW\`, lambdas |
| Only on Spark | | \`LEFT SEMI JOIN\`, \`LEFT ANTI JOIN\`, \`VERSION AS OF\`, \`DISTRIBUTE BY\` |

For options and keys, the fix rewrites the whole statement. Nothing is reported under Flink's Hive dialect.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING) PARTITIONED BY (dt STRING) WITH ('file.format' = 'orc');`,
      right: `CREATE TABLE visits (url STRING, dt STRING) PARTITIONED BY (dt) WITH ('file.format' = 'orc');`,
    },
    {
      engine: 'spark',
      wrong: `CREATE TABLE stock (sku BIGINT, qty INT, PRIMARY KEY (sku)) USING paimon;`,
      right: `CREATE TABLE stock (sku BIGINT, qty INT) USING paimon TBLPROPERTIES ('primary-key' = 'sku');`,
    },
    {
      engine: 'spark',
      wrong: `CREATE TABLE visits (url STRING) USING paimon WITH ('file.format' = 'orc');`,
      right: `CREATE TABLE visits (url STRING) USING paimon TBLPROPERTIES ('file.format' = 'orc');`,
    },
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING);\nINSERT INTO TABLE visits VALUES ('/');`,
      right: `CREATE TABLE visits (url STRING);\nINSERT INTO visits VALUES ('/');`,
    },
    {
      engine: 'spark',
      wrong: `CREATE TABLE visits (url STRING) USING paimon;\nALTER TABLE visits ADD hits INT;`,
      right: `CREATE TABLE visits (url STRING) USING paimon;\nALTER TABLE visits ADD COLUMNS hits INT;`,
    },
  ],
  onStatement({ statement, targets, tableStates }, context) {
    reportEngineForms(context);
    if ((statement.kind !== 'create-table' && statement.kind !== 'alter-table') || hasOpenQuote(statement)) return;
    const { settings } = context.script;
    if (tableStates.length === 0 || settings.at('table.sql-dialect', context.step)) return;
    if (statement.kind === 'create-table') reportColumnsWithQuery(statement, context);
    const engine = soleEngine(targets);
    const refusals = refusalsOf(statement).filter(({ by }) => by === (engine ?? by));
    if (refusals.length === 0) return;
    const refusing = ENGINES.filter((one) => refusals.some(({ by }) => by === one));
    const fixes = refusing.map((one) => conversion(statement, one));
    // Where each engine refuses some part, the statement fails on any.
    for (const { by, at, message } of refusals)
      context.report({ at, message, fixes, engine: refusing.length > 1 ? undefined : by });
  },
};

function reportColumnsWithQuery({ columns, query }: CreateTable, context: RuleContext): void {
  if (!query || !columns.some(({ type }) => type)) return;
  context.report({
    at: near(query, query.start, query.start + (/^\w*/.exec(textOf(query))?.[0].length || 1)),
    engine: 'spark',
    message: l10n.t(
      'Spark refuses a CREATE TABLE with both columns and a query. Remove the columns, or end the statement before the query.',
    ),
  });
}

function refusalsOf(statement: CreateTable | AlterTable): Refusal[] {
  const isCreate = statement.kind === 'create-table';
  const clauses = isCreate ? statement.clauses : statement.clause ? [statement.clause] : [];
  const refusals = clauses
    .filter(({ keyword }) => keyword !== 'PROPERTIES')
    .map(({ keyword, keywordSpan: at }): Refusal => {
      if (engineOfClause(keyword) === 'flink')
        return { by: 'spark', at, message: l10n.t('Spark does not parse these options. Use TBLPROPERTIES.') };
      const message = isCreate
        ? l10n.t('Flink does not parse {0}. Use WITH.', keyword)
        : l10n.t('Flink does not parse {0}. Write only SET or RESET.', keyword);
      return { by: 'flink', at, message };
    });
  if (!isCreate) return refusals;

  const using = usingSpan(statement);
  if (using) {
    const message = l10n.t('Flink does not parse USING. In a Paimon catalog, you do not need it.');
    refusals.push({ by: 'flink', at: using, message });
  }
  for (const at of statement.partitioning?.columns.filter(({ type }) => type) ?? []) {
    const message = l10n.t('Flink takes only names in PARTITIONED BY. Declare the column with the others.');
    refusals.push({ by: 'flink', at, message });
  }
  for (const at of statement.primaryKeys) {
    const message = l10n.t("Spark does not parse PRIMARY KEY. Use the table property 'primary-key'.");
    refusals.push({ by: 'spark', at, message });
  }
  return refusals;
}

function conversion(statement: CreateTable | AlterTable, engine: Engine): Fix {
  const edits =
    statement.kind === 'create-table'
      ? (engine === 'flink' ? createForFlink : createForSpark)(statement)
      : (engine === 'flink' ? alterForFlink : alterForSpark)(statement);
  return { title: l10n.t('Rewrite the statement for {0}', engineName(engine)), edits };
}
