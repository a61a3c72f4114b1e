// The extracted options with our corrections, indexed on first use.
import { isBorrowed, REAL_TYPES } from './corrections';
import extracted from './extracted/options.json';
import type { OptionFact, OptionScope } from './facts';
import { KEY_FAMILIES, PLACEHOLDERS } from './key-families';

export interface OptionIndex {
  readonly facts: readonly OptionFact[];
  readonly byKey: ReadonlyMap<string, OptionFact>;
  /** The options that have the key as another name in some release. */
  readonly byFallbackKey: ReadonlyMap<string, readonly OptionFact[]>;
  /** Every key of the two maps above that has no variable part, to itself. */
  readonly plainNames: ReadonlyMap<string, string>;
  readonly families: readonly { readonly members: RegExp; readonly fact: OptionFact }[];
  /** Passes every member of a family, by how its key starts. */
  readonly anyFamily: RegExp;
}

function corrected(fact: OptionFact): OptionFact {
  const type = REAL_TYPES.get(fact.key);
  return type === undefined ? fact : { ...fact, variants: fact.variants.map((variant) => ({ ...variant, type })) };
}

export function otherNamesOf(fact: OptionFact): string[] {
  if (!fact.variants.some((variant) => variant.fallbackKeys)) return [];
  const keys = new Set(fact.variants.flatMap((variant) => variant.fallbackKeys ?? []));
  return [...keys].filter((key) => !isBorrowed(fact.key, key));
}

function buildIndex(scope: OptionScope): OptionIndex {
  const facts = [...(extracted as OptionFact[]), ...KEY_FAMILIES].filter((fact) => fact.scope === scope).map(corrected);
  const byFallbackKey = new Map<string, OptionFact[]>();
  const families = [];
  for (const fact of facts) {
    for (const key of otherNamesOf(fact)) byFallbackKey.set(key, [...(byFallbackKey.get(key) ?? []), fact]);
    const parts = fact.key.split('.');
    if (parts.some((part) => PLACEHOLDERS.has(part))) {
      const pattern = parts.map((part) => PLACEHOLDERS.get(part) ?? part).join('\\.');
      families.push({ members: new RegExp(`^${pattern}$`), fact });
    }
  }
  const byKey = new Map(facts.map((fact) => [fact.key, fact]));
  const plain = [...byKey.keys(), ...byFallbackKey.keys()].filter((key) => !/[<#]/.test(key));
  const anyFamily = new RegExp(`^(?:${[...new Set(families.map(({ fact }) => fact.key.split('.')[0]))].join('|')})\\.`);
  return { anyFamily, facts, byKey, byFallbackKey, plainNames: new Map(plain.map((key) => [key, key])), families };
}

const indexes: Partial<Record<OptionScope, OptionIndex>> = {};

export function optionIndex(scope: OptionScope): OptionIndex {
  return (indexes[scope] ??= buildIndex(scope));
}
