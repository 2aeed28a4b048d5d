import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Drafts } from '#main/storage/drafts';
import { rebase } from '../../src-renderer/ui/drafts/rebase';
import { scratch } from '../support/process';

function folder() {
  const home = scratch();
  onTestFinished(() => rmSync(home, { recursive: true }));
  return home;
}

test('drafts are kept by campaign and form, in the order sent, and leave no file once discarded', async () => {
  const home = folder();
  const drafts = new Drafts(home);
  await Promise.all([
    drafts.keep('a', 'note', 'one'),
    drafts.keep('a', 'token', 'two'),
    drafts.keep('a', 'note', 'three'),
    drafts.keep('home', 'note', 'a campaign’s'),
    drafts.keep(null, 'note', 'Home’s'),
  ]);
  const later = new Drafts(home);
  expect(await later.list('a')).toEqual({ note: 'three', token: 'two' });
  expect(await later.list(null)).toEqual({ note: 'Home’s' });
  for (const form of ['note', 'token']) await later.keep('a', form, null);
  expect(readdirSync(join(home, 'drafts'))).toEqual(['campaign-home.json', 'home.json']);
});

test('a damaged file of drafts is set aside, and not written over', async () => {
  const home = folder();
  mkdirSync(join(home, 'drafts'));
  writeFileSync(join(home, 'drafts', 'campaign-a.json'), '{"version":1,"drafts":{"note":"half');
  const drafts = new Drafts(home);
  await drafts.keep('a', 'token', 'new');
  expect(await drafts.list('a')).toEqual({ token: 'new' });
  expect(readdirSync(join(home, 'drafts'))).toEqual([
    'campaign-a.json',
    expect.stringMatching(/unreadable$/),
  ]);
});

test('a draft of a correction does not undo a secret that was set since', () => {
  const cast = (effect, secret) => ({ sides: [{ draft: { effect, secret } }] });
  expect(rebase(cast('Fog', false), cast('Fire', false), cast('Fog', true))).toEqual(cast('Fire', true));
});
