import type { MappedText } from '../sql/mapped-text';
import { indexAtOrBefore } from '../sql/span';
import type { OptionEntry } from '../sql/syntax';
import type { RuntimeMode } from './target';

export const RUNTIME_MODE_KEY = 'execution.runtime-mode';

interface Change {
  /** The first version in which it holds. */
  readonly start: number;
  /** Undefined for a RESET. */
  readonly entry: OptionEntry | undefined;
}

/** A point of the script, such as a step. */
interface Moment {
  readonly settingsVersion: number;
}

const LATEST: Moment = { settingsVersion: Infinity };

/** Every SET and RESET of a script, to tell what holds at any of its steps. An init file's lie at `NOWHERE`. */
export class Settings {
  /** How many changes there have been. */
  version = 0;
  private readonly changes = new Map<string, Change[]>();
  private readonly fullResets: Change[] = [];

  set(entry: OptionEntry): void {
    this.record(entry.key.value, entry);
  }

  /** With no key, resets them all. */
  reset(key: MappedText | undefined): void {
    if (key) this.record(key.value, undefined);
    else this.fullResets.push({ start: ++this.version, entry: undefined });
  }

  /** The SET of this key that is in force at a step, or else after all so far. */
  at(key: string, { settingsVersion }: Moment = LATEST): OptionEntry | undefined {
    const changes = this.changes.get(key);
    if (!changes) return undefined;
    const change = changes[indexAtOrBefore(changes, settingsVersion)];
    const fullReset = this.fullResets[indexAtOrBefore(this.fullResets, settingsVersion)];
    return change && change.start > (fullReset?.start ?? 0) ? change.entry : undefined;
  }

  allAt(moment?: Moment): OptionEntry[] {
    return [...this.changes.keys()].flatMap((key) => this.at(key, moment) ?? []);
  }

  modeAt(moment?: Moment): RuntimeMode | undefined {
    const mode = this.at(RUNTIME_MODE_KEY, moment)?.value?.value.toLowerCase();
    return mode === 'batch' || mode === 'streaming' ? mode : undefined;
  }

  private record(key: string, entry: OptionEntry | undefined): void {
    const change = { start: ++this.version, entry };
    const changes = this.changes.get(key);
    if (changes) changes.push(change);
    else this.changes.set(key, [change]);
  }
}
