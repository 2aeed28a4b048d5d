import { distinct } from '#shared/format';
import type { Difference } from '#shared/views/correction';
import type { Wording } from '../table/wording';

/** The row of a working that is about renames, and no part of the cast. */
export const NAMES_THEN = 'Names then';

const rowsOf = ({ subject, text, details = [], bySide = details }: Wording): Map<string, string> =>
  new Map(
    [{ label: 'Spell', text: `${subject} ${text}` }, ...bySide]
      .filter(({ label }) => label !== NAMES_THEN)
      .map((row) => [row.label, row.text]),
  );

/** Where two wordings of one cast differ. */
export function differences(before: Wording, after: Wording): Difference[] {
  const old = rowsOf(before);
  const fresh = rowsOf(after);
  return distinct([...fresh.keys(), ...old.keys()])
    .map((label) => ({ label, before: old.get(label) ?? '', after: fresh.get(label) ?? '' }))
    .filter((each) => each.before !== each.after);
}
