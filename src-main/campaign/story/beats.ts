/** A session as the single things that a recap can tell, each with its time, its scene and its fight. */
import { joined } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import { behaviourOf, type Entry } from '../fold/entry';
import type { State } from '../systems';
import { isPlay } from '../table/fact';
import { withNames } from '../table/names';
import { sessionOf } from '../table/sessions/numbers';
import { plainStory, WEIGHT, type Story } from '../table/story';
import { filledIn } from './filled-in';
import type { Narrated, Narrator } from './narrator';
import { entriesOf, sessionRange } from './sessions';
import { stageBefore, stagedBy, lastStaged } from './stage';

export interface Beat {
  /** What an edit holds on to. A firing goes by its spell, as a correction can move it to another entry. */
  key: string;
  entryId: string;
  /** Its place among the session's beats. */
  order: number;
  clock: number;
  round: number | null;
  scene: Ref | null;
  /** It was done once the session had ended, and so is no part of a fight that was left running. */
  isAfterwards: boolean;
  /** The key of the first beat of its fight. */
  fight: string | null;
  story: Story;
  /** Whether it is told unless the Director says otherwise. */
  usual: boolean;
  secret: boolean;
}

/**
 * The scene on stage when a session opens. If the session never changes it, that is the stage at its end, and
 * no search is needed.
 */
function openingStage(ledger: ReadonlyCampaign, from: number, entries: Entry[], then: State): Ref | null {
  const stage = entries.some(stagedBy) ? null : lastStaged(then);
  return stage ?? stageBefore(ledger, from);
}

/** Play that has no story of its own, for the Director to tick in. */
function asideOf({ entry: { fact }, told }: Narrated): Story[] {
  const { subject, text, kind } = told.account.description;
  if (kind === 'session' || fact.type === 'cast.reversed' || !isPlay(behaviourOf(fact))) return [];
  const sentence = joined([subject, text], ' ');
  const about: Ref[] = [];
  withNames(fact, (each) => void (sentence.includes(each.name) && about.push(each)));
  return [plainStory(sentence, WEIGHT.notable, about)];
}

/** Each scene has its own fight, which may have begun in an earlier session. */
function markFights(beats: Beat[]): void {
  const fights = new Map<string | undefined, string>();
  for (const beat of beats) {
    const { key, round, scene, story } = beat;
    if (beat.isAfterwards) continue;
    if (story.kind === 'fightStart' || (round !== null && !fights.has(scene?.id))) fights.set(scene?.id, key);
    const hasNoRoundOfItsOwn = ['fightStart', 'firing', 'note', 'time'].includes(story.kind);
    if (round !== null || hasNoRoundOfItsOwn) beat.fight = fights.get(scene?.id) ?? null;
    if (story.kind === 'fightEnd') fights.delete(scene?.id);
  }
}

/** Leaves out "The story moved to…" and "A fight broke out" where a heading will say the same. */
function quietenOpenings(beats: Beat[]): void {
  const usual = beats.filter((beat) => beat.usual);
  usual.forEach((beat, index) => {
    const next = usual[index + 1];
    if (beat.story.kind === 'arrival') beat.usual = next?.scene?.id !== beat.scene?.id;
    if (beat.story.kind === 'fightStart') beat.usual = next?.fight !== beat.fight;
  });
}

/** `withAsides` adds the play that is not told unless it is ticked in. */
export function beatsOf(narrator: Narrator, then: State, all: Narrated[], withAsides: boolean): Beat[] {
  const { ledger } = narrator;
  const first = all[0]?.entry;
  if (!first) return [];
  const session = sessionOf(ledger.state, first);
  const [from] = sessionRange(ledger, session);
  const entries = entriesOf(ledger, session);
  const byId = new Map(all.map((each) => [each.entry.id, each]));
  const beats: Beat[] = [];
  let stage = openingStage(ledger, from, entries, then);
  // A line that the Director added takes its time and place from the beat before it, as the entry that it
  // follows may be secret by now.
  let place: Pick<Beat, 'clock' | 'round' | 'scene' | 'isAfterwards'> = {
    clock: first.clock,
    round: null,
    isAfterwards: false,
    scene: narrator.scene(first, stage ?? stagedBy(entries[0] ?? first) ?? null),
  };

  function add(key: string, entryId: string, story: Story, usual: boolean, secret: boolean): void {
    beats.push({ ...place, key, entryId, order: beats.length, fight: null, story, usual, secret });
  }

  function addStories(narrated: Narrated): void {
    const { id, clock, between } = narrated.entry;
    const { story: own, description } = narrated.told.account;
    const isUsual = own.length > 0;
    const stories = isUsual || !(withAsides || narrator.edit(id)) ? own : asideOf(narrated);
    const scene = narrator.scene(narrated.entry, stage);
    const isAfterwards = between === 'bookkeeping';
    place = { clock, round: isAfterwards ? null : description.round, scene, isAfterwards };
    for (const story of stories) {
      if (story.kind === 'firing') place.clock = story.at;
      const key = story.kind === 'firing' ? `${story.spell.id}.fired` : id;
      add(key, id, filledIn(narrator, narrated.entry, story), isUsual, narrator.isSecret(narrated, story));
      if (story.kind === 'fightEnd') place.round = null;
    }
  }

  for (const entry of entries) {
    stage = stagedBy(entry) ?? stage;
    const narrated = byId.get(entry.id);
    if (narrated && !narrated.entry.inert) addStories(narrated);
    for (const { id, text, players } of narrator.added(entry.id))
      add(id, entry.id, { kind: 'note', text }, true, !players);
  }
  markFights(beats);
  quietenOpenings(beats);
  return beats;
}
