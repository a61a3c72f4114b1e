import { setImmediate } from 'node:timers/promises';
import avro from 'avsc';
import { openFolderCatalog } from '../../server/src/lake/catalogs/folder';
import { NotFoundError, TooLargeError } from '../../server/src/lake/errors';
import { LakeReader } from '../../server/src/lake/reader';
import type { ListOptions, ReadOptions, Store } from '../../server/src/lake/store';
import type { Release } from '../../server/src/paimon/releases';
import { type Files, loadRecording } from '../../tools/lake/recorded';

/** Files that a test can change, and a record of what was asked for. */
export class MemoryStore implements Store {
  readonly location = '/lake';
  readonly reads: string[] = [];
  readonly lists: string[] = [];
  mostAtOnce = 0;
  beforeRead: (path: string) => unknown = () => undefined;
  private running = 0;

  constructor(readonly files: Files) {}

  async list(path: string, { signal }: ListOptions) {
    this.lists.push(path);
    await this.answer(signal);
    const prefix = path && `${path}/`;
    const children = new Map<string, boolean>();
    for (const file of this.files.keys()) {
      if (!file.startsWith(prefix)) continue;
      const [name, ...rest] = file.slice(prefix.length).split('/');
      children.set(name!, rest.length > 0);
    }
    return [...children].map(([name, isFolder]) => ({ name, isFolder }));
  }

  async read(path: string, { signal, maxBytes }: ReadOptions) {
    this.reads.push(path);
    await this.beforeRead(path);
    await this.answer(signal);
    const file = this.files.get(path);
    if (!file) throw new NotFoundError(`${this.location}/${path}`);
    if (file.length > maxBytes) throw new TooLargeError(path, maxBytes);
    return file;
  }

  private async answer(signal?: AbortSignal) {
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.running);
    await setImmediate();
    this.running--;
    signal?.throwIfAborted();
  }
}

export async function lakeOver(store: Store) {
  return new LakeReader(await openFolderCatalog(store, {}));
}

/** One table of a recorded warehouse. Paths are below the table's folder. */
export async function recordedTable(release: Release, table: string) {
  const { files, answers } = loadRecording(release);
  const store = new MemoryStore(files);
  const lake = await lakeOver(store);
  const name = { database: 'shop', table };
  const pathOf = (path: string) => `shop.db/${table}/${path}`;
  const get = (path: string) => files.get(pathOf(path))!;
  const json = (path: string) => JSON.parse(String(get(path)));
  const put = (path: string, content: Buffer | string) => void files.set(pathOf(path), Buffer.from(content));
  return {
    ...{ store, lake, name, pathOf, get, json, put },
    answer: answers[table]!,
    remove: (path: string) => void files.delete(pathOf(path)),
    change: (path: string, fields: object) => put(path, JSON.stringify({ ...json(path), ...fields })),
    newest: () => json(`snapshot/snapshot-${String(get('snapshot/LATEST'))}`),
    statistics: (options = {}) => lake.statistics(name, options),
  };
}

const SYNC = Buffer.alloc(16, 7);
const LONG = avro.Type.forSchema('long');
const HEADER = avro.Type.forSchema({ type: 'map', values: 'string' });

/** An Avro file whose blocks are given as a count and packed bytes. */
export function container(schema: unknown, codec: string, blocks: [number, Uint8Array][]) {
  const header = HEADER.toBuffer({ 'avro.schema': JSON.stringify(schema), 'avro.codec': codec });
  const body = blocks.flatMap(([count, bytes]) => [LONG.toBuffer(count), LONG.toBuffer(bytes.length), bytes, SYNC]);
  return Buffer.concat([Buffer.from('Obj\x01'), header, SYNC, ...body]);
}

/** A file's header ends with the marker that also ends each block. */
export function withoutBlocks(file: Buffer) {
  return file.subarray(0, file.indexOf(file.subarray(-16)) + 16);
}
