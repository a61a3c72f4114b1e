import * as l10n from '@vscode/l10n';
import { NONE } from '../../sql/kept';
import { memoize } from '../../sql/memoize';
import { prepend, replace } from '../../edits/edit';
import { inCaseOf } from '../../edits/layout';
import type { Script, Step } from '../../script/model';
import { resolveQuery } from '../../script/query/resolve';
import { assumedTarget, soleEngine } from '../../script/target';
import type { Select } from '../../sql/query/tree';
import { findRepair, type Repair } from '../../sql/repairs';
import { near, textOf, type Span } from '../../sql/span';
import type { Statement } from '../../sql/syntax';
import { sentences, shown } from '../../wording/phrases';
import type { Rule } from '../rule';

/** Characters parsed for one script. */
const MAX_COST = 2_000_000;
const CHECKED = new Set(['query', 'create-table', 'alter-table', 'other']);
/** Other rules name these faults. */
const REPORTED_FORMS = new Set([
  'open-parenthesis',
  'extra-parenthesis',
  'second-query',
  'decimal-size',
  'missing-type',
  'open-angle-bracket',
]);

export const syntaxTypo: Rule = {
  id: 'syntax-typo',
  level: 'warning',
  summary: 'One misspelled, doubled, swapped or missing word keeps a statement from parsing.',
  details: `Syntax that this tool cannot parse is not reported by itself, since an engine may support it. The finding comes
only if one small change turns the statement into one that parses completely. It is a warning, as that is still a guess.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING);\nINSERT INTO visits VAULES ('/'), ('/help');`,
      right: `CREATE TABLE visits (url STRING);\nINSERT INTO visits VALUES ('/'), ('/help');`,
    },
  ],
  onScript(script, contextOf) {
    let spent = 0;
    let created: Set<string> | undefined;
    for (const step of script.steps) {
      const selects = step.query?.syntax.hasSelectWithoutFrom ? selectsWithoutFrom(step) : NONE;
      const table = selects
        .map((select) => tableAtEnd(select, step.statement, (created ??= tableNamesIn(script))))
        .find(Boolean);
      if (table) {
        contextOf(step).report({
          at: table,
          message: l10n.t("The query has no FROM. Put it before '{0}'.", shown(textOf(table))),
          fixes: [{ title: l10n.t("Add '{0}'", 'FROM'), edits: [prepend(table, inCaseOf(step.statement, 'FROM '))] }],
        });
        continue;
      }
      if (step.statement.unreadAt === undefined || !isChecked(step, script)) continue;
      const { repair, cost } = findRepair(step.statement, step.dialect ?? soleEngine(step.targets) ?? 'flink');
      if ((spent += cost) > MAX_COST) return;
      if (!repair) continue;
      const { at, kind, texts } = repair;
      contextOf(step).report({
        at,
        message: sentences(l10n.t('The statement probably does not parse here.'), adviceOn(repair)),
        fixes: (kind === 'missing-name' ? [] : texts).map((text) => ({
          title: text === '' ? l10n.t("Remove '{0}'", textOf(at)) : l10n.t("Change to '{0}'", shown(text)),
          edits: [replace(at, text)],
        })),
      });
    }
  },
};

function tableNamesIn({ steps }: Script): Set<string> {
  const names = new Set<string>();
  for (const { statement, owner, subject, view } of steps) {
    const path = statement.kind === 'create-table' ? subject : view?.path;
    if (path && owner === 'paimon') names.add(path.name);
  }
  return names;
}

/** Those that see no table at all. */
const selectsWithoutFrom = memoize(({ statement, query, targets, owner }: Step): Select[] => {
  if (!query || !statement.hasSemicolon) return [];
  const { tree } = query.syntax;
  if (tree.kind === 'select' && !tree.from) return [tree];
  if (owner !== 'paimon' || (tree.kind === 'insert' && tree.query.kind === 'values')) return [];
  const { selects } = resolveQuery(query, assumedTarget(targets).engine);
  return [...selects.values()].flatMap(({ node, scope }) => (node.from || scope.parent ? [] : node));
});

/** The end of a select list with columns, if that is the name of a table. */
function tableAtEnd(tree: Select, statement: Statement, tables: ReadonlySet<string>): Span | undefined {
  const [before, last] = [tree.items.at(-2), tree.items.at(-1)];
  if (!last || !tree.items.some(({ expression: { kind } }) => kind === 'name' || kind === 'star')) return undefined;
  const { alias, expression } = last;
  if (alias) {
    const isBare = textOf(near(last, expression.end, alias.outer.start)).trim() === '';
    return isBare && tables.has(alias.value) ? alias.outer : undefined;
  }
  const lacksComma =
    before && statement.parseErrors.some(({ kind, end }) => kind === 'missing-comma' && end === before.end);
  return lacksComma && expression.kind === 'name' && tables.has(expression.parts.at(-1)?.value ?? '')
    ? expression
    : undefined;
}

function isChecked(step: Step, { settings }: Script): boolean {
  const { statement, owner, catalog, accesses } = step;
  if (step.query?.settings.hasOtherRules) return false;
  if (!CHECKED.has(statement.kind) || !statement.hasSemicolon || statement.parseErrors.length > 0) return false;
  if (statement.forms?.some(({ kind }) => REPORTED_FORMS.has(kind)) || settings.at('table.sql-dialect', step))
    return false;
  // The typo may hide the table.
  const mayHideTable = accesses.length === 0 || step.query?.syntax.tree.kind === 'unknown';
  return owner === 'paimon' || (owner === 'unknown' && catalog.kind === 'paimon' && mayHideTable);
}

function adviceOn({ kind, texts: [text = ''] }: Repair): string {
  switch (kind) {
    case 'misspelt':
    case 'swapped':
      return l10n.t("Did you mean '{0}'?", shown(text));
    case 'doubled':
      return l10n.t("'{0}' appears twice.", shown(text));
    case 'quoted':
      return l10n.t('Write a name in backticks, or without quotes.');
    case 'stray-comma':
      return l10n.t('No item follows this comma.');
    case 'stray':
      return l10n.t('This closing symbol has no opening one.');
    case 'missing':
      return l10n.t('A keyword or a comma seems to be missing.');
    case 'missing-name':
      return l10n.t('A name or a value seems to be missing.');
  }
}
