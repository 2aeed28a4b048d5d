/** The calls by which the Director runs the phones, and those that a phone makes. */
import { z } from 'zod';
import { PHONES } from '../limits';
import { Id, Label } from '../model/basics';
import { SessionNumber } from '../model/session';
import { Wish } from '../model/wish';
import type { LocalAddress, PhoneBook, PhoneStory, PhoneQuote, PhoneView } from '../views/phone';
import { flag, gives, nothing, of, upload, snapshot } from './schema';

const characterId = Id;
const phoneView = gives<PhoneView>();

export const phoneServices = {
  /** This computer's addresses on local networks. */
  'phones.addresses': gives<LocalAddress[]>()(nothing),
  /** Opens the phones' listener at an address. `null` closes it. */
  'phones.invite': snapshot(of({ address: Label.nullable() })),
  /** A small JPEG of the picture on stage, whose file it names. */
  'phones.picture': snapshot(of(upload)),
  'phones.newCode': snapshot(nothing),
  'phones.show': snapshot(of({ isShown: flag })),
  'phones.letIn': snapshot(of({ phoneId: Id })),
  'phones.unseat': snapshot(of({ phoneId: Id })),
  /** Says that a proposal is on the panel. */
  'phones.open': snapshot(of({ proposalId: Id })),
  'phones.decline': snapshot(of({ characterId, word: Label })),
};

/** What a phone may ask. None names a character: a phone acts for its own seat. */
export const phoneCalls = {
  /** With a token that an earlier joining gave, the code is not needed. A phone has one for each campaign. */
  'phone.join': gives<{ token: string }>()(of({ code: Label, tokens: z.array(Label).max(PHONES.seats) })),
  /** Says that it had proposed a spell, or had this offer, when the line was lost. */
  'phone.resume': phoneView(of({ offerId: Id.nullable() })),
  'phone.ping': gives<null>()(nothing),
  'phone.view': phoneView(nothing),
  /** Asks for a seat, or with `null` no longer does. */
  'phone.sit': phoneView(of({ key: z.string().max(PHONES.key).nullable() })),
  'phone.book': gives<PhoneBook>()(of({ count: z.int().min(1).max(PHONES.pages) })),
  /** The last session that has a story, or the last before this one. */
  'phone.story': gives<PhoneStory | null>()(of({ before: SessionNumber.nullable() })),
  'phone.quote': gives<PhoneQuote>()(Wish),
  'phone.propose': phoneView(Wish),
  /** Takes a proposal back, walks away from an offer, or puts a result away. */
  'phone.leave': phoneView(of({ toChange: flag.default(false) })),
  /** `dice` is empty for the app's. */
  'phone.accept': phoneView(of({ offerId: Id, dice: Label })),
};
