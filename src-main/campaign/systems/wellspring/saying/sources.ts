/** The Sources that a line draws on: "from the hearth", "using 2 from the torch and my Wellspring". */
import { LIMITS } from '#shared/limits';
import { ref, type Ref } from '#shared/model/basics';
import type { WellspringDraft } from '#shared/model/wellspring';
import { DISTANCE } from '../../../table/parsing/grammar';
import type { Clause, TypedLine } from '../../../table/parsing/typed-line';
import { meansClause } from '../../../table/parsing/means';
import { namedAt, saysKind, type Item } from '../../../table/parsing/named';
import { Names } from '../../../table/parsing/names';
import { keywords } from '../../../table/parsing/tokens';
import { isSecret, type TableState } from '../../../table/state';
import { sourcesAtHand } from '../sources/reach';

/** What may stand between a keyword or an amount and the name. */
const BEFORE_NAME = [
  ...keywords('from, of, off, out of, thaum, thaums'),
  ...['energy', 'power', 'heat', 'warmth', 'thaums', 'rest'].flatMap((noun) =>
    keywords(`${noun} from, ${noun} of, the ${noun} from, the ${noun} of`),
  ),
];
const WELLSPRING = [
  ...keywords('myself, me, self'),
  ...['', 'the', 'my', 'his', 'her', 'their'].flatMap((whose) =>
    keywords(
      `${whose} wellspring, ${whose} own wellspring, ${whose} thaumic wellspring, ${whose} own thaums`,
    ),
  ),
];

export const sourceNames = (state: TableState): Names<Ref> =>
  new Names(sourcesAtHand(state).map((source) => ({ ...ref(source), isHidden: isSecret(state, source.id) })));

const amountAt = (line: TypedLine, at: number): number | undefined =>
  /^\d+$/.test(line.key(at)) && Number(line.key(at)) <= LIMITS.count ? Number(line.key(at)) : undefined;

function nameAt(line: TypedLine, at: number): number {
  const start = line.afterAll(at, BEFORE_NAME);
  return amountAt(line, start) === undefined ? start : line.afterAll(start + 1, BEFORE_NAME);
}

/** As in "hearth 2" or "hearth (2)", where the number begins nothing else. */
function withAmountAfter(line: TypedLine, item: Item<Ref>): Item<Ref> {
  const amount = amountAt(line, item.end);
  const end = item.end + 1;
  const isOwn = !line.isPause(item.end) || line.gapBefore(item.end).trim() === '(';
  const isLast = line.isPause(end) || line.key(end) === 'and';
  return amount !== undefined && isOwn && isLast ? { ...item, end, amount } : item;
}

/** "The hearth 20 ft away" may tell how far the Source is, or how far the target. */
function withClearDistance(line: TypedLine, item: Item<Ref> | null): Item<Ref> | null {
  const next = item && !line.isPause(item.end) ? line.keywordAt(item.end) : null;
  if (!item || !next?.gives?.includes(DISTANCE) || line.key(next.end - 1) !== 'away') return item;
  const stretch = { at: item.end, end: next.end };
  const said = line.said(stretch);
  const toTarget = line.meaning(
    { at: item.at, end: next.end },
    { label: `The target is ${said}`, text: `${line.said(item)}, ${said}` },
  );
  const problem = `What is ${said}? A Source’s distance goes beside it, on the panel.`;
  const doubt = { at: item.at, end: next.end, problem, meanings: () => [toTarget, line.leaveOut(stretch)] };
  return { at: item.at, end: next.end, things: [], doubt };
}

export function sourcesClause(state: TableState): Clause<WellspringDraft> {
  const names = sourceNames(state);

  function named(line: TypedLine, at: number): Item<Ref> | null {
    // A name may itself begin with a number, or with "Heat of".
    const direct = namedAt(line, at, names);
    const start = nameAt(line, at);
    const amount = amountAt(line, line.afterAll(at, BEFORE_NAME));
    const afterWellspring = line.after(start, WELLSPRING);
    const own: Item<Ref> | null =
      afterWellspring > start ? { at: start, end: afterWellspring, things: [] } : null;
    const [item] = [direct, namedAt(line, start, names), own]
      .filter((each) => each !== null)
      .sort((one, other) => other.end - one.end);
    if (item?.things.length === 1 && amount === undefined && saysKind(line, item, names))
      return withAmountAfter(line, item);
    if (!item || item === direct || item.doubt || amount === undefined) return item ?? null;
    if (item.things.length === 1) return { ...item, at, amount };
    const problem =
      item === own
        ? 'The Wellspring pays the rest, so it takes no amount.'
        : 'Give each Source its own amount.';
    return { ...item, at, things: [], doubt: { at, end: item.end, problem } };
  }

  return meansClause<Ref, WellspringDraft>({
    keyword: 'from',
    tone: 'source',
    canBeTarget: true,
    names,
    named: (line, at) => withClearDistance(line, named(line, at)),
    nameAt,
    // With no comma before it, the 2 of "bandit 2 from the hearth" could be part of a name.
    needsNoKeyword: (line, at) =>
      amountAt(line, at) !== undefined &&
      (/^thaums?$/.test(line.key(at + 1))
        ? line.key(at + 2) === 'from'
        : line.isPause(at) && line.key(at + 1) === 'from'),
    question: 'From what? Name a Source.',
    unknown: (said) => `No Source here is called “${said}”.`,
    clear: (draft) => (draft.draws = []),
    add(draft, { things, amount = null }) {
      if (typeof draft.draws !== 'string')
        draft.draws.push(...things.map(({ id }) => ({ sourceId: id, thaums: amount })));
    },
  });
}
