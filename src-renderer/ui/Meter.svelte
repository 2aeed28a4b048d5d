<script lang="ts">
  interface Props {
    /** From 0 to 1, as is `notch`. */
    share: number;
    /** The name of a colour token. */
    colour: string;
    notch?: number;
  }

  let { share, colour, notch }: Props = $props();
</script>

<!-- Its figure always stands beside it, so a screen reader skips the bar. -->
<div class="meter" aria-hidden="true">
  <i style:width="{Math.min(1, share) * 100}%" style:background="var(--{colour})"></i>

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
