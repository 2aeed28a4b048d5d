import { expect, test } from 'vitest';
import { tavern } from '../support/play';

/** Each saves prep as a window does that began on none. */
const SAVES = {
  scene: ({ table }, notes) =>
    table.do('scene.note', { sceneId: table.state.sceneId, notes, was: { notes: '' } }),
  token({ table }, notes) {
    const [{ id, name, secret, stance, limit, cold }] = table.view.scene.tokens;
    const was = { name, secret, stance, limit, cold, notes: '' };
    table.do('token.edit', { tokenId: id, ...was, notes, was });
  },
  character({ table, mira }, notes) {
    const sheet = { ...table.card(mira).sheet, notes: '' };
    const was = { sheet, secret: false };
    table.do('character.edit', { characterId: mira, sheet: { ...sheet, notes }, secret: false, was });
  },
};

test.each(Object.keys(SAVES))('a %s’s prep is not replaced by a window that has not seen it', (kind) => {
  const played = tavern();
  played.table.do('token.add', { name: 'A rat', secret: false, at: { x: 0, y: 90 } });
  SAVES[kind](played, 'A trapdoor');
  expect(() => SAVES[kind](played, 'A rope')).toThrow('changed while you were typing');
  SAVES[kind](played, '');
  expect(JSON.stringify(played.table.view)).toContain('"notes":"A trapdoor"');
});
