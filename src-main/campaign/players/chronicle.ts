/** The players' chronicle, from which their logs, recaps, sheets and vaults are written. */
import { once } from 'es-toolkit';
import { capital } from '#shared/format/text';
import type { Detail } from '#shared/views/ledger';
import type { Chronicle, ChronicleScene, ChronicleSpell } from '../chronicle/chronicle';
import { cardOf, cardText } from '../systems/cards';
import { coverOf, inLayingOrder, sheetOnPaper, subjectsOf } from '../story/cover';
import { markedRow, type Narrator } from '../story/narrator';
import { recount } from '../story/recap';
import { castIdOf } from '../table/cast';
import { editKey } from '../table/recap-edits';
import { isSeenIn } from '../table/seen';
import { activeCharacters, type Spell } from '../table/state';
import { waitingSpells } from '../table/waiting';
import { details } from '../table/wording';
import { playersAccount } from './entries';
import type { Knowledge } from './knowledge';
import { playersReader } from './reader';
import { projectMemory } from './state';

export const playersNarrator = (known: Knowledge): Narrator => ({
  audience: 'players',
  ledger: known.ledger,
  version: ({ id }) => known.told(id),
  scene({ backstage }, stage) {
    // An entry from a scene that the players never met is put on the stage: "elsewhere" would reveal that
    // scene.
    const id = backstage && known.hasMet(backstage) ? backstage : (stage?.id ?? '');
    const name = known.nameOf(id);
    return name === undefined ? null : { id, name };
  },
  reader: once(() => playersReader(known, projectMemory(known.state, known))),
  effectOf: (entry, { id }) => known.at(entry.id).spell(id)?.effect ?? '',
  isSecret: () => false,
  edit: (key) => known.state.recapEdits.get(editKey(key, true)),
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
  isNamed: (entry, id) => known.at(entry.id).knows(id),
  standing(then, tookPart) {
    const state = projectMemory(then, known);
    const closing = known.atPlace(then.seen.place);
    return activeCharacters(state)
      .filter(({ id, npc, secretFigures }) => !secretFigures && (npc ? tookPart.has(id) : closing.knows(id)))
      .flatMap((character) => markedRow(character.name, cardText(cardOf(state, character))));
  },
  waiting: (then) =>
    waitingSpells(projectMemory(then, known)).flatMap(({ id, name, maker }) =>
      markedRow(name, then.prepared.has(id) ? '' : `laid by ${maker.name}`),
    ),
});

/** A page for each scene that the players have seen, listing what lay in it when they last saw it. */
function scenePages(known: Knowledge): ChronicleScene[] {
  const sights = [...known.sights().values()];
  const scenes = sights.filter(({ scene }) => scene);
  const things = new Map<string, Detail[]>(scenes.map(({ id }) => [id, []]));
  for (const sight of sights) {
    const { id, prop, sceneId = '' } = sight;
    if (prop && !prop.carrierId && isSeenIn(known.state, sight, sceneId) && known.knows(id))
      things.get(sceneId)?.push(...details([[capital(prop.role), known.nameOf(id)]]));
  }
  return [...things].map(([id, things]) => ({
    id,
    name: known.nameOf(id) ?? '',
    things,
    secret: false,
    notes: '',
  }));
}

export function spellPage(known: Knowledge, { id, status }: Spell): ChronicleSpell[] {
  const spell = known.spell(id);
  if (!spell) return [];
  const laying = known.at(castIdOf(id));
  const conditions = spell.conditions.map((each) => ({
    label: 'When',
    text:
      (laying.condition(each) ?? known.condition({ ...each, secret: true }))?.name ?? 'a secret condition',
  }));
  const rows = [...conditions, ...details([['Effect', spell.effect]])];
  return [{ id, name: spell.name, maker: spell.maker, waiting: status === 'waiting', rows, secret: false }];
}

export function playersChronicle(known: Knowledge): Chronicle {
  const { ledger } = known;
  const narrator = playersNarrator(known);
  return {
    ...coverOf(narrator),
    sessions: (only, most) => recount(narrator, only, most),
    characters() {
      const reader = narrator.reader();
      return [...reader.now.state.characters.values()].map((character) => {
        const { id, name, npc, retired, secretFigures } = character;
        const sheet = secretFigures ? null : sheetOnPaper(reader, character);
        return { id, name, npc, retired, sheet, secret: false, notes: '' };
      });
    },
    scenes: () => scenePages(known),
    spells() {
      const seen = [...known.sights().values()].flatMap(({ spell }) => spell ?? []);
      return inLayingOrder(ledger, seen).flatMap((spell) => spellPage(known, spell));
    },
    // The players have one name for each thing. A link under a former name would reveal that the two are one.
    formerNames: () => [],
  };
}
