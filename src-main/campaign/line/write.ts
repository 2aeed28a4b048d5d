/** The line that says what is on the panel, as far as a line can. */
import { dequal } from 'dequal';
import { harmText } from '#shared/format/spell';
import { joined, signed } from '#shared/format/text';
import { duration, inRounds } from '#shared/format/time';
import type { Ref } from '#shared/model/basics';
import type { ChosenAlteration } from '#shared/model/spell';
import type { SpellDraft } from '#shared/model/systems';
import { wantsTarget } from '#shared/unnamed-target';
import type { LineReading } from '#shared/views/line';
import type { CampaignMoment } from '../fold/campaign-ledger';
import { SYSTEMS } from '../systems';
import { fixed, listed, type Written } from '../table/parsing/grammar';
import type { Names } from '../table/parsing/names';
import { quoted } from '../table/parsing/tokens';
import { resolveTargets } from '../table/scenes/places';
import { characterOf, sceneOf, type TableState } from '../table/state';
import { readerAt } from './read';

function timeOf(state: TableState, { system, casterId, seconds }: SpellDraft): Written | null {
  if (seconds === SYSTEMS[system].grammar.blank(state, characterOf(state, casterId)).seconds) return null;
  if (!seconds) return fixed(duration(seconds));
  return fixed(`for ${(sceneOf(state).fight ? inRounds : duration)(seconds)}`);
}

function alterationOf(state: TableState, { system }: SpellDraft, chosen: ChosenAlteration): Written {
  const preset = SYSTEMS[system].grammar.presets(state).find(({ id }) => id === chosen.presetId);
  const { amount, unit, reason } = preset ?? chosen;
  const figure = joined([signed(amount), unit === 'dice' && (Math.abs(amount) === 1 ? 'die' : 'dice')], ' ');
  return { plain: preset ? reason : `${figure} ${reason}`, exact: `${figure} ${quoted(reason)}` };
}

function phrasesOf(state: TableState, names: Names<Ref>, draft: SpellDraft): Written[] {
  const { opening, rest } = SYSTEMS[draft.system].grammar.write(state, draft);
  const aimedAt = resolveTargets(state, draft.targets).map((target) => ({ name: names.labelOf(target) }));
  const targets = listed('at', aimedAt);
  const effect = draft.effect.trim() ? fixed(quoted(draft.effect.trim())) : null;
  // A spell with no Words goes by its Effect.
  const first = opening ?? effect;
  const phrases = [
    first,
    targets && { ...targets, isJoined: !!first },
    timeOf(state, draft),
    ...rest,
    draft.harm && fixed(harmText(draft.harm)),
    ...draft.alterations.map((alteration) => alterationOf(state, draft, alteration)),
    opening && effect,
  ].filter((phrase) => phrase !== null);
  // In an otherwise empty line, "secret" would be in the way of the spell that is about to be typed.
  if (draft.secret && phrases.length > 0) phrases.push(fixed('secret'));
  if (wantsTarget(draft)) phrases.push(fixed('at '));
  return phrases;
}

const mistakesIn = ({ parts }: LineReading): number => parts.filter(({ tone }) => tone === 'mistake').length;

/** Each phrase is written plainly if the line then reads as it does with every name in quotation marks. */
export function writeLine(now: CampaignMoment, draft: SpellDraft): LineReading {
  const reader = readerAt(now);
  const phrases = phrasesOf(now.state, reader.targets, draft);
  function readWith(plain: Written[]): LineReading {
    const texts = phrases.map((phrase, index) => {
      const before = index === 0 ? '' : phrase.isJoined ? ' ' : ', ';
      return before + (plain.includes(phrase) ? phrase.plain : phrase.exact);
    });
    return reader.read(draft, texts.join(''));
  }
  const exact = readWith([]);
  const isFaithful = (reading: LineReading): boolean =>
    dequal(reading.draft, exact.draft) && mistakesIn(reading) <= mistakesIn(exact);

  let reading = readWith(phrases);
  if (!isFaithful(reading)) {
    const plain: Written[] = [];
    for (const phrase of phrases) if (isFaithful(readWith([...plain, phrase]))) plain.push(phrase);
    reading = readWith(plain);
  }
  // The fields are the truth here, so what the line cannot say is no mistake of the Director's.
  return { ...reading, parts: reading.parts.filter(({ tone }) => tone !== 'mistake') };
}
