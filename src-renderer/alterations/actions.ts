import type { Handlers } from '../client/actions';
import { screen } from '../client/screen.svelte';

export const alterationActions = { standing: () => screen.openDrawer('Alterations') } satisfies Handlers;
