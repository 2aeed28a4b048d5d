/** The Normality planner: what one die more, or one thing fewer, does to the odds. */
import { joined, percent } from '#shared/format/text';
import type { NormalityDraft } from '#shared/model/normality';
import type { Plan, PlanCell } from '#shared/views/plan';
import type { Moment } from '../../../table/moment';
import { castingCharacter } from '../../../table/spells/cast';
import type { Character } from '../../../table/state';
import { magicianOf, ongoingOf, type NormalityState } from '../state';
import { prepareNormality } from './quote';

type Now = Moment<NormalityState>;

interface Option {
  label: string;
  /** The table and the spell as they would be. */
  now: Now;
  draft: NormalityDraft;
  /** The fields to set, if it can be had at a click. */
  change: Partial<NormalityDraft> | null;
}

function withNewFocus(now: Now, caster: Character, draft: NormalityDraft): Option {
  const focus = { id: 'imagined', name: 'A new focus', carried: true };
  const magician = magicianOf(now.state, caster);
  const foci = new Map(magician.foci).set(focus.id, focus);
  const magicians = new Map(now.state.magicians).set(caster.id, { ...magician, foci });
  return {
    label: focus.name,
    now: { ...now, state: { ...now.state, magicians } },
    draft: { ...draft, focusIds: [...draft.focusIds, focus.id] },
    change: null,
  };
}

function withNewCondition(
  now: Now,
  draft: NormalityDraft,
  delay: NonNullable<NormalityDraft['delay']>,
): Option {
  const condition = { sharedId: null, text: 'A condition', rule: { kind: 'manual' as const }, secret: false };
  const conditions = [...delay.conditions, condition];
  return {
    label: 'One more condition',
    now,
    draft: { ...draft, delay: { ...delay, conditions } },
    change: null,
  };
}

function optionsFor(now: Now, caster: Character, draft: NormalityDraft): Option[] {
  const { foci, magicWords } = magicianOf(now.state, caster);
  const { things } = prepareNormality(now, draft, false).quote;
  const changed = (label: string, change: Partial<NormalityDraft>): Option => ({
    label,
    now,
    draft: { ...draft, ...change },
    change,
  });
  const focus = [...foci.values()].find(({ id, carried }) => carried && !draft.focusIds.includes(id));
  const word = [...magicWords.values()].find(
    ({ id, status }) => status === 'known' && !draft.wordIds.includes(id),
  );
  const last = things.findLastIndex(({ count }) => count > 0);
  const fewer = things.map((thing, index) => (index === last ? { ...thing, count: thing.count - 1 } : thing));
  return [
    { label: 'As it is', now, draft, change: null },
    draft.delay && withNewCondition(now, draft, draft.delay),
    !draft.delay && focus && changed(`With ${focus.name}`, { focusIds: [...draft.focusIds, focus.id] }),
    !draft.delay && caster.normality && withNewFocus(now, caster, draft),
    !draft.delay &&
      word &&
      changed(`With ${word.name}`, { wordIds: [...draft.wordIds, word.id], supernal: null }),
    last >= 0 && changed('One thing fewer', { things: fewer }),
    last < 0 &&
      draft.targets.length > 1 &&
      changed('One target fewer', { targets: draft.targets.slice(0, -1) }),
  ].filter((option) => !!option);
}

/** Every figure is the quote's own, so the planner and the panel cannot disagree. */
function figuresOf({ now, draft }: Option, caster: Character): string[] {
  const { casting, normality, odds } = prepareNormality(now, draft, false).quote;
  const pools = `${casting.dice} against ${normality.dice}`;
  if (!odds) return [pools, 'no cast', '', ''];
  const ongoing = ongoingOf(now.state, caster).consecrated + odds.meanLingering;
  return [pools, percent(odds.success), percent(odds.shaken), ongoing.toFixed(1)];
}

export function planNormality(now: Now, draft: NormalityDraft): Plan {
  const caster = castingCharacter(now.state, draft);
  const before = ongoingOf(now.state, caster);
  const rows = optionsFor(now, caster, draft).map((option) => {
    const { label, change } = option;
    const cells = figuresOf(option, caster).map((text, index): PlanCell => ({
      text,
      mark: '',
      tone: 'plain',
      label: `${label}: ${text}`,
      current: option.draft === draft,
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
