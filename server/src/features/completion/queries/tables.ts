// The catalogs, databases and tables that can follow a qualifier.
import * as l10n from '@vscode/l10n';
import type { Script, Step, Table } from '../../../script/model';
import { resolveQuery, scopeAt } from '../../../script/query/resolve';
import { assumedTarget } from '../../../script/target';
import { columnsEntry, tableEntry, tableKindLabel } from '../../entries/schema-entry';
import { tablesBefore } from '../known-tables';
import type { NameChoice, NameChoices } from './name-choice';
import type { NameSite } from './name-site';

export function tableChoices(script: Script, step: Step, site: NameSite): NameChoices {
  const choices = [...new Map(choicesAt(script, step, site).map((one) => [`${one.kind} ${one.name}`, one])).values()];
  // The catalog may hold more than the project defines: `orders` beside our `orders_daily`.
  const mayBeUnlisted = (typed: string): boolean =>
    site.withNames.some((name) => name.toLowerCase() === typed) ||
    (choices.every(({ name }) => !name.toLowerCase().startsWith(typed) || /[_\d]/.test(name.charAt(typed.length))) &&
      !typed.endsWith('_'));
  return { choices: choices.filter(({ name }) => name !== ''), mayBeUnlisted };
}

function choicesAt(script: Script, step: Step, site: NameSite): NameChoice[] {
  const { kind, qualifier } = site;
  const { engine } = assumedTarget(step.targets);
  const known = tablesBefore(script, step);
  // Another file that never names its catalog may mean any.
  const inCatalog = (name: string): Table[] =>
    known.filter(({ path: { catalog }, definition }) => catalog === name || (!definition && (!catalog || !name)));
  const tables = (catalog: string, database: string): NameChoice[] =>
    inCatalog(catalog)
      .filter(({ path, view }) => path.database === database && (kind === 'table' || (kind === 'target' && !view)))
      .map((table) => ({
        name: table.path.name,
        kind: 'table',
        detail: tableKindLabel(table),
        documentation: () => tableEntry(table, engine),
      }));
  const databases = (catalog: string): NameChoice[] =>
    inCatalog(catalog)
      .filter(({ definition, view }) => !(definition ?? view)?.isTemporary)
      .map(({ path }) => ({ name: path.database, kind: 'prefix', detail: l10n.t('database') }));

  const names = [
    ...script.catalogs.map(({ name }) => name),
    ...(script.environment.project?.catalogNames() ?? []),
    ...known.map(({ path }) => path.catalog),
  ];
  const catalogs = [...new Set(names)].map((name): NameChoice => ({ name, kind: 'prefix', detail: l10n.t('catalog') }));
  const [first, second, third] = qualifier;
  const current = step.catalog.name;
  if (kind === 'catalog') return first === undefined ? catalogs : [];
  if (first === undefined)
    return [...commonTables(step, site), ...tables(current, step.database), ...databases(current), ...catalogs];
  if (second === undefined) return [...tables(current, first), ...(names.includes(first) ? databases(first) : [])];
  return third === undefined ? tables(first, second) : [];
}

function commonTables({ query, targets }: Step, { kind, previous }: NameSite): NameChoice[] {
  const scope = query && kind === 'table' && scopeAt(resolveQuery(query, assumedTarget(targets).engine), previous.end);
  const choices: NameChoice[] = [];
  for (let common = scope ? scope.commonTables : undefined; common; common = common.earlier) {
    const { table, columns } = common;
    const name = table.name.value;
    choices.push({ name, kind: 'table', detail: 'WITH', documentation: () => columnsEntry(name, columns) });
  }
  return choices;
}
