// A random evening in which every command is played, some of it in secret. Two evenings with the same script and
// another `variant` are the same in the open. Every secret text starts with Zq, and differs between them.
import { blankTrap, blankWellspring } from '#shared/blanks';
import { attempt } from '#shared/result';
import { makeOffer } from './exports';
import { at, condition, delay, named, SETUP, Table, things } from './play';

const pick = (items, n) => items[n % items.length] ?? 'none';
const COUNT = (successes) => ({ by: 'count', successes });
const IMAGE = { file: `${'0'.repeat(64)}.png`, width: 900, height: 600 };

function recapLine(t, players, n) {
  const version = { session: t.state.session.number, players };
  const keys = t.ask('recap.lines', version).lines.map(({ key }) => key);
  return { ...version, key: pick(keys, n) };
}

export class DoubleLife extends Table {
  /** The names of the commands that were taken. */
  played = new Set();
  offer = null;
  /** What was made in the open, or has been revealed. */
  open = { casts: [], tokens: [], sources: [], scenes: [], spells: [], foci: [], words: [] };

  constructor(variant) {
    super();
    this.variant = variant;
    this.open.scenes.push(this.state.sceneId);
    this.mira = this.caster('Mira', 'Healer', 'Conjure Heat Orb', { notes: this.secret() });
    this.ezekiel = this.magician('Ezekiel', 900);
    this.vicar = this.caster('Vicar', variant ? 'Thaumaturge' : 'Scout', variant ? 'Rend Stone' : 'Evoke', {
      npc: true,
      normality: { san: variant ? 900 : 800, beliefs: [this.secret()] },
    });
    this.spy = this.character(
      this.secret(),
      { wellspring: this.card(this.mira).sheet.wellspring, normality: { san: 9, beliefs: [] } },
      true,
    );
    this.source(this.secret(), variant ? 'Bonfire' : 'Torch', null, this.spy);
    this.do('marker.move', { markerId: this.mira, to: at(0) });
    this.do('marker.move', { markerId: this.spy, to: at(variant ? 20 : 90) });
  }

  do(name, input) {
    const id = super.do(name, input);
    this.played?.add(name);
    return id;
  }

  /** Real time stands still, so that secret play cannot move a session's date. */
  wait() {}

  secret() {
    this.secrets = (this.secrets ?? 0) + 1;
    return `Zq${this.variant ? 'longer' : ''}${this.secrets}`;
  }

  /** Casts in Normality with dice that do not depend on what else was rolled. */
  believe(casterId, draft, n) {
    const alterations = [{ reason: 'Lore', amount: 2, unit: 'dice', presetId: null }];
    const { draft: whole } = this.side(casterId, { alterations, things: things(3), ...draft });
    return { draft: whole, casting: COUNT(n % 5 ? 1 : 0), normality: COUNT(n % 3) };
  }

  speak(casterId, draft, n) {
    const whole = {
      ...blankWellspring(this.state.rules, casterId),
      words: 'Conjure Heat Orb',
      omitted: ['form', 'material'],
      feet: 5,
      ...draft,
    };
    return this.do('cast.wellspring', { draft: whole, dice: COUNT(n % 3 ? 1 : 0) });
  }

  step([move, n]) {
    attempt(() => pick(MOVES, move)(this, n));
  }
}

const keep = (list, id) => (list.push(id), id);
const conditionOf = (t, n) =>
  t.state.spells.get(pick(t.open.spells, n))?.delay?.conditionIds[n % 2] ?? 'none';
const sourceSheet = (name) => ({ name, kind: null, full: 6, falloff: 10, tended: true, carrierId: null });

const IN_THE_OPEN = [
  (t, n) =>
    keep(
      t.open.casts,
      t.speak(
        t.mira,
        { seconds: pick([1, 60], n), targets: [named('Vicar')], positionId: 'position-desperate' },
        n,
      ),
    ),
  (t, n) => {
    const castId = t.speak(t.mira, { targets: [named(t.card(t.spy).name)], feet: t.variant ? 12 : 21 }, n);
    keep(
      t.open.casts,
      t.rule(castId, { complication: 'Smoke', dealt: [{ target: named(''), amount: 1, kind: 'mental' }] }),
    );
  },
  (t, n) =>
    keep(t.open.casts, t.speak(t.vicar, { draws: [], risks: t.secret(), price: t.variant ? 9 : 1 }, n)),
  // With no Effect, the Vicar's spell goes by a belief or a Magic Word.
  (t, n) => {
    const { vicar: characterId } = t;
    const wordIds =
      n % 2
        ? [
            t.do('word.learn', {
              characterId,
              name: t.secret(),
              supernal: [t.secret(), t.secret()],
              by: 'epiphany',
            }),
          ]
        : [];
    const side = t.believe(
      characterId,
      { belief: t.secret(), wordIds, seconds: 60, things: [{ label: t.secret(), count: 3 }] },
      n,
    );
    keep(t.open.spells, keep(t.open.casts, t.do('cast.normality', { sides: [side] })));
  },
  (t, n) => {
    const sides = [
      t.believe(t.ezekiel, { effect: 'Bind', consequence: t.secret(), secretConsequence: true }, n),
      t.believe(t.vicar, { seconds: 60 }, n + 1),
    ];
    const castId = t.do('cast.normality', { sides });
    keep(t.open.casts, t.rule(castId, { shaken: true }));
  },
  (t, n) => {
    const laid = delay(condition('A door opens'), { ...condition(t.secret()), secret: true });
    keep(
      t.open.spells,
      t.do('cast.normality', { sides: [t.believe(t.ezekiel, { delay: laid, seconds: 60 }, n)] }),
    );
  },
  (t, n) =>
    t.do('cast.normality', {
      sides: [t.believe(t.mira, { dispelId: pick(t.open.spells, n), things: things(3) }, n)],
    }),
  (t, n) => t.do('condition.tick', { conditionId: conditionOf(t, n), ticked: n % 5 > 0 }),
  (t, n) => {
    const conditionId = conditionOf(t, n | 1);
    t.do('condition.reword', { conditionId, text: 'A bell rings' });
    t.do('secret.set', { id: conditionId, secret: false });
  },
  (t, n) =>
    t.do('spell.hold', {
      spellId: pick(
        t.open.spells.filter((id) => t.state.spells.get(id)?.status === 'waiting'),
        n,
      ),
      holder: { kind: 'passed', ...named(t.card(t.spy).name) },
    }),
  (t, n) => {
    const spellId = pick(t.open.spells, n);
    t.do('spell.fire', { spellId });
    t.do('spell.record', { spellId, by: t.card(t.spy).name, what: 'A flash', reveal: false });
  },
  (t, n) => t.do('spell.end', { spellId: pick(t.open.spells, n) }),
  (t, n) =>
    t.do('cast.consequence', {
      castId: pick(t.open.casts, n),
      text: n % 2 ? t.secret() : 'Scorch marks',
      secret: n % 2 > 0,
    }),
  (t, n) => t.do('cast.reverse', { castId: pick(t.open.casts, n) }),
  (t, n) => t.do('clock.advance', { seconds: 1 + n }),
  (t) => t.do('clock.sleep', { sleeperIds: [t.mira, ...(t.variant ? [t.spy, t.vicar] : [])] }),
  (t, n) => {
    const soon = condition('Soon', { kind: 'notBefore', at: t.state.clock + 5 });
    t.do('cast.normality', { sides: [t.believe(t.ezekiel, { delay: delay(soon) }, 1)] });
    t.do('clock.advance', { seconds: 60 });
    t.do('clock.resume', { how: pick(['goOn', 'stop'], n) });
  },
  (t, n) => {
    t.do('session.start', { title: t.secret() });
    t.do('session.title', { session: t.state.session.number, title: `Evening ${n}` });
  },
  (t) => t.do('session.end', {}),
  (t) => t.do('session.join', { session: [...t.state.sessions.keys()].at(-1) ?? 1 }),
  (t, n) => {
    t.do('note.add', { text: n % 2 ? t.secret() : 'Rain', secret: false });
    t.undo();
    if (n % 2 === 0) t.redo();
  },
  (t, n) => {
    t.do('fight.start', {});
    try {
      t.do('fight.order', { ids: [t.mira, t.spy, t.ezekiel] });
      t.do('fight.turn', { id: t.ezekiel });
      const onTargets = { label: 'Blessed', amount: 1, unit: 'dice' };
      t.speak(t.mira, { seconds: 10, targets: [named('Mira')], onTargets }, n);
      for (let turn = 0; turn < n % 7; turn++) t.do('fight.next', {});
    } finally {
      if (n % 3) t.do('fight.end', {});
    }
  },
  (t, n) => {
    const onTargets = { label: t.secret(), amount: -1, unit: 'dice' };
    t.speak(t.spy, { seconds: 10, targets: [named('Mira')], onTargets, price: 0 }, 1);
    keep(t.open.casts, t.speak(t.mira, {}, n));
  },
  // Only one evening has a hidden goblin, whose number must not show in the others'.
  (t, n) => {
    if (t.variant) t.do('token.add', { name: 'Goblin', secret: true, at: at(500) });
    const markerId = t.do('token.add', {
      name: 'Goblin',
      secret: false,
      at: at(500),
      count: 1 + (n % 3),
      stance: t.variant ? 'foe' : 'friend',
      limit: t.variant ? 2 : 9,
      notes: t.secret(),
    });
    t.do('harm.deal', { ids: [markerId], amount: 3, kind: 'physical', reason: '' });
    if (n % 2) t.do('marker.fall', { markerId });
  },
  (t) => {
    t.do('marker.fall', { markerId: t.mira });
    t.do('marker.rise', { markerId: t.mira });
  },
  (t, n) => {
    const mira = { id: t.mira, name: 'Mira' };
    const dealt = [{ target: mira, amount: 1, kind: 'physical' }];
    const castId = t.speak(t.mira, { words: 'Shape Heat Fog', targets: [mira], draws: [], price: 0 }, 1);
    const mishap = t.view.results.at(-1).figures.mishap && { complication: 'It smokes', severe: false };
    t.settle(castId, [{ casterId: t.mira, dealt }], { wasOpen: false, mishap });
    const entryId = t.do('harm.strike', { byId: t.ezekiel, dealt, reason: 'A slap', endsTurn: false });
    t.do('harm.correct', { entryId, dealt: n % 2 ? dealt : [], text: 'A shove' });
  },
  (t) => t.do('scene.gather', { at: at(300, 300) }),
  (t, n) => t.do('scene.roster', { characterId: t.vicar, here: n % 2 > 0 }),
  (t, n) => t.do('character.hinder', { characterId: t.mira, hindrance: 'silenced', on: n % 2 > 0 }),
  (t) => t.do('clock.advance', { seconds: 86_400, wakefulIds: t.variant ? [t.spy] : [] }),
  (t, n) =>
    t.do('recap.tick', { ...recapLine(t, true, n), box: n % 3 ? 'shown' : 'leads', ticked: n % 2 > 0 }),
  (t, n) => t.do('recap.reword', { ...recapLine(t, true, n), text: `Retold ${n}` }),
  (t) =>
    t.do('recap.add', {
      players: true,
      afterId: t.do('note.add', { text: 'Rain', secret: false }),
      text: 'And wind',
    }),
  // What was mistyped, and is then corrected or struck out.
  (t, n) => {
    const castId = keep(
      t.open.casts,
      t.speak(t.mira, { effect: t.secret(), words: t.secret(), seconds: 60 }, n),
    );
    t.correct(castId, ({ draft }) => Object.assign(draft, { effect: 'Sparks', words: 'Conjure Heat Orb' }));
  },
  (t, n) =>
    t.do('note.revise', {
      entryId: t.do('note.add', { text: t.secret(), secret: false }),
      text: n % 2 ? 'Hail' : null,
    }),
  (t, n) => {
    const characterId = t.ezekiel;
    const focusId = t.do('focus.consecrate', { characterId, name: t.secret() });
    t.do('focus.revise', { characterId, focusId, name: n % 2 ? 'Chalk' : null });
    const wordId = t.do('word.learn', {
      characterId,
      name: t.secret(),
      supernal: [t.secret(), t.secret()],
      by: 'epiphany',
    });
    t.do('word.revise', {
      characterId,
      wordId,
      to:
        n % 2
          ? {
              name: `FIRE ${t.ledger.live.filter(({ fact }) => fact.to?.supernal).length}`,
              supernal: ['Ash', 'Salt'],
            }
          : null,
    });
  },
  // Things that are made in secret, used, renamed and only then revealed.
  (t, n) => {
    const tokenId = t.do('token.add', { name: t.secret(), secret: true, at: at(n) });
    t.speak(t.mira, { targets: [{ id: tokenId, name: '' }], price: 0 }, n);
    if (n % 2) t.do('token.edit', { tokenId: keep(t.open.tokens, tokenId), name: 'Stranger', secret: false });
    else t.do('marker.remove', { markerId: tokenId });
  },
  (t, n) => {
    const sourceId = t.do('source.add', {
      sheet: sourceSheet(t.secret()),
      secret: true,
      at: at(n % 200),
      typed: null,
    });
    t.speak(t.mira, { draws: [{ sourceId, thaums: 1 }] }, n);
    t.do('source.edit', {
      sourceId: keep(t.open.sources, sourceId),
      sheet: sourceSheet('Idol'),
      left: 5,
      secret: false,
    });
  },
  (t, n) => {
    const characterId = t.character(t.secret(), {}, true);
    t.do('harm.deal', { ids: [characterId], amount: 1, kind: 'mental', reason: 'A fright' });
    t.do('character.edit', {
      characterId,
      sheet: { ...t.card(characterId).sheet, name: `Guest ${n}` },
      secret: false,
    });
    t.do('character.retire', { characterId, retired: n % 2 > 0 });
  },
  (t, n) => {
    const sceneId = t.do('scene.add', { name: t.secret(), copyOf: n % 2 ? t.state.sceneId : null });
    t.do('scene.image', { image: { ...IMAGE, name: t.secret() } });
    t.do('scene.scale', { from: at(0), to: at(50 + n), feet: 10 });
    t.do('scene.rename', { sceneId, name: `Hall ${n}` });
    t.do('scene.show', { sceneId: keep(t.open.scenes, sceneId) });
  },
  (t, n) => t.do('scene.show', { sceneId: pick(t.open.scenes, n) }),
  (t, n) =>
    t.do('marker.move', { markerId: pick([t.mira, t.vicar, ...t.open.tokens], n), to: at(n % 300, n % 70) }),
  (t, n) => t.do('source.light', { sourceId: pick(t.open.sources, n), lit: n % 2 > 0 }),
  (t, n) => t.do('source.distance', { sourceId: pick(t.open.sources, n), characterId: t.mira, feet: n % 40 }),
  (t) => t.do('source.stoke', { sourceId: null }),
  (t, n) =>
    t.do('character.heal', {
      characterId: t.mira,
      harmId: pick(
        t.card(t.mira).harm.map(({ id }) => id),
        n,
      ),
    }),
  (t, n) =>
    t.do('character.adjust', { characterId: t.mira, figure: 'thaums', value: n % 8, reason: 'A blessing' }),
  (t) => t.do('character.spendXp', { characterId: t.mira, on: 'Lore', wordId: null }),
  (t, n) => t.do('character.awardXp', { characterId: t.mira, xp: 1 + n, reason: 'Valour' }),
  (t, n) => {
    t.do('character.colour', {
      characterId: t.mira,
      colour: t.card(t.mira).look.colour === 'rose' ? 'teal' : 'rose',
    });
    const image = { file: `${String(n % 10).repeat(64)}.png`, name: t.secret(), width: 9, height: 9 };
    t.do('character.portray', { characterId: t.mira, image });
  },
  (t, n) => {
    const draft = {
      ...blankWellspring(t.state.rules, t.mira),
      words: 'Conjure Heat Orb',
      effect: 'It burns',
    };
    t.do('page.write', { name: `Fireball ${n}`, draft, replace: true });
  },
  (t, n) => {
    const characterId = t.ezekiel;
    const focusId = t.do('focus.consecrate', { characterId, name: 'Watch' });
    t.do('focus.carry', { characterId, focusId, carried: n % 2 > 0 });
    t.do('focus.cleanse', { characterId, focusId, passed: n % 3 > 0 });
  },
  (t, n) => {
    const alteration = { reason: 'Cursed', amount: 1, unit: 'thaums' };
    const standingId = t.do('standing.add', {
      alteration,
      scope: { kind: 'character', id: t.mira, name: 'Mira' },
      until: null,
    });
    t.speak(t.mira, {}, n);
    t.do('standing.remove', { standingId });
  },
  (t, n) => t.do('campaign.setup', { ...SETUP, units: pick(['ft', 'm'], n) }),
  (t, n) => {
    t.editRule('sizes', 2, 1, String(3 + (n % 3)));
    t.do('rules.import', { rules: { distances: [{ feet: 9000, thaums: n % 3 }] } });
    t.do('rules.reset', { table: 'sizes' });
  },
  (t, n) => {
    const draft = {
      ...blankWellspring(t.state.rules, t.mira),
      words: 'Shape Heat Fog',
      targets: [named(t.card(t.spy).name)],
      feet: n % 5,
    };
    t.offer = makeOffer(t.ledger, { ...draft, seconds: pick([1, 600], n) }, n % 3 === 0);
  },
  (t, n) => {
    const draft = {
      ...blankWellspring(t.state.rules, t.mira),
      targets: [named('Mira')],
      seconds: pick([60, 600, 3600], n),
    };
    t.offer = makeOffer(t.ledger, draft, true);
  },
  (t, n) =>
    keep(
      t.open.casts,
      t.do('cast.normality', {
        sides: [t.believe(t.ezekiel, { targets: [named(t.card(t.spy).name), named('Mira')] }, n)],
      }),
    ),
  (t, n) => {
    const laid = delay(condition('Dusk'), { ...condition(t.secret()), secret: true });
    t.offer = makeOffer(
      t.ledger,
      t.believe(t.ezekiel, { delay: laid, consequence: t.secret(), secretConsequence: true }, n).draft,
      n % 2 > 0,
    );
  },
];

/** Only one of the two evenings has these at all. */
const IN_SECRET = [
  (t, n) => {
    const before = t.state.sceneId;
    const scene = { id: t.do('scene.add', { name: t.secret(), copyOf: null }), name: 'Crypt' };
    const near = condition(t.secret(), { kind: 'near', scene, point: at(0), feet: 10, who: 'anyone' });
    const laid = { ...blankTrap().delay, name: t.secret(), conditions: [near] };
    const spellId = t.do('spell.prepare', { ...blankTrap(), delay: laid, secret: n % 2 > 0 });
    t.do('token.add', { name: t.secret(), secret: false, at: at(0) });
    t.do(n % 3 ? 'spell.decline' : 'spell.fire', { spellId });
    t.do('scene.add', { name: t.secret(), copyOf: scene.id });
    t.do('scene.switch', { sceneId: before });
    if (n % 2) t.do('scene.remove', { sceneId: scene.id });
  },
  (t, n) => {
    const before = t.state.sceneId;
    const sceneId = t.do('scene.add', { name: t.secret(), copyOf: null });
    try {
      t.do('scene.image', { image: { ...IMAGE, name: t.secret() } });
      t.do('source.light', { sourceId: t.source(t.secret(), 'Hearth', at(0)), lit: n % 2 > 0 });
      t.do('token.add', { name: t.secret(), secret: false, at: at(n) });
      t.do('note.add', { text: t.secret(), secret: false });
      t.speak(t.vicar, { words: t.secret(), seconds: 60, price: 0 }, n);
      t.do('cast.normality', { sides: [t.believe(t.vicar, { effect: t.secret(), seconds: 60 }, n)] });
    } finally {
      t.do('scene.switch', { sceneId: before });
    }
    if (n % 2) t.do('scene.remove', { sceneId });
  },
  (t, n) => t.speak(t.spy, { words: t.secret(), seconds: 60, draws: [], targets: [named('Mira')] }, n),
  (t, n) => {
    const laid = { ...delay(condition(t.secret())), name: t.secret() };
    const spellId = t.do('cast.normality', {
      sides: [t.believe(t.vicar, { secret: true, delay: laid, seconds: 9 }, 5 * n + 1)],
    });
    t.do('cast.consequence', { castId: spellId, text: t.secret(), secret: false });
    t.tick(spellId, 0);
    t.do('spell.record', { spellId, by: t.secret(), what: t.secret(), reveal: false });
    if (n % 2) t.do('cast.reverse', { castId: spellId });
  },
  (t, n) => {
    const characterId = t.spy;
    t.do('character.adjust', { characterId, figure: 'lingering', value: 50, reason: t.secret() });
    const wordId = t.do('word.learn', {
      characterId,
      name: t.secret(),
      supernal: [t.secret(), t.secret()],
      by: 'epiphany',
    });
    t.do('san.resolve', {
      rollId: t.do('cast.normality', { sides: [t.believe(characterId, { wordIds: [wordId] }, n)] }),
      forgottenId: null,
    });
    t.do('word.forget', { characterId, wordId });
  },
  (t, n) => {
    const draft = {
      ...blankWellspring(t.state.rules, t.vicar),
      words: t.secret(),
      effect: t.secret(),
      secret: true,
    };
    const pageId = t.do('page.write', { name: t.secret(), draft });
    if (n % 2) t.do('page.strike', { casterId: t.vicar, pageId });
  },
  (t) =>
    t.do('rules.addPreset', {
      system: 'wellspring',
      preset: { reason: t.secret(), amount: 1, unit: 'thaums' },
    }),
  (t, n) => {
    const { sceneId } = t.state;
    const image = { ...IMAGE, name: t.secret() };
    t.do('scene.import', {
      name: t.secret(),
      image,
      feet: 90,
      lights: [{ kindId: 'kind-torch', at: at(n) }],
    });
    t.do('scene.switch', { sceneId });
  },
  (t) => t.do('note.add', { text: t.secret(), secret: true }),
  (t, n) => t.do('recap.reword', { ...recapLine(t, false, n), text: t.secret() }),
  (t, n) => t.do('recap.tick', { ...recapLine(t, false, n), box: 'shown', ticked: n % 2 > 0 }),
  (t) => t.do('recap.add', { players: false, afterId: t.ledger.live.at(-1).id, text: t.secret() }),
  (t) => t.do('rules.write', { text: t.secret() }),
  (t) => t.do('scene.note', { sceneId: t.state.sceneId, notes: t.secret() }),
  (t) => {
    const spellId = t.do('spell.prepare', {
      ...blankTrap(),
      effect: t.secret(),
      delay: { ...delay(condition(t.secret())), name: t.secret() },
    });
    t.tick(spellId, 0);
    t.do('spell.record', { spellId, by: 'Mira', what: t.secret(), reveal: false });
  },
  (t) => {
    const dealt = [{ target: { id: t.mira, name: 'Mira' }, amount: 1, kind: 'physical' }];
    t.do('harm.strike', { byId: t.spy, dealt, reason: t.secret(), endsTurn: false });
    t.undo();
  },
  (t) => t.rename(t.spy, t.secret()),
  (t, n) => t.do('marker.move', { markerId: t.spy, to: at(n * 7) }),
];

const MOVES = [...IN_THE_OPEN, ...IN_SECRET.map((move) => (t, n) => t.variant && move(t, n))];

export const MOVE_COUNT = MOVES.length;
