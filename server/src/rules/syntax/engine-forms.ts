// The forms of queries, writes and ALTER TABLE that only one engine parses.
import * as l10n from '@vscode/l10n';
import { append, replace, type Edit } from '../../edits/edit';
import { inCaseOf } from '../../edits/layout';
import type { Engine } from '../../paimon/engines';
import { textOf, type Span } from '../../sql/span';
import type { Form } from '../../sql/syntax';
import { engineName, sentences, shown } from '../../wording/phrases';
import type { RuleContext } from '../rule';
import { formsOf } from './forms';

interface Refusal {
  readonly by: Engine;
  /** What to write in its place, in one sentence. */
  advice(): string;
  edit?(form: Form): Edit | undefined;
}

const use = (syntax: string) => (): string => l10n.t('Use {0}.', syntax);
const removeWord = (): string => l10n.t('Remove this word.');

function withoutWord(word: Span): Edit {
  const space = /^[ \t]*/.exec(word.segment.text.slice(word.end, word.end + 80))?.[0] ?? '';
  return replace({ ...word, end: word.end + space.length }, '');
}

function withColumnKeyword(verb: Span): Edit {
  return append(verb, inCaseOf(verb, /^rename$/i.test(textOf(verb)) ? ' COLUMN' : ' COLUMNS'));
}

const REFUSALS: Partial<Record<Form['kind'], Refusal>> = {
  'insert-table': { by: 'flink', advice: removeWord, edit: withoutWord },
  'column-keyword': { by: 'flink', advice: removeWord, edit: withoutWord },
  'alter-column': { by: 'flink', advice: () => l10n.t("Use MODIFY with the column's whole definition.") },
  'by-name': { by: 'flink', advice: () => l10n.t("List the columns after the table's name.") },
  'with-before-insert': { by: 'flink', advice: () => l10n.t('Put INSERT and its table before WITH.') },
  'lateral-view': { by: 'flink', advice: use('CROSS JOIN UNNEST(…)') },
  'semi-join': { by: 'flink', advice: use('WHERE [NOT] EXISTS (…)') },
  'time-travel': { by: 'flink', advice: use("/*+ OPTIONS('scan.…' = '…') */") },
  'distribute-by': { by: 'flink', advice: () => l10n.t('Remove this clause, or use ORDER BY.') },
  lambda: { by: 'flink', advice: () => l10n.t('It has no lambdas; use UNNEST or a function of your own.') },
  'colon-cast': { by: 'flink', advice: use('CAST(… AS …)') },
  'double-equals': { by: 'flink', advice: use('='), edit: (at) => replace(at, '=') },
  'bang-equals': { by: 'flink', advice: use('<>'), edit: (at) => replace(at, '<>') },
  'null-safe-equals': { by: 'flink', advice: use('IS NOT DISTINCT FROM') },
  'map-function': { by: 'flink', advice: use('MAP[…]') },
  'array-function': { by: 'flink', advice: use('ARRAY[…]') },
  'query-without-as': { by: 'flink', advice: () => l10n.t('Put a semicolon or AS before it.') },
  'adjacent-string': { by: 'flink', advice: () => l10n.t('Put a comma or || before it.') },
  'bracket-constructor': { by: 'spark', advice: use('array(…) / map(…)') },
  'no-column-keyword': {
    by: 'spark',
    advice: () => l10n.t('Write COLUMN or COLUMNS after it.'),
    edit: withColumnKeyword,
  },
  unnest: { by: 'spark', advice: use('LATERAL VIEW EXPLODE(…)') },
  'modify-column': { by: 'spark', advice: use('ALTER COLUMN') },
};

export function reportEngineForms(context: RuleContext): void {
  for (const form of formsOf(context, (kind) => kind in REFUSALS)) {
    const refusal = REFUSALS[form.kind];
    if (!refusal) continue;
    const name = engineName(refusal.by);
    // The message has quotes of its own.
    const written = textOf(form).replace(/^'|'$/g, '');
    const edit = refusal.edit?.(form);
    context.report({
      at: form,
      engine: refusal.by,
      message: sentences(l10n.t("{0} does not parse '{1}' here.", name, shown(written)), refusal.advice()),
      fixes: edit && [{ title: l10n.t('Use the syntax of {0}', name), edits: [edit] }],
    });
  }
}
