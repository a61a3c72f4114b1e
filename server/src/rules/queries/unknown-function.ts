import * as l10n from '@vscode/l10n';
import { replace } from '../../edits/edit';
import { inCaseOf } from '../../edits/layout';
import { ALL_BUILT_INS, commonFunctions, functionName } from '../../script/query/functions';
import { functionMarker } from '../../script/query/settings';
import { isOneEditFrom } from '../../sql/edits-apart';
import { shown } from '../../wording/phrases';
import type { Rule } from '../rule';
import { onOrders } from './example-tables';
import { checking } from './query-check';

/** A name this long is not near a rare function's by chance. */
const LONG_NAME = 10;
/** Of one statement. */
const MAX_SEARCHES = 50;

export const unknownFunction: Rule = {
  id: 'unknown-function',
  level: 'warning',
  summary: "A function's name is one typo away from that of a built-in function.",
  details: `A catalog may hold your own functions, so an unknown name alone is not reported. Neither is a function that
the script or its init file creates.`,
  examples: [onOrders('flink', 'SELECT CUONT(amount) FROM orders;', 'SELECT COUNT(amount) FROM orders;')],
  onQuery: checking(function* ({ values, engine }, { script, step }) {
    let searches = 0;
    for (const call of values.keys()) {
      const name = call.kind === 'call' ? functionName(call) : '';
      if (call.kind !== 'call' || name.length < 2 || commonFunctions(engine).has(name)) continue;
      // People add the other engine's functions under the same names.
      if (ALL_BUILT_INS.flink.has(name) || ALL_BUILT_INS.spark.has(name)) continue;
      if (script.settings.at(functionMarker(name), step)) continue;
      if (++searches > MAX_SEARCHES) return;
      const known = name.length < LONG_NAME ? commonFunctions(engine).keys() : ALL_BUILT_INS[engine];
      const nearest = [...known].filter((one) => isTypoOf(name, one));
      if (nearest[0] === undefined) continue;
      yield {
        at: call.name,
        message: l10n.t(
          "There is no built-in function '{0}', and the script creates none. Did you mean '{1}'?",
          shown(name),
          nearest[0],
        ),
        fixes: nearest.map((one) => ({
          title: l10n.t("Change to '{0}'", one),
          edits: [replace(call.name, inCaseOf(call.name, one))],
        })),
      };
    }
  }),
};

/** People name their own variants SUM2, NVL3 or SUBSTRB. */
function isTypoOf(name: string, known: string): boolean {
  if (known.length >= 3 && known.slice(0, -1) === name) return true;
  if (known.length < 3 || !isOneEditFrom(name, known) || name.replace(/\D/g, '') !== known.replace(/\D/g, ''))
    return false;
  return !name.startsWith(known) || name.at(-1) === known.at(-1);
}
