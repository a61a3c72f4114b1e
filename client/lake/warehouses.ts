import * as vscode from 'vscode';
import {
  CONNECT_REQUEST,
  DISCONNECT_REQUEST,
  REFRESH_REQUEST,
  type ConnectParams,
} from '../../server/src/lsp/lake/protocol';
import type { Server } from '../server';

const STATE_KEY = 'paimonSql.warehouses';
/** Shows the tree, which people who never connect do not see. */
const HAS_WAREHOUSES_CONTEXT = 'paimonSql.hasWarehouses';

/** What the user has agreed to. Its `conf` has no secret. */
export interface Warehouse extends ConnectParams {
  /** The user has typed keys for it, which are in the secret storage. */
  hasKeys?: boolean;
}

export type Keys = Record<string, string>;

/** Keys are bound to their endpoint, so no other can be given them. */
function secretName({ endpoint, location }: Warehouse): string {
  return JSON.stringify([endpoint, location]);
}

/** The workspace's warehouses. They are kept in VS Code's own state, which no project can write, and none connects by itself. */
export class Warehouses {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  /** With their keys, for a server that has been restarted. */
  private readonly connected = new Map<string, Keys>();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    let wasRunning = false;
    const watcher = server.onDidChange(() => {
      const isRunning = server.state === 'running';
      if (isRunning && !wasRunning && this.connected.size > 0) void this.restore();
      wasRunning = isRunning;
    });
    context.subscriptions.push(this.changed, watcher);
    if (this.all.length > 0) void this.announce();
  }

  get all(): Warehouse[] {
    return this.context.workspaceState.get(STATE_KEY, []);
  }

  find(id: string): Warehouse | undefined {
    return this.all.find((warehouse) => warehouse.id === id);
  }

  isConnected(id: string): boolean {
    return this.connected.has(id);
  }

  async keysOf(warehouse: Warehouse): Promise<Keys | undefined> {
    const stored = await this.context.secrets.get(secretName(warehouse));
    return stored === undefined ? undefined : (JSON.parse(stored) as Keys);
  }

  async request<Result>(method: string, params: object, token?: vscode.CancellationToken): Promise<Result> {
    const client = await this.server.start();
    return token ? client.sendRequest(method, params, token) : client.sendRequest(method, params);
  }

  /** Saves the warehouse and its keys only once they have worked. */
  async connect(warehouse: Warehouse, keys: Keys, token: vscode.CancellationToken): Promise<void> {
    await this.open(warehouse, keys, token);
    this.connected.set(warehouse.id, keys);
    const old = this.find(warehouse.id);
    const all = old ? this.all.map((one) => (one.id === old.id ? warehouse : one)) : [...this.all, warehouse];
    await this.context.workspaceState.update(STATE_KEY, all);
    if (old) await this.forgetKeys(old);
    if (warehouse.hasKeys) await this.context.secrets.store(secretName(warehouse), JSON.stringify(keys));
    await this.announce();
  }

  async disconnect(id: string): Promise<void> {
    if (!this.connected.delete(id)) return;
    this.changed.fire();
    await this.request(DISCONNECT_REQUEST, { id });
  }

  async remove(id: string): Promise<void> {
    const warehouse = this.find(id);
    if (!warehouse) return;
    await this.disconnect(id);
    const others = this.all.filter((one) => one.id !== id);
    await this.context.workspaceState.update(STATE_KEY, others);
    await this.forgetKeys(warehouse);
    await this.announce();
  }

  async refresh(): Promise<void> {
    await Promise.all(Array.from(this.connected.keys(), (id) => this.request(REFRESH_REQUEST, { id })));
    this.changed.fire();
  }

  private async open(warehouse: Warehouse, keys: Keys, token?: vscode.CancellationToken): Promise<void> {
    if (!vscode.workspace.isTrusted)
      throw new Error(vscode.l10n.t('Connecting to a warehouse needs a trusted workspace.'));
    const { id, catalog, warehouse: declared, uri, location, endpoint, conf } = warehouse;
    const params: ConnectParams = {
      id,
      catalog,
      warehouse: declared,
      uri,
      location,
      endpoint,
      conf: { ...conf, ...keys },
    };
    await this.request(CONNECT_REQUEST, params, token);
  }

  /** Unless a saved warehouse uses them. */
  private async forgetKeys(warehouse: Warehouse): Promise<void> {
    const name = secretName(warehouse);
    if (warehouse.hasKeys && !this.all.some((one) => one.hasKeys && secretName(one) === name))
      await this.context.secrets.delete(name);
  }

  private async restore(): Promise<void> {
    for (const [id, keys] of [...this.connected]) {
      const warehouse = this.find(id);
      if (warehouse) await this.open(warehouse, keys).catch(() => this.connected.delete(id));
    }
    this.changed.fire();
  }

  private async announce(): Promise<void> {
    await vscode.commands.executeCommand('setContext', HAS_WAREHOUSES_CONTEXT, this.all.length > 0);
    this.changed.fire();
  }
}
