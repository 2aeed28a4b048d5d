/** All that a phone is given. Even its quotes are made only from what its player knows. */
import { dequal } from 'dequal';
import { memoize, omit, once } from 'es-toolkit';
import { targetKey } from '#shared/blanks';
import { asTold, sessionName } from '#shared/format/story';
import { asName, list } from '#shared/format/text';
import { ref, type Ref } from '#shared/model/basics';
import type { SessionNumber } from '#shared/model/session';
import type { SpellDraft } from '#shared/model/systems';
import type { Wish } from '#shared/model/wish';
import { isUnnamed } from '#shared/unnamed-target';
import { attempt, refuse } from '#shared/result';
import type { Description } from '#shared/views/ledger';
import type { Aiming } from '#shared/views/map';
import {
  QUESTION_KEYS,
  type PhoneBook,
  type PhoneQuote,
  type PhoneStory,
  type SeatView,
} from '#shared/views/phone';
import { STORY } from '../chronicle/chronicle';
import { newest, type ReadonlyCampaign } from '../fold/campaign-ledger';
import type { Page } from '../book/page';
import { bookOf } from '../book/pages';
import { precedentFor } from '../book/precedent';
import type { Reader } from '../book/reader';
import { pageText } from '../book/text';
import { sheetOnPaper } from '../story/cover';
import { lastRecap } from '../story/previously';
import { activeCharacters, type Character } from '../table/state';
import { details } from '../table/wording';
import { playersChronicle } from './chronicle';
import { playersAccount } from './entries';
import { Knowledge } from './knowledge';
import { aimOf, type Terms } from './offer';
import { playersReader } from './reader';
import { briefly } from './screen';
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

/**
 * One player's view of the campaign. It is replaced whenever the campaign changes, so it can cache its
 * answers.
 */
export class Seat {
  private readonly known: Knowledge;
  private readonly state: PlayersState;
  private readonly reader: Reader;
  private readonly stage = once(() => new Stage(this.state));
  /** `undefined` while the character is hidden or retired. */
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
      // When the Director answers a cast's result, that cast is listed again as the latest, and only once.
      const entry = this.known.told(fact.type === 'cast.settled' ? fact.cast.id : id);
      if (!entry || listed.has(entry.id) || !this.known.told(id)) return null;
      listed.add(entry.id);
      return playersAccount(this.known, entry);
    });
    return { ...seatView(this.state, this.caster, this.stage()), latest: latest.map(briefly) };
  });

  readonly story = memoize((before: SessionNumber | null): PhoneStory | null => {
    const recap = lastRecap(playersChronicle(this.known), before ?? Infinity);
    const lines = recap?.sections.find(({ title }) => title === STORY)?.items ?? [];
    return (
      recap && {
        session: recap.number,
        title: sessionName(recap),
        lines: lines.map((line) => ({ heading: line.heading, text: asTold(line) })),
      }
    );
  });

  /** What came of a cast. `null` if it was undone or reversed, or if the player was not told of it. */
  result(castId: string): Description | null {
    const entry = this.known.told(castId);
    const account = entry && !entry.inert && playersAccount(this.known, entry);
    if (!account) return null;
    const paid = details([['Paid', account.paid]]);
    const secret = details([['Secret', entry.onlyFor && 'The others are not told of it']]);
    return { ...account.description, details: [...secret, ...account.upshot, ...paid] };
  }

  /** The pages of the character's book, the usual spells first. */
  private get pages(): (Ref & { key: string; page: Page })[] {
    const { caster, reader } = this;
    const all = caster.secretFigures ? [] : bookOf(reader, caster.id).pages();
    return keyed(all.map((page) => ({ id: page.id, name: page.name, page })));
  }

  readonly book = memoize((count: number): PhoneBook => {
    const { state, caster, pages } = this;
    const sheet = caster.secretFigures ? [] : sheetOnPaper(this.reader, caster).parts;
    return {
      pages: pages.slice(0, count).map(({ key, page }) => ({
        ...pageText(page),
        // A delayed spell cannot be picked on a phone, as the player may not know all its conditions.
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

  /** The name of the page that a wish is for, if it is for one. */
  nameOf(wish: Wish): string | undefined {
    return this.pageOf(wish)?.name;
  }

  draft(wish: Wish): SpellDraft {
    if (this.hasFallen) refuse(HAS_FALLEN);
    const page = this.pageOf(wish);
    return draftOf(this.state, this.caster, { ...wish, system: page?.system ?? wish.system }, page?.draft);
  }

  aiming(aim: Aim): Aiming {
    return this.stage().aiming(aim);
  }

  /**
   * An offer turned back into taps, so that the player can change it. Some things cannot be read back from a
   * spell: its page, amounts, conditions and typed places. Those come from what the player `asked` for, if anything.
   */
  wishFor(draft: SpellDraft, terms: Terms, asked: { wish: Wish; draft: SpellDraft } | null): Wish | null {
    const { state, caster } = this;
    // The Effect is taken from the offer, which may leave it out. An Effect that is the title is shown as that.
    const effect = 'effect' in terms.words ? terms.words.effect : '';
    const told = { ...draft, effect: draft.effect === terms.words.title ? draft.effect : effect };
    const tapped = attempt(() => wishOf(state, caster, told, terms));
    if (!tapped.ok) return null;
    if (asked?.draft.system !== draft.system) return tapped.value;

    const { page, amounts, conditions, typed } = asked.wish;
    const isSameSpell = dequal(wishOf(state, caster, asked.draft), wishOf(state, caster, told));
    const isSameAim = dequal(draft.targets.map(targetKey), asked.draft.targets.map(targetKey));
    const typedAim = isSameAim ? omit(typed, [QUESTION_KEYS.time]) : {};
    return {
      ...tapped.value,
      page: isSameSpell ? page : null,
      typed: { ...typedAim, ...tapped.value.typed },
      amounts,
      conditions,
    };
  }

  quote(wish: Wish): PhoneQuote {
    const now = playersMoment(this.state);
    const quote: PhoneQuote = { spell: null, note: '', aiming: null, lacks: [], precedent: null };
    // `quote` is filled in step by step, so that a spell that is refused a price still has its aim drawn.
    const priced = attempt(() => {
      const wished = this.draft(wish);
      const projection = PROJECTIONS[wished.system];
      const targets = wished.targets.filter((each) => !isUnnamed(each));
      const { draft, lacks } = projection.asking.priceable(now, { ...wished, targets });
      quote.lacks = lacks.map(({ key }) => key);
      quote.aiming = this.aiming(aimOf(this.state, draft, null, this.known));

      const figures = projection.offerFigures(now, draft);
      const ruling = wish.page === null ? precedentFor(this.reader, wished) : null;
      quote.aiming = this.aiming(aimOf(this.state, draft, figures, this.known));
      quote.spell = projection.offer(figures.own, ref(this.caster), this.known);
      quote.precedent = ruling && {
        text: ruling.text,
        effect: asName(ruling.change.effect ?? ''),
        secret: !!ruling.change.secret,
      };
      // The Director may always add an Alteration, so the price is never final.
      const alterations = draft.alterations.length > 0 ? 'other Alterations' : 'Alterations';
      return `before ${list([...lacks.map(({ label }) => label), alterations])}`;
    });
    return { ...quote, note: priced.ok ? priced.value : priced.reason };
  }
}
