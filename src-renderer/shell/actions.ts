/** Every feature's actions and palette items, put together. */
import type { ActionId } from '#shared/actions';
import { distinct } from '#shared/format/text';
import { alterationActions } from '../alterations/actions';
import { castActions, castItems, pageItem } from '../cast/actions';
import type { Casting } from '../cast/model/casting.svelte';
import { characterActions, characterItems } from '../characters/actions';
import type { Handlers } from '../client/actions';
import { deliver } from '../client/files';
import { screen } from '../client/screen.svelte';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import { clockActions } from '../clock/actions';
import { fightActions } from '../fight/actions';
import { harmActions } from '../harm/actions';
import { homeActions, setupActions } from '../home/actions';
import { inviteActions } from '../invite/actions';
import { ledgerActions } from '../ledger/actions';
import { manualActions } from '../manual/actions';
import { mapActions, sceneItems } from '../map/actions';
import type { Board } from '../map/board.svelte';
import { playersActions } from '../players/actions';
import { systemActions } from '../systems';
import { noteItem } from '../table/found-notes';
import { tokenItems } from '../table/token-actions';
import { spellItems } from '../triggers/actions';
import { dialogs } from '../ui/dialogs.svelte';
import { TERMS } from '../ui/glossary';
import GlossaryDialog from '../ui/GlossaryDialog.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import AboutDialog from './AboutDialog.svelte';
import BackupsDialog from './BackupsDialog.svelte';
import Palette from './Palette.svelte';
import PreferencesDialog from './PreferencesDialog.svelte';
import ShortcutsDialog from './ShortcutsDialog.svelte';

/** What a campaign's actions work on. It is made afresh for each campaign that is opened. */
interface Subject {
  table: Table;
  casting: Casting;
  board: Board;
}

/** The actions that need no campaign. */
export const appActions = {
  ...homeActions,
  ...manualActions,
  palette: () => dialogs.open(Palette, {}),
  preferences: () => dialogs.open(PreferencesDialog, {}),
  shortcuts: () => dialogs.open(ShortcutsDialog, {}),
  about: () => dialogs.open(AboutDialog, {}),
} satisfies Handlers;

const termItems = ({ view }: Table): MenuItem[] =>
  distinct(view.systems.flatMap((system) => TERMS[system])).map((term) => ({
    label: `Look up ${term}`,
    run: () => dialogs.open(GlossaryDialog, { terms: [term] }),
  }));

const paletteItems = ({ table, casting, board }: Subject): MenuItem[] => [
  ...castItems(table, casting),
  ...sceneItems(table),
  ...spellItems(table),
  ...characterItems(table),
  ...tokenItems(table, board),
  ...termItems(table),
];

type CampaignActionId = Exclude<ActionId, keyof typeof appActions | 'offer'> | 'palette';

/** The actions that need a campaign, but for `offer`, which the cast panel handles. A missing handler does not compile. */
export const campaignActions: Required<Pick<Handlers<Subject>, CampaignActionId>> = {
  ...alterationActions,
  ...castActions,
  ...characterActions,
  ...clockActions,
  ...fightActions,
  ...harmActions,
  ...inviteActions,
  ...ledgerActions,
  ...mapActions,
  ...playersActions,
  ...setupActions,
  ...systemActions,
  palette: (subject) =>
    dialogs.open(Palette, {
      campaignItems: paletteItems(subject),
      pageItem: (title) => pageItem(subject.table, subject.casting, title),
      noteItem: (note) => noteItem(note, subject),
    }),
  home: () => store.run('campaign.close', {}),
  bundle: () => deliver('campaign.bundle', {}),
  backups: () => dialogs.open(BackupsDialog, {}),
  table: () => (screen.tab = 'table'),
  ledger: () => (screen.tab = 'ledger'),
  triggers: () => (screen.tab = 'triggers'),
  characters: () => (screen.tab = 'characters'),
  rules: () => (screen.tab = 'rules'),
};
