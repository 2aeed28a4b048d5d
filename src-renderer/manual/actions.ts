import type { Handlers } from '../client/actions';
import { dialogs } from '../ui/dialogs.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import ManualDialog from './ManualDialog.svelte';
import { PAGES, slugOf } from './pages';

export const manualActions = { manual: () => dialogs.open(ManualDialog, {}) } satisfies Handlers;

export const manualItems = (): MenuItem[] =>
  PAGES.flatMap(({ file, title, headings }) =>
    [title, ...headings].map((heading) => ({
      label: `Manual: ${heading}`,
      hint: title,
      run: () => dialogs.open(ManualDialog, { address: `${file}#${slugOf(heading)}` }),
    })),
  );
