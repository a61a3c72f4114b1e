// Hadoop's WebHDFS REST API, on a name node or an HttpFS gateway, with simple authentication.
import * as l10n from '@vscode/l10n';
import * as v from 'valibot';
import { LakeError, NotFoundError } from '../errors';
import { type Answer, escape, failureOf, type HttpClient, jsonOf, queryOf, type Request } from '../http';
import { MAX_ANSWER_BYTES } from '../limits';
import { formatLocation, parseLocation, serverUrl } from '../location';
import { allPages, type Page } from '../pages';
import {
  type Cancellable,
  isChildName,
  joinPath,
  type LakeConf,
  locationOf,
  type ReadOptions,
  type Store,
  type StoreEntry,
} from '../store';

const FileStatus = v.object({ pathSuffix: v.string(), type: v.string(), modificationTime: v.number() });
const Listing = v.object({ FileStatuses: v.object({ FileStatus: v.array(FileStatus) }) });
const Batch = v.object({ DirectoryListing: v.object({ partialListing: Listing, remainingEntries: v.number() }) });
const Failure = v.object({ RemoteException: v.object({ exception: v.string() }) });

function exceptionOf(answer: Answer): string | undefined {
  return answer.status === 200 ? undefined : jsonOf(answer, Failure)?.RemoteException.exception;
}

function entriesOf({ FileStatuses }: v.InferOutput<typeof Listing>): StoreEntry[] {
  return FileStatuses.FileStatus.map(({ pathSuffix, type, modificationTime }) => ({
    name: pathSuffix,
    isFolder: type === 'DIRECTORY',
    modifiedMillis: modificationTime,
  }));
}

export class WebHdfsStore implements Store {
  readonly location: string;
  private readonly origin: string;
  private readonly root: string;
  private readonly user: string | undefined;
  /** Hadoop before 2.8, and some gateways, list a folder only as a whole. */
  private hasBatches = true;

  constructor(
    location: string,
    conf: LakeConf,
    private readonly http: HttpClient,
  ) {
    const parsed = parseLocation(location);
    this.location = formatLocation(parsed);
    this.origin = serverUrl(location).origin;
    this.root = parsed.path;
    this.user = conf['user.name'] || process.env.HADOOP_USER_NAME || undefined;
  }

  async list(path: string, options: Cancellable): Promise<StoreEntry[]> {
    try {
      const entries = await allPages(locationOf(this, path), (after) => this.page(path, after, options));
      // A file is listed as one entry with no name.
      return entries.filter(({ name }) => isChildName(name));
    } catch (error) {
      if (error instanceof NotFoundError) return [];
      throw error;
    }
  }

  async read(path: string, options: ReadOptions): Promise<Uint8Array> {
    // The name node redirects to a data node.
    const answer = await this.get(path, { op: 'OPEN' }, { ...options, redirects: 'any-host' });
    if (answer.status !== 200) throw this.failure(answer, path);
    return answer.body;
  }

  close(): void {
    this.http.close();
  }

  private async page(path: string, startAfter: string | undefined, { signal }: Cancellable): Promise<Page<StoreEntry>> {
    const options = { signal, maxBytes: MAX_ANSWER_BYTES, redirects: 'same-origin' } as const;
    if (this.hasBatches || startAfter !== undefined) {
      const answer = await this.get(path, { op: 'LISTSTATUS_BATCH', startAfter }, options);
      if (answer.status !== 400 || startAfter !== undefined) {
        const { partialListing, remainingEntries } = this.parse(answer, path, Batch).DirectoryListing;
        const items = entriesOf(partialListing);
        return { items, next: remainingEntries > 0 ? (items.at(-1)?.name ?? startAfter ?? '') : undefined };
      }
    }
    const listing = this.parse(await this.get(path, { op: 'LISTSTATUS' }, options), path, Listing);
    this.hasBatches = false;
    return { items: entriesOf(listing) };
  }

  private get(
    path: string,
    query: Record<string, string | undefined>,
    options: Omit<Request, 'location'>,
  ): Promise<Answer> {
    const escaped = joinPath(this.root, path).split('/').map(escape).join('/');
    const url = new URL(`${this.origin}/webhdfs/v1/${escaped}${queryOf({ ...query, 'user.name': this.user })}`);
    return this.http.get(url, { ...options, location: locationOf(this, path) });
  }

  private parse<T>(answer: Answer, path: string, schema: v.GenericSchema<unknown, T>): T {
    const json = answer.status === 200 ? jsonOf(answer, schema) : undefined;
    if (json === undefined) throw this.failure(answer, path);
    return json;
  }

  private failure(answer: Answer, path: string): LakeError {
    const { origin, status } = answer;
    const location = locationOf(this, path);
    const exception = exceptionOf(answer);
    if (exception === 'FileNotFoundException') return new NotFoundError(location);
    if (exception === 'StandbyException') {
      return new LakeError(
        'unavailable',
        l10n.t('{0} is a standby name node. Give the address of the active one.', origin),
      );
    }
    if (status === 200 || status === 404) {
      const message = l10n.t(
        "{0} does not answer as WebHDFS does. Give the name node's web port, which is usually 9870, and not the port of hdfs:.",
        origin,
      );
      return new LakeError('invalid', message);
    }
    // Any IOException, be it a missing block or a missing permission, is a 403 from Hadoop and a 500 from HttpFS.
    const isIoFailure = exception !== undefined && (status === 403 || status === 500);
    const code = /AccessControl|Security|Authorization/.test(exception ?? '') ? 'denied' : 'unavailable';
    const failure = failureOf(answer, location, exception, isIoFailure ? code : undefined);
    if (failure.code !== 'denied') return failure;
    return new LakeError(
      'denied',
      l10n.t('{0} refused access to {1}. Set user.name to a user who may read there.', origin, location),
    );
  }
}
