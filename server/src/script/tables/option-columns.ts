// The options that name a column, after that column is dropped or renamed.
import { namesColumn, renamedOption } from '../../paimon/table/column-references';
import type { MappedText } from '../../sql/mapped-text';
import { spanOf } from '../../sql/span';
import { textFromNowhere } from '../detached';
import type { Option } from '../model';
import type { TableOptions } from '../table-options';

/** What such an option becomes is unknown: the ALTER fails, or leaves a table that needs another. */
export function optionsAfterDrop(options: TableOptions, column: string): TableOptions {
  const stale = naming(options, column).map(({ key }) => key.value);
  return stale.length === 0 ? options : options.without(stale).with([], false);
}

/** As in the releases that follow the rename. In the others the ALTER has a finding. */
export function optionsAfterRename(options: TableOptions, column: string, newName: MappedText): TableOptions {
  const stale = naming(options, column);
  if (stale.length === 0) return options;
  const shown = (text: string): MappedText => textFromNowhere(text).shownAt(newName);
  const renamed = stale.flatMap((option): Option[] => {
    const entry = renamedOption(option.key.value, option.value?.value ?? '', column, newName.value);
    return entry ? [{ ...option, ...spanOf(newName), key: shown(entry.key), value: shown(entry.value) }] : [];
  });
  return options.without(stale.map(({ key }) => key.value)).with(renamed, renamed.length === stale.length);
}

function naming(options: TableOptions, column: string): Option[] {
  return options.all.filter(({ key, value }) => namesColumn(key.value, value?.value ?? '', column));
}
