/** Version 2 had Harm only on characters, and a fall was one fact with the body that it left. */
import { z } from 'zod';
import { validate } from '#shared/validate';
import type { OldEntry } from '../migration';

const Harmed = z.looseObject({ marks: z.array(z.looseObject({ kind: z.unknown() })) });
const Fell = z.looseObject({ marker: z.looseObject({ id: z.string() }) });

export function withHarm(entry: OldEntry): OldEntry {
  const { fact, after = [] } = entry;
  if (fact.type === 'character.harmed') {
    const { character: target, amount, marks, ...rest } = validate(Harmed, fact);
    const dealt = [{ target, amount, kind: marks[0]?.kind ?? 'physical', marks }];
    return { ...entry, fact: { ...rest, type: 'harm.dealt', dealt } };
  }
  if (fact.type !== 'marker.fell') return entry;
  const { source, sheet, ...fell } = validate(Fell, fact);
  const body = { type: 'body.left', source, of: fell.marker.id, sheet, secret: fell.secret, at: fell.at };
  return { ...entry, fact: { ...fell, type: fact.type }, after: [body, ...after] };
}
