// What the rules on Flink's planner share.
import type { Step } from '../../script/model';
import type { PlanFault } from '../../script/streams/model';
import { planFaults } from '../../script/streams/plan';
import type { RuleContext, UnplacedReport } from '../rule';
import { atView } from '../views';

/** @param describe Gives nothing for a fault that another rule reports. */
export function reportPlanFaults(
  { query, view, targets }: Step,
  context: RuleContext,
  describe: (fault: PlanFault) => readonly UnplacedReport[],
): void {
  if (!query || !targets.some(({ engine }) => engine === 'flink')) return;
  for (const fault of planFaults(query, !!view)) {
    if (view && fault.view) continue;
    for (const report of describe(fault)) {
      // A view is planned only when a query reads it.
      const own = {
        ...report,
        engine: 'flink',
        level: fault.dependsOnOuterQuery || view ? 'warning' : report.level,
      } as const;
      context.report(fault.view ? atView(own, fault.view) : { ...own, at: fault.at });
    }
  }
}
