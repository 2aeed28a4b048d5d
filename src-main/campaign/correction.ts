/** Correcting a cast of any system: what the panel starts from, the difference that a change makes, and the change. */
import { dequal } from 'dequal';
import type { System } from '#shared/model/basics';
import type { CorrectionDraft } from '#shared/model/systems';
import { NO_CHANGE, refuse } from '#shared/result';
import type { CorrectionPreview } from '#shared/views/correction';
import type { Die } from '../rules/numbers';
import { momentOf, wouldFollow, type CampaignContext, type CampaignMoment } from './campaign-ledger';
import { directorsWording, isNoteworthy, lineOf } from './history/describe';
import { differences } from './history/differences';
import type { AnyFact } from './ledger/entry';
import { SYSTEMS, type State } from './systems';
import type { CastRef } from './table/cast';
import type { CommonCorrection, Moments, Redecided } from './table/corrected';
import { commonCorrection } from './table/correction';
import type { Commands, Queries } from './table/handlers';
import { withPresentNames } from './table/names';
import { checkSeal, sealed } from './table/spells/cast';
import { liveCast } from './table/spells/reversal';
import { sentence } from './table/wording';
import { tableView } from './view';

interface Subject extends Moments<State> {
  now: CampaignMoment;
  cast: CastRef;
  fact: AnyFact;
  system: System;
}

function subjectOf(now: CampaignMoment, castId: string): Subject & { then: CampaignMoment } {
  if (now.state.reversed.has(castId)) refuse('That cast was reversed, so there is nothing of it to correct.');
  return { ...liveCast(now, castId), now, then: momentOf(now.ledger.at(now.ledger.indexOf(castId))) };
}

function redecide(
  { then, fact, system }: Subject,
  corrected: CorrectionDraft,
  world: { id: string; die: Die },
): Redecided {
  return corrected.system === system
    ? SYSTEMS[system].redecide(then, corrected, fact, world)
    : refuse('A correction keeps the kind of magic.');
}

function settle(subject: Subject, corrected: CorrectionDraft, after: AnyFact): CommonCorrection & AnyFact {
  const { cast, fact, system } = subject;
  const common = commonCorrection(
    subject,
    cast,
    [fact, after],
    corrected.sides.some(({ draft }) => draft.secret),
  );
  return SYSTEMS[system].correct(subject, common, fact, after);
}

/** The difference, if every die that is still to be rolled showed `face`. */
function supposing(
  subject: Subject,
  corrected: CorrectionDraft,
  face: number,
): Omit<CorrectionPreview, 'seal'> {
  const {
    now: { state, visibility, ledger },
    cast,
    system,
  } = subject;
  const { quotes, fact, unrolled } = redecide(subject, corrected, { id: 'preview', die: () => face });
  const blank = { quotes, unrolled, problem: null, result: null, changes: [], done: [], kept: [] };
  if (!fact.ok) return { ...blank, problem: fact.reason };
  const correction = settle(subject, corrected, fact.value);
  const { kept, secret } = correction;
  const following = wouldFollow(ledger, correction).filter(isNoteworthy);
  const done = [
    ...correction.done,
    ...following.map((event) => sentence(directorsWording(state, event).wording)),
  ];
  const changes = differences(
    directorsWording(state, subject.fact).wording,
    directorsWording(state, fact.value).wording,
  );
  if (secret !== visibility.isMarked(cast.id))
    done.push(secret ? 'It becomes secret' : 'It is no longer secret');
  return {
    ...blank,
    result: SYSTEMS[system].result(withPresentNames(state, fact.value)),
    changes,
    done,
    kept,
  };
}

/** With dice still to roll, only what holds however they fall is shown. */
function preview(subject: Subject, corrected: CorrectionDraft): CorrectionPreview {
  const worst = supposing(subject, corrected, 1);
  if (worst.unrolled.length === 0) return sealed(worst);
  const best = supposing(subject, corrected, 6);
  const certain = <T>(these: T[], those: T[]): T[] =>
    these.filter((each) => those.some((other) => dequal(each, other)));
  return sealed({
    ...worst,
    result: null,
    changes: certain(worst.changes, best.changes),
    done: certain(worst.done, best.done),
    kept: certain(worst.kept, best.kept),
  });
}

export const correctionQueries = {
  'correction.start'({ castId }, now) {
    const { then, fact, system } = subjectOf(now, castId);
    const corrected = SYSTEMS[system].corrected(then, fact);
    for (const { draft } of corrected.sides) draft.secret = now.visibility.isMarked(castId);
    return {
      then: tableView(then.ledger),
      line: lineOf(now, now.ledger.find(castId) ?? refuse('That is not a cast.')),
      corrected,
    };
  },
  'correction.preview': ({ castId, corrected }, now) => preview(subjectOf(now, castId), corrected),
} satisfies Partial<Queries<State, CampaignContext>>;

export const correctionCommands = {
  'cast.correct'({ castId, corrected, seal }, now) {
    const subject = subjectOf(now, castId);
    const { fact } = redecide(subject, corrected, now);
    if (!fact.ok) return refuse(fact.reason);
    if (seal !== null) checkSeal(preview(subject, corrected), seal);
    const correction = settle(subject, corrected, fact.value);
    // As stored, where a field that is `undefined` is no field.
    const isSame = dequal(
      ...([subject.fact, fact.value].map((each) => JSON.parse(JSON.stringify(each))) as [unknown, unknown]),
    );
    return isSame && correction.secret === now.visibility.isMarked(castId) ? refuse(NO_CHANGE) : correction;
  },
} satisfies Partial<Commands<AnyFact, State, CampaignContext>>;
