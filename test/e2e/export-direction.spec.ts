// A browser lays each export out, as only a layout shows what order a line is in.
import MarkdownIt from 'markdown-it';
import { exportLog, vaultTexts } from '../support/exports';
import { FIREBALL, HIT, named, Table } from '../support/play';
import { ELECTRON, expect, test } from './fixture';

const SENTENCE = 'אחת, שתיים שלוש (ארבע) חמש';

function exportsWith([caster, first, second, reason]) {
  const table = new Table();
  const id = table.caster(caster, 'Healer', 'Conjure Heat Orb', { notes: `Owes ${first} 3, ${second} 2` });
  const alterations = [{ reason, amount: -1, unit: 'thaums', presetId: null }];
  table.wellspring(id, { ...FIREBALL, targets: [named(first), named(second)], alterations }, HIT);
  table.do('note.add', { text: SENTENCE, secret: false });
  const write = (format) =>
    exportLog(table.ledger, { format, session: null, characterId: null, players: false });
  // As on GitHub and in Obsidian, each line takes its direction from its first letter.
  const render = (markdown) =>
    new MarkdownIt({ html: true }).render(markdown).replace(/<(li|p|h\d)>/g, '<$1 dir="auto">');
  return {
    html: write('html'),
    sheets: write('sheets'),
    md: render(write('md')),
    chat: render(write('chat')),
    vault: render(vaultTexts(table.ledger, false)['Session 1.md'].split('-->')[1]),
  };
}

/** For each line that has a right-to-left letter: its words as typed, and as they lie from left to right. */
function linesOnPage() {
  const lines = new Map();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const block = node.parentElement.closest('.verdict, p, li, dd, dt, td, h1, h2');
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const { left, top } = range.getClientRects()[0];
      lines.set(block, [...(lines.get(block) ?? []), { word, left, top }]);
    }
  }
  const said = (words) => words.map(({ word }) => word).join(' ');
  const byPlace = (a, b) => (Math.abs(a.top - b.top) > 8 ? a.top - b.top : a.left - b.left);
  return [...lines.values()]
    .map((words) => ({ typed: said(words), seen: said(words.toSorted(byPlace)) }))
    .filter(({ typed }) => /[\u0590-\u06ff]/.test(typed));
}

test('a right-to-left name reorders nothing around it, and a sentence still reads from the right', async ({
  app,
}) => {
  test.skip(ELECTRON, 'The app’s window shows no other page.');
  await app.startWith();
  const page = await app.page.context().newPage();
  for (const [format, html] of Object.entries(exportsWith(['שרה', 'דוד', 'ليلى', 'גשם']))) {
    await page.setContent(html);
    const lines = await page.evaluate(linesOnPage);
    expect(lines.length, format).toBeGreaterThan(1);
    const words = SENTENCE.match(/\p{L}+/gu);
    for (const { typed, seen } of lines)
      expect.soft(seen, format).toBe(typed.replace(words.join(' '), words.toReversed().join(' ')));
  }
});
