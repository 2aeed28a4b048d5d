import type { Handlers } from '../client/actions';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import { dialogs } from '../ui/dialogs.svelte';
import SetupDialog from './SetupDialog.svelte';

export const homeActions = {
  newCampaign: () => dialogs.open(SetupDialog, {}),
  openFile: () => store.run('library.pick', {}),
} satisfies Handlers;

export const setupActions = {
  setup: ({ table }) => dialogs.open(SetupDialog, { editing: table.view }),
} satisfies Handlers<{ table: Table }>;
