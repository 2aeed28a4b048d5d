// A campaign in which any command may come next. Each one's input is drawn from what is on the table at the time.
import { blankNormality, blankTrap, blankWellspring, sheetOfKind } from '#shared/blanks';
import { Colour } from '#shared/model/look';
import { attempt } from '#shared/result';
import { seededDie } from '#main/campaign/sample/director';
import { castsOf } from '#main/campaign/systems/index';
import { rowId } from '#main/rules/rows';
import { at, SETUP, Table } from './play';

function anyRecapLine(t) {
  const version = { session: t.pick(t.state.sessions.keys()) ?? 1, players: t.oneIn(2) };
  return { ...version, key: t.pick(t.ask('recap.lines', version).lines)?.key ?? 'none' };
}

const count = (successes) => ({ by: 'count', successes });
const IMAGE = { file: `${'0'.repeat(64)}.png`, width: 900, height: 600 };

export class AnyPlay extends Table {
  /** The names of the commands that were taken. */
  taken = new Set();
  isAttended = true;
  #texts = 0;

  constructor(seed = 1) {
    super('Test', seed);
    this.chance = seededDie(seed + 1000);
  }

  /** Two casters, a magician and a fire, so that there is something to play with from the start. */
  static started(seed) {
    const table = new this(seed);
    for (const magic of ['wellspring', 'normality', 'both']) {
      const characterId = table.do('character.add', { sheet: table.sheet(false, magic), secret: false });
      table.do('marker.move', { markerId: characterId, to: table.spot() });
      if (magic !== 'wellspring') table.do('focus.consecrate', { characterId, name: table.text('focus') });
    }
    table.do('source.add', { sheet: table.sourceSheet(null), secret: false, at: at(0), typed: null });
    return table;
  }

  do(name, input) {
    const id = super.do(name, input);
    this.taken?.add(name);
    return id;
  }

  /** Each command's name, as often as its weight. */
  weighted(weights) {
    return Object.keys(INPUTS).flatMap((name) => Array(weights[name] ?? WEIGHTS[name] ?? 1).fill(name));
  }

  /** Plays so many commands. `weights` make some likelier or rarer than usual. One that is refused does not count. */
  play(commands, weights = {}, afterEach = () => undefined) {
    const weighted = this.weighted(weights);
    for (let done = 0; done < commands;) {
      const name = this.pick(weighted);
      if (!attempt(() => this.do(name, INPUTS[name](this))).ok) continue;
      done++;
      afterEach(name);
    }
    return this;
  }

  /** A text that stands nowhere else, and says what it is. */
  text(kind) {
    return `Q${kind}${++this.#texts}z`;
  }

  upTo(most) {
    return this.chance(most + 1) - 1;
  }

  oneIn(many) {
    return this.chance(many) === 1;
  }

  pick(items) {
    const all = [...items];
    return all[this.chance(Math.max(1, all.length)) - 1];
  }

  some(items, oneIn = 2) {
    return [...items].filter(() => this.oneIn(oneIn));
  }

  idOf(things) {
    return this.pick(things)?.id ?? 'none';
  }

  spot() {
    return at(this.upTo(300), this.upTo(200));
  }

  people(test = () => true) {
    return [...this.state.characters.values()].filter(test);
  }

  props(role) {
    return [...this.state.props.values()].filter((prop) => !role || prop.role === role);
  }

  entries(test) {
    return this.ledger.live.filter(({ fact }) => test(fact));
  }

  get casts() {
    return this.entries((fact) => castsOf(fact).length > 0);
  }

  /** A magician with one of their foci or Magic Words. */
  owned(what) {
    const characterId = this.idOf(this.people(({ normality }) => normality));
    return { characterId, id: this.idOf(this.state.magicians.get(characterId)?.[what].values() ?? []) };
  }

  /** By id, by a typed name that someone bears, or by a name that is on no record. */
  target() {
    const { id = null, name = '' } = this.pick([...this.people(), ...this.props()]) ?? {};
    return this.pick([
      { id, name },
      { id, name },
      { id: null, name },
      { id: null, name: this.text('typed') },
    ]);
  }

  sheet(npc, magic = this.pick(['wellspring', 'normality', 'both', 'none'])) {
    const wellspring = {
      trade: null,
      maximum: 4 + this.upTo(8),
      cast: 2,
      reason: 3,
      knowledge: false,
      words: [],
    };
    return {
      name: this.text('name'),
      npc,
      secretFigures: npc && !this.oneIn(3),
      notes: this.text('private'),
      wellspring: ['wellspring', 'both'].includes(magic) ? wellspring : null,
      normality: ['normality', 'both'].includes(magic)
        ? { san: this.upTo(6), beliefs: [this.text('belief')] }
        : null,
    };
  }

  sourceSheet(carrierId = this.oneIn(4) ? this.idOf(this.people()) : null) {
    const kind = this.pick(['Hearth', 'Bonfire', 'Torch', 'Sun-heated rock']);
    return { ...sheetOfKind(this.state.rules, rowId('kind', kind)), name: this.text('source'), carrierId };
  }

  rule() {
    const { sceneId, scenes, clock } = this.state;
    const scene = { id: sceneId, name: scenes.get(sceneId).name };
    const someone = this.pick([...this.people(), ...this.props('token')]);
    const who = someone && this.oneIn(3) ? { id: someone.id, name: someone.name } : 'others';
    const marker = this.oneIn(3) && this.pick(this.props());
    const of = marker && { id: marker.id, name: marker.name };
    return this.pick([
      { kind: 'manual' },
      { kind: 'manual' },
      { kind: 'notBefore', at: clock + 1 + this.upTo(4000) },
      { kind: 'daily', from: 3600 * this.upTo(11), to: 3600 * (12 + this.upTo(11)) },
      { kind: 'near', scene, point: this.spot(), feet: 10, who, ...(of && { of }) },
    ]);
  }

  holder() {
    return this.pick([
      { kind: 'reserve', id: null, name: '' },
      { kind: 'place', id: null, name: '' },
      { kind: 'passed', ...this.target() },
    ]);
  }

  delay() {
    const condition = () => ({
      sharedId: null,
      text: this.text('when'),
      rule: this.rule(),
      secret: this.oneIn(4),
    });
    const waiting = [...this.state.spells.values()].filter(({ status }) => status === 'waiting');
    const shared = this.state.conditions.get(this.pick(this.pick(waiting)?.delay.conditionIds ?? []));
    const conditions = Array.from({ length: 1 + this.upTo(1) }, condition);
    if (shared && this.oneIn(4))
      conditions.push({
        sharedId: shared.id,
        text: shared.name,
        rule: shared.rule,
        secret: this.state.secrets.has(shared.id),
      });
    return { name: this.text('spell'), holder: this.holder(), conditions };
  }

  common() {
    return {
      targets: Array.from({ length: this.pick([0, 1, 1, 2]) }, () => this.target()),
      effect: this.oneIn(4) ? '' : this.text('effect'),
      onTargets: this.oneIn(4) ? { label: this.text('label'), amount: this.upTo(1), unit: 'dice' } : null,
      delay: this.oneIn(4) ? this.delay() : null,
      harm: this.oneIn(4) ? { amount: this.upTo(4) - 1, kind: 'physical' } : null,
      waivedIds: this.some(this.state.standing.keys(), 4),
      secret: this.oneIn(6),
    };
  }

  wellspringDraft(casterId = this.idOf(this.people(({ wellspring }) => wellspring))) {
    const source = this.pick(this.props('source'));
    const byHand = source ? [{ sourceId: source.id, thaums: 1 }] : [];
    return {
      ...blankWellspring(this.state.rules, casterId),
      ...this.common(),
      words: this.pick(['Conjure Heat Orb', 'Shape Heat Fog']),
      risks: this.text('risks'),
      feet: this.upTo(40),
      seconds: this.pick([1, 1, 60, 600]),
      price: this.oneIn(2) ? this.upTo(6) : null,
      draws: this.pick(['spare', 'safe', [], byHand]),
      distances: source && this.oneIn(6) ? [{ sourceId: source.id, feet: this.upTo(20) }] : [],
      positionId: this.pick([null, 'position-desperate']),
    };
  }

  normalityDraft(casterId = this.idOf(this.people(({ normality }) => normality)), alone = true) {
    const { foci, magicWords } = this.state.magicians.get(casterId) ?? {};
    const beliefs = this.state.characters.get(casterId)?.normality?.beliefs ?? [];
    const dispelId = this.oneIn(4) ? (this.pick(this.state.spells.keys()) ?? null) : null;
    const common = this.common();
    return {
      ...blankNormality(casterId, this.oneIn(4) ? this.text('belief') : this.pick(beliefs)),
      ...common,
      delay: alone && !dispelId ? common.delay : null,
      seconds: this.pick([0, 60, 86_400]),
      alterations: [{ reason: this.text('reason'), amount: 1, unit: 'dice', presetId: null }],
      focusIds: this.some(foci?.values() ?? []).flatMap(({ id, carried }) => (carried ? id : [])),
      wordIds: this.some(magicWords?.values() ?? [])
        .flatMap(({ id, status }) => (status === 'known' ? id : []))
        .slice(0, 1),
      things: [{ label: this.text('thing'), count: this.upTo(3) }],
      dispelId,
      extra: this.upTo(1),
      consequence: this.oneIn(3) ? this.text('consequence') : '',
      secretConsequence: this.oneIn(2),
    };
  }

  /** A spell to put to the table, or to ask a plan for. */
  offer(casterId = this.idOf(this.people(({ wellspring, normality }) => wellspring || normality))) {
    const { wellspring, normality } = this.state.characters.get(casterId) ?? {};
    const isWellspring = wellspring && (!normality || this.oneIn(2));
    const draft = isWellspring ? this.wellspringDraft(casterId) : this.normalityDraft(casterId);
    const plan = this.oneIn(2);
    // A plan looks further afield for a spell that cannot be paid for.
    if (plan && isWellspring && this.oneIn(2))
      Object.assign(draft, { price: 8 + this.upTo(20), draws: 'spare' });
    return { draft, plan };
  }

  /** Harm or healing for each target of a spell. */
  dealt({ targets }) {
    const whom = targets.length > 0 ? targets : [{ id: null, name: '' }];
    return whom.map((target) => ({ target, amount: this.upTo(5) - 2, kind: 'mental' }));
  }

  /** Harm for some who are on the table. */
  blows() {
    const figures = [this.pick(this.people()), ...this.some(this.props('token'))];
    return figures.map(({ id, name }) => ({
      target: { id, name },
      amount: 1 + this.upTo(2),
      kind: 'physical',
    }));
  }

  /** Answers to one of the results that wait. */
  answers() {
    const result = this.pick(this.view.results);
    const harmOf = ({ target }) => ({
      target,
      amount: this.upTo(4) - 1,
      kind: 'physical',
      falls: this.pick([null, true]),
    });
    return {
      castId: result?.castId ?? 'none',
      wasOpen: !!result?.isOpen,
      sides: (result?.sides ?? []).map(({ caster, harm }) => ({
        casterId: caster.id,
        dealt: harm?.rows.map(harmOf) ?? [],
      })),
      mishap: result?.figures.mishap
        ? { complication: this.text('complication'), severe: this.oneIn(2) }
        : null,
      lasting: this.oneIn(3)
        ? { text: this.text('consequence'), secret: result?.isSecret || this.oneIn(2) }
        : null,
    };
  }

  /** The form of a cast, with one thing on it changed. */
  changed(castId) {
    const { corrected } = this.ask('correction.start', { castId });
    const side = this.pick(corrected.sides);
    const { draft, ruling } = side;
    const casters = this.people((each) => each[draft.system]);
    const changes = [
      () =>
        Object.assign(
          draft,
          { casterId: this.idOf(casters) },
          draft.system === 'normality' && { focusIds: [], wordIds: [] },
        ),
      () => (draft.seconds = this.pick([1, 60, 600, 86_400])),
      () => (draft.targets = [this.target()]),
      () => (draft.effect = this.text('effect')),
      () => (draft.secret = !draft.secret),
      () => corrected.sides.forEach((each) => (each.ruling.dealt = this.dealt(each.draft))),
      () => (draft.delay = draft.delay && this.oneIn(2) ? null : this.delay()),
      () => draft.delay && (draft.delay.holder = this.holder()),
      () => draft.delay && (draft.delay.conditions[0].rule = this.rule()),
      () => draft.delay?.conditions.splice(1),
      () => draft.delay && (draft.delay.conditions[0].secret = !draft.delay.conditions[0].secret),
      ...(draft.system === 'wellspring'
        ? [
            () => (draft.price = this.upTo(14)),
            () => (draft.price = this.upTo(14)),
            () => (draft.draws = this.pick(['spare', []])),
            () => (ruling.outcome = this.pick(['success', 'failure'])),
            () => (ruling.complication = this.text('complication')),
            () =>
              (ruling.placement = {
                harm: 1 + this.upTo(3),
                marks: [{ level: 1 + this.upTo(2), kind: 'mental' }],
              }),
          ]
        : [
            () => (ruling.success = this.oneIn(2)),
            () => (ruling.success = this.oneIn(2)),
            () => (ruling.shaken = this.oneIn(2)),
            () => (draft.belief = this.text('belief')),
            () => (draft.consequence = this.text('consequence')),
            () => (corrected.sides = corrected.sides.filter((each) => each !== side)),
            () =>
              corrected.sides.push({ ...side, draft: this.normalityDraft(undefined, false), spellId: null }),
          ]),
    ];
    this.pick(changes)();
    return corrected;
  }
}

const anyone = (t) => t.idOf(t.people());
const anyScene = (t) => t.idOf(t.state.scenes.values());
const anySource = (t) => t.idOf(t.props('source'));
const anyMarker = (t) => t.idOf([...t.people(), ...t.props()]);
const anySpell = (t) => t.idOf(t.state.spells.values());
const anyCondition = (t) => t.pick(t.pick(t.state.spells.values())?.delay?.conditionIds ?? []) ?? 'none';
const played = (t, sceneId) => t.ask('scene.played', { sceneId }).map(({ id }) => id);
/** Every loose end, or none. An id that is of none is passed over. */
const anyMends = (t) => (t.oneIn(2) ? t.ledger.live.slice(-200).map(({ id }) => id) : []);
const notes = (t) => t.entries(({ type }) => type === 'note.added' || type === 'cast.consequence');
const magicWord = (t) => ({
  name: t.text('word'),
  supernal: [t.text('supernal'), t.text('supernal')],
  definition: t.text('definition'),
});

function anyScope(t) {
  const { id, name } = t.pick([...t.people(), ...t.state.scenes.values()]);
  return { kind: t.state.scenes.has(id) ? 'scene' : 'character', id, name };
}

export function trapOnTheMap(t, point) {
  const { id, name } = t.state.scenes.get(t.state.sceneId);
  const rule = { kind: 'near', scene: { id, name }, point, feet: 10, who: 'anyone' };
  const trap = INPUTS['spell.prepare'](t);
  trap.delay.conditions = [{ sharedId: null, text: t.text('when'), rule, secret: false }];
  return trap;
}

/** Lays a trap, and puts a token in its zone. Chance alone seldom leaves a firing on offer. */
function offerFiring(t) {
  const point = at(5000 + 300 * t.upTo(50));
  const spellId = t.do('spell.prepare', trapOnTheMap(t, point));
  t.do('token.add', { ...INPUTS['token.add'](t), at: point, count: 1, stance: 'foe' });
  return t.oneIn(2) ? spellId : 'none';
}

const INPUTS = {
  undo: (t) => ({ entryId: t.ledger.live.length > 12 ? t.ledger.undoable.id : 'none' }),
  redo: (t) => ({ entryId: t.ledger.redoable?.id ?? 'none' }),
  'campaign.setup': (t) => ({ ...SETUP, units: t.pick(['ft', 'm']) }),
  'session.start': (t) => ({ title: t.text('title') }),
  'session.title': (t) => ({ session: 1 + t.upTo(t.state.session.number - 1), title: t.text('title') }),
  'session.end': (t) => ({ awards: t.some(t.people(), 4).map(({ id }) => ({ characterId: id, xp: 3 })) }),
  'session.join': (t) => ({ session: t.pick(t.state.sessions.keys()) ?? 1 }),
  'note.add': (t) => ({ text: t.text('note'), secret: t.oneIn(2) }),
  'note.revise': (t) => ({ entryId: t.idOf(notes(t)), text: t.oneIn(3) ? null : t.text('note') }),
  'recap.tick': (t) => ({ ...anyRecapLine(t), box: t.pick(['shown', 'leads']), ticked: t.oneIn(2) }),
  'recap.reword': (t) => ({ ...anyRecapLine(t), text: t.oneIn(4) ? null : 'In other words' }),
  'recap.add': (t) => ({ players: t.oneIn(2), afterId: t.idOf(t.ledger.live), text: 'Meanwhile' }),
  'secret.set': (t) => ({
    id: t.pick([
      anyMarker(t),
      anyScene(t),
      anyCondition(t),
      t.idOf(t.casts),
      t.idOf(notes(t)),
      t.idOf(t.entries(({ type }) => type === 'spell.prepared' || type === 'standing.added')),
      t.pick(t.state.secrets) ?? 'none',
    ]),
    secret: t.oneIn(2),
  }),
  'thing.reveal': (t) => ({ id: anyMarker(t) }),
  'thing.takeBack': (t) => ({ id: anyMarker(t) }),
  'name.tell': (t) => ({ id: t.pick(t.state.renames.keys()) ?? 'none' }),
  'curtain.raise': () => ({}),
  'play.takeBack': (t) => ({ entryId: t.idOf(t.ledger.live.slice(-20)) }),
  'play.tell': (t) => ({ entryIds: t.oneIn(2) ? [t.idOf(t.ledger.live)] : t.some(played(t, anyScene(t))) }),
  'rules.edit': (t) => ({ table: 'distances', rows: [{ id: null, cells: ['9000 ft', String(t.upTo(2))] }] }),
  'rules.addPreset': (t) => ({
    system: 'wellspring',
    preset: { reason: t.text('private'), amount: 1, unit: 'thaums' },
  }),
  'rules.write': (t) => ({ text: t.text('private') }),
  'rules.reset': () => ({ table: 'distances' }),
  'rules.import': (t) => ({ rules: { distances: [{ feet: 8000, thaums: t.upTo(2) }] } }),
  'character.add': (t) => ({
    sheet: t.sheet(!t.oneIn(4)),
    secret: t.oneIn(4),
    tokenId: (t.oneIn(4) && t.pick(t.props('token'))?.id) || null,
  }),
  'character.hinder': (t) => ({ characterId: anyone(t), hindrance: 'silenced', on: t.oneIn(2) }),
  'character.edit'(t) {
    const { id, sheet, secret } = t.card(anyone(t));
    const change = t.pick([
      { name: t.text('name') },
      { name: t.text('name') },
      { secretFigures: !sheet.secretFigures },
      { wellspring: sheet.wellspring && { ...sheet.wellspring, maximum: 2 + t.upTo(10) } },
      { normality: sheet.normality && { ...sheet.normality, beliefs: sheet.normality.beliefs.slice(0, -1) } },
    ]);
    return { characterId: id, sheet: { ...sheet, ...change }, secret: t.oneIn(5) ? !secret : secret };
  },
  'character.retire': (t) => ({ characterId: anyone(t), retired: t.oneIn(3) }),
  'character.adjust': (t) => ({
    characterId: anyone(t),
    figure: t.pick(['thaums', 'maximum', 'slippage', 'lingering']),
    value: t.upTo(6),
    reason: t.text('reason'),
  }),
  'harm.deal': (t) => ({
    ids: [anyone(t), ...(t.oneIn(2) ? [anyMarker(t)] : [])],
    amount: t.pick([1, 1, 2, -1, -3]),
    kind: 'physical',
    reason: t.text('reason'),
  }),
  'harm.strike'(t) {
    const turnId = t.state.scenes.get(t.state.sceneId).fight?.turnId;
    return { byId: turnId ?? anyMarker(t), dealt: t.blows(), reason: t.text('reason'), endsTurn: !!turnId };
  },
  'harm.correct': (t) => ({
    entryId: t.idOf(t.entries(({ type }) => type === 'harm.dealt' || type === 'spell.recorded')),
    dealt: t.oneIn(4) ? [] : t.blows(),
    text: t.text('reason'),
    mendIds: anyMends(t),
  }),
  'marker.rise': (t) => ({ markerId: t.pick(t.state.fallen.keys()) ?? 'none' }),
  'character.heal'(t) {
    const { id = 'none', harm = [] } = t.pick(t.people(({ harm }) => harm.length > 0)) ?? {};
    return { characterId: id, harmId: t.idOf(harm) };
  },
  'character.spendXp': (t) => ({ characterId: anyone(t), on: t.text('reason'), wordId: null }),
  'character.awardXp': (t) => ({ characterId: anyone(t), xp: t.upTo(12) - 2, reason: t.text('reason') }),
  'character.colour': (t) => ({ characterId: anyone(t), colour: t.pick([null, ...Colour.options]) }),
  'character.portray': (t) => ({
    characterId: anyone(t),
    image: t.oneIn(3)
      ? null
      : { file: `${String(t.upTo(9)).repeat(64)}.png`, name: t.text('file'), width: 9, height: 9 },
  }),
  'page.write'(t, draft = t.wellspringDraft()) {
    const pageId = t.oneIn(2) ? null : t.idOf(t.pages(draft.casterId));
    return { name: t.oneIn(4) ? '' : t.text('saved'), draft, pageId };
  },
  'page.strike': (t, casterId = anyone(t)) => ({ casterId, pageId: t.idOf(t.pages(casterId)) }),
  'focus.consecrate': (t) => ({ characterId: anyone(t), name: t.text('focus') }),
  'focus.carry': (t, { characterId, id } = t.owned('foci')) => ({
    characterId,
    focusId: id,
    carried: t.oneIn(2),
  }),
  'focus.cleanse': (t, { characterId, id } = t.owned('foci')) => ({
    characterId,
    focusId: id,
    passed: t.oneIn(2),
  }),
  'focus.revise': (t, { characterId, id } = t.owned('foci')) => ({
    characterId,
    focusId: id,
    name: t.oneIn(3) ? null : t.text('focus'),
  }),
  'word.learn': (t) => ({ characterId: anyone(t), ...magicWord(t), by: t.oneIn(4) ? 'study' : 'epiphany' }),
  'word.revise': (t, { characterId, id } = t.owned('magicWords')) => ({
    characterId,
    wordId: id,
    to: t.oneIn(3) ? null : magicWord(t),
  }),
  'word.forget': (t, { characterId, id } = t.owned('magicWords')) => ({ characterId, wordId: id }),
  'san.resolve': (t, roll = t.pick(t.state.sanRolls.values())) => ({
    rollId: roll?.id ?? 'none',
    forgottenId: t.oneIn(2) ? t.idOf(roll?.words ?? []) : null,
  }),
  'scene.add': (t) => ({ name: t.text('scene'), copyOf: t.oneIn(3) ? anyScene(t) : null }),
  'scene.switch': (t) => ({ sceneId: t.oneIn(2) ? t.state.stageId : anyScene(t) }),
  'scene.show': (t, sceneId = t.oneIn(2) ? t.state.sceneId : anyScene(t)) => ({
    sceneId,
    tellIds: t.oneIn(2) ? null : t.some(played(t, sceneId)),
  }),
  'scene.rename': (t) => ({ sceneId: anyScene(t), name: t.text('scene') }),
  'scene.note': (t) => ({ sceneId: anyScene(t), notes: t.text('private') }),
  'scene.gather': (t) => ({ at: t.spot() }),
  'scene.roster': (t) => ({ characterId: anyone(t), here: t.oneIn(2) }),
  'scene.remove': (t) => ({ sceneId: anyScene(t) }),
  'scene.image': (t) => ({
    image: { ...IMAGE, name: t.text('private') },
    ...(t.oneIn(2) && { feet: 90, lights: [{ kindId: 'kind-torch', at: at(100, 100) }] }),
  }),
  'scene.import': (t) => ({
    name: t.text('scene'),
    image: { ...IMAGE, name: t.text('private') },
    feet: 90,
    lights: [{ kindId: 'kind-torch', at: t.spot() }],
  }),
  'scene.scale': (t) => ({ from: at(0), to: at(50 + t.upTo(100)), feet: 10 }),
  'source.add': (t) => ({
    sheet: t.sourceSheet(),
    secret: t.oneIn(4),
    at: t.oneIn(4) ? null : t.spot(),
    typed: null,
  }),
  'source.edit'(t) {
    const {
      id = 'none',
      left = 0,
      kind = null,
      full = 0,
      falloff = null,
      tended = false,
      fades = false,
      carrierId = null,
    } = t.pick(t.props('source')) ?? {};
    const sheet = {
      name: t.text('source'),
      kind,
      full,
      falloff,
      tended,
      fades,
      carrierId: t.oneIn(4) ? null : carrierId,
    };
    return { sourceId: id, sheet, left: t.oneIn(3) ? t.upTo(full) : left, secret: t.oneIn(4) };
  },
  'source.stoke': (t) => ({ sourceId: t.oneIn(2) ? null : anySource(t) }),
  'source.light': (t) => ({ sourceId: anySource(t), lit: !t.oneIn(3) }),
  'source.distance': (t) => ({ sourceId: anySource(t), characterId: anyone(t), feet: t.upTo(20) }),
  'token.add': (t) => ({ name: t.text('token'), secret: t.oneIn(3), at: t.spot(), limit: t.pick([null, 2]) }),
  'token.edit': (t) => ({ tokenId: t.idOf(t.props('token')), name: t.text('token'), secret: t.oneIn(3) }),
  'marker.move': (t) => ({ markerId: anyMarker(t), to: t.spot() }),
  'marker.remove': (t) => ({ markerId: anyMarker(t) }),
  'marker.fall': (t) => ({ markerId: anyMarker(t), body: !t.oneIn(4) }),
  'fight.start': () => ({}),
  'fight.next': () => ({}),
  'fight.order': (t) => ({ ids: t.some([...t.people(), ...t.props('token')]).map(({ id }) => id) }),
  'fight.turn': (t) => ({ id: anyone(t), again: t.oneIn(2) }),
  'fight.end': () => ({}),
  'cast.wellspring': (t) => ({ draft: t.wellspringDraft(), dice: count(t.oneIn(4) ? 0 : 1) }),
  'cast.normality'(t) {
    const alone = !t.oneIn(4);
    const drafts = Array.from({ length: alone ? 1 : 2 }, () => t.normalityDraft(undefined, alone));
    return {
      sides: drafts.map((draft) => ({ draft, casting: count(t.oneIn(4) ? 0 : 1), normality: { by: 'app' } })),
    };
  },
  'cast.correct': (t, castId = t.idOf(t.casts.slice(t.oneIn(4) ? 0 : -8))) => ({
    castId,
    corrected: t.changed(castId),
    mendIds: anyMends(t),
  }),
  'cast.settle': (t) => t.answers(),
  'cast.consequence': (t) => ({ castId: t.idOf(t.casts), text: t.text('consequence'), secret: t.oneIn(2) }),
  'cast.reverse': (t) => ({ castId: t.idOf(t.casts.slice(-8)), mendIds: anyMends(t) }),
  'standing.add'(t) {
    const { sceneId, stageId, secrets, clock } = t.state;
    const secret = t.pick([null, null, true, false]);
    // A hex is a curse that should start out secret.
    const kind = (secret ?? (sceneId !== stageId || secrets.has(stageId))) ? 'hex' : 'curse';
    return {
      alteration: { reason: t.text(kind), amount: 1, unit: t.pick(['thaums', 'dice']) },
      scope: anyScope(t),
      until: t.oneIn(2) ? null : clock + 1 + t.upTo(4000),
      secret,
    };
  },
  'standing.remove': (t) => ({ standingId: t.idOf(t.state.standing.values()) }),
  'spell.prepare': (t) => ({
    ...blankTrap(),
    makerId: t.oneIn(2) ? anyone(t) : null,
    effect: t.text('effect'),
    seconds: t.pick([0, 600]),
    delay: t.delay(),
    secret: !t.oneIn(4),
  }),
  'spell.end': (t) => ({ spellId: anySpell(t) }),
  'spell.fire': (t) => ({ spellId: anySpell(t) }),
  'spell.decline': (t) => ({ spellId: t.view.due.offers[0]?.id ?? offerFiring(t) }),
  'spell.hold': (t) => ({ spellId: anySpell(t), holder: t.holder() }),
  'spell.record': (t) => ({
    spellId: t.pick(t.state.firings.keys()) ?? 'none',
    by: t.target().name,
    what: t.text('happened'),
    reveal: t.oneIn(2),
    dealt: t.oneIn(2) ? t.blows() : [],
  }),
  'condition.tick': (t) => ({ conditionId: anyCondition(t), ticked: !t.oneIn(4) }),
  'condition.reword': (t) => ({ conditionId: anyCondition(t), text: t.text('when') }),
  'clock.advance': (t) => ({ seconds: t.pick([10, 60, 700, 4000, 90_000]) }),
  'clock.sleep': (t) => ({
    sleeperIds: t.some(t.people()).map(({ id }) => id),
    seconds: t.pick([null, null, 7200]),
  }),
  'clock.resume': (t) => ({ how: t.pick(['goOn', 'stop', 'stopRested']) }),
};

/** A command's input, for which nothing else is played first. */
export const inputFor = (t, name) =>
  name === 'spell.decline' ? { spellId: t.view.due.offers[0]?.id ?? 'none' } : INPUTS[name](t);

/** How much likelier than the rest. */
const WEIGHTS = {
  'cast.wellspring': 14,
  'cast.normality': 14,
  'cast.correct': 12,
  'cast.settle': 8,
  'cast.reverse': 2,
  'clock.advance': 4,
  'condition.tick': 5,
  'character.heal': 3,
  'harm.deal': 3,
  'fight.next': 3,
  'marker.rise': 2,
  'marker.move': 4,
  'scene.show': 2,
  'scene.switch': 2,
  'secret.set': 3,
  'spell.record': 4,
  'clock.resume': 6,
  'fight.turn': 3,
  'san.resolve': 8,
  'word.learn': 4,
  undo: 3,
  redo: 12,
};
