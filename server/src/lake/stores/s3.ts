// S3 and the stores that speak its protocol. The SDK addresses, signs and parses, and our own client sends.
import { Readable } from 'node:stream';
import type { ListObjectsOutput } from '@aws-sdk/client-s3';
import * as l10n from '@vscode/l10n';
import { LakeError, NotFoundError } from '../errors';
import { type Answer, failureOf, type HttpClient, NetworkError, queryOf } from '../http';
import { MAX_ANSWER_BYTES } from '../limits';
import { formatLocation, type ObjectStoreKind, parseLocation } from '../location';
import { allPages, type Page, unfinishedListing } from '../pages';
import {
  type Cancellable,
  isChildName,
  joinPath,
  locationOf,
  type ReadOptions,
  type Store,
  type StoreEntry,
} from '../store';
import { GetObjectCommand, ListObjectsCommand, ListObjectsV2Command, S3Client } from './aws-sdk';
import { type KeySource, keySourceOf } from './s3-keys';
import { bucketOf, keyOf, type Place, placeOf, REGION, regionalEndpoint, type Settings } from './s3-settings';

interface SignedRequest {
  readonly protocol: string;
  readonly hostname: string;
  readonly port?: number;
  readonly path: string;
  readonly query: Record<string, string>;
  readonly headers: Record<string, string>;
}

/** The SDK passes the options of a call on to its request handler. */
interface CallOptions {
  readonly abortSignal: AbortSignal | undefined;
  readonly send: (request: SignedRequest) => Promise<Answer>;
}

type Listing = Pick<ListObjectsOutput, 'Contents' | 'CommonPrefixes' | 'IsTruncated'> & { readonly next?: string };

/** An answer other than 200, on its way out through the SDK. */
class Refusal extends Error {
  constructor(readonly answer: Answer) {
    super();
  }

  field(name: 'Code' | 'Region'): string | undefined {
    return new RegExp(`<${name}>([\\w.-]+)</${name}>`).exec(this.answer.body.toString())?.[1];
  }
}

function clientOf(place: Place, credentials: KeySource): S3Client {
  return new S3Client({
    endpoint: regionalEndpoint(place).href,
    region: place.region,
    forcePathStyle: place.isPathStyle,
    credentials,
    // Each of these would otherwise come from the user's AWS files. They could change the host, or ask the metadata address.
    defaultsMode: 'standard',
    useDualstackEndpoint: false,
    useFipsEndpoint: false,
    disableS3ExpressSessionAuth: true,
    authSchemePreference: ['sigv4'],
    // Not all S3-compatible stores know its checksum headers.
    responseChecksumValidation: 'WHEN_REQUIRED',
    retryMode: 'standard',
    maxAttempts: 1,
    requestHandler: {
      async handle(request: SignedRequest, { send }: CallOptions) {
        const answer = await send(request);
        if (answer.status !== 200) throw new Refusal(answer);
        return { response: { statusCode: 200, headers: {}, body: Readable.from([answer.body]) } };
      },
    },
  });
}

export class S3Store implements Store {
  readonly location: string;
  private readonly bucket: string;
  private readonly root: string;
  private readonly keys: KeySource;
  private place: Place;
  private client: S3Client;

  constructor(
    private readonly kind: ObjectStoreKind,
    location: string,
    settings: Settings,
    private readonly http: HttpClient,
  ) {
    const parsed = parseLocation(location);
    this.location = formatLocation(parsed);
    this.bucket = bucketOf(kind, location);
    this.root = parsed.path;
    this.place = placeOf(kind, settings);
    this.keys = keySourceOf(kind, settings, this.place.region);
    this.client = clientOf(this.place, this.keys);
  }

  async list(path: string, options: Cancellable): Promise<StoreEntry[]> {
    const paging = { byMarker: false };
    const entries = await allPages(locationOf(this, path), (token) => this.page(path, token, paging, options));
    // Hadoop marks a folder with an object of the folder's own name.
    return entries.filter(({ name }) => isChildName(name));
  }

  async read(path: string, options: ReadOptions): Promise<Uint8Array> {
    const command = new GetObjectCommand({ Bucket: this.bucket, Key: joinPath(this.root, path) });
    return (await this.call(path, options, (client, call) => client.send(command, call))).body;
  }

  close(): void {
    this.http.close();
  }

  private async page(
    path: string,
    token: string | undefined,
    paging: { byMarker: boolean },
    { signal }: Cancellable,
  ): Promise<Page<StoreEntry>> {
    const folder = joinPath(this.root, path);
    const prefix = folder && `${folder}/`;
    // With no `EncodingType`, because the stores disagree on what that escapes.
    const input = { Bucket: this.bucket, Prefix: prefix, Delimiter: '/' };
    const request = async (client: S3Client, call: CallOptions): Promise<Listing> => {
      if (paging.byMarker) {
        const output = await client.send(new ListObjectsCommand({ ...input, Marker: token || undefined }), call);
        return { ...output, next: output.NextMarker };
      }
      const output = await client.send(new ListObjectsV2Command({ ...input, ContinuationToken: token }), call);
      return { ...output, next: output.NextContinuationToken };
    };
    let page;
    try {
      page = await this.call(path, { signal, maxBytes: MAX_ANSWER_BYTES }, request);
    } catch (error) {
      if (error instanceof NotFoundError && token === undefined) return { items: [] };
      throw error;
    }
    // The SDK takes any XML for a listing.
    if (!/<\/ListBucketResult>\s*$/.test(page.body.subarray(-100).toString())) throw this.notS3();
    const { Contents = [], CommonPrefixes = [], IsTruncated, next } = page.output;
    if (IsTruncated && !next) {
      if (token !== undefined) throw unfinishedListing(locationOf(this, path));
      // A store that knows only the first version of the call answers as that does, so the listing starts again with it.
      paging.byMarker = true;
      return { items: [], next: '' };
    }

    const nameOf = (key = ''): string => {
      if (!key.startsWith(prefix)) throw this.notS3();
      return key.slice(prefix.length);
    };
    const folders = CommonPrefixes.map(({ Prefix }) => ({ name: nameOf(Prefix).replace(/\/$/, ''), isFolder: true }));
    const files = Contents.map(({ Key, LastModified }) => ({
      name: nameOf(Key),
      isFolder: false,
      ...(LastModified && { modifiedMillis: LastModified.getTime() }),
    }));
    return { items: [...folders, ...files], next: IsTruncated ? next : undefined };
  }

  private async call<T>(
    path: string,
    options: ReadOptions,
    run: (client: S3Client, call: CallOptions) => Promise<T>,
    mayChangeRegion = true,
  ): Promise<{ output: T; body: Buffer }> {
    const location = locationOf(this, path);
    const { region } = this.place;
    let body: Buffer = Buffer.alloc(0);
    const send = async ({ protocol, hostname, port, path, query, headers }: SignedRequest): Promise<Answer> => {
      const url = new URL(`${protocol}//${hostname}${port ? `:${port}` : ''}${path}${queryOf(query)}`);
      const answer = await this.http.get(url, { ...options, location, headers });
      body = answer.body;
      return answer;
    };
    try {
      const output = await run(this.client, { abortSignal: options.signal, send });
      return { output, body };
    } catch (error) {
      options.signal?.throwIfAborted();
      if (!(error instanceof Refusal)) throw this.withoutSdkError(error);
      // A request that is signed for the wrong region is answered with the right one.
      const reportedRegion = String(error.answer.headers['x-amz-bucket-region'] ?? error.field('Region') ?? region);
      if (!mayChangeRegion || reportedRegion === region || !REGION.test(reportedRegion) || error.answer.status > 400) {
        throw this.failure(error, location);
      }
      this.place = { ...this.place, region: reportedRegion };
      this.client = clientOf(this.place, this.keys);
      return this.call(path, options, run, false);
    }
  }

  private failure(refusal: Refusal, location: string): LakeError {
    const code = refusal.field('Code');
    const { origin } = this.place.endpoint;
    if (code === 'NoSuchKey') return new NotFoundError(location);
    if (code === 'NoSuchBucket')
      return new LakeError('not-found', l10n.t('{0} has no bucket {1}.', origin, this.bucket));
    if (code === 'RequestTimeTooSkewed') {
      return new LakeError(
        'invalid',
        l10n.t("{0} refused the request, because this computer's clock differs from its own. Set the clock.", origin),
      );
    }
    if (code === 'PermanentRedirect') {
      return new LakeError(
        'invalid',
        l10n.t(
          'The bucket {0} is not at {1}. Set {2} to the endpoint of its region.',
          this.bucket,
          origin,
          keyOf(this.kind, 'endpoint'),
        ),
      );
    }
    if (code === 'ExpiredToken' || code === 'InvalidToken') return failureOf(refusal.answer, location, code, 'denied');
    return refusal.answer.status === 404 ? this.notS3() : failureOf(refusal.answer, location, code);
  }

  /** The SDK's errors quote requests and answers. */
  private withoutSdkError(error: unknown): LakeError {
    if (!(error instanceof LakeError)) return this.notS3();
    const isUnknownHost = error instanceof NetworkError && error.fault === 'ENOTFOUND';
    return isUnknownHost ? new LakeError(error.code, this.withStyleHint(error.message)) : error;
  }

  private notS3(): LakeError {
    const message = l10n.t(
      '{0} does not answer as an S3 store does. Check {1}.',
      this.place.endpoint.origin,
      keyOf(this.kind, 'endpoint'),
    );
    return new LakeError('invalid', this.withStyleHint(message));
  }

  private withStyleHint(message: string): string {
    if (this.kind !== 's3' || this.place.isPathStyle) return message;
    return `${message} ${l10n.t('MinIO and other servers of your own usually need s3.path.style.access=true.')}`;
  }
}
