/** A spell put to the players before the dice. It is kept as ids and figures, and worded afresh from what they know. */
import { dequal } from 'dequal';
import { joined } from '#shared/format';
import type { Ref, System } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import { attempt, refuse } from '#shared/result';
import type { Offer, OfferedPlan, OfferedSpell, OfferStatus } from '#shared/views/offer';
import { momentOf, type ReadonlyCampaign } from '../campaign-ledger';
import { SYSTEMS, type State } from '../systems';
import { isInScene } from '../table/met';
import { resolveTargets } from '../table/scenes/places';
import { castingCharacter } from '../table/spells/cast';
import { characterOf, isOnStage } from '../table/state';
import { Knowledge, type Viewer } from './knowledge';
import { bearingOn, hasChanged, knownAlterations, watch, type Bearing, type Watched } from './offer-figures';
import { playersMoment, projectState } from './state';
import { PROJECTIONS } from './systems';

/** Later typing does not reach it. */
export interface StandingOffer {
  system: System;
  casterId: string;
  /** The targets that the players were shown, and all that they were shown. */
  targetIds: string[];
  shown: Ref[];
  sceneId: string;
  /** The last entry before it. */
  afterId: string;
  terms: { figures: object } | { plan: Draft };
  /** The spell on the Director's table, and as much of it as can be quoted on the players' own. */
  ours: Watched;
  theirs: Watched | null;
  bearing: Bearing;
  /** The Director has since changed the spell on the panel. */
  isEdited: boolean;
}

/** The Director may be at work in another scene, which changes nothing on stage. */
const inSceneOf = (state: State, { sceneId }: StandingOffer): State => ({ ...state, sceneId });

const bearingNow = (state: State, offer: StandingOffer): Bearing =>
  bearingOn(inSceneOf(state, offer), offer.ours.draft, offer.bearing.words);

/** The plan is made on the players' own table, so it can suggest nothing that they do not know. */
function planOffer(known: Knowledge, draft: Draft): OfferedPlan {
  const theirs = playersMoment(projectState(known));
  const { summary, grid, remedies } = SYSTEMS[draft.system].plan(theirs, draft);
  const ways = remedies
    .slice(0, 2)
    .map(({ text, promise }) => ({ label: 'Or', text: `${text}: ${promise}` }));
  const rows = grid.rows.map(({ label, cells }) => ({
    label,
    cells: cells.map((cell) => ({ ...cell, change: null })),
  }));
  return { title: 'What can be done', summary: [...summary, ...ways], grid: { ...grid, rows } };
}

function word(
  known: Knowledge,
  { system, casterId, terms }: StandingOffer,
): (OfferedSpell | OfferedPlan) & { caster: string } {
  const caster = known.ref(characterOf(known.state, casterId)) ?? refuse('Its caster is secret.');
  const offer =
    'plan' in terms
      ? planOffer(known, terms.plan)
      : PROJECTIONS[system].offer(terms.figures, caster, { known, entryId: '' });
  return { ...offer, caster: caster.name };
}

/** It goes only by what the players know, so that the mark cannot tell of a secret change. */
function isOutdatedForPlayers(known: Knowledge, offer: StandingOffer): boolean {
  const { isEdited, bearing, theirs } = offer;
  const alterations = knownAlterations(known, bearingNow(known.state, offer));
  if (isEdited || !dequal(alterations, knownAlterations(known, bearing))) return true;
  return theirs !== null && hasChanged(playersMoment(projectState(known)), theirs);
}

/** An offer goes when its scene leaves the stage, when anything that it shows is hidden, or when Undo goes back past it. */
export function offerFor(table: Knowledge, offer: StandingOffer): Offer | null {
  const known = table.showing(offer.shown);
  const stands =
    known.ledger.indexOf(offer.afterId) >= 0 &&
    isOnStage(known.state, offer.sceneId) &&
    known.knowsFigures(offer.casterId) &&
    offer.shown.every(({ id }) => known.knows(id));
  const worded = stands && attempt(() => word(known, offer));
  return worded && worded.ok ? { ...worded.value, isOutdated: isOutdatedForPlayers(known, offer) } : null;
}

/** For the Director, who is told of secret changes too. `shown` is what the players have of it. */
export function offerStatus(ledger: ReadonlyCampaign, offer: StandingOffer, shown: Offer): OfferStatus {
  const now = { ...momentOf(ledger), state: inSceneOf(ledger.state, offer) };
  // A plan is made afresh as play goes on, and keeps only the Alterations that it was offered with.
  const isChanged =
    'plan' in offer.terms
      ? !dequal(bearingNow(now.state, offer), offer.bearing)
      : hasChanged(now, offer.ours);
  const targets = 'targets' in shown && shown.targets;
  return {
    title: joined([`${shown.caster}: ${shown.title}`, targets], ' at '),
    casterId: offer.casterId,
    isOutdated: shown.isOutdated || isChanged,
  };
}

/** Another caster's spell says nothing of the offer, and the typing of a secret one must not show. */
export function compareWithPanel(offer: StandingOffer, draft: Draft): StandingOffer {
  if (draft.casterId !== offer.casterId || draft.secret) return offer;
  const isEdited = !dequal(draft, offer.ours.draft);
  return isEdited === offer.isEdited ? offer : { ...offer, isEdited };
}

/** A secret spell can be offered only to one player, who is its `viewer`. */
export function makeOffer(
  ledger: ReadonlyCampaign,
  draft: Draft,
  plan = false,
  viewer: Viewer = 'table',
): StandingOffer {
  const now = momentOf(ledger);
  const { state } = now;
  const { system } = draft;
  const { id: casterId, name, secretFigures } = castingCharacter(state, draft);
  if (draft.secret && viewer === 'table') refuse('This spell is secret. Untick Secret to offer it.');
  if (secretFigures || state.secrets.has(casterId))
    refuse(`The figures of ${name} are secret, so there is no bargain to show.`);
  if (!isOnStage(state)) refuse('This scene is backstage. Show it to the players first.');

  const bargain = plan ? null : PROJECTIONS[system].bargain(now, draft);
  const targetIds = resolveTargets(state, draft.targets).flatMap(({ id }) => id ?? []);
  const caster = { id: casterId, name };
  const used = [...targetIds, ...(bargain?.uses ?? []).map(({ id }) => id)].map((id) => ({
    id,
    name: (state.characters.get(id) ?? state.props.get(id))?.name ?? '',
  }));
  const known = new Knowledge(ledger, viewer, [caster, ...used.filter(({ id }) => isInScene(state, id))]);
  const planned = (): Draft => PROJECTIONS[system].planned(now, draft, known);
  const theirs = bargain && attempt(() => watch(playersMoment(projectState(known)), planned()));
  const offer: StandingOffer = {
    system,
    casterId,
    targetIds: targetIds.filter(known.knows),
    shown: [caster, ...used].flatMap((each) => known.ref(each) ?? []),
    sceneId: state.sceneId,
    afterId: ledger.live.at(-1)?.id ?? '',
    terms: bargain ? { figures: bargain.figures } : { plan: planned() },
    ours: watch(now, draft),
    theirs: theirs?.ok ? theirs.value : null,
    bearing: bearingOn(state, draft, PROJECTIONS[system].words(state, draft)),
    isEdited: false,
  };
  // One that cannot be worded is refused now, with the reason.
  word(known, offer);
  return offer;
}
