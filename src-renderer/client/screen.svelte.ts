import type { Component } from 'svelte';

export const TABS = ['table', 'ledger', 'triggers', 'characters', 'rules'] as const;
export type Tab = (typeof TABS)[number];

/** Where the Director is looking. None of it is part of the campaign. */
class Screen {
  tab = $state<Tab>('table');
  dialog = $state.raw<{ component: Component<object>; props: object } | null>(null);
  /** How many dialogs are up, whoever showed them. */
  covers = $state(0);
  /** The character shown on the Characters tab. */
  characterId = $state<string | null>(null);
  /** An entry or a waiting spell to bring into view. */
  seekId = $state<string | null>(null);

  open<P extends object>(component: Component<P>, props: NoInfer<P>): void {
    this.dialog = { component: component as Component<object>, props };
  }

  seek(tab: Tab, id: string): void {
    this.tab = tab;
    this.seekId = id;
  }
}

export const screen = new Screen();
