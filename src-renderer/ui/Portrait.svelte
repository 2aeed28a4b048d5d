<script lang="ts">
  import type { Look } from '#shared/model/look';
  import { portraitOf } from './look';

  /** It lies over the initials of a disc. Those show again if its file is missing. */
  let { look }: { look: Look | null | undefined } = $props();

  const src = $derived(portraitOf(look));
  let missing = $state<string>();
</script>

{#if src && src !== missing}<img {src} alt="" draggable="false" onerror={() => (missing = src)} />{/if}

<style>
  img {
    position: absolute;
    inset: 7%;
    width: 86%;
    height: 86%;
    border-radius: 50%;
    object-fit: cover;
    pointer-events: none;
  }
</style>
