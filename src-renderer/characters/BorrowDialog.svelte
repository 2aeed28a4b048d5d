<script lang="ts">
  import { joined } from '#shared/format/text';
  import type { CharacterView } from '#shared/views/table';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { take }: { take: (character: CharacterView) => void } = $props();

  const library = live('library.list', () => ({}));
  const others = $derived(
    library.value?.filter(
      ({ file, place }) =>
        file !== store.snapshot?.campaign?.file && place !== 'missing' && place !== 'trash',
    ),
  );
  let key = $derived(others?.[0]?.key);
  const characters = live('library.characters', () => (key ? { key } : null));
</script>

<Dialog title="Bring a character from another campaign">
  {#if others?.length === 0}
    <p>The library has no other campaign.</p>
  {:else}
    <label class="field">
      <span>Campaign</span>
      <select name="campaign" bind:value={key}>
        {#each others ?? [] as each (each.key)}<option value={each.key}>
            {joined([each.name, each.whereabouts])}
          </option>{/each}
      </select>
    </label>
    <div>
      {#each characters.value ?? [] as character (character.id)}
        <button type="button" class="choice" onclick={() => take(character)}>
          <span class="grow clip">{character.name}</span><span class="muted small">{character.role}</span>
        </button>
      {/each}
    </div>
    <p class="muted">
      {characters.reason ?? 'Their sheet opens as a new character, to be checked before it is added.'}
    </p>
  {/if}
</Dialog>
