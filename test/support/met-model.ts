// What the players have met, worked out from the Director's ledger by the written rules alone. It shares no code with
// the projection, and reads nothing that the fold keeps for it.
//
// The rules leave a few cases open, such as one who was met by a cast that has been hidden since. So the ledger is read
// twice, once with the benefit of each `doubt` and once without: players may get what the first gives, and must get
// what both give.
import * as systems from '#main/campaign/systems/index';
import { sessionOf } from '#main/campaign/table/sessions/numbers';

export const KINDS =
  `belief complication consequence curse definition effect focus happened hex label name note private
  reason risks saved scene source spell supernal thing title token typed when word`.split(/\s+/);

const MARKER = new RegExp(`q(?:${KINDS.join('|')})\\d+z`, 'gi');

/** The markers in a text, or anywhere in a value. */
export const markersIn = (value) =>
  ((typeof value === 'string' ? value : JSON.stringify(value ?? '')).match(MARKER) ?? []).map(
    (marker) => `Q${marker.slice(1).toLowerCase()}`,
  );

export const kindOf = (marker) => marker.slice(1).replace(/\d+z$/, '');

const IN_NO_SCENE = /^(clock\.moved|session\.|scene\.shown|cast\.corrected|cast\.reversed)/;

const castsByFact = new WeakMap();

function castsOf(fact) {
  if (!castsByFact.has(fact)) castsByFact.set(fact, systems.castsOf(fact));
  return castsByFact.get(fact);
}

const castIdOf = (spellId) => spellId.split('.')[0];
const stageOf = ({ scenes, stageId, secrets }) => (secrets.has(stageId) ? undefined : scenes.get(stageId));
const sidesOf = (fact) => castsOf(fact.version ?? fact);
const isPresent = ({ roster, places }, { id, npc, retired }) =>
  !retired && (!npc || roster.has(id) || places.has(id));

/** Whoever a fact aims at, hands a spell to or blames for a firing. */
const aimedAt = (fact) =>
  [
    ...sidesOf(fact).flatMap(({ targets, delay }) => [...targets, delay?.holder]),
    fact.holder,
    fact.type === 'spell.recorded' && fact.by,
  ].filter(Boolean);

/** A spell's own name. One that goes by a belief or by Magic Words has none. */
const ownName = ({ declared, dispelId, effect }) =>
  declared.delay?.name || (declared.system === 'normality' && !dispelId ? effect : '');

class Reading {
  /** The name under which each character, prop and scene was last seen. */
  met = new Map();
  /** Each one's present name, carrier and last owner, even after it is removed. */
  things = new Map();
  renamedOpenly = new Map();
  backstage = new Set();
  /** Names that were typed while the players knew someone by them, and so are free text. */
  typedOpenly = new Set();
  /** Parts in play, each of which meets someone as soon as its entry is open. */
  parts = [];
  spells = new Map();
  revealed = new Map();
  curses = new Map();
  /** The Director's last word on a cast's secrecy and on a condition's, which no other command may change. */
  marked = new Map();
  hushed = new Map();
  superseded = new Set();
  /** The kinds of case that came up. */
  cases = new Set();

  /** Without `lasting`, every doubt goes to the players. With it, only the entries that it holds meet anyone. */
  constructor(ledger, lasting = null) {
    this.lasting = lasting;
    this.doubt = !lasting;
    let isBackstage = false;
    for (const { state, entry } of ledger.replay(0, ledger.live.length)) {
      this.state = state;
      if (isBackstage && !IN_NO_SCENE.test(entry.fact.type)) this.backstage.add(entry.id);
      this.noteSecrets(entry);
      this.noteThings(entry);
      this.noteSpells(entry);
      this.noteParts(entry);
      this.look();
      isBackstage = stageOf(state)?.id !== state.sceneId;
    }
  }

  isSecret(id) {
    return this.marked.get(id) ?? this.state.secrets.has(id);
  }

  isParty(id) {
    return this.state.characters.get(id)?.npc === false;
  }

  knows(id) {
    const carrierId = this.things.get(id)?.carrierId;
    return (
      !this.isSecret(id) && (this.met.has(id) || this.isParty(id)) && (!carrierId || this.knows(carrierId))
    );
  }

  knowsFigures(id) {
    return this.knows(id) && !this.state.characters.get(id).secretFigures;
  }

  nameOf(id) {
    if (!this.knows(id)) return '';
    return this.isParty(id) ? this.things.get(id).name : this.met.get(id);
  }

  /** A reversed cast stays in the log, marked as such. */
  isOpen({ id, fact, inert }) {
    const casts = castsOf(fact);
    if (inert && !(this.doubt && casts.length > 0)) return false;
    if (this.backstage.has(id) || this.isSecret(id)) return false;
    return casts.length === 0 || casts.some(({ caster }) => !this.isSecret(caster.id));
  }

  knowsSpell(id) {
    const { entry, makerId, copiedTo } = this.spells.get(id) ?? {};
    const isOpen = copiedTo ? !this.isSecret(id) && this.knows(copiedTo) : !!entry && this.isOpen(entry);
    return isOpen && (makerId === 'nobody' || this.knows(makerId));
  }

  isRevealed(id) {
    const entry = this.revealed.get(id);
    return !!entry && this.isOpen(entry);
  }

  knowsCondition({ id, name, rule, secret }) {
    const laid = this.state.conditions.get(id);
    if (laid ? this.isSecret(id) : secret || this.isSecret(id)) return false;
    if ([...this.hushed.values()].includes(laid?.name ?? name)) return false;
    const watchesKnown = ({ scene, who }) => [scene, who].every((each) => !each?.id || this.knows(each.id));
    // Correcting the cast that made a shared condition may have changed what it watches.
    return [rule, laid?.rule ?? rule][this.doubt ? 'some' : 'every'](watchesKnown);
  }

  meet(id, how) {
    if (!this.things.has(id) || this.isSecret(id)) return;
    if (!this.met.has(id) && !this.isParty(id)) this.cases.add(`met ${how}`);
    this.met.set(id, this.things.get(id).name);
  }

  noteSecrets({ id, fact, inert }) {
    const set = fact.type === 'secret.set' ? [fact] : (fact.secrets ?? []);
    for (const { id, name, secret } of set) {
      if (this.marked.has(id)) this.marked.set(id, secret);
      if (secret && name && kindOf(name) === 'when') this.hushed.set(id, name);
      else this.hushed.delete(id);
      if (secret && !this.doubt)
        for (const spellId of this.revealed.keys())
          if (castIdOf(spellId) === id) this.revealed.delete(spellId);
    }
    // Even a rewording that a correction has made moot must not bring the old wording back.
    if (fact.type === 'condition.reworded') this.superseded.add(fact.condition.name);
    if (inert) return;
    if (fact.type === 'standing.added') this.marked.set(id, kindOf(fact.alteration.reason) === 'hex');
    if (fact.type === 'scene.added')
      for (const { from, to } of fact.standing) this.marked.set(to, this.isSecret(from));
    for (const { id, alteration } of this.state.standing.values()) this.curses.set(id, alteration.reason);
    for (const told of fact.toldIds ?? []) if (this.backstage.delete(told)) this.cases.add('told');
  }

  noteThings(entry) {
    const { fact, after = [] } = entry;
    const { characters, props, removedProps, scenes } = this.state;
    for (const { id, name } of aimedAt(fact)) {
      if (id !== null || !name || kindOf(name) === 'typed') continue;
      if ([...this.things.keys()].some((each) => this.nameOf(each) === name)) this.typedOpenly.add(name);
    }
    for (const all of [characters, props, removedProps, scenes])
      for (const { id, name, carrierId, bodyOf, copyOf } of all.values()) {
        const was = this.things.get(id);
        // The Director may have cut a thing loose, by editing away its carrier or by giving a body its own name.
        const isDropped = after.some(({ type, source }) => type === 'source.dropped' && source.id === id);
        const isLoose = this.doubt && (was?.bodyOf || (was?.carrierId && !isDropped));
        const formerId = isLoose ? null : (was ?? this.things.get(copyOf))?.ownerId;
        this.things.set(id, { name, carrierId, bodyOf, ownerId: carrierId ?? bodyOf ?? formerId });
        if (!was || was.name === name || scenes.has(id) || this.backstage.has(entry.id)) continue;
        this.renamedOpenly.set(id, { name, entryId: entry.id });
        if (this.met.has(id)) this.met.set(id, name);
      }
    if (fact.type === 'thing.revealed') this.meet(fact.thing.id, 'by revealing');
  }

  noteSpells(entry) {
    const { id, fact, inert } = entry;
    castsOf(fact).forEach((cast, index, all) => {
      const spellId = cast.spellId ?? (all.length > 1 ? `${id}.${index}` : id);
      const { caster, effect, onTargets } = cast;
      this.spells.set(spellId, { entry, cast, makerId: caster.id, name: ownName(cast), effect, onTargets });
    });
    if (fact.type === 'spell.prepared') this.spells.set(id, { entry, ...fact, makerId: fact.maker.id });
    if (castsOf(fact).length > 0 || fact.type === 'spell.prepared')
      this.marked.set(id, this.state.secrets.has(id));
    const copying = entry.after?.find(({ type }) => type === 'traps.copied');
    for (const { spell, copyId } of copying?.traps.filter((each) => this.state.prepared.has(each.copyId)) ??
      []) {
      this.spells.set(copyId, { ...this.spells.get(spell.id), cast: null, copiedTo: copying.scene.id });
      this.marked.set(copyId, this.state.secrets.has(copyId));
    }
    if (fact.type === 'spell.recorded' && fact.reveal && !inert) this.revealed.set(fact.spell.id, entry);
  }

  /** In the Director's scene now. What is only in its list of Sources must not give its owner away. */
  isInScene(id) {
    const { scenes, sceneId, characters, props } = this.state;
    const scene = scenes.get(sceneId);
    if (characters.has(id)) return isPresent(scene, characters.get(id));
    const prop = props.get(id);
    if (!prop) return this.doubt && id === sceneId;
    if (prop.carrierId) return isPresent(scene, characters.get(prop.carrierId));
    const { ownerId } = this.things.get(id);
    return (
      prop.sceneId === sceneId && (scene.places.has(id) || (this.doubt && (!ownerId || this.knows(ownerId))))
    );
  }

  noteParts(entry) {
    const { fact } = entry;
    const add = (how, refs, counts) => {
      for (const { id } of refs.filter(Boolean))
        if (!this.isParty(id) && (how === 'casting' || this.isInScene(id)))
          this.parts.push({ entry, id, how, counts });
    };
    for (const { caster, targets, draws = [], delay } of castsOf(fact)) {
      const counts = () => !this.isSecret(caster.id);
      const inFull = () => counts() && (this.doubt || this.knowsFigures(caster.id));
      add('casting', [caster], counts);
      add('being aimed at', targets, counts);
      add('being used', [...draws.map(({ source }) => source), delay?.holder], inFull);
    }
    const spellId = fact.spell?.id;
    if (fact.type === 'spell.prepared' && this.doubt)
      add('being used', [fact.delay.holder], () => this.knowsSpell(entry.id));
    if (fact.type === 'spell.held') add('being used', [fact.holder], () => this.knowsSpell(spellId));
    if (fact.type === 'spell.recorded')
      add(
        'being used',
        [fact.by],
        () => this.knowsSpell(spellId) || (this.doubt && this.isRevealed(spellId)),
      );
    this.parts = this.parts.filter(({ entry, id, how, counts }) => {
      const isOpen = this.doubt ? this.isOpen(entry) : this.lasting.has(entry.id);
      const meets = isOpen && counts() && !this.isSecret(id);
      // Play that is told late need not bring the new name of one who is known already.
      if (meets && (this.doubt || this.isOpen(entry) || !this.met.has(id))) this.meet(id, `by ${how}`);
      return this.doubt && !meets;
    });
  }

  /** What is on the stage's map, and in its list of Sources. */
  onStage() {
    const { characters, props } = this.state;
    const stage = stageOf(this.state);
    if (!stage) return { placed: [], listed: [] };
    const placed = [...stage.places.keys()].filter(
      (id) => characters.has(id) || props.get(id)?.carrierId === null,
    );
    const listed = [...props.values()].filter(({ role, carrierId, sceneId }) =>
      carrierId ? isPresent(stage, characters.get(carrierId)) : role === 'source' && sceneId === stage.id,
    );
    return { placed: [stage.id, ...placed], listed: listed.map(({ id }) => id) };
  }

  look() {
    const { placed, listed } = this.onStage();
    for (const id of placed) this.meet(id, 'on the map');
    for (const id of listed) {
      const { ownerId } = this.things.get(id);
      if (!ownerId || this.knows(ownerId)) this.meet(id, 'in the list');
    }
  }

  /** What a target, a holder or whoever set a spell off is called. */
  called({ id, name }) {
    if (id !== null) return this.nameOf(id);
    return kindOf(name) === 'typed' || (this.doubt && this.typedOpenly.has(name)) ? name : '';
  }

  /** The present texts of a focus or a Magic Word. */
  wordings(live) {
    const texts = new Map();
    for (const { fact, inert } of live) {
      if (inert) continue;
      if (fact.type === 'focus.consecrated') texts.set(fact.focus.id, { name: fact.focus.name });
      if (fact.type === 'word.learned') texts.set(fact.word.id, { ...fact, name: fact.word.name });
      if (fact.type !== 'focus.revised' && fact.type !== 'word.revised') continue;
      const { id } = fact.focus ?? fact.word;
      const to = fact.to ?? (fact.name && { name: fact.name });
      texts.set(id, to || { ...texts.get(id), struckOut: true });
    }
    return texts;
  }

  /** The markers that the players get, by where they must be. Those in `may` need be nowhere. */
  texts({ live }) {
    const found = { may: new Set(), log: new Set(), window: new Set(), sheets: new Set(), vault: new Set() };
    const give = (where, ...texts) => {
      for (const marker of markersIn(texts)) {
        if (this.superseded.has(marker)) continue;
        found[where].add(marker);
        found.may.add(marker);
      }
    };
    const gains = this.wordings(live);
    const open = new Map(live.filter((entry) => this.isOpen(entry)).map((entry) => [entry.id, entry]));
    for (const id of this.things.keys()) give('may', this.nameOf(id));
    for (const title of this.state.titles.values()) give('may', title);
    // What prepares a session is in no log until that has begun.
    const from = (entry) =>
      !entry || this.state.sessions.has(sessionOf(this.state, entry))
        ? give
        : (where, ...texts) => give(where === 'window' ? where : 'may', ...texts);
    for (const [id, { entry }] of this.spells) this.spellTexts(from(entry), id, gains);
    for (const entry of open.values()) this.entryTexts(from(entry), entry, gains);
    this.sheetTexts(give, open, live, gains);
    const { placed, listed } = this.onStage();
    for (const id of [...placed, ...listed]) give('window', this.nameOf(id));
    for (const id of this.state.scenes.keys()) give('vault', this.nameOf(id));
    return found;
  }

  spellTexts(give, id, gains) {
    const { cast, makerId, name, effect, onTargets } = this.spells.get(id);
    const isKnown = this.knowsSpell(id);
    if (!isKnown && !this.isRevealed(id)) return;
    if (this.state.spells.has(id)) give('window', name);
    give('may', name, onTargets?.label);
    if (this.isRevealed(id)) give(isKnown ? 'may' : 'log', name, effect);
    if (!isKnown) return this.cases.add('a spell known only from its firing');
    if (!cast) return give('may', (makerId === 'nobody' || this.knowsFigures(makerId)) && effect);
    give('log', name, this.nameOf(makerId));
    give('vault', this.nameOf(makerId));
    // Countermagic shows no more of its figures than the spell that it meets does.
    const where = cast.dispelId ? 'may' : 'log';
    for (const target of cast.targets) give(where, this.called(target));
    if (!this.knowsFigures(makerId)) return this.cases.add('an open cast with secret figures');
    const { risks, things, belief, consequence, secretConsequence, delay, draws = [], dealt = [] } = cast;
    give(where, effect, risks, belief, onTargets?.label, !secretConsequence && consequence);
    give(
      where,
      things?.map(({ label }) => label),
      delay && this.called(delay.holder),
    );
    for (const { source } of draws) give(where, this.nameOf(source.id));
    for (const { target } of dealt) give('may', this.called(target));
    for (const { id } of [...(cast.foci ?? []), ...(Array.isArray(cast.words) ? cast.words : [])]) {
      give(gains.get(id).struckOut ? 'may' : where, gains.get(id).name);
      give('may', gains.get(id)?.supernal);
    }
    for (const condition of delay?.conditions ?? []) {
      if (this.knowsCondition(condition))
        give(where, (this.state.conditions.get(condition.id) ?? condition).name);
      else this.cases.add('a hidden condition of an open cast');
    }
    for (const { reason, how, from } of cast.alterations) {
      if (how === 'granted') give(where, reason);
      else if (how === 'waived') this.cases.add('a waived Alteration');
      else if (!from && this.knowsCurse(reason)) give(where, reason);
      else if (!from) this.cases.add('a secret curse on an open cast');
    }
  }

  /** A scene's copy has a copy of its standing Alterations, under the same reasons. */
  knowsCurse(reason) {
    const ids = [...this.curses].flatMap(([id, each]) => (each === reason ? id : []));
    return ids[this.doubt ? 'some' : 'every']((id) => !this.isSecret(id));
  }

  entryTexts(give, { id, fact, session }, gains) {
    const { type, spell, character } = fact;
    if (type === 'note.added') {
      give('log', fact.text);
      give('vault', this.state.titles.get(sessionOf(this.state, { session })));
    }
    if (type === 'cast.consequence') {
      const ofCast = [...this.spells].filter(([, { entry }]) => entry.id === fact.cast.id);
      if (ofCast.some(([spellId]) => this.knowsSpell(spellId))) give('log', fact.text);
    }
    if (type === 'spell.held' && this.knowsSpell(spell.id)) give('log', this.called(fact.holder));
    if (type === 'spell.recorded' && this.knowsSpell(spell.id)) give('log', fact.what, this.called(fact.by));
    else if (type === 'spell.recorded' && this.isRevealed(spell.id)) {
      give('log', fact.what);
      give('may', this.called(fact.by));
    }
    if (type === 'scene.shown') give('log', this.nameOf(fact.scene.id));
    if (type === 'marker.fell' || type === 'marker.rose') give('log', this.nameOf(fact.marker.id));
    for (const { target, amount } of type === 'harm.dealt' ? fact.dealt : []) {
      const isShown = this.state.characters.has(target.id)
        ? this.knowsFigures(target.id)
        : this.knows(target.id);
      // Healing is told only if the Harm was dealt in the open.
      if (isShown) give(amount > 0 ? 'log' : 'may', fact.reason, this.nameOf(target.id));
    }
    if (!character || !this.knowsFigures(character.id)) return;
    if (/^(character\.spentXp|\w+\.adjusted)$/.test(type))
      give('log', fact.reason, fact.on, this.nameOf(character.id));
    if (gains.has(id) && !gains.get(id).struckOut) {
      const { name, supernal, definition } = gains.get(id);
      give('log', name, supernal);
      give('may', definition);
    }
  }

  sheetTexts(give, open, live, gains) {
    for (const { id, npc, retired, normality, saved } of this.state.characters.values()) {
      if (!this.knowsFigures(id)) continue;
      const where = npc || retired ? 'may' : 'sheets';
      give(where, this.nameOf(id));
      if (!npc && !retired) give('window', this.nameOf(id));
      const { sheet } = live.find((entry) => entry.id === id).fact;
      give(
        where,
        normality?.beliefs.filter((belief) => sheet.normality.beliefs.includes(belief)),
      );
      const { foci = [], magicWords = [], beliefCauses = [] } = this.state.magicians.get(id) ?? {};
      for (const [belief, cause] of beliefCauses)
        if (open.has(cause) && normality.beliefs.includes(belief)) give(where, belief);
      for (const [gainId] of [...foci, ...magicWords]) {
        const { name, supernal, definition } = gains.get(gainId);
        if (open.has(gainId)) give(normality ? where : 'may', name, supernal, definition);
        else this.cases.add('a focus or a Word from hidden play');
      }
      for (const spell of saved.values()) {
        if (!npc && !spell.declared.secret && open.has(spell.id)) give(where, spell.name);
        else this.cases.add('a saved spell that is kept back');
      }
    }
  }

  /** What an offer shows beyond what is known. `names` are those of the things in its scene when it was made. */
  offerTexts({ draft, plan, names, earlierIds, isOnStage }, { live }) {
    if (!isOnStage || draft.secret || this.isSecret(draft.casterId)) return [];
    const { targets, delay, draws, focusIds = [], wordIds = [] } = draft;
    const gains = this.wordings(live);
    const aimed = [...targets, delay?.holder ?? { name: '' }];
    const shown = [...names].filter(([id, name]) => {
      const carrierId = this.things.get(id)?.carrierId;
      if (this.isSecret(id) || (carrierId && this.isSecret(carrierId))) return false;
      if (id === draft.casterId || carrierId === draft.casterId) return true;
      const isDrawn = Array.isArray(draws) && draws.some(({ sourceId }) => sourceId === id);
      return isDrawn || aimed.some((each) => each.id === id || each.name === name);
    });
    const waived = new Set(draft.waivedIds);
    // A plan shows what its caster could do, with all that they came by in the open.
    const owned = live.filter(
      (entry) =>
        plan && gains.has(entry.id) && entry.fact.character.id === draft.casterId && this.isOpen(entry),
    );
    // Showing its maker makes a spell that was never secret known.
    const against = this.spells.get(draft.dispelId);
    const isMakerShown =
      against && this.isOpen(against.entry) && shown.some(([id]) => id === against.makerId);
    return markersIn([
      isMakerShown && against.name,
      [
        draft.effect,
        draft.risks,
        draft.belief,
        draft.things,
        draft.alterations,
        draft.onTargets,
        delay?.name,
      ],
      !draft.secretConsequence && draft.consequence,
      aimed.filter(({ name }) => kindOf(name) === 'typed'),
      shown.map(([id, name]) => {
        const renamed = this.renamedOpenly.get(id);
        return renamed && !earlierIds.has(renamed.entryId) ? renamed.name : name;
      }),
      [...focusIds, ...wordIds].map((id) => [gains.get(id)?.name, gains.get(id)?.supernal]),
      owned.map(({ id }) => !gains.get(id).struckOut && gains.get(id).name),
      delay?.conditions.map(({ sharedId, text, rule, secret }) => {
        const isNamed = (each) => !each?.id || this.knows(each.id) || shown.some(([id]) => id === each.id);
        if (secret || this.isSecret(sharedId) || ![rule.scene, rule.who].every(isNamed)) return '';
        return this.state.conditions.get(sharedId)?.name ?? text;
      }),
      [...this.curses].flatMap(([id, reason]) => (waived.has(id) || this.isSecret(id) ? [] : reason)),
    ]);
  }
}

/** An offer as the model needs it, taken down when it is made. */
export function offerAsMade({ state, live }, { draft, plan }) {
  const scene = state.scenes.get(state.sceneId);
  const isHere = (character) => character.id === draft.casterId || isPresent(scene, character);
  const here = [
    ...[...state.characters.values()].filter(isHere),
    ...[...state.props.values()].filter(({ sceneId, carrierId }) =>
      carrierId ? isHere(state.characters.get(carrierId)) : sceneId === scene.id,
    ),
  ];
  return {
    draft,
    plan,
    names: new Map(here.map(({ id, name }) => [id, name])),
    earlierIds: new Set(live.map(({ id }) => id)),
    isOnStage: stageOf(state) === scene,
  };
}

/** The markers that the players `may` get, with an offer too, and those that they `must` find in each output. */
export function metModel(ledger) {
  const most = new Reading(ledger);
  const lasting = ledger.live.filter((entry) => !entry.inert && most.isOpen(entry)).map(({ id }) => id);
  const least = new Reading(ledger, new Set(lasting));
  const [{ may, ...upper }, lower] = [most.texts(ledger), least.texts(ledger)];
  const { cases } = most;
  for (const [id, { name }] of most.things) {
    if (!most.knows(id)) cases.add(most.isSecret(id) ? 'secret' : 'unmet');
    else if (most.nameOf(id) !== name) cases.add('renamed unseen');
    // One who is met by play that is told late may go by their name at the time of that play.
    if (most.knows(id)) for (const marker of markersIn(least.nameOf(id))) may.add(marker);
  }
  const must = Object.fromEntries(
    Object.entries(upper).map(([where, markers]) => [
      where,
      [...markers].filter((each) => lower[where].has(each)),
    ]),
  );
  return { may, must, cases, offered: (offer) => most.offerTexts(offer, ledger) };
}
