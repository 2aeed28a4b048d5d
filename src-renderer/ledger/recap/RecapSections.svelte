<script lang="ts">
  import { asTold, underHeadings } from '#shared/format/story';
  import type { Recap, RecapItem } from '#shared/views/ledger';

  interface Props {
    sections: { title: string; part?: Recap['sections'][number]['part']; items: RecapItem[] }[];
    /** Each label stands over its text, and not beside it. */
    isNarrow?: boolean;
  }

  let { sections, isNarrow = false }: Props = $props();
</script>

{#each sections as { title, part, items } (title)}
  <!-- What happened is untold, as in the Ledger's entries. A spell or a character is secret. -->
  {const secrecy = $derived(part === 'lead' || part === 'story' ? 'untold' : 'secret')}
  <div class="small">
    <h3 class="caption">{title}</h3>
    {#each underHeadings(items) as { heading, lines }, index (index)}
      {#if heading}<h4>{heading}</h4>{/if}
      <dl class={{ isNarrow }}>
        {#each lines as line, index (index)}
          <dt class="muted">{line.label}</dt>
          <dd class="clamp">
            {#if line.secret}<span class="tag">{secrecy}</span>{/if}{asTold(line)}
          </dd>
        {/each}
      </dl>
    {/each}
  </div>
{/each}

<style>
  h4 {
    margin: 0.4rem 0 0.1rem;
    font-size: inherit;
    font-weight: 620;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    gap: 0.15rem 0.9rem;
  }
  /* The times under one heading line up with the rounds under the next. */
  dt {
    min-width: var(--label, 5.4rem);
  }
  .isNarrow {
    display: block;
  }
  .isNarrow dd {
    margin-bottom: 0.5rem;
  }
  /* The ledger has a long note whole. */
  dd {
    --lines: 6;
    white-space: pre-line;
  }
  .tag {
    margin-right: 0.35rem;
  }
</style>
