import type { ComponentProps } from 'svelte';
import { dialogs } from './dialogs.svelte';
import PromptDialog from './PromptDialog.svelte';

/** Asks for one line of text. */
export const prompt = (props: ComponentProps<typeof PromptDialog>): void => dialogs.open(PromptDialog, props);
