// Avro's container file. avsc's own reader ends a cut file without an error, and has no limit on what it unpacks.
import { setImmediate } from 'node:timers/promises';
import * as l10n from '@vscode/l10n';
import avro from 'avsc';
import { decoding, LakeError, TooLargeError } from '../errors';
import { MAX_BLOCK_BYTES, MAX_UNPACKED_BYTES } from '../limits';
import type { Cancellable } from '../store';
import { loadCodec } from './codecs';
import { type Projection, type RecordDecoder, recordDecoder } from './projection';

const MAGIC = 'Obj\x01';
const OTHER_FORMATS = { ORC: 'ORC', PAR1: 'Parquet' };
const SYNC_BYTES = 16;
const LONG = avro.Type.forSchema('long');
/** After this much work, timers and cancellation get a turn. */
const BYTES_PER_TURN = 2 ** 21;
const CACHED_DECODERS = 32;

class Cursor {
  private offset = 0;

  constructor(private readonly file: Buffer) {}

  get isDone(): boolean {
    return this.offset === this.file.length;
  }

  long(): number {
    const decoded = LONG.decode(this.file, this.offset);
    if (decoded.offset < 0) throw new Error('The file ends early');
    this.offset = decoded.offset;
    return decoded.value as number;
  }

  bytes(length = this.long()): Buffer {
    if (length < 0 || length > this.file.length - this.offset) throw new Error('The file ends early');
    return this.file.subarray(this.offset, (this.offset += length));
  }
}

interface Header {
  readonly schema: string;
  readonly codec: string;
  readonly sync: Buffer;
}

function readHeader(cursor: Cursor): Header {
  if (cursor.bytes(MAGIC.length).toString('latin1') !== MAGIC) throw new Error('Not an Avro file');
  let schema = '';
  let codec = 'null';
  for (let count = cursor.long(); count !== 0; count = cursor.long()) {
    if (count < 0) cursor.long();
    for (let index = 0; index < Math.abs(count); index++) {
      const [key, value] = [cursor.bytes().toString(), cursor.bytes().toString()];
      if (key === 'avro.schema') schema = value;
      if (key === 'avro.codec') codec = value;
    }
  }
  if (!/^[\w-]{1,20}$/.test(codec)) throw new Error('Not the name of a codec');
  return { schema, codec, sync: cursor.bytes(SYNC_BYTES) };
}

function asBuffer({ buffer, byteOffset, byteLength }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

function refuseOtherFormat(file: Buffer, location: string): void {
  for (const [magic, format] of Object.entries(OTHER_FORMATS)) {
    if (file.toString('latin1', 0, magic.length) !== magic) continue;
    const message = l10n.t(
      "{0} is in {1} format, set by 'manifest.format', and only Avro can be read here. Query the table's $files system table in Flink or Spark instead.",
      location,
      format,
    );
    throw new LakeError('unsupported', message);
  }
}

/** `AvroFileFormat#createCodecFactory` prefers `avro.codec`, for manifests too. */
function unknownCodec(location: string, codec: string): LakeError {
  const message = l10n.t(
    "{0} is compressed with {1}, which cannot be read here. Set 'manifest.compression' to 'zstd', remove any 'avro.codec' and compact the manifests, or query the table's $files system table.",
    location,
    codec,
  );
  return new LakeError('unsupported', message);
}

/** Reads the same fields from many files, which mostly share a schema. */
export class ContainerReader {
  private readonly decoders = new Map<string, RecordDecoder>();

  constructor(
    private readonly wanted: Projection,
    private readonly maxUnpackedBytes = MAX_UNPACKED_BYTES,
  ) {}

  /** If `onRecord` throws, the file counts as damaged. A file that is cut between two blocks passes: check its size. */
  async read(
    bytes: Uint8Array,
    location: string,
    onRecord: (record: unknown) => void,
    { signal }: Cancellable,
  ): Promise<void> {
    const file = asBuffer(bytes);
    refuseOtherFormat(file, location);
    const cursor = new Cursor(file);
    const { schema, codec, sync } = decoding(location, () => readHeader(cursor));
    const decode = decoding(location, () => this.decoderFor(schema));
    const unpack = await loadCodec(codec);
    if (!unpack) throw unknownCodec(location, codec);

    let unpacked = 0;
    const readBlock = (): void => {
      const count = cursor.long();
      const packed = cursor.bytes();
      if (count < 0 || !cursor.bytes(SYNC_BYTES).equals(sync)) throw new Error('A block is out of place');
      const data = unpack(packed, MAX_BLOCK_BYTES);
      if (!data) throw new TooLargeError(location, MAX_BLOCK_BYTES);
      unpacked += data.length;
      if (unpacked > this.maxUnpackedBytes) throw new TooLargeError(location, this.maxUnpackedBytes);

      const block = asBuffer(data);
      let offset = 0;
      for (let index = 0; index < count; index++) {
        const record = decode(block, offset);
        if (record.offset <= offset) throw new Error('A record runs past its block');
        offset = record.offset;
        onRecord(record.value);
      }
      if (offset !== block.length) throw new Error('A block has bytes left over');
    };

    for (let nextTurn = BYTES_PER_TURN; !cursor.isDone;) {
      decoding(location, readBlock);
      if (unpacked < nextTurn) continue;
      nextTurn = unpacked + BYTES_PER_TURN;
      await setImmediate();
      signal?.throwIfAborted();
    }
  }

  private decoderFor(schema: string): RecordDecoder {
    let decoder = this.decoders.get(schema);
    if (!decoder) {
      if (this.decoders.size === CACHED_DECODERS) this.decoders.clear();
      this.decoders.set(schema, (decoder = recordDecoder(schema, this.wanted)));
    }
    return decoder;
  }
}
