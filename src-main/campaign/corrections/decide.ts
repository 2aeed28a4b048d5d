/** From the form on which a cast is corrected to its new version. It is priced against the table of its time. */
import { dequal } from 'dequal';
import type { Input } from '#shared/contract';
import { LIMITS } from '#shared/limits';
import type { Ref } from '#shared/model/basics';
import type { CorrectionDraft } from '#shared/model/systems';
import { NO_CHANGE, refuse } from '#shared/result';
import type { Die } from '../../rules/numbers';
import { momentOf, type CampaignContext, type CampaignMoment } from '../fold/campaign-ledger';
import type { Entry } from '../fold/entry';
import { harmIn, labelOf } from '../history/describe';
import { isUntold, type AnyFact } from '../ledger/entry';
import { castsOf, SYSTEMS, type CastFact } from '../systems';
import type { CastRef } from '../table/cast';
import { checkedBlow } from '../table/harm/commands';
import { checkedHarm, Placing } from '../table/harm/hurt';
import { withPresentNames } from '../table/names';
import type { Earlier, Redecided } from '../table/redecide';
import { secretlyFor } from '../table/state';
import { liveCast } from '../table/spells/record';
import { replayed } from '../fold/replay';
import type { FactsOf } from '../table/fact';
import type { correctionFacts } from '../fold/correction-facts';

export type Revision = FactsOf<typeof correctionFacts>;
export type Correction = Extract<Revision, { type: 'cast.corrected' }>;

/** A cast that is being corrected. */
export interface Subject {
  now: CampaignContext;
  /** Just before the cast. */
  then: CampaignMoment;
  cast: CastRef;
  /** Oldest first. */
  versions: Entry[];
  last: Entry;
}

export function subjectOf(now: CampaignContext, castId: string): Subject {
  const { ledger } = now;
  const cast = liveCast(now, castId);
  const versions = ledger.versionsOf(castId);
  const last = versions.at(-1) ?? refuse('That is not a cast.');
  const then = momentOf(ledger.at(ledger.indexOf(castId)));
  return { now, then, cast, versions, last };
}

/** A version as it was declared and ruled, with what is secret now and its conditions as they now read. */
export function formOf({ now, then, cast }: Subject, version: AnyFact): CorrectionDraft {
  const { state } = now;
  const casts = castsOf(version);
  const { system } = casts[0]?.declared ?? refuse('That is not a cast.');
  const form = structuredClone(SYSTEMS[system].cast.correctionDraft(then, version, cast.id));
  for (const [side, { draft }] of form.sides.entries()) {
    draft.secret = state.secrets.has(cast.id);
    for (const [index, { id, name, secret }] of casts[side]?.delay?.conditions.entries() ?? []) {
      const condition = draft.delay?.conditions[index];
      if (!condition) continue;
      condition.text = state.renames.get(id) ?? name;
      condition.secret = state.secrets.has(id) || (secret && !state.conditions.has(id));
    }
  }
  return form;
}

/**
 * The wordings by which a condition can be recognised: its present one, and its last rewording, which a
 * correction may have made moot.
 */
function wordingsOf({ state, ledger }: Subject['now'], { id, name }: Ref): string[] {
  const last = ledger.live.findLast(
    ({ fact }) => fact.type === 'condition.reworded' && fact.condition.id === id,
  )?.fact;
  const present = state.renames.get(id) ?? name;
  return last?.type === 'condition.reworded' ? [present, last.text] : [present];
}

export function redecide(subject: Subject, corrected: CorrectionDraft, id: string, die: Die): Redecided {
  const { now, then, cast } = subject;
  const versions = subject.versions.toReversed().map(({ fact }) => ({ fact, form: formOf(subject, fact) }));
  if (corrected.system !== versions[0]?.form.system) refuse('A correction keeps the kind of magic.');
  const conditions = subject.versions
    .toReversed()
    .flatMap(({ fact }) => castsOf(fact))
    .flatMap(({ delay }) => delay?.conditions ?? [])
    .flatMap((condition) => wordingsOf(now, condition).map((wording) => ({ condition, wording })));
  const earlier: Earlier = { castId: cast.id, versions, laying: { id, earlier: conditions }, die };
  return SYSTEMS[corrected.system].cast.redecide(then, corrected, earlier);
}

/** A version of the cast, with the running figures of the table before it. */
export const asItCounts = ({ then: { state, ledger } }: Subject, version: AnyFact): AnyFact =>
  replayed(state, version, { castsOf, lastVersionOf: (id) => ledger.find(id) }) ?? version;

/** As they are stored, where a field that is `undefined` is no field. */
export const isSameFact = (one: AnyFact, other: AnyFact): boolean =>
  dequal(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)));

/** The cast and the conditions whose Secret was ticked or unticked on the form. */
function secretsChanged(
  subject: Subject,
  corrected: CorrectionDraft,
  version: AnyFact,
): Correction['secrets'] {
  const { now, cast } = subject;
  const drafts = corrected.sides.map(({ draft }) => draft);
  // Only a spell that is cast alone can be delayed.
  const conditions = (castsOf(version)[0]?.delay?.conditions ?? []).map(({ id, secret }, index) => ({
    id,
    was: now.state.secrets.has(id) || (secret && !now.state.conditions.has(id)),
    asked: [drafts[0]?.delay?.conditions[index]?.secret ?? secret],
  }));
  const whole = {
    id: cast.id,
    was: now.state.secrets.has(cast.id),
    asked: drafts.map(({ secret }) => secret),
  };
  return [whole, ...conditions]
    .filter(({ was, asked }) => asked.includes(!was))
    .map(({ id, was }) => ({ id, secret: !was }));
}

/** Who is told of a cast is settled afresh if its Secret is ticked or unticked, or if someone else now casts it. */
function newAudience(
  { now, then, cast, last }: Subject,
  version: AnyFact,
  secrets: Correction['secrets'],
): Correction['audience'] {
  const casters = castsOf(version).map(({ caster }) => caster);
  const isSameCaster = casters.every(({ id }) => cast.casters.some((each) => each.id === id));
  const marked = secrets.find(({ id }) => id === cast.id);
  if (!marked && isSameCaster) return undefined;
  const isUnseen = !!last.backstage || casters.every(({ id }) => then.state.secrets.has(id));
  if (isUnseen || (!marked && isUntold(last))) return { onlyFor: [] };
  const isSecret = marked?.secret ?? now.state.secrets.has(cast.id);
  return isSecret ? { onlyFor: secretlyFor(then.state, casters) } : {};
}

/** The correction that gives a cast a new version, before its changes are put into words. */
export function correctionTo(subject: Subject, corrected: CorrectionDraft, version: AnyFact): Correction {
  const secrets = secretsChanged(subject, corrected, version);
  const audience = newAudience(subject, version, secrets);
  return {
    type: 'cast.corrected',
    cast: subject.cast,
    changes: [],
    version: version as CastFact,
    mends: [],
    secrets,
    ...(audience && { audience }),
  };
}

/** The Harm of a blow or a firing, as it should have been. */
export function harmCorrection({ state, ledger }: CampaignContext, input: Input<'harm.correct'>): Revision {
  const { entryId, text } = input;
  const entry = ledger.live[ledger.indexOf(entryId)] ?? refuse('That entry was undone.');
  const recorded = withPresentNames(state, harmIn(entry.fact)) ?? refuse('That is no blow and no firing.');
  const isBlow = entry.fact.type === 'harm.dealt';
  if (isBlow && text.length > LIMITS.name) refuse(`A reason can have ${LIMITS.name} letters at most.`);
  const { state: then } = ledger.at(ledger.indexOf(entryId));
  const dealt = (isBlow ? checkedBlow : checkedHarm)(then, input.dealt);
  const placing = new Placing(then);
  if (!entry.inert && dequal(recorded, withPresentNames(state, { dealt, text }))) refuse(NO_CHANGE);
  return {
    type: 'harm.corrected',
    entryId,
    label: labelOf(state, entry),
    dealt: dealt.map((each) => placing.place(each)),
    text,
    changes: [],
    mends: [],
  };
}

export function reversalOf(now: CampaignContext, castId: string): Revision {
  const cast = liveCast(now, castId);
  if (now.ledger.find(castId)?.inert) refuse('That cast was reversed already.');
  return { type: 'cast.reversed', cast, changes: [], mends: [] };
}
