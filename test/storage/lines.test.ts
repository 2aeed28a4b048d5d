// Reading a line at a time must give what reading in pieces gives, and leave every doubt to that.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseCampaign } from '#main/storage/format';
import { readingLines } from '#main/storage/lines';
import { atOnce, VERSION } from '#main/storage/migrations/index';

const text = readFileSync(`test/formats/v${VERSION}/every-kind.grimoire`, 'utf8');
const byLines = (file) => atOnce(readingLines(Buffer.from(file)));

test('a file as Grimoire writes it reads the same either way', () => {
  const { id, ledger } = parseCampaign(Buffer.from(JSON.stringify(JSON.parse(text))));
  expect(byLines(text)).toEqual({ id, ledger });
});

test.each([
  ['a lost comma', text.replace('},\n', '}\n'), 'not valid JSON, at line 3'],
  ['a last comma', text.replace('}\n]}', '},\n]}'), 'not valid JSON'],
  ['a lost end', text.slice(0, -3), 'cut short'],
  ['no entries', text.replace(/\n.*\n]}/s, '\n]}'), 'Its ledger is empty'],
  ['an id that is a path', text.replace(/"id":"[^"]*"/, '"id":"../x"'), '“Id” is not in the form'],
  ['an unknown field', text.replace('"clock"', '"mood":1,"clock"'), 'Entry 1 is damaged'],
  ['deep nesting', text.replace('"clock"', `"mood":${'['.repeat(40)}${']'.repeat(40)},"clock"`), 'nested'],
  ['Latin-1', Buffer.from(text.replace('"name":"', '"name":"é'), 'latin1'), 'not UTF-8'],
])('one with %s is refused with its reason', (_, file, reason) => {
  expect(byLines(file)).toBeNull();
  expect(() => parseCampaign(Buffer.from(file))).toThrow(reason);
});
