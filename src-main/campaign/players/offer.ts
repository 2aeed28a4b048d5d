/** A spell put to the players before the dice. It is kept as ids and figures, and worded afresh from what they know. */
import type { Ref, System } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import { attempt, refuse } from '#shared/result';
import type { Offer } from '#shared/views/app';
import { momentOf, type ReadonlyCampaign } from '../campaign-ledger';
import { castsOf, SYSTEMS } from '../systems';
import { isInScene } from '../table/met';
import { resolveTargets } from '../table/scenes/places';
import { castingCharacter } from '../table/spells/cast';
import { characterOf, isOnStage } from '../table/state';
import { Knowledge } from './knowledge';
import { projectState } from './state';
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
}

/** The plan is made on the players' own table, so it can suggest nothing that they do not know. */
function planOffer(known: Knowledge, draft: Draft): Offer {
  const theirs = { state: projectState(known), ledger: { find: () => undefined }, castsOf };
  const { summary, grid, remedies } = SYSTEMS[draft.system].plan(theirs, draft);
  const ways = remedies
    .slice(0, 2)
    .map(({ text, promise }) => ({ label: 'Or', text: `${text}: ${promise}` }));
  const rows = grid.rows.map(({ label, cells }) => ({
    label,
    cells: cells.map((cell) => ({ ...cell, change: null })),
  }));
  return { title: 'what can be done', details: [...summary, ...ways], grid: { ...grid, rows } };
}

function word(known: Knowledge, { system, casterId, terms }: StandingOffer): Offer {
  const caster = known.ref(characterOf(known.state, casterId)) ?? refuse('Its caster is secret.');
  const offer =
    'plan' in terms
      ? planOffer(known, terms.plan)
      : PROJECTIONS[system].offer(terms.figures, caster, { known, entryId: '' });
  return { ...offer, title: `${caster.name}: ${offer.title}` };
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
  return worded && worded.ok ? worded.value : null;
}

export function makeOffer(ledger: ReadonlyCampaign, draft: Draft, plan = false): StandingOffer {
  const now = momentOf(ledger);
  const { state } = now;
  const { system } = draft;
  const { id: casterId, name, secretFigures } = castingCharacter(state, draft);
  if (draft.secret) refuse('This spell is secret. Untick Secret to offer it.');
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
  const known = new Knowledge(ledger, 'table', [caster, ...used.filter(({ id }) => isInScene(state, id))]);
  const offer: StandingOffer = {
    system,
    casterId,
    targetIds: targetIds.filter(known.knows),
    shown: [caster, ...used].flatMap((each) => known.ref(each) ?? []),
    sceneId: state.sceneId,
    afterId: ledger.live.at(-1)?.id ?? '',
    terms: bargain ? { figures: bargain.figures } : { plan: PROJECTIONS[system].planned(now, draft, known) },
  };
  // One that cannot be worded is refused now, with the reason.
  word(known, offer);
  return offer;
}
