/** An offer as rows, and how those differ from the last offer's. */
import { joined } from '#shared/format/text';
import type { Detail } from '#shared/views/ledger';
import type { OfferedSpell } from '#shared/views/offer';

/** The rows that have places of their own on the screen, at the top and by the buttons. */
export type Slot = 'title' | 'targets' | 'price' | 'payment' | 'worstCase';

interface TermRow extends Detail {
  /** A row with no slot goes in the list. */
  slot?: Slot;
  /** What it adds to the price. */
  amount?: string;
  /** What it said in the last offer, if that differs. It is empty for a new row. */
  was?: string;
}

/** What a phone keeps of an offer: its spell, the one that the player saw before it, and the dice that they typed. */
export interface SeenOffer {
  id: string;
  spell: OfferedSpell;
  last: OfferedSpell | null;
  dice: string;
}

function rowsOf({ title, targets, effect, terms }: OfferedSpell): TermRow[] {
  // The Alterations have a row that names each. The Distance is on the map too, and so comes last.
  const parts = terms.working
    .filter(({ key }) => key !== 'alterations')
    .sort((a, b) => Number(a.key === 'distance') - Number(b.key === 'distance'));
  const rows: TermRow[] = [
    { slot: 'title', label: 'Spell', text: title },
    { slot: 'targets', label: 'At', text: targets },
    { slot: 'price', label: 'Price', text: terms.price },
    { slot: 'payment', label: 'Paid', text: joined(terms.payment.map(({ text }) => text)) },
    { slot: 'worstCase', label: 'At stake', text: joined(terms.worstCase) },
    { label: 'Fixed', text: terms.fixed },
    { label: 'Effect', text: effect },
    { label: 'Altered', text: joined(terms.alterations) },
    { label: 'Position', text: terms.position },
    { label: 'Risks', text: terms.risks },
    { label: 'Odds', text: joined([terms.odds.success, terms.odds.note]) },
    ...parts.map(({ label, amount, note }) =>
      note ? { label, text: note, amount } : { label, text: amount },
    ),
    ...terms.details,
  ];
  return rows.filter(({ text }) => text);
}

export function termRows(spell: OfferedSpell, last: OfferedSpell | null): TermRow[] {
  const rows = rowsOf(spell);
  if (!last) return rows;
  const before = rowsOf(last);
  const isIn = (all: TermRow[], { label, text }: TermRow): boolean =>
    all.some((each) => each.label === label && each.text === text);
  const gone = before.filter((row) => !isIn(rows, row));

  // Several rows may have one label, so each that is gone is matched with one new row at most.
  const marked = rows.map((row) => {
    if (isIn(before, row)) return row;
    const index = gone.findIndex(({ label }) => label === row.label);
    const [old] = index < 0 ? [] : gone.splice(index, 1);
    return { ...row, was: old?.text ?? '' };
  });
  return [...marked, ...gone.map(({ slot, label, text }) => ({ slot, label, text: '', was: text }))];
}
