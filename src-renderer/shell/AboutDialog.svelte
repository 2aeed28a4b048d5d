<script lang="ts">
  import { CREDITS, STAND_IN_NOTICE } from '#shared/credits';
  import { version } from '../../package.json';
  import Dialog from '../ui/Dialog.svelte';
</script>

<Dialog title="Grimoire {version}">
  <p>An offline spell ledger, source map and trigger tracker for the Director.</p>
  <p>{Object.values(CREDITS).join(' ')}</p>
  <p>{STAND_IN_NOTICE} The Rules tab marks which is which.</p>
  <p class="muted">Set in Inter and Cormorant Garamond, with icons by Lucide.</p>
</Dialog>
