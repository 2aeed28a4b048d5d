<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import CastPanel from '../cast/CastPanel.svelte';
  import { casting } from '../casting/casting.svelte';
  import CharactersScreen from '../characters/CharactersScreen.svelte';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import LedgerScreen from '../ledger/LedgerScreen.svelte';
  import { board } from '../map/board.svelte';
  import RulesScreen from '../rules/RulesScreen.svelte';
  import TableScreen from '../table/TableScreen.svelte';
  import Due from '../triggers/Due.svelte';
  import TriggersScreen from '../triggers/TriggersScreen.svelte';
  import Header from './Header.svelte';

  const SCREENS = {
    table: TableScreen,
    ledger: LedgerScreen,
    triggers: TriggersScreen,
    characters: CharactersScreen,
    rules: RulesScreen,
  };
  const Screen = $derived(SCREENS[screen.tab]);

  casting.follow(store.table.id);
  $effect.pre(() => untrack(() => board.reset()));
  onDestroy(() => {
    screen.dialog = null;
    screen.tab = 'table';
  });
</script>

<Header />
<Due />
<main>
  <Screen />
  <!-- It stays on every tab, so that nothing half-typed is lost by a look elsewhere. -->
  <CastPanel hidden={screen.tab !== 'table' && screen.tab !== 'triggers'} />
</main>

<style>
  main {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
