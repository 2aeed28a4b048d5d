import { tick } from 'svelte';
import { timeOfDay } from '#shared/format/time';
import type { PageTitle } from '#shared/views/book';
import type { Casting } from './model/casting.svelte';
import { bringIntoView } from './model/panel-tabs';
import { lastCastId } from './model/recall';
import type { Handlers } from '../client/actions';
import { notify } from '../client/notices.svelte';
import { screen } from '../client/screen.svelte';
import type { Table } from '../client/table';
import type { MenuItem } from '../ui/Menu.svelte';

async function declare(casting: Casting): Promise<void> {
  casting.turnTo('spell');
  bringIntoView(casting);
  await tick();
  casting.lineField.element?.focus();
  casting.lineField.element?.select();
}

/** Begins a delayed spell. If the caster on the panel has no magic of their own, the panel goes to someone who has. */
async function lay(casting: Casting): Promise<void> {
  if (!casting.startDelay()) {
    const { withOwnMagic: able } = casting;
    const caster =
      able.find(({ id }) => id === casting.caster?.id) ?? able.find(({ here }) => here) ?? able[0];
    if (!caster) return notify('No one has magic with which to lay a spell.');
    casting.select(caster.id, casting.practisedBy(caster.id)[0]);
    // The new caster has no draft until the panel has been redrawn.
    await tick();
    casting.startDelay();
  }
  screen.isLaying = screen.tab === 'triggers';
  return declare(casting);
}

export const castActions = {
  declare: ({ casting }) => declare(casting),
  cast: ({ casting }) => casting.recall.loading.then(() => casting.form.element?.requestSubmit()),
  dice({ casting }) {
    if (!casting.agenda.isHeld) casting.turnTo('spell');
    bringIntoView(casting);
    return tick().then(() => casting.diceField.element?.focus());
  },
  trap({ casting }) {
    if (screen.tab !== 'triggers') screen.tab = 'table';
    casting.turnTo('trap');
  },
  result({ casting }) {
    const { agenda } = casting;
    if (agenda.waiting.length === 0) return notify('No result is waiting.');
    const isInSight = casting.isPanelShown || screen.tab === 'triggers';
    if (!agenda.shown || (isInSight && agenda.queued.length > 0)) agenda.goOn();
    bringIntoView(casting);
  },
  plan: () => screen.openDrawer(screen.tab === 'table' && screen.drawer === 'Plan' ? 'Latest' : 'Plan'),
  correct: ({ casting }) => lastCastId().then((id) => id && casting.correct(id)),
  castAgain: ({ casting }) => casting.recall.loadLast(),
  nextCaster: ({ casting }) => casting.stepCaster(1),
  previousCaster: ({ casting }) => casting.stepCaster(-1),
  lay: ({ casting }) => lay(casting),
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
  label: `${name}, by ${table.creature(casterId)?.name}`,
  hint: 'From the book',
  run: () => casting.recall.loadPage(casterId, id),
});
