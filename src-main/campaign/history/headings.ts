/** The headings of a session in the Ledger: one for each stay in a scene, each fight and each day. */
import { joined, plural } from '#shared/format/text';
import { dayOf } from '#shared/format/time';
import type { SessionNumber } from '#shared/model/session';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import type { Entry } from '../fold/entry';
import { entriesOf, sessionRange } from '../story/sessions';
import { stageBefore, stagedBy } from '../story/stage';
import { withPresentNames } from '../table/names';

export interface Heading {
  title: string;
  about: string;
  /** It marks only a new day or the end of a fight. It is dropped if no spell or note comes under it. */
  isMinor: boolean;
}

interface Fight {
  rounds: number;
}

/** What the entries under one heading have in common. */
interface Stretch {
  sceneId: string;
  day: number;
  fight: Fight | undefined;
  between: Entry['between'];
  heading: Heading;
}

const BETWEEN = { preparation: 'Before the session', bookkeeping: 'After the session' };

function goesOn(stretch: Stretch, next: Omit<Stretch, 'heading'>): boolean {
  if (stretch.between || next.between) return stretch.between === next.between;
  const isSameTime = !!next.fight || stretch.day === next.day;
  return stretch.sceneId === next.sceneId && stretch.fight === next.fight && isSameTime;
}

/** By the id of each live entry. */
export function headingsOf(ledger: ReadonlyCampaign, session: SessionNumber): Map<string, Heading> {
  const { state } = ledger;
  const headings = new Map<string, Heading>();
  // Each scene has its own fight, which may have begun in an earlier session.
  const fights = new Map<string, Fight>();
  const [from] = sessionRange(ledger, session);
  let stage = stageBefore(ledger, from);
  let stretch: Stretch | undefined;

  for (const entry of entriesOf(ledger, session)) {
    const { id, fact, clock, round, backstage } = entry;
    const between = fact.type === 'campaign.created' ? 'preparation' : entry.between;
    stage = stagedBy(entry) ?? stage;
    const sceneId = backstage ?? stage?.id ?? '';
    const isFighting = fact.type === 'fight.started' || round !== undefined;
    if (isFighting && !fights.has(sceneId)) fights.set(sceneId, { rounds: 1 });
    const fight = fights.get(sceneId);
    const next = { sceneId, day: dayOf(clock), fight, between };

    if (!stretch || !goesOn(stretch, next)) {
      const scene = backstage ? state.scenes.get(backstage) : stage && withPresentNames(state, stage);
      const followsFight = !fight && !!stretch?.fight && stretch.sceneId === sceneId;
      const place = followsFight ? 'After the fight' : (scene?.name ?? 'Elsewhere');
      const isSamePlace = !stretch || stretch.sceneId === sceneId;
      const isMinor = isSamePlace && !fight && !between;
      stretch = { ...next, heading: { title: between ? BETWEEN[between] : place, about: '', isMinor } };
    }
    if (fight) fight.rounds = Math.max(fight.rounds, round ?? 1);
    const fightText = stretch.fight && !between && `a fight of ${plural(stretch.fight.rounds, 'round')}`;
    stretch.heading.about = joined([`Day ${stretch.day}`, fightText]);
    headings.set(id, stretch.heading);
    if (fact.type === 'fight.ended') fights.delete(sceneId);
  }
  return headings;
}
