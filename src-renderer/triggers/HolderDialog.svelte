<script lang="ts">
  import { untrack } from 'svelte';
  import type { WaitingView } from '#shared/views/table';
  import { store } from '../client/store.svelte';
  import HolderFields from '../cast/fields/HolderFields.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { spell }: { spell: WaitingView } = $props();
  let holder = $state(untrack(() => spell.holder));
</script>

<Dialog
  draft="holder {spell.id}"
  title="Where {spell.name} waits"
  action="Save"
  submit={() => store.send('spell.hold', { spellId: spell.id, holder })}
>
  <p class="muted">It stays armed wherever it is.</p>
  <HolderFields bind:holder />
</Dialog>
