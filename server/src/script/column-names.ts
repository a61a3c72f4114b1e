// Lists of column names, as keys and options hold them.
import type { MappedText } from '../sql/mapped-text';

export function nameSet(names: readonly MappedText[] | undefined): Set<string> {
  return new Set(names?.map(({ value }) => value));
}
