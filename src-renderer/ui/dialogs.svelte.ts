import type { Component } from 'svelte';

/** The one dialog that was opened by a call, as opposed to those that a parent shows. */
class Dialogs {
  current = $state.raw<{ component: Component<object>; props: object } | null>(null);

  open<P extends object>(component: Component<P>, props: NoInfer<P>): void {
    this.current = { component: component as Component<object>, props };
  }

  close(): void {
    this.current = null;
  }
}

export const dialogs = new Dialogs();
