<script lang="ts">
  import { untrack } from 'svelte';
  import { comparable } from '#shared/format';
  import type { Draft } from '#shared/model/systems';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { getCasting } from './model/casting.svelte';

  let { draft, caster }: { draft: Draft; caster: CharacterView } = $props();

  const casting = getCasting();
  let name = $state(untrack(() => casting.nameOf(draft)));
  const namesake = $derived(caster.saved.find((each) => comparable(each.name) === comparable(name.trim())));
</script>

<Dialog
  draft="save-spell {caster.id}"
  title="Save this spell"
  action={namesake ? 'Replace it' : 'Save'}
  width={26}
  submit={() => store.send('character.saveSpell', { name, draft, replace: !!namesake })}
>
  <label class="field"><span>Name</span><input bind:value={name} required /></label>
  {#if namesake}<p class="fire">{caster.name} has a saved spell called {namesake.name} already.</p>{/if}
</Dialog>
