/** The phones that have joined, and whose each one is. Seats are kept with the settings, and so outlast a restart. */
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { PHONES } from '#shared/limits';
import { refuse } from '#shared/result';
import type { Settings } from '../../storage/settings';

export interface Phone {
  /** For the Director's screen. */
  id: string;
  /** Of its token, which only the phone keeps. */
  hash: string;
  /** The character that it has, or asks for. */
  characterId: string | null;
  isSeated: boolean;
  /** It has its seat from an earlier invitation, and has yet to say what it was doing then. */
  isReturning?: boolean;
}

/** One connection. It has no phone until it has joined, or once that was unseated. */
export interface Connection {
  from: string;
  phone: Phone | null;
  /** Tells it to ask for its view again. */
  nudge(): void;
  /** Ends it, as its phone has another. */
  replace(): void;
}

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export class Seating {
  phones: Phone[];
  readonly connections = new Set<Connection>();
  /** Why each phone that had a seat has lost it, by its hash. */
  private readonly farewells = new Map<string, string>();

  constructor(
    private readonly settings: Settings,
    private readonly campaignId: string,
  ) {
    const kept = settings.data.seats[campaignId] ?? [];
    this.phones = kept.map((seat) => ({ ...seat, id: randomUUID(), isSeated: true, isReturning: true }));
  }

  withToken(token: string): Phone | undefined {
    const hash = hashOf(token);
    return this.phones.find((phone) => phone.hash === hash);
  }

  farewellTo(tokens: string[]): string | undefined {
    return tokens.map((token) => this.farewells.get(hashOf(token))).find(Boolean);
  }

  /** A phone has one connection. One that dropped without a word would otherwise count against the limits. */
  connect(connection: Connection, phone: Phone): void {
    for (const other of this.connections) {
      if (other === connection || other.phone !== phone) continue;
      other.phone = null;
      other.replace();
    }
    connection.phone = phone;
  }

  isConnected(phone: Phone): boolean {
    return [...this.connections].some((connection) => connection.phone === phone);
  }

  hasSeat(characterId: string): boolean {
    return this.phones.some((phone) => phone.isSeated && phone.characterId === characterId);
  }

  /** A guest who has gone makes room, if there is none. */
  admit(): { phone: Phone; token: string } {
    const guests = this.phones.filter(({ isSeated }) => !isSeated);
    if (guests.length >= PHONES.guests) {
      const gone = guests.find((guest) => !this.isConnected(guest));
      this.drop(gone ?? refuse('Too many phones are waiting to be let in.'));
    }
    const token = randomBytes(24).toString('hex');
    const phone = { id: randomUUID(), hash: hashOf(token), characterId: null, isSeated: false };
    this.phones.push(phone);
    return { phone, token };
  }

  /** Seats a phone, in place of any other that had its character. */
  letIn(phoneId: string): Promise<void> {
    const phone = this.phoneOf(phoneId);
    if (!phone.characterId) refuse('That phone has not picked a character.');
    const others = this.phones.filter(
      (each) => each !== phone && each.isSeated && each.characterId === phone.characterId,
    );
    for (const other of others) this.drop(other, 'Another phone has taken over your seat.');
    phone.isSeated = true;
    return this.keep();
  }

  unseat(phoneId: string): Promise<void> {
    const phone = this.phoneOf(phoneId);
    this.drop(
      phone,
      `The Director has ${phone.isSeated ? 'unseated this phone' : 'turned this phone away'}.`,
    );
    return this.keep();
  }

  /** With a new code, the phones that gave the old one and have no seat start again. */
  dropGuests(): void {
    for (const phone of this.phones) if (!phone.isSeated) this.drop(phone);
  }

  private phoneOf(phoneId: string): Phone {
    return this.phones.find(({ id }) => id === phoneId) ?? refuse('That phone has gone.');
  }

  private drop(phone: Phone, farewell?: string): void {
    if (farewell) this.farewells.set(phone.hash, farewell);
    this.phones = this.phones.filter((each) => each !== phone);
    for (const connection of this.connections) if (connection.phone === phone) connection.phone = null;
  }

  private keep(): Promise<void> {
    const seats = this.phones.flatMap(({ hash, characterId, isSeated }) =>
      isSeated && characterId ? { hash, characterId } : [],
    );
    return this.settings.set({ seats: { ...this.settings.data.seats, [this.campaignId]: seats } });
  }
}
