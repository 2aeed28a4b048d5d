/**
 * Facts that only a migration writes. Older formats worked corrections out in another way, and could show
 * figures that today's replay does not give. `figures.kept` adjusts the table to those figures, and the
 * Director can take it back. `table.righted` names the figures that were not kept, as play could never have
 * made them.
 */
import { z } from 'zod';
import { Id, Label, listOf, Name, Ref, Seconds, Text, Total } from '#shared/model/basics';
import { HarmMark } from '#shared/model/harm';
import { Holder, OnTargets, Target } from '#shared/model/spell';
import { refuse } from '#shared/result';
import { placeHarm } from '../../rules/harm';
import { Phrases } from './cast';
import { harmLevels, healSlot, takeHarm } from './characters/harm';
import { ARRANGES, CHORE, fact, NO_FOLD, TABLE_CHORE, type FactsOf, type Revising } from './fact';
import type { Commands } from './handlers';
import { storeSpell } from './spells/record';
import { characterOf } from './state';

const of = z.strictObject;

const WHY =
  'An earlier Grimoire worked corrections out in another way. This adjustment keeps the figures that it showed. Without it they are what the casts add up to.';

const WHY_RIGHTED =
  'In an earlier Grimoire, a correction could leave a table that play could not have made. Harm and firings now follow from the casts as they were corrected.';

const BY_A_MIGRATION = { kind: 'session', preparation: true, everywhere: true } as const;

const withdrawing = (id: string): Revising => ({ id, changes: () => ({ inert: 'withdrawn' }) });

export const keptFiguresFacts = [
  fact(
    'figures.kept',
    { changes: Phrases },
    {
      // A spell that is kept waiting is only offered, should all its conditions hold.
      ...ARRANGES,
      ...BY_A_MIGRATION,
      replay: 'unaffected',
      fold: NO_FOLD,
      describe: ({ changes }) => ({
        subject: 'Figures',
        text: 'were kept as an earlier Grimoire showed them',
        aside: changes.join('; '),
        details: [{ label: 'Why', text: WHY }],
      }),
    },
  ),
  fact(
    'table.righted',
    { changes: Phrases, withdrawnIds: z.array(Id) },
    {
      revises: ({ withdrawnIds }) => withdrawnIds.map(withdrawing),
      ...BY_A_MIGRATION,
      replay: 'unaffected',
      fold: NO_FOLD,
      describe: ({ changes }) => ({
        subject: 'A notice',
        text: 'named what the upgrade put right',
        aside: changes.join('; '),
        details: [{ label: 'Why', text: WHY_RIGHTED }],
      }),
    },
  ),
  fact(
    'figures.dropped',
    { entryId: Id },
    {
      ...TABLE_CHORE,
      corrects: ({ entryId }) => entryId,
      replay: 'unaffected',
      fold: NO_FOLD,
      revises: ({ entryId }) => [withdrawing(entryId)],
      describe: () => ({ subject: 'The kept figures', text: 'were taken back' }),
    },
  ),
];

const Wound = of({ ...HarmMark.shape, cause: Id, note: Label });

const KeptSpell = of({
  id: Id,
  name: Name,
  maker: Ref,
  effect: Text,
  seconds: Seconds.nullable(),
  targets: listOf(Target),
  onTargets: OnTargets,
  status: z.enum(['waiting', 'active', 'failed', 'spent', 'dispelled', 'cancelled']),
  began: Seconds.nullable(),
  until: Total.nullable(),
  delay: of({ holder: Holder, conditionIds: listOf(Id) }).nullable(),
  primed: z.boolean(),
  dispelTries: z.array(of({ characterId: Id, day: Total })),
  history: z.array(of({ clock: Seconds, text: z.string() })),
});

export const keptFiguresEvents = [
  fact(
    'harm.kept',
    { character: Ref, gained: z.array(Wound), lost: z.array(Wound) },
    {
      ...CHORE,
      changes: ({ character }) => [character.id],
      replay: 'unaffected',
      fold(state, { character: which, gained, lost }) {
        const character = characterOf(state, which);
        for (const { cause, ...mark } of lost) character.harm = healSlot(character, { cause, mark }).harm;
        for (const { cause, note, ...mark } of gained) {
          const marks = placeHarm(state.rules, harmLevels(character), [mark]);
          takeHarm(character, { marks, amount: mark.level, cause, note });
        }
      },
      describe: ({ character }) => ({ subject: character.name, text: 'kept their Harm' }),
    },
  ),
  fact(
    'spell.kept',
    { spell: KeptSpell },
    {
      ...CHORE,
      changes: ({ spell }) => [spell.id],
      replay: (state, kept) =>
        (kept.spell.delay?.conditionIds ?? []).every((id) => state.conditions.has(id)) ? kept : null,
      fold(state, { spell }) {
        storeSpell(state, spell);
        if (spell.status === 'waiting') state.firings.delete(spell.id);
      },
      describe: ({ spell }) => ({ subject: spell.name, text: `stayed ${spell.status}` }),
    },
  ),
];

export const keptFiguresCommands = {
  'figures.drop'({ entryId }, { ledger }) {
    const entry = ledger.live[ledger.indexOf(entryId)];
    if (entry?.fact.type !== 'figures.kept') refuse('That entry keeps no figures.');
    if (entry.inert) refuse('They were taken back already.');
    return { type: 'figures.dropped', entryId };
  },
} satisfies Partial<Commands<FactsOf<typeof keptFiguresFacts>>>;
