<script lang="ts">
  import { onMount } from 'svelte';
  import type { LocalAddress } from '#shared/views/phone';
  import { ask, store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import JoinCode from '../ui/JoinCode.svelte';
  import PhoneList from './PhoneList.svelte';

  const LOOPBACK = '127.0.0.1';
  /** The advice opens by itself if no phone has arrived by then. */
  const PATIENCE_MS = 20_000;
  const LOOK_AGAIN_MS = 2_000;

  const status = $derived(store.snapshot?.phones);
  const phones = $derived(
    status?.phones.filter(({ isSeated, isConnected }) => isSeated || isConnected) ?? [],
  );
  const isOn = $derived(!!status);
  let addresses = $state.raw<LocalAddress[] | null>(null);
  let picked = $state('');
  let hasWaited = $state(false);

  const present = $derived(status?.invitation.address.split(':')[0]);
  /** The address that was picked or is in use, while this computer has it, and else the likeliest. */
  const address = $derived.by(() => {
    const all = [...(addresses ?? []).map((each) => each.address), LOOPBACK];
    return [picked, present].find((each) => each && all.includes(each)) ?? all[0] ?? LOOPBACK;
  });

  const invite = (): unknown => store.run('phones.invite', { address });

  onMount(() => {
    const look = async (): Promise<unknown> => (addresses = await ask('phones.addresses', {}));
    const timer = setInterval(look, LOOK_AGAIN_MS);
    void look();
    return () => clearInterval(timer);
  });
  $effect(() => {
    hasWaited = false;
    const timer = isOn ? setTimeout(() => (hasWaited = true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

{#snippet network(all: LocalAddress[])}
  {#if all.every(({ isVirtual }) => isVirtual)}
    <p class="bad" role="status">
      This computer seems to be on no network that a phone can reach. Join the same Wi-Fi as the phones, or a
      hotspot on one of them.
    </p>
  {/if}
  <label class="inset">
    <span>Network</span>
    <select name="address" bind:value={() => address, (value) => (picked = value)}>
      {#each all as { address, adapter, isVirtual }, index (index)}
        <option value={address}>{adapter}: {address}{isVirtual ? ' (unlikely to reach a phone)' : ''}</option>
      {/each}
      <option value={LOOPBACK}>This computer only, to try it out</option>
    </select>
  </label>
{/snippet}

<Dialog title="Invite phones" width={38}>
  {#if !status}
    <p>
      Players follow the game and propose their own spells, and you send back the offer. They need no app,
      account or internet. It is plain HTTP, so use a network that you trust.
    </p>
  {:else if status.hasMoved}
    <p class="bad" role="status">
      This computer no longer has the address {present}, so no phone can reach it.
    </p>
  {:else}
    <JoinCode invitation={status.invitation} />
    <label class="check">
      <input
        name="link"
        type="checkbox"
        checked={status.isShown}
        onchange={() => store.run('phones.show', { isShown: !status.isShown })}
      />
      Show this on the player window
    </label>
  {/if}
  {#if addresses}{@render network(addresses)}{/if}
  {#if status && addresses && address !== present}
    <p class="row">
      <span class="grow muted">At a new address, each player scans and is let in again.</span>
      <button type="button" class="primary" onclick={invite}>Move the phones there</button>
    </p>
  {/if}
  {#if status}
    {#if phones.length > 0}<PhoneList {phones} />{:else}<p class="muted">No phone has joined yet.</p>{/if}
    <details open={hasWaited && !phones.some(({ isConnected }) => isConnected)}>
      <summary>If no phone arrives</summary>
      <ul class="advice">
        <li>
          The phone must be on the same Wi-Fi, with any VPN off. A guest network often keeps devices apart.
        </li>
        <li>
          <b>macOS:</b> in System Settings, under Network, Firewall, Options, let Grimoire take incoming connections.
        </li>
        <li>
          <b>Windows:</b> in “Allow an app through Windows Firewall”, tick Grimoire for Public networks too, as
          a new Wi-Fi counts as Public. If you once cancelled the firewall’s question, first delete Grimoire’s blocking
          rules under Advanced settings, Inbound Rules.
        </li>
        {#if store.snapshot?.host === 'browser'}<li>To a firewall, this Grimoire is called Node.</li>{/if}
        <li><b>iPhone:</b> if the page loads and finds no table, turn off iCloud Private Relay.</li>
        <li>Failing that, start a hotspot on one phone, join the rest to it, and pick it under Network.</li>
      </ul>
    </details>
  {/if}
  {#snippet buttons()}
    {#if status}
      <button type="button" onclick={() => store.run('phones.newCode', {})}>Change the code</button>
      <button type="button" onclick={() => store.run('phones.invite', { address: null })}>
        Turn phones off
      </button>
    {:else}
      <button type="button" class="primary" disabled={!addresses} onclick={invite}> Turn phones on </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .advice {
    padding-left: 1.2rem;
    list-style: disc;
  }
</style>
