import type { Handlers } from '../client/actions';
import { deliver } from '../client/files';
import { notify } from '../client/notices.svelte';
import { store } from '../client/store.svelte';

export const playersActions = {
  players: () => deliver('players.open', {}),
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
