<script lang="ts">
  import { joined } from '#shared/format';
  import type { Point } from '#shared/model/basics';
  import type { Marker } from '#shared/views/map';
  import { rootTextSize } from '../ui/appearance';
  import { MARKER_REMS, placeLabels } from './labels';
  import SourceGlyph from './SourceGlyph.svelte';
  import type { Viewport } from './viewport.svelte';

  const LONGEST_NAME = 22;
  const CROWD = 60;

  interface Props {
    markers: Marker[];
    viewport: Viewport;
    /** A second line for a marker's label. */
    notes?: Map<string, string>;
    casterId?: string | null;
    /** Markers that are ringed. */
    prominent?: (string | null | undefined)[];
    /** More markers that, like those, the caster and the characters, are labelled however crowded it is. */
    important?: string[];
    readonly?: boolean;
    rem?: number;
  }

  let {
    markers,
    viewport,
    notes = new Map(),
    casterId = null,
    prominent = [],
    important = [],
    readonly = false,
    rem = rootTextSize(),
  }: Props = $props();

  const radius = $derived(MARKER_REMS * rem);
  /** The players' labels are as large as their body text. */
  const em = $derived(readonly ? rem / 0.88 : rem);

  // A crowd on screen gets small markers and only the labels that matter, so that the map shows between them.
  const crowded = $derived(
    markers.length > CROWD && markers.filter(({ at }) => viewport.shows(at)).length > CROWD,
  );

  function title({ name, source }: Marker): string {
    const short =
      [...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME - 1).join('')}…` : name;
    const gap = /\d$/.test(short) ? ' · ' : ' ';
    return joined([short, source && (source.out ? '(out)' : `${source.left}/${source.full}`)], gap);
  }

  const initials = ({ name }: Marker): string => `${[...name][0]}${/ (\d{1,2})$/.exec(name)?.[1] ?? ''}`;

  /** What is carried sits on its carrier's shoulder, each a little further round. */
  function spot(marker: Marker): Point {
    const { x, y } = viewport.toScreen(marker.at);
    if (!marker.carrierId) return { x, y };
    const angle = markers.filter(({ carrierId }) => carrierId === marker.carrierId).indexOf(marker) - 0.8;
    return { x: x + 1.8 * radius * Math.cos(angle), y: y + 1.8 * radius * Math.sin(angle) };
  }

  let pointedId = $state<string | null>(null);

  function rankOf({ id, kind }: Marker): number {
    if (id === pointedId || id === casterId || prominent.includes(id)) return 0;
    return kind === 'character' || important.includes(id) ? 1 : 2;
  }

  const labels = $derived.by(() => {
    const inView = markers.filter(
      (marker) => viewport.shows(marker.at) && !(crowded && rankOf(marker) === 2),
    );
    const wanted = inView.map((marker) => {
      const text = title(marker);
      const note = notes.get(marker.id) ?? '';
      const width = (Math.max(text.length, note.length) * 0.52 + 0.9) * em;
      const rank = rankOf(marker);
      return {
        id: marker.id,
        at: spot(marker),
        width,
        height: (note ? 2.4 : 1.3) * em,
        text,
        note,
        rank,
      };
    });
    const offsets = placeLabels(
      wanted.toSorted((a, b) => a.rank - b.rank),
      viewport,
      radius,
    );
    return wanted.flatMap((label) => {
      const offset = offsets.get(label.id);
      return offset
        ? [{ ...label, x: Math.round(label.at.x + offset.x), y: Math.round(label.at.y + offset.y) }]
        : [];
    });
  });
</script>

{#each markers as marker (marker.id)}
  {const { x, y } = $derived(spot(marker))}
  <button
    class={[
      'marker',
      marker.stance ?? 'source',
      {
        crowded: crowded && marker.kind !== 'character',
        caster: marker.id === casterId,
        prominent: prominent.includes(marker.id),
        secret: marker.secret,
        spent: marker.source && (marker.source.out || marker.source.left === 0),
        carried: marker.carrierId,
      },
    ]}
    data-marker={marker.id}
    aria-label={marker.name}
    title={joined([marker.name, marker.stance, marker.secret && 'secret'])}
    onpointerenter={() => (pointedId = marker.id)}
    onpointerleave={() => (pointedId = null)}
    inert={readonly}
    style:translate="{x}px {y}px"
  >
    {#if marker.source}<SourceGlyph icon={marker.source.icon} />{:else}<span class="initials">
        {initials(marker)}
      </span>{/if}
  </button>
{/each}
{#each labels as { id, x, y, width, text, note } (id)}
  <div class="label" style:translate="{x}px {y}px" style:width="{width}px">
    <p>
      <span>{text}</span>{#if note}<span class="fire">{note}</span>{/if}
    </p>
  </div>
{/each}

<style>
  .marker,
  .label {
    position: absolute;
    top: 0;
    left: 0;
  }
  .marker,
  .marker:hover:enabled {
    width: 2.2rem;
    height: 2.2rem;
    min-height: 0;
    margin: -1.1rem;
    padding: 0;
    border: 1.5px solid var(--tone);
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone) 20%, var(--ground));
    cursor: grab;
    touch-action: none;
  }
  .friend {
    --tone: var(--well);
  }
  .marker.foe,
  .marker.foe:hover:enabled {
    --tone: var(--bad);
    border-radius: 15%;
  }
  /* `rotate` comes after `translate`, so a foe's diamond turns where it stands. */
  .foe {
    rotate: 45deg;
    scale: 0.88;
  }
  .foe .initials {
    rotate: -45deg;
    scale: 1.12;
  }
  .marker.bystander,
  .marker.bystander:hover:enabled {
    --tone: var(--muted);
    border-radius: 22%;
  }
  .initials {
    white-space: nowrap;
  }
  .source {
    --tone: var(--flame);
    color: var(--on-flame);
  }
  .source:not(.spent),
  .source:not(.spent):hover:enabled {
    background: var(--flame);
  }
  .marker.carried {
    width: 1.8rem;
    height: 1.8rem;
    margin: -0.9rem;
    cursor: pointer;
  }
  .marker.crowded,
  .marker.crowded:hover:enabled {
    width: 15px;
    height: 15px;
    margin: -7.5px;
    font-size: 0;
  }
  .marker.secret {
    border-color: var(--normality);
    border-style: dashed;
    border-width: 2px;
  }
  .caster {
    box-shadow: 0 0 0 2px var(--well);
  }
  .prominent {
    box-shadow:
      0 0 0 2px var(--ground),
      0 0 0 4px var(--tone);
  }
  .marker:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 4px;
  }
  .spent {
    color: var(--muted);
  }
  .label {
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  p {
    flex: none;
    padding: 0 0.35rem;
    border-radius: 0.4rem;
    background: color-mix(in srgb, var(--ground) 88%, transparent);
    font-size: var(--small);
    line-height: 1.3;
    text-align: center;
    white-space: nowrap;
  }
  span {
    display: block;
  }
</style>
