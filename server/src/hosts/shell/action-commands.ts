// Finds the commands that run the action jar, and separates their flags as Flink does.
import type { MappedText } from '../../sql/mapped-text';
import { hasPlaceholder } from '../../sql/placeholders';
import { spanIn, type Segment, type Span, type TextRange } from '../../sql/span';
import { readShell, type ShellCommand } from './shell-reader';
import { ShellText, valueOf, type Word } from './shell-text';

export const ACTION_JAR = 'paimon-flink-action';

/** A flag and its value. */
export interface Flag extends Span {
  /** With its dashes. */
  readonly word: ShellText;
  /** Without them. */
  readonly name: ShellText;
  readonly value: ShellText | undefined;
}

export interface ActionCommand extends Span {
  readonly lineStart: number;
  /** As the jar reads it: in lower case, with underscores. The jar may have no such action. */
  readonly action: string;
  readonly actionWord: ShellText;
  /** The versions in the jar's name: none if it has none, several if a variable may hold several. */
  readonly versions: readonly string[];
  /** The value of `-Dexecution.runtime-mode`; `written` is absent if a variable holds the setting, or may. */
  readonly mode: { readonly value: string; readonly written: MappedText | undefined } | undefined;
  /** The word that Flink's own options may follow. */
  readonly run: Span | undefined;
  readonly flags: readonly Flag[];
  /** Words that are neither a flag nor a flag's value. */
  readonly strays: readonly ShellText[];
  /** A variable, or a quote that is not closed, may hold more flags. */
  readonly isPartial: boolean;
}

const JAR_NAME = new RegExp(`${ACTION_JAR}(?:[-_](\\d+\\.\\d+))?`, 'g');
const RUN = /(?:^|[\s"'])run(?:-application)?(?:$|[\s"'])/;
const MODE_SETTING = /execution\.runtime-mode=/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=/;
const DECLARES = new Set(['export', 'readonly', 'local', 'declare', 'typeset', 'then', 'else', 'do', '{']);
const ONLY_PRINTS = new Set(['echo', 'printf', ':']);
/** Options of Flink and Docker whose value may be the jar, though it is not what runs. */
const TAKES_A_FILE = /^-(?:[veC]|yt|-volume|-env|-mount|-classpath|-yarnship)$/;
/** The next line of a manual's synopsis that lacks a backslash. */
const MORE_SYNOPSIS = /^\s*(?:\[-|--[\w-]+[ \t]+<)/;
const MAX_LOOKAHEAD = 200;
const MAX_VARIABLE_LENGTH = 1000;

export function readActionCommands(text: string, lineBreak: string): { segment: Segment; commands: ActionCommand[] } {
  const { commands, comments } = readShell(text);
  const segment = { text, comments, lineBreak };
  const variables = new Variables(text);
  const found: ActionCommand[] = [];
  for (const command of commands) {
    variables.learn(command);
    const action = actionIn(segment, command, variables);
    // A command inside another's `$(…)` is read first, and steps must not overlap.
    while (action && (found.at(-1)?.end ?? 0) > action.start) found.pop();
    if (action) found.push(action);
  }
  return { segment, commands: found };
}

/** What the script assigns, as far as it shows the jar, its version and Flink's options. */
class Variables {
  private readonly values = new Map<string, string>();

  constructor(private readonly text: string) {}

  learn({ words }: ShellCommand): void {
    for (const word of words) {
      const written = this.text.slice(word.start, word.end);
      const [prefix, name] = ASSIGNMENT.exec(written) ?? [];
      if (prefix && name) this.assign(name, this.expand({ start: word.start + prefix.length, end: word.end }));
      else if (!DECLARES.has(written) && !written.startsWith('-')) return;
    }
  }

  /** The text as written, without its quotes, with the variables that we know filled in. */
  expand({ start, end }: TextRange): string {
    return this.text
      .slice(start, Math.min(end, start + MAX_VARIABLE_LENGTH))
      .replace(/["']/g, '')
      .replace(/\$(\w+)|\$\{(\w+)\}/g, (whole, bare?: string, braced?: string) => {
        return this.values.get(bare ?? braced ?? '') ?? whole;
      });
  }

  /** Of two assignments either may hold: two jars are both possible, and anything else becomes unknown. */
  private assign(name: string, value: string): void {
    const old = this.values.get(name) ?? value;
    const either = value.includes(ACTION_JAR) ? `${old} ${value}` : `\${${name}}`;
    this.values.set(name, (old === value ? value : either).slice(0, MAX_VARIABLE_LENGTH));
  }
}

function actionIn(
  segment: Segment,
  { start, end, lineStart, words }: ShellCommand,
  variables: Variables,
): ActionCommand | undefined {
  const isJar = (word: Word | undefined, before: Word | undefined): boolean =>
    !!word && variables.expand(word).includes(ACTION_JAR) && !(before && TAKES_A_FILE.test(valueOf(before)));
  const index = words.findIndex((word, at) => actionNamed(word) && isJar(words[at - 1], words[at - 2]));
  const actionWord = words[index];
  const action = actionWord && actionNamed(actionWord);
  if (!action) return undefined;
  const launcher = words.slice(0, index);
  const expanded = launcher.map((word) => variables.expand(word));
  const [program = ''] = expanded;
  // A backslash at the very end continues the line with nothing.
  const isDangling = (word: Word): boolean =>
    word.end === segment.text.length && word.end - word.start === 1 && segment.text.endsWith('\\');
  const rest = words
    .slice(index + 1)
    .filter((word) => !isDangling(word))
    .map((word) => ShellText.of(segment, word));
  // A variable may hold `flink run`, but also `cp`.
  const mayRun = program.startsWith('$') && /^(?:--|\$)/.test(rest[0]?.value ?? '');
  if (ONLY_PRINTS.has(program) || !(mayRun || expanded.some((word) => RUN.test(word)))) return undefined;
  // A manual's synopsis, with its optional flags in brackets, is not a command, and `--help` runs nothing.
  if (rest.some(({ value }) => value.startsWith('[-') || value === '--help')) return undefined;
  if (MORE_SYNOPSIS.test(segment.text.slice(end, end + MAX_LOOKAHEAD))) return undefined;

  const run = launcher.find((word) => /^run(?:-application)?$/.test(valueOf(word)));
  const versions = Array.from(expanded.at(-1)?.matchAll(JAR_NAME) ?? [], ([, version]) => version);
  return {
    segment,
    start,
    end,
    lineStart,
    action,
    actionWord: ShellText.of(segment, actionWord),
    versions: versions.every((version) => version !== undefined) ? versions : [],
    mode: modeIn(segment, launcher, expanded),
    run: run && spanIn(segment, run),
    ...readFlags(
      rest,
      words.some(({ isOpen }) => isOpen),
    ),
  };
}

function actionNamed(word: Word): string | undefined {
  const name = valueOf(word);
  return /^[a-z][\w-]{0,60}$/i.test(name) && !name.includes(ACTION_JAR)
    ? name.toLowerCase().replaceAll('-', '_')
    : undefined;
}

function modeIn(segment: Segment, launcher: readonly Word[], expanded: readonly string[]): ActionCommand['mode'] {
  const index = expanded.findLastIndex((word) => MODE_SETTING.test(word));
  const word = launcher[index];
  if (!word) return hidesOptions(expanded) ? { value: '', written: undefined } : undefined;
  const value = /^\w*/.exec(expanded[index]?.split(MODE_SETTING).at(-1) ?? '')?.[0] ?? '';
  const text = ShellText.of(segment, word);
  return { value, written: MODE_SETTING.test(text.value) ? text.slice(text.value.indexOf('=') + 1) : undefined };
}

/** Whether a variable that we do not know stands where an option of Flink's would. */
function hidesOptions(launcher: readonly string[]): boolean {
  return launcher
    .slice(0, -1)
    .some((word, index) => /^\$[^/]*$/.test(word) && !/^-[^dD]/.test(launcher[index - 1] ?? '-c'));
}

/** Flink takes one dash or two, and a negative number for a value. */
function isFlag({ value }: MappedText): boolean {
  return /^-(?!\d+(?:\.\d+)?$)/.test(value);
}

function readFlags(
  words: readonly ShellText[],
  hasOpenQuote: boolean,
): Pick<ActionCommand, 'flags' | 'strays' | 'isPartial'> {
  const flags: Flag[] = [];
  const strays: ShellText[] = [];
  let isPartial = hasOpenQuote;
  for (const [index, word] of words.entries()) {
    const [previous, next] = [words[index - 1], words[index + 1]];
    if (isFlag(word)) {
      const value = next && !isFlag(next) ? next : undefined;
      const name = word.slice(word.value.startsWith('--') ? 2 : 1);
      flags.push({ segment: word.segment, start: word.outer.start, end: (value ?? word).outer.end, word, name, value });
      isPartial ||= name.isUnknown && !name.value.includes('=');
    } else if (!previous || !isFlag(previous)) {
      // After a variable, a word may be the value of a flag in it.
      if (hasPlaceholder(word.value) || /^(?:\.{3}|…)$/.test(word.value)) isPartial = true;
      else if (!previous?.isUnknown) strays.push(word);
    }
  }
  return { flags, strays, isPartial };
}
