/** The notes of an Obsidian vault: one for each session, character, scene and delayed spell, and an index. */
import { pageRow } from '#shared/format/spell';
import { sessionName } from '#shared/format/story';
import { joined } from '#shared/format/text';
import type {
  Chronicle,
  ChronicleCharacter,
  ChronicleScene,
  ChronicleSpell,
  PaperPart,
} from '../../campaign/chronicle/chronicle';
import { creditsFor, logSession } from '../log';
import { bullet, escaped, sessionBlocks } from '../markdown';
import type { Properties } from './front-matter';
import { withLinks } from './links';

interface VaultNote {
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

/** The keys of the sessions in which each subject had a part. */
type Appearances = Map<string, string[]>;

const appearances = (all: Appearances, id: string, link: (key: string) => string): string[] =>
  listed(
    'Sessions',
    (all.get(id) ?? []).map((key) => `- ${link(key)}`),
  );

const characterNote = (
  { id, name, npc, sheet, secret, notes }: ChronicleCharacter,
  all: Appearances,
): VaultNote => ({
  key: id,
  name,
  properties: { kind: npc ? 'non-player character' : 'player character' },
  blocks: (link) => [
    ...marked(secret),
    ...partBlocks({ title: 'Spells', rows: sheet?.pages.map(pageRow) }),
    // The price tables are the same for everyone, and belong on paper.
    ...(sheet?.parts ?? []).filter(({ general }) => !general).flatMap(partBlocks),
    ...ownNotes(notes),
    ...appearances(all, id, link),
  ],
});

const sceneNote = ({ id, name, things, secret, notes }: ChronicleScene, all: Appearances): VaultNote => ({
  key: id,
  name,
  properties: { kind: 'scene' },
  blocks: (link) => [
    ...marked(secret),
    ...listed(
      'What is there',
      things.map((row) => bullet(row)),
    ),
    ...ownNotes(notes),
    ...appearances(all, id, link),
  ],
});

/** `noted` are the characters who have a note to link to. */
const spellNote = (
  { id, name, maker, waiting, rows, secret }: ChronicleSpell,
  all: Appearances,
  noted: Set<string>,
): VaultNote => ({
  key: id,
  name,
  properties: { kind: 'delayed spell', status: waiting ? 'waiting' : 'over' },
  blocks: (link) => [
    ...marked(secret),
    ...(maker ? [`Laid by ${noted.has(maker.id) ? link(maker.id) : escaped(maker.name)}.`] : []),
    ...(rows.length > 0 ? [rows.map((row) => bullet(row)).join('\n')] : []),
    ...appearances(all, id, link),
  ],
});

/** The index comes first. */
export function vaultNotes(chronicle: Chronicle, most = Infinity): VaultNote[] {
  const sessions = Array.from(chronicle.sessions(null, most), (session) => {
    const logged = logSession(session);
    // The first block is the session's heading, and every note is given its own.
    const [, span = '', ...rest] = sessionBlocks(logged, 1, withLinks);
    return {
      key: `session-${logged.number}`,
      name: sessionName(logged),
      properties: { kind: 'session', session: logged.number, date: logged.date },
      span,
      body: rest.join('\n\n'),
      subjects: new Set([...session.entries.flatMap(({ subjectIds }) => subjectIds), ...session.sceneIds]),
    };
  });
  const keysBySubject: Appearances = new Map();
  for (const { key, subjects } of sessions) {
    for (const id of subjects) {
      const keys = keysBySubject.get(id) ?? [];
      keys.push(key);
      keysBySubject.set(id, keys);
    }
  }
  const characters = chronicle.characters().map((each) => characterNote(each, keysBySubject));
  const scenes = chronicle.scenes().map((each) => sceneNote(each, keysBySubject));
  const noted = new Set(characters.map(({ key }) => key));
  const spells = chronicle.spells().map((each) => spellNote(each, keysBySubject, noted));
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
    name: chronicle.campaign,
    properties: { kind: 'campaign' },
    blocks: (link) => [
      ...Object.entries(groups).flatMap(([title, notes]) =>
        listed(
          title,
          notes.map(({ key }) => `- ${link(key)}`),
        ),
      ),
      `_${creditsFor(chronicle)}_`,
    ],
  };
  return [index, ...characters, ...scenes, ...played, ...spells];
}
