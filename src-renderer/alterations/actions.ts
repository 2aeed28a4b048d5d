import type { Handlers } from '../client/actions';
import { dialogs } from '../ui/dialogs.svelte';
import StandingDialog from './StandingDialog.svelte';

export const alterationActions = { standing: () => dialogs.open(StandingDialog, {}) } satisfies Handlers;
