import { applyEdits, inOrder } from '../edits/edit';
import type { TextChange } from '../hosts/sql-source';
import type { DocumentRange } from '../sql/span';
import { analyze, editingCaches, type Document, type Preferences } from './analysis';
import { diagnose } from './diagnostics';
import { safeFixesOf } from './fix-safety';
import { sizeLimitOf } from './limits';
import { QuickFixes } from './quick-fixes';

/** One fix can uncover the next finding, as straightening a quote does. */
const MAX_ROUNDS = 20;
/** A file at the size limit of its language gets this many, and a smaller one more. */
const ROUNDS_AT_LIMIT = 3;
/** Past the limit on findings, each further thousand fixes cost a check of the whole file. */
const MAX_FIXES = 10_000;

/** A fix that is to be applied. */
export interface Chosen {
  readonly rule: string;
  readonly title: string;
  readonly edits: readonly TextChange[];
  /** Where its finding starts. */
  readonly offset: number;
}

interface Round {
  readonly text: string;
  readonly fixes: readonly Chosen[];
}

export interface AppliedFix {
  readonly rule: string;
  readonly title: string;
  /** In the fixed text, from 1. */
  readonly line: number;
}

export interface Fixed {
  readonly text: string;
  /** In the order of the text. */
  readonly applied: readonly AppliedFix[];
}

/** Applies the safe fixes, and with `includeUnsafe` each other finding's preferred fix, until none is left. */
export function fixAll(document: Document, preferences: Preferences, includeUnsafe = false): Fixed {
  const caches = editingCaches();
  return fixUntilDone(document, (text) => {
    const analysis = analyze({ ...document, text }, preferences, caches);
    const safe = safeFixesOf(analysis);
    const quickFixes = new QuickFixes(analysis);
    return diagnose(analysis).findings.flatMap((finding) => {
      const fix =
        safe.get(finding) ?? (includeUnsafe ? quickFixes.untried(finding).find((one) => one.isPreferred) : undefined);
      return fix ? [{ rule: finding.rule, title: fix.title, edits: fix.edits, offset: finding.start }] : [];
    });
  });
}

export function fixUntilDone(
  { text: original, language }: Document,
  chooseIn: (text: string) => readonly Chosen[],
): Fixed {
  const rounds = Math.min(MAX_ROUNDS, Math.ceil((ROUNDS_AT_LIMIT * sizeLimitOf(language)) / (original.length + 1)));
  const leftOut = new Set<string>();
  let passed: Round[] = [];
  let text = original;
  for (let round = 0; round < rounds && passed.flatMap((one) => one.fixes).length < MAX_FIXES; round++) {
    const fixes = fixesApart(chooseIn(text).filter(({ rule }) => !leftOut.has(rule)));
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
  return { text, applied: appliedIn(text, passed) };
}

/** Follows each fix's place through its own round and the later ones. */
function appliedIn(fixed: string, rounds: readonly Round[]): AppliedFix[] {
  let placed: Chosen[] = [];
  for (const { fixes } of rounds) {
    const edits = inOrder(fixes.flatMap((fix) => fix.edits));
    let [next, shift] = [0, 0];
    placed = [...placed, ...fixes]
      .sort((a, b) => a.offset - b.offset)
      .map((fix) => {
        let edit = edits[next];
        for (; edit && edit.end <= fix.offset && edit.start < fix.offset; edit = edits[++next])
          shift += edit.text.length - (edit.end - edit.start);
        return { ...fix, offset: Math.min(fix.offset, edit?.start ?? Infinity) + shift };
      });
  }
  let [line, counted] = [1, 0];
  return placed.map(({ rule, title, offset }) => {
    line += fixed.slice(counted, offset).match(/\r\n?|\n/g)?.length ?? 0;
    counted = offset + Number(fixed.startsWith('\r\n', offset - 1));
    return { rule, title, line };
  });
}

/** The fixes that do not touch each other; the rest wait for the next round. */
function fixesApart(chosen: readonly Chosen[]): Chosen[] {
  let taken = -1;
  return chosen
    .map((fix) => ({ ...fix, ...extent(fix.edits) }))
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }) => {
      const isFree = start > taken;
      if (isFree) taken = end;
      return isFree;
    });
}

function extent(edits: readonly TextChange[]): DocumentRange {
  return { start: Math.min(...edits.map(({ start }) => start)), end: Math.max(...edits.map(({ end }) => end)) };
}
