// Gives an action-jar command its meaning: that of the CALL which does the same, or the tables that it fills.
import type { ActionCommand, Flag } from '../hosts/shell/action-commands';
import { ShellText } from '../hosts/shell/shell-text';
import { ACTIONS, flagFact, flagsOf, isLikeProcedure } from '../paimon/action-flags';
import { syncOf } from '../paimon/actions/sync';
import type { Parameter, ProcedureVariant } from '../paimon/facts';
import { procedureIn } from '../paimon/procedures';
import { parseBoolean, parseInt64 } from '../paimon/values';
import { MappedText } from '../sql/mapped-text';
import { spanOf } from '../sql/span';
import type { Argument, CallStatement, Statement, StatementFrame } from '../sql/syntax';
import { confOf, flagsNamed, isCutShort, namedTable, type NamedTable } from './actions/flags';
import { fillOfSync } from './actions/syncs';
import { warehousesIn } from './catalogs';
import { textFromNowhere } from './detached';
import { readFill, tableInWarehouse } from './fills';
import type { Call, CallBinding, Catalog, Meaning, Option, OptionList, Table } from './model';
import { catalogOptionOf, optionOf } from './option-lists';
import type { Session } from './session';
import type { RuntimeMode, Target, Targets } from './target';

export type ActionStatement = CallStatement & StatementFrame & { readonly command: ActionCommand };

export function isAction(statement: Statement): statement is ActionStatement {
  return 'command' in statement;
}

export function actionStatement(command: ActionCommand): ActionStatement {
  const { segment, start, end, actionWord, isPartial } = command;
  return {
    kind: 'call',
    command,
    segment,
    start,
    end,
    name: { ...actionWord.outer, parts: [actionWord] },
    arguments: { segment, start: actionWord.outer.end, end, items: [], isClosed: true, isPartial },
    hasSemicolon: true,
    dialect: undefined,
    parseErrors: [],
  };
}

export function actionMode({ mode }: ActionCommand): RuntimeMode | undefined {
  const value = mode?.value.toLowerCase();
  return value === 'batch' || value === 'streaming' ? value : undefined;
}

export function readAction(syntax: ActionStatement, session: Session, allTargets: Targets): Meaning {
  const { command } = syntax;
  const { action, actionWord: name } = command;
  // As with a procedure, a release that lacks the action does not soften the findings on its flags.
  const targets = allTargets.filter(({ release }) => ACTIONS.get(action)?.releases.includes(release));
  const call: Call = { syntax, name, procedure: action, form: 'action', command, arguments: [], bindings: [], targets };
  if (targets.length === 0) return { owner: 'paimon', call };

  const catalogLists = ['catalog_conf', 'target_catalog_conf'].flatMap((flag): OptionList[] => {
    const options = optionsOf(command, flag);
    return options.length > 0
      ? [{ owner: 'paimon', syntax: undefined, targets, place: 'catalog', options, table: undefined }]
      : [];
  });
  const sync = syncOf(action);
  const meaning = sync
    ? { call, ...readFill(fillOfSync(command, sync, catalogOf(command)), session, targets) }
    : readAsCall(call, command, session);
  return { ...meaning, owner: 'paimon', optionLists: [...catalogLists, ...meaning.optionLists] };
}

function optionsOf(command: ActionCommand, flag: string): Option[] {
  const entries = flagFact(command.action, flag) ? confOf(command, flag, 'catalog').entries : [];
  return entries.map((entry) => catalogOptionOf(entry));
}

function catalogOf(command: ActionCommand): Catalog {
  const options = optionsOf(command, 'catalog_conf');
  const flagged = flagsNamed(command, 'warehouse').map((flag) =>
    catalogOptionOf({ ...spanOf(flag), key: textFromNowhere('warehouse'), equals: undefined, value: flag.value }),
  );
  return { name: '', kind: 'paimon', options, warehouses: warehousesIn([...flagged, ...options]) };
}

function readAsCall(
  bare: Call,
  command: ActionCommand,
  session: Session,
): Required<Pick<Meaning, 'call' | 'optionLists' | 'tableStates'>> {
  const { targets } = bare;
  const takesOptions = flagFact(command.action, 'table_conf') !== undefined;
  const conf = takesOptions ? confOf(command, 'table_conf', 'table') : { entries: [], isComplete: true };
  const options = conf.entries.map((entry) => optionOf(entry, 'call'));

  // Other actions' `--table` may be a source's, such as Hive's.
  const isOurs = flagFact(command.action, 'table') && (takesOptions || isLikeProcedure(command.action));
  const name = isOurs ? namedTable(command) : undefined;
  const stored = name && tableInWarehouse(session.pathOf([name.database, name.name]), catalogOf(command), session);
  const table: Table | undefined = stored && {
    ...stored,
    owner: stored.isResolved ? stored.owner : 'paimon',
    options: session.optionsWith(stored, options, conf.isComplete),
  };
  const list: OptionList = { owner: 'paimon', syntax: undefined, targets, place: 'call', options, table };

  const bound = bindFlags(command, name);
  // Like an argument that fits no parameter, a flag that cannot be read may be what the others lack.
  const unread = command.flags.filter((flag) => !valueOf(command, flag));
  const given = [...bound.values(), ...unread.map((flag) => argumentOf(flag, undefined))];
  const bindings: CallBinding[] = [];
  const call: Call = { ...bare, arguments: given.sort((a, b) => a.start - b.start), bindings };
  for (const [variant, sharing] of variantsOf(command, targets)) {
    const parameters = parametersOf(variant);
    bindings.push({
      call,
      engine: 'flink',
      dialect: 'flink',
      targets: sharing,
      variant,
      parameters,
      arguments: new Map([...bound].filter(([key]) => parameters.some((parameter) => parameter.name === key))),
      table,
      options: options.length > 0 ? list : undefined,
    });
  }
  return {
    call,
    optionLists: takesOptions ? [list] : [],
    tableStates:
      name && table && options.length > 0 ? [{ cause: 'call', table, stored, nameSpan: name.at.outer, targets }] : [],
  };
}

/** The jar's flags follow the named procedure's parameters, on every version of Flink. */
function variantsOf({ action }: ActionCommand, targets: Targets): Map<ProcedureVariant, Target[]> {
  const groups = new Map<ProcedureVariant, Target[]>();
  for (const target of isLikeProcedure(action) ? targets : []) {
    const variant = procedureIn(action, 'flink', target.release);
    if (variant) groups.set(variant, [...(groups.get(variant) ?? []), target]);
  }
  return groups;
}

/** Repeated `--partition` flags are one list, also where the procedure takes an argument for each. */
function parametersOf({ overloads }: ProcedureVariant): Parameter[] {
  return overloads
    .reduce((longest, one) => (one.length > longest.length ? one : longest))
    .map((parameter) => (parameter.variadic ? { name: 'partitions', type: 'string' } : parameter));
}

/** It has no name, since a flag's name is no SQL. */
function argumentOf({ segment, start, end }: Flag, value: Argument['value']): Argument {
  return { segment, start, end, name: undefined, arrow: undefined, value };
}

const stringValue = (text: MappedText): Argument['value'] => ({ ...spanOf(text.outer), kind: 'string', text });

/** Undefined for a flag or a value that the rules on flags report. */
function valueOf(command: ActionCommand, flag: Flag): Argument['value'] {
  const fact = flagFact(command.action, flag.name.value);
  const text = flag.value;
  if (!fact || !text || isCutShort(command, flag)) return undefined;
  const type = fact.variants.at(-1)?.type;
  if (type !== 'int' && type !== 'long' && type !== 'boolean') return stringValue(text);
  if (text.isUnknown) return { ...spanOf(text.outer), kind: 'placeholder', text };
  if (type === 'boolean')
    return parseBoolean(text.value) === undefined ? undefined : { ...spanOf(text.outer), kind: 'boolean', text };
  return parseInt64(text.value) === undefined ? undefined : { ...spanOf(text.outer), kind: 'number', text };
}

/** Leaves out the flags that the jar skips. */
function bindFlags(command: ActionCommand, table: NamedTable | undefined): Map<string, Argument> {
  const bound = new Map<string, Argument>();
  if (table && !`${table.database}${table.name}`.includes('.')) {
    const { segment, start, end } = table.at.outer;
    const text = new MappedText(`${table.database}.${table.name}`, segment, start, end);
    bound.set('table', argumentOf(table.flag, stringValue(text)));
  }
  for (const { name, parameter } of flagsOf(command.action)) {
    const [first, ...rest] = flagsNamed(command, name).filter(({ value }) => value);
    const value = first && valueOf(command, first);
    if (!parameter || !first?.value || !value) continue;
    const more = parameter === 'partitions' ? rest.flatMap((flag) => flag.value ?? []) : [];
    bound.set(
      parameter,
      argumentOf(first, more.length > 0 ? stringValue(ShellText.join(first.value, more, ';')) : value),
    );
  }
  if (bound.has('partitions')) bound.delete('where');
  if (!bound.has('order_strategy')) bound.delete('order_by');
  return bound;
}
