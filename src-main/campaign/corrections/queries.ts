/** What the correction form starts from, and the difference that it would make. */
import { dequal } from 'dequal';
import type { Input } from '#shared/contract';
import { distinct } from '#shared/format/text';
import type { CorrectionDraft } from '#shared/model/systems';
import { attempt } from '#shared/result';
import type { CorrectionPreview, Difference } from '#shared/views/correction';
import type { CampaignContext } from '../fold/campaign-ledger';
import { directorsWording, lineOf } from '../history/describe';
import { differences } from '../history/differences';
import type { AnyFact } from '../ledger/entry';
import { castsOf, SYSTEMS, type State } from '../systems';
import type { Queries } from '../table/handlers';
import { withPresentNames } from '../table/names';
import { sealed } from '../table/spells/cast';
import { tableView } from '../view/table';
import { changesBetween } from './changes';
import {
  correctionTo,
  formOf,
  harmCorrection,
  redecide,
  reversalOf,
  subjectOf,
  type Correction,
  type Subject,
} from './decide';
import { withMends } from './loose-ends';

const differencesTo = ({ now: { state, ledger }, cast, last }: Subject, version: AnyFact): Difference[] => {
  const { fact } = ledger.find(cast.id) ?? last;
  return differences(directorsWording(state, fact).wording, directorsWording(state, version).wording);
};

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
  const later = ledger.live.slice(ledger.indexOf(cast.id));
  const kept = later.flatMap(({ fact, inert }) =>
    fact.type === 'figures.kept' && !inert ? fact.changes : [],
  );
  return kept.length > 0
    ? [`Until you take it back, “Figures were kept” still adds: ${kept.join(', ')}`]
    : [];
}

type Supposition = Omit<CorrectionPreview, 'seal' | 'isOutdated'>;
type Asked = Input<'correction.preview'>;

/** The difference, if every die that is still to be rolled showed `face`. */
function supposing(subject: Subject, { corrected, mendIds }: Asked, face: number): Supposition {
  const { now, cast } = subject;
  const { quotes, fact, unrolled } = redecide(subject, corrected, 'preview', () => face);
  if (!fact.ok)
    return {
      quotes,
      unrolled,
      problem: fact.reason,
      result: null,
      changes: [],
      done: [],
      moot: [],
      looseEnds: [],
    };
  const { revision, fold, looseEnds } = withMends(now, correctionTo(subject, corrected, fact.value), mendIds);
  const { done, moot, following } = changesBetween(now.ledger, fold);
  // As it would count, with its Harm placed on the tracks of its time.
  const played = fold.live[now.ledger.indexOf(cast.id)]?.fact ?? fact.value;
  return {
    quotes,
    unrolled,
    problem: null,
    result: SYSTEMS[corrected.system].cast.result(withPresentNames(now.state, played)),
    changes: differencesTo(subject, played),
    done: [...secrecyChanges(subject, revision), ...done, ...following, ...keptSince(subject)],
    moot,
    looseEnds,
  };
}

/**
 * With dice still to roll, shows only what holds both for all 1s and for all 6s. Loose ends of either are
 * listed.
 */
function certainly(subject: Subject, asked: Asked): Supposition {
  const worst = supposing(subject, asked, 1);
  if (worst.unrolled.length === 0) return worst;
  const best = supposing(subject, asked, 6);
  const inBoth = <T>(these: T[], those: T[]): T[] =>
    these.filter((each) => those.some((other) => dequal(each, other)));
  return {
    ...worst,
    result: null,
    changes: inBoth(worst.changes, best.changes),
    done: inBoth(worst.done, best.done),
    moot: inBoth(worst.moot, best.moot),
    looseEnds: distinct([...best.looseEnds, ...worst.looseEnds], ({ entryId }) => entryId),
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

  'correction.preview'(asked, now) {
    const { castId, corrected } = asked;
    const subject = subjectOf(now, castId);
    return {
      ...certainly(subject, asked),
      isOutdated: corrected.afresh || isOutdated(subject, corrected),
      seal: sealOf(subject, corrected).seal,
    };
  },

  'reversal.looseEnds': ({ castId, mendIds }, now) =>
    withMends(now, reversalOf(now, castId), mendIds).looseEnds,

  'harm.looseEnds': (input, now) => withMends(now, harmCorrection(now, input), input.mendIds).looseEnds,
} satisfies Partial<Queries<State, CampaignContext>>;
