// The three laws of what players see, over seeded streams of every command.
// For a longer search: LAW_RUNS=200 LAW_SEED=2 npx vitest run test/campaign/laws.test.ts
import { expect, test, vi } from 'vitest';
import { commands } from '#shared/contract';
import { attempt } from '#shared/result';
import { CampaignLedger } from '#main/campaign/fold/campaign-ledger';
import { cardOf } from '#main/campaign/systems/cards';
import { playersAccount } from '#main/campaign/players/entries';
import { Knowledge } from '#main/campaign/players/knowledge';
import { playersTable } from '#main/campaign/players/table';
import { seededDie } from '#main/campaign/sample/director';
import { castsOf } from '#main/campaign/systems/index';
import { AnyPlay, inputFor, trapOnTheMap } from '../support/any-play';
import { isOnStage } from '#main/campaign/table/state';
import { exportLog, phoneOf, playersView } from '../support/exports';
import { at } from '../support/play';
import { watched } from '../support/watched';

const world = vi.hoisted(() => ({ die: null, minutes: 0 }));
vi.mock('#main/app/world', () => ({
  realWorld: (id) => ({ id, now: new Date(Date.UTC(2026, 0, 1, 20, world.minutes)), die: world.die }),
}));

const RUNS = Number(process.env.LAW_RUNS ?? 12);
const SEED = Number(process.env.LAW_SEED ?? 1);
const STEPS = 130;

const USUAL = {
  'cast.wellspring': 9,
  'cast.normality': 9,
  'cast.correct': 7,
  'character.add': 3,
};

/** Each stream leans one way, so that what takes several commands in a row comes up. */
const LEANINGS = [
  { 'word.learn': 15, 'focus.consecrate': 15, 'cast.normality': 30 },
  {
    'scene.add': 3,
    'scene.switch': 12,
    'scene.show': 5,
    'play.tell': 4,
    'source.add': 5,
    'character.edit': 6,
  },
  {
    'character.add': 9,
    'source.add': 7,
    'marker.fall': 3,
    'thing.reveal': 5,
    'secret.set': 8,
    'name.tell': 3,
  },
  {
    'spell.prepare': 5,
    'spell.fire': 7,
    'spell.record': 12,
    'spell.hold': 5,
    'secret.set': 9,
    'cast.correct': 14,
  },
  { 'standing.add': 10, undo: 10, 'cast.correct': 25, 'cast.reverse': 5, 'harm.deal': 6, 'recap.reword': 4 },
  {
    'token.add': 8,
    'fight.start': 8,
    'fight.next': 25,
    'fight.turn': 6,
    'harm.deal': 8,
    'harm.strike': 8,
    'token.edit': 5,
  },
];

const markersIn = (value) => new Set(JSON.stringify(value ?? '').match(/Q[a-z]+\d+z/g));
const PLAY_IN_A_SCENE =
  /^(cast\.(wellspring|normality)|note\.add|marker\.(move|fall|remove)|fight\.|token\.|source\.|standing\.)/;
const THE_DIRECTORS_OWN = /^(scene\.(add|import|switch|note)|rules\.(write|addPreset)|spell\.decline)$/;
const THE_PARTYS_OWN = /^(character\.(spendXp|heal)|focus\.(consecrate|carry|cleanse)|word\.(learn|forget))$/;

/** Who must be told of a command, by the written rules alone: `all`, a list of characters, or `undefined` if they leave it open. */
function audienceOf({ state, ledger }, name, input) {
  const isHidden = (id) => state.secrets.has(id) || state.secrets.has(state.props.get(id)?.carrierId);
  const isParty = (id) => state.characters.get(id)?.npc === false && !isHidden(id);
  const isBackstage = state.sceneId !== state.stageId || state.secrets.has(state.stageId);
  const drafts = /^cast\.(wellspring|normality)/.test(name)
    ? (input.sides ?? (input.draft ? [input] : [])).map(({ draft }) => draft)
    : [];
  const casterIds = drafts.map(({ casterId }) => casterId);
  const actorIds =
    drafts.length > 0 ? casterIds : (input.ids ?? [input.markerId ?? input.byId ?? input.characterId]);

  if (THE_DIRECTORS_OWN.test(name) || (name.startsWith('recap.') && !input.players)) return [];
  if (THE_PARTYS_OWN.test(name) && isParty(input.characterId)) return 'all';
  if (PLAY_IN_A_SCENE.test(name) && isBackstage) return [];
  if (/^(cast\.(wellspring|normality)|marker\.|harm\.(deal|strike))/.test(name) && actorIds.every(isHidden))
    return [];
  if (drafts.length > 0) return drafts.some(({ secret }) => secret) ? casterIds.filter(isParty) : 'all';
  if (
    /^(note|token|source|character|standing)\.add$|^spell\.prepare$|^cast\.consequence$/.test(name) &&
    input.secret
  )
    return [];
  if (name === 'note.add') return 'all';
  if (name === 'note.revise' || name === 'harm.correct') return ledger.find(input.entryId)?.onlyFor;
  if (name === 'cast.settle') return ledger.find(input.castId)?.onlyFor;
  if (name === 'character.add' && input.tokenId) return [];
  if (name === 'fight.turn' && isHidden(input.id)) return [];
  if (
    name === 'token.edit' &&
    input.secret &&
    isHidden(input.tokenId) &&
    !state.seen.table.met.has(input.tokenId)
  )
    return [];
  return undefined;
}

/** A correction that ticks Secret, or that changes the caster, is also a Take back. */
const takesBack = ({ fact }) =>
  fact.type === 'cast.corrected' && (!!fact.audience || fact.secrets.length > 0);

/** Without where it was played: they learn a scene's name when it is shown. */
const lineOf = (account) =>
  account && {
    ...account.description,
    aside: account.description.aside.replace(
      /^in (Qscene\w+|First scene)( · )?| · in (Qscene\w+|First scene)/,
      '',
    ),
  };

/** What the table invites, which chance alone seldom brings. */
function invited(table) {
  const { state, ledger, view } = table;
  if (view.due.offers.length > 0) return ['spell.decline'];
  if (state.sanRolls.size > 0) return ['san.resolve'];
  if (ledger.redoable) return ['redo'];
  const [zone] = view.scene.zones.filter(({ holds }) => !holds);
  if (zone && table.oneIn(3))
    return ['token.add', { name: table.text('token'), secret: false, at: zone.point }];
  return !zone && table.oneIn(25) ? ['spell.prepare', trapOnTheMap(table, at(5000))] : [];
}

/** Each viewer's log, by entry. */
function logsOf(ledger, viewers) {
  return viewers.map((viewer) => {
    const known = new Knowledge(ledger, viewer === 'table' ? viewer : { characterId: viewer });
    return new Map(ledger.live.map((entry) => [entry.id, lineOf(playersAccount(known, entry))]));
  });
}

/** A party member's name needs no telling: it catches up as their figures do. */
const partyNames = ({ characters, seen }) =>
  [...characters.values()].flatMap(({ id, npc }) => (npc ? [] : seen.table.names.get(id))).join();

/** Tell, a told entry's correction or edit, and a name that they learn. An Undo or a Redo is as its entry is. */
function mayAddToOlderLines({ fact, onlyFor }, viewer, state) {
  const isTold = !onlyFor || onlyFor.includes(viewer);
  if (fact.type === 'character.edited') return isTold && !state.characters.get(fact.character.id)?.npc;
  if (fact.type === 'scene.renamed') return fact.scene.name === 'First scene';
  if (fact.type === 'scene.shown') return fact.toldIds.length > 0;
  return (
    isTold &&
    /^(play\.told|cast\.(corrected|reversed|settled)|harm\.corrected|name\.told|\w+\.revised)$/.test(
      fact.type,
    )
  );
}

/** The party members whom a command involves. */
function involvedIn(name, input, { fact }) {
  if (name === 'harm.deal') return input.ids;
  if (name === 'harm.strike') return input.dealt.map(({ target }) => target.id);
  if (/^(marker\.(move|fall|rise)|character\.(adjust|hinder))$/.test(name) || THE_PARTYS_OWN.test(name))
    return [input.markerId ?? input.characterId];
  const casts = castsOf(fact);
  return casts.flatMap(({ caster, targets }) =>
    [caster, ...(casts.length === 1 ? targets : [])].map(({ id }) => id),
  );
}

/** The words of untold play, and the Director's notes. */
function secretWords({ live, state }) {
  const told = markersIn(
    live.filter(({ onlyFor }) => !onlyFor).map(({ fact }) => (fact.changes ? fact.version : fact)),
  );
  const untold = live.filter(({ id, onlyFor }) => onlyFor && !state.seen.firings.has(id));
  const words = [...markersIn(untold.map(({ fact }) => fact))].filter((each) => !told.has(each));
  const ofPlay = words.filter((each) =>
    /^Q(risks|note|consequence|complication|happened|label|thing|reason)/.test(each),
  );
  return [...ofPlay, ...[...markersIn(live)].filter((each) => each.startsWith('Qprivate'))];
}

/** The one exception to the second law: a phone that holds an offer is told, once, when the Director goes backstage or returns. */
function waitingAs(seen, { state }) {
  const offer = seen.view?.dealing;
  const isWaiting = !isOnStage(state);
  if (offer?.state !== 'offered' || offer.isWaiting === isWaiting) return seen;
  return { ...seen, sent: seen.sent + 1, view: { ...seen.view, dealing: { ...offer, isWaiting } } };
}

async function playStream(seed, reached) {
  world.die = seededDie(seed);
  world.minutes = 0;
  const table = AnyPlay.started(seed);
  const [first, second] = [...table.state.characters.keys()].slice(-2);
  const viewers = ['table', first, second];
  const app = await watched(table, [first, second]);
  const { ledger } = table;
  const names = table.weighted({ ...USUAL, ...LEANINGS[seed % LEANINGS.length], 'curtain.raise': 0 });

  async function setScreens() {
    const { players, offers } = app.workspace.snapshot();
    if (table.oneIn(players.curtain ? 4 : 40))
      await app.director('players.set', { curtain: !players.curtain });
    if (table.oneIn(8)) await app.director('players.previously', { session: table.state.session.number + 1 });
    const offer = table.oneIn(offers.length > 0 ? 8 : 2) && attempt(() => table.offer());
    if (offer?.ok) await app.tryAsDirector('players.offer', offer.value);
  }

  for (let step = 0; step < STEPS; step++) {
    await setScreens();
    world.minutes += table.oneIn(40) ? 2000 : 1;
    const before = { seen: await app.seen(), logs: logsOf(ledger, viewers), clock: table.state.clock };
    const namesBefore = partyNames(table.state);
    let played = null;
    while (!played) {
      const [name = table.pick(names), given] = table.oneIn(3) ? invited(table) : [];
      const made = attempt(() => given ?? inputFor(table, name));
      const audience = made.ok && audienceOf(table, name, made.value);
      if (made.ok && (await app.tryAsDirector(name, made.value)).ok)
        played = { name, input: made.value, audience };
    }
    const { name, input, audience } = played;
    const made = ledger.entries.findLast(({ along }) => !along);
    const isStep = name === 'undo' || name === 'redo';
    const entry = isStep ? ledger.find(input.entryId) : made;
    // A fall or a turn that comes along is told or untold by itself.
    const along = ledger.entries.filter(({ id, along }) => along && id.startsWith(`${entry.id}-`));
    const where = `seed ${seed}, step ${step}: ${name} (${entry.fact.type})`;
    const seen = await app.seen();
    const logs = logsOf(ledger, viewers);
    reached.add(name);

    // Law 1
    if (audience === 'all') expect(entry.onlyFor, where).toBeUndefined();
    if (Array.isArray(audience) && (audience.length > 0 || name === 'note.revise'))
      expect(entry.onlyFor && new Set(entry.onlyFor), where).toEqual(new Set(audience));
    for (const [index, viewer] of viewers.entries()) {
      const isTakingBack = /takenBack|^secret\.set$/.test(entry.fact.type) || takesBack(entry);
      if (mayAddToOlderLines(entry, viewer, table.state) || (name === 'undo' && isTakingBack)) continue;
      if (!entry.onlyFor && partyNames(table.state) !== namesBefore && name !== 'character.add') continue;
      const isReworded = /^(campaign\.changed|session\.joined)$/.test(entry.fact.type);
      for (const [id, line] of logs[index]) {
        if (id === entry.id || along.some((each) => each.id === id)) continue;
        const was = before.logs[index].get(id);
        if (!isTakingBack && !isReworded) expect(line, `${where} rewrote a line of ${viewer}`).toEqual(was);
        else
          expect(
            [...markersIn(line)].filter((each) => !markersIn(was).has(each)),
            where,
          ).toEqual([]);
      }
    }

    // Law 2
    const onlyFor = Array.isArray(audience) ? audience : entry.onlyFor;
    for (const viewer of onlyFor && !takesBack(entry)
      ? viewers.filter((each) => !onlyFor.includes(each) && along.every(({ onlyFor }) => onlyFor))
      : []) {
      if (table.state.clock === before.clock)
        expect(seen[viewer], `${where} showed to ${viewer}`).toEqual(waitingAs(before.seen[viewer], table));
      else
        expect(
          seen.table.window.view?.party.map(({ effects, ...card }) => [card, !!effects]),
          where,
        ).toEqual(before.seen.table.window.view?.party.map(({ effects, ...card }) => [card, !!effects]));
      reached.add(`untold ${entry.fact.type}`);
      if (seen.table.window.view?.offer) reached.add('untold play under an offer');
      if (seen.table.window.view?.previously) reached.add('untold play under Previously');
      if (onlyFor.length > 0) reached.add('a cast for one player');
    }
    if (ledger.live.some(({ pinned }) => pinned)) reached.add('a pinned entry');
    const given = markersIn({ ...seen.table, window: { ...seen.table.window.view, offer: null } });
    expect(
      secretWords(ledger).filter((each) => given.has(each)),
      where,
    ).toEqual([]);

    // Law 3
    for (const id of isStep ? [] : involvedIn(name, input, entry)) {
      const character = table.state.characters.get(id);
      const viewer = entry.onlyFor ? entry.onlyFor[0] && { characterId: entry.onlyFor[0] } : 'table';
      if (!viewer || character?.npc !== false || character.secretFigures || table.state.secrets.has(id))
        continue;
      const { state } = playersTable(ledger, viewer);
      expect(cardOf(state, state.characters.get(id)), where).toEqual(cardOf(table.state, character));
      reached.add('two cards');
    }

    if (step % 25 !== 24) continue;
    const again = new CampaignLedger(ledger.id, structuredClone([...ledger.entries]));
    const all = (each) => [
      playersView(each, null),
      phoneOf(each, first),
      exportLog(each, { format: 'json', session: null, players: true }),
    ];
    expect(all(again), `${where}, after a restart`).toEqual(all(ledger));
  }
}

const CASES = [
  ...[
    'cast.wellspring',
    'cast.normality',
    'cast.corrected',
    'cast.reversed',
    'harm.dealt',
    'cast.settled',
    'marker.moved',
  ].map((type) => `untold ${type}`),
  ...['untold fight.changed', 'untold source.added', 'untold character.edited', 'untold standing.added'],
  ...[
    'untold play under an offer',
    'untold play under Previously',
    'a cast for one player',
    'a pinned entry',
    'two cards',
  ],
  ...Object.keys(commands).filter((name) => !['figures.drop', 'curtain.raise'].includes(name)),
];

test(
  'the three laws hold for the window, two phones and every export, whatever is played',
  { timeout: 60_000 * RUNS },
  async () => {
    const reached = new Set();
    for (let run = 0; run < RUNS; run++) await playStream(SEED * 1000 + run, reached);
    expect(CASES.filter((each) => !reached.has(each))).toEqual([]);
  },
);
