// Exports and the player window, straight from a ledger.
import { bookFor } from '#main/campaign/books';
import { makeOffer } from '#main/campaign/players/offer';
import * as screen from '#main/campaign/players/screen';
import { playersTable } from '#main/campaign/players/table';
import * as logs from '#main/export/index';
import * as folder from '#main/export/vault/folder';
import * as vault from '#main/export/vault/index';

export const exportLog = (ledger, request) => logs.exportLog(bookFor(ledger, request.players), request);
export const vaultFiles = (ledger, players) => vault.vaultFiles(bookFor(ledger, players));
export const vaultTexts = (ledger, players) => vault.vaultTexts(bookFor(ledger, players));
export const updateVault = (path, ledger, players, data) =>
  folder.updateVault(path, bookFor(ledger, players), data);
export const playersView = (ledger, offer, viewer) => screen.playersView(playersTable(ledger, viewer), offer);
export const offered = (ledger, draft, plan) => playersView(ledger, makeOffer(ledger, draft, plan)).offer;
