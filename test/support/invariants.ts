// What is true of every table that play can make. It shares no code with the folds.
import { DAY } from '#shared/time';

/** `most` are the most slots that each row has had, as taking a slot out of the rules takes no Harm off. */
function harmFaults({ characters, rules }, most) {
  rules.harm.forEach(({ slots }, below) => (most[below] = Math.max(most[below] ?? 0, slots)));
  return [...characters.values()].flatMap(({ name, harm }) => [
    ...(new Set(harm.map(({ id }) => id)).size < harm.length ? [`Two of ${name}’s marks have one id`] : []),
    ...rules.harm.flatMap(({ level }, below) =>
      harm.filter((mark) => mark.level === below + 1).length > most[below]
        ? `${name}’s ${level} row is over full`
        : [],
    ),
  ]);
}

function thaumFaults({ characters, casters, props }) {
  const stores = [
    ...[...casters].map(([id, { thaums }]) => [
      characters.get(id).name,
      thaums,
      characters.get(id).wellspring?.maximum ?? 0,
    ]),
    ...[...props.values()].flatMap(({ name, role, left, full }) =>
      role === 'source' ? [[name, left, full]] : [],
    ),
  ];
  return stores.flatMap(([name, held, most]) =>
    held < 0 || held > most ? `${name} holds ${held} of ${most}` : [],
  );
}

function holds({ rule, ticked }, clock, { scenes, props }) {
  if (rule.kind === 'manual') return ticked;
  if (rule.kind === 'notBefore') return clock >= rule.at;
  if (rule.kind === 'daily') {
    const time = clock % DAY;
    return rule.from < rule.to ? time >= rule.from && time < rule.to : time >= rule.from || time < rule.to;
  }
  const { places = [], scale } = scenes.get(rule.scene.id) ?? {};
  const span = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
  const centre = rule.of ? new Map(places).get(props.get(rule.of.id)?.carrierId ?? rule.of.id) : rule.point;
  const isInside = (at) =>
    !!centre && (span(at, centre) / span(scale.from, scale.to)) * scale.feet <= rule.feet + 0.01;
  return [...places].some(([id, at]) => (rule.who.id ?? id) === id && isInside(at));
}

/** The Director may fire a spell by hand, so only a firing that followed by itself is held to its conditions. */
function firingFaults(state, { after = [] }) {
  return after.flatMap(({ type, spell, at }) => {
    if (type !== 'spell.fired') return [];
    const { delay } = state.spells.get(spell.id) ?? state.past.get(spell.id);
    const unmet = delay.conditionIds.filter((id) => !holds(state.conditions.get(id), at, state));
    return unmet.length > 0 ? `${spell.name} fired with ${unmet.length} unmet` : [];
  });
}

/** Someone who falls on their own turn keeps it, but none is given to them. */
function fallFaults({ fallen }, { fact }) {
  const isNewTurn = fact.turn || fact.type === 'round.ended' || fact.type === 'fight.started';
  return [
    ...(isNewTurn && fallen.has(fact.fight.turnId) ? ['One of the fallen got a turn'] : []),
    ...(fact.sleepers ?? []).flatMap(({ id, name }) => (fallen.has(id) ? `${name} slept while fallen` : [])),
  ];
}

/**
 * What is impossible about the table after each live entry from `from` on. An older format let the Director tick the
 * fallen as sleepers, so its entries are held only to the rest.
 */
export function impossibilities(ledger, from = 0, { isNewPlay = false } = {}) {
  const faults = new Set();
  const slots = [];
  for (const { state, entry } of ledger.replay(from, ledger.live.length)) {
    const found = [
      harmFaults(state, slots),
      thaumFaults(state),
      firingFaults(state, entry),
      isNewPlay ? fallFaults(state, entry) : [],
    ];
    for (const fault of found.flat()) faults.add(fault);
  }
  return [...faults];
}
