import { alteration } from '#shared/format/spell';
import { tally } from '#shared/format/story';
import { distinct, plural } from '#shared/format/text';
import { moment } from '#shared/format/time';
import type { Ref } from '#shared/model/basics';
import type { SessionNumber } from '#shared/model/session';
import type { Outcome } from '#shared/model/spell';
import type { Detail, Recap, RecapItem } from '#shared/views/ledger';
import { sum } from '../../rules/numbers';
import { LEAD, STANDING, STORY, type ChronicleSession } from '../chronicle/chronicle';
import { behaviourOf } from '../fold/entry';
import { type State } from '../systems';
import { inForce } from '../table/alterations/applied';
import { HARM_TAKEN } from '../table/characters/harm';
import { isPlay } from '../table/fact';
import { linesOf, type StoryLine } from './lines';
import type { Narrated, Narrator } from './narrator';
import { isPlayed, replaySessions } from './sessions';
import { lastStaged } from './stage';

/** As YYYY-MM-DD, in this computer's time zone. */
const localDays = new Intl.DateTimeFormat('sv-SE');

/** A row for each id, under the name that goes with it. */
function grouped<T>(pairs: [Ref, T][], text: (values: T[]) => string): Detail[] {
  const groups = new Map<string, { label: string; values: T[] }>();
  for (const [{ id, name }, value] of pairs) {
    const group = groups.get(id) ?? { label: name, values: [] };
    group.values.push(value);
    groups.set(id, group);
  }
  return [...groups.values()].map(({ label, values }) => ({ label, text: text(values) }));
}

/** Each distinct text once, with how often it came up. */
export const tallied = (texts: string[]): { text: string; times: number }[] =>
  distinct(texts).map((text) => ({ text, times: texts.filter((each) => each === text).length }));

const outcomesText = (all: Outcome[]): string =>
  `${plural(all.length, 'cast')}: ${tallied(all)
    .map(({ text, times }) => plural(times, text, text === 'success' ? 'successes' : `${text}s`))
    .join(', ')}`;

const itemOf = ({ label, secret, rewording, hasLapsed, first }: StoryLine, text: string): RecapItem => ({
  label,
  text,
  ...(secret && { secret }),
  ...(((rewording && !hasLapsed) || first.story.kind === 'note') && { written: true }),
});

/** `then` is the state at the session's end. */
function sections(narrator: Narrator, then: State, all: Narrated[]): Recap['sections'] {
  // A reversed cast stays in the log, and out of the totals.
  const entries = all.filter(({ entry }) => !entry.inert);
  const accounts = entries.map(({ told }) => told.account);
  const casts = accounts.flatMap((account) => account.casts);
  const tallies = accounts.flatMap((account) => account.tallies).filter(({ amount }) => amount > 0);
  const ofSystems = distinct(tallies.map(({ kind }) => kind)).filter((kind) => kind !== HARM_TAKEN);
  const totals = [...ofSystems, HARM_TAKEN].map((kind) => ({
    title: kind.title,
    items: grouped(
      tallies.filter((each) => each.kind === kind).map((each) => [each, each.amount]),
      (all) => kind.text(sum(all)),
    ),
  }));
  const alterations = casts.flatMap(({ caster, alterations }) =>
    inForce(alterations).map((each): [Ref, string] => [caster, alteration(each)]),
  );
  const corrected = accounts.flatMap(({ description: { corrected, clock, subject, text } }) =>
    corrected ? [{ label: moment(clock), text: `${subject} ${text}` }] : [],
  );
  const played = new Set(
    entries.flatMap(({ entry }) => {
      const behaviour = behaviourOf(entry.fact);
      const ids = (isPlay(behaviour) && behaviour.kind !== 'clock' && behaviour.concerns?.(entry.fact)) || [];
      return ids.filter((id) => id !== null && narrator.isNamed(entry, id));
    }),
  );
  const lines = linesOf(narrator, then, all);
  const lead = lines.flatMap((line) => (line.leads ? itemOf(line, line.headline) : []));
  const story = lines.map((line) =>
    Object.assign(itemOf(line, line.text), { heading: line.heading, weight: line.weight }),
  );

  const figures = [
    {
      title: 'Casts',
      items: grouped(
        casts.map(({ caster, outcome }) => [caster, outcome]),
        outcomesText,
      ),
    },
    ...totals,
    { title: 'Alterations', items: grouped(alterations, (all) => tally(tallied(all))) },
    { title: 'Spells fired', items: accounts.flatMap((account) => account.firings) },
    { title: 'Corrected', items: corrected },
  ];
  const whole: Recap['sections'] = [
    { title: LEAD, part: 'lead', items: lead },
    { title: STORY, part: 'story', items: story },
    { title: STANDING, part: 'closing', items: narrator.standing(then, played) },
    { title: 'Still waiting', part: 'closing', items: narrator.waiting(then) },
    ...figures.map((section) => ({ ...section, part: 'figures' as const })),
  ];
  return whole.filter(({ items }) => items.length > 0);
}

/**
 * One session, or all, as a reader may know them. A session that has not begun, or of which the reader knows
 * nothing, is left out. Each is made only when it is asked for. After `most` entries it gives one more and
 * stops, and that session has no recap.
 */
export function* recount(
  narrator: Narrator,
  only: SessionNumber | null,
  most = Infinity,
): Generator<ChronicleSession, undefined> {
  const { ledger, version } = narrator;
  const { titles, sessions: begun } = ledger.state;
  let entries: Narrated[] = [];
  const sceneIds = new Set<string>();
  let room = most;
  for (const { state: then, entry, number, isLast } of replaySessions(ledger, only, version)) {
    const told = begun.has(number) ? narrator.entry(entry) : null;
    if (told) entries.push({ entry, told });
    const scene = told && isPlayed(entry) && narrator.scene(entry, lastStaged(then));
    if (scene) sceneIds.add(scene.id);
    const isCut = !!told && --room < 0;
    const [first] = entries;
    if (first && (isCut || isLast)) {
      const opening = entries.find((each) => isPlayed(each.entry)) ?? first;
      const head = {
        number,
        title: titles.get(number) ?? '',
        date: localDays.format(Date.parse(opening.entry.at)),
        from: first.entry.clock,
        to: then.clock,
      };
      yield {
        recap: { ...head, sections: isCut ? [] : sections(narrator, then, entries) },
        entries: entries.map((each) => each.told),
        sceneIds: [...sceneIds],
      };
      entries = [];
      sceneIds.clear();
    }
    if (isCut) return;
  }
}
