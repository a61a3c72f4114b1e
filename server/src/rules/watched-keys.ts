// Ways to say which keys a rule is about.
import { rememberedByKey } from '../paimon/key-memo';
import { spellingsOf } from '../paimon/options';
import type { Table } from '../script/model';
import type { KeyTest } from './rule';

/** These table options, under any name that they have had. */
export function anyOf(...keys: readonly string[]): KeyTest {
  let spellings: ReadonlySet<string> | undefined;
  return (key) => (spellings ??= new Set(keys.flatMap((one) => spellingsOf('table', one)))).has(key);
}

export interface KeyedRows<Row> {
  readonly watches: KeyTest;
  /** In the order of the list. */
  writtenIn(table: Table): readonly Row[];
}

/** For a rule that is driven by a list, each row of which applies only to a table that has its key. */
export function keyedRows<Row>(rows: readonly Row[], keyOf: (row: Row) => string): KeyedRows<Row> {
  const rowsOf = rememberedByKey((_, key) => rows.filter((row) => spellingsOf('table', keyOf(row)).includes(key)));
  const watches = anyOf(...rows.map(keyOf));
  return {
    watches,
    writtenIn({ options }) {
      const found: Row[] = [];
      for (const { key } of options.all) {
        if (!watches(key.value, 'table')) continue;
        for (const row of rowsOf('table', key.value)) if (!found.includes(row)) found.push(row);
      }
      return found.length > 1 ? found.sort((a, b) => rows.indexOf(a) - rows.indexOf(b)) : found;
    },
  };
}
