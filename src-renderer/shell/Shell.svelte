<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import type { TableView } from '#shared/views/table';
  import CastPanel from '../cast/CastPanel.svelte';
  import { Casting, setCasting } from '../cast/model/casting.svelte';
  import CharactersScreen from '../characters/CharactersScreen.svelte';
  import { registerActions } from '../client/actions';
  import { notices } from '../client/notices.svelte';
  import { screen } from '../client/screen.svelte';
  import { currentTable, setTable } from '../client/table';
  import { supplyPhonesWithPictures } from '../invite/picture.svelte';
  import LedgerScreen from '../ledger/LedgerScreen.svelte';
  import { Board, setBoard } from '../map/board.svelte';
  import RulesScreen from '../rules/RulesScreen.svelte';
  import { SYSTEMS } from '../systems';
  import TableScreen from '../table/TableScreen.svelte';
  import { giveMagic } from '../table/token-actions';
  import Due from '../triggers/Due.svelte';
  import TriggersScreen from '../triggers/TriggersScreen.svelte';
  import DialogHost from '../ui/DialogHost.svelte';
  import { getDrafts } from '../ui/drafts/store.svelte';
  import NewName from '../unmet/NewName.svelte';
  import { campaignActions } from './actions';
  import Contained from './Contained.svelte';
  import Header from './Header.svelte';
  import Righted from './Righted.svelte';

  const SCREENS = {
    table: TableScreen,
    ledger: LedgerScreen,
    triggers: TriggersScreen,
    characters: CharactersScreen,
    rules: RulesScreen,
  };

  /** The campaign as it was opened. */
  let { view }: { view: TableView } = $props();

  const Screen = $derived(SCREENS[screen.tab]);

  const table = setTable(currentTable(untrack(() => view)));
  const casting = setCasting(new Casting(table, SYSTEMS, getDrafts()));
  const board = setBoard(new Board(table, getDrafts()));

  const isPanelHidden = $derived(!casting.isPanelShown);

  supplyPhonesWithPictures();
  onMount(() => registerActions(campaignActions, { table, casting, board }));
  onDestroy(() => {
    screen.openDrawer('Latest');
    // The notice's Undo button is for an entry of the campaign that is closing.
    if (notices.current?.undoId) notices.current = null;
  });
</script>

<Header />
<Righted />
<Due {isPanelHidden} />
<NewName />
<main>
  {#key screen.tab}<Contained name="This tab"><Screen /></Contained>{/key}
  <!-- It stays on every tab, so that nothing half-typed is lost by a look elsewhere. -->
  <Contained name="The cast panel">
    <CastPanel hidden={isPanelHidden} giveMagic={(id) => giveMagic(table, id)} />
  </Contained>
</main>
<Contained name="A dialog"><DialogHost /></Contained>

<style>
  main {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
