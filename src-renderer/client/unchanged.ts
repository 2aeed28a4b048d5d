const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** `fresh`, with each part that equals that of `old` replaced by the old object, so that nothing is drawn again for it. */
export function sharingUnchanged<T>(old: unknown, fresh: T): T {
  if (!isPlain(old) || !isPlain(fresh) || Array.isArray(old) !== Array.isArray(fresh)) return fresh;
  const parts: Record<string, unknown> = fresh;
  const byId = Array.isArray(old) ? new Map(old.map((each) => [each?.id, each])) : undefined;
  const keys = Object.keys(parts);
  let same = keys.length === Object.keys(old).length;
  for (const key of keys) {
    const part = parts[key];
    parts[key] = sharingUnchanged((isPlain(part) && part.id && byId?.get(part.id)) || old[key], part);
    same &&= key in old && parts[key] === old[key];
  }
  return same ? (old as T) : fresh;
}
