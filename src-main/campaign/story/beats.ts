/** A session as the single things that a recap can tell, each with its time, its scene and its fight. */
import { joined } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import type { ReadonlyCampaign } from '../campaign-ledger';
import { behaviourOf, type Entry } from '../entry';
import type { State } from '../systems';
import { isPlay } from '../table/fact';
import { withNames } from '../table/names';
import { sessionOf } from '../table/sessions/numbers';
import { plainStory, WEIGHT, type Story } from '../table/story';
import type { Narrated, Narrator } from './narrator';
import { entriesOf, sessionRange } from './sessions';
import { stageBefore, stagedBy, stageOf } from './stage';

export interface Beat {
  /** What an edit holds on to. A firing goes by its spell, as a correction can move it to another entry. */
  key: string;
  entryId: string;
  /** Its place among the session's beats. */
  order: number;
  clock: number;
  round: number | null;
  scene: Ref | null;
  /** The key of the first beat of its fight. */
  fight: string | null;
  story: Story;
  /** Whether it is told unless the Director says otherwise. */
  usual: boolean;
  secret: boolean;
}

/** It looks back only for a session that changes the stage, so a whole log reads each stretch once. */
function openingStage(ledger: ReadonlyCampaign, from: number, entries: Entry[], then: State): Ref | null {
  const stage = entries.some(stagedBy) ? null : stageOf(then);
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
    if (story.kind === 'fightStart' || (round !== null && !fights.has(scene?.id))) fights.set(scene?.id, key);
    const hasNoRoundOfItsOwn = ['fightStart', 'firing', 'note', 'time'].includes(story.kind);
    if (round !== null || hasNoRoundOfItsOwn) beat.fight = fights.get(scene?.id) ?? null;
    if (story.kind === 'fightEnd') fights.delete(scene?.id);
  }
}

/** A heading says as much, once anything is told under it. */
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
  // An added line takes its time and place from what is told before it, as its own entry may be secret by now.
  let place: Pick<Beat, 'clock' | 'round' | 'scene'> = {
    clock: first.clock,
    round: null,
    scene: narrator.scene(first, stage ?? stagedBy(entries[0] ?? first) ?? null),
  };

  function add(key: string, entryId: string, story: Story, usual: boolean, secret: boolean): void {
    const { clock, round, scene } = place;
    beats.push({ key, entryId, order: beats.length, clock, round, scene, fight: null, story, usual, secret });
  }

  function addStories(narrated: Narrated): void {
    const { id, clock } = narrated.entry;
    const { story: own, description } = narrated.told.account;
    const isUsual = own.length > 0;
    const stories = isUsual || !(withAsides || narrator.edit(id)) ? own : asideOf(narrated);
    const scene = narrator.scene(narrated.entry, stage);
    place = { clock, round: description.round, scene };
    for (const story of stories) {
      if (story.kind === 'firing') place.clock = story.at;
      const key = story.kind === 'firing' ? `${story.spell.id}.fired` : id;
      add(key, id, story, isUsual, narrator.isSecret(narrated, story));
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
