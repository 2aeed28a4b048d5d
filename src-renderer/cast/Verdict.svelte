<script lang="ts">
  import type { Tone } from '#shared/views/ledger';

  let { text, tone }: { text: string; tone: Tone } = $props();

  const [word, ...rest] = $derived(text.split(' · '));
</script>

<p class="title {tone}">
  <span class={{ large: !word?.includes(' ') }}>{word}</span>{#each rest as part (part)}{` · ${part}`}{/each}
</p>

<style>
  .large {
    font-size: 3.3rem;
    line-height: 1;
  }
</style>
