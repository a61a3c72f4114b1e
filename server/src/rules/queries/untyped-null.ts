import * as l10n from '@vscode/l10n';
import { functionName } from '../../script/query/functions';
import type { ResolvedQuery } from '../../script/query/model';
import { fillsOf } from '../../script/query/writes';
import type { Expr } from '../../sql/query/tree';
import type { Report, Rule } from '../rule';
import { castFixes } from './casts';
import { onOrders } from './example-tables';
import { checking } from './query-check';

/** Some of the functions that take no bare NULL either. */
const NEEDS_TYPES =
  /^(?:IF|MIN|MAX|SUM|AVG|UPPER|LOWER|CONCAT|CONCAT_WS|REPLACE|REGEXP(?:_REPLACE|_EXTRACT)?|SUBSTR(?:ING)?|[LR]PAD|MD5|ROUND|ABS|SQRT|POWER|DATE_FORMAT|LISTAGG|TIMESTAMPDIFF)$/;

const isNull = (expression: Expr): boolean => expression.kind === 'literal' && expression.type === 'null';

/** Spark gives a bare NULL the type VOID, which Paimon lacks. */
function* inNewTable({ output }: ResolvedQuery): Generator<Report, void> {
  for (const { type, origin } of output.list) {
    if (type?.name !== 'NULL' || origin.kind !== 'item' || !isNull(origin.item.expression)) continue;
    yield {
      at: origin.item.expression,
      message: l10n.t('The statement fails, because the new column needs a type. Write CAST(NULL AS …).'),
    };
  }
}

export const untypedNull: Rule = {
  id: 'untyped-null',
  level: 'error',
  summary: 'A NULL without a cast is used where the engine needs its type.',
  details: `Flink does not take the type of a NULL from the column that it goes into, or from the other arm of a \`UNION\`.
Write \`CAST(NULL AS INT)\`, or leave the column out of the INSERT's list. On Spark, only a column of
\`CREATE TABLE … AS\` needs the cast.`,
  examples: [
    onOrders(
      'flink',
      'INSERT INTO orders VALUES (1, 7, NULL);',
      'INSERT INTO orders VALUES (1, 7, CAST(NULL AS INT));',
    ),
  ],
  onQuery: checking(function* (resolved, { step }) {
    const { engine, outputs } = resolved;
    if (engine === 'spark') return step.statement.kind === 'create-table' ? yield* inNewTable(resolved) : undefined;
    const nulls = [...outputs.keys()].flatMap((query) => {
      if (query.kind === 'values') return query.rows.flatMap(({ values }) => values.filter(isNull));
      return query.kind === 'select'
        ? [...query.items.map(({ expression }) => expression), ...(query.groupBy ?? [])].filter(isNull)
        : [];
    });
    for (const call of resolved.values.keys()) {
      if (call.kind === 'call' && NEEDS_TYPES.test(functionName(call)))
        nulls.push(...call.arguments.filter(isNull).slice(0, 10));
    }
    if (nulls.length === 0) return;
    const types = new Map(fillsOf(resolved).map(({ expression, target }) => [expression, target.type]));
    for (const at of nulls) {
      yield {
        at,
        message: l10n.t('The statement fails, because Flink needs the type of this NULL. Write CAST(NULL AS …).'),
        fixes: castFixes(at, types.get(at), engine),
      };
    }
  }),
};
