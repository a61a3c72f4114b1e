import * as l10n from '@vscode/l10n';
import { replace } from '../../edits/edit';
import type { Rule } from '../rule';

export const unbalancedParenthesis: Rule = {
  id: 'unbalanced-parenthesis',
  level: 'error',
  summary: "A parenthesis or a type's angle bracket is never closed, or a parenthesis was never opened.",
  details: `The finding marks the first closing parenthesis with no opening one, or else the outermost one that is still open at the
semicolon. The typo itself may be further inside. A statement with a placeholder is not checked for this.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING);\nINSERT INTO visits VALUES (LOWER('/Home');`,
      right: `CREATE TABLE visits (url STRING);\nINSERT INTO visits VALUES (LOWER('/Home'));`,
    },
    {
      engine: 'spark',
      wrong: `CREATE TABLE visits (url STRING) USING paimon;\nSELECT COUNT(*)) FROM visits;`,
      right: `CREATE TABLE visits (url STRING) USING paimon;\nSELECT COUNT(*) FROM visits;`,
    },
  ],
  onStatement({ statement, optionLists }, context) {
    if (statement.kind !== 'query' && statement.kind !== 'create-table' && statement.kind !== 'alter-table') return;
    const at = statement.forms?.find(({ kind }) => kind === 'open-parenthesis' || kind === 'extra-parenthesis');
    const bracket = statement.forms?.findLast(({ kind }) => kind === 'open-angle-bracket');
    if (bracket && !at) {
      const message = l10n.t("This '<' is never closed, so the statement does not parse. End the type with '>'.");
      context.report({ at: bracket, message });
    }
    if (at?.kind === 'extra-parenthesis') {
      context.report({
        at,
        message: l10n.t(
          'This parenthesis has no opening one, so the statement does not parse. Remove it, or add the opening one.',
        ),
        fixes: [{ title: l10n.t('Remove the parenthesis'), edits: [replace(at, '')] }],
      });
    }
    // An open list of options is a malformed option.
    if (at?.kind !== 'open-parenthesis' || !statement.hasSemicolon) return;
    if (optionLists.some(({ syntax }) => syntax?.isClosed === false)) return;
    context.report({
      at,
      message: l10n.t('This parenthesis is never closed, so the statement does not parse. Add the closing one.'),
    });
  },
};
