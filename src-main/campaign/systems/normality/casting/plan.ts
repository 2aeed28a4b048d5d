/** The Normality planner: what one die more, or one thing fewer, does to the odds. */
import { joined, percent } from '#shared/format';
import { LIMITS } from '#shared/limits';
import type { NormalityDraft } from '#shared/model/normality';
import { refuse } from '#shared/result';
import type { NormalityQuote } from '#shared/views/normality';
import type { Plan, PlanCell } from '#shared/views/plan';
import { clashOdds, lingeringAfter } from '../../../../rules/normality/clash';
import type { Moment } from '../../../table/moment';
import { castingCharacter } from '../../../table/spells/cast';
import type { Character } from '../../../table/state';
import { magicianOf, ongoingOf, type Magician, type NormalityState } from '../state';
import { prepareNormality } from './quote';

interface Option {
  label: string;
  draft: NormalityDraft;
  /** The fields to set, if it can be had at a click. */
  change: Partial<NormalityDraft> | null;
  /** A casting die that the caster does not have yet, and what getting it adds to Ongoing Normality. */
  imagined?: { ongoing: number };
}

function optionsFor(
  caster: Character,
  { foci, magicWords }: Readonly<Magician>,
  draft: NormalityDraft,
  { things }: NormalityQuote,
): Option[] {
  const changed = (label: string, change: Partial<NormalityDraft>): Option => ({
    label,
    change,
    draft: { ...draft, ...change },
  });
  const focus = [...foci.values()].find(({ id, carried }) => carried && !draft.focusIds.includes(id));
  const word = [...magicWords.values()].find(
    ({ id, status }) => status === 'known' && !draft.wordIds.includes(id),
  );
  const last = things.findLastIndex(({ count }) => count > 0);
  const fewer = things.map((thing, index) => (index === last ? { ...thing, count: thing.count - 1 } : thing));
  return [
    { label: 'As it is', draft, change: null },
    draft.delay && { label: 'One more condition', draft, change: null, imagined: { ongoing: 0 } },
    !draft.delay && focus && changed(`With ${focus.name}`, { focusIds: [...draft.focusIds, focus.id] }),
    !draft.delay &&
      caster.normality && { label: 'A new focus', draft, change: null, imagined: { ongoing: 1 } },
    !draft.delay &&
      word &&
      changed(`With ${word.name}`, { wordIds: [...draft.wordIds, word.id], supernal: null }),
    last >= 0 && changed('One thing fewer', { things: fewer }),
    last < 0 &&
      draft.targets.length > 1 &&
      changed('One target fewer', { targets: draft.targets.slice(0, -1) }),
  ].filter((option) => !!option);
}

export function planNormality(now: Moment<NormalityState>, draft: NormalityDraft): Plan {
  const { state } = now;
  const caster = castingCharacter(state, draft);
  const { quote } = prepareNormality(now, draft, false);
  const magician = magicianOf(state, caster);
  const before = ongoingOf(state, caster);
  const rows = optionsFor(caster, magician, draft, quote).map(({ label, draft: tried, change, imagined }) => {
    const pools = prepareNormality(now, tried, false).quote;
    const consecrated = before.consecrated + (imagined?.ongoing ?? 0);
    const casting = pools.casting.dice + (imagined ? 1 : 0);
    const against =
      pools.normality.dice + (state.rules.normality.ongoingOpposes ? consecrated - before.consecrated : 0);
    if (Math.max(casting, against) > LIMITS.dice) refuse(pools.problem ?? 'That is too many dice.');
    const odds = clashOdds(state.rules, casting, against);
    const ongoing = consecrated + lingeringAfter(before.lingering, against, 0) + odds.meanLingering;
    const texts = [
      `${casting} against ${against}`,
      ...(casting > 0
        ? [percent(odds.success), percent(odds.shaken), ongoing.toFixed(1)]
        : ['no cast', '', '']),
    ];
    const cells = texts.map((text, index): PlanCell => ({
      text,
      mark: '',
      tone: 'plain',
      label: `${label}: ${text}`,
      current: tried === draft && !imagined,
      change: index === 0 ? change : null,
    }));
    return { label, cells };
  });
  const san = caster.normality?.san;
  return {
    summary: [
      {
        label: 'Ongoing Normality',
        text: joined([`${before.ongoing} now`, san !== undefined && `against SAN ${san}`], ', '),
      },
    ],
    grid: {
      columns: ['Dice', 'Works', 'Shaken', 'Ongoing after'],
      rows,
      legend: 'Ongoing Normality after the cast is an average.',
    },
    remedies: [],
  };
}
