/** The players' book, from which their logs, recaps, sheets and vaults are written. */
import { capital } from '#shared/format';
import type { Book, BookScene, BookSpell } from '../book/book';
import { cardOf, cardText } from '../cards';
import { coverOf, delayedSpells, sheetOnPaper, subjectsOf } from '../story/cover';
import { markedRow, type Narrator } from '../story/narrator';
import { recount } from '../story/recap';
import { editKey, type BeatEdit } from '../table/recap-edits';
import { propsByScene } from '../table/scenes/places';
import { activeCharacters, type Spell } from '../table/state';
import { conditionsOf, waitingSpells } from '../table/waiting';
import { details } from '../table/wording';
import { playersAccount } from './entries';
import type { Knowledge } from './knowledge';
import { projectCharacters, type PlayersState } from './state';

/** Only what was edited in their own version. A rewording lapses if someone whom its line named has been hidden since. */
function knownEdit(known: Knowledge, key: string): BeatEdit | undefined {
  const edit = known.state.recapEdits.get(editKey(key, true));
  const hasLapsed = edit?.rewording?.namedIds.some((id) => known.isKeptFromThem(id));
  return hasLapsed ? { ...edit, rewording: null } : edit;
}

export const playersNarrator = (known: Knowledge): Narrator => ({
  ledger: known.ledger,
  // A firing that an untold entry set off must not say where that was played.
  scene({ id, backstage }, stage) {
    const scene = backstage !== undefined && known.isOpen(id) ? known.state.scenes.get(backstage) : stage;
    return scene ? known.ref(scene) : null;
  },
  isSecret: () => false,
  edit: (key) => knownEdit(known, key),
  added: (entryId) => known.state.addedLines.get(entryId)?.filter(({ players }) => players) ?? [],
  entry(entry) {
    const account = playersAccount(known, entry);
    if (!account) return null;
    return {
      account,
      reversed: !!entry.inert,
      subjectIds: subjectsOf(entry, account),
      realTime: null,
      secret: null,
    };
  },
  standing(then, tookPart) {
    const state = projectCharacters(then, known);
    return activeCharacters(state)
      .filter(({ id, npc, secretFigures }) => !secretFigures && (!npc || tookPart.has(id)))
      .flatMap((character) => markedRow(character.name, cardText(cardOf(state, character))));
  },
  waiting: (then) =>
    waitingSpells(then).flatMap(({ id }) => {
      const spell = then.prepared.has(id) ? null : known.spell(id);
      return spell?.maker ? markedRow(spell.name, `laid by ${spell.maker.name}`) : [];
    }),
});

function scenePages(known: Knowledge): BookScene[] {
  const standing = propsByScene(known.state);
  return [...known.state.scenes.values()].flatMap((each) => {
    const scene = known.ref(each);
    const things = (standing.get(each.id) ?? []).flatMap((prop) =>
      details([[capital(prop.role), known.ref(prop)?.name]]),
    );
    return scene ? { id: scene.id, name: scene.name, things, secret: false, notes: '' } : [];
  });
}

function spellPage(known: Knowledge, laid: Spell): BookSpell[] {
  const spell = known.spell(laid.id);
  if (!spell) return [];
  const conditions = (spell.hasConditions ? conditionsOf(known.state, laid) : []).map((each) => ({
    label: 'When',
    text: known.condition({ ...each, secret: false })?.name ?? 'a secret condition',
  }));
  const rows = [...conditions, ...details([['Effect', spell.effect]])];
  return [
    {
      id: laid.id,
      name: spell.name,
      maker: spell.maker,
      waiting: laid.status === 'waiting',
      rows,
      secret: false,
    },
  ];
}

export const playersBook = (known: Knowledge, state: PlayersState): Book => ({
  audience: 'players',
  ...coverOf(known.ledger),
  sessions: (only, most) => recount(known.ledger, playersNarrator(known), only, most),
  characters: () =>
    [...state.characters.values()].map((character) => {
      const { id, name, npc, retired, secretFigures } = character;
      return {
        id,
        name,
        npc,
        retired,
        sheet: secretFigures ? null : sheetOnPaper(state, character),
        secret: false,
        notes: '',
      };
    }),
  scenes: () => scenePages(known),
  spells: () => delayedSpells(known.ledger).flatMap((spell) => spellPage(known, spell)),
  // They know only present names, so a link by an earlier one would tell them who that was.
  formerNames: () => [],
});
