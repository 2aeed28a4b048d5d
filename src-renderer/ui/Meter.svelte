<script lang="ts">
  interface Props {
    /** Shares of the whole bar, each with the name of a colour token. The figures always stand beside it in words. */
    parts: [share: number, colour: string][];
    notch?: number;
  }

  let { parts, notch }: Props = $props();
</script>

<div class="meter" aria-hidden="true">
  {#each parts as [share, colour], index (index)}
    <i style:width="{Math.min(1, share) * 100}%" style:background="var(--{colour})"></i>
  {/each}
  {#if notch}<span style:left="{notch * 100}%"></span>{/if}
</div>

<style>
  .meter {
    position: relative;
    display: flex;
    flex: none;
    height: 0.45rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
    pointer-events: none;
  }
  i {
    transition: width 0.15s;
  }
  span {
    position: absolute;
    width: 2px;
    height: 100%;
    background: var(--panel);
  }
</style>
