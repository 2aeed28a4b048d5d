import { distinct } from '#shared/format/text';
import { screen } from '../client/screen.svelte';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import type { MenuItem } from '../ui/Menu.svelte';

export function spellItems({ view: { waiting, active } }: Table): MenuItem[] {
  const conditions = distinct(
    waiting.flatMap((spell) => spell.conditions),
    ({ id }) => id,
  ).filter(({ rule }) => rule.kind === 'manual');
  return [
    ...waiting.map(({ id, name }) => ({
      label: name,
      hint: 'Waiting spell',
      run: () => screen.seek('triggers', id),
    })),
    ...conditions.map(({ id, text, holds }) => ({
      label: `${holds ? 'Untick' : 'Tick'} ${text}`,
      hint: 'Condition',
      run: () => store.run('condition.tick', { conditionId: id, ticked: !holds }),
    })),
    ...active.map(({ id, name, maker }) => ({
      label: `End ${name}, by ${maker.name}`,
      hint: 'Active spell',
      run: () => store.runWithUndo('spell.end', { spellId: id }),
    })),
  ];
}
