import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { LIMITS, megabytes, PHONES } from '#shared/limits';
import { attempt } from '#shared/result';
import type { Role } from '../../app/host';
import { readJson } from '#shared/json';

export class Rejection extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}

const UPLOAD_LIMITS = new Map<string, number>([
  ['library.import', LIMITS.bundleBytes],
  ['image.add', LIMITS.imageBytes],
  ['phones.picture', PHONES.pictureBytes],
  ['map.read', LIMITS.mapFileBytes],
  ['rules.preview', LIMITS.rulePackBytes],
]);

const Upload = z.object({ id: z.string(), name: z.string(), fileName: z.string() });

/** A call is a JSON body. An upload is the file as the body, with the rest of the call in the query. */
export async function readRequest(request: IncomingMessage, role: Role): Promise<unknown> {
  const query = new URLSearchParams(request.url?.split('?')[1]);
  const upload = role === 'director' ? Upload.safeParse(Object.fromEntries(query)).data : undefined;
  const limit = UPLOAD_LIMITS.get(upload?.name ?? '') ?? LIMITS.requestBytes;
  const length = Number(request.headers['content-length']);
  if (Number.isNaN(length)) throw new Rejection(411, 'A request must state its length.');
  if (length > limit)
    throw new Rejection(413, `That is over ${megabytes(limit)}, the limit for this request.`);
  const bytes = await buffer(request);
  if (upload) return { id: upload.id, name: upload.name, input: { fileName: upload.fileName, bytes } };
  const json = attempt(() => readJson(bytes));
  if (!json.ok) throw new Rejection(400, json.reason);
  return json.value;
}
