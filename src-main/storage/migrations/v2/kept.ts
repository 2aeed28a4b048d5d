/** The adjustment that keeps what version 2 showed, where the replay gives something else. */
import { dequal } from 'dequal';
import { pick } from 'es-toolkit';
import { ref } from '#shared/model/basics';
import type { Folded, State } from '../engine';
import { harmByFormat3 } from '../harm';
import { adjusted, closingEntry, keptEntry, keptHarm, type Kept } from '../kept';
import type { OldEntry, OldFact } from '../migration';
import { casterOf, characterOf, magicianOf, sourceOf, sourcesOf, type Character, type Spell } from './table';

/** The table as version 2 showed it, and as the replay gives it. */
interface Tables {
  shown: State;
  replayed: State;
}

function keptCaster({ shown, replayed }: Tables, character: Character): Kept[] {
  const was = casterOf(shown, character);
  const is = casterOf(replayed, character);
  const thaums = was.thaums - is.thaums;
  const notes = was.slippage.length - is.slippage.length;
  const changes = [
    ...adjusted(`${character.name}’s Wellspring`, thaums),
    ...adjusted(`${character.name}’s Slippage notes`, notes),
  ];
  const slippage = notes === 0 ? null : was.slippage;
  return [{ event: { type: 'caster.kept', character: ref(character), thaums, slippage }, changes }];
}

function keptMagician({ shown, replayed }: Tables, character: Character): Kept[] {
  const { id, name } = character;
  const was = magicianOf(shown, character);
  const is = magicianOf(replayed, character);
  const rollsIn = ({ sanRolls }: State): object[] =>
    [...sanRolls.values()].flatMap((roll) =>
      roll.character.id === id ? { id: roll.id, words: roll.words } : [],
    );
  const beliefs = character.normality?.beliefs ?? [];
  const lingering = was.lingering.amount - is.lingering.amount;
  const sameBeliefs = dequal(new Set(beliefs), new Set(characterOf(replayed, character).normality?.beliefs));
  const sameRolls = dequal(new Set(rollsIn(shown)), new Set(rollsIn(replayed)));
  const forgotten = [...was.magicWords.values()].filter(
    (word) => word.status === 'forgotten' && is.magicWords.get(word.id)?.status !== 'forgotten',
  );
  const event = {
    type: 'magician.kept',
    character: ref(character),
    lingering: lingering === 0 ? null : was.lingering,
    beliefs: sameBeliefs
      ? null
      : beliefs.map((belief) => ({ belief, cause: was.beliefCauses.get(belief) ?? null })),
    sanRolls: sameRolls ? null : rollsIn(shown),
    forgottenIds: forgotten.map((word) => word.id),
  };
  const changes = [
    ...adjusted(`${name}’s lingering Normality`, lingering),
    ...(sameBeliefs ? [] : [`${name}’s beliefs: ${beliefs.length} held`]),
    ...(sameRolls ? [] : [`${name}’s SAN rolls: ${rollsIn(shown).length} due`]),
    ...forgotten.map((word) => `${name}’s Word ${word.name}: forgotten`),
  ];
  return [{ event, changes }];
}

const keptSources = ({ shown, replayed }: Tables): Kept[] =>
  sourcesOf(shown).map((source) => {
    const thaums = source.left - sourceOf(replayed, source).left;
    const event = { type: 'source.kept', source: ref(source), thaums, refillsAt: source.refillsAt };
    return { event, changes: adjusted(source.name, thaums) };
  });

const SPELL_FIELDS = [
  ...['id', 'name', 'maker', 'effect', 'seconds', 'targets', 'onTargets', 'began', 'until'],
  ...['delay', 'primed', 'dispelTries', 'history'],
] as (keyof Spell)[];

const spellKept = (spell: Spell, status: Spell['status']): OldFact => ({
  type: 'spell.kept',
  spell: { ...pick(spell, SPELL_FIELDS), status },
});

function keptSpells({ shown, replayed }: Tables): Kept[] {
  const standing = (spell: Spell | undefined): unknown =>
    spell && [spell.status, spell.until, spell.delay?.holder];
  return [...new Map([...replayed.spells, ...shown.spells])].flatMap(([id, spell]) => {
    if (dequal(standing(shown.spells.get(id)), standing(replayed.spells.get(id)))) return [];
    const status = shown.spells.get(id)?.status ?? shown.past.get(id)?.status ?? 'spent';
    return { event: spellKept(spell, status), changes: [`${spell.name}: ${status}`] };
  });
}

/** Keeps each unanswered firing that the replay lacks: its spell is set waiting, fired again, and then put back as it was. */
function keptFirings({ shown, replayed }: Tables, ledger: Folded): { kept: Kept; firing: OldEntry }[] {
  return [...shown.firings].flatMap(([id, { clock, by }], index) => {
    const spell = shown.spells.get(id) ?? shown.past.get(id);
    if (replayed.firings.has(id) || !spell || spell.status === 'waiting') return [];
    const event = spellKept({ ...spell, primed: false, began: null, until: null }, 'waiting');
    const named = { ...ref(spell), makerId: spell.maker.id };
    const fact = { type: 'spell.fired', spell: named, at: clock, by: by.name, ...(by.id && { byId: by.id }) };
    return {
      kept: { event, changes: [`${spell.name}: fired, and waiting for your word`] },
      firing: closingEntry(`kept-firing-${index}`, ledger, fact, [spellKept(spell, spell.status)]),
    };
  });
}

/** The entries to add, if any figure needs keeping. They are the same each time that one file is read. */
export function keptFigures(entries: OldEntry[], ledger: Folded, shown: State): OldEntry[] {
  const tables = { shown, replayed: ledger.state };
  const harm = harmByFormat3(entries);
  const firings = keptFirings(tables, ledger);
  const kept = [
    ...[...shown.characters.values()].flatMap((character) => [
      ...keptCaster(tables, character),
      ...keptHarm(character, harm.get(character.id) ?? [], character.harm),
      ...keptMagician(tables, character),
    ]),
    ...keptSources(tables),
    ...keptSpells(tables),
    ...firings.map(({ kept }) => kept),
  ];
  return [...keptEntry('kept-figures', ledger, kept), ...firings.map(({ firing }) => firing)];
}
