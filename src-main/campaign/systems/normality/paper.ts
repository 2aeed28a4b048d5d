/** A magician's part of a sheet to print. */
import { joined, list, plural, signed } from '#shared/format/text';
import type { PaperPart, PaperSubject } from '../../table/paper';
import { details } from '../../table/wording';
import { magicianOf, type NormalityState } from './state';

export function normalityPaper(state: NormalityState, { character, card }: PaperSubject): PaperPart[] {
  if (!character.normality || !card.normality) return [];
  const { san, beliefs } = character.normality;
  const { ongoing, consecrated, lingering, disposition } = card.normality;
  const { foci, magicWords } = magicianOf(state, character);
  const STATUS = { known: '', studying: 'being studied', forgotten: 'forgotten' };
  return [
    {
      title: 'Ongoing Normality',
      rows: details([
        ['Now', `${ongoing}: ${plural(consecrated, 'focus', 'foci')} and ${lingering} lingering`],
        ['Total SAN', String(san)],
        ['Disposition', disposition && signed(disposition)],
      ]),
      note: `Above ${Math.floor(san / 2)}, disposition is at −1. Above ${san} it is at −2, and a Magic Word calls for a SAN roll.`,
    },
    {
      title: 'Beliefs and foci',
      rows: details([
        ['Beliefs', beliefs.join('\n')],
        [
          'Foci',
          [...foci.values()]
            .map(({ name, carried }) => (carried ? name : `${name} (left behind)`))
            .join('\n'),
        ],
      ]),
      note: 'You roll a die for each focus, and one 5 or 6 makes the spell work. Normality rolls one for each effect, living target, object and day.',
    },
    {
      title: 'Magic Words',
      wide: true,
      rows: [...magicWords.values()].map(({ name, definition, supernal, status }) => ({
        label: name,
        text: joined([definition, `supernal foci ${list(supernal)}`, STATUS[status]]),
      })),
    },
  ];
}
