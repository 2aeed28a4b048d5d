/** The rows of the rules that other things refer to. */
import { comparable } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { Rules } from '#shared/model/systems';
import { digest } from './digest';

export type RowKind = 'size' | 'word' | 'trade' | 'kind' | 'preset' | 'tweak' | 'position';

/** The id that a row is first given. It comes from the name, so the same row has the same id in every campaign. */
export function rowId(kind: RowKind, name: string): string {
  const plain = comparable(name);
  return /^[a-z0-9 ]{1,40}$/.test(plain)
    ? `${kind}-${plain.replaceAll(' ', '-')}`
    : `${kind}_${digest(plain)}`;
}

export const rowRef = (
  row: { id: string } & ({ name: string } | { word: string } | { reason: string }),
): Ref => ({
  id: row.id,
  name: 'name' in row ? row.name : 'word' in row ? row.word : row.reason,
});

/** Every row of these tables that has an id. */
export const rowRefs = (tables: Partial<Rules>): Ref[] =>
  Object.values(tables).flatMap((rows) =>
    Array.isArray(rows) ? rows.flatMap((row) => ('id' in row ? [rowRef(row)] : [])) : [],
  );
