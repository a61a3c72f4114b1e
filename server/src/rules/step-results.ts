// What the rules found in each statement of a document, for as long as its step lives on through edits.
import type { Script, Step } from '../script/model';
import type { Span } from '../sql/span';
import type { Finding } from './findings';

interface Result {
  /** Before any is silenced, with offsets from the start of the step. */
  readonly findings: readonly Finding[];
  /** The two things beside the step itself that a hook may look at. */
  readonly next: Step | undefined;
  readonly isInStatementSet: boolean;
}

export class StepResults {
  private readonly results = new WeakMap<Step, Result>();

  recall(step: Step, { steps }: Script): readonly Finding[] | undefined {
    const result = this.results.get(step);
    if (!result || result.next !== steps[step.index + 1]) return undefined;
    if (result.isInStatementSet !== (step.statementSet !== undefined)) return undefined;
    return result.findings.length === 0 ? result.findings : movedBy(result.findings, step.start);
  }

  /**
   * A finding elsewhere may be told by another statement, and a fix that adds statements depends on those around it.
   * A step with either is checked each time.
   * @param reach From the first to the last place at which a rule reported.
   */
  keep(step: Step, { steps }: Script, findings: readonly Finding[], reach: Span | undefined): void {
    const editsAround = findings.some(({ fixes }) =>
      fixes.some(({ edits }) => edits.some(({ start, end }) => start <= step.start || end >= step.end)),
    );
    if (editsAround || (reach && (reach.start < step.start || reach.end > step.end))) return;
    this.results.set(step, {
      // A copy, since a text that is cut from the document would keep this version of it in memory.
      findings: findings.length === 0 ? findings : structuredClone(movedBy(findings, -step.start)),
      next: steps[step.index + 1],
      isInStatementSet: step.statementSet !== undefined,
    });
  }
}

function movedBy(findings: readonly Finding[], distance: number): Finding[] {
  return findings.map((finding) => ({
    ...finding,
    start: finding.start + distance,
    end: finding.end + distance,
    fixes: finding.fixes.map((fix) => ({
      ...fix,
      edits: fix.edits.map(({ start, end, text }) => ({ start: start + distance, end: end + distance, text })),
    })),
  }));
}
