/** The words of a recap's line, from one story or from several that are folded together. */
import { capital, distinct, joined, list, namesOf, plural, inQuotes, sentences } from '#shared/format/text';
import { duration } from '#shared/format/time';
import type { Outcome } from '#shared/model/spell';
import { sum } from '../../rules/numbers';
import { harmDeed, harmSentences } from '../table/harm/wording';
import { UNSEEN, WEIGHT, type CastStory, type HarmTold, type Story } from '../table/story';
import { namesByTotal } from '../table/totals';

interface Prose {
  text: string;
  /** Its gist, for the lead. It is unset for the Director's own words, whose first sentence is used. */
  headline?: string;
  weight: number;
}

export const LONGEST_HEADLINE = 240;

const RESULTS: Record<Outcome, string> = {
  success: 'and it worked',
  partial: 'with partial success',
  failure: 'but it failed',
};

const COUNTED: [Outcome, string, string][] = [
  ['success', 'success', 'successes'],
  ['partial', 'partial success', 'partial successes'],
  ['failure', 'failure', 'failures'],
];

const outcomesText = (all: Outcome[]): string =>
  list(
    COUNTED.flatMap(([outcome, one, many]) => {
      const count = all.filter((each) => each === outcome).length;
      return count > 0 ? plural(count, one, many) : [];
    }),
  );

const times = (count: number): string | false => count > 1 && (count === 2 ? 'twice' : `${count} times`);

/** Grimoire's own name for someone may open a sentence. A name that was typed stays as it is. */
const opening = (text: string): string => (text.startsWith(UNSEEN) ? capital(text) : text);

const told = (headline: string, weight: number, more: string[] = []): Prose => ({
  text: sentences([headline, ...more].map(opening)),
  headline: sentences([opening(headline)]),
  weight,
});

const weightOfHarm = (harm: HarmTold[]): number =>
  harm.some(({ amount }) => amount > 0) ? WEIGHT.harm : WEIGHT.notable;

function weightOfCast({ verb, outcome, desperate, aftermath = [], harm, effect }: CastStory): number {
  const hasCost = aftermath.length > 0;
  if (outcome === 'failure' && (desperate || hasCost)) return WEIGHT.climax;
  if (hasCost || (verb === 'dispelled' && outcome !== 'failure')) return WEIGHT.major;
  if (harm.length > 0) return WEIGHT.harm;
  const isPlain = verb === 'cast' && outcome === 'success' && !effect && !desperate;
  return isPlain ? WEIGHT.routine : WEIGHT.notable;
}

/** Such as: Little Sun (Conjure Light Orb, “Warms the stew”). */
function spellText({ spell, goesByEffect, page, effect }: CastStory): string {
  const ownName = goesByEffect ? inQuotes(spell.name) : spell.name;
  const about = joined([page && ownName, effect && inQuotes(effect)], ', ');
  return joined([page?.name ?? ownName, about && `(${about})`], ' ');
}

function castSentence(first: CastStory, all: CastStory[]): string {
  const { caster, verb, spell, outcome, desperate, voided } = first;
  if (verb === 'dispelled') {
    return outcome === 'failure'
      ? joined([caster.name, 'failed', times(all.length), 'to dispel', spell.name], ' ')
      : `${caster.name} dispelled ${spell.name}`;
  }
  const targets = distinct(namesOf(all.flatMap((each) => each.targets)));
  const deed = joined(
    [
      `${caster.name} ${verb} ${spellText(first)}`,
      times(all.length),
      targets.length > 0 && `at ${list(targets)}`,
      desperate && 'in desperation',
    ],
    ' ',
  );
  if (all.length > 1) return `${deed}: ${outcomesText(all.map((each) => each.outcome))}`;
  if (voided) return `${deed}, but it was voided`;
  // “It worked” would read as if it had fired.
  return `${deed}, ${verb === 'laid' && outcome === 'success' ? 'and it took hold' : RESULTS[outcome]}`;
}

/** A cast leads for what came of it, so the whole text is its headline if that is short enough. */
function castProse(first: CastStory, all = [first]): Prose {
  const prose = told(castSentence(first, all), Math.max(...distinct(all.map(weightOfCast))), [
    ...harmSentences(all.flatMap(({ harm }) => harm)),
    ...all.flatMap(({ aftermath = [] }) => aftermath),
  ]);
  if (prose.text.length <= LONGEST_HEADLINE) prose.headline = prose.text;
  return prose;
}

function opposedProse(sides: CastStory[]): Prose {
  const each = sides.map((side) => castProse(side));
  const weight = Math.max(WEIGHT.major, ...each.map((side) => side.weight));
  const clash = `${list(namesOf(sides.map(({ caster }) => caster)))} cast against each other`;
  const winners = sides.flatMap(({ caster, outcome }) => (outcome === 'failure' ? [] : caster.name));
  const result =
    winners.length === sides.length ? 'each spell worked' : `${list(winners) || 'no one'} prevailed`;
  const texts = each.map(({ text }) => text);
  return { ...told(clash, weight, texts), headline: `${clash}, and ${result}.` };
}

type StoryOf<K extends Story['kind']> = Story & { kind: K };

const ofKind = <K extends Story['kind']>(stories: Story[], kind: K): StoryOf<K>[] =>
  stories.filter((story): story is StoryOf<K> => story.kind === kind);

function harmProse({ by }: StoryOf<'harm'>, all: StoryOf<'harm'>[]): Prose {
  const harm = all.flatMap((each) => each.harm);
  const reasons = joined(distinct(all.map(({ reason }) => reason)), '; ');
  const deed = by ? `${by.name} ${harmDeed(harm)}` : harmSentences(harm).join('; ');
  return told(joined([deed, reasons], ': '), weightOfHarm(harm));
}

function awardProse(awards: StoryOf<'award'>[]): Prose {
  const totals = namesByTotal(awards.map(({ who, xp }) => ({ key: who.id, name: who.name, amount: xp })));
  const parts = totals.map(({ names, amount }) =>
    names.length > 1
      ? `${list(names)} were awarded ${amount} XP each`
      : `${list(names)} was awarded ${amount} XP`,
  );
  return told(parts.join('; '), WEIGHT.routine);
}

/** A fired spell's name, with its Effect unless the name or the Director's own words say that already. */
function firedText({ spell, effect = '', what }: StoryOf<'recording'>): string {
  const isSaid = spell.name.includes(effect) || what.includes(effect);
  return isSaid ? spell.name : `${spell.name} (${inQuotes(effect)})`;
}

function firingProse({ spell }: StoryOf<'firing'>, recording: StoryOf<'recording'> | undefined): Prose {
  const name = recording ? firedText(recording) : spell.name;
  const by = recording?.by.name;
  return told(by ? `${name} fired, set off by ${by}` : `${name} fired`, WEIGHT.climax, [
    recording?.what ?? '',
    ...harmSentences(recording?.harm ?? []),
  ]);
}

/** `stories` start with `first`, and are those that `repeatKey` or one rewording holds together. */
export function proseOf(first: Story, stories: Story[]): Prose {
  switch (first.kind) {
    case 'cast':
      return castProse(first, ofKind(stories, 'cast'));
    case 'opposed':
      return opposedProse(first.sides);
    case 'harm':
      return harmProse(first, ofKind(stories, 'harm'));
    case 'fall':
      return told(`${list(ofKind(stories, 'fall').map(({ who }) => who.name))} fell`, WEIGHT.climax);
    case 'rise':
      return told(`${list(ofKind(stories, 'rise').map(({ who }) => who.name))} got up`, WEIGHT.climax);
    case 'award':
      return awardProse(ofKind(stories, 'award'));
    case 'firing':
      return firingProse(first, ofKind(stories, 'recording')[0]);
    case 'recording': {
      const { by, what, harm } = first;
      const deed = by.name ? `was set off by ${by.name}` : 'took effect';
      return told(`${firedText(first)} ${deed}`, WEIGHT.climax, [what, ...harmSentences(harm)]);
    }
    case 'time': {
      const length = duration(sum(ofKind(stories, 'time').map(({ seconds }) => seconds)));
      const sleepers = list(namesOf(first.sleepers));
      return sleepers
        ? told(`${sleepers} slept for ${length}`, WEIGHT.routine)
        : told(`${length} passed`, WEIGHT.notable);
    }
    case 'arrival':
      return told(`The story moved to ${first.scene.name}`, WEIGHT.notable);
    case 'fightStart':
      return told('A fight broke out', WEIGHT.notable);
    case 'fightEnd': {
      const ended = `The fight ended in round ${first.rounds}`;
      const fallen = list(namesOf(first.fallen));
      return fallen ? told(`${ended}, with ${fallen} down`, WEIGHT.climax) : told(ended, WEIGHT.notable);
    }
    case 'note':
      return { text: sentences([first.text]), weight: WEIGHT.major };
    case 'plain':
      return told(joined([first.text, times(stories.length)], ', '), first.weight);
  }
}

/** Stories with one key are repeats of each other. One that matters by itself has none. */
export function repeatKey(story: Story): string | null {
  if (story.kind === 'plain') return `plain ${story.text}`;
  if (story.kind === 'harm') {
    const whom = story.harm.map(({ target, amount }) => `${amount > 0} ${target.id ?? target.name}`);
    // Blows with different weapons are not one blow.
    return `harm ${story.by ? `${story.by.id} ${story.reason}` : ''} ${whom.join()}`;
  }
  if (story.kind !== 'cast' || weightOfCast(story) >= WEIGHT.major) return null;
  const { caster, verb, desperate, voided, targets } = story;
  return [caster.id, verb, spellText(story), desperate, voided, targets.length > 0].join('\n');
}

/** Stories with one key are told as one only where nothing comes between them. */
export function runKey(story: Story): string | null {
  if (story.kind === 'time') return `time ${story.sleepers.map(({ id }) => id).join()}`;
  return ['fall', 'rise', 'award'].includes(story.kind) ? story.kind : null;
}
