import { blankWellspring } from '#shared/blanks';
import { at, Table } from './play';

/** The table that line.json is typed at. */
export function lineTable() {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Conjure Heat Orb');
  const tam = table.caster('Brother Tam', 'Healer', 'Shape');
  const ezekiel = table.magician('Ezekiel Simpson');
  for (const name of ['Grave chalk', 'Stopped watch'])
    table.do('focus.consecrate', { characterId: ezekiel, name });
  for (const [index, markerId] of [mira, tam, ezekiel].entries())
    table.do('marker.move', { markerId, to: at(0, index * 100) });
  for (const [index, name] of ['Bandit', 'Skeleton 1', 'Skeleton 2', 'Keeper of the Light'].entries())
    table.do('token.add', { name, secret: false, at: at(200, index * 100) });
  const hearth = table.source('Tavern hearth', 'Hearth', at(-40));
  const north = table.source('North torch', 'Torch', at(0, -40));
  table.source('South torch', 'Torch', at(40));
  table.source('Body of Skeleton 3', 'Still-warm body', at(0, 40));
  table.do('page.write', {
    name: 'Fireball',
    draft: { ...blankWellspring(table.state.rules, mira), words: 'Conjure Heat Orb', effect: 'A fireball' },
  });
  return { table, mira, tam, ezekiel, hearth, north };
}
