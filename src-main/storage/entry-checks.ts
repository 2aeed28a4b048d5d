/** Holding a stored entry to its schema: in place if it is complete, or else as a copy. */
import { memoize, once } from 'es-toolkit';
import { z } from 'zod';
import { attempt } from '#shared/result';
import { byQuoting, validate } from '#shared/validate';
import { Entry } from '../campaign/fold/entry';
import { byShape, quickCheck } from './quick-check';

/**
 * An entry as Grimoire writes it has every field, so it is checked in place and not copied. One whose keys an editor
 * has put in another order does not count, because exports would follow that order.
 */
export const isCompleteEntry = (raw: unknown): raw is Entry =>
  quickCheck(Entry)(raw) && Object.keys(raw as Entry)[0] === 'id';

/** Each kind is compiled by itself, because V8 never optimises the one long function that the whole union would make. */
function copierOf(union: z.ZodDiscriminatedUnion): (raw: unknown) => unknown {
  const compiledFor = byShape(union, (shape) => once(() => z.compile(shape)));
  return (raw) => validate(compiledFor(raw)?.() ?? union, raw);
}

const copiers = once(() => ({
  Stamped: z.compile(Entry.extend({ fact: z.unknown(), after: z.array(z.unknown()).optional() })),
  copyFact: copierOf(Entry.shape.fact),
  copyEvent: copierOf(Entry.shape.after.unwrap().element),
}));

/**
 * Returns a function that copies an entry with every default filled in, or refuses it. A migration passes each entry
 * through it once for each step, and a fact that is still the same object is not checked again.
 */
export function entryCompleter(): (raw: unknown) => Entry {
  const completeFact = memoize((fact: unknown) => copiers().copyFact(fact));

  function copy(raw: unknown): Entry {
    const { Stamped, copyEvent } = copiers();
    const entry = validate(Stamped, raw);
    entry.fact = completeFact(entry.fact);
    entry.after &&= entry.after.map(copyEvent);
    return entry as Entry;
  }

  return (raw) => {
    const copied = attempt(() => copy(raw));
    // The whole schema words the refusal, as it knows where in the entry the fault is.
    return copied.ok ? copied.value : validate(Entry, raw, byQuoting);
  };
}
