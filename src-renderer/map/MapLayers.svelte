<script lang="ts">
  import type { Point } from '#shared/model/basics';
  import type { Moving } from '#shared/model/map';
  import type { Aiming, Marker } from '#shared/views/map';
  import type { Quote } from '#shared/views/systems';
  import type { CharacterView } from '#shared/views/table';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { getTable, spellsOn } from '../client/table';
  import { rootTextSize } from '../ui/appearance';
  import Backdrop from '../drawing/Backdrop.svelte';
  import { getBoard } from './board.svelte';
  import { clamp } from '../drawing/boxes';
  import { captionsOf, nameCaption, ringCaptions, zoneCaption, type Caption } from '../drawing/captions';
  import { discsOf } from '../drawing/discs';
  import Labels from '../drawing/Labels.svelte';
  import Markers from '../drawing/Markers.svelte';
  import MapLines from './MapLines.svelte';

  const CELL_PIXELS = 5;
  const MOST_CELLS = 240;
  const MOST_RINGED = 6;
  const MARKER_REMS = 1.2;
  const LABEL_REMS = 0.9;

  interface Props {
    /** A marker that is being dragged is at the pointer. */
    markers: Marker[];
    moving: Moving | null;
    caster: CharacterView | null;
    quote: Quote | null;
    /** The line that is being drawn with the ruler or to set the scale. */
    line: { from: Point; to: Point } | null;
  }

  let { markers, moving, caster, quote, line }: Props = $props();

  const table = getTable();
  const board = getBoard();

  const { viewport } = board;
  let pointedId = $state<string | null>(null);

  const { scene, units } = $derived(table.view);
  const textSize = $derived(store.snapshot?.preferences.textSize);
  const rem = $derived.by(() => {
    void textSize;
    return rootTextSize();
  });
  const discs = $derived(discsOf({ ...scene, markers }, viewport, MARKER_REMS * rem));
  const inHandId = $derived(moving?.id ?? board.selectedId);

  const casterId = $derived(caster?.id ?? null);
  const canDraw = $derived(!!caster?.wellspring);
  // As text, so that the map is surveyed again only when the targets change.
  const aimed = $derived(JSON.stringify(quote?.targets.flatMap(({ id }) => id ?? []) ?? []));
  const targetIds = $derived<string[]>(JSON.parse(aimed));
  const survey = live('map.survey', () => (casterId ? { casterId, targetIds, moving } : null));
  const aiming = $derived<Aiming>({
    casterId,
    targetIds,
    drawIds: quote && 'sources' in quote ? quote.sources.flatMap(({ id, draw }) => (draw > 0 ? id : [])) : [],
    survey: survey.value && { ...survey.value, sources: canDraw ? survey.value.sources : [] },
    area: moving ? null : (quote?.area ?? null),
  });

  const sources = $derived(markers.filter(({ source }) => source));
  const ringed = $derived(
    board.showsReach && sources.length <= MOST_RINGED ? sources : sources.filter(({ id }) => id === inHandId),
  );
  const glows = $derived(scene.props.length > 0 && (board.showsReach || (canDraw && inHandId === casterId)));
  // Where the caster stands changes nothing in the overlay, so only a moving Source asks for it again.
  const movingSource = $derived(
    sources.some(({ id, carrierId }) => (carrierId ?? id) === moving?.id) ? moving : null,
  );
  const cells = (pixels: number): number => clamp(Math.ceil(pixels / CELL_PIXELS), 1, MOST_CELLS);
  const overlay = live('map.overlay', () => {
    if (!glows) return null;
    const { box, width, height } = viewport;
    return { casterId, moving: movingSource, box, columns: cells(width), rows: cells(height) };
  });
  $effect(() => {
    const here = canDraw ? survey.value?.total : undefined;
    const best = overlay.value?.most;
    board.legend = here !== undefined && best ? { here, best } : null;
  });

  const sketched = $derived(
    [...board.sketches.values()].flat().flatMap(({ text, rule }) =>
      rule.kind === 'near' && rule.scene.id === scene.id
        ? {
            text,
            point: rule.point,
            markerId: rule.of?.id ?? null,
            radius: rule.feet * scene.unitsPerFoot,
            holds: false,
          }
        : [],
    ),
  );
  const zones = $derived(
    [...scene.zones, ...sketched].map((zone) => ({
      ...zone,
      point: markers.find(({ id }) => id === zone.markerId)?.at ?? zone.point,
    })),
  );

  const { captions, named } = $derived(
    captionsOf({ markers, discs, units, notesOn: (id) => spellsOn(table.view, id) }, aiming),
  );
  const step = $derived<Caption[]>(
    board.suggested ? [{ markerId: casterId, text: board.suggested.text, tone: 'step' }] : [],
  );
  const zoneCaptions = $derived(
    zones.map(({ text, point, radius }) =>
      zoneCaption(text, viewport.toScreen(point), radius * viewport.transform.k),
    ),
  );
  const ringLabels = $derived(
    (ringed.length === 1 ? ringed : []).flatMap((source) =>
      ringCaptions(source, viewport.toScreen(source.at), viewport.transform.k, rem),
    ),
  );
  const passing = $derived(
    markers.filter(({ id }) => (id === pointedId || id === inHandId) && !named.has(id)).map(nameCaption),
  );
</script>

<Backdrop map={scene} {viewport} overlay={overlay.value} bind:missing={board.missingImage} />
<MapLines {ringed} {discs} {aiming} {zones} {line} />
<Markers {markers} {discs} {casterId} {inHandId} bind:pointedId />
<Labels
  captions={[...step, ...captions, ...zoneCaptions]}
  passing={[...passing, ...ringLabels]}
  {discs}
  {viewport}
  size={LABEL_REMS * rem}
/>
