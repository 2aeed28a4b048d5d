/**
 * An older format put a cast right against the present, and could leave figures that the replay does not give. Its
 * migration keeps them by one entry, whose events make the adjustments, and which the Director can take back.
 */
import { z } from 'zod';
import { Id, Label, listOf, Name, Ref, Seconds, Text, Total } from '#shared/model/basics';
import { HarmMark } from '#shared/model/harm';
import { Holder, OnTargets, Target } from '#shared/model/spell';
import { refuse } from '#shared/result';
import { Phrases } from './cast';
import { markHealed, takeHarm } from './characters/harm';
import { CHORE, fact, NO_FOLD, type FactsOf } from './fact';
import type { Commands } from './handlers';
import { storeSpell } from './spells/record';
import { characterOf } from './state';

const of = z.strictObject;

/** A campaign is migrated once, so it has at most one such entry. */
export const KEPT_FIGURES_ID = 'kept-figures';

const WHY =
  'An earlier Grimoire worked corrections out in another way. This adjustment keeps the figures that it showed. Without it they are what the casts add up to.';

export const keptFiguresFacts = [
  fact(
    'figures.kept',
    { changes: Phrases },
    {
      kind: 'session',
      preparation: true,
      everywhere: true,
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
    'figures.dropped',
    { entryId: Id },
    {
      ...CHORE,
      fold: NO_FOLD,
      revises: { id: ({ entryId }) => entryId, version: () => ({ inert: 'withdrawn' }) },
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
      fold(state, { character: which, gained, lost }) {
        const character = characterOf(state, which);
        for (const { cause, ...mark } of lost) {
          const healed = markHealed(character, { cause, mark });
          character.harm = character.harm.filter((each) => each !== healed);
        }
        for (const wound of gained) takeHarm(character, [wound], wound.cause, wound.note);
      },
      describe: ({ character }) => ({ subject: character.name, text: 'kept their Harm' }),
    },
  ),
  fact(
    'spell.kept',
    { spell: KeptSpell },
    {
      ...CHORE,
      replay: (state, kept) =>
        (kept.spell.delay?.conditionIds ?? []).every((id) => state.conditions.has(id)) ? kept : null,
      fold: (state, { spell }) => storeSpell(state, spell),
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
