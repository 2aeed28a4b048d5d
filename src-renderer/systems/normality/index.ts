import { namesOf } from '#shared/format';
import { store } from '../../client/store.svelte';
import type { MagicSystem } from '../system';
import CastFields from './cast/CastFields.svelte';
import { dispel, drafting } from './cast/drafting';
import Odds from './cast/Odds.svelte';
import PanelDice from './cast/PanelDice.svelte';
import RulingDialog from './cast/RulingDialog.svelte';
import { sideOf } from './cast/side';
import { ALTERATION_UNITS } from './cast/units';
import SanDialog from './SanDialog.svelte';
import { character } from './sheet/character';

export const normality = {
  id: 'normality',
  name: 'Normality',
  blurb: 'foci, opposed pools, delayed spells',
  tone: 'normality',
  actions: {},
  drafting,
  cast: {
    Fields: CastFields,
    Odds,
    Dice: PanelDice,
    RulingDialog,
    send: (draft, dice) => store.send('cast.normality', { sides: [sideOf(draft, dice)] }),
    fallbackName: () => '',
    result({ amends, sides }) {
      const urgent = !amends && sides.some(({ tied }) => tied);
      return { button: urgent ? 'Break the tie' : 'Overrule', urgent, warning: null };
    },
    alternatives({ active, waiting }, casting) {
      const spell = active[0] ?? waiting[0];
      return spell ? [{ label: 'Countermagic', run: () => dispel(casting, spell.id) }] : [];
    },
    spellActions: ({ id }, casting) =>
      casting.caster ? [{ label: 'Dispel', run: () => dispel(casting, id) }] : [],
  },
  character,
  alterations: {
    units: ALTERATION_UNITS,
    words: ({ present }) => present.flatMap(({ normality }) => namesOf(normality?.magicWords ?? [])),
  },
  ledger: { kinds: [], outcomes: ['success', 'failure'] },
  scene: null,
  due: {
    list: ({ magic }) =>
      magic.normality.sanRolls.map(({ id, character }) => ({
        id,
        text: `${character.name} owes a SAN roll`,
      })),
    Dialog: SanDialog,
  },
} satisfies MagicSystem<'normality'>;
