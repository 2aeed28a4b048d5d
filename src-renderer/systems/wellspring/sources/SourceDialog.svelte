<script lang="ts">
  import { untrack } from 'svelte';
  import { distinct } from '#shared/format/text';
  import { ref } from '#shared/model/basics';
  import type { SourceSheet } from '#shared/model/wellspring';
  import { refuse, type Result } from '#shared/result';
  import type { SourceView } from '#shared/views/wellspring';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import { getBoard } from '../../../map/board.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { distanceIn, optional, whole } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';

  let { source }: { source?: SourceView } = $props();

  const table = getTable();
  const board = getBoard();

  const old = untrack(() => source);
  const { sourceKinds, wellspring } = table.view.rules;
  const { caster } = getCasting();
  const usual = sourceKinds.find(({ id }) => id === 'kind-hearth') ?? sourceKinds[0];
  const {
    name = '',
    kind = usual ? ref(usual) : null,
    full = usual?.thaums ?? 0,
    falloff = wellspring.falloff,
    tended = usual?.tended ?? false,
    fades = usual?.fades ?? false,
    carrierId = null,
  } = old ?? {};

  const opened: SourceSheet = { name, kind, full, falloff, tended, fades, carrierId };
  const sheet = $state({ ...opened });
  let secret = $state(old?.secret ?? false);
  let left = $derived(!old || old.left === old.full ? sheet.full : Math.min(old.left, sheet.full));
  let feet = $state<number | null>(null);

  const kinds = distinct([...sourceKinds.map(ref), ...(kind ? [kind] : [])], ({ id }) => id);

  function chooseKind(kindId: string | undefined): void {
    const {
      thaums: full = sheet.full,
      tended = sheet.tended,
      fades = sheet.fades,
    } = sourceKinds.find(({ id }) => id === kindId) ?? {};
    Object.assign(sheet, { kind: kinds.find(({ id }) => id === kindId) ?? null, full, tended, fades });
  }

  function submit(): Promise<Result<unknown>> {
    if (sheet.full === 0) refuse('Say how many Thaums it holds.');
    const named = { ...sheet, name: sheet.name.trim() || (sheet.kind?.name ?? '') };
    if (old)
      return store.send('source.edit', {
        sourceId: old.id,
        sheet: named,
        left,
        secret,
        was: { sheet: opened, left: old.left, secret: old.secret },
      });
    const typed = caster && feet !== null && !sheet.carrierId ? { characterId: caster.id, feet } : null;
    // With a typed distance and nothing on the map, the Director is playing without one.
    if (typed && table.view.scene.markers.length === 0) board.listing = true;
    return store.send('source.add', {
      sheet: named,
      secret,
      typed,
      at: typed || board.listing ? null : board.freeSpot(),
    });
  }
</script>

<Dialog
  draft="source {old?.id ?? `near ${caster?.id}`}"
  title={old ? `Edit ${old.name}` : 'New Source'}
  action={old ? 'Save' : 'Add Source'}
  width={34}
  {submit}
>
  <div class="columns">
    <label class="field">
      <span>Name</span><input
        name="name"
        bind:value={sheet.name}
        placeholder={sheet.kind?.name}
        autocomplete="off"
      />
    </label>
    <label class="field">
      <span>Kind</span>
      <select name="kind" bind:value={() => sheet.kind?.id, chooseKind}>
        {#each kinds as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  </div>
  <div class="columns">
    <label class="field">
      <span>Thaums when full</span><ParsedInput name="full" bind:value={sheet.full} format={whole()} />
    </label>
    {#if old}
      <label class="field">
        <span>Thaums left</span><ParsedInput name="left" bind:value={left} format={whole()} />
      </label>
    {:else if caster && !sheet.carrierId}
      <label class="field">
        <span class="clip">Distance from {caster.name}</span><ParsedInput
          name="feet"
          bind:value={feet}
          format={optional(distanceIn(table.view.units))}
          placeholder={board.listing ? 'not known yet' : 'or leave it to the map'}
        />
      </label>
    {/if}
  </div>
  <div class="columns">
    <label class="field">
      <span>Loses a Thaum every</span><ParsedInput
        name="falloff"
        bind:value={sheet.falloff}
        format={optional(distanceIn(table.view.units))}
        placeholder="no falloff"
      />
    </label>
    <label class="field">
      <span>Carried by</span>
      <select name="carrier" bind:value={sheet.carrierId}>
        <option value={null}>No one</option>
        {#each table.present as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  </div>
  {#snippet buttons()}
    <label class="check">
      <input name="tended" type="checkbox" bind:checked={sheet.tended} />Refills by itself
    </label>
    <label class="check"><input name="fades" type="checkbox" bind:checked={sheet.fades} />Fades</label>
    <label class="check grow"><input name="secret" type="checkbox" bind:checked={secret} />Secret</label>
  {/snippet}
</Dialog>
