/** What the clock brings, if nothing but time passes. */
import { alteration } from '#shared/format/spell';
import type { Coming } from '#shared/views/triggers';
import { firingMoment } from '../../../rules/triggers';
import type { Context } from '../handlers';
import { withPresentNames } from '../names';
import { timingsOf } from '../spells/conditions';
import { systemOfSpell } from '../spells/view';
import type { Spell, TableState } from '../state';

function ofSpell(now: Context, spell: Spell): Coming[] {
  const { state } = now;
  const { id, name, maker, status, primed, until } = spell;
  const isWaiting = status === 'waiting';
  const at = isWaiting ? firingMoment(timingsOf(state, spell), state.clock, primed) : until;
  if (at === null) return [];
  return [
    {
      kind: isWaiting ? 'firing' : 'ending',
      id,
      at,
      text: `${name} ${isWaiting ? 'fires' : 'ends'}`,
      detail: state.characters.get(maker.id)?.name ?? '',
      system: systemOfSpell(now, id),
    },
  ];
}

const ofAlterations = (state: TableState): Coming[] =>
  withPresentNames(state, [...state.standing.values()]).flatMap(({ id, until, scope, ...standing }) => {
    const text = `${alteration(standing.alteration)} ends`;
    return until === null ? [] : { kind: 'ending', id, at: until, text, detail: scope.name, system: null };
  });

/** Soonest first. Anything that is due already waits for a turn or for the Director, and is left out. */
export function whatTheClockBrings(now: Context): Coming[] {
  const { state, systems } = now;
  const all = [
    ...[...state.spells.values()].flatMap((spell) => ofSpell(now, spell)),
    ...ofAlterations(state),
    ...state.systems.flatMap((name) => systems[name].events.coming(state)),
  ];
  return all.filter(({ at }) => at > state.clock).sort((a, b) => a.at - b.at);
}
