import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

type Overlay = { kind: 'dialog' | 'popup' };

const showing = new SvelteSet<Overlay>();

/** What lies over the screen now: dialogs, whoever showed them, and menus and popovers. */
export const overlays = {
  get any(): boolean {
    return showing.size > 0;
  },

  get anyDialog(): boolean {
    return [...showing].some(({ kind }) => kind === 'dialog');
  },

  /** Returns a function that removes it. */
  add(kind: Overlay['kind']): () => void {
    const overlay = { kind };
    untrack(() => showing.add(overlay));
    return () => void showing.delete(overlay);
  },
};
