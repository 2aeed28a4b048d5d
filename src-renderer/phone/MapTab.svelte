<script lang="ts" module>
  /** The scene that each viewport was last framed on. */
  const framed = new WeakMap<Viewport, string>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { joined } from '#shared/format/text';
  import type { Wish } from '#shared/model/wish';
  import type { Marker, SeenMap } from '#shared/views/map';
  import { QUESTION_KEYS, type SeatedView } from '#shared/views/phone';
  import { apart } from '../drawing/boxes';
  import { frameRound } from '../drawing/framing';
  import PlayersMap from '../drawing/PlayersMap.svelte';
  import type { Viewport } from '../drawing/viewport.svelte';
  import type { Hand } from './hand.svelte';
  import Parts from './Parts.svelte';
  import QuestionField from './QuestionField.svelte';
  import UsualPages from './UsualPages.svelte';

  const REM = 15;
  /** A tap this near to a marker is meant for it. */
  const FINGER_PIXELS = 28;
  /** Whoever is farther off than this is found by dragging the map. */
  const NEAR_FEET = 80;

  interface Props {
    view: SeatedView;
    hand: Hand;
    viewport: Viewport;
    turnTo(page: Wish): void;
    /** Switches to the Cast tab. */
    make(): void;
  }

  let { view, hand, viewport, turnTo, make }: Props = $props();

  const { map, dealing } = $derived(view);
  const aiming = $derived(
    dealing?.state === 'offered' ? dealing.aiming : (hand.quote.value?.aiming ?? view.aiming),
  );
  const questions = $derived(hand.questions.filter(({ isOccasion }) => isOccasion));
  const draws = $derived(questions.some(({ key }) => key === QUESTION_KEYS.sources));
  const hint = $derived(`Tap someone to aim${draws ? ', or a fire to draw on it' : ''}.`);
  /** Describes the marker that was last tapped, if the tap chose nothing. */
  let remark = $state('');

  /** Frames the player's surroundings: those who are near, and the Sources that reach. */
  function frame(shown: SeenMap): void {
    const own = shown.markers.find(({ id }) => id === view.aiming.casterId);
    const reaches = ({ id }: Marker): boolean =>
      !!view.aiming.survey?.sources.some((each) => each.id === id && each.reach > 0);
    const isNear = ({ at }: Marker): boolean => !own || apart(at, own.at) <= NEAR_FEET * shown.unitsPerFoot;
    const near = shown.markers.filter((marker) => isNear(marker) && (!marker.source || reaches(marker)));
    viewport.frame(
      frameRound(
        shown,
        near.map(({ at }) => at),
        viewport,
      ),
    );
  }

  // The view follows the game until the player pans or zooms it, and again from the next scene.
  $effect(() => {
    if (!map || viewport.width * viewport.height === 0) return;
    const scene = `${map.name} ${map.image?.width}`;
    untrack(() => (viewport.isFitted || framed.get(viewport) !== scene) && frame(map));
    framed.set(viewport, scene);
  });

  function markerAt(event: MouseEvent): Marker | undefined {
    const markers = map?.markers ?? [];
    const tappedId = (event.target as Element).closest<HTMLElement>('[data-marker]')?.dataset.marker;
    if (tappedId) return markers.find(({ id }) => id === tappedId);
    const pixelsTo = ({ at }: Marker): number => apart(at, viewport.under(event)) * viewport.transform.k;
    const inReach = markers.filter((each) => !each.carrierId && pixelsTo(each) <= FINGER_PIXELS);
    return inReach.sort((a, b) => pixelsTo(a) - pixelsTo(b))[0];
  }

  function tap(event: MouseEvent): void {
    const marker = markerAt(event);
    remark = '';
    if (!marker) return;
    // A Source is a choice both as a target and as a Source. The later question wins, so a tap draws on it.
    const question = questions.findLast(({ choices }) =>
      choices.some(({ markerId }) => markerId === marker.id),
    );
    const choice = question?.choices.find(({ markerId }) => markerId === marker.id);
    const isChosen = question && choice && hand.picksOf(question).includes(choice.key);
    if (question && choice && !hand.isLocked && (choice.most !== 0 || isChosen)) hand.tap(question, choice);
    else remark = joined([marker.name, choice?.note, choice?.meaning]);
  }
</script>

<main class="scroll">
  {#if map}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
    <div
      class="map"
      role="group"
      aria-label="Map of {map.name}"
      bind:clientWidth={viewport.width}
      bind:clientHeight={viewport.height}
      {@attach (element) => untrack(() => viewport.attach(element, () => true))}
      onclick={tap}
    >
      <PlayersMap {map} {aiming} {viewport} rem={REM} labelSize={0.8 * REM} />
    </div>
  {/if}
  <div class="page">
    {#if map}
      <p class="row small muted hint">
        <span class="grow" role="status">
          {remark || (hand.isLocked || !hand.form ? 'Tap someone to see who it is.' : hint)}
        </span>
        {#if !viewport.isFitted}<button class="quiet" onclick={() => frame(map)}>Find me</button>{/if}
      </p>
    {:else}
      <p class="small muted hint">This scene has no map.</p>
    {/if}
    {#if dealing?.state !== 'offered' && !view.fallen}
      <fieldset disabled={hand.isLocked}>
        <UsualPages {hand} {turnTo}>
          {#if hand.form && !hand.written.page}
            <button onclick={make}>{hand.isBegun ? 'Your spell…' : 'New spell…'}</button>
          {/if}
        </UsualPages>
        {#each questions as question (question.key)}<QuestionField {question} {hand} />{/each}
      </fieldset>
    {/if}
    <Parts parts={view.scene} />
  </div>
</main>

<style>
  .map {
    position: relative;
    height: min(38dvh, 85vw);
    isolation: isolate;
    overflow: hidden;
    background: var(--ground);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .page {
    padding-top: 0;
  }
  .hint {
    min-height: 1.9rem;
    font-size: 0.8rem;
  }
  .hint button {
    min-height: 1.9rem;
    color: var(--ink);
  }
  @media (max-height: 480px) {
    .map {
      height: 72dvh;
    }
  }
</style>
