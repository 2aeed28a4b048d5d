/** A character's story: their milestones, over a chart by session. */
import { chunk, maxBy, minBy, sumBy } from 'es-toolkit';
import { capital, joined, number, plural } from '#shared/format/text';
import type { CharacterStory, ChartColumn, LifeEvent } from '#shared/views/book';
import type { CampaignMoment } from '../fold/campaign-ledger';
import { contentsOf, type Chapter, type NotedMilestone } from '../book/contents';
import { pageOfCast } from '../book/pages';
import { castsOf, SYSTEMS } from '../systems';
import { withPresentNames } from '../table/names';
import { sessionOf } from '../table/sessions/numbers';
import { characterOf, type TrailPoint } from '../table/state';
import { trailOf } from '../fold/trail';
import { directorsWording } from './describe';

const WORST_SLIPS = 3;
/** With more changes than this, a session shows only its worst moment. */
const MOST_STEPS = 48;
const MOST_COLUMNS = 40;

type Worst = 'lowest' | 'highest';

/** All milestones that were not struck out, but of those that cost Harm only the worst few. */
function worthTelling({ state }: CampaignMoment, all: NotedMilestone[]): NotedMilestone[] {
  const slips = all.filter(({ harm }) => harm).sort((one, other) => (other.harm ?? 0) - (one.harm ?? 0));
  const worst = slips.slice(0, WORST_SLIPS);
  return all.filter((each) => (each.harm ? worst.includes(each) : !state.struckOut.has(each.entry.id)));
}

function lifeEvent(now: CampaignMoment, { entry, fact, characterId, text, harm }: NotedMilestone): LifeEvent {
  const { state, ledger } = now;
  const line = { entryId: entry.id, session: sessionOf(state, entry), harm: harm ? `${harm} Harm` : '' };
  if (text === undefined) {
    const { wording } = directorsWording(state, fact);
    return { ...line, text: joined([capital(wording.text), wording.aside]) };
  }
  const castId = entry.fact.type === 'cast.consequence' ? entry.fact.cast.id : entry.id;
  const casts = castsOf(withPresentNames(state, (ledger.find(castId) ?? entry).fact));
  const cast = casts.find(({ caster }) => caster.id === characterId);
  const page = cast && pageOfCast(ledger, castId, cast);
  return { ...line, text: joined([page?.name ?? cast?.name, text], ': ') };
}

/** For each session from the one in which the trail starts: how it stood at the start, and each change. */
function bySession({ state, ledger }: CampaignMoment, trail: TrailPoint[]): Map<number, TrailPoint[]> {
  const sessions = new Map<number, TrailPoint[]>();
  const lastBegun = Math.max(1, state.session.number - (state.session.lastPlayAt ? 0 : 1));
  let session = 0;
  const reach = (next: number, standing: TrailPoint | undefined): void => {
    if (!standing) {
      session = next;
      sessions.set(session, []);
      return;
    }
    while (session < next) {
      session++;
      sessions.set(session, [standing]);
    }
  };
  for (const point of trail) {
    const entry = ledger.live[point.place];
    reach(Math.min(lastBegun, entry ? sessionOf(state, entry) : 1), point.earlier);
    sessions.get(session)?.push(point);
  }
  reach(lastBegun, trail.at(-1));
  return sessions;
}

function chartOf(
  now: CampaignMoment,
  trail: TrailPoint[],
  worst: Worst,
  marked: Set<number>,
): Pick<CharacterStory['charts'][number], 'shows' | 'columns'> {
  const sessions = [...bySession(now, trail)];
  const isCrowded = trail.length + sessions.length > MOST_STEPS;
  const drawn = new Set<TrailPoint>();
  const stepOf = (point: TrailPoint, among = [point]): ChartColumn['steps'][number] => {
    // A point that is carried into the next session is marked only where it was made.
    const isMarked = among.some((each) => marked.has(each.place) && !drawn.has(each));
    for (const each of among.slice(-1)) drawn.add(each);
    const { place, value, ceiling } = point;
    return { entryId: now.ledger.live[place]?.id ?? '', value, ceiling, isMarked };
  };
  const columns = chunk(sessions, Math.ceil(sessions.length / MOST_COLUMNS)).map((run): ChartColumn => {
    const points = run.flatMap(([, each]) => each);
    const extreme = (worst === 'lowest' ? minBy : maxBy)(points, ({ value }) => value);
    const steps = isCrowded && extreme ? [stepOf(extreme, points)] : points.map((point) => stepOf(point));
    return { from: run[0]?.[0] ?? 1, to: run.at(-1)?.[0] ?? 1, steps };
  });
  return { shows: isCrowded ? worst : null, columns };
}

function recordOf({ casts, milestones }: Chapter): string {
  const failed = sumBy(casts, ({ cast }) => Number(cast.outcome === 'failure'));
  const harm = sumBy(milestones, ({ harm = 0 }) => harm);
  return joined([
    casts.length > 0 && `${plural(casts.length, 'spell')} cast, ${number(failed)} failed`,
    harm > 0 && `${number(harm)} Harm from them`,
  ]);
}

export function storyOf(now: CampaignMoment, characterId: string, count: number): CharacterStory {
  const { state, ledger } = now;
  const character = characterOf(state, characterId);
  const chapter = contentsOf(ledger).chapterOf(characterId);
  const milestones = worthTelling(now, chapter.milestones);
  const marked = new Set(milestones.flatMap(({ harm, place }) => (harm ? place : [])));
  const charts = state.systems.flatMap((system) => {
    const { figure, worst, ceiling } = SYSTEMS[system].chart;
    const trail = ceiling(character) === undefined ? [] : trailOf(state, characterId, system);
    return trail.length > 1 ? { system, figure, ...chartOf(now, trail, worst, marked) } : [];
  });
  const latest = milestones.toReversed().slice(0, count);
  return {
    charts,
    record: recordOf(chapter),
    lines: latest.map((each) => lifeEvent(now, each)),
    total: milestones.length,
  };
}
