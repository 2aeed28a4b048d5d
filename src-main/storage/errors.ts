import { messageOf, Refusal } from '#shared/result';

const BUSY = 'Another program, perhaps a sync client, is holding the file.';
const DENIED = 'Grimoire is not allowed to use that file or its folder.';

const CLOUD =
  'The system could not fetch the file. If it is only in the cloud, go online, or have it kept on this computer.';

const CAUSES: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk quota is used up.',
  EFBIG: 'The disk took only part of the file.',
  ENOENT: 'The file or its folder is not there.',
  ENOTDIR: 'The folder is not there.',
  EEXIST: 'A file of that name is in the way.',
  EISDIR: 'That is a folder, not a file.',
  EROFS: 'The disk is read-only.',
  EIO: 'The disk reported an error.',
  ENAMETOOLONG: 'The name is too long for the disk.',
  UNKNOWN: CLOUD,
  ETIMEDOUT: CLOUD,
  EBUSY: BUSY,
  EPERM: `${DENIED} Another program, perhaps a sync client, may be holding the file.`,
  EACCES: DENIED,
};

export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

const isSystemError = (error: unknown): boolean => error instanceof Error && 'syscall' in error;

/** Whether an error has a cause outside Grimoire, as against being a fault in it. */
export const isExpected = (error: unknown): boolean =>
  error instanceof Refusal || isSystemError(error) || (codeOf(error) ?? '') in CAUSES;

export const causeOf = (error: unknown): string =>
  CAUSES[codeOf(error) ?? ''] ??
  (isSystemError(error)
    ? `The system reported the error ${codeOf(error) ?? 'without a name'}.`
    : messageOf(error));

/** The result, or `null` if the file is not there. */
export const unlessMissing = <T>(work: Promise<T>): Promise<T | null> =>
  work.catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return null;
    throw error;
  });
