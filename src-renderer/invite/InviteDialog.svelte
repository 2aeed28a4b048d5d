<script lang="ts">
  import { onMount } from 'svelte';
  import { ask, store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import JoinCode from '../ui/JoinCode.svelte';
  import PhoneList from './PhoneList.svelte';

  const LOOPBACK = '127.0.0.1';
  const PATIENCE_MS = 20_000;

  const status = $derived(store.snapshot?.phones);
  const phones = $derived(
    status?.phones.filter(({ isSeated, isConnected }) => isSeated || isConnected) ?? [],
  );
  const isOn = $derived(!!status);
  let addresses = $state<string[] | null>(null);
  let address = $state(LOOPBACK);
  let hasWaited = $state(false);

  async function look(): Promise<void> {
    addresses = await ask('phones.addresses', {});
    address = addresses?.[0] ?? LOOPBACK;
  }

  onMount(look);
  $effect(() => {
    hasWaited = false;
    const timer = isOn ? setTimeout(() => (hasWaited = true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<Dialog title="Invite phones" width={38}>
  {#if status}
    <JoinCode invitation={status.invitation} />
    <label class="check">
      <input
        type="checkbox"
        checked={status.isShown}
        onchange={() => store.run('phones.show', { isShown: !status.isShown })}
      />
      Show this on the player window
    </label>
    {#if phones.length > 0}<PhoneList {phones} />{:else}<p class="muted">No phone has joined yet.</p>{/if}
    <details open={hasWaited && !phones.some(({ isConnected }) => isConnected)}>
      <summary>If no phone arrives</summary>
      <ul class="advice">
        <li>The phone must be on the same Wi-Fi as this computer, with any VPN off.</li>
        <li>A guest network often keeps its devices apart. Use the main one.</li>
        <li>Let Grimoire through this computer’s firewall. On a Mac, allow it under Local Network.</li>
        <li>Failing that, start a hotspot on one phone, and join this computer and the others to it.</li>
      </ul>
    </details>
  {:else if addresses}
    <p>
      Players propose their own spells, and you send back the offer. They need no app, account or internet. It
      is plain HTTP, so use a network that you trust.
    </p>
    {#if addresses.length === 0}
      <p class="bad" role="status">
        This computer is on no local network. Join the same Wi-Fi as the phones, or a hotspot on one of them.
        <button type="button" class="compact" onclick={look}>Look again</button>
      </p>
    {/if}
    <label class="field">
      <span>This computer’s address</span>
      <select bind:value={address}>
        {#each addresses as each (each)}<option value={each}>{each}</option>{/each}
        <option value={LOOPBACK}>This computer only, to try it out</option>
      </select>
    </label>
  {/if}
  {#snippet buttons()}
    {#if status}
      <button type="button" onclick={() => store.run('phones.newCode', {})}>Change the code</button>
      <button type="button" onclick={() => store.run('phones.invite', { address: null })}>
        Turn phones off
      </button>
    {:else}
      <button
        type="button"
        class="primary"
        disabled={!addresses}
        onclick={() => store.run('phones.invite', { address })}
      >
        Turn phones on
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .advice {
    padding-left: 1.2rem;
    list-style: disc;
  }
</style>
