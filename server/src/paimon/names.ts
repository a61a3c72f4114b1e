import extracted from './extracted/names.json';
import type { NameFact, NameKind } from './facts';
import type { Release } from './releases';

/** The names of one kind that a release's bundle has, in alphabetical order. */
export function bundledNames(kind: NameKind, release: Release): readonly string[] {
  return (extracted as NameFact[])
    .filter((fact) => fact.kind === kind && fact.releases.includes(release))
    .map((fact) => fact.name);
}
