import { losesComment } from '../edits/comments';
import { RULES } from '../rules';
import type { Finding } from '../rules/findings';
import { atMost } from '../rules/levels';
import { runRules, type RuleRun } from '../rules/runner';
import { editsInDocument, type Analysis } from './analysis';

const runs = new WeakMap<Analysis, RuleRun>();

/** A document's findings, at the levels that the user chose, with places and fixes in the document's offsets. */
export function diagnose(analysis: Analysis): RuleRun {
  let run = runs.get(analysis);
  if (!run) {
    const raw = runRules(
      analysis.script,
      RULES,
      (id) => analysis.preferences.ruleLevels?.get(id) === 'off',
      analysis.stepResults,
    );
    run = { ...raw, findings: raw.findings.map((finding) => present(finding, analysis)) };
    runs.set(analysis, run);
  }
  return run;
}

function present(finding: Finding, analysis: Analysis): Finding {
  const chosen = analysis.preferences.ruleLevels?.get(finding.rule);
  // For a release that we have no facts on, nothing is certain.
  const { isApproximate } = analysis.script.target;
  const isGuess = finding.assumesSetup && analysis.script.parts[0]?.isExcerpt;
  const own = atMost(finding.level, isGuess ? 'info' : isApproximate ? 'warning' : 'error');
  const fixes = finding.fixes.flatMap((fix) => {
    const edits = !losesComment(analysis.script, fix.edits, finding) && editsInDocument(analysis, fix.edits);
    return edits ? [{ ...fix, edits, isSafe: fix.isSafe && !isApproximate }] : [];
  });
  return {
    ...finding,
    ...analysis.source.toDocument(finding),
    level: chosen && chosen !== 'off' ? chosen : own,
    fixes,
  };
}
