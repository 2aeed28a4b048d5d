<script lang="ts">
  /** One arc for each condition, lit for as many as hold. */
  let { met, of, tone }: { met: number; of: number; tone: string } = $props();

  /** In hundredths of the way round. */
  const share = $derived(100 / of);
  const gap = $derived(of > 1 ? Math.min(2.5, share / 4) : 0);
</script>

<div class="ring" role="img" aria-label="{met} of {of} conditions hold">
  <svg class={tone} viewBox="0 0 40 40">
    {#each { length: of }, index (index)}
      <circle
        class={{ met: index < met }}
        cx="20"
        cy="20"
        r="18"
        pathLength="100"
        stroke-dasharray="{share - gap} 100"
        stroke-dashoffset={-index * share - gap / 2}
      />
    {/each}
  </svg>
  <b class="figure">{met}/{of}</b>
</div>

<style>
  .ring {
    display: grid;
    flex: none;
    place-items: center;
    width: 3.7rem;
    font-size: 0.95rem;
  }
  .ring > * {
    grid-area: 1 / 1;
  }
  svg {
    rotate: -90deg;
  }
  circle {
    fill: none;
    stroke: var(--line);
    stroke-width: 4;
  }
  .met {
    stroke: currentColor;
  }
</style>
