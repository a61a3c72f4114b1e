import * as l10n from '@vscode/l10n';
import { maskSecrets } from '../wording/masking';

export type LakeErrorCode =
  /** No such file, table or warehouse. */
  | 'not-found'
  /** The keys or the file permissions do not allow it. */
  | 'denied'
  /** The store did not answer, or kept failing. */
  | 'unavailable'
  /** The location or a setting is wrong. */
  | 'invalid'
  /** Right for Paimon, but not something that we read. */
  | 'unsupported'
  | 'corrupt'
  | 'too-large';

/** Its message is for users: it names the cause and the workaround, and never holds a key. */
export class LakeError extends Error {
  constructor(
    readonly code: LakeErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** For users. A `LakeError`'s own message holds no key, and masking would garble the options that it names. */
export function messageOf(error: unknown): string {
  return error instanceof LakeError ? error.message : maskSecrets(String(error));
}

export class NotFoundError extends LakeError {
  constructor(readonly location: string) {
    super('not-found', l10n.t('{0} does not exist.', location));
  }
}

export class TooLargeError extends LakeError {
  constructor(location: string, maxBytes: number) {
    const megabytes = Math.ceil(maxBytes / 2 ** 20);
    super('too-large', l10n.t('{0} is not read, because it is over the limit of {1} MB.', location, megabytes));
  }
}

/** Undefined in place of a `NotFoundError`. */
export async function ifExists<T>(read: Promise<T>): Promise<T | undefined> {
  try {
    return await read;
  } catch (error) {
    if (error instanceof NotFoundError) return undefined;
    throw error;
  }
}

export class CorruptError extends LakeError {
  constructor(location: string, cause?: unknown) {
    super(
      'corrupt',
      l10n.t(
        '{0} is truncated or damaged. If a job is writing it now, try again; otherwise restore the file.',
        location,
      ),
      { cause },
    );
  }
}

/** Whatever goes wrong in `decode`, but for a `LakeError`, means that the file is damaged. */
export function decoding<T>(location: string, decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    throw error instanceof LakeError ? error : new CorruptError(location, error);
  }
}
