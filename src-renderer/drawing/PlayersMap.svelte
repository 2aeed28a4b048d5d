<!-- The stage as the players know it, on their window and on their phones. It fills the box that `viewport` measures. -->
<script lang="ts">
  import type { Aiming, SeenMap } from '#shared/views/map';
  import Backdrop from './Backdrop.svelte';
  import { captionsOf } from './captions';
  import { discsOf } from './discs';
  import Labels from './Labels.svelte';
  import Markers from './Markers.svelte';
  import { idsToName } from './naming';
  import SpellLines from './SpellLines.svelte';
  import type { Viewport } from './viewport.svelte';

  const MARKER_REMS = 1.15;

  interface Props {
    map: SeenMap;
    aiming: Aiming;
    viewport: Viewport;
    /** The size of the text round it, in pixels. Markers grow with that. */
    rem: number;
    labelSize?: number;
    /** For the player window. No one can tap a marker there to learn who it is, so names are written out. */
    readonly?: boolean;
  }

  let { map, aiming, viewport, rem, labelSize = rem, readonly = false }: Props = $props();

  const { markers, units, turnId } = $derived(map);
  const discs = $derived(discsOf(map, viewport, MARKER_REMS * rem));

  const namedIds = $derived(idsToName(markers, turnId));

  function notesOn(id: string): string[] {
    const marker = markers.find((each) => each.id === id);
    if (!marker) return [];
    const isNamed = readonly && namedIds.has(id) && !aiming.targetIds.includes(id);
    const name = id === turnId ? `▶ ${marker.name}` : marker.name;
    // The window has a character's Harm on their card.
    const hasHarm = !marker.fallen && !(readonly && marker.kind === 'character');
    return [isNamed ? name : '', hasHarm ? marker.harm : '', ...marker.effects];
  }

  const { captions } = $derived(captionsOf({ markers, discs, units, notesOn }, aiming));
</script>

<Backdrop {map} {viewport} overlay={null} />
<svg aria-hidden="true"><SpellLines {aiming} {discs} {viewport} /></svg>
<Markers {markers} {discs} casterId={aiming.casterId} {turnId} {readonly} />
<Labels {captions} {discs} {viewport} size={labelSize} />

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
