import { NO_FILTER } from '#shared/blanks';
import { runQuery } from '#main/campaign/run/queries';
import { Director } from '#main/campaign/sample/director';
import { tableView } from '#main/campaign/view/table';

export const SETUP = { name: 'Test', systems: ['wellspring', 'normality'], units: 'ft' };
export const FIREBALL = { words: 'Conjure Heat Orb', targets: [{ id: null, name: 'Bandit' }], feet: 20 };
export const HIT = [6, 3, 2, 4, 1];
export const MISS = [5, 3, 2, 4, 1];
export const at = (x, y = 0) => ({ x, y });
export const named = (name) => ({ id: null, name });
export const things = (count) => [{ label: 'Unnatural effect', count }];
export const delay = (...conditions) => ({
  name: 'The ward',
  holder: { kind: 'reserve', id: null, name: '' },
  conditions,
});
export { condition } from '#main/campaign/sample/director';

/** A Director with the views that a screen would read. On its plain grid, 10 units are a foot. */
export class Table extends Director {
  constructor(name = 'Test', seed = 1) {
    super('test', { ...SETUP, name }, new Date('2026-01-01T19:00:00Z'), seed);
  }

  /** Goes on with a campaign that was made elsewhere. */
  static on(ledger, seed = 1) {
    const table = new this();
    let count = 0;
    return Object.assign(table, { ledger, nextId: () => `on-${seed}-${count++}` });
  }

  ask(name, input = {}) {
    return runQuery(this.ledger, name, input, this.die);
  }

  get view() {
    return tableView(this.ledger);
  }

  card(id) {
    return this.view.characters.find((each) => each.id === id);
  }

  /** A caster's book, the usual pages first. */
  pages(casterId, search = '') {
    return this.ask('book.pages', { casterId, search, count: 500 }).pages;
  }

  lines(filter = {}) {
    return this.ask('ledger.page', { filter: { ...NO_FILTER, ...filter }, offset: 0, count: 200 }).lines;
  }

  detail(label) {
    return this.view.latest[0].details.find((each) => each.label === label)?.text;
  }

  /** Changes a table of the rules as its editor would: `change` is given its rows, and may return others. */
  editTable(table, change) {
    const rows = this.ask('rules.tables')
      .find(({ name }) => name === table)
      .rows.map(({ id, cells }) => ({ id, cells: cells.map(({ text }) => text) }));
    return this.do('rules.edit', { table, rows: change(rows) ?? rows });
  }

  editRule(table, row, column, text) {
    return this.editTable(table, (rows) => void (rows[row].cells[column] = text));
  }

  /** Corrects a cast as its panel would: `change` is given each side, as it was declared and ruled. */
  correct(castId, change) {
    const { corrected } = this.ask('correction.start', { castId });
    corrected.sides.forEach(change);
    return this.do('cast.correct', { castId, corrected });
  }

  preview(castId, change) {
    const { corrected } = this.ask('correction.start', { castId });
    corrected.sides.forEach(change);
    return this.ask('correction.preview', { castId, corrected, mendIds: [] });
  }

  rule(castId, ruling) {
    this.correct(castId, (side) => Object.assign(side.ruling, ruling));
    return castId;
  }

  rename(characterId, name) {
    const { sheet, secret } = this.card(characterId);
    return this.do('character.edit', { characterId, sheet: { ...sheet, name }, secret });
  }

  /** The players never met these things, and were never told these entries. */
  takeBack(...ids) {
    for (const id of ids) {
      const isThing = this.state.seen.table.names.has(id);
      this.do(isThing ? 'thing.takeBack' : 'secret.set', isThing ? { id } : { id, secret: true });
    }
  }

  magician(name = 'Ezekiel', san = 10) {
    return this.character(name, { normality: { san, beliefs: ['Doors remember'] } });
  }

  /** Lays a spell that costs nothing and cannot fail. */
  lay(makerId, conditions, draft = {}) {
    return this.normality(
      makerId,
      { delay: delay(...conditions), ...draft },
      conditions.map(() => 6),
    );
  }

  tick(spellId, index, ticked = true) {
    return this.do('condition.tick', {
      conditionId: this.state.spells.get(spellId).delay.conditionIds[index],
      ticked,
    });
  }

  /** Answers a cast's result with the Harm that each side dealt. */
  settle(castId, sides, rest = {}) {
    return this.do('cast.settle', { castId, wasOpen: true, sides, mishap: null, lasting: null, ...rest });
  }
}

/** Mira, with the Tavern hearth 20 ft from her on the map. */
export function tavern() {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Conjure Heat Orb Shape');
  const hearth = table.source('Tavern hearth', 'Hearth', at(0));
  table.do('marker.move', { markerId: mira, to: at(200) });
  return {
    table,
    mira,
    hearth,
    left: () => table.state.props.get(hearth).left,
    thaums: () => table.card(mira).wellspring.thaums,
  };
}

/** Mira and her hearth, Tobin, Ezekiel with a watch, and a Bandit 20 ft from Mira. */
export function party() {
  const { table, mira, hearth } = tavern();
  const tobin = table.caster('Tobin', 'Scout', 'Conjure Heat Orb');
  const ezekiel = table.magician();
  table.do('focus.consecrate', { characterId: ezekiel, name: 'Watch' });
  const bandit = table.do('token.add', { name: 'Bandit', secret: false, at: at(400) });
  return { table, mira, hearth, tobin, ezekiel, bandit };
}
