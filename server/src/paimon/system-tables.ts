import { bundledNames } from './names';
import type { Release } from './releases';

/** What may follow `table$`. Paimon ignores the letter case of these names. */
export function systemTables(release: Release): readonly string[] {
  return bundledNames('systemTables', release);
}

/** The tables of the `sys` database. */
export function globalSystemTables(release: Release): readonly string[] {
  return bundledNames('globalSystemTables', release);
}
