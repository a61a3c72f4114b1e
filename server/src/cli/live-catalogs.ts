// The warehouses that `check --warehouse` reads.
import * as l10n from '@vscode/l10n';
import { analyze } from '../features/analysis';
import { diagnose } from '../features/diagnostics';
import { messageOf } from '../lake/errors';
import type { Lake } from '../lake/lake';
import { openLake } from '../lake/open';
import { LiveCatalog } from '../project/live/live-catalog';
import type { Input } from './inputs';
import { confOf } from './inspect-tables';
import { fail, UsageError } from './output';

export interface WarehouseOptions {
  /** Each is `CATALOG=LOCATION`. */
  readonly warehouse?: readonly string[];
  /** Each is `key=value`, or `CATALOG:key=value`. */
  readonly conf?: readonly string[];
}

function onError(subject: string, error: unknown): void {
  fail(`${subject}: ${messageOf(error)}`);
}

export class LiveCatalogs {
  readonly all: LiveCatalog[] = [];
  private readonly lakes: Lake[] = [];

  /** A warehouse that cannot be opened fails the run, and the files are checked without it. */
  static async open({ warehouse = [], conf = [] }: WarehouseOptions): Promise<LiveCatalogs> {
    const locations = locationsOf(warehouse);
    const confs = confsOf(conf, [...locations.keys()]);
    const opened = new LiveCatalogs();
    for (const [catalog, location] of locations) {
      try {
        const lake = await openLake(location, confs.get(catalog));
        opened.lakes.push(lake);
        const live = new LiveCatalog({ catalog, location }, lake, { onError });
        await live.databases();
        opened.all.push(live);
      } catch (error) {
        onError(`--warehouse ${catalog}`, error);
      }
    }
    return opened;
  }

  /** Reads the tables that a file names. A check asks for them, and what it gets may lead it to more. */
  async loadFor(input: Input): Promise<void> {
    do diagnose(analyze(input, input.preferences));
    while ((await Promise.all(this.all.map((live) => live.settle()))).includes(true));
  }

  /** A count of 0 shows a catalog name that the files do not use. */
  summary(): string[] {
    return this.all.map(({ catalog, size }) => l10n.t('Live tables used from {0}: {1}.', catalog.name, size));
  }

  close(): void {
    for (const lake of this.lakes) lake.close();
  }
}

function locationsOf(pairs: readonly string[]): Map<string, string> {
  const locations = new Map<string, string>();
  for (const pair of pairs) {
    const [, catalog, location] = /^([^=:/\\]+)=(.+)$/s.exec(pair) ?? [];
    if (catalog === undefined || location === undefined)
      throw new UsageError(l10n.t('--warehouse takes CATALOG=LOCATION, where CATALOG is the name that your SQL uses.'));
    if (locations.has(catalog)) throw new UsageError(l10n.t('--warehouse names the catalog {0} twice.', catalog));
    locations.set(catalog, location);
  }
  return locations;
}

/** A key is meant for one store, so it never goes to all of them. */
function confsOf(pairs: readonly string[], catalogs: readonly string[]): Map<string, Record<string, string>> {
  const confs = new Map(catalogs.map((catalog): [string, Record<string, string>] => [catalog, {}]));
  for (const [written, value] of Object.entries(confOf(pairs))) {
    const colon = written.indexOf(':');
    const conf = confs.get(
      colon < 0 && catalogs.length === 1 ? (catalogs[0] ?? '') : written.slice(0, Math.max(colon, 0)),
    );
    if (!conf)
      throw new UsageError(
        l10n.t('Say which --warehouse a --conf is for. Put the name of its catalog and a colon before the option.'),
      );
    conf[written.slice(colon + 1)] = value;
  }
  return confs;
}
