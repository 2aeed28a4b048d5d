/** What a phone can ask. No answer here is a snapshot, and no refusal tells of the Director's table. */
import type { Input, Output, PhoneCallName } from '#shared/contract';
import { refuse } from '#shared/result';
import type { PhoneView } from '#shared/views/phone';
import { castOffered } from '../campaign/players/accept';
import { isStaged } from '../campaign/players/news';
import { HAS_FALLEN, type Seat } from '../campaign/players/seat';
import { isExpected } from '../storage/errors';
import { phonesOf } from './phone-services';
import type { Connection, Phone } from './phones/seating';
import { record } from './recording';
import type { Workspace } from './workspace';

type PhoneCalls = {
  [N in PhoneCallName]: (
    input: Input<N>,
    app: Workspace,
    connection: Connection,
  ) => Output<N> | Promise<Output<N>>;
};

/** Read afresh for each use, as the Director may unseat a phone while its call waits in the queue. */
const phoneOn = ({ phone }: Connection): Phone => phone ?? refuse('Give the join code first.');
const seatOn = (app: Workspace, connection: Connection): Seat => phonesOf(app).seatOf(phoneOn(connection));
const characterIdOn = (app: Workspace, connection: Connection): string =>
  seatOn(app, connection).character?.id ?? refuse('Your character is not at the table now.');
const viewOn = (app: Workspace, connection: Connection): PhoneView =>
  phonesOf(app).viewFor(connection, phoneOn(connection));
const answer = <T>(app: Workspace, connection: Connection, kind: string, question: (seat: Seat) => T): T =>
  phonesOf(app).answer(connection, phoneOn(connection), kind, question);

const change = (app: Workspace, connection: Connection, job: () => unknown): Promise<PhoneView> =>
  app.change(job).then(() => viewOn(app, connection));

/** Casts the offer that was seen. If that has changed or gone, the player's next view says so. */
async function accept(
  app: Workspace,
  connection: Connection,
  { offerId, dice: typed }: Input<'phone.accept'>,
): Promise<void> {
  const { ledger } = app.campaign;
  const phones = phonesOf(app);
  const offer = phones.proposals.offeredTo(characterIdOn(app, connection));
  if (offer?.id !== offerId) return;
  if (seatOn(app, connection).hasFallen) refuse(HAS_FALLEN);
  if (!isStaged(ledger)) refuse('The Director is busy. Try again in a moment.');
  if (!app.offers.mayCast(offer.draft.casterId)) return;

  const { draft } = offer;
  const [name, input] = castOffered(ledger, draft, typed);
  await record(app, name, input, offerId).catch((error: unknown) => {
    if (isExpected(error)) refuse('Grimoire could not record that. Ask the Director to cast it.');
    throw error;
  });
  phones.accepted = { castId: offerId, draft };
}

export const PHONE_CALLS: PhoneCalls = {
  async 'phone.join'({ code, tokens }, app, connection) {
    const { door, seating } = phonesOf(app);
    const [known] = tokens.flatMap((token) => {
      const phone = seating.withToken(token);
      return phone ? { phone, token } : [];
    });
    // With no code it has made no guess, and so is not counted as a wrong one.
    if (!known && !code) refuse(seating.farewellTo(tokens) ?? 'Scan the Director’s code, or type it here.');
    if (!known) door.check(code, connection.from);
    const joined = known ?? seating.admit();
    seating.connect(connection, joined.phone);
    await app.change(() => undefined);
    return { token: joined.token };
  },

  'phone.resume': ({ offerId }, app, connection) =>
    change(app, connection, () => {
      const phone = phoneOn(connection);
      if (phone.isReturning && phone.characterId)
        phonesOf(app).proposals.resume(app.campaign.ledger, phone.characterId, offerId);
      phone.isReturning = false;
    }),

  'phone.ping': () => null,
  'phone.view'(_, app, connection) {
    phoneOn(connection).isReturning = false;
    return viewOn(app, connection);
  },

  'phone.sit': ({ key }, app, connection) =>
    change(app, connection, () => {
      const phone = phoneOn(connection);
      if (phone.isSeated) refuse('This phone has a seat already.');
      const wanted = phonesOf(app)
        .party()
        .find((character) => character.key === key);
      phone.characterId = key === null ? null : (wanted?.id ?? refuse('They are not in the party.'));
    }),

  'phone.book': ({ count }, app, connection) =>
    phonesOf(app).pace.run(() => answer(app, connection, 'book', (seat) => seat.book(count))),
  'phone.story': ({ before }, app, connection) =>
    phonesOf(app).pace.run(() => answer(app, connection, 'story', (seat) => seat.story(before))),
  'phone.quote': (wish, app, connection) => answer(app, connection, 'quote', (seat) => seat.quote(wish)),

  'phone.propose': (wish, app, connection) =>
    change(app, connection, () => {
      const seat = seatOn(app, connection);
      const draft = seat.draft(wish);
      const { spell, note } = seat.quote(wish);
      if (!spell) refuse(note);
      phonesOf(app).proposals.propose(wish, draft, spell.title, seat.nameOf(wish));
    }),

  'phone.leave': ({ toChange }, app, connection) =>
    change(app, connection, () => phonesOf(app).proposals.leave(characterIdOn(app, connection), toChange)),

  'phone.accept': (input, app, connection) => change(app, connection, () => accept(app, connection, input)),
};
