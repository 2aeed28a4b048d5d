/** The players' phones, for as long as they are invited. */
import { dequal } from 'dequal';
import { ref, type Ref } from '#shared/model/basics';
import { attempt, refuse } from '#shared/result';
import type { PhonesStatus, PhoneView } from '#shared/views/phone';
import type { ReadonlyCampaign } from '../../campaign/fold/campaign-ledger';
import { stagePicture } from '../../campaign/players/news';
import { partyOf, Seat } from '../../campaign/players/seat';
import { playersTable } from '../../campaign/players/table';
import { choicesOf, keyed } from '../../campaign/players/wishes';
import type { Settings } from '../../storage/settings';
import type { PhoneListener } from '../host';
import type { Offers } from '../offers';
import { isOwnAddress } from './addresses';
import { Door } from './door';
import { Pace } from './pace';
import { PhonePicture } from './picture';
import { Proposals } from './proposals';
import { Seating, type Connection, type Phone } from './seating';

/** Phones hear of a change after the Director has had the reply and drawn it. */
const NUDGE_MS = 40;
const ADDRESS_WATCH_MS = 3_000;

/** What the phones need of the running app. */
interface App {
  settings: Settings;
  offers: Offers;
  enqueue(job: () => unknown): Promise<unknown>;
  change(job: () => unknown): Promise<unknown>;
}

export class Phones {
  readonly door: Door;
  readonly seating: Seating;
  readonly proposals: Proposals;
  readonly pace: Pace;
  readonly picture = new PhonePicture(() => (this.isCurtainDown ? null : stagePicture(this.campaign.ledger)));
  isShown = false;
  hasMoved = false;
  accepted: PhonesStatus['accepted'] = null;
  /** One projection serves a seat's questions until the next entry. */
  private seats = { ledger: null as ReadonlyCampaign | null, length: 0, all: new Map<string, Seat>() };
  private readonly lastSeen = new WeakMap<Connection, string>();
  /** By the kind of question, since the connection was last nudged: whether the answer has changed. */
  private readonly answered = new WeakMap<Connection, Map<string, () => boolean>>();
  private timer: NodeJS.Timeout | undefined;
  private readonly watcher = setInterval(
    () => this.watchAddress().catch(console.error),
    ADDRESS_WATCH_MS,
  ).unref();

  constructor(
    private readonly listener: PhoneListener,
    private readonly app: App,
    private readonly campaign: { readonly ledger: ReadonlyCampaign },
  ) {
    this.proposals = new Proposals(app.offers, campaign.ledger);
    this.door = new Door(listener.address);
    this.seating = new Seating(app.settings, campaign.ledger.id);
    this.pace = new Pace(() => app.enqueue(() => undefined));
  }

  close(): void {
    clearTimeout(this.timer);
    clearInterval(this.watcher);
    this.listener.close();
  }

  private async watchAddress(): Promise<void> {
    const [address = ''] = this.listener.address.split(':');
    const hasMoved = !isOwnAddress(address);
    if (hasMoved !== this.hasMoved) await this.app.change(() => (this.hasMoved = hasMoved));
  }

  seatOf({ characterId, isSeated }: Phone): Seat {
    const { ledger } = this.campaign;
    const { length } = ledger.entries;
    if (!isSeated || !characterId) return refuse('The Director has not let this phone in.');
    if (this.isCurtainDown) refuse('The curtain is down.');
    if (this.seats.ledger !== ledger || this.seats.length !== length)
      this.seats = { ledger, length, all: new Map() };
    const seat = this.seats.all.get(characterId) ?? new Seat(ledger, characterId);
    this.seats.all.set(characterId, seat);
    return seat;
  }

  party(): (Ref & { key: string })[] {
    return keyed(partyOf(playersTable(this.campaign.ledger).state));
  }

  view(phone: Phone): PhoneView {
    if (!phone.isSeated) {
      const party = this.party();
      const wanted = party.find(({ id }) => id === phone.characterId);
      return wanted ? { state: 'waiting', name: wanted.name } : { state: 'lobby', party: choicesOf(party) };
    }
    const seat = this.isCurtainDown ? null : this.seatOf(phone);
    if (!seat?.character) return { state: 'curtain' };
    const { map, ...rest } = seat.view();
    return {
      state: 'seated',
      ...rest,
      ...this.proposals.haggling(this.campaign.ledger, seat, seat.character.id),
      map: map && { ...map, image: map.image && { ...map.image, file: this.picture.name } },
    };
  }

  /** The view that a connection is about to be sent. */
  viewFor(connection: Connection, phone: Phone): PhoneView {
    const view = this.view(phone);
    this.lastSeen.set(connection, JSON.stringify(view));
    return view;
  }

  /** Answers a question, and keeps it, so that the phone is nudged if the answer changes. */
  answer<T>(connection: Connection, phone: Phone, kind: string, question: (seat: Seat) => T): T {
    const given = question(this.seatOf(phone));
    const hasChanged = (): boolean => {
      const now = attempt(() => question(this.seatOf(phone)));
      return !now.ok || !dequal(now.value, given);
    };
    const kept = this.answered.get(connection) ?? new Map<string, () => boolean>();
    this.answered.set(connection, kept.set(kind, hasChanged));
    return given;
  }

  /** A phone hears only of a change to what it sees, so that not even the moment of a secret reaches it. */
  nudgeSoon(): void {
    this.timer ??= setTimeout(() => this.nudge().catch(console.error), NUDGE_MS);
  }

  private async nudge(): Promise<void> {
    this.timer = undefined;
    for (const connection of this.seating.connections) await this.pace.run(() => this.nudgeOne(connection));
  }

  private nudgeOne(connection: Connection): void {
    const before = this.lastSeen.get(connection);
    if (before === undefined) return;
    if (connection.phone) this.viewFor(connection, connection.phone);
    else this.lastSeen.delete(connection);
    const answers = [...(this.answered.get(connection)?.values() ?? [])];
    if (this.lastSeen.get(connection) === before && !answers.some((hasChanged) => hasChanged())) return;
    this.answered.delete(connection);
    connection.nudge();
  }

  /** For the Director. */
  status(): PhonesStatus {
    const { seating, isShown, hasMoved, accepted } = this;
    const phones = seating.phones.map((phone) => {
      const character = this.campaign.ledger.state.characters.get(phone.characterId ?? '');
      const { id, isSeated } = phone;
      return {
        id,
        isSeated,
        character: character ? ref(character) : null,
        isConnected: seating.isConnected(phone),
      };
    });
    return {
      invitation: this.door.invitation,
      isShown,
      hasMoved,
      wantedPicture: this.picture.wanted,
      phones,
      proposals: this.proposals.statuses(
        seating.phones.flatMap(({ isSeated, characterId }) => (isSeated && characterId) || []),
      ),
      accepted,
    };
  }

  private get isCurtainDown(): boolean {
    return this.app.settings.data.playersScreen.curtain;
  }
}
