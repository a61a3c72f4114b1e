import { gzipSync, inflateRawSync } from 'node:zlib';
import { uncompress } from 'snappyjs';

/** Undefined if the block unpacks to more than `maxBytes`. Throws if it is damaged. */
export type Unpack = (block: Buffer, maxBytes: number) => Uint8Array | undefined;

/** By Avro's name for it. Undefined for a codec that we do not have. */
export async function loadCodec(name: string): Promise<Unpack | undefined> {
  switch (name) {
    case 'null':
      return (block, maxBytes) => (block.length > maxBytes ? undefined : block);
    case 'deflate':
      return inflate;
    case 'snappy':
      return unpackSnappy;
    case 'zstandard': {
      const { ready, unpackZstd } = await import('./zstd');
      await ready;
      return unpackZstd;
    }
    default:
      return undefined;
  }
}

function inflate(block: Buffer, maxBytes: number): Uint8Array | undefined {
  try {
    return inflateRawSync(block, { maxOutputLength: Math.max(1, maxBytes) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw error;
  }
}

/** The block begins with its unpacked size, and Avro adds a checksum at the end. */
function unpackSnappy(block: Buffer, maxBytes: number): Uint8Array | undefined {
  let size = 0;
  for (let at = 0; at < 5; at++) {
    const byte = block.readUInt8(at);
    size += (byte & 0x7f) * 128 ** at;
    if (byte < 0x80) break;
  }
  if (size > maxBytes) return undefined;
  const data = uncompress(block.subarray(0, -4));
  if (crc32(data) !== block.readUInt32BE(block.length - 4)) throw new Error('Wrong checksum');
  return data;
}

/** A gzip stream ends with its content's CRC-32 and size. `zlib.crc32` is newer than the Node of VS Code 1.91 and 1.92. */
function crc32(data: Uint8Array): number {
  const stream = gzipSync(data, { level: 0 });
  return stream.readUInt32LE(stream.length - 8);
}
