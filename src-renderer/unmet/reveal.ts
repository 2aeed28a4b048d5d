import { store } from '../client/store.svelte';

/** Lets the players know a character, a token or a Source. */
export const reveal = (id: string): Promise<boolean> => store.runWithUndo('thing.reveal', { id });
