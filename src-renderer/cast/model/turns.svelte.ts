/** In a fight, the panel goes to whoever has the turn, also on Undo. */
import { untrack } from 'svelte';
import type { Table } from '../../client/table';
import type { Agenda } from './agenda.svelte';

interface TurnFollower {
  readonly agenda: Agenda;
  readonly turnId: string | undefined;
  readonly isBlank: boolean;
  select(id: string): void;
}

/** It follows them for as long as the component that calls it lives. */
export function followTurns(table: Table, panel: TurnFollower): void {
  const turn = $derived(`${panel.turnId} ${table.view.scene.fight?.round}`);
  let isStarting = true;
  let lastTurn = '';

  function onNewTurn(): void {
    const { turnId, agenda } = panel;
    // A result that was on the panel before a restart keeps it.
    const restoredResult = isStarting && agenda.shown;
    if (turnId) {
      // After a look at another scene the turn is the same one, and a spell that was begun in it stays.
      const isResumed = turn === lastTurn && !panel.isBlank;
      lastTurn = turn;
      if (!isResumed) panel.select(turnId);
    } else if (!isStarting && agenda.subject.kind === 'blow') {
      agenda.putOff();
    }
    if (restoredResult) agenda.open(restoredResult);
    isStarting = false;
  }

  $effect.pre(() => {
    void turn;
    untrack(onNewTurn);
  });
}
