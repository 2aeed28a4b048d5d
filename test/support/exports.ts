// Exports, the player window and a phone, straight from a ledger.
import { PHONES } from '#shared/limits';
import { chronicleFor } from '#main/campaign/history/chronicles';
import { propose, termsOf } from '#main/campaign/players/offer';
import * as screen from '#main/campaign/players/screen';
import { Seat } from '#main/campaign/players/seat';
import { playersTable } from '#main/campaign/players/table';
import * as logs from '#main/export/index';
import * as folder from '#main/export/vault/folder';
import * as vault from '#main/export/vault/index';
import { wish } from './handset';

export const exportLog = (ledger, request) => logs.exportLog(chronicleFor(ledger, request.players), request);
export const vaultFiles = (ledger, players) => vault.vaultFiles(chronicleFor(ledger, players));
export const vaultTexts = (ledger, players) => vault.vaultTexts(chronicleFor(ledger, players));
export const updateVault = (path, ledger, players, data) =>
  folder.updateVault(path, chronicleFor(ledger, players), data);
export const makeOffer = (ledger, draft, plan) => ({
  ...termsOf(ledger, propose(ledger, draft, plan)),
  isOutdated: false,
});
export const playersView = (ledger, offer, viewer) => screen.playersView(playersTable(ledger, viewer), offer);
export const offered = (ledger, draft, plan) => playersView(ledger, makeOffer(ledger, draft, plan)).offer;

/** All that one character's phone can ask for, with a quote for each choice that it is given. */
export function phoneOf(ledger, characterId) {
  const seat = new Seat(ledger, characterId);
  if (!seat.character) return null;
  const view = seat.view();
  const book = seat.book(PHONES.pages);
  const tapped = view.forms.flatMap(({ system, questions: all }) => {
    const questions = all.filter(({ choices }) => choices.length > 0);
    const firsts = Object.fromEntries(questions.map(({ key, choices }) => [key, [choices[0].key]]));
    return questions.map(({ key, choices }) =>
      wish({}, { system, picks: { ...firsts, [key]: [choices.at(-1).key] } }),
    );
  });
  const quotes = [...tapped, ...book.pages.flatMap((page) => page.wish ?? [])].map((each) =>
    seat.quote(each),
  );
  const stories = [];
  for (let story = seat.story(null); story; story = seat.story(story.session)) stories.push(story);
  return { view, book, quotes, stories };
}
