import { at, FIREBALL, HIT, Table } from '../support/play';
import { expect, shoot, test } from './fixture';

const SARAH = 'שרה';
const LAYLA = 'ليلى';
const HEARTH = 'אח גדולה';

/** The pieces of an element's text, as they lie on the screen from left to right. */
const leftToRight = (locator, pieces) =>
  locator.evaluate((element, wanted) => {
    function leftOf(piece) {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const start = walker.currentNode.data.indexOf(piece);
        if (start < 0) continue;
        const range = new Range();
        range.setStart(walker.currentNode, start);
        range.setEnd(walker.currentNode, start + piece.length);
        return range.getBoundingClientRect().left;
      }
      throw new Error(`${piece} is not in ${element.textContent}`);
    }
    return wanted.toSorted((a, b) => leftOf(a) - leftOf(b));
  }, pieces);

async function expectInOrder(locator, ...pieces) {
  await expect(locator).toContainText(pieces.at(-1));
  expect(await leftToRight(locator, pieces)).toEqual(pieces);
}

test('Hebrew and Arabic names leave what is around them in order, and fields as they were typed', async ({
  app,
}) => {
  const table = new Table();
  const sarah = table.caster(SARAH, 'Healer', 'Conjure Heat Orb');
  const layla = table.caster(LAYLA, 'Healer', 'Conjure Heat Orb');
  table.source(HEARTH, 'Hearth', at(0));
  table.do('marker.move', { markerId: sarah, to: at(200) });
  table.do('marker.move', { markerId: layla, to: at(200, 150) });
  table.do('note.add', { text: 'שלום, עולם', secret: false });
  const targets = [
    { id: layla, name: LAYLA },
    { id: null, name: 'דוד' },
    { id: null, name: 'Bob' },
  ];
  table.wellspring(sarah, { ...FIREBALL, targets }, HIT);
  await app.startWith(table.ledger);
  await app.click('Close Previously');

  const label = (page) => page.locator('.label', { hasText: HEARTH });
  await app.marker(HEARTH).hover();
  await expectInOrder(label(app.page), HEARTH, '2/5');
  await expectInOrder(app.latest, SARAH, LAYLA, 'דוד', 'Bob');
  // A note in Hebrew is not a list of names, and reads from the right.
  await expectInOrder(app.region('Latest in the ledger').getByRole('listitem').nth(1), 'עולם', 'שלום');

  await app.marker(LAYLA).click({ modifiers: ['Shift'] });
  await expect(app.field('At target')).toHaveValue(LAYLA);
  await shoot(app.page, 'right-to-left');

  await app
    .card(SARAH)
    .locator('.name span')
    .evaluate((name) => getSelection().selectAllChildren(name));
  await app.press('ControlOrMeta+c');
  expect(await app.host.clipboard(app.page)).toBe(SARAH);

  await app.click('Undo');
  await expectInOrder(app.status('Notice'), SARAH, LAYLA, 'דוד', 'Bob');
  await app.click('Redo');

  const players = await app.openPlayers();
  await expectInOrder(label(players), HEARTH, '2/5');
  await shoot(players, 'right-to-left-players');
});
