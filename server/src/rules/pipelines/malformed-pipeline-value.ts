import * as l10n from '@vscode/l10n';
import { entryOf, splitAsJava, type Pipeline, type Transform } from '../../hosts/pipeline/pipeline';
import { SINK_KEYS, SPLITS_AT_FIRST_EQUALS } from '../../paimon/cdc/pipeline-keys';
import { pipelineOf } from '../../script/hosted/statements';
import type { MappedText } from '../../sql/mapped-text';
import { shown } from '../../wording/phrases';
import { textFix } from '../fixes';
import type { Rule, RuleContext } from '../rule';
import { IN_YAML, METASTORE, pipelineWith, WAREHOUSE } from './example-pipelines';
import { isCdcBefore, isProperty } from './sink-keys';

const CATALOG = [METASTORE, WAREHOUSE];

export const malformedPipelineValue: Rule = {
  id: 'malformed-pipeline-value',
  level: 'error',
  summary: 'Flink CDC cannot read this value of a pipeline, or reads it as something else.',
  details: `- \`type\` is \`paimon\`, in lower case.
- \`include.schema.changes\` and \`exclude.schema.changes\` are lists. A string is ignored, so a change that it excludes still
  reaches the tables. Each other key of the sink has one string, not a nested mapping.
- \`partition.key\` is \`db.orders:dt,hr;db.users:city\`. Nothing is trimmed: after a space, a table's name matches no table,
  which then gets no partitions, and a column's name matches no column.
- \`table-options\` is \`key=value,key=value\`, so a value cannot hold a comma. From Flink CDC 3.6,
  \`table-options.delimiter\` sets another separator. Before 3.6 a value cannot be empty or hold \`=\` either.`,
  examples: [
    {
      ...IN_YAML,
      wrong: pipelineWith([...CATALOG, 'partition.key: shop.orders:dt, hr']),
      right: pipelineWith([...CATALOG, 'partition.key: shop.orders:dt,hr']),
    },
    {
      ...IN_YAML,
      wrong: pipelineWith(CATALOG, ['table-options: sequence.field=day,hour']),
      right: pipelineWith([...CATALOG, 'table.properties.sequence.field: day,hour']),
    },
  ],
  onStatement(step, context) {
    const pipeline = pipelineOf(step);
    if (!pipeline) return;
    checkSink(pipeline, context);
    const partitions = entryOf(pipeline.sink, 'partition.key')?.value;
    if (partitions && !partitions.isUnknown)
      for (const one of splitAsJava(partitions, ';')) checkPartitions(one, context);
    for (const transform of pipeline.transforms) checkTableOptions(transform, context);
  },
};

function checkSink({ sink, type, isPartial }: Pipeline, context: RuleContext): void {
  if (type.value !== 'paimon') {
    context.report({
      at: type,
      message: l10n.t("Flink CDC finds no sink of the type '{0}'. Use 'paimon'.", shown(type.value)),
      fixes: [textFix(type, 'paimon')],
    });
  }
  for (const { key, value, block, items } of isPartial ? [] : sink.entries) {
    const needsList = SINK_KEYS.some(({ name, isList }) => name === key.value && isList);
    if (needsList && value?.value && !value.isUnknown)
      context.report({
        at: value,
        level: 'warning',
        message: l10n.t(
          "Flink CDC ignores a string here. Write a list in brackets, as '{0}: [drop.column]'.",
          key.value,
        ),
      });
    const isText = isProperty(key.value) || SINK_KEYS.some(({ name, isList }) => name === key.value && !isList);
    if (isText && (block ?? items))
      context.report({
        at: key,
        message: l10n.t('Flink CDC accepts only a string here. Write the value on this line.'),
      });
  }
}

function checkPartitions(written: MappedText, context: RuleContext): void {
  const [table, columns, extra] = splitAsJava(written, ':');
  if (!table || !columns || extra) {
    context.report({
      at: written,
      message: l10n.t("The job does not start, because each item of 'partition.key' must be 'db.table:column,column'."),
    });
    return;
  }
  const names = splitAsJava(columns, ',');
  const isPadded = ({ value }: MappedText): boolean => value !== value.trim();
  if (![table, ...names].some(isPadded)) return;
  const trimmed = `${table.value.trim()}:${names.map(({ value }) => value.trim()).join(',')}`;
  const fixes = [{ ...textFix(written, trimmed), title: l10n.t('Remove the spaces') }];
  context.report(
    isPadded(table)
      ? {
          at: written,
          level: 'warning',
          message: l10n.t("The space is part of the table's name, so the table is created without these partitions."),
          fixes,
        }
      : {
          at: written,
          message: l10n.t("The space is part of the column's name, so the table cannot be created."),
          fixes,
        },
  );
}

function checkTableOptions({ block, pairs, delimiter }: Transform, context: RuleContext): void {
  const entry = entryOf(block, 'table-options');
  if (entry && (entry.block ?? entry.items)) {
    context.report({
      at: entry.key,
      level: 'warning',
      message: l10n.t("Flink CDC ignores a mapping or a list here. Write the options as 'key=value,key=value'."),
    });
  }
  const isOld = isCdcBefore(context.script, SPLITS_AT_FIRST_EQUALS);
  for (const [index, pair] of pairs.entries()) {
    if (pair.key.isUnknown) continue;
    if (!pair.equals) {
      const message =
        index > 0 && delimiter === ',' && pair.key.value !== ''
          ? l10n.t("The job fails, because a comma starts a new 'key=value' here. Set a value with commas on the sink.")
          : l10n.t("The job fails, because each item of 'table-options' must be 'key=value'.");
      context.report({ at: pair, message });
    } else if (isOld && pair.value && !pair.value.isUnknown && /^$|=[^=]/.test(pair.value.value)) {
      context.report({
        at: pair,
        message: l10n.t(
          "Before Flink CDC {0}, the job fails on a value that is empty or holds '='. Set this option on the sink.",
          SPLITS_AT_FIRST_EQUALS,
        ),
      });
    }
  }
}
