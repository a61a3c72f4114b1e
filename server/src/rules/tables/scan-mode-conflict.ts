import * as l10n from '@vscode/l10n';
import { impliedScanMode, isIgnoredInMode, SCAN_STARTS, START_KEYS } from '../../paimon/scan-modes';
import { oneOf } from '../../wording/phrases';
import type { Rule } from '../rule';
import { anyOf } from '../watched-keys';
import { checksOf, type TableCheck } from './table-check';

const MODE = 'scan.mode';
const VERSION = 'scan.version';

export const scanModeConflict: Rule = {
  id: 'scan-mode-conflict',
  level: 'error',
  summary: 'The scan options name no starting point for their mode, or more than one.',
  details: `A mode that starts somewhere needs exactly one of its keys, and refuses those of the other modes. Without
\`scan.mode\`, Paimon takes the mode from the key. A mode stored in the table also holds for a hint, unless the hint sets its own.

| \`scan.mode\` | Keys |
|---|---|
${[...SCAN_STARTS].map(([mode, keys]) => `| \`${mode}\` | \`${keys.join('`, `')}\` |`).join('\n')}`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING);
SELECT * FROM visits /*+ OPTIONS('scan.mode' = 'latest', 'scan.snapshot-id' = '2') */;`,
      right: `CREATE TABLE visits (url STRING);
SELECT * FROM visits /*+ OPTIONS('scan.mode' = 'from-snapshot', 'scan.snapshot-id' = '2') */;`,
    },
  ],
  watches: anyOf(MODE, VERSION, ...START_KEYS),
  onTable(state, context) {
    for (const check of checksOf(state, context)) checkStart(check);
  },
};

function checkStart(check: TableCheck): void {
  const { options } = check;
  const present = START_KEYS.filter((key) => options.isSet(key));
  const written = options.isSet(MODE) ? options.choice(MODE) : 'default';
  if (written === undefined) return;
  if (written === 'default' && present.length === 0) return checkVersion(check);
  const mode = written === 'default' ? impliedScanMode((key) => options.isSet(key)) : written;
  const own = (SCAN_STARTS.get(mode ?? '') ?? []).filter((key) => options.variant(key));
  const [start, secondStart] = present.filter((key) => own.includes(key));
  const stray = secondStart ?? present.find((key) => !own.includes(key) && !isIgnoredInMode(key, mode));

  if (stray && start) {
    check.report({
      at: check.placeOf(start, stray),
      message: l10n.t(
        "Paimon refuses '{0}' together with '{1}', because a scan has one starting point. Keep one.",
        start,
        stray,
      ),
      fixes: [check.removal(stray), check.removal(start)],
    });
  } else if (stray) {
    const fitting = impliedScanMode((key) => key === stray) ?? '';
    check.report({
      at: check.placeOf(MODE, stray),
      message: l10n.t(
        "Paimon refuses '{0}' together with {1}. Use the mode '{2}'.",
        stray,
        check.setting(MODE),
        fitting,
      ),
      fixes: [check.change(MODE, fitting, stray)],
    });
  } else if (own.length > 0 && own.every((key) => options.isUnset(key)) && options.isUnset(VERSION)) {
    check.report({
      at: check.placeOf(MODE, ...own),
      message: l10n.t(
        'Paimon refuses {0} without a starting point. Set {1} too.',
        check.setting(MODE),
        oneOf(own.map((key) => `'${key}'`)),
      ),
    });
  }
}

/** Spark sets this key for `VERSION AS OF`. Stored, or in Flink's hint, it stands for no starting point. */
function checkVersion(check: TableCheck): void {
  const option = check.options.get(VERSION);
  if (!option || !check.table.options.isComplete) return;
  check.report({
    at: option,
    engine: option.place === 'create' || option.place === 'alter' ? undefined : 'flink',
    message: l10n.t("Paimon refuses 'scan.version' here. Use 'scan.snapshot-id' or 'scan.tag-name'."),
  });
}
