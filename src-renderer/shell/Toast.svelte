<script lang="ts">
  import { notices } from '../client/notices.svelte';
</script>

<div role="status" aria-label="Notice">
  {#if notices.current}<p class={['floating', { bad: notices.current.tone === 'bad' }]}>
      {notices.current.text}
    </p>{/if}
</div>

<style>
  p {
    position: fixed;
    bottom: 1rem;
    left: 45%;
    z-index: 40;
    width: max-content;
    max-width: min(36rem, 45vw);
    padding: 0.5rem 1rem;
    translate: -50%;
    background: var(--raised);
    pointer-events: none;
  }
  .bad {
    border-color: var(--bad);
  }
</style>
