import type { ComponentProps } from 'svelte';
import { screen } from '../client/screen.svelte';
import PromptDialog from './PromptDialog.svelte';

/** Asks for one line of text. */
export const prompt = (props: ComponentProps<typeof PromptDialog>): void => screen.open(PromptDialog, props);
