/** All that a phone is given: its player's own table, and quotes made from that alone. */
import { asName, joined } from '#shared/format';
import { ref } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { Draft } from '#shared/model/systems';
import type { Wish } from '#shared/model/wish';
import { attempt, refuse } from '#shared/result';
import type { Description } from '#shared/views/ledger';
import type { PhoneQuote, SeatView, SheetPart, UsualWish } from '#shared/views/phone';
import { newest, type ReadonlyCampaign } from '../campaign-ledger';
import { cardOf, cardText } from '../cards';
import { sheetOnPaper } from '../story/cover';
import { spellText } from '../story/previously';
import { castsOf, SYSTEMS } from '../systems';
import { fightView } from '../table/fights/order';
import { activeCharacters, type Character } from '../table/state';
import { playersAccount } from './entries';
import { Knowledge } from './knowledge';
import { effectsOn } from './screen';
import { knownSavedSpells, playersMoment, projectState, type PlayersState } from './state';
import { PROJECTIONS } from './systems';
import { draftOf, formOf, systemsOf, wishOf } from './wishes';

const CASTS_READ = 12;
const MOST_USUAL = 8;

export const HAS_FALLEN = 'You have fallen, and cannot cast until you get up.';

export const partyOf = (state: PlayersState): Character[] =>
  activeCharacters(state).filter(({ npc }) => !npc);

/** Words explain themselves, and a bare figure does not. */
const withHeading = (cell: string, heading = ''): string => (/^\d/.test(cell) ? `${heading} ${cell}` : cell);

/** It serves one moment of the campaign. */
export class Seat {
  private readonly known: Knowledge;
  private readonly state: PlayersState;
  /** `undefined` while the Director has them hidden or retired. */
  readonly character: Character | undefined;

  constructor(
    private readonly ledger: ReadonlyCampaign,
    characterId: string,
  ) {
    this.known = new Knowledge(ledger, { characterId });
    this.state = projectState(this.known);
    this.character = partyOf(this.state).find(({ id }) => id === characterId);
  }

  private get caster(): Character {
    return this.character ?? refuse('Your character is not at the table now.');
  }

  view(): SeatView {
    const { state, caster } = this;
    const systems = systemsOf(state, caster);
    const chart = systems[0] && SYSTEMS[systems[0]].chart;
    const fight = fightView(state);
    return {
      name: caster.name,
      meter: chart
        ? { label: chart.figure, value: chart.value(state, caster), most: chart.ceiling(caster) ?? null }
        : null,
      figures: joined([cardText(cardOf(state, caster)), ...effectsOn(state, caster.id)]),
      turn: fight && {
        round: fight.round,
        isTheirs: fight.order.some(({ id, current }) => current && id === caster.id),
      },
      fallen: this.hasFallen,
      forms: systems.map((system) => formOf(state, caster, system)),
      spells: [...state.spells.values()].map((spell) => ({
        label: spell.name,
        text: spellText(spell, state.clock, !!fight),
      })),
    };
  }

  /** Newest first. */
  story(count: number): Description[] {
    return newest(this.ledger, count, (entry) => playersAccount(this.known, entry)?.description ?? null);
  }

  /** What came of a cast, while it stands and they know it. */
  result(castId: string): Description | null {
    const entry = this.known.told(castId);
    const account = entry && !entry.inert && playersAccount(this.known, entry);
    if (!account) return null;
    const { description, upshot } = account;
    const rest = description.details.filter(({ label }) => ['Paid', 'Lingers'].includes(label));
    return { ...description, details: [...upshot, ...rest] };
  }

  sheet(): SheetPart[] {
    const { state, caster } = this;
    const parts = caster.secretFigures ? [] : (sheetOnPaper(state, caster)?.parts ?? []);
    return parts.map(({ title, rows = [], table }) => ({
      title,
      rows: [
        ...rows,
        ...(table?.rows ?? []).map(([label = '', ...cells]) => ({
          label,
          text: joined(cells.map((cell, index) => withHeading(cell, table?.columns[index + 1]))),
        })),
      ],
    }));
  }

  /** Their saved spells, then those that they last cast for all to see. */
  usual(): UsualWish[] {
    const { state, caster, known } = this;
    const systems = systemsOf(state, caster);
    const seen = known.sights().get(caster.id)?.character;
    const saved = seen && !caster.secretFigures ? knownSavedSpells(known, seen) : [];
    const recent = newest(this.ledger, CASTS_READ, ({ id, onlyFor }) => {
      const entry = onlyFor ? undefined : known.told(id);
      const casts = entry && !entry.inert ? castsOf(entry.fact) : [];
      const own = casts.find((cast) => cast.caster.id === caster.id && !cast.dispelId && !cast.delay);
      return own ? { name: known.spellName(own), declared: own.declared, effect: own.effect } : null;
    });
    const all: { name: string; declared: Declaration; effect?: string }[] = [...saved, ...recent];
    return all
      .filter(({ name }, index) => all.findIndex((each) => each.name === name) === index)
      .filter(({ declared }) => systems.includes(declared.system))
      .slice(0, MOST_USUAL)
      .map(({ name, declared, effect = name }) => ({
        name,
        wish: wishOf(state, caster, declared, asName(effect)),
      }));
  }

  /** Stand-in: only the Director can have one of the fallen cast. */
  get hasFallen(): boolean {
    return this.state.fallen.has(this.caster.id);
  }

  draft(wish: Wish): Draft {
    if (this.hasFallen) refuse(HAS_FALLEN);
    return draftOf(this.state, this.caster, wish);
  }

  quote(wish: Wish): PhoneQuote {
    const now = playersMoment(this.state);
    const projection = PROJECTIONS[wish.system];
    const quoted = attempt(() => {
      const { draft, note } = projection.asking.priceable(now, this.draft(wish));
      const { figures } = projection.bargain(now, draft);
      return { spell: projection.offer(figures, ref(this.caster), this.known), note };
    });
    return quoted.ok ? quoted.value : { spell: null, note: quoted.reason };
  }
}
