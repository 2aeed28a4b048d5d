import type { Handlers } from '../client/actions';
import { dialogs } from '../ui/dialogs.svelte';
import AdvanceDialog from './AdvanceDialog.svelte';
import SleepDialog from './SleepDialog.svelte';

export const clockActions = {
  advance: () => dialogs.open(AdvanceDialog, {}),
  sleep: () => dialogs.open(SleepDialog, {}),
} satisfies Handlers;
