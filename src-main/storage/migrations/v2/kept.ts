/** The adjustment that keeps what version 2 showed, where the replay gives something else. */
import { dequal } from 'dequal';
import { signed } from '#shared/format';
import { ref } from '#shared/model/basics';
import { CampaignLedger } from '../../../campaign/campaign-ledger';
import { figureChanges } from '../../../campaign/corrections/changes';
import type { Entry, Event } from '../../../campaign/entry';
import type { State } from '../../../campaign/systems';
import { magicianOf } from '../../../campaign/systems/normality/state';
import { casterOf, isSource, sourceOf } from '../../../campaign/systems/wellspring/state';
import { KEPT_FIGURES_ID } from '../../../campaign/table/kept-figures';
import { characterOf, type Character, type Spell } from '../../../campaign/table/state';

/** The table as version 2 showed it, and as the replay gives it. */
interface Tables {
  shown: State;
  replayed: State;
}

function keptCaster({ shown, replayed }: Tables, character: Character): Event[] {
  const was = casterOf(shown, character);
  const is = casterOf(replayed, character);
  const thaums = was.thaums - is.thaums;
  const slippage = was.slippage.length === is.slippage.length ? null : was.slippage;
  return thaums || slippage ? [{ type: 'caster.kept', character: ref(character), thaums, slippage }] : [];
}

function keptHarm({ replayed }: Tables, character: Character): Event[] {
  const lost = [...characterOf(replayed, character).harm];
  const gained = character.harm.filter((mark) => {
    const twin = lost.findIndex(({ level, kind }) => level === mark.level && kind === mark.kind);
    if (twin >= 0) lost.splice(twin, 1);
    return twin < 0;
  });
  if (gained.length + lost.length === 0) return [];
  const wounds = (marks: Character['harm']): Omit<Character['harm'][number], 'id'>[] =>
    marks.map(({ level, kind, cause, note }) => ({ level, kind, cause, note }));
  return [{ type: 'harm.kept', character: ref(character), gained: wounds(gained), lost: wounds(lost) }];
}

function keptMagician({ shown, replayed }: Tables, character: Character): Event[] {
  const was = magicianOf(shown, character);
  const is = magicianOf(replayed, character);
  const rollsIn = ({ sanRolls }: State): { id: string; words: { id: string; name: string }[] }[] =>
    [...sanRolls.values()].flatMap(({ id, character: owner, words }) =>
      owner.id === character.id ? { id, words } : [],
    );
  const beliefs = character.normality?.beliefs ?? [];
  const sameBeliefs = dequal(new Set(beliefs), new Set(characterOf(replayed, character).normality?.beliefs));
  const kept = {
    lingering: was.lingering.amount === is.lingering.amount ? null : was.lingering,
    beliefs: sameBeliefs
      ? null
      : beliefs.map((belief) => ({ belief, cause: was.beliefCauses.get(belief) ?? null })),
    sanRolls: dequal(new Set(rollsIn(shown)), new Set(rollsIn(replayed))) ? null : rollsIn(shown),
  };
  const forgottenIds = [...was.magicWords.values()].flatMap(({ id, status }) =>
    status === 'forgotten' && is.magicWords.get(id)?.status !== status ? id : [],
  );
  if (forgottenIds.length === 0 && Object.values(kept).every((part) => part === null)) return [];
  return [{ type: 'magician.kept', character: ref(character), ...kept, forgottenIds }];
}

const keptSources = ({ shown, replayed }: Tables): Event[] =>
  [...shown.props.values()].filter(isSource).flatMap((source): Event[] => {
    const thaums = source.left - sourceOf(replayed, source).left;
    return thaums ? [{ type: 'source.kept', source: ref(source), thaums, refillsAt: source.refillsAt }] : [];
  });

function keptSpells({ shown, replayed }: Tables): Event[] {
  const standing = (spell: Spell | undefined): unknown =>
    spell && [spell.status, spell.until, spell.delay?.holder];
  return [...new Map([...replayed.spells, ...shown.spells])].flatMap(([id, spell]): Event[] => {
    if (dequal(standing(shown.spells.get(id)), standing(replayed.spells.get(id)))) return [];
    const status = shown.spells.get(id)?.status ?? shown.past.get(id)?.status ?? 'spent';
    return [{ type: 'spell.kept', spell: { ...spell, status } }];
  });
}

/** Counts are adjusted by an amount, and so read as one. */
function adjustmentText({ label, from, to }: { label: string; from: string; to: string }): string {
  const amount = Number(to) - Number(from);
  return Number.isNaN(amount) ? `${label}: ${to}` : `${label} ${signed(amount)}`;
}

/** The entries, with one more if any figure needs keeping. It is the same each time that one file is read. */
export function withKeptFigures(entries: Entry[], shown: State): Entry[] {
  const { state: replayed, live } = new CampaignLedger('replayed', entries);
  const tables = { shown, replayed };
  const after = [
    ...[...shown.characters.values()].flatMap((character) =>
      [keptCaster, keptHarm, keptMagician].flatMap((kept) => kept(tables, character)),
    ),
    ...keptSources(tables),
    ...keptSpells(tables),
  ];
  const last = live.at(-1);
  if (after.length === 0 || !last) return entries;
  const fact = { type: 'figures.kept' as const, changes: figureChanges(replayed, shown).map(adjustmentText) };
  const { at, session } = last;
  return [
    ...entries,
    { id: KEPT_FIGURES_ID, at, clock: replayed.clock, session, fact, after, upgraded: true },
  ];
}
