import type { OptionVariant } from '../paimon/facts';
import { keyInRelease, spellingsOf } from '../paimon/options';
import type { Release } from '../paimon/releases';
import { parseBoolean, parseEnum, parseNumber } from '../paimon/values';
import type { Option } from './model';

/** Up to this many, going through the options is faster than an index of them, and needs no memory. */
const FEW_OPTIONS = 12;

/** A table's options as they end up: catalog defaults, CREATE, ALTER, hint and SET, each over the one before. */
export class TableOptions {
  static readonly NONE = new TableOptions([], undefined, true);
  static readonly UNKNOWN = new TableOptions([], undefined, false);

  #byKey: ReadonlyMap<string, Option> | undefined;

  /**
   * @param all The uppermost option of each key.
   * @param beneath For an option that only some releases see, what the others see instead.
   * @param isComplete False if options that we cannot see may be set too.
   */
  private constructor(
    readonly all: readonly Option[],
    private readonly beneath: ReadonlyMap<Option, Option | undefined> | undefined,
    readonly isComplete: boolean,
  ) {}

  /** These options with more laid over them. */
  with(options: readonly Option[], isComplete = true): TableOptions {
    if (options.length === 0 && isComplete) return this;
    const byKey = indexOf(this.all);
    const beneath = options.some(({ releases }) => releases) ? new Map(this.beneath) : undefined;
    for (const option of options) {
      if (option.releases && !beneath?.has(option)) beneath?.set(option, byKey.get(option.key.value));
      byKey.set(option.key.value, option);
    }
    const isStillComplete = this.isComplete && isComplete && !options.some(({ key }) => key.isUnknown);
    return new TableOptions([...byKey.values()], beneath ?? this.beneath, isStillComplete);
  }

  without(keys: readonly string[]): TableOptions {
    const removed = new Set(keys);
    const kept = this.all.filter(({ key }) => !removed.has(key.value));
    return new TableOptions(kept, this.beneath, this.isComplete);
  }

  /** The option under this key or any other name that it has had. */
  written(key: string): Option | undefined {
    for (const spelling of spellingsOf('table', key)) {
      const found = this.uppermost(spelling);
      if (found) return found;
    }
    return undefined;
  }

  /** The option under exactly this key that reaches the table in a release. */
  exact(key: string, release: Release): Option | undefined {
    let option = this.uppermost(key);
    while (option?.releases && !option.releases.includes(release)) option = this.beneath?.get(option);
    return option;
  }

  in(release: Release): ReleaseOptions {
    return new ReleaseOptions(this, release);
  }

  private uppermost(key: string): Option | undefined {
    if (this.all.length > FEW_OPTIONS) return (this.#byKey ??= indexOf(this.all)).get(key);
    for (const option of this.all) if (option.key.value === key) return option;
    return undefined;
  }
}

function indexOf(options: readonly Option[]): Map<string, Option> {
  const byKey = new Map<string, Option>();
  for (const option of options) byKey.set(option.key.value, option);
  return byKey;
}

/**
 * The options as one release reads them, with its fallback keys and defaults.
 * What is unknown (a placeholder, a value that does not parse, options out of sight) is undefined and passes no test.
 */
export class ReleaseOptions {
  constructor(
    private readonly options: TableOptions,
    readonly release: Release,
  ) {}

  /** The written option that gives this key its value. */
  get(key: string): Option | undefined {
    const { ownKey, variant } = keyInRelease('table', key, this.release);
    if (ownKey === undefined) return undefined;
    let option = this.options.exact(ownKey, this.release);
    if (!variant?.fallbackKeys) return option;
    for (const fallback of variant.fallbackKeys) option ??= this.options.exact(fallback, this.release);
    return option;
  }

  isSet(key: string): boolean {
    return this.get(key) !== undefined;
  }

  /** Whether we know that it is not set. */
  isUnset(key: string): boolean {
    return !this.isSet(key) && (this.options.isComplete || !this.variant(key));
  }

  /** The value as written, or the default. */
  text(key: string): string | undefined {
    const option = this.get(key);
    if (option) return option.value?.isUnknown ? undefined : option.value?.value;
    return this.options.isComplete ? this.variant(key)?.default : undefined;
  }

  isOn(key: string): boolean {
    return parseBoolean(this.text(key) ?? '') === true;
  }

  /** Also true where the release has no such option. */
  isOff(key: string): boolean {
    const text = this.text(key);
    return text === undefined ? this.isUnset(key) : parseBoolean(text) === false;
  }

  /** An enum's value in its documented spelling. */
  choice(key: string): string | undefined {
    const text = this.text(key);
    return text === undefined ? undefined : parseEnum(text, this.variant(key)?.values ?? []);
  }

  /** A number; a duration in milliseconds, a size in bytes. */
  number(key: string): number | undefined {
    const text = this.text(key);
    return text === undefined ? undefined : parseNumber(this.variant(key)?.type, text);
  }

  variant(key: string): OptionVariant | undefined {
    return keyInRelease('table', key, this.release).variant;
  }
}
