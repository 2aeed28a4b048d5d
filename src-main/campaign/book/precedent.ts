/** What a spell was last ruled to do, whoever cast it. */
import { maxBy } from 'es-toolkit';
import { alteration, harmText } from '#shared/format/spell';
import { joined } from '#shared/format/text';
import type { SpellDraft } from '#shared/model/systems';
import { attempt } from '#shared/result';
import { SYSTEMS } from '../systems';
import { contentsOf, type NotedCast } from './contents';
import { harmDoneBy } from './harm';
import type { Reader } from './reader';

interface Ruling {
  note: NotedCast;
  text: string;
  change: Partial<SpellDraft>;
}

const saysEffect = ({ cast }: NotedCast): boolean => cast.effect !== '';
const isAltered = ({ cast }: NotedCast): boolean => cast.declared.alterations.length > 0;

/**
 * The last cast with an Effect, or failing that the last with an Alteration. For an open spell, an open cast
 * is preferred.
 */
function lastRuled(reader: Reader, filed: NotedCast[][], isSecret: boolean): NotedCast | undefined {
  const isKnown = (note: NotedCast): boolean => reader.knownOf([note], note.cast.caster.id).length > 0;
  const lastWith = (test: (note: NotedCast) => boolean): NotedCast | undefined => {
    const lasts = filed.flatMap((notes) => notes.findLast((note) => test(note) && isKnown(note)) ?? []);
    return maxBy(lasts, ({ place }) => place);
  };
  const open = isSecret ? undefined : lastWith((note) => saysEffect(note) && !note.entry.onlyFor);
  return open ?? lastWith(saysEffect) ?? lastWith(isAltered);
}

export function precedentFor(reader: Reader, draft: SpellDraft): Ruling | null {
  const { now, ledger } = reader;
  const { book, spell } = SYSTEMS[draft.system];
  const declared = attempt(() => spell.declare(now.state, draft));
  if (!declared.ok || ('dispelId' in draft && draft.dispelId)) return null;
  const contents = contentsOf(ledger);
  const headings = book.lookedUpBy(now.state, declared.value);
  const filed = headings.map((heading) => contents.filedUnder(draft.system, heading));
  const note = lastRuled(reader, filed, draft.secret);
  if (!note) return null;

  const then = spell.recall(now, reader.spellIn(note, note.cast.declared));
  const ruled = book.suited({ ...now.state, rules: ledger.state.rules }, then, draft.casterId);
  const { effect, alterations } = ruled;
  const own = book.ruling(ruled);
  const harm = harmDoneBy(reader, note);
  const text = joined([effect, own.text, !!harm?.amount && harmText(harm), ...alterations.map(alteration)]);
  // What was cast in secret is not made public by a click.
  const secrecy = ruled.secret && note.entry.onlyFor && { secret: true };
  const change = { ...own.change, ...(effect && { effect }), ...(harm && { harm }), ...secrecy, alterations };
  return text ? { note, text, change: change as Partial<SpellDraft> } : null;
}
