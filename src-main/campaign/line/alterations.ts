/** Alterations in the line: a preset by its name, or a one-off such as "+2 in the rain" or "-1 die winded". */
import { alteration as alterationText } from '#shared/format/spell';
import { comparable } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import type { Alteration, ChosenAlteration } from '#shared/model/spell';
import type { SpellDraft } from '#shared/model/systems';
import { isUnit } from '#shared/quantities';
import { oneOf } from '../table/parsing/clauses';
import { asTyped, freeTextAt, stretchAt } from '../table/parsing/free-text';
import type { Clause, TypedLine, Phrase } from '../table/parsing/typed-line';
import { Names } from '../table/parsing/names';
import { keySet, keywords } from '../table/parsing/tokens';

type Preset = Alteration & { id: string; name: string };

const UNITS = {
  dice: keywords('die, dice'),
  thaums: keywords('thaum, thaums'),
  things: keywords('thing, things'),
};

/** Words that a number counts, as in "+2 harm". Text that starts with one is unlikely to be a reason. */
const COUNTED = keySet('thaum, thaums, thing, things, harm, damage, six, sixes, success, successes');

const isSame = (one: Alteration, other: Alteration): boolean =>
  one.amount === other.amount &&
  one.unit === other.unit &&
  comparable(one.reason) === comparable(other.reason);

const givenBy = (alteration: Alteration): string => `“${alterationText(alteration)}”`;

/**
 * An Alteration that equals a preset is linked to that preset. It is not added twice, as a page may have it
 * already.
 */
function add(draft: SpellDraft, alteration: Alteration, presets: Preset[]): void {
  const preset = presets.find((each) => isSame(each, alteration));
  const { reason, amount, unit } = preset ?? alteration;
  const chosen: ChosenAlteration = { reason, amount, unit, presetId: preset?.id ?? null };
  if (!draft.alterations.some((each) => isSame(each, chosen))) draft.alterations.push(chosen);
}

/** "+2", or "plus 2". */
function amountAt(line: TypedLine, at: number): { amount: number; end: number } | null {
  if (line.tokens[at]?.kind === 'signed') return { amount: Number(line.key(at)) || 0, end: at + 1 };
  const [, sign, digits] = /^(plus|minus) (\d+)$/.exec(`${line.key(at)} ${line.key(at + 1)}`) ?? [];
  return digits ? { amount: sign === 'plus' ? Number(digits) : 0 - Number(digits), end: at + 2 } : null;
}

/** Only a few phrases end a reason, as a reason may well contain "from the hearth" or "for 2 hours". */
function endsReason(line: TypedLine, at: number): boolean {
  const next = line.key(at) === 'and' ? at + 1 : at;
  if (line.tokens[next]?.kind === 'signed' || line.key(at) === 'please') return true;
  return /^(using|secretly)$/.test(line.key(at)) && line.phraseAt(at)?.force === 'firm';
}

/** Whether a reason starts at a token, and not the next phrase. */
function hasReason(line: TypedLine, at: number): boolean {
  if (line.quotation(at)) return true;
  const phrase = line.keywordAt(at);
  if (line.key(at) === '' || phrase?.force === 'firm') return false;
  const isNextPhrase = !!phrase && line.isPause(at) && !phrase.doubts?.length;
  return !isNextPhrase;
}

function oneOff(presetNames: Names<Preset>, usualUnit: Alteration['unit']): Clause {
  const presets = presetNames.things;
  return {
    read(line, at) {
      const figure = amountAt(line, at);
      if (!figure) return null;
      const afterDice = line.after(figure.end, UNITS.dice);
      const unit = afterDice > figure.end ? 'dice' : usualUnit;
      const start = line.after(figure.end, UNITS[unit]);
      const head = { at, end: start };
      const refused = (end: number, problem: string): Phrase => ({
        end,
        force: 'firm',
        doubts: [{ at, end, problem }],
      });
      const because = (reason: string, end: number): Phrase => {
        const alteration: Alteration = { reason, amount: figure.amount, unit };
        return {
          end,
          force: 'firm',
          gives: [givenBy(alteration)],
          change: (draft) => add(draft, alteration, presets),
        };
      };

      if (Math.abs(figure.amount) > LIMITS.count)
        return refused(start, `An Alteration stops at ${LIMITS.count}.`);
      const preset = presetNames.wholeAt(line.tokens, start);
      const afterPreset = start + preset.length;
      const [row] = preset.found;
      const isKeyword = (index: number): boolean => !!line.keywordAt(index);
      // A preset's name is the reason only if no more words run on from it.
      if (row && stretchAt(line, afterPreset - 1, isKeyword).end === afterPreset)
        return because(row.reason, afterPreset);
      if (!hasReason(line, start)) return refused(start, `Give the reason after “${line.said(head)}”.`);
      const exact = line.quotation(start);
      if (exact && exact.length > LIMITS.name)
        return refused(start + 1, `A reason can have ${LIMITS.name} letters at most.`);
      if (exact) return because(exact, start + 1);

      const text = freeTextAt(line, start, (index) => endsReason(line, index), true);
      const said = line.said(text);
      const isCounted = COUNTED.has(line.key(start)) || (isUnit(line.key(start)) && line.key(start) !== 'in');
      if (!text.isInDoubt && !isCounted) return because(said, text.end);
      const doubt = {
        ...text,
        unread: line.said({ at, end: text.end }),
        problem: `Is “${said}” the reason for ${line.said(head)}? If so, put it in quotation marks.`,
        meanings: () => asTyped(line, text, (reason) => `The reason is “${reason}”`),
      };
      return { end: text.end, force: 'firm', doubts: [doubt] };
    },
  };
}

function preset(names: Names<Preset>): Clause {
  const clause = oneOf<Preset, SpellDraft>({
    rows: names.things,
    before: [],
    after: [],
    gives: givenBy,
    change: (draft, row) => add(draft, row, [row]),
  });
  return {
    ...clause,
    // "Clever −1" is the preset as the panel shows it.
    read(line, at) {
      const phrase = clause.read(line, at);
      const figure = phrase && amountAt(line, phrase.end);
      const [row] = names.wholeAt(line.tokens, at).found;
      if (!phrase || !figure || figure.amount !== row?.amount) return phrase;
      if (line.isPause(figure.end) || !hasReason(line, figure.end)) return { ...phrase, end: figure.end };
      if (line.isPause(phrase.end)) return phrase;
      const stretch = { at, end: figure.end };
      const problem = `Is “${line.said(stretch)}” one Alteration or two? For two, put a comma between them.`;
      return { ...phrase, doubts: [{ ...stretch, problem }] };
    },
  };
}

export function alterationClauses(
  all: (Alteration & { id: string })[],
  usualUnit: Alteration['unit'],
): Clause[] {
  const presets = new Names(all.map((each) => ({ ...each, name: each.reason })));
  return [oneOff(presets, usualUnit), preset(presets)];
}
