// Rules ask the same few questions about the same keys for every table and release.
import type { OptionScope } from './facts';
import { optionIndex } from './option-index';

/** Keys that Paimon does not declare, such as those that name a column, are endless. */
const MAX_OTHER_KEYS = 200;
const MAX_KEY_LENGTH = 200;

/** Remembers the answers for all keys that Paimon declares, and for the latest of the others. */
export function rememberedByKey<Answer extends object | boolean>(
  find: (scope: OptionScope, key: string) => Answer,
): (scope: OptionScope, key: string) => Answer {
  const tableAnswers = new Map<string, Answer>();
  const catalogAnswers = new Map<string, Answer>();
  const otherKeys: string[] = [];
  const remember = (scope: OptionScope, key: string, answers: Map<string, Answer>): Answer => {
    if (key.length > MAX_KEY_LENGTH) return find(scope, key);
    const declared = optionIndex(scope).plainNames.get(key);
    // A key that is cut from a document would keep all of that document in memory.
    const own = declared ?? structuredClone(key);
    if (declared === undefined && otherKeys.push(own) > MAX_OTHER_KEYS) {
      const oldest = otherKeys.shift() ?? '';
      tableAnswers.delete(oldest);
      catalogAnswers.delete(oldest);
    }
    const answer = find(scope, own);
    answers.set(own, answer);
    return answer;
  };
  return (scope, key) => {
    const answers = scope === 'table' ? tableAnswers : catalogAnswers;
    return answers.get(key) ?? remember(scope, key, answers);
  };
}
