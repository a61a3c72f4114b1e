import * as l10n from '@vscode/l10n';
import { append } from '../../edits/edit';
import type { Step } from '../../script/model';
import { hasPlaceholder } from '../../sql/placeholders';
import { isReservedInFlink } from '../../sql/reserved-words';
import { textOf, type Span } from '../../sql/span';
import type { Statement } from '../../sql/syntax';
import type { Rule } from '../rule';
import { hasOpenQuote } from './parse-errors';

const LAST_TOKEN = /(?:[\p{L}\d_]+|[)'"`\]]|\*\/)$/u;
/** Reserved words with which a statement can end. */
const FINAL_WORDS = /^(?:NULL|TRUE|FALSE|END|DELETE|INT|BIGINT|STRING|DOUBLE|BOOLEAN|DATE|TIMESTAMP)$/i;
/** Notebooks cut their cells at such a comment. */
const CELL_BREAK = /--\s*COMMAND\s*-{3}/;

export const missingSemicolon: Rule = {
  id: 'missing-semicolon',
  level: 'error',
  summary: 'A semicolon is missing between two statements.',
  details: `The engine reads both as one statement, and refuses it. Statements with no semicolon anywhere after them are not
checked for this, since some tools cut a file at blank lines.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING);\nINSERT INTO visits VALUES ('/')\nINSERT INTO visits VALUES ('/help');`,
      right: `CREATE TABLE visits (url STRING);\nINSERT INTO visits VALUES ('/');\nINSERT INTO visits VALUES ('/help');`,
    },
    {
      engine: 'spark',
      wrong: `CREATE TABLE visits (url STRING) USING paimon\nINSERT INTO visits VALUES ('/');`,
      right: `CREATE TABLE visits (url STRING) USING paimon;\nINSERT INTO visits VALUES ('/');`,
    },
  ],
  onStatement({ statement }, context) {
    const at = statement.forms?.find(({ kind }) => kind === 'second-query');
    if (!at || !statement.hasSemicolon || isTemplate(textOf(statement))) return;
    const message = l10n.t(
      'The statement does not parse with a second SELECT here. Put a semicolon or UNION ALL before it.',
    );
    context.report({ at, message });
  },
  onScript({ steps }, contextOf) {
    let comesToSemicolon = false;
    for (let index = steps.length - 1; index >= 0; index--) {
      const step = steps[index];
      const next = steps[index + 1];
      if (!step) continue;
      comesToSemicolon = step.statement.hasSemicolon || (comesToSemicolon && next?.segment === step.segment);
      const at = comesToSemicolon && next && !step.statement.hasSemicolon ? placeOfSemicolon(step, next) : undefined;
      if (!at) continue;
      contextOf(step).report({
        at,
        // Spark's SET takes the next statement as a part of its value.
        engine: step.statement.kind === 'set' ? 'flink' : undefined,
        message: l10n.t('The statement does not parse without a semicolon after this.'),
        fixes: [{ title: l10n.t('Add the semicolon'), edits: [append(at, ';')] }],
      });
    }
  },
};

/** The statement's last token, if both statements are plainly whole, and one is Paimon's. */
function placeOfSemicolon({ statement, owner }: Step, next: Step): Span | undefined {
  const { segment, start, end } = statement;
  if (owner !== 'paimon' && next.owner !== 'paimon') return undefined;
  if (statement.kind === 'begin-statement-set') return undefined;
  if (!isRead(statement) || !isRead(next.statement) || statement.branch !== next.statement.branch) return undefined;
  const text = segment.text.slice(start, next.statement.start);
  if (isTemplate(text) || CELL_BREAK.test(text)) return undefined;
  const last = LAST_TOKEN.exec(segment.text.slice(Math.max(start, end - 80), end))?.[0];
  if (!last || (isReservedInFlink(last) && !FINAL_WORDS.test(last))) return undefined;
  return { segment, start: end - last.length, end };
}

/** The brackets of `ARRAY<STRING>` are not those of a placeholder. */
function isTemplate(text: string): boolean {
  return hasPlaceholder(text.replace(/\b(?:ARRAY|MAP|ROW|STRUCT|MULTISET)\s?</gi, ''));
}

function isRead(statement: Statement): boolean {
  const { kind, forms } = statement;
  if (kind === 'other' || kind === 'foreign' || kind === 'too-long') return false;
  return !hasOpenQuote(statement) && !forms?.some((form) => form.kind === 'open-parenthesis');
}
