// Opens a lake and reads the tables that a command names. One that cannot be read does not stop the others.
import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { qualifiedName } from '../features/health/figures';
import type { HealthOptions } from '../features/health/health';
import { LakeError, messageOf } from '../lake/errors';
import type { Lake } from '../lake/lake';
import { openLake } from '../lake/open';
import type { TableName } from '../paimon/health/statistics';
import { diskFileSystem } from '../project/file-system';
import { Projects, type TargetNames } from '../project/projects';
import { fail } from './output';
import { showProgress } from './progress';

export interface LakeOptions extends TargetNames {
  /** Each is `key=value`. */
  readonly conf?: readonly string[];
}

export interface Failure {
  readonly table: string;
  readonly message: string;
}

const TABLES_AT_ONCE = 4;

export function confOf(pairs: readonly string[] = []): Record<string, string> {
  const entries = pairs.map((pair) => {
    const at = pair.indexOf('=');
    // The text is not repeated, since it may be a key.
    if (at < 1) throw new LakeError('invalid', l10n.t('--conf needs a key and a value, joined by an equals sign.'));
    return [pair.slice(0, at).trim(), pair.slice(at + 1)];
  });
  return Object.fromEntries(entries) as Record<string, string>;
}

/** The flags, and then what the config of the current folder says. A detected release or engine does not count as the user's choice. */
export function preferencesOf(flags: TargetNames): Omit<HealthOptions, 'now'> {
  const { preferences, configProblem } = new Projects(diskFileSystem, []).setupFor(resolve('tables.sql'), { flags });
  if (configProblem) fail(configProblem);
  const { claims, ruleLevels, isAllowedOption } = preferences;
  return {
    claims: claims.filter(({ source }) => source === 'flag' || source === 'config'),
    ruleLevels,
    isAllowedOption,
  };
}

/** For a lake that cannot be opened or listed at all. */
export const failOnLake = (error: unknown): void => fail(messageOf(error));

/** @param wanted Tables as `db.table`, and whole databases by their names. With none, all tables are read. */
export async function readTables<T>(
  location: string,
  wanted: readonly string[],
  { conf }: LakeOptions,
  read: (lake: Lake, name: TableName) => Promise<T>,
): Promise<{ results: T[]; failures: Failure[] }> {
  const failures: Failure[] = [];
  const attempt = async <Result>(table: string, work: () => Promise<Result>): Promise<Result[]> => {
    try {
      return [await work()];
    } catch (error) {
      const message = messageOf(error);
      failures.push({ table, message });
      fail(`${table}: ${message}`);
      return [];
    }
  };

  const lake = await openLake(location, confOf(conf));
  try {
    const names = new Map<string, TableName>();
    for (const text of wanted.length > 0 ? wanted : await lake.databases()) {
      const dot = wanted.length > 0 ? text.indexOf('.') : -1;
      const database = dot < 0 ? text : text.slice(0, dot);
      const [tables] = dot < 0 ? await attempt(text, () => lake.tables(text)) : [[text.slice(dot + 1)]];
      if (tables?.length === 0 && wanted.length > 0) fail(l10n.t('{0} has no table. Name a table as db.table.', text));
      for (const table of tables ?? []) names.set(JSON.stringify([database, table]), { database, table });
    }
    if (names.size === 0 && wanted.length + failures.length === 0) fail(l10n.t('No Paimon table was found there.'));

    const results: T[][] = [];
    const queue = [...names.values()].entries();
    const work = async (): Promise<void> => {
      for (const [index, name] of queue) {
        showProgress(() => l10n.t('Reading table {0} of {1}…', index + 1, names.size));
        results[index] = await attempt(qualifiedName(name), () => read(lake, name));
      }
    };
    await Promise.all(Array.from({ length: TABLES_AT_ONCE }, work));
    return { results: results.flat(), failures };
  } finally {
    lake.close();
  }
}
