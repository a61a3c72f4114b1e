import { applyEdits, type Edit } from '../edits/edit';
import type { Finding } from '../rules/findings';
import type { Span } from '../sql/span';
import { analyze, type Document, type Preferences } from './analysis';
import { diagnose } from './diagnostics';
import { sizeLimitOf } from './limits';

/** One fix can uncover the next finding, as straightening a quote does. */
const MAX_ROUNDS = 20;
/** A file at the size limit of its language gets this many, and a smaller one more. */
const ROUNDS_AT_LIMIT = 3;

type Fixable = Pick<Finding, 'rule' | 'fixes'>;

interface Chosen extends Span {
  readonly rule: string;
  readonly edits: readonly Edit[];
}

export interface Fixed {
  readonly text: string;
  readonly fixCount: number;
}

/** Applies the safe fixes, and with `includeUnsafe` each other finding's first fix, until none is left. */
export function fixAll(document: Document, preferences: Preferences, includeUnsafe = false): Fixed {
  const findingsIn = (text: string): Finding[] => diagnose(analyze({ ...document, text }, preferences)).findings;
  return fixUntilDone(document, findingsIn, includeUnsafe);
}

export function fixUntilDone(
  { text: original, language }: Document,
  findingsIn: (text: string) => readonly Fixable[],
  includeUnsafe: boolean,
): Fixed {
  const rounds = Math.min(MAX_ROUNDS, Math.ceil((ROUNDS_AT_LIMIT * sizeLimitOf(language)) / (original.length + 1)));
  const leftOut = new Set<string>();
  let passed: { text: string; fixes: readonly Chosen[] }[] = [];
  let text = original;
  for (let round = 0; round < rounds; round++) {
    const findings = findingsIn(text).filter(({ rule }) => !leftOut.has(rule));
    const fixes = fixesApart(findings, includeUnsafe);
    if (fixes.length === 0) break;
    passed.push({ text, fixes });
    text = applyEdits(
      text,
      fixes.flatMap(({ edits }) => edits),
    );
    const circle = passed.findIndex((earlier) => earlier.text === text);
    if (circle < 0) continue;
    // Fixes that undo each other, as those for two engines can, are the author's to choose from.
    for (const { rule } of passed.slice(circle).flatMap((one) => one.fixes)) leftOut.add(rule);
    [text, passed] = [original, []];
  }
  return { text, fixCount: passed.reduce((count, { fixes }) => count + fixes.length, 0) };
}

/** The fixes that do not touch each other; the rest wait for the next round. */
function fixesApart(findings: readonly Fixable[], includeUnsafe: boolean): Chosen[] {
  const chosen = findings.flatMap(({ rule, fixes }) => {
    const fix = fixes.find(({ isSafe }) => isSafe) ?? (includeUnsafe ? fixes[0] : undefined);
    return fix ? [{ rule, edits: fix.edits, ...extent(fix.edits) }] : [];
  });
  let taken = -1;
  return chosen
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }) => {
      const isFree = start > taken;
      if (isFree) taken = end;
      return isFree;
    });
}

function extent(edits: readonly Edit[]): Span {
  return { start: Math.min(...edits.map(({ start }) => start)), end: Math.max(...edits.map(({ end }) => end)) };
}
