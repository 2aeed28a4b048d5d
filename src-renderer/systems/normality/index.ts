import { namesOf } from '#shared/format';
import { store } from '../../client/store.svelte';
import type { SystemScreens } from '../system';
import CastFields from './cast/CastFields.svelte';
import { dispel, drafting } from './cast/drafting';
import Odds from './cast/Odds.svelte';
import PanelDice from './cast/PanelDice.svelte';
import Ruling from './cast/Ruling.svelte';
import Upshot from './cast/Upshot.svelte';
import { sideOf } from './cast/side';
import { ALTERATION_UNITS } from './cast/units';
import SanDialog from './SanDialog.svelte';
import { character } from './sheet/character';

export const normality = {
  id: 'normality',
  name: 'Normality',
  blurb: 'foci, opposed pools, delayed spells',
  standIns: null,
  tone: 'normality',
  actions: {},
  drafting,
  cast: {
    Fields: CastFields,
    Odds,
    example: 'Say it: “The lock opens” with chalk, for 2 days',
    nextStep: (_, untouched) =>
      untouched ? 'Say what the spell does, count its things and pick the foci. The odds show here.' : null,
    completion: () => null,
    Dice: PanelDice,
    Ruling,
    newSide: (draft) => ({
      draft,
      dice: {},
      ruling: { success: null, shaken: null, voided: false },
      spellId: null,
    }),
    Upshot,
    send: (draft, dice, seal) => store.send('cast.normality', { sides: [sideOf(draft, dice, seal)] }),
    fallbackName: () => '',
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
} satisfies SystemScreens<'normality'>;
