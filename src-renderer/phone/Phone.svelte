<script lang="ts">
  import { onMount } from 'svelte';
  import { connection } from './connection.svelte';
  import Offline from './Offline.svelte';
  import Seated from './Seated.svelte';

  let code = $state('');
  const view = $derived(connection.view);

  const sit = (key: string | null): unknown => connection.move('phone.sit', { key });

  onMount(() => connection.start());
</script>

{#if view?.state === 'seated'}
  <!-- An each block lets the seat read its view while it is being taken down. -->
  {#each [{ view, kept: connection.kept }] as seat (seat.kept)}<Seated view={seat.view} />{/each}
{:else}
  <Offline />
  <main class="stack page scroll">
    {#if connection.state === 'locked'}
      <h1 class="title">Join the table</h1>
      <label class="field">
        <span>The join code, from the Director’s screen</span>
        <input
          bind:value={code}
          autocapitalize="characters"
          autocomplete="off"
          maxlength="20"
          onkeydown={({ key }) => key === 'Enter' && connection.join(code)}
        />
      </label>
      <button class="primary" disabled={!code.trim()} onclick={() => connection.join(code)}>Join</button>
      {#if connection.reason}<p class="bad" role="alert">{connection.reason}</p>{/if}
    {:else if view?.state === 'lobby'}
      <h1 class="title">Who are you?</h1>
      {#each view.party as { key, label } (key)}
        <button onclick={() => sit(key)}>{label}</button>
      {:else}
        <p class="muted">There is no one in the party yet.</p>
      {/each}
    {:else if view?.state === 'waiting'}
      <h1 class="title">{view.name}</h1>
      <p role="status">Waiting for the Director to let you in.</p>
      <button onclick={() => sit(null)}>That is not me</button>
    {:else if view}
      <h1 class="title">One moment</h1>
      <p class="muted">The Director is setting the scene.</p>
    {:else}
      <h1 class="title">Looking for the table</h1>
      <p class="muted">
        {connection.reason || 'The page has come, but its line to Grimoire is not open yet.'}
      </p>
      <p class="muted">
        If this stays, turn off any VPN. On an iPhone, turn off iCloud Private Relay too, or choose Show IP
        Address in Safari’s page menu.
      </p>
    {/if}
    {#if connection.refusal}<p class="bad" role="alert">{connection.refusal}</p>{/if}
  </main>
{/if}

<style>
  main {
    padding-top: 18vh;
  }
  h1 {
    font-size: 2.2rem;
  }
</style>
