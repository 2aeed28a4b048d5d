<script lang="ts">
  import { joined } from '#shared/format/text';
  import type { TokenView } from '#shared/views/map';

  const MOST_BOXES = 6;

  let { token }: { token: TokenView } = $props();
  const { harm, limit } = $derived(token);
  const text = $derived(joined([String(harm), limit !== null && `of ${limit}`], ' '));
</script>

{#if limit !== null && harm <= limit && limit <= MOST_BOXES}
  <span class="boxes" title="{text} Harm">
    {#each { length: limit }, box (box)}<i class={{ full: box < harm }}></i>{/each}
    <span class="unseen">{text} Harm</span>
  </span>
{:else if harm > 0 || limit !== null}
  <span class={['small figure', harm > 0 ? 'bad' : 'muted']}>
    {text}<span class={{ unseen: limit }}>&nbsp;Harm</span>
  </span>
{/if}

<style>
  .boxes {
    position: relative;
    display: flex;
    flex: none;
    gap: 2px;
    pointer-events: none;
  }
  i {
    width: 0.6rem;
    height: 0.6rem;
    border: 1px solid var(--muted);
    border-radius: 2px;
  }
  .full {
    border-color: var(--bad);
    background: var(--bad);
  }
</style>
