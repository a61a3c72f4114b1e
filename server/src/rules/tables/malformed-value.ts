import * as l10n from '@vscode/l10n';
import { since } from '../../paimon/releases';
import { isIgnoredInMode } from '../../paimon/scan-modes';
import { strayLetter } from '../../paimon/times';
import { sentences } from '../../wording/phrases';
import { valueSpan } from '../places';
import type { Rule } from '../rule';
import { keyedRows } from '../watched-keys';
import { checksOf } from './table-check';

interface Form {
  readonly keys: readonly string[];
  /** The way to write the value, if this text is not written so. */
  readonly adviceOn: (text: string) => string | undefined;
  /** Only some jobs parse it. */
  readonly isRarelyRead?: boolean;
}

const FORMS: readonly Form[] = [
  { keys: ['incremental-between', 'incremental-between-timestamp'], adviceOn: rangeAdvice },
  {
    keys: ['scan.timestamp'],
    adviceOn: (text) =>
      /^[-+]?\d{4,}-\d\d?-\d\d?(?: \d\d?:\d\d?:\d\d?(?:\.\d{0,9})?)?$/.test(text)
        ? undefined
        : l10n.t("Write it like '2025-03-01 08:00:00'."),
  },
  {
    keys: ['blob-descriptor.source-table'],
    adviceOn: (text) => (text.includes('.') ? undefined : l10n.t("Write it like 'database.table'.")),
    isRarelyRead: true,
  },
  {
    keys: ['data-file.external-paths.weights'],
    adviceOn: (text) =>
      text.split(',').every((weight) => /^\s*(?:\+?0*[1-9]\d*\s*)?$/.test(weight))
        ? undefined
        : l10n.t("Give a positive whole number for each path, as in '3,1'."),
    isRarelyRead: true,
  },
  { keys: ['partition.timestamp-formatter'], adviceOn: patternAdvice, isRarelyRead: true },
  {
    keys: ['sink.watermark-time-zone', 'sink.process-time-zone'],
    adviceOn: (text) =>
      isTimeZone(text) ? undefined : l10n.t("Use a zone such as 'Asia/Shanghai', or an offset such as '+08:00'."),
    isRarelyRead: true,
  },
];

const forms = keyedRows(
  FORMS.flatMap(({ keys, ...form }) => keys.map((key) => ({ key, ...form }))),
  ({ key }) => key,
);

export const malformedValue: Rule = {
  id: 'malformed-value',
  level: 'error',
  summary:
    'A text option that holds a range, a time, a pattern, a time zone or a list of weights is not written as one.',
  details: `\`incremental-between\` and \`incremental-between-timestamp\` are a start and an end with a comma between them.
\`scan.timestamp\` is a date with an optional time. \`partition.timestamp-formatter\` is a Java time pattern, where letters
that stand for themselves go in quotes. Patterns, time zones, weights and source tables draw a warning, since only some jobs read them.`,
  examples: [
    {
      engine: 'flink',
      wrong: `SET 'execution.runtime-mode' = 'batch';
CREATE TABLE visits (url STRING);
SELECT * FROM visits /*+ OPTIONS('incremental-between' = '3') */;`,
      right: `SET 'execution.runtime-mode' = 'batch';
CREATE TABLE visits (url STRING);
SELECT * FROM visits /*+ OPTIONS('incremental-between' = '2,3') */;`,
    },
    {
      engine: 'flink',
      releases: since('0.9'),
      wrong: `CREATE TABLE visits (url STRING) WITH ('scan.timestamp' = '2100/03/01');`,
      right: `CREATE TABLE visits (url STRING) WITH ('scan.timestamp' = '2100-03-01');`,
    },
  ],
  watches: forms.watches,
  onTable(state, context) {
    for (const { key, adviceOn, isRarelyRead } of forms.writtenIn(state.table)) {
      for (const check of checksOf(state, context)) {
        const [option, text] = [check.options.get(key), check.options.text(key)];
        const advice = text === undefined ? undefined : adviceOn(text);
        if (!option || !advice) continue;
        check.reportOnUse({
          at: valueSpan(option),
          level: isRarelyRead || isIgnoredInMode(key, check.options.choice('scan.mode')) ? 'warning' : undefined,
          message: sentences(l10n.t('A job that uses {0} will fail.', check.setting(key)), advice),
        });
      }
    }
  },
};

function rangeAdvice(text: string): string | undefined {
  const bounds = text.replace(/,$/, '').split(',');
  if (bounds.length !== 2) return l10n.t("Give a start and an end, as in '5,10'.");
  const isBackwards = bounds.every((bound) => /^\d+$/.test(bound)) && Number(bounds[0]) > Number(bounds[1]);
  return isBackwards ? l10n.t('Put the earlier one first.') : undefined;
}

function patternAdvice(text: string): string | undefined {
  if (text.includes('%')) return l10n.t("Use a Java pattern such as 'yyyy-MM-dd'.");
  const letter = strayLetter(text);
  return letter && l10n.t('The letter {0} means nothing in a Java time pattern, so put it in single quotes.', letter);
}

function isTimeZone(text: string): boolean {
  if (/^(?:Z|UT|(?:UTC?|GMT)?[-+][\d:]+)$/.test(text)) return true;
  try {
    return !!new Intl.DateTimeFormat('en', { timeZone: text });
  } catch {
    return false;
  }
}
