<script lang="ts">
  import { onMount } from 'svelte';
  import { line } from './line.svelte';
  import Seated from './Seated.svelte';

  let code = $state('');
  let refusal = $state('');
  const view = $derived(line.view);

  const sit = async (key: string | null): Promise<unknown> =>
    (refusal = await line.move('phone.sit', { key }));

  onMount(() => line.start());
</script>

{#if line.state === 'offline' && view}
  <p class="offline" role="alert">Offline. {line.reason || 'Trying again…'}</p>
{/if}
{#if view?.state === 'seated'}
  <Seated {view} />
{:else}
  <main class="stack page scroll">
    {#if line.state === 'locked'}
      <h1 class="title">Join the table</h1>
      <label class="field">
        <span>The join code, from the Director’s screen</span>
        <input
          bind:value={code}
          autocapitalize="characters"
          autocomplete="off"
          maxlength="20"
          onkeydown={({ key }) => key === 'Enter' && line.join(code)}
        />
      </label>
      <button class="primary" disabled={!code.trim()} onclick={() => line.join(code)}>Join</button>
      {#if line.reason}<p class="bad" role="alert">{line.reason}</p>{/if}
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
        {line.reason || 'Be on the same Wi-Fi as the Director, who must have invited phones.'}
      </p>
    {/if}
    {#if refusal}<p class="bad" role="alert">{refusal}</p>{/if}
  </main>
{/if}

<style>
  main {
    padding-top: 18vh;
  }
  h1 {
    font-size: 2.2rem;
  }
  .offline {
    flex: none;
    padding: 0.3rem 1rem;
    color: var(--ground);
    background: var(--ink);
    font-weight: 600;
  }
</style>
