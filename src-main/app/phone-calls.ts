/** What a phone can ask. No answer here is a snapshot, and no refusal tells of the Director's table. */
import type { Input, Output, PhoneCallName } from '#shared/contract';
import { dice as diceText, plural } from '#shared/format';
import { readDice } from '#shared/quantities';
import { refuse } from '#shared/result';
import type { PhoneView } from '#shared/views/phone';
import { momentOf } from '../campaign/campaign-ledger';
import { HAS_FALLEN, type Seat } from '../campaign/players/seat';
import { PROJECTIONS } from '../campaign/players/systems';
import { isOnStage } from '../campaign/table/state';
import { isExpected } from '../storage/errors';
import { phonesOf, takeOffWindow } from './phone-services';
import type { Line, Phone } from './phones/seating';
import { record } from './recording';
import type { Workspace } from './workspace';

type PhoneCalls = {
  [N in PhoneCallName]: (input: Input<N>, app: Workspace, line: Line) => Output<N> | Promise<Output<N>>;
};

/** Read afresh for each use, as the Director may unseat a phone while its call waits in the queue. */
const phoneOn = ({ phone }: Line): Phone => phone ?? refuse('Give the join code first.');
const seatOn = (app: Workspace, line: Line): Seat => phonesOf(app).seatOf(phoneOn(line));
const characterIdOn = (app: Workspace, line: Line): string =>
  seatOn(app, line).character?.id ?? refuse('Your character is not at the table now.');
const viewOn = (app: Workspace, line: Line): PhoneView => phonesOf(app).viewFor(line, phoneOn(line));

const change = (app: Workspace, line: Line, job: () => unknown): Promise<PhoneView> =>
  app.change(job).then(() => viewOn(app, line));

/** Casts the offer that was seen. If that has changed or gone, the player's next view says so. */
async function accept(
  app: Workspace,
  line: Line,
  { offerId, dice: typed }: Input<'phone.accept'>,
): Promise<void> {
  const { ledger } = app.campaign;
  const phones = phonesOf(app);
  const seen = phones.bargains.offeredTo(characterIdOn(app, line));
  if (seen?.id !== offerId || seen.offer.isEdited) return;
  if (seatOn(app, line).hasFallen) refuse(HAS_FALLEN);
  if (!isOnStage(ledger.state)) refuse('The Director is busy. Try again in a moment.');
  if (phones.bargains.renew(ledger, seen)?.id !== offerId) return;

  const { draft } = seen.offer.ours;
  const { asking } = PROJECTIONS[draft.system];
  const dice = readDice(typed, 'faces');
  const pool = asking.dice(momentOf(ledger), draft);
  if (dice.by === 'faces' && dice.faces.length !== pool)
    refuse(`You roll ${diceText(pool)}, but typed ${plural(dice.faces.length, 'face')}.`);
  const [name, input] = asking.command(draft, dice);
  await record(app, name, input, offerId).catch((error: unknown) => {
    if (isExpected(error)) refuse('Grimoire could not record that. Ask the Director to cast it.');
    throw error;
  });
  phones.accepted = { castId: offerId, draft };
}

export const PHONE_CALLS: PhoneCalls = {
  async 'phone.join'({ code, token }, app, line) {
    const { door, seating } = phonesOf(app);
    const known = seating.withToken(token);
    if (!known) door.check(code, line.from);
    const joined = known ? { phone: known, token } : seating.admit();
    line.phone = joined.phone;
    await app.change(() => undefined);
    return { token: joined.token };
  },
  'phone.ping': () => null,
  'phone.view': (_, app, line) => viewOn(app, line),

  'phone.sit': ({ key }, app, line) =>
    change(app, line, () => {
      const phone = phoneOn(line);
      if (phone.isSeated) refuse('This phone has a seat already.');
      const wanted = phonesOf(app)
        .party()
        .find((character) => character.key === key);
      phone.characterId = key === null ? null : (wanted?.id ?? refuse('They are not in the party.'));
    }),

  'phone.usual': (_, app, line) => seatOn(app, line).usual(),
  'phone.sheet': (_, app, line) => seatOn(app, line).sheet(),
  'phone.story': ({ count }, app, line) => seatOn(app, line).story(count),
  'phone.quote': (wish, app, line) => seatOn(app, line).quote(wish),

  'phone.propose': (wish, app, line) =>
    change(app, line, () => {
      const seat = seatOn(app, line);
      const draft = seat.draft(wish);
      const { spell, note } = seat.quote(wish);
      if (!spell) refuse(note);
      phonesOf(app).bargains.propose(draft, spell.title);
      takeOffWindow(app, draft.casterId);
    }),

  'phone.leave': (_, app, line) =>
    change(app, line, () => {
      const characterId = characterIdOn(app, line);
      const { bargains } = phonesOf(app);
      if (bargains.offeredTo(characterId)) takeOffWindow(app, characterId);
      bargains.leave(characterId);
    }),

  'phone.accept': (input, app, line) => change(app, line, () => accept(app, line, input)),
};
