// The rows of an offer on a phone.
import { expect, test } from 'vitest';
import { termRows } from '../../src-renderer/phone/terms';

const offer = (terms, targets = '') => ({
  title: 'Conjure Heat Orb',
  targets,
  effect: '',
  terms: {
    price: '4 Thaums',
    fixed: '',
    working: [],
    alterations: [],
    payment: [],
    position: '',
    odds: { success: '', note: '' },
    risks: '',
    details: [],
    worstCase: [],
    ...terms,
  },
});

const listed = (rows) => rows.filter(({ slot }) => !slot).map(({ label }) => label);

test('a part of the price is placed by its key, whatever the Director has called it', () => {
  const working = [
    { key: 'distance', label: 'Range', amount: '1', note: '20 ft' },
    { key: 'alterations', label: 'Changes', amount: '+2', note: '' },
    { label: 'Alterations', amount: '1', note: '' },
    { label: 'Price', amount: '2', note: '' },
  ];
  expect(listed(termRows(offer({ working }), null))).toEqual(['Alterations', 'Price', 'Range']);
});

test('a row that has gone since the last offer keeps its slot', () => {
  const rows = termRows(offer({}), offer({}, 'Bandit'));
  expect(rows.find(({ slot }) => slot === 'targets')).toMatchObject({ text: '', was: 'Bandit' });
  expect(listed(rows)).toEqual([]);
});
