import { distinct } from '#shared/format/text';
import type { Difference } from '#shared/views/correction';
import type { Detail } from '#shared/views/ledger';
import type { Wording } from '../table/wording';

/** The row of a working that is about renames, and no part of the cast. */
export const NAMES_THEN = 'Names then';

const rowsOf = ({ subject, text, casts, details = [] }: Wording): Detail[] => [
  { label: casts ? 'Spell' : 'Its line', text: `${subject} ${text}` },
  ...details.filter(({ label }) => label !== NAMES_THEN),
];

/**
 * The rows of opposed spells. A side that was added or removed is one row, so that it does not bury the other
 * sides' changes.
 */
function rowsBySide({ sides = [] }: Wording, other: Wording): Detail[] {
  const casters = sides.map(({ caster }) => caster.name);
  return [
    { label: 'Casters', text: casters.join(', then ') },
    ...sides.flatMap(({ caster, deed, details }) => {
      const isInBoth = other.sides?.some((side) => side.caster.id === caster.id);
      const rows = isInBoth
        ? details.map(({ label, text }) => ({ label: `${caster.name}: ${label}`, text }))
        : [];
      return [{ label: caster.name, text: deed }, ...rows];
    }),
  ];
}

/** Where two wordings of one cast differ. */
export function differences(before: Wording, after: Wording): Difference[] {
  const isOpposed = [before, after].some(({ sides = [] }) => sides.length > 1);
  const byLabel = (wording: Wording, other: Wording): Map<string, string> =>
    new Map(
      (isOpposed ? rowsBySide(wording, other) : rowsOf(wording)).map(({ label, text }) => [label, text]),
    );
  const old = byLabel(before, after);
  const fresh = byLabel(after, before);
  return distinct([...fresh.keys(), ...old.keys()])
    .map((label) => ({ label, before: old.get(label) ?? '', after: fresh.get(label) ?? '' }))
    .filter((each) => each.before !== each.after);
}
