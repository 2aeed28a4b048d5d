<script lang="ts">
  import { underHeadings } from '#shared/format';
  import type { Recap } from '#shared/views/ledger';

  let { sections }: Pick<Recap, 'sections'> = $props();
</script>

{#each sections as { title, items } (title)}
  <div class="small">
    <h3 class="caption">{title}</h3>
    {#each underHeadings(items) as { heading, lines }, index (index)}
      {#if heading}<h4>{heading}</h4>{/if}
      <dl>
        {#each lines as { label, text, secret }, index (index)}
          <dt class="muted">{label}</dt>
          <dd class="clamp">
            {#if secret}<span class="tag">secret</span>{/if}{text}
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
    min-width: 5.4rem;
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
