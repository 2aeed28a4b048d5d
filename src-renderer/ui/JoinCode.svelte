<script lang="ts">
  import type { Invitation } from '#shared/views/phone';

  let { invitation }: { invitation: Invitation } = $props();
  const { address, code, qr } = $derived(invitation);
</script>

<div class="row" role="group" aria-label="Invitation">
  <svg
    viewBox="0 0 {qr.size} {qr.size}"
    role="img"
    aria-label="QR code to join by"
    shape-rendering="crispEdges"
  >
    <path d={qr.path} />
  </svg>
  <div class="stack tight">
    <p class="muted">Scan it with a phone’s camera, or open</p>
    <p><b>http://{address}</b></p>
    <p class="muted">and give the code</p>
    <p class="code">{code}</p>
  </div>
</div>

<style>
  .row {
    gap: 1.4em;
  }
  /* Dark on light in either theme, as not every camera reads the reverse. */
  svg {
    width: 14em;
    border-radius: 0.4em;
    background: #fff;
    fill: #000;
  }
  .code {
    font-size: 2.2em;
    font-weight: 650;
    letter-spacing: 0.12em;
    line-height: 1;
  }
</style>
