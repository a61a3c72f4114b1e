// In an action-jar command: its action, its flags, and their values.
import type { ActionCommand, Flag } from '../../hosts/shell/action-commands';
import { ShellText } from '../../hosts/shell/shell-text';
import { ACTIONS, flagFact, flagsOf, hyphenated } from '../../paimon/action-flags';
import { syncOf, type Sync } from '../../paimon/actions/sync';
import type { Call, Script, Step } from '../../script/model';
import { TABLE_DEFAULT_PREFIX } from '../../script/option-lists';
import { confOf, flagValue } from '../../script/actions/flags';
import { assumedTarget } from '../../script/target';
import { contains, indexAtOrBefore } from '../../sql/span';
import { actionEntry, flagEntry } from '../entries/flag-entry';
import { argumentChoices, separatorsOf } from './argument-values';
import type { Completions } from './completion';
import { keyChoices, type KeyPlace } from './keys';
import { catalogKeyChoices, fillPairKey } from './options';
import { fill, type Choice, type Slot } from './slot';
import { knownTables } from './known-tables';
import { functionChoices, sourceKeyChoices, sourceValueChoices, wordChoices } from './sync-values';
import { isListValued, valueCompletions } from './values';

interface Site {
  readonly script: Script;
  readonly step: Step;
  readonly call: Call;
  readonly command: ActionCommand;
  readonly offset: number;
}

export function flagCompletions(script: Script, step: Step, offset: number): Completions | undefined {
  const { call } = step;
  const command = call?.command;
  if (!command || offset < command.actionWord.outer.start) return undefined;
  const site = { script, step, call, command, offset };
  if (offset <= command.actionWord.outer.end) return actionCompletions(site);
  const flag = command.flags[indexAtOrBefore(command.flags, offset)];
  if (flag && contains(flag.word.outer, offset)) return nameCompletions(site, flag);
  if (flag?.value && contains(flag.value.outer, offset)) return flagValueCompletions(site, flag, flag.value);
  const { text } = step.segment;
  if (!/\s/.test(text.charAt(offset - 1)) || /[^\s;&|)]/.test(text.charAt(offset))) return undefined;
  return flag && !flag.value
    ? flagValueCompletions(site, flag, emptyWord(step, offset))
    : nameCompletions(site, undefined);
}

function emptyWord(step: Step, offset: number): ShellText {
  return ShellText.of(step.segment, { start: offset, end: offset, parts: [], isOpen: false });
}

/** The item of a word that the cursor is in. The word may run on past its line, if a quote is still open. */
function slotIn(word: ShellText, offset: number, separators: string): Slot {
  const isBoundary = (at: number): boolean => `${separators}\r\n`.includes(word.value.charAt(at));
  const index = word.indexAt(offset);
  let [from, to] = [index, index];
  while (from > 0 && !isBoundary(from - 1)) from--;
  while (!isBoundary(to)) to++;
  const item = word.slice(from, to);
  return {
    start: Math.min(item.start, offset),
    end: Math.max(item.end, offset),
    typed: word.value.slice(from, index),
    quote: '',
    open: '',
    close: '',
    isInText: true,
    escape: (text) => item.escape(text),
  };
}

function actionCompletions({ step, command, offset }: Site): Completions {
  const { release } = assumedTarget(step.targets);
  const choices = [...ACTIONS.values()]
    .filter(({ releases }) => releases.includes(release))
    .map((action): Choice => ({
      label: action.name,
      kind: 'function',
      documentation: () => actionEntry(action, release),
    }));
  return { ...fill(slotIn(command.actionWord, offset, ''), choices), isFinished: ACTIONS.has(command.action) };
}

function nameCompletions({ step, command, offset }: Site, current: Flag | undefined): Completions {
  const { release } = assumedTarget(step.targets);
  const others = command.flags.filter((flag) => flag !== current).map(({ name }) => name.value);
  const choices = flagsOf(command.action).flatMap((fact): Choice[] => {
    // The jar drops one of two spellings of a flag, so one that is there decides.
    const present = others.find((name) => name === fact.name || name === hyphenated(fact.name));
    if (!fact.releases.includes(release) || (present && !fact.isRepeatable)) return [];
    const label = `--${present ?? fact.name}`;
    const lacksValue = !current?.value && fact.name !== 'help';
    const documentation = (): string => flagEntry(command.action, fact, release);
    return [
      { label, kind: 'argument', pieces: [lacksValue ? `${label} ` : label], documentation, reopens: lacksValue },
    ];
  });
  const slot = slotIn(current?.word ?? emptyWord(step, offset), offset, '');
  const isFinished = current && flagFact(command.action, current.name.value) !== undefined;
  return { ...fill({ ...slot, ...current?.word.outer, escape: (text) => text }, choices), isFinished };
}

function flagValueCompletions(site: Site, flag: Flag, value: ShellText): Completions | undefined {
  const { script, step, call, command, offset } = site;
  const fact = flagFact(command.action, flag.name.value);
  const sync = syncOf(command.action);
  if (!fact) return undefined;
  if (fact.name === 'table_conf') return confCompletions(site, value, sync ? 'create' : 'call');
  if (fact.name.endsWith('catalog_conf')) return confCompletions(site, value, 'catalog');
  if (fact.name === sync?.confFlag) return sourceCompletions(site, value, sync);
  if (fact.name === 'database' || fact.name === 'table')
    return fill(slotIn(value, offset, ''), nameChoices(site, fact.name));

  const target = assumedTarget(step.targets);
  if (sync && fact.name === 'computed_column') {
    const isInName = /^[^=]*=\s*\w*$/.test(value.value.slice(0, value.indexAt(offset)));
    return isInName ? fill(slotIn(value, offset, '= ('), functionChoices(sync, target.release)) : undefined;
  }
  const words = wordChoices(command.action, fact, target.release);
  if (words.length > 0) return fill(slotIn(value, offset, ','), words);
  const binding = call.bindings.find(({ targets }) => targets.includes(target));
  const parameter = binding?.parameters.find(({ name }) => name === fact.parameter);
  if (!binding || !parameter) return undefined;
  const { variant, parameters } = binding;
  const argument = call.arguments.find(({ start }) => start === flag.start);
  const callSite = { call, procedure: call.procedure, target, variant, parameters, parameter, argument, others: [] };
  return argumentChoices(script, step, callSite, slotIn(value, offset, separatorsOf(parameter)));
}

function nameChoices({ script, step, command }: Site, flag: 'database' | 'table'): Choice[] {
  const database = flagValue(command, 'database');
  const names = knownTables(script, step).flatMap(({ path }) => {
    if (flag === 'database') return path.database;
    return !database || database.isUnknown || database.value === path.database ? path.name : [];
  });
  return [...new Set(names)].map((label) => ({ label, kind: 'table' }));
}

function sourceCompletions({ step, command, offset }: Site, word: ShellText, sync: Sync): Completions {
  const { release } = assumedTarget(step.targets);
  const equalsAt = word.value.indexOf('=');
  if (equalsAt >= 0 && word.indexAt(offset) > equalsAt) {
    const choices = sourceValueChoices(sync, word.value.slice(0, equalsAt), release);
    return fill(slotIn(word.slice(equalsAt + 1), offset, ''), choices);
  }
  const others = confOf(command, sync.confFlag).entries.filter(({ start }) => !contains(word, start));
  return fillPairKey(slotIn(word, offset, '='), sourceKeyChoices(sync, others, release), equalsAt >= 0);
}

function confCompletions({ step, offset }: Site, word: ShellText, place: 'create' | 'call' | 'catalog'): Completions {
  const lists = step.optionLists.filter((one) => one.place === place);
  const list = lists.find(({ options }) => options.some(({ start }) => contains(word, start))) ?? lists[0];
  const current = list?.options.find(({ start }) => contains(word, start));
  const equalsAt = word.value.indexOf('=');
  if (equalsAt >= 0 && word.indexAt(offset) > equalsAt) {
    const slot = slotIn(word.slice(equalsAt + 1), offset, current && isListValued(step, current) ? ',' : '');
    return list && current ? valueCompletions(step, list, current, slot) : fill(slot, []);
  }
  const isDefault = place === 'catalog' && word.value.startsWith(TABLE_DEFAULT_PREFIX);
  const slot = slotIn(word.slice(isDefault ? TABLE_DEFAULT_PREFIX.length : 0), offset, '=');
  const present = list?.options.filter((option) => option !== current) ?? [];
  const at: KeyPlace = { step, place, scope: 'table', table: list?.table, present };
  const choices = place === 'catalog' && !isDefault ? catalogKeyChoices(at, false) : keyChoices(at, slot.typed);
  return fillPairKey(slot, choices, equalsAt >= 0);
}
