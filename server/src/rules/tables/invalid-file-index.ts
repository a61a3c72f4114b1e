import * as l10n from '@vscode/l10n';
import { rewrite } from '../../edits/edit';
import { isEditable } from '../../edits/options';
import { NEWEST_RELEASE } from '../../paimon/releases';
import { fileIndexTypes } from '../../paimon/value-sets';
import type { Option } from '../../script/model';
import { typeLabel } from '../../sql/data-types';
import type { MappedText } from '../../sql/mapped-text';
import { BINARIES, INTEGERS, NESTED, STRINGS, TIMESTAMPS } from '../../sql/type-families';
import { oneOf, shown } from '../../wording/phrases';
import { nearestSpellings } from '../../wording/spelling';
import type { Report, Rule } from '../rule';
import { typeOf } from './column-types';
import { fileIndexLevel } from './merging';
import { indexedColumn, indexOptions, namesIn, reaches } from './named-columns';
import { checksOf, type TableCheck } from './table-check';

const TAKES_TYPE = new Map<string, (type: string) => boolean>([
  ['bloom-filter', (type) => ![...NESTED, 'BOOLEAN', 'DECIMAL', 'VARIANT'].includes(type)],
  ['bitmap', (type) => ![...NESTED, ...BINARIES, 'DECIMAL', 'VARIANT'].includes(type)],
  ['bsi', (type) => [...INTEGERS, ...TIMESTAMPS, 'DECIMAL', 'DATE', 'TIME'].includes(type)],
  ['range-bitmap', (type) => ![...NESTED, ...BINARIES, 'VARIANT'].includes(type)],
]);

export const invalidFileIndex: Rule = {
  id: 'invalid-file-index',
  level: 'error',
  summary: 'A file index is of an unknown kind, cannot take its column, or has a setting for a column that it lacks.',
  details: `Paimon 2.0 refuses the table; earlier releases fail when they write a file. Before 1.0 only tables without a
primary key build indexes. A bloom filter takes no BOOLEAN or DECIMAL, a bitmap no DECIMAL or binary, and \`bsi\` only
whole numbers, decimals and times. No index takes a nested type, except for one key of a map with string keys: \`attrs[color]\`.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE visits (url STRING, site INT)
WITH ('file-index.bloom-filter.columns' = 'url', 'file-index.bloom-filter.site.fpp' = '0.01');`,
      right: `CREATE TABLE visits (url STRING, site INT)
WITH ('file-index.bloom-filter.columns' = 'url', 'file-index.bloom-filter.url.fpp' = '0.01');`,
    },
  ],
  watches: (key) => key.startsWith('file-index.'),
  onTable(state, context) {
    const options = indexOptions(state.table.options);
    for (const check of checksOf(state, context)) {
      if (check.isAlteredNext && !check.isSince('2.0')) continue;
      for (const option of options.filter((one) => reaches(check, one))) {
        const level = fileIndexLevel(check);
        for (const report of faultsOf(option, check)) check.report({ level, ...report });
      }
    }
  },
};

function faultsOf(option: Option, check: TableCheck): Report[] {
  const [, kind, column, setting, ...rest] = option.key.split('.');
  if (!kind || !column || rest.length > 0) return [];
  if (setting) return straySetting(check, kind.value, column);
  if (column.value !== 'columns') return [];
  if (!fileIndexTypes(check.release).includes(kind.value)) return [unknownKind(check, option, kind)];
  return namesIn(option.value).flatMap((entry) => wrongType(check, kind.value, entry));
}

function straySetting({ table, release }: TableCheck, kind: string, column: MappedText): Report[] {
  const key = `file-index.${kind}.columns`;
  const list = table.options.exact(key, release);
  if (list ? list.value?.isUnknown : !table.options.isComplete) return [];
  const isListed = (entry: MappedText): boolean =>
    [entry.value, indexedColumn(entry).column.value].includes(column.value);
  if (namesIn(list?.value).some(isListed)) return [];
  const message = l10n.t(
    "Writes will fail, because '{0}' is not in '{1}'. Add it there, or remove this setting.",
    shown(column.value),
    shown(key),
  );
  return [{ at: column, message }];
}

function unknownKind({ release }: TableCheck, option: Option, kind: MappedText): Report {
  const known = fileIndexTypes(release);
  return {
    at: kind,
    isTooNew: fileIndexTypes(NEWEST_RELEASE).includes(kind.value),
    message: l10n.t(
      "Paimon {0} has no file index '{1}', so writes will fail. Use {2}.",
      release,
      shown(kind.value),
      oneOf(known),
    ),
    fixes: nearestSpellings(kind.value, known).map((name) => ({
      title: l10n.t("Change to '{0}'", name),
      edits: isEditable(option) ? [rewrite(kind, name)] : [],
    })),
  };
}

function wrongType({ table, release }: TableCheck, kind: string, entry: MappedText): Report[] {
  const { column, isMapKey } = indexedColumn(entry);
  const type = typeOf(table, column.value);
  if (!type) return [];
  if (isMapKey && (type.name !== 'MAP' || !STRINGS.includes(type.children[0]?.name ?? 'STRING'))) {
    const message = l10n.t(
      "Writes will fail: an index on a key needs a map with string keys, but '{0}' is {1}.",
      shown(column.value),
      shown(typeLabel(type)),
    );
    return [{ at: entry, message }];
  }
  if (isMapKey && kind === 'bitmap' && release === '1.1') {
    const message = l10n.t(
      "Paimon 1.1 fails to write a file in which no row has the key of '{0}'. Use a bloom filter, or upgrade.",
      shown(entry.value),
    );
    return [{ at: entry, level: 'warning', message }];
  }
  const indexed = isMapKey ? type.children[1] : type;
  if (!indexed || TAKES_TYPE.get(kind)?.(indexed.name) !== false) return [];
  const message = l10n.t(
    "Writes will fail, because a {0} index cannot take '{1}', which is {2}. Leave it out.",
    kind,
    shown(entry.value),
    shown(typeLabel(indexed)),
  );
  return [{ at: entry, message }];
}
