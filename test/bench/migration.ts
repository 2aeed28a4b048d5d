import fs from 'node:fs/promises';
import { join } from 'node:path';
import { readCampaign, serialise } from '#main/storage/format';
import { atOnce, migrating, VERSION } from '#main/storage/migrations/index';
import { ROOT } from '../support/process';
import { medians, timed } from './measure';

/** A version 1 campaign: that release's sample, with an evening's mix of its own entries played again and again. */
async function oldCampaign(length) {
  const campaign = JSON.parse(
    await fs.readFile(join(ROOT, 'test', 'formats', 'v1', 'sample.grimoire'), 'utf8'),
  );
  const { ledger } = campaign;
  const last = (type, test = () => true) =>
    ledger.findLast(({ fact }) => fact.type === type && test(fact)).fact;
  const cast = last('cast.wellspring');
  const move = last('marker.moved');
  const opposed = last('cast.normality', ({ sides }) => sides.length > 1);
  const facts = [
    cast,
    move,
    cast,
    opposed,
    move,
    last('note.added'),
    cast,
    last('clock.moved', ({ rested }) => rested),
  ];
  const { at, clock, session } = ledger.at(-1);
  ledger.push({ id: crypto.randomUUID(), at, clock, session, fact: facts.at(-1) });
  for (let index = 0; ledger.length < length; index++)
    ledger.push({ id: crypto.randomUUID(), at, clock, session, fact: facts[index % facts.length] });
  return JSON.stringify(campaign);
}

/** Times opening a version 1 campaign, and the same campaign in the last format and in the present one. */
export async function benchMigration(home, length) {
  const [old, last, present] = ['old', 'last', 'present'].map((name) => join(home, `${name}.grimoire`));
  const text = await oldCampaign(length);
  const campaign = JSON.parse(text);
  const ledger = atOnce(migrating(campaign.ledger, 1, VERSION - 1));
  await fs.writeFile(old, text);
  await fs.writeFile(last, JSON.stringify({ ...campaign, version: VERSION - 1, ledger }));
  await fs.writeFile(present, serialise(await readCampaign(old)));
  const opening = (file) => () => (globalThis.gc(), timed(() => readCampaign(file)));
  return medians(7, { migrating: opening(old), lastStep: opening(last), plain: opening(present) });
}
