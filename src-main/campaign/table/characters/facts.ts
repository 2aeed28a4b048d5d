import { z } from 'zod';
import { harmName, list, namesOf } from '#shared/format';
import { Id, Name, Ref } from '#shared/model/basics';
import { Declaration } from '#shared/model/declaration';
import { HarmMark } from '#shared/model/harm';
import { Sheet, Start } from '#shared/model/systems';
import { refuse } from '#shared/result';
import { ARRANGES, fact, IN_ITS_SCENE, ON_A_SHEET } from '../fact';
import { withChanges } from '../merge';
import { rename } from '../met';
import { noteBearer, withPresentNames } from '../names';
import { renumber, Renumbered } from '../numbering';
import { characterOf, need, sceneOf, setSecret, sheetOf } from '../state';
import { editedText } from '../wording';
import { markHealed, takeHarm } from './harm';

const character = Ref;
const secret = z.boolean();

export const characterFacts = [
  fact(
    'character.added',
    {
      character,
      more: z.array(Ref).default([]),
      renumbered: Renumbered,
      sheet: Sheet,
      secret,
      start: Start.nullable().default(null),
    },
    {
      ...ON_A_SHEET,
      preparation: true,
      everywhere: true,
      concerns: ({ character, more }) => [character, ...more].map(({ id }) => id),
      fold(state, { character, more, renumbered, sheet, secret, start }) {
        renumber(state, renumbered);
        for (const { id, name } of [character, ...more]) {
          if (state.characters.has(id)) refuse(`${name} is in the campaign already.`);
          state.characters.set(id, {
            ...sheet,
            id,
            name,
            retired: false,
            harm: [],
            fall: null,
            saved: new Map(),
          });
          takeHarm(characterOf(state, id), start?.harm ?? [], character.id, '');
          noteBearer(state, { id, name });
          setSecret(state, id, secret);
          sceneOf(state).roster.add(id);
        }
      },
      describe: ({ character, more, sheet }) => ({
        subject: list(namesOf([character, ...more])),
        text: 'joined the campaign',
        sheet,
      }),
    },
  ),
  fact(
    'character.edited',
    // `was` is the sheet that it changed. An edit from an older format has none, and so sets the whole sheet.
    { character, was: Sheet.optional(), sheet: Sheet, secret, renumbered: Renumbered },
    {
      ...ON_A_SHEET,
      housekeeping: true,
      keepsNames: true,
      ...IN_ITS_SCENE,
      ...ARRANGES,
      replay(state, edit) {
        const present = withPresentNames(state, sheetOf(characterOf(state, edit.character)));
        const sheet = withChanges(present, edit.was ?? null, edit.sheet);
        return sheet === edit.sheet ? edit : { ...edit, sheet };
      },
      fold(state, { character, sheet, secret, renumbered }, stamp) {
        renumber(state, renumbered);
        const edited = characterOf(state, character);
        rename(state, edited, sheet.name, stamp);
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
    { character, mark: HarmMark, cause: Id },
    {
      ...ON_A_SHEET,
      replay(state, healed) {
        const mark = markHealed(characterOf(state, healed.character), healed);
        if (!mark) return null;
        const { level, kind } = mark;
        return level === healed.mark.level && kind === healed.mark.kind
          ? healed
          : { ...healed, mark: { level, kind } };
      },
      fold(state, healed) {
        const character = characterOf(state, healed.character);
        const mark = markHealed(character, healed) ?? refuse(`${character.name} has no such Harm.`);
        character.harm.splice(character.harm.indexOf(mark), 1);
      },
      describe: ({ character, mark }) => ({
        subject: character.name,
        text: `was healed of a ${harmName(mark)}`,
      }),
    },
  ),
  fact(
    'character.savedSpell',
    { character, savedId: Id, name: Name, declared: Declaration.nullable() },
    {
      ...ON_A_SHEET,
      housekeeping: true,
      ...IN_ITS_SCENE,
      fold(state, { character, savedId: id, name, declared }, { id: savedIn }) {
        const { saved } = characterOf(state, character);
        if (declared) saved.set(id, { id, name, declared, savedIn });
        else saved.delete(need(saved, { id, name }, 'saved spell').id);
      },
      describe: ({ character, name, declared }) => ({
        subject: character.name,
        text: `${declared ? 'saved' : 'dropped'} the spell ${name}`,
      }),
    },
  ),
];
