import { tick } from 'svelte';
import { timeOfDay } from '#shared/format';
import type { PageTitle } from '#shared/views/book';
import type { Casting } from './model/casting.svelte';
import { lastCastId } from './model/recall';
import type { Handlers } from '../client/actions';
import { notify } from '../client/notices.svelte';
import { screen } from '../client/screen.svelte';
import type { Table } from '../client/table';
import type { MenuItem } from '../ui/Menu.svelte';

async function declare(casting: Casting): Promise<void> {
  if (screen.tab !== 'triggers') screen.tab = 'table';
  casting.turnTo('spell');
  await tick();
  casting.lineField.element?.focus();
  casting.lineField.element?.select();
}

export const castActions = {
  declare: ({ casting }) => declare(casting),
  cast: ({ casting }) => casting.recall.loading.then(() => casting.form.element?.requestSubmit()),
  dice({ casting }) {
    if (screen.tab !== 'triggers' && !casting.correctingId) screen.tab = 'table';
    if (!casting.agenda.isHeld) casting.turnTo('spell');
    return tick().then(() => casting.diceField.element?.focus());
  },
  trap({ casting }) {
    if (screen.tab !== 'triggers') screen.tab = 'table';
    casting.turnTo('trap');
  },
  result({ casting: { agenda } }) {
    if (agenda.waiting.length === 0) return notify('No result is waiting.');
    const isInSight = screen.tab === 'table' || screen.tab === 'triggers';
    if (!isInSight) screen.tab = 'table';
    if (!agenda.shown || (isInSight && agenda.queued.length > 0)) agenda.goOn();
  },
  plan: () => screen.openDrawer(screen.tab === 'table' && screen.drawer === 'Plan' ? 'Latest' : 'Plan'),
  correct: ({ casting }) => lastCastId().then((id) => id && casting.correct(id)),
  castAgain: ({ casting }) => casting.recall.loadLast(),
  nextCaster: ({ casting }) => casting.turn(1),
  previousCaster: ({ casting }) => casting.turn(-1),
  lay: ({ casting }) =>
    casting.startDelay() ? declare(casting) : notify('Choose a caster who can lay a spell first.'),
} satisfies Handlers<{ casting: Casting }>;

export function castItems({ present, view }: Table, casting: Casting): MenuItem[] {
  function castAs(id: string): Promise<void> {
    casting.select(id);
    return declare(casting);
  }
  return [
    ...view.latest
      .filter(({ isCast, status }) => isCast && status === 'live')
      .map(({ id, subject, text, clock }) => ({
        label: `Correct: ${subject} ${text}`,
        hint: timeOfDay(clock),
        run: () => casting.correct(id),
      })),
    ...present.map(({ id, name }) => ({ label: name, hint: 'Cast as', run: () => castAs(id) })),
  ];
}

export const pageItem = (table: Table, casting: Casting, { id, name, casterId }: PageTitle): MenuItem => ({
  label: `${name}, by ${table.figure(casterId)?.name}`,
  hint: 'From the book',
  run: () => casting.recall.loadPage(casterId, id),
});
