/** All that a phone is given: its player's own table, and quotes made from that alone. */
import { dequal } from 'dequal';
import { memoize, omit, once } from 'es-toolkit';
import { targetKey } from '#shared/drafts';
import { asName, asTold, sessionName } from '#shared/format';
import { ref, type Ref } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import type { Wish } from '#shared/model/wish';
import { isUnnamed } from '#shared/occasion';
import { attempt, refuse } from '#shared/result';
import type { Description } from '#shared/views/ledger';
import type { Aiming } from '#shared/views/map';
import type { PhoneBook, PhoneQuote, PhoneStory, SeatView } from '#shared/views/phone';
import { STORY } from '../book/book';
import { newest, type ReadonlyCampaign } from '../campaign-ledger';
import type { Page } from '../grimoire/page';
import { grimoireOf } from '../grimoire/pages';
import { precedentFor } from '../grimoire/precedent';
import type { Reader } from '../grimoire/reader';
import { pageText } from '../grimoire/text';
import { sheetOnPaper } from '../story/cover';
import { lastRecap } from '../story/previously';
import { activeCharacters, type Character } from '../table/state';
import { details } from '../table/wording';
import { playersBook } from './book';
import { playersAccount } from './entries';
import { Knowledge } from './knowledge';
import { aimOf, type Terms } from './offer';
import { playersReader } from './reader';
import { briefly, spelledOut } from './screen';
import { narrowed, spellsInPlay } from './seat-sheet';
import { seatView } from './seat-view';
import { Stage, type Aim } from './stage';
import { playersMoment, type PlayersState } from './moment';
import { projectState } from './state';
import { PROJECTIONS } from './systems';
import { draftOf, keyed, wishOf } from './wishes';

const LATEST = 5;

export const HAS_FALLEN = 'You have fallen, and cannot cast until you get up.';

export const partyOf = (state: PlayersState): Character[] =>
  activeCharacters(state).filter(({ npc }) => !npc);

/** It serves one moment of the campaign, and so works each long answer out once. */
export class Seat {
  private readonly known: Knowledge;
  private readonly state: PlayersState;
  private readonly reader: Reader;
  private readonly stage = once(() => new Stage(this.state));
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

  readonly view = once((): SeatView => {
    const listed = new Set<string>();
    const latest = newest(this.ledger, LATEST, ({ id, fact }) => {
      // A result that is answered late makes its cast news again.
      const entry = this.known.told(fact.type === 'cast.settled' ? fact.cast.id : id);
      if (!entry || listed.has(entry.id) || !this.known.told(id)) return null;
      listed.add(entry.id);
      return playersAccount(this.known, entry);
    });
    return { ...seatView(this.state, this.caster, this.stage()), latest: latest.map(briefly) };
  });

  readonly story = memoize((before: number | null): PhoneStory | null => {
    const recap = lastRecap(playersBook(this.known), before ?? Infinity);
    const lines = recap?.sections.find(({ title }) => title === STORY)?.items ?? [];
    return (
      recap && {
        session: recap.number,
        title: sessionName(recap),
        lines: lines.map((line) => ({ heading: line.heading, text: asTold(line) })),
      }
    );
  });

  /** What came of a cast, while it stands and they know it. */
  result(castId: string): Description | null {
    const entry = this.known.told(castId);
    const account = entry && !entry.inert && playersAccount(this.known, entry);
    if (!account) return null;
    const { description, upshot } = account;
    const paid = description.details.filter(({ label }) => label === 'Paid');
    const secret = details([['Secret', entry.onlyFor && 'The others are not told of it']]);
    return { ...spelledOut(account), details: [...secret, ...upshot, ...paid] };
  }

  /** The usual ones first. */
  private get pages(): (Ref & { key: string; page: Page })[] {
    const { caster, reader } = this;
    const all = caster.secretFigures ? [] : grimoireOf(reader, caster.id).pages();
    return keyed(all.map((page) => ({ id: page.id, name: page.name, page })));
  }

  readonly book = memoize((count: number): PhoneBook => {
    const { state, caster, pages } = this;
    const sheet = caster.secretFigures ? [] : sheetOnPaper(this.reader, caster).parts;
    return {
      pages: pages.slice(0, count).map(({ key, page }) => ({
        ...pageText(page),
        // One that is delayed has conditions that they may not know.
        wish: page.isDelayed ? null : { ...wishOf(state, caster, page.draft), page: key },
      })),
      total: pages.length,
      parts: [...spellsInPlay(this.known, state), ...sheet.map(narrowed)],
    };
  });

  /** Stand-in: only the Director can have one of the fallen cast. */
  get hasFallen(): boolean {
    return this.state.fallen.has(this.caster.id);
  }

  private pageOf({ page: wanted }: Wish): Page | null {
    if (wanted === null) return null;
    const found = this.pages.find(({ key, page }) => key === wanted && !page.isDelayed);
    return found?.page ?? refuse('That page has been renamed or struck out. Choose again.');
  }

  /** What the player calls the spell that they wish for, if it is on a page. */
  nameOf(wish: Wish): string | undefined {
    return this.pageOf(wish)?.name;
  }

  draft(wish: Wish): Draft {
    if (this.hasFallen) refuse(HAS_FALLEN);
    const page = this.pageOf(wish);
    return draftOf(this.state, this.caster, { ...wish, system: page?.system ?? wish.system }, page?.draft);
  }

  aiming(aim: Aim): Aiming {
    return this.stage().aiming(aim);
  }

  /** An offer as they would tap it. What cannot be read back from it is as they `asked`, if they did. */
  wishFor(draft: Draft, terms: Terms, asked: { wish: Wish; draft: Draft } | null): Wish | null {
    const { state, caster } = this;
    // Its Effect is only as much as the offer tells.
    const effect = 'effect' in terms.words ? terms.words.effect : '';
    const told = { ...draft, effect: draft.effect === terms.words.title ? draft.effect : effect };
    const tapped = attempt(() => wishOf(state, caster, told, terms));
    if (!tapped.ok || asked?.draft.system !== draft.system) return tapped.ok ? tapped.value : null;

    const { page, amounts, conditions, typed } = asked.wish;
    const isSameSpell = dequal(wishOf(state, caster, asked.draft), wishOf(state, caster, told));
    const isSameAim = dequal(draft.targets.map(targetKey), asked.draft.targets.map(targetKey));
    const place = isSameAim ? omit(typed, ['time']) : {};
    return {
      ...tapped.value,
      page: isSameSpell ? page : null,
      typed: { ...place, ...tapped.value.typed },
      amounts,
      conditions,
    };
  }

  quote(wish: Wish): PhoneQuote {
    const now = playersMoment(this.state);
    const quote: PhoneQuote = { spell: null, note: '', aiming: null, lacks: [], precedent: null };
    // One with no price yet keeps as much as was worked out, so that its aim is still drawn.
    const priced = attempt(() => {
      const wished = this.draft(wish);
      const projection = PROJECTIONS[wished.system];
      const targets = wished.targets.filter((each) => !isUnnamed(each));
      const { draft, note, lacks } = projection.asking.priceable(now, { ...wished, targets });
      quote.lacks = lacks;
      quote.aiming = this.aiming(aimOf(this.state, draft, null, this.known));

      const bargain = projection.bargain(now, draft);
      const ruling = wish.page === null ? precedentFor(this.reader, wished) : null;
      quote.aiming = this.aiming(aimOf(this.state, draft, bargain, this.known));
      quote.spell = projection.offer(bargain.figures, ref(this.caster), this.known);
      quote.precedent = ruling && {
        text: ruling.text,
        effect: asName(ruling.change.effect ?? ''),
        secret: !!ruling.change.secret,
      };
      return draft.alterations.length > 0 ? note.replace('Alterations', 'other Alterations') : note;
    });
    return { ...quote, note: priced.ok ? priced.value : priced.reason };
  }
}
