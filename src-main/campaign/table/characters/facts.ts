import { dequal } from 'dequal';
import { z } from 'zod';
import { harmName } from '#shared/format/spell';
import { list, namesOf } from '#shared/format/text';
import { Amount, Id, Label, Ref } from '#shared/model/basics';
import { Declaration } from '#shared/model/declaration';
import { HarmMark } from '#shared/model/harm';
import { Sheet, Start } from '#shared/model/systems';
import { refuse } from '#shared/result';
import { ARRANGES, fact, ON_A_SHEET } from '../fact';
import { withChanges } from '../merge';
import { noteRename, rename, withPresentNames } from '../names';
import { renumber, Renumbered } from '../numbering';
import { secretlyFor, characterOf, need, sceneOf, setSecret, sheetOf, type TableState } from '../state';
import { plainStory, WEIGHT, type Story } from '../story';
import { editedText } from '../wording';
import { healSlot, Marks, onATrack, takeHarm, TokenHarm } from './harm';

const character = Ref;
const secret = z.boolean();

/** Whether an edit changes only what the players never see. */
function isOfNotesAlone(
  { secrets }: TableState,
  { character, was, sheet, secret }: { character: Ref; was: Sheet | null; sheet: Sheet; secret: boolean },
): boolean {
  return (
    secrets.has(character.id) === secret &&
    dequal({ ...was, notes: sheet.notes, stance: sheet.stance }, sheet)
  );
}

export const characterFacts = [
  fact(
    'character.added',
    {
      character,
      more: z.array(Ref),
      renumbered: Renumbered,
      sheet: Sheet,
      secret,
      start: Start.nullable(),
      /** Set if they were a token, whose id they keep. */
      tokenHarm: TokenHarm.optional(),
    },
    {
      ...ON_A_SHEET,
      preparation: true,
      everywhere: true,
      // Giving a token a sheet changes nothing that the players can see.
      onlyFor: ({ secret, tokenHarm }) => (secret || tokenHarm ? [] : undefined),
      concerns: ({ character, more }) => [character, ...more].map(({ id }) => id),
      subjects: ({ character, more }) => [character, ...more].map(({ id }) => id),
      replay(state, added) {
        const tokenHarm =
          added.tokenHarm && onATrack(state.rules, need(state.props, added.character, 'token'));
        return dequal(tokenHarm, added.tokenHarm) ? added : { ...added, tokenHarm };
      },
      fold(state, { character, more, renumbered, sheet, secret, start, tokenHarm }) {
        renumber(state, renumbered);
        if (tokenHarm) {
          noteRename(state, need(state.props, character, 'token'), character.name);
          state.props.delete(character.id);
        }
        for (const { id, name } of [character, ...more]) {
          if (state.characters.has(id)) refuse(`${name} is in the campaign already.`);
          state.characters.set(id, {
            ...sheet,
            id,
            name,
            retired: false,
            harm: [],
            marksTaken: 0,
            xp: 0,
            colour: null,
            portrait: null,
          });
          takeHarm(characterOf(state, id), { marks: start?.harm ?? [], cause: character.id, note: '' });
          for (const blow of tokenHarm ?? []) takeHarm(characterOf(state, id), { ...blow, note: '' });
          setSecret(state, id, secret);
          sceneOf(state).roster.add(id);
        }
      },
      describe: ({ character, more, sheet, tokenHarm }) => ({
        subject: list(namesOf([character, ...more])),
        text: tokenHarm ? 'was given a sheet' : 'joined the campaign',
        sheet,
      }),
    },
  ),
  fact(
    'character.edited',
    // `was` is the sheet that it changed. With none, it sets the whole sheet.
    { character, was: Sheet.nullable(), sheet: Sheet, secret, renumbered: Renumbered },
    {
      ...ON_A_SHEET,
      housekeeping: true,
      keepsNames: true,
      ...ARRANGES,
      // An edit that unhides the character must be told, though they are still hidden when its audience is
      // settled.
      subjects: ({ character, secret }, { secrets }) =>
        secrets.has(character.id) && !secret ? undefined : [character.id],
      changes: ({ character }) => [character.id],
      onlyFor: (edit, state) => (isOfNotesAlone(state, edit) ? [] : undefined),
      replay(state, edit) {
        const present = withPresentNames(state, sheetOf(characterOf(state, edit.character)));
        const sheet = withChanges(present, edit.was, edit.sheet);
        return sheet === edit.sheet ? edit : { ...edit, sheet };
      },
      fold(state, { character, sheet, secret, renumbered }) {
        renumber(state, renumbered);
        const edited = characterOf(state, character);
        rename(state, edited, sheet.name);
        Object.assign(edited, sheet);
        setSecret(state, character.id, secret);
      },
      describe: ({ character, sheet }) => ({
        subject: character.name,
        text: editedText(character, sheet.name),
        sheet,
      }),
    },
  ),
  fact(
    'character.retired',
    { character, retired: z.boolean() },
    {
      ...ON_A_SHEET,
      replay: 'unaffected',
      fold(state, { character, retired }) {
        characterOf(state, character).retired = retired;
        for (const scene of state.scenes.values()) scene.places.delete(character.id);
      },
      describe: ({ character, retired }) => ({
        subject: character.name,
        text: retired ? 'retired' : 'came out of retirement',
      }),
    },
  ),
  fact(
    'character.healed',
    // `mark` is the slot that the Director chose, and `healed` is what came off the track.
    { character, mark: HarmMark, cause: Id, healed: Marks },
    {
      ...ON_A_SHEET,
      replay(state, healing) {
        const character = characterOf(state, healing.character);
        if (!character.harm.some(({ cause }) => cause === healing.cause)) return null;
        const healed = healSlot(character, healing).healed.map(({ level, kind }) => ({ level, kind }));
        return dequal(healed, healing.healed) ? healing : { ...healing, healed };
      },
      fold(state, healing) {
        const character = characterOf(state, healing.character);
        if (!character.harm.some(({ cause }) => cause === healing.cause))
          refuse(`${character.name} has no such Harm.`);
        character.harm = healSlot(character, healing).harm;
      },
      describe: ({ character, mark, healed }) => ({
        subject: character.name,
        text:
          healed.length > 0
            ? `was healed of ${list(healed.map((each) => `a ${harmName(each)}`))}`
            : `was healed by ${mark.level}, too little to free a slot`,
      }),
    },
  ),
  fact(
    'character.awardedXp',
    { character, xp: Amount, reason: Label },
    {
      ...ON_A_SHEET,
      replay: 'unaffected',
      fold: (state, { character, xp }) => void (characterOf(state, character).xp += xp),
      showsOnly: ({ xp }, seen) => ({ xp: seen.xp + xp }),
      describe({ character, xp, reason }) {
        const text = xp < 0 ? `had ${-xp} XP taken back` : `was awarded ${xp} XP`;
        const story: Story =
          xp < 0
            ? plainStory(`${character.name} ${text}`, WEIGHT.routine, [character])
            : { kind: 'award', who: character, xp };
        return { subject: character.name, text, aside: reason, story };
      },
    },
  ),
  fact(
    'character.savedSpell',
    {
      character,
      /** The page's id, and the name that it is given, if any. */
      savedId: Id,
      name: Label,
      /** `null` strikes it out. */
      declared: Declaration.nullable(),
      /** The spell that the page held until now, whose casts it keeps. */
      was: Declaration.nullable(),
    },
    {
      ...ON_A_SHEET,
      housekeeping: true,
      onlyFor({ character, declared, was }, state) {
        // Making an open page secret is told, so that it leaves the table's copy of the book.
        const isOpen = [declared, was].some((spell) => spell && !spell.secret);
        return isOpen || !(declared ?? was) ? undefined : secretlyFor(state, [character]);
      },
      replay: 'unaffected',
      fold(state, { character, savedId, name, declared }) {
        characterOf(state, character);
        if (declared) state.written.set(savedId, { character, name, declared });
        else state.written.delete(savedId);
      },
      showsOnly: () => ({}),
      describe({ character, name, declared, was }) {
        const spell = name || 'a spell';
        const writing = was ? `rewrote ${spell} in their book` : `wrote ${spell} into their book`;
        return { subject: character.name, text: declared ? writing : `struck ${spell} out of their book` };
      },
    },
  ),
];
