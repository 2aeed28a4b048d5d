/** The notes of an Obsidian vault: one for each session, character, scene and delayed spell, and an index. */
import { capital, joined, moment, sessionName } from '#shared/format';
import { momentOf, type CampaignMoment, type ReadonlyCampaign } from '../../campaign/campaign-ledger';
import type { Recounted } from '../../campaign/history/recap';
import type { PaperPart } from '../../campaign/table/paper';
import { spellRef } from '../../campaign/table/spells/record';
import type { Prop, TableState } from '../../campaign/table/state';
import { conditionsOf } from '../../campaign/table/waiting';
import { details } from '../../campaign/table/wording';
import { audienceFor, creditsFor, logSessions } from '../log';
import { bullet, escaped, sessionBlocks } from '../markdown';
import { paperOf } from '../sheets';
import { withLinks } from './links';
import type { Properties } from './record';

export interface VaultNote {
  /** What it is about. It stays the same through a rename. */
  key: string;
  name: string;
  properties: Properties;
  /** Its blocks of Markdown. `link` gives a link to the note with a key, once the notes have their file names. */
  blocks(link: (key: string) => string): string[];
}

const listed = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [`## ${title}`, lines.join('\n')] : [];

const marked = (isSecret: boolean): string[] =>
  isSecret ? ['_Secret: the players do not know of this._'] : [];

const ownNotes = (text: string): string[] =>
  listed('Notes', text ? [bullet({ label: 'Secret', text }, withLinks)] : []);

function partBlocks({ title, rows = [], table }: PaperPart): string[] {
  const cells = (table?.rows ?? []).map(([label = '', ...rest]) => ({ label, text: joined(rest) }));
  return listed(
    title,
    [...rows, ...cells].map((row) => bullet(row)),
  );
}

interface Reader {
  now: CampaignMoment;
  players: boolean;
  /** The keys of the sessions in which something had a part. */
  sessionsOf(id: string): string[];
}

const appearances = ({ sessionsOf }: Reader, id: string, link: (key: string) => string): string[] =>
  listed(
    'Sessions',
    sessionsOf(id).map((key) => `- ${link(key)}`),
  );

/** The players know the party, and anyone else whom they have seen cast. */
const characterNotes = (reader: Reader): VaultNote[] =>
  [...reader.now.state.characters.values()].flatMap((character): VaultNote[] => {
    const { now, players } = reader;
    const { id, name, npc } = character;
    if (players && (now.visibility.hides(id) || (npc && reader.sessionsOf(id).length === 0))) return [];
    // The price tables are the same for everyone, and belong on paper.
    const parts = paperOf(now, character, players)?.parts.filter(({ general }) => !general) ?? [];
    const blocks: VaultNote['blocks'] = (link) => [
      ...marked(!players && now.visibility.hidesFigures(id)),
      ...parts.flatMap(partBlocks),
      ...(players ? [] : ownNotes(character.notes)),
      ...appearances(reader, id, link),
    ];
    return [
      { key: id, name, properties: { kind: npc ? 'non-player character' : 'player character' }, blocks },
    ];
  });

function propsByScene({ props }: TableState): Map<string, Prop[]> {
  const byScene = new Map<string, Prop[]>();
  for (const prop of props.values()) {
    if (prop.carrierId) continue;
    const there = byScene.get(prop.sceneId) ?? [];
    there.push(prop);
    byScene.set(prop.sceneId, there);
  }
  return byScene;
}

const sceneNotes = (reader: Reader, standing = propsByScene(reader.now.state)): VaultNote[] =>
  [...reader.now.state.scenes.values()].flatMap(({ id, name, notes }): VaultNote[] => {
    const {
      now: { visibility },
      players,
    } = reader;
    if (players && visibility.hides(id)) return [];
    const props = (standing.get(id) ?? []).filter((prop) => !(players && visibility.hides(prop.id)));
    const blocks: VaultNote['blocks'] = (link) => [
      ...marked(visibility.hides(id)),
      ...listed(
        'What is there',
        props.map((prop) =>
          bullet({
            label: capital(prop.role),
            text: joined([prop.name, visibility.isMarked(prop.id) && 'secret']),
          }),
        ),
      ),
      ...(players ? [] : ownNotes(notes)),
      ...appearances(reader, id, link),
    ];
    return [{ key: id, name, properties: { kind: 'scene' }, blocks }];
  });

function spellNotes(reader: Reader, hasNote: (id: string) => boolean): VaultNote[] {
  const { now, players } = reader;
  const { state, ledger, visibility } = now;
  const spells = [...state.past.values(), ...state.spells.values()].filter(({ delay }) => delay);
  // In the order that they were laid, so that two of one name keep their numbers.
  const order = new Map(ledger.live.map(({ id }, index) => [id, index]));
  return spells
    .sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0))
    .flatMap((spell): VaultNote[] => {
      const known = audienceFor(now, players).spell(spell);
      if (!known) return [];
      const conditions = conditionsOf(state, spell).map((each) => ({
        label: 'When',
        text: players
          ? visibility.nameOf(each)
          : joined([each.name, visibility.hidesCondition(each.id) && 'secret']),
      }));
      const privy = players
        ? []
        : [
            ...details([['Effect', spell.effect]]),
            ...spell.history.map(({ clock, text }) => ({ label: moment(clock), text })),
          ];
      const blocks: VaultNote['blocks'] = (link) => [
        ...marked(visibility.hidesSpell(spellRef(spell))),
        `Laid by ${hasNote(spell.maker.id) ? link(spell.maker.id) : escaped(known.maker)}.`,
        [...conditions, ...privy].map((row) => bullet(row)).join('\n'),
        ...appearances(reader, spell.id, link),
      ];
      return [
        {
          key: spell.id,
          name: known.name,
          properties: { kind: 'delayed spell', status: spell.status === 'waiting' ? 'waiting' : 'over' },
          blocks,
        },
      ];
    });
}

/** The ids of what an entry is about, as far as its reader knows it. */
function subjectsOf({ entry: { id, fact }, account }: Recounted['entries'][number]): string[] {
  const casters = account.casts.map(({ caster }) => caster.id);
  return [
    ...casters,
    ...(casters.length > 0 ? [id] : []),
    ...(fact.type === 'scene.shown' ? [fact.scene.id] : []),
  ];
}

/** The index comes first. */
export function vaultNotes(ledger: ReadonlyCampaign, players: boolean, most = Infinity): VaultNote[] {
  const now = momentOf(ledger);
  const sessions = Array.from(logSessions(ledger, { session: null, players }, most), ({ logged, from }) => {
    const [, span = '', ...rest] = sessionBlocks(logged, 1, withLinks);
    return {
      key: `session-${logged.number}`,
      name: sessionName(logged),
      properties: { kind: 'session', session: logged.number, date: logged.date },
      span,
      body: rest.join('\n\n'),
      subjects: new Set(from.flatMap(subjectsOf)),
    };
  });
  const keysBySubject = new Map<string, string[]>();
  for (const { key, subjects } of sessions)
    for (const id of subjects) if (!keysBySubject.get(id)?.push(key)) keysBySubject.set(id, [key]);
  const reader = { now, players, sessionsOf: (id: string) => keysBySubject.get(id) ?? [] };

  const characters = characterNotes(reader);
  const scenes = sceneNotes(reader);
  const spells = spellNotes(reader, (id) => characters.some(({ key }) => key === id));
  const known = new Set([...characters, ...scenes, ...spells].map(({ key }) => key));
  const played = sessions.map(({ span, body, subjects, ...note }): VaultNote => ({
    ...note,
    blocks(link) {
      const links = [...subjects].filter((id) => known.has(id)).map(link);
      return [span, ...(links.length > 0 ? [`With ${links.join(', ')}`] : []), body];
    },
  }));
  const groups = { Sessions: played, Characters: characters, Scenes: scenes, 'Delayed spells': spells };
  const index: VaultNote = {
    key: 'index',
    name: now.state.name,
    properties: { kind: 'campaign' },
    blocks: (link) => [
      ...Object.entries(groups).flatMap(([title, notes]) =>
        listed(
          title,
          notes.map(({ key }) => `- ${link(key)}`),
        ),
      ),
      `_${creditsFor(now.state)}_`,
    ],
  };
  return [index, ...characters, ...scenes, ...played, ...spells];
}
