/** From a session's beats to the lines of its recap: folded, with the Director's edits, and with a lead. */
import { distinct } from '#shared/format/text';
import { dayOf, moment } from '#shared/format/time';
import { splitSentences } from '../chronicle/sentences';
import type { Ref } from '#shared/model/basics';
import { digest } from '../../rules/digest';
import type { State } from '../systems';
import { castIdOf } from '../table/cast';
import { withNames } from '../table/names';
import type { Rewording } from '../table/recap-edits';
import { WEIGHT } from '../table/story';
import { beatsOf, type Beat } from './beats';
import type { Narrated, Narrator } from './narrator';
import { LONGEST_HEADLINE, proseOf, repeatKey, runKey } from './prose';

const MOST_IN_THE_LEAD = 4;
/** A lead repeats lines of the story, so it is a small part of that. */
const LINES_FOR_EACH_LEAD = 5;
/** A story of fewer lines is read as fast as its lead would be. */
const LEAST_FOR_A_LEAD = 10;

export interface StoryLine {
  first: Beat;
  beats: Beat[];
  /** Its scene or its fight. */
  heading: string;
  label: string;
  text: string;
  headline: string;
  /** As Grimoire words it. */
  original: string;
  rewording: Rewording | null;
  /** What it tells of has changed, so it has Grimoire's words in place of the rewording. */
  hasLapsed: boolean;
  weight: number;
  shown: boolean;
  leads: boolean;
  secret: boolean;
}

type Group = Pick<StoryLine, 'first' | 'beats' | 'rewording'>;

/** The rewordings that this reader gets: those whose every beat is told to them, or was reversed. */
function rewordingsOf(narrator: Narrator, beats: Beat[]): Map<string, Rewording> {
  const { ledger } = narrator;
  const keys = new Set(beats.map(({ key }) => key));
  function isReversed(id: string): boolean {
    const entry = ledger.find(id);
    return !!entry && !!narrator.version(entry)?.inert;
  }
  const made = beats.flatMap(({ key }) => narrator.edit(key)?.rewording ?? []);
  const standing = distinct(made).filter((each) =>
    each.keys.every((key) =>
      keys.has(key) ? narrator.edit(key)?.rewording === each : isReversed(castIdOf(key)),
    ),
  );
  return new Map(standing.map((each) => [each.id, each]));
}

/** Repeats fold within one stay in a scene, one fight and one day. */
function fold(narrator: Narrator, beats: Beat[], rewordings: Map<string, Rewording>): Group[] {
  const groups = new Map<string, Group>();
  let stretch = 0;
  let run = 0;
  let newestKey = '';
  beats.forEach((beat, index) => {
    const { story, scene, fight, clock, secret } = beat;
    const before = beats[index - 1];
    const isNewDay = !fight && dayOf(before?.clock ?? 0) !== dayOf(clock);
    const hasMoved = before?.scene?.id !== scene?.id || before?.fight !== fight;
    if (hasMoved || isNewDay) stretch++;
    if (hasMoved || !before || runKey(before.story) !== runKey(story)) run++;
    const rewording = rewordings.get(narrator.edit(beat.key)?.rewording?.id ?? '') ?? null;
    const repeat = repeatKey(story);
    let key = repeat === null ? beat.key : `${stretch} ${secret} ${repeat}`;
    // A last blow stays beside its fall. Folded into an earlier line, it would leave the fall to whatever came between.
    if (beats[index + 1]?.story.kind === 'fall' && key !== newestKey) key = beat.key;
    if (runKey(story) !== null) key = `run ${secret} ${run}`;
    if (story.kind === 'firing' || story.kind === 'recording') key = `firing ${secret} ${story.spell.id}`;
    if (rewording) key = `reworded ${rewording.id}`;
    if (!groups.has(key)) newestKey = key;
    const group = groups.get(key) ?? { first: beat, beats: [], rewording };
    group.beats.push(beat);
    groups.set(key, group);
  });
  return [...groups.values()];
}

/**
 * Who was down at the end of each fight. A fight with a fall that is ticked out gets no list, which would
 * either give it away or be wrong.
 */
function fallenByFight(beats: Beat[], isShown: (beat: Beat) => boolean): Map<string | null, Ref[]> {
  const fallen = new Map<string | null, Ref[]>();
  const untold = new Set<string>();
  for (const beat of beats) {
    const { story, fight } = beat;
    if (!fight || (story.kind !== 'fall' && story.kind !== 'rise')) continue;
    const others = (fallen.get(fight) ?? []).filter(({ id }) => id !== story.who.id);
    fallen.set(fight, story.kind === 'fall' ? [...others, story.who] : others);
    if (!isShown(beat)) untold.add(fight);
  }
  for (const fight of untold) fallen.delete(fight);
  return fallen;
}

function labelOf({ first, beats }: Group): string {
  if (first.round === null || first.story.kind === 'fightEnd') return moment(first.clock);
  const last = beats.findLast(({ fight, story }) => fight === first.fight && story.kind !== 'recording');
  return last?.round && last.round !== first.round
    ? `Rounds ${first.round}–${last.round}`
    : `Round ${first.round}`;
}

/** The Director's own words lead whole, unless they are long. */
const headlineOf = (text: string): string =>
  text.length <= LONGEST_HEADLINE ? text : (splitSentences(text)[0] ?? text);

export function namedIn(beats: Beat[]): string[] {
  const ids: string[] = [];
  for (const { story } of beats) withNames(story, ({ id }) => void ids.push(id));
  return distinct(ids).filter(Boolean);
}

/**
 * Whether a rewording must be set aside, as it may repeat something that has since been corrected, edited or
 * taken back. A rename does not count.
 */
function hasLostItsSource(
  { ledger, audience }: Narrator,
  { beats, rewording }: Group,
  original: string,
): boolean {
  if (!rewording || rewording.was === digest(original)) return false;
  const { id, keys, namedIds } = rewording;
  const isEdited = (part: string): boolean => ledger.lastChangeOf(castIdOf(part)) > ledger.indexOf(id);
  if (keys.some(isEdited)) return true;
  // Someone whom it names may have been taken back, which matters only to the players.
  if (audience === 'director') return false;
  const named = namedIn(beats);
  return namedIds.some(isEdited) || namedIds.some((each) => !named.includes(each));
}

function lineOf(narrator: Narrator, group: Group, shown: boolean): StoryLine {
  const { first, beats, rewording } = group;
  const stories = beats.map(({ story }) => story);
  const prose = proseOf(first.story, stories);
  const hasLapsed = hasLostItsSource(narrator, group, prose.text);
  const ownWords = hasLapsed ? undefined : rewording?.text;
  const text = ownWords ?? prose.text;
  return {
    first,
    beats,
    rewording,
    hasLapsed,
    shown,
    text,
    heading: '',
    label: labelOf(group),
    headline: (ownWords === undefined && prose.headline) || headlineOf(text),
    original: prose.text,
    weight: prose.weight,
    leads: false,
    secret: beats.every(({ secret }) => secret),
  };
}

/**
 * Marks the lines that lead the recap. It takes the last of each sort, so that five falls do not crowd out a
 * trap.
 */
function chooseLead(narrator: Narrator, lines: StoryLine[]): void {
  // A line that the Director added is where they want it, and a note after the end is no part of the story.
  const isAside = ({ key, entryId, story, isAfterwards }: Beat): boolean =>
    story.kind === 'note' && (key !== entryId || isAfterwards);
  const worthy = lines.filter(
    ({ weight, headline, first }) =>
      !isAside(first) && weight >= WEIGHT.harm && headline.length <= LONGEST_HEADLINE,
  );
  const sortOf = ({ first: { story }, weight }: StoryLine): string =>
    weight === WEIGHT.harm ? 'harm' : `${weight} ${story.kind === 'fightEnd' ? 'fall' : story.kind}`;
  const heaviest = distinct(worthy, sortOf).sort((a, b) => b.weight - a.weight);
  const room = Math.min(MOST_IN_THE_LEAD, Math.floor(lines.length / LINES_FOR_EACH_LEAD));
  const chosen = lines.length < LEAST_FOR_A_LEAD ? [] : heaviest.slice(0, room);
  for (const line of lines) line.leads = narrator.edit(line.first.key)?.leads ?? chosen.includes(line);
}

function headingOf({ scene, fight, isAfterwards }: Beat, before: StoryLine | undefined): string {
  if (isAfterwards) return 'After the session';
  if (fight) return scene ? `${scene.name}: a fight` : 'A fight';
  if (!before) return scene?.name ?? '';
  if (before.first.isAfterwards || before.first.scene?.id !== scene?.id) return scene?.name ?? 'Elsewhere';
  return before.first.fight ? 'After the fight' : before.heading;
}

/** In the order of play. `withLeftOut` adds the lines that are not ticked. */
export function linesOf(narrator: Narrator, then: State, all: Narrated[], withLeftOut = false): StoryLine[] {
  const beats = beatsOf(narrator, then, all, withLeftOut);
  const isShown = ({ key, usual }: Beat): boolean => narrator.edit(key)?.shown ?? usual;
  const shown = beats.filter(isShown);
  const fallen = fallenByFight(beats, isShown);
  for (const beat of beats) {
    if (beat.story.kind === 'fightEnd') beat.story = { ...beat.story, fallen: fallen.get(beat.fight) ?? [] };
  }
  const rewordings = rewordingsOf(narrator, beats);
  const lines = fold(narrator, shown, rewordings).map((group) => lineOf(narrator, group, true));
  chooseLead(narrator, lines);
  const leftOut = withLeftOut ? beats.filter((beat) => !isShown(beat)) : [];
  lines.push(...fold(narrator, leftOut, rewordings).map((group) => lineOf(narrator, group, false)));
  lines.sort((a, b) => a.first.order - b.first.order);
  lines.forEach((line, index) => (line.heading = headingOf(line.first, lines[index - 1])));
  return lines;
}
