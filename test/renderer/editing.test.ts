import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankDelay, blankWellspring } from '#shared/blanks';
import { Editing, emptyReading } from '../../src-renderer/cast/model/editing';
import { condition, delay } from '../support/play';
import { crowdedTable, sayings } from '../support/sayings';

const { table, mira, tam } = crowdedTable();
const blank = blankWellspring(table.state.rules, mira);
const empty = (draft) => table.ask('line.read', { ...draft, text: '' }).draft;

/** A cast panel and its line, typed at one key at a time. */
class Panel {
  aside = [];

  constructor(fields = {}) {
    this.draft = { ...blank, ...fields };
    const reading = Object.keys(fields).length > 0 ? table.ask('line.write', this) : emptyReading(blank);
    this.text = reading.text;
    this.editing = new Editing(reading, this.draft, blank);
  }

  run(texts, isRetyped = false) {
    this.editing.beginRun(this.draft, isRetyped);
    for (const text of texts) {
      const reading = table.ask('line.read', { ...this.draft, text });
      const outcome = this.editing.take(this.draft, reading);
      this.text = text;
      this.draft = outcome.isNew ? outcome.draft : { ...this.draft, ...outcome.changes };
      if (outcome.isNew) this.editing = new Editing(reading, this.draft, empty(this.draft));
      if (outcome.isNew && (outcome.old.wasTypedOver || !outcome.old.wasAllSaid))
        this.aside.push(outcome.old.draft);
    }
    return this;
  }

  insert(typed, at = this.text.length) {
    const { text } = this;
    return this.run(
      [...typed].map((_, index) => text.slice(0, at) + typed.slice(0, index + 1) + text.slice(at)),
    );
  }

  backspace(count, at = this.text.length) {
    const { text } = this;
    return this.run(
      Array.from({ length: count }, (_, index) => text.slice(0, at - index - 1) + text.slice(at)),
    );
  }

  retype = (typed) =>
    this.run(
      [...typed].map((_, index) => typed.slice(0, index + 1)),
      true,
    );
  paste = (typed) => this.run([typed], true);
  rubOutAndType = (typed) => this.backspace(this.text.length).insert(typed);
}

const OCCASION = {
  price: 9,
  needed: 3,
  modifier: -1,
  risks: 'The rafters',
  waivedIds: ['standing'],
  hindrances: ['silenced'],
  draws: 'spare',
  onTargets: { label: 'Dazzled', amount: -1, unit: 'dice' },
  delay: delay(condition('Dusk')),
};
const HALF_WRITTEN = { words: 'Conjure Heat Orb', sizeId: 'size-room', ...OCCASION };
const read = (text) => table.ask('line.read', { ...blank, text }).draft;

test('whatever was on the panel, a whole new line gives the spell that it gives on an empty one, but still secret or delayed', () => {
  fc.assert(
    fc.property(
      sayings(false),
      fc.subarray(Object.entries(OCCASION)),
      fc.oneof(
        sayings(false).map(({ text }) => text),
        fc.constantFrom('tam: quell', 'ezekiel: "It rusts" with chalk'),
      ),
      fc.constantFrom('retype', 'paste', 'rubOutAndType'),
      (before, unsaid, text, how) => {
        const old = { ...read(before.text), ...Object.fromEntries(unsaid) };
        const panel = new Panel(old)[how](text);
        expect(panel.draft).toEqual({
          ...read(text),
          secret: old.secret || read(text).secret,
          delay: old.delay && blankDelay(),
        });
        if (how !== 'rubOutAndType') expect(panel.aside[0]).toEqual(old);
      },
    ),
    { seed: 29, numRuns: 40 },
  );
});

test('typing on, or adding a Word, keeps what the line cannot say', () => {
  const panel = new Panel({ ...HALF_WRITTEN, words: 'Conjure Heat' }).insert(' at bandit').insert(' orb', 12);
  expect(panel.draft).toMatchObject({ ...HALF_WRITTEN, targets: [{ name: 'Bandit' }] });
  expect(panel.aside).toEqual([]);
});

test('a stray key in the Words is no new spell, and another Word is', () => {
  const panel = new Panel(HALF_WRITTEN).insert('x', 16).backspace(1, 17);
  expect([panel.draft, panel.aside]).toEqual([{ ...blank, ...HALF_WRITTEN }, []]);
  panel.backspace(3, 16).insert('Ray', 13);
  expect(panel.draft).toEqual({ ...read('Conjure Heat Ray, Room, risk "The rafters"'), delay: blankDelay() });
  expect(panel.aside).toEqual([{ ...blank, ...HALF_WRITTEN }]);
});

test('another caster, named before the line, leaves the old spell whole', () => {
  const panel = new Panel(HALF_WRITTEN).insert('tam: ', 0);
  expect(panel.draft).toMatchObject({ casterId: tam, words: 'Conjure Heat Orb', price: null });
  expect(panel.aside).toEqual([{ ...blank, ...HALF_WRITTEN }]);
});

test('what was set before any spell was said outlasts a false start', () => {
  const panel = new Panel({ delay: OCCASION.delay, secret: true })
    .insert('xc')
    .backspace(2)
    .insert('cnj')
    .retype('conjure');
  expect(panel.draft).toMatchObject({ words: 'Conjure', delay: OCCASION.delay, secret: true });
});

test('secrecy goes with its word alone, or when the line says so', () => {
  const secret = () => new Panel({ words: 'Conjure', sizeId: 'size-room', secret: true });
  expect(secret().text).toBe('Conjure, Room, secret');
  expect(secret().backspace(3).draft.secret).toBe(true);
  expect(secret().backspace(8).insert(' at bandit').draft.secret).toBe(false);
  expect(secret().backspace(14).draft.secret).toBe(true);
  expect(secret().insert('conjure').draft.secret).toBe(true);
  expect(secret().paste('Conjure, Room').draft.secret).toBe(true);
  expect(secret().retype('conjure openly').draft.secret).toBe(false);
  expect(new Panel().insert('conjure at bandit, secret agent').draft.secret).toBe(false);
});
