// Finds the citations of Paimon's source under paimon/, and the releases in which each must hold.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Citation } from '../../server/src/paimon/citation';
import { keyIn } from '../../server/src/paimon/options';
import { RELEASES, type Release } from '../../server/src/paimon/releases';
import { IDLE_WRITERS } from '../../server/src/paimon/table/compaction';
import type { Constraint, Enforcement, KeyPattern } from '../../server/src/paimon/table/constraint';
import { STATEMENT_CONSTRAINTS } from '../../server/src/paimon/table/constraints/statements';
import { RESTRICTIONS } from '../../server/src/paimon/table/operations';
import { constraintRules } from '../../server/src/rules/tables';
import { BEHAVIOURS } from './behaviours';

const FOLDER = join(__dirname, '../../server/src/paimon');

/** In a string, or in backticks in a comment. */
const CITATION = /(?<=['`])[A-Z]\w*#\w+(?=['`])/g;

function citationsIn(text: string): Citation[] {
  return (text.match(CITATION) ?? []) as Citation[];
}

/** Each citation with a file that has it. */
export function writtenCitations(): Map<Citation, string> {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  return new Map(
    files.flatMap((name) => citationsIn(readFileSync(join(FOLDER, name), 'utf8')).map((one) => [one, name] as const)),
  );
}

interface Enforced extends Pick<Constraint, 'keys' | 'andKeys' | 'releases'> {
  readonly enforced: readonly Omit<Enforcement, 'phase'>[];
}

function hasOneOf(patterns: readonly KeyPattern[] | undefined, release: Release): boolean {
  return patterns?.some((key) => typeof key !== 'string' || keyIn('table', key, release) !== undefined) ?? true;
}

/** What a constraint may cite in a release: each enforcement up to the first that always fits. */
function citedIn({ keys, andKeys, releases, enforced }: Enforced, release: Release): Citation[] {
  if (releases?.includes(release) === false || !hasOneOf(keys, release) || !hasOneOf(andKeys, release)) return [];
  const fitting = enforced.filter((one) => one.releases?.includes(release) ?? true);
  const last = fitting.findIndex(({ on, when }) => !on && !when);
  return (last < 0 ? fitting : fitting.slice(0, last + 1)).map(({ source }) => source);
}

/** The citations of constraints, each with every release that must have it; a behaviour's with its newest. */
export function enforcedCitations(): Map<Citation, Set<Release>> {
  const constraints: Enforced[] = [
    ...constraintRules.flatMap((rule) => rule.constraints),
    ...Object.values(STATEMENT_CONSTRAINTS).map((enforced) => ({ enforced })),
    ...[...Object.values(RESTRICTIONS).flat(), ...IDLE_WRITERS].map(({ releases, source }) => ({
      releases,
      enforced: [{ source }],
    })),
  ];
  const found = new Map<Citation, Set<Release>>();
  for (const release of RELEASES) {
    for (const citation of constraints.flatMap((constraint) => citedIn(constraint, release))) {
      found.set(citation, (found.get(citation) ?? new Set<Release>()).add(release));
    }
  }
  for (const { source, releases } of BEHAVIOURS) {
    found.set(source, new Set([...(found.get(source) ?? []), ...releases.slice(-1)]));
  }
  return found;
}

/** Whether Java or Scala code declares a method, constructor, field or nested type of this name. A use does not count. */
export function declares(code: string, member: string): boolean {
  const afterType = `(?<!\\b(?:new|return|throw|else|case|assert)|[-=]>|\\s>)(?<=[\\w>\\]])\\s+${member}\\s*(?:\\(|=[^=])`;
  const afterKeyword = `\\b(?:def|val|class|enum|interface|object)\\s+${member}\\b`;
  const atLineStart = `^ +${member}\\([^;]*?\\)\\s*(?:throws [\\w, ]+)?\\{`;
  const enumConstant = /^[A-Z\d_]+$/.test(member) ? `|^ +${member}\\s*[(,;]` : '';
  return new RegExp(`${afterType}|${afterKeyword}|${atLineStart}${enumConstant}`, 'm').test(code);
}
