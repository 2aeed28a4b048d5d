<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { call, listen } from '../client/bridge.svelte';
  import { bindKeys, menuActions, performFromMenu } from '../client/perform';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import Home from '../home/Home.svelte';
  import TroubleDialog from '../home/TroubleDialog.svelte';
  import { applyAppearance } from '../ui/appearance';
  import Banners from './Banners.svelte';
  import Shell from './Shell.svelte';
  import Toast from './Toast.svelte';

  const campaign = $derived(store.snapshot?.campaign);

  onMount(() => {
    listen((event) =>
      event.type === 'action' ? performFromMenu(event.action) : store.catchUp(event.revision),
    );
    store.catchUp();
    return bindKeys();
  });

  $effect(() => {
    if (store.snapshot) applyAppearance(store.snapshot.preferences);
    document.title = campaign ? `${campaign.table.name} · Grimoire` : 'Grimoire';
  });

  // As text, so that only a change in the list is sent.
  const offered = $derived(store.snapshot?.host === 'electron' ? menuActions().join() : null);
  $effect(() => {
    if (offered !== null) void call('app.actions', { available: untrack(menuActions) });
  });

  // Electron's main process asks before quitting; in a browser the page must.
  function warnIfUnsaved(event: BeforeUnloadEvent): void {
    if (store.snapshot?.host === 'browser' && campaign && campaign.save.state !== 'saved')
      event.preventDefault();
  }

  function keepPage(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={warnIfUnsaved} ondragover={keepPage} ondrop={keepPage} />

<Banners />
<svelte:boundary onerror={(error) => console.error(error)}>
  {#if campaign}
    {#key campaign.table.id}<Shell />{/key}
  {:else if store.snapshot}
    <Home />
  {/if}
  {#if store.snapshot?.trouble}<TroubleDialog trouble={store.snapshot.trouble} />{/if}
  <!-- A dialog may read its props just after it has closed, and an each block lets it. -->
  {#each screen.dialog ? [screen.dialog] : [] as dialog (dialog)}<dialog.component {...dialog.props} />{/each}
  {#snippet failed()}
    <main class="empty stack">
      <h1 class="title">This screen hit a fault</h1>
      <p>Nothing was lost: the campaign is kept outside the window.</p>
      <button class="primary" onclick={() => location.reload()}>Reload the screen</button>
    </main>
  {/snippet}
</svelte:boundary>
<Toast />
