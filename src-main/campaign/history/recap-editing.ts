/** Ticking, rewording and adding the lines of a recap. Each acts on a line as its own version has it. */
import type { Input } from '#shared/contract';
import { NO_CHANGE, refuse } from '#shared/result';
import type { RecapLine } from '#shared/views/ledger';
import { digest } from '../../rules/digest';
import type { CampaignContext, CampaignMoment } from '../fold/campaign-ledger';
import { playersNarrator } from '../players/chronicle';
import { Knowledge } from '../players/knowledge';
import { linesOf, namedIn, type StoryLine } from '../story/lines';
import { entriesOf, sessionRange } from '../story/sessions';
import type { State } from '../systems';
import type { TableFact } from '../table/facts';
import type { Commands, Queries } from '../table/handlers';
import { editKey } from '../table/recap-edits';
import { directorsNarrator } from './chronicle';

type Version = Input<'recap.lines'>;

function versionOf(
  now: CampaignMoment,
  { session, players }: Version,
): { lines: StoryLine[]; lastId: string | null } {
  const { ledger, state } = now;
  if (!state.sessions.has(session)) return { lines: [], lastId: null };
  const narrator = players ? playersNarrator(new Knowledge(ledger)) : directorsNarrator(now);
  const [, to] = sessionRange(ledger, session);
  const all = entriesOf(ledger, session).flatMap((recorded) => {
    const entry = narrator.version(recorded);
    const told = entry && narrator.entry(entry);
    return told ? { entry, told } : [];
  });
  return { lines: linesOf(narrator, ledger.at(to).state, all, true), lastId: all.at(-1)?.entry.id ?? null };
}

const lineAt = (now: CampaignMoment, which: Version & { key: string }): StoryLine =>
  versionOf(now, which).lines.find(({ beats }) => beats.some(({ key }) => key === which.key)) ??
  refuse('That line is no longer in this version of the recap.');

const keysOf = ({ beats }: StoryLine): string[] => beats.map(({ key }) => key);

function lineView({ recapEdits }: State, players: boolean, line: StoryLine): RecapLine {
  const { first, heading, label, text, original, rewording, hasLapsed, shown, leads, secret } = line;
  // A rewording that the Director's version inherits from the players' began from other words, so it is never
  // marked as outdated.
  const own = rewording === recapEdits.get(editKey(first.key, players))?.rewording ? rewording : null;
  return {
    key: first.key,
    entryId: first.entryId,
    heading,
    label,
    text,
    original: rewording && original,
    isOutdated: !hasLapsed && !!own && own.was !== digest(original),
    setAside: hasLapsed ? (rewording?.text ?? null) : null,
    isPrivate: !!own && !players && !secret,
    shown,
    leads,
    secret,
  };
}

export const recapQueries = {
  'recap.lines'(version, now) {
    const { lines, lastId } = versionOf(now, version);
    return { lines: lines.map((line) => lineView(now.state, version.players, line)), lastId };
  },
} satisfies Partial<Queries<State, CampaignContext>>;

export const recapCommands = {
  'recap.tick'({ box, ticked, ...which }, now) {
    const line = lineAt(now, which);
    if (line[box] === ticked) refuse(NO_CHANGE);
    if (box === 'leads' && !line.shown) refuse('Tick the line in first.');
    return { type: 'recap.ticked', players: which.players, keys: keysOf(line), box, ticked };
  },

  'recap.reword'({ text, ...which }, now) {
    const { players } = which;
    const line = lineAt(now, which);
    const was = digest(line.original);
    // The same words are saved again to say that they still hold.
    const isOutdated = !!line.rewording && line.rewording.was !== was;
    if (text === null ? !line.rewording : text === (line.rewording?.text ?? line.text) && !isOutdated)
      refuse(NO_CHANGE);
    return { type: 'recap.reworded', players, keys: keysOf(line), text, namedIds: namedIn(line.beats), was };
  },

  'recap.add'({ afterId, players, text }, { ledger }) {
    if (ledger.indexOf(afterId) < 0) refuse('The entry that it would follow was undone.');
    return { type: 'recap.added', players, afterId, text };
  },
} satisfies Partial<Commands<TableFact, State, CampaignContext>>;
