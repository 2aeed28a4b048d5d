import { expect, test } from 'vitest';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { FIREBALL, HIT, tavern } from '../support/play';
import { exportLog } from '../support/exports';

const sample = sampleCampaign('sample', new Date('2026-03-14T12:00:00Z'));
const write = (ledger, format, more = {}) =>
  exportLog(ledger, { format, session: null, characterId: null, players: true, ...more });

test('the party’s sheets have all that prices a spell, and need nothing from outside', () => {
  const page = write(sample, 'sheets');
  expect([...page.matchAll(/<h2>(.*?)</g)].map(([, name]) => name)).toEqual([
    'Mira',
    'Tobin',
    'Ezekiel Simpson',
  ]);
  for (const part of [
    'Conjure',
    'Fireball',
    '<b>3+</b> Thaums',
    'Field',
    'Stopped watch',
    'Ongoing Normality',
  ])
    expect(page).toContain(part);
  expect(page).not.toMatch(/<script|src=|href=|url\(/);
});

test('only the Director has a sheet of a non-player character, or their notes', () => {
  const { table } = tavern();
  const characterId = table.caster('Vicar', 'Scout', 'Evoke', { npc: true, notes: 'A traitor' });
  expect(() => write(table.ledger, 'sheets', { characterId })).toThrow(
    'The players do not know that character’s figures',
  );
  expect(write(table.ledger, 'sheets', { characterId, players: false })).toContain('A traitor');
});

test('a recap leads with what happened, and every format has the real date', () => {
  const { table, mira } = tavern();
  table.wellspring(mira, { ...FIREBALL, effect: 'The bandit’s hat burns' }, HIT);
  table.do('note.add', { text: 'He flees', secret: false });
  expect(write(table.ledger, 'md')).toMatch(/What happened.*hat burns.*He flees.*At the end.*Mira/s);
  for (const format of ['md', 'html', 'csv', 'json', 'chat'])
    expect(write(table.ledger, format), format).toMatch(/2026-01-01|1 January 2026/);
});

test('the chat’s recap fits one message, keeps the start and the end, and mentions no one', () => {
  const { table } = tavern();
  for (let count = 1; count <= 200; count++)
    table.do('note.add', { text: `Sign ${count}: @everyone <@1> <#2> ${'🔥'.repeat(count)}`, secret: false });
  const message = write(table.ledger, 'chat');
  expect(message.length).toBeLessThanOrEqual(2000);
  expect(message).toMatch(/Sign 1:.*Sign 200:.*To fit one message: \d+ lines left out/s);
  expect([message.isWellFormed(), /[@<][\w@#\\]/.test(message)]).toEqual([true, false]);
});
