/** What the correction form starts from, and the difference that it would make. */
import { dequal } from 'dequal';
import type { CorrectionDraft } from '#shared/model/systems';
import { attempt } from '#shared/result';
import type { CorrectionPreview, Difference } from '#shared/views/correction';
import type { CampaignContext } from '../campaign-ledger';
import { directorsWording, lineOf } from '../history/describe';
import { differences } from '../history/differences';
import type { AnyFact } from '../ledger/entry';
import { castsOf, SYSTEMS, type State } from '../systems';
import type { Queries } from '../table/handlers';
import { KEPT_FIGURES_ID } from '../table/kept-figures';
import { withPresentNames } from '../table/names';
import { sealed } from '../table/spells/cast';
import { tableView } from '../view';
import { changesBetween } from './changes';
import { correctionTo, formOf, redecide, subjectOf, type Correction, type Subject } from './decide';

const differencesTo = ({ now: { state }, last }: Subject, version: AnyFact): Difference[] =>
  differences(directorsWording(state, last.fact).wording, directorsWording(state, version).wording);

/** A digest of what the Director is looking at: the prices, and the version that they would replace. */
export const sealOf = (subject: Subject, corrected: CorrectionDraft): { seal: string } =>
  sealed({ quotes: redecide(subject, corrected, 'preview', () => 1).quotes, last: subject.last });

function secrecyChanges({ cast, last }: Subject, { secrets, version }: Correction): string[] {
  const conditions = castsOf(version).flatMap(({ delay }) => delay?.conditions ?? []);
  const changes = secrets.map(({ id, secret }) => {
    const name = id === cast.id ? 'It' : conditions.find((each) => each.id === id)?.name;
    return `${name} ${secret ? 'becomes' : 'is no longer'} secret`;
  });
  return last.inert ? ['It is no longer reversed', ...changes] : changes;
}

/** A migration's adjustment stands through a correction, and would otherwise make its figures look wrong. */
function keptSince({ now: { ledger }, cast }: Subject): string[] {
  const kept = ledger.find(KEPT_FIGURES_ID);
  if (kept?.fact.type !== 'figures.kept' || kept.inert || ledger.indexOf(kept.id) < ledger.indexOf(cast.id))
    return [];
  return [`Until you take it back, “Figures were kept” still adds: ${kept.fact.changes.join(', ')}`];
}

type Supposition = Omit<CorrectionPreview, 'seal' | 'isOutdated'>;

/** The difference, if every die that is still to be rolled showed `face`. */
function supposing(subject: Subject, corrected: CorrectionDraft, face: number): Supposition {
  const { now } = subject;
  const { quotes, fact, unrolled } = redecide(subject, corrected, 'preview', () => face);
  if (!fact.ok)
    return { quotes, unrolled, problem: fact.reason, result: null, changes: [], done: [], moot: [] };
  const correction = correctionTo(subject, corrected, fact.value);
  const { done, moot, following } = changesBetween(now.ledger, now.supposing(correction));
  return {
    quotes,
    unrolled,
    problem: null,
    result: SYSTEMS[corrected.system].result(withPresentNames(now.state, fact.value)),
    changes: differencesTo(subject, fact.value),
    done: [...secrecyChanges(subject, correction), ...done, ...following, ...keptSince(subject)],
    moot,
  };
}

/** With dice still to roll, only what holds however they fall is shown. */
function certainly(subject: Subject, corrected: CorrectionDraft): Supposition {
  const worst = supposing(subject, corrected, 1);
  if (worst.unrolled.length === 0) return worst;
  const best = supposing(subject, corrected, 6);
  const inBoth = <T>(these: T[], those: T[]): T[] =>
    these.filter((each) => those.some((other) => dequal(each, other)));
  return {
    ...worst,
    result: null,
    changes: inBoth(worst.changes, best.changes),
    done: inBoth(worst.done, best.done),
    moot: inBoth(worst.moot, best.moot),
  };
}

/** Whether the figures that are kept from the record differ from those that the table of the time now gives. */
function isOutdated(subject: Subject, corrected: CorrectionDraft): boolean {
  const figures = (afresh: boolean): unknown => {
    const fact = attempt(() => redecide(subject, { ...corrected, afresh }, 'preview', () => 1).fact);
    return fact.ok && fact.value.ok && directorsWording(subject.now.state, fact.value.value).wording.casts;
  };
  const fresh = figures(true);
  return !!fresh && !dequal(fresh, figures(false));
}

export const correctionQueries = {
  'correction.start'({ castId }, now) {
    const subject = subjectOf(now, castId);
    return {
      then: tableView(subject.then.ledger),
      line: lineOf(now, now.ledger.find(castId) ?? subject.last),
      corrected: formOf(subject, subject.last.fact),
    };
  },

  'correction.preview'({ castId, corrected }, now) {
    const subject = subjectOf(now, castId);
    return {
      ...certainly(subject, corrected),
      isOutdated: corrected.afresh || isOutdated(subject, corrected),
      seal: sealOf(subject, corrected).seal,
    };
  },
} satisfies Partial<Queries<State, CampaignContext>>;
