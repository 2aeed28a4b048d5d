import { capital, namesOf } from '#shared/format/text';
import { store } from '../../client/store.svelte';
import { onMap } from '../../map/actions';
import { dialogs } from '../../ui/dialogs.svelte';
import type { SystemScreens } from '../system';
import CastFields from './cast/CastFields.svelte';
import { drafting, rollMissing } from './cast/drafting';
import Odds from './cast/Odds.svelte';
import PanelDice from './cast/PanelDice.svelte';
import Ruling from './cast/Ruling.svelte';
import { arePlain } from './cast/spoken';
import { ALTERATION_UNITS } from './cast/units';
import Upshot from './cast/Upshot.svelte';
import Words from './cast/Words.svelte';
import { character } from './sheet/character';
import { wordGroups } from './sheet/words';
import MarkerButtons from './sources/MarkerButtons.svelte';
import SourceDialog from './sources/SourceDialog.svelte';
import SourceList from './sources/SourceList.svelte';

export const wellspring = {
  id: 'wellspring',
  name: 'Wellspring',
  blurb: 'Thaums, Sources, Arcane Words, Slippage',
  standIns: 'Until you do, Size, Distance and Time have Stand-in prices, which are Grimoire’s own.',
  tone: 'well',
  actions: {
    addSource: onMap(() => dialogs.open(SourceDialog, {})),
    stokeAll: () => store.run('source.stoke', { sourceId: null }),
    sourceList: onMap(({ board }) => (board.listing = !board.listing)),
  },
  drafting,
  cast: {
    Opening: Words,
    Fields: CastFields,
    extras: (draft, { rules }) => [
      ['Fixed price', draft.price !== null],
      ['Sixes needed', draft.needed !== 1],
      ['More or fewer dice', draft.modifier !== 0],
      ['Hindered', draft.hindrances.length > 0],
      ['Other Words', !arePlain(wordGroups(rules), draft.words)],
    ],
    isDelayable: () => true,
    counted: 'sixes',
    Odds,
    example: 'conjure heat orb at bandit, 20 ft',
    nextStep: ({ words }) =>
      words.trim()
        ? null
        : 'Say the spell in the line, or choose its Words. The price and the odds show here.',
    completion: (draft, { words, missing }) =>
      words && missing.length > 0
        ? {
            label: `Roll the ${missing.length > 1 ? 'Words' : capital(missing.join())}`,
            run: () => rollMissing(draft),
          }
        : null,
    Dice: PanelDice,
    Ruling,
    newSide: null,
    Upshot,
    send: (draft, dice, seal) => store.send('cast.wellspring', { draft, dice: dice.read('casting'), seal }),
    fallbackName: ({ words }) => words.trim(),
    alternatives: () => [],
    spellActions: () => [],
  },
  character,
  alterations: {
    units: ALTERATION_UNITS,
    presets: ({ presets }) =>
      presets.map(({ id, reason, amount, unit }) => ({ reason, amount, unit, presetId: id })),
    words: ({ view }) => wordGroups(view.rules).flatMap(({ words }) => namesOf(words)),
  },
  ledger: { kinds: ['source'], outcomes: ['success', 'partial', 'failure'] },
  scene: {
    List: SourceList,
    MarkerButtons,
    owns: ({ kind }) => kind === 'source',
  },
  due: null,
} satisfies SystemScreens<'wellspring'>;
