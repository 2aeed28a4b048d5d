/** All that a phone is given: its player's own table, and quotes made from that alone. */
import { asName, joined, pageLine, pageRow } from '#shared/format';
import { ref, type Ref } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import type { Wish } from '#shared/model/wish';
import { isUnnamed } from '#shared/occasion';
import { attempt, refuse } from '#shared/result';
import type { Description } from '#shared/views/ledger';
import type { PhonePage, PhoneQuote, SeatView, SheetPart } from '#shared/views/phone';
import { newest, type ReadonlyCampaign } from '../campaign-ledger';
import { cardOf, cardText } from '../cards';
import type { Page } from '../grimoire/page';
import { grimoireOf } from '../grimoire/pages';
import { precedentFor } from '../grimoire/precedent';
import type { Reader } from '../grimoire/reader';
import { pageText } from '../grimoire/text';
import { sheetOnPaper } from '../story/cover';
import { spellText } from '../story/previously';
import { SYSTEMS } from '../systems';
import { fightView } from '../table/fights/order';
import type { PaperPart } from '../table/paper';
import { activeCharacters, type Character } from '../table/state';
import { playersAccount } from './entries';
import { Knowledge } from './knowledge';
import { playersReader } from './reader';
import { effectsOn } from './screen';
import { playersMoment, projectState, type PlayersState } from './state';
import { PROJECTIONS } from './systems';
import { draftOf, formOf, keyed, systemsOf, wishOf } from './wishes';

const MOST_USUAL = 12;

export const HAS_FALLEN = 'You have fallen, and cannot cast until you get up.';

export const partyOf = (state: PlayersState): Character[] =>
  activeCharacters(state).filter(({ npc }) => !npc);

/** Words explain themselves, and a bare figure does not. */
const withHeading = (cell: string, heading = ''): string => (/^\d/.test(cell) ? `${heading} ${cell}` : cell);

/** It serves one moment of the campaign. */
export class Seat {
  private readonly known: Knowledge;
  private readonly state: PlayersState;
  private readonly reader: Reader;
  /** `undefined` while the Director has them hidden or retired. */
  readonly character: Character | undefined;

  constructor(
    private readonly ledger: ReadonlyCampaign,
    characterId: string,
  ) {
    this.known = new Knowledge(ledger, { characterId });
    this.state = projectState(this.known);
    this.reader = playersReader(this.known, this.state);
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
      colour: caster.colour,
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
    if (this.caster.secretFigures) return [];
    const { parts, pages } = sheetOnPaper(this.reader, this.caster);
    const spells: PaperPart = { title: 'Spells', rows: pages.map(pageRow) };
    return [spells, ...parts].map(({ title, rows = [], table }) => ({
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

  /** The usual ones first. One that is delayed has conditions that they may not know, and so is for the Director to lay. */
  private get castable(): (Ref & { key: string; page: Page })[] {
    const { caster, reader } = this;
    const all = caster.secretFigures ? [] : grimoireOf(reader, caster.id).pages();
    const atOnce = all.filter((page) => !page.isDelayed);
    return keyed(atOnce.map((page) => ({ id: page.id, name: page.name, page })));
  }

  pages(): PhonePage[] {
    return this.castable.slice(0, MOST_USUAL).map(({ key, name, page }) => ({
      name,
      text: pageLine(pageText(page)),
      wish: wishOf(this.state, this.caster, page, key),
    }));
  }

  /** Stand-in: only the Director can have one of the fallen cast. */
  get hasFallen(): boolean {
    return this.state.fallen.has(this.caster.id);
  }

  draft(wish: Wish): Draft {
    if (this.hasFallen) refuse(HAS_FALLEN);
    if (wish.page === null) return draftOf(this.state, this.caster, wish);
    const { page } =
      this.castable.find(({ key }) => key === wish.page) ??
      refuse('That page has been renamed or struck out. Choose again.');
    return draftOf(this.state, this.caster, { ...wish, system: page.system }, page.draft);
  }

  quote(wish: Wish): PhoneQuote {
    const now = playersMoment(this.state);
    const quoted = attempt(() => {
      const wished = this.draft(wish);
      const projection = PROJECTIONS[wished.system];
      const targets = wished.targets.filter((each) => !isUnnamed(each));
      const { draft, note } = projection.asking.priceable(now, { ...wished, targets });
      const { figures } = projection.bargain(now, draft);
      const ruling = wish.page === null ? precedentFor(this.reader, wished) : null;
      return {
        spell: projection.offer(figures, ref(this.caster), this.known),
        note: draft.alterations.length > 0 ? note.replace('Alterations', 'other Alterations') : note,
        precedent: ruling && {
          text: ruling.text,
          effect: asName(ruling.change.effect ?? ''),
          secret: !!ruling.change.secret,
        },
      };
    });
    return quoted.ok ? quoted.value : { spell: null, note: quoted.reason, precedent: null };
  }
}
