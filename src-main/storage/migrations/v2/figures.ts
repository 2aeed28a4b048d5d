/** Version 2 recorded some figures as amounts that a correction of an earlier cast would make wrong. */
import { z } from 'zod';
import { validate } from '#shared/validate';
import { adding, type OldEntry, type OldFact } from '../migration';
import type { Memory } from '../memory';

const Edit = z.looseObject({
  character: z.looseObject({ id: z.string() }),
  sheet: z.looseObject({ wellspring: z.looseObject({ maximum: z.number() }).nullable() }),
});

const isFilling = ({ type }: OldFact): boolean => type === 'wellspring.filled';

/** An edit changed a Wellspring's Thaums only by changing its maximum. */
function withEdit(entry: OldEntry, memory: Memory): OldEntry {
  const { id, fact, after = [] } = entry;
  const { character, sheet } = validate(Edit, fact);
  const maximum = sheet.wellspring?.maximum ?? 0;
  const filled = after.find(isFilling);
  const others = after.filter((event) => event !== filled);
  const grewFull = filled?.thaums === maximum && memory.get(`maximum ${character.id}`) !== maximum;
  memory.set(id, `maximum ${character.id}`, maximum);
  if (grewFull) return entry;
  return { ...entry, after: [{ type: 'wellspring.capped', character }, ...others] };
}

/** Remembers each Wellspring's maximum, so that `withEdit` can tell whether an edit changed it. */
function followMaximum({ id, fact }: OldEntry, memory: Memory): void {
  if (fact.type === 'character.added') {
    const { character, sheet } = validate(Edit, fact);
    memory.set(id, `maximum ${character.id}`, sheet.wellspring?.maximum ?? 0);
  }
  if (fact.type === 'character.spentXp' || (fact.type === 'wellspring.adjusted' && fact.figure === 'maximum'))
    memory.set(id, `maximum ${validate(Edit.shape.character, fact.character).id}`, fact.to);
}

export function withRunningFigures(entry: OldEntry, memory: Memory): OldEntry {
  const { fact, after = [] } = entry;
  followMaximum(entry, memory);
  if (fact.type === 'character.edited') return withEdit(entry, memory);
  if (fact.type === 'clock.moved' && fact.rested === true) {
    const refilled = { type: 'wellspring.refilled', characters: fact.sleepers };
    return adding(entry, { after: [refilled, ...after.filter((event) => !isFilling(event))] });
  }
  if (fact.type !== 'character.healed') return entry;
  // A mark's id counted the marks before it. Its cause, level and kind name it as well.
  const healed = { ...fact };
  delete healed.harmId;
  return { ...entry, fact: healed };
}
