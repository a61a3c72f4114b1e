import * as l10n from '@vscode/l10n';
import { optionFact, optionReadBy } from '../../paimon/options';
import { parseInt64 } from '../../paimon/values';
import type { Rule } from '../rule';
import { keyedRows } from '../watched-keys';
import { BOUNDS } from './bounds';
import { checksOf } from './table-check';

/** The one option of a catalog that has a bound. */
const CACHED_PARTITIONS = 'cache.partition.max-num';

const bounds = keyedRows(BOUNDS, ({ key }) => key);

export const valueOutOfRange: Rule = {
  id: 'value-out-of-range',
  level: 'error',
  summary: 'A number, size or duration parses, but is too small or too large to work.',
  details: `CREATE TABLE mostly passes, and the first job that uses the value fails. For example, \`num-levels\` and
\`sort-spill-threshold\` must be at least 2, and \`write-buffer-size\` must hold three pages of \`page-size\`. A size
without a unit is in bytes. The finding is a warning where only some jobs use the value.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED) WITH ('write-buffer-size' = '128 kb');`,
      right: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED) WITH ('write-buffer-size' = '128 mb');`,
    },
  ],
  watches: (key, scope) => (scope === 'table' ? bounds.watches(key, scope) : key === CACHED_PARTITIONS),
  onOption(option, context) {
    if (option.scope !== 'catalog' || (parseInt64(option.value?.value ?? '') ?? 0) >= 0) return;
    context.report({
      at: option,
      when: ({ release }) => !!optionReadBy('catalog', CACHED_PARTITIONS, release),
      level: 'warning',
      message: l10n.t('A job that uses {0} will fail. The value must be at least {1}.', `'${CACHED_PARTITIONS}'`, 0),
    });
  },
  onTable(state, context) {
    for (const { key, min, max = Infinity, takesMinusOne, releases, isUsed } of bounds.writtenIn(state.table)) {
      for (const check of checksOf(state, context)) {
        const value = check.options.isSet(key) ? check.options.number(key) : undefined;
        const least = typeof min === 'number' ? min : min(check);
        if (value === undefined || least === undefined || (least <= value && value <= max)) continue;
        if (releases?.includes(check.release) === false || (takesMinusOne && value === -1)) continue;
        const setting = check.setting(key);
        const bound = withUnit(value < least ? least : max, check.options.variant(key)?.type);
        check.reportOnUse({
          at: check.placeOf(key),
          engine: optionFact('table', key)?.engine,
          level: isUsed?.(check) === false ? 'warning' : check.writeLevel,
          message:
            value < least
              ? l10n.t('A job that uses {0} will fail. The value must be at least {1}.', setting, bound)
              : l10n.t('A job that uses {0} will fail. The value must be at most {1}.', setting, bound),
        });
      }
    }
  },
};

function withUnit(bound: number, type: string | undefined): string {
  if (type === 'memory') return bound % 1024 === 0 ? `${bound / 1024} kb` : `${bound} b`;
  return type === 'duration' ? `${bound} ms` : String(bound);
}
