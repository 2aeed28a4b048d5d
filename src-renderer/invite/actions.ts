import type { Handlers } from '../client/actions';
import { dialogs } from '../ui/dialogs.svelte';
import InviteDialog from './InviteDialog.svelte';

export const inviteActions = { phones: () => dialogs.open(InviteDialog, {}) } satisfies Handlers;
