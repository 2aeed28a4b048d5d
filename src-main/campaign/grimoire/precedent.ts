/** What a spell was last ruled to do, whoever cast it. */
import { maxBy } from 'es-toolkit';
import { alteration, joined } from '#shared/format';
import type { Draft } from '#shared/model/systems';
import { attempt } from '#shared/result';
import { SYSTEMS } from '../systems';
import { contentsOf, type NotedCast } from './contents';
import type { Reader } from './reader';

export interface Ruling {
  note: NotedCast;
  text: string;
  change: Partial<Draft>;
}

/** The last that says what it does, or failing that the last with an Alteration. */
function lastRuled(reader: Reader, filed: NotedCast[][]): NotedCast | undefined {
  const isKnown = (note: NotedCast): boolean => reader.knownOf([note], note.cast.caster.id).length > 0;
  const lastWith = (test: (note: NotedCast) => boolean): NotedCast | undefined => {
    const lasts = filed.flatMap((notes) => notes.findLast((note) => test(note) && isKnown(note)) ?? []);
    return maxBy(lasts, ({ place }) => place);
  };
  return (
    lastWith(({ cast }) => cast.effect !== '') ?? lastWith(({ cast }) => cast.declared.alterations.length > 0)
  );
}

export function precedentFor(reader: Reader, draft: Draft): Ruling | null {
  const { now, ledger } = reader;
  const { book, declare, recall } = SYSTEMS[draft.system];
  const declared = attempt(() => declare(now.state, draft));
  if (!declared.ok || ('dispelId' in draft && draft.dispelId)) return null;
  const contents = contentsOf(ledger);
  const headings = book.lookedUpBy(now.state, declared.value);
  const filed = headings.map((heading) => contents.filedUnder(draft.system, heading));
  const note = lastRuled(reader, filed);
  if (!note) return null;

  const then = recall(now, reader.spellIn(note, note.cast.declared));
  const ruled = book.suited({ ...now.state, rules: ledger.state.rules }, then, draft.casterId);
  const { effect, alterations } = ruled;
  const own = book.ruling(ruled);
  const text = joined([effect, own.text, ...alterations.map(alteration)]);
  return text
    ? { note, text, change: { ...own.change, ...(effect && { effect }), alterations } as Partial<Draft> }
    : null;
}
