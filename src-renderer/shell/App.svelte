<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { registerActions } from '../client/actions';
  import { call, listen } from '../client/bridge.svelte';
  import { loadDrafts } from '../client/drafts.svelte';
  import { saveState } from '../client/save-state';
  import { store } from '../client/store.svelte';
  import Home from '../home/Home.svelte';
  import TroubleDialog from '../home/TroubleDialog.svelte';
  import { applyAppearance } from '../ui/appearance';
  import DialogHost from '../ui/DialogHost.svelte';
  import { dropSecondClick, keepFocusOnSecondPress } from '../ui/double-click';
  import { appActions } from './actions';
  import Banners from './Banners.svelte';
  import Contained from './Contained.svelte';
  import { bindKeys, menuActions, performFromMenu } from './keys';
  import Shell from './Shell.svelte';
  import Toast from './Toast.svelte';
  import WithDrafts from './WithDrafts.svelte';

  const campaign = $derived(store.snapshot?.campaign);
  const campaignId = $derived(campaign?.table.id ?? null);

  onMount(() => registerActions(appActions, undefined));
  onMount(() => {
    listen((event) => {
      if (event.type === 'action') performFromMenu(event.action);
      else if (event.type === 'opening') store.opening = event.share;
      else if (event.type === 'cast') store.showEarly(event.result);
      else store.catchUp(event.revision);
    });
    store.catchUp();
    return bindKeys();
  });

  $effect(() => {
    if (store.snapshot) applyAppearance(store.snapshot.preferences);
    document.title = campaign ? `${campaign.table.name} · Grimoire` : 'Grimoire';
  });

  // The native menu's enabled actions. They are joined into a string, so that the effect runs only when they change.
  const offered = $derived(store.snapshot?.host === 'electron' ? menuActions().join() : null);
  $effect(() => {
    if (offered !== null) void call('app.actions', { available: untrack(menuActions) });
  });

  // Electron's main process asks before quitting; in a browser the page must.
  function warnIfUnsaved(event: BeforeUnloadEvent): void {
    if (store.snapshot?.host === 'browser' && campaign && ['Saving…', 'Not saved'].includes(saveState()))
      event.preventDefault();
  }

  // A browser would leave the page to show a file that is dropped on it.
  function keepPage(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }
</script>

<svelte:window
  onclickcapture={dropSecondClick}
  onmousedowncapture={keepFocusOnSecondPress}
  onbeforeunload={warnIfUnsaved}
  ondragover={keepPage}
  ondrop={keepPage}
/>

<Banners />
<Contained name="This window">
  {#if campaign}
    {#key campaignId}
      {#await loadDrafts(campaignId) then drafts}
        <WithDrafts {drafts}><Shell view={campaign.table} /></WithDrafts>
      {/await}
    {/key}
  {:else if store.snapshot}
    {#await loadDrafts(null) then drafts}
      <WithDrafts {drafts}><Home /><DialogHost /></WithDrafts>
    {/await}
  {/if}
  {#if store.snapshot?.trouble}<TroubleDialog trouble={store.snapshot.trouble} />{/if}
</Contained>
<Toast />
