<script lang="ts">
  import { joined } from '#shared/format/text';
  import type { Marker } from '#shared/views/map';
  import { tintOf } from '../ui/look';
  import Portrait from '../ui/Portrait.svelte';
  import { initialsOf } from '../ui/initials';
  import type { Disc } from './labels';
  import SourceGlyph from './SourceGlyph.svelte';

  interface Props {
    markers: Marker[];
    discs: Map<string, Disc>;
    casterId: string | null;
    turnId?: string | null;
    inHandId?: string | null;
    pointedId?: string | null;
    readonly?: boolean;
  }

  let {
    markers,
    discs,
    casterId,
    turnId = null,
    inHandId = null,
    pointedId = $bindable(null),
    readonly = false,
  }: Props = $props();

  // As text, so that a drag does not work the initials out again at every step.
  const names = $derived(JSON.stringify(markers.flatMap(({ name, source }) => (source ? [] : name))));
  const initials = $derived(initialsOf(JSON.parse(names)));
</script>

{#each markers as marker (marker.id)}
  {const disc = $derived(discs.get(marker.id))}
  {const letters = $derived(initials.get(marker.name) ?? '')}
  <button
    class={[
      'marker',
      marker.stance ?? 'source',
      {
        caster: marker.id === casterId,
        turn: marker.id === turnId,
        held: marker.id === inHandId,
        secret: marker.secret,
        spent: marker.source && (marker.source.out || marker.source.left === 0),
        carried: marker.carrierId,
        fallen: marker.fallen,
      },
    ]}
    data-marker={marker.id}
    aria-label={marker.name}
    title={joined([marker.name, marker.stance, marker.fallen && 'fallen', marker.secret && 'secret'])}
    onpointerenter={() => (pointedId = marker.id)}
    onpointerleave={() => (pointedId = null)}
    onfocus={() => (pointedId = marker.id)}
    onblur={() => (pointedId = null)}
    inert={readonly}
    style:translate="{disc?.x}px {disc?.y}px"
    style:font-size="{disc?.radius}px"
    style:--tone={tintOf(marker.look)}
  >
    {#if marker.source}
      <SourceGlyph icon={marker.source.icon} />
    {:else}
      <span class={{ long: letters.length > 2 }}>{letters}</span>
      <Portrait look={marker.look} />
    {/if}
    {#if readonly}<span class="unseen">{joined([marker.name, marker.fallen && 'fallen'], ', ')}</span>{/if}
  </button>
{/each}

<style>
  /* An em is the marker's radius. Its colours are the same in both themes, as it lies on a picture. */
  .marker,
  .marker:hover:enabled {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--side, 2em);
    height: var(--side, 2em);
    min-height: 0;
    margin: calc(var(--side, 2em) / -2);
    padding: 0;
    border: 0.11em var(--edging, solid) #161210;
    border-radius: var(--corner, 50%);
    color: #161210;
    background: var(--tone);
    cursor: grab;
    touch-action: none;
  }
  span {
    font-size: max(0.8em, 10.5px);
    font-weight: 700;
    letter-spacing: -0.02em;
    line-height: 1;
    white-space: nowrap;
  }
  .long {
    font-size: max(0.64em, 8.5px);
  }
  .friend {
    --tone: #8fcbe6;
  }
  /* `rotate` comes after `translate`, so a foe's diamond turns where it stands. */
  .foe {
    --tone: #e58072;
    --side: 1.7em;
    --corner: 22%;
    rotate: 45deg;
  }
  .foe span,
  .foe :global(img) {
    rotate: -45deg;
  }
  .bystander {
    --tone: #f4ecdd;
    --side: 1.75em;
    --corner: 25%;
  }
  .thing {
    --tone: #5d554b;
    --side: 1.6em;
    --corner: 6%;
  }
  .marker.thing,
  .marker.thing:hover:enabled {
    border-color: #cfc5b4;
    color: #f4ecdd;
  }
  .source {
    --tone: var(--flame);
  }
  .spent {
    --tone: #9a8c78;
  }
  .marker.fallen,
  .marker.fallen:hover:enabled {
    border-color: var(--tone);
    color: #f4ecdd;
    background: #2b2520;
  }
  .fallen :global(img) {
    filter: grayscale(1) brightness(0.6);
  }
  .marker.carried:enabled {
    cursor: pointer;
  }
  .marker.secret {
    --edging: dashed;
    box-shadow: 0 0 0 0.13em #b8a6fb;
  }
  .marker.caster,
  .marker.held {
    z-index: 1;
    box-shadow:
      0 0 0 0.14em var(--halo, #fff),
      0 0 0 0.21em #161210;
  }
  .marker.secret.caster {
    box-shadow:
      0 0 0 0.14em #fff,
      0 0 0 0.3em #b8a6fb;
  }
  .held {
    --halo: var(--tone);
  }
  .marker.turn {
    z-index: 1;
    box-shadow:
      0 0 0 0.24em #8fd39b,
      0 0 0 0.32em #161210;
  }
  .marker:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 4px;
  }
</style>
