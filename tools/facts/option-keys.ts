// The types of option keys and enum values, written from the extracted options and the key families.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { OptionFact } from '../../server/src/paimon/facts';
import { KEY_FAMILIES, PLACEHOLDERS } from '../../server/src/paimon/key-families';
import { readExtracted } from './extracted-files';

export const OPTION_KEYS_FILE = join(__dirname, '../../server/src/paimon/extracted/option-keys.ts');

function keyType(key: string): string {
  const parts = key.split('.').map((part) => (PLACEHOLDERS.has(part) ? '${string}' : part));
  return parts.includes('${string}') ? `\`${parts.join('.')}\`` : `'${key}'`;
}

function keyUnion(facts: readonly OptionFact[]): string {
  const keys = facts
    .filter((fact) => fact.scope === 'table')
    .flatMap(({ key, variants }) => [key, ...variants.flatMap(({ fallbackKeys = [] }) => fallbackKeys)]);
  return [...new Set(keys.map(keyType))].map((key) => `\n  | ${key}`).join('');
}

function enumMembers(facts: readonly OptionFact[]): string[] {
  return facts.flatMap(({ key, scope, variants }) => {
    const values = new Set(variants.flatMap(({ values = [] }) => values.map((value) => `'${value}'`)));
    return scope === 'table' && values.size > 0 ? [`  '${key}': ${[...values].join(' | ')};\n`] : [];
  });
}

export function optionKeysSource(): string {
  const extracted = readExtracted('options');
  const facts = [...extracted, ...KEY_FAMILIES];
  return `// Written by \`npm run facts\`. Do not edit.

/** A table option's key in any release. */
export type OptionKey =${keyUnion(facts)};

/** The values that each enum option of a table has in any release. */
export interface OptionEnums {
${enumMembers(extracted).join('')}}
`;
}

export function writeOptionKeys(): void {
  writeFileSync(OPTION_KEYS_FILE, optionKeysSource());
}
