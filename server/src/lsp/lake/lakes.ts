// The warehouses that the user has connected, and the requests about them.
import * as l10n from '@vscode/l10n';
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import { confFields, connectionKind, endpointOf } from '../../lake/connection';
import { LakeError } from '../../lake/errors';
import type { Catalog } from '../../script/model';
import { cancellation } from '../connection';
import type { Workspace } from '../workspace';
import type { LakeConnection } from './lake-connection';
import {
  CONNECT_REQUEST,
  DESCRIBE_REQUEST,
  DISCONNECT_REQUEST,
  DOCUMENT_REQUEST,
  LIST_REQUEST,
  REFRESH_REQUEST,
  SUMMARY_REQUEST,
  type ConnectParams,
  type DocumentParams,
  type Place,
  type PlaceReport,
  type Scope,
  type TableScope,
} from './protocol';

/** Schemas come in bursts, and each announcement has the open documents checked again. */
const ANNOUNCE_DELAY_MS = 100;

export class Lakes {
  private readonly connections = new Map<string, LakeConnection>();
  private readonly announceTables = coalesced(() => this.workspace.refresh());
  private readonly announceSummary = coalesced(() => this.workspace.refreshLenses());

  constructor(private readonly workspace: Workspace) {}

  serve(): void {
    const { connection } = this.workspace;
    connection.onRequest(DESCRIBE_REQUEST, describe);
    connection.onRequest(CONNECT_REQUEST, (params: ConnectParams, token: CancellationToken) =>
      this.connect(params, token),
    );
    connection.onRequest(DISCONNECT_REQUEST, ({ id }: Scope) => this.replace(id, undefined));
    connection.onRequest(REFRESH_REQUEST, ({ id }: Scope) => {
      this.named(id).refresh();
      this.announceTables();
    });
    connection.onRequest(LIST_REQUEST, ({ id, database }: Scope) => {
      const { live } = this.named(id);
      return database === undefined ? live.databases() : live.tables(database);
    });
    connection.onRequest(SUMMARY_REQUEST, ({ id, database, table }: TableScope) =>
      this.named(id).summary({ database, table }),
    );
    connection.onRequest(DOCUMENT_REQUEST, (params: DocumentParams, token: CancellationToken) =>
      this.named(params.id).document(params, token),
    );
  }

  serving(catalog: Pick<Catalog, 'name' | 'kind' | 'warehouses'>): LakeConnection | undefined {
    return [...this.connections.values()].find(({ live }) => live.serves(catalog));
  }

  private async connect({ id, conf, endpoint, ...binding }: ConnectParams, token: CancellationToken): Promise<void> {
    // With no endpoint among the options it comes from the environment, which may have changed since the keys were saved.
    const current = describe({ location: binding.location, conf }).endpoint;
    if (endpoint !== undefined && current !== undefined && current !== endpoint) {
      const message = l10n.t(
        'This warehouse was saved for {0}, but the environment now leads to {1}. Run Connect to a Warehouse to use that server.',
        endpoint,
        current,
      );
      throw new ResponseError(LSPErrorCodes.RequestFailed, message);
    }
    const { LakeConnection } = await import('./lake-connection');
    if (token.isCancellationRequested) throw cancellation();
    const events = { onTables: this.announceTables, onSummary: this.announceSummary };
    const lake = new LakeConnection(id, binding, this.workspace, events);
    await lake.open({ location: binding.location, conf }, token);
    this.replace(id, lake);
  }

  private replace(id: string, lake: LakeConnection | undefined): void {
    this.connections.get(id)?.close();
    if (lake) this.connections.set(id, lake);
    else this.connections.delete(id);
    this.workspace.projects.live = Array.from(this.connections.values(), ({ live }) => live);
    this.workspace.refresh();
  }

  private named(id: string): LakeConnection {
    const lake = this.connections.get(id);
    if (!lake) throw new ResponseError(LSPErrorCodes.RequestFailed, l10n.t('The warehouse is not connected.'));
    return lake;
  }
}

function describe({ location, conf }: Place): PlaceReport {
  let fields: PlaceReport['fields'] = [];
  try {
    fields = [...confFields(connectionKind(location))];
    return { fields, endpoint: endpointOf(location, conf) };
  } catch (error) {
    if (error instanceof LakeError) return { fields, problem: error.message };
    throw error;
  }
}

/** Calls that come close together make one. */
function coalesced(action: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      action();
    }, ANNOUNCE_DELAY_MS);
  };
}
