<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    text,
    tone = 'bad',
    above = false,
    children,
  }: {
    text: string;
    /** Stays in sight over a dialog. */ above?: boolean;
    tone?: 'bad' | 'fire';
    children?: Snippet;
  } = $props();
</script>

<aside class={['row', { above }]} aria-label={text} style:--tone="var(--{tone})">
  <p class="grow" role="alert">{text}</p>
  {@render children?.()}
</aside>

<style>
  .above {
    position: relative;
    z-index: 50;
  }
  aside {
    flex: none;
    min-height: 2.6rem;
    padding: 0.3rem 0.9rem;
    border-bottom: 1px solid var(--tone);
    background: color-mix(in srgb, var(--tone) 16%, var(--panel));
  }
</style>
