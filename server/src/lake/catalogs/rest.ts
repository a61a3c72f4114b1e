// A REST catalog gives schemas and the newest snapshot. Manifests are still read from each table's store.
import * as l10n from '@vscode/l10n';
import type { TableName } from '../../paimon/health/statistics';
import { maskUrlCredentials } from '../../paimon/secrets';
import { type LakeCatalog, noSuchTable, type TableLocation } from '../catalog';
import { LakeError } from '../errors';
import type { HttpClient } from '../http';
import { type Cancellable, isChildName, type LakeConf, type Store } from '../store';
import { RestApi, type RestConfig } from './rest-api';
import { openTableStore } from './rest-stores';

/** The values of `TableType` that have snapshots and manifests. */
const PAIMON_TYPES = ['table', 'materialized-table'];

export async function openRestCatalog(
  location: string,
  conf: LakeConf,
  http: HttpClient,
  options: Cancellable,
): Promise<LakeCatalog> {
  // `AuthProviderEnum` spells it so.
  if ((conf['token.provider']?.toLowerCase() ?? 'bear') !== 'bear') {
    const message = l10n.t(
      "Only a bearer token can log in to a REST catalog (token.provider=bear). With another login, such as DLF's, give a table's own path and keys to its store.",
    );
    throw new LakeError('unsupported', message);
  }
  const config = await new RestApi(location, conf, http).config(options);
  // `ConfigResponse#merge`. `RESTApi` has made its login before that, so the server cannot replace the token.
  const merged: LakeConf = { ...config.defaults, ...conf, ...config.overrides, token: conf.token ?? '' };
  const handsOutKeys = merged['data-token.enabled']?.toLowerCase() === 'true';
  return new RestCatalog(new RestApi(location, merged, http), { user: conf, ...config }, handsOutKeys, http);
}

class RestCatalog implements LakeCatalog {
  constructor(
    private readonly api: RestApi,
    private readonly confs: RestConfig & { readonly user: LakeConf },
    private readonly handsOutKeys: boolean,
    private readonly http: HttpClient,
  ) {}

  async databases(options: Cancellable): Promise<string[]> {
    return [...new Set(await this.api.databases(options))].sort();
  }

  async tables(database: string, options: Cancellable): Promise<string[]> {
    return isChildName(database) ? [...new Set(await this.api.tables(database, options))].sort() : [];
  }

  async locate(name: TableName, options: Cancellable): Promise<TableLocation> {
    const { api } = this;
    if (!isChildName(name.database) || !isChildName(name.table)) throw noSuchTable(name, api.location);
    const { path, isExternal, schemaId, schema } = await api.table(name, options);
    const type = schema.options.type?.toLowerCase() ?? 'table';
    const hasSnapshots = PAIMON_TYPES.includes(type);

    const store = lazyStore(maskUrlCredentials(path), async () => {
      if (!hasSnapshots) {
        const message = l10n.t(
          '{0} is of the type {1}, which has no Paimon snapshots, so its files are not counted.',
          `${name.database}.${name.table}`,
          type,
        );
        throw new LakeError('unsupported', message);
      }
      // Each read of a table gets new keys, so none is kept until it expires.
      const token = this.handsOutKeys && !isExternal ? await api.token(name, options) : {};
      return openTableStore(path, { ...this.confs, token }, this.http);
    });
    const newestSnapshot = async (call: Cancellable): Promise<unknown> => {
      if (!hasSnapshots) return null;
      // An external table commits to its files, and gets no keys from the catalog. `CatalogUtils#loadTable`
      return isExternal ? undefined : api.snapshot(name, call);
    };
    return { store, path: '', schema: { ...schema, id: schemaId }, newestSnapshot };
  }

  close(): void {
    this.http.close();
  }
}

/** Opens when it is first used, so that a table's columns can be read even if its files cannot. */
function lazyStore(location: string, open: () => Promise<Store>): Store {
  let opened: Promise<Store> | undefined;
  return {
    location,
    list: async (path, options) => (await (opened ??= open())).list(path, options),
    read: async (path, options) => (await (opened ??= open())).read(path, options),
  };
}
