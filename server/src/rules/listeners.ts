// Finds the rules that listen for a subject, so that the others are not even called.
import { memoizeByKey } from '../paimon/key-memo';
import type { Option } from '../script/model';
import type { Hooks, Rule, RuleContext } from './rule';

/** A hook is taken from its rule once: rules differ in shape, which makes finding it cost more than most hooks do. */
export interface Listener {
  readonly rule: Rule;
  readonly hook: (subject: unknown, context: RuleContext, extra: unknown) => void;
  /** Its rule's place in the list, which is the order in which rules are called. */
  readonly rank: number;
}

export class Listeners {
  private readonly byHook = new Map<keyof Hooks, readonly Listener[]>();
  private readonly ofOptionKey = memoizeByKey((scope, key) =>
    this.of('onOption').filter(({ rule }) => rule.watches?.(key, scope) ?? true),
  );
  private readonly ofTableKey = memoizeByKey((scope, key) =>
    this.of('onTable').filter(({ rule }) => rule.watches?.(key, scope)),
  );
  private readonly ofEveryTable: readonly (Listener | undefined)[];

  constructor(private readonly rules: readonly Rule[]) {
    this.ofEveryTable = this.of('onTable').map((listener) => (listener.rule.watches ? undefined : listener));
  }

  of(name: keyof Hooks): readonly Listener[] {
    let listeners = this.byHook.get(name);
    if (!listeners) {
      const having = this.rules.filter((rule) => name in rule);
      listeners = having.map((rule, rank) => ({ rule, hook: rule[name] as Listener['hook'], rank }));
      this.byHook.set(name, listeners);
    }
    return listeners;
  }

  ofOption({ scope, key }: Option): readonly Listener[] {
    return this.ofOptionKey(scope, key.value);
  }

  ofTable(keys: readonly string[]): readonly Listener[] {
    const found = this.ofEveryTable.slice();
    for (const key of keys) {
      for (const listener of this.ofTableKey('table', key)) found[listener.rank] = listener;
    }
    return found.filter((listener) => listener !== undefined);
  }
}

let last: { readonly rules: readonly Rule[]; readonly listeners: Listeners } | undefined;

/** The files of a project, and the versions of a document, are checked by the same rules. */
export function listenersOf(rules: readonly Rule[]): Listeners {
  if (last?.rules.length !== rules.length || last.rules.some((rule, index) => rule !== rules[index])) {
    last = { rules, listeners: new Listeners(rules) };
  }
  return last.listeners;
}
