<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { openDrafts } from '../client/drafts.svelte';
  import { setDrafts, type DraftStore } from '../ui/drafts/store.svelte';

  let { drafts, children }: { drafts: DraftStore; children: Snippet } = $props();

  const store = setDrafts(untrack(() => drafts));
  $effect(() => void (openDrafts.store = store));
</script>

{@render children()}
