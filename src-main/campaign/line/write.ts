/** The line that says what is on the panel, as far as a line can. */
import { duration, inRounds, joined, list, namesOf, signed } from '#shared/format';
import type { ChosenAlteration } from '#shared/model/spell';
import type { Draft } from '#shared/model/systems';
import { SYSTEMS } from '../systems';
import type { Moment } from '../table/moment';
import { withPresentNames } from '../table/names';
import { characterOf, sceneOf } from '../table/state';

export function writeLine({ state }: Moment, draft: Draft): string {
  const { grammar } = SYSTEMS[draft.system];
  const { opening, rest } = grammar.write(state, draft);
  const { targets, seconds, alterations, secret, effect } = withPresentNames(state, draft);
  const isUsualTime = seconds === grammar.blank(state, characterOf(state, draft.casterId)).seconds;
  const time =
    seconds === null ? 'permanent' : `for ${(sceneOf(state).fight ? inRounds : duration)(seconds)}`;
  const alteration = ({ presetId, amount, unit, reason }: ChosenAlteration): string =>
    grammar.presets(state).find(({ id }) => id === presetId)?.reason ??
    joined([signed(amount), unit === 'dice' && 'dice', reason], ' ');
  const quoted = effect.trim() && `“${effect.trim().replace(/["“”]/g, '’').replace(/\s+/g, ' ')}”`;

  // A spell with no name of its own goes by its Effect.
  const head = joined([opening || quoted, targets.length > 0 && `at ${list(namesOf(targets))}`], ' ');
  return joined(
    [
      head,
      !isUsualTime && time,
      ...rest,
      ...alterations.map(alteration),
      secret && 'secret',
      opening && quoted,
    ],
    ', ',
  );
}
