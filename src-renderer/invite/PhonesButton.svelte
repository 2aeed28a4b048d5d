<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { plural } from '#shared/format';
  import type { PhonesStatus } from '#shared/views/phone';
  import { perform } from '../client/actions';

  let { status }: { status: PhonesStatus } = $props();
  const seated = $derived(status.phones.filter(({ isSeated, isConnected }) => isSeated && isConnected));
</script>

<button class="quiet compact muted" onclick={() => perform('phones')}>
  <Smartphone size={14} />{plural(seated.length, 'phone')}{status.isShown ? ', code on show' : ''}
</button>

<style>
  button {
    justify-content: flex-start;
    margin: 0.2rem 0.4rem;
  }
</style>
