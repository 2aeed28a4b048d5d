import { namesOf } from '#shared/format/text';
import { store } from '../../client/store.svelte';
import { dialogs } from '../../ui/dialogs.svelte';
import type { SystemScreens } from '../system';
import CastFields from './cast/CastFields.svelte';
import { dispel, drafting, isCountermagic } from './cast/drafting';
import Odds from './cast/Odds.svelte';
import Opening from './cast/Opening.svelte';
import OpposedDialog from './cast/OpposedDialog.svelte';
import PanelDice from './cast/PanelDice.svelte';
import Ruling from './cast/Ruling.svelte';
import Upshot from './cast/Upshot.svelte';
import { sideOf } from './cast/side';
import { ALTERATION_UNITS } from './cast/units';
import SanDialog from './SanDialog.svelte';
import { character } from './sheet/character';
import { consecrate } from './sheet/consecrate';

export const normality = {
  id: 'normality',
  name: 'Normality',
  blurb: 'foci, opposed pools, delayed spells',
  standIns: null,
  tone: 'normality',
  actions: {},
  drafting,
  cast: {
    Opening,
    Fields: CastFields,
    extras: ({ consequence }) => [['Consequence', consequence !== '']],
    isDelayable: (draft, caster) => !isCountermagic(draft, caster),
    counted: 'hit',
    Odds,
    example: '"The lock opens" with chalk, for 2 days',
    nextStep: (_, untouched) =>
      untouched ? 'Say what the spell does, count its things and pick the foci. The odds show here.' : null,
    completion: () => null,
    Dice: PanelDice,
    Ruling,
    newSide: (draft) => ({
      draft,
      dice: {},
      ruling: { success: null, shaken: null, voided: false, dealt: [] },
      spellId: null,
    }),
    Upshot,
    send: (draft, dice, seal) => store.send('cast.normality', { sides: [sideOf(draft, dice, seal)] }),
    fallbackName: () => '',
    alternatives({ active, waiting }, panel, { system }) {
      const { caster } = panel;
      const spell = active[0] ?? waiting[0];
      const isOurs = system === 'normality';
      return [
        spell ? { label: 'Countermagic', run: () => dispel(panel, spell.id) } : [],
        isOurs ? { label: 'Opposed…', run: () => dialogs.open(OpposedDialog, {}) } : [],
        isOurs && caster?.sheet.normality
          ? { label: 'Consecrate a focus…', run: () => consecrate(caster) }
          : [],
      ].flat();
    },
    spellActions: ({ id }, panel) =>
      panel.caster ? [{ label: 'Dispel', run: () => dispel(panel, id) }] : [],
  },
  character,
  alterations: {
    units: ALTERATION_UNITS,
    presets: ({ normalityPresets }) =>
      normalityPresets.map(({ id, ...preset }) => ({ ...preset, presetId: id })),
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
