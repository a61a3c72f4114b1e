// The part of `argument-count` that looks at built-in functions.
import * as l10n from '@vscode/l10n';
import { functionName } from '../../script/query/functions';
import { PARAMETERS } from '../../script/query/parameters';
import { isOfUnknownWidth } from '../../sql/query/children';
import { checking } from './query-check';
import { windowCalls } from './window-arguments';

function tooFew(name: string, least: number): string {
  return l10n.t('The statement fails, because {0} needs more arguments: at least {1}.', name, least);
}

export const checkFunctionArguments = checking(function* (resolved) {
  const { values, engine } = resolved;
  for (const [call, least] of windowCalls(resolved)) {
    if (call.arguments.length < least) yield { at: call.name, message: tooFew(functionName(call), least) };
  }
  for (const call of values.keys()) {
    const entries = engine === 'flink' && call.kind === 'operation' && call.operator === 'MAP' ? call.operands : [];
    if (entries.length % 2 === 1 && !entries.some(isOfUnknownWidth))
      yield { at: call, message: l10n.t('The statement fails, because {0} takes its arguments in pairs.', 'MAP') };
    if (call.kind !== 'call' || call.arguments.some(isOfUnknownWidth)) continue;
    const name = functionName(call);
    const count = call.arguments.length;
    const { least = 0, most = Infinity } = PARAMETERS[engine].get(name) ?? {};
    const isInPairs = engine === 'spark' && (name === 'NAMED_STRUCT' || name === 'MAP');
    if (count >= least && count <= most && !(isInPairs && count % 2 === 1)) continue;
    yield {
      at: call.name,
      // A later version of the engine may take more.
      level: count > most ? 'warning' : 'error',
      message: isInPairs
        ? l10n.t('The statement fails, because {0} takes its arguments in pairs.', name)
        : count < least
          ? tooFew(name, least)
          : l10n.t('The statement fails, because {0} takes fewer arguments: at most {1}.', name, most),
    };
  }
});
