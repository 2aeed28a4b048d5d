/**
 * An offer: a spell shown to the players before the dice, with its true figures and the players' names for
 * things.
 */
import type { SpellDraft } from '#shared/model/systems';
import { refuse } from '#shared/result';
import { refuseToGiveAway } from '#shared/secret-page';
import type { OfferedPlan, OfferedSpell } from '#shared/views/offer';
import { momentOf, type CampaignMoment, type ReadonlyCampaign } from '../fold/campaign-ledger';
import { secretPageOf } from '../book/pages';
import { SYSTEMS, type State } from '../systems';
import { resolveTargets } from '../table/scenes/places';
import { castingCharacter } from '../table/spells/cast';
import { isOnStage } from '../table/state';
import { Knowledge, type Viewer } from './knowledge';
import type { Aim } from './stage';
import { playersMoment } from './moment';
import { projectState } from './state';
import type { OfferFigures } from './system';
import { PROJECTIONS } from './systems';

/** What the Director offers: a spell, or with `plan` a table of what its caster could do. */
export interface Proposed {
  draft: SpellDraft;
  plan: boolean;
  sceneId: string;
}

/** All that the players get of an offer. */
export interface Terms extends Aim {
  words: (OfferedSpell | OfferedPlan) & { caster: string };
}

/** A secret spell is offered to its caster's player alone. */
export const viewerOf = ({ secret, casterId }: SpellDraft): Viewer =>
  secret ? { characterId: casterId } : 'table';

/**
 * Only a spell on stage can be offered. One from a secret page needs the Director's consent, given as
 * `openedPage`.
 */
export function propose(
  ledger: ReadonlyCampaign,
  draft: SpellDraft,
  plan = false,
  openedPage: string | null = null,
): Proposed {
  const { state } = ledger;
  if (!isOnStage(state)) refuse('This scene is backstage. Show it to the players first.');
  refuseToGiveAway(secretPageOf(ledger, draft), openedPage);
  return { draft, plan, sceneId: state.sceneId };
}

/** The plan is made from the players' state, so it can suggest nothing that the players do not know. */
function planFor(now: CampaignMoment, draft: SpellDraft, known: Knowledge): OfferedPlan {
  const playersState = projectState(known);
  if (!playersState.characters.has(draft.casterId))
    refuse('The players do not have its caster on stage yet.');
  const planned = PROJECTIONS[draft.system].planned(now, draft, known);
  const { summary, grid, remedies } = SYSTEMS[draft.system].spell.plan(playersMoment(playersState), planned);
  const ways = remedies
    .slice(0, 2)
    .map(({ text, promise }) => ({ label: 'Or', text: `${text}: ${promise}` }));
  const rows = grid.rows.map(({ label, cells }) => ({
    label,
    cells: cells.map((cell) => ({ ...cell, change: null })),
  }));
  return { title: 'What can be done', summary: [...summary, ...ways], grid: { ...grid, rows } };
}

export function aimOf(state: State, draft: SpellDraft, figures: OfferFigures | null, known: Knowledge): Aim {
  const visible = (things: { id: string | null }[]): string[] =>
    things.flatMap(({ id }) => (id !== null && known.knows(id) ? id : []));
  const targets = resolveTargets(state, draft.targets);
  const targetIds = visible(targets);
  return {
    casterId: draft.casterId,
    targetIds,
    drawIds: visible(figures?.uses ?? []),
    across: figures && targetIds.length === targets.length ? figures.across : 0,
  };
}

/**
 * An offer's present terms, or a refusal. They are worked out in the offer's own scene, whichever the
 * Director has open.
 */
export function termsOf(ledger: ReadonlyCampaign, { draft, plan, sceneId }: Proposed): Terms {
  const state = { ...ledger.state, sceneId };
  const now = { ...momentOf(ledger), state };
  const known = new Knowledge(ledger, viewerOf(draft));
  const shown = known.offering();
  if (!isOnStage(state)) refuse('Its scene has left the stage.');
  const character = castingCharacter(state, draft);
  const caster = shown.knowsFigures(character.id) && shown.ref(character);
  if (!caster) return refuse(`The figures of ${character.name} are secret, so there is no bargain to show.`);

  const projection = PROJECTIONS[draft.system];
  const figures = plan ? null : projection.offerFigures(now, draft);
  const spell = figures ? projection.offer(figures.own, caster, shown) : planFor(now, draft, known);
  return { words: { ...spell, caster: caster.name }, ...aimOf(state, draft, figures, shown) };
}
