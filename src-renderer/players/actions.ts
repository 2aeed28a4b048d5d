import type { Handlers } from '../client/actions';
import { notify } from '../client/notices.svelte';
import { ask, store } from '../client/store.svelte';

export const playersActions = {
  // WebKit opens a window only within the click, so a browser cannot first ask for the players' address.
  // It opens `players`, which the browser host redirects there.
  players: () =>
    store.snapshot?.host === 'electron'
      ? ask('players.open', {})
      : window.open('players', '_blank', 'popup,noopener,width=1280,height=720'),
  async curtain() {
    if (await store.run('players.set', () => ({ curtain: !store.snapshot?.players.curtain })))
      notify(
        store.snapshot?.players.curtain
          ? 'The curtain is down: the players see nothing.'
          : 'The curtain is up.',
      );
  },
  withdraw: () => store.run('players.withdraw', { casterId: null }),
} satisfies Handlers;
