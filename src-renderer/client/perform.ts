/** What each action of the shared list does, whether it came from a key, the palette, a menu or a button. */
import { tick } from 'svelte';
import { tinykeys } from 'tinykeys';
import { ACTIONS, applies, type Action, type ActionId } from '#shared/actions';
import StandingDialog from '../alterations/StandingDialog.svelte';
import { casting } from '../casting/casting.svelte';
import CharacterDialog from '../characters/CharacterDialog.svelte';
import AdvanceDialog from '../clock/AdvanceDialog.svelte';
import SleepDialog from '../clock/SleepDialog.svelte';
import SetupDialog from '../home/SetupDialog.svelte';
import ExportDialog from '../ledger/ExportDialog.svelte';
import NoteDialog from '../ledger/NoteDialog.svelte';
import SessionDialog from '../ledger/SessionDialog.svelte';
import { board } from '../map/board.svelte';
import SceneDialog from '../map/SceneDialog.svelte';
import TokenDialog from '../map/TokenDialog.svelte';
import AboutDialog from '../shell/AboutDialog.svelte';
import BackupsDialog from '../shell/BackupsDialog.svelte';
import Palette from '../shell/Palette.svelte';
import PreferencesDialog from '../shell/PreferencesDialog.svelte';
import ShortcutsDialog from '../shell/ShortcutsDialog.svelte';
import SourceDialog from '../systems/wellspring/sources/SourceDialog.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import { prompt } from '../ui/prompt';
import { deliver } from './files';
import { notify } from './notices.svelte';
import { screen } from './screen.svelte';
import { store } from './store.svelte';

const isTyping = (): boolean =>
  document.activeElement?.matches('textarea, select, input:not([type=checkbox], [type=radio])') ?? false;

async function step(name: 'undo' | 'redo'): Promise<void> {
  let before = store.table;
  const done = await store.run(name, () => ({ entryId: (before = store.table)[name]?.id ?? 'none' }));
  if (!done) return;
  notify(`${name === 'undo' ? 'Undone' : 'Redone'}: ${before[name]?.label}`);
  const cast = (name === 'undo' ? before : store.table).lastCast;
  if (cast && !cast.amends && cast.line.id === before[name]?.id)
    await (name === 'undo' ? casting.offerBack(cast.line.id) : casting.takeBack(cast.line.id));
}

async function declare(): Promise<void> {
  if (screen.tab !== 'triggers') screen.tab = 'table';
  await tick();
  const field = document.querySelector<HTMLElement>('[data-declare]');
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

const onTable = (work: () => void) => (): void => {
  screen.tab = 'table';
  work();
};

const HANDLERS: Record<ActionId, () => unknown> = {
  newCampaign: () => screen.open(SetupDialog, {}),
  openFile: () => store.run('library.pick', {}),
  home: () => store.run('campaign.close', {}),
  export: () => screen.open(ExportDialog, {}),
  bundle: () => deliver('campaign.bundle', {}),
  backups: () => screen.open(BackupsDialog, {}),
  setup: () => screen.open(SetupDialog, { editing: true }),
  undo: () => step('undo'),
  redo: () => step('redo'),
  palette: () => screen.open(Palette, {}),
  table: () => (screen.tab = 'table'),
  ledger: () => (screen.tab = 'ledger'),
  triggers: () => (screen.tab = 'triggers'),
  characters: () => (screen.tab = 'characters'),
  rules: () => (screen.tab = 'rules'),
  players: () => deliver('players.open', {}),
  preferences: () => screen.open(PreferencesDialog, {}),
  declare,
  cast: () =>
    casting.loading.then(() => document.querySelector<HTMLFormElement>('form[data-cast]')?.requestSubmit()),
  castAgain: () => casting.loadLast(),
  nextCaster: () => casting.turn(1),
  previousCaster: () => casting.turn(-1),
  lay: () => (casting.startDelay() ? declare() : notify('Choose a caster who can lay a spell first.')),
  standing: () => screen.open(StandingDialog, {}),
  advance: () => screen.open(AdvanceDialog, {}),
  sleep: () => screen.open(SleepDialog, {}),
  note: () => screen.open(NoteDialog, {}),
  session: () => screen.open(SessionDialog, {}),
  addCharacter: () => screen.open(CharacterDialog, {}),
  addSource: onTable(() => screen.open(SourceDialog, {})),
  addToken: onTable(() => screen.open(TokenDialog, {})),
  stokeAll: () => store.run('source.stoke', { sourceId: null }),
  addScene: onTable(() =>
    prompt({
      title: 'New scene',
      label: 'Name',
      action: 'Add scene',
      submit: (name) => store.send('scene.add', { name, copyOf: null }),
    }),
  ),
  editScene: onTable(() => screen.open(SceneDialog, {})),
  fit: onTable(() => board.viewport.fit(store.table.scene)),
  ruler: onTable(() => board.use(board.tool?.kind === 'ruler' ? null : { kind: 'ruler' })),
  sourceList: onTable(() => (board.listing = !board.listing)),
  shortcuts: () => screen.open(ShortcutsDialog, {}),
  about: () => screen.open(AboutDialog, {}),
};

function available(action: Action): boolean {
  const { snapshot } = store;
  return !!snapshot && applies(action, snapshot.host, snapshot.campaign?.table.systems ?? null);
}

/** What the native menu offers now: nothing behind a dialog. */
export const menuActions = (): ActionId[] =>
  screen.covers > 0 ? [] : ACTIONS.filter(available).map(({ id }) => id);

export function perform(id: ActionId): void {
  if (ACTIONS.some((action) => action.id === id && available(action))) void HANDLERS[id]();
}

/** A field that took the focus by itself, and has nothing to undo, lets a run of Undos go on through it. */
const undoesText = (): boolean => isTyping() && !document.activeElement?.matches('[data-untouched=true]');

const isCovered = (): boolean => document.querySelector('[role=dialog], [role=menu]') !== null;

/** The native menu's Undo and Redo yield to a focused text field, and its other items to an open dialog. */
export function performFromMenu(id: ActionId): void {
  const stepping = id === 'undo' || id === 'redo';
  if (stepping && undoesText()) document.execCommand(id);
  else if (stepping || !isCovered()) perform(id);
}

export const keysText = (keys: string): string =>
  keys.replace('Mod+', navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl+');

/** Keys that work without being listed. */
const ALSO: Partial<Record<ActionId, string[]>> = { shortcuts: ['Shift+?'], redo: ['Mod+Y'] };

/** Binds every action's keys, and returns the unbinding. A dialog keeps the keys to itself, but for Undo and Redo. */
export function bindKeys(): () => void {
  const bindings = ACTIONS.flatMap((action) => {
    const { id, keys } = action;
    if (!keys) return [];
    const stepping = id === 'undo' || id === 'redo';
    const press = (event: KeyboardEvent): void => {
      const yields = stepping ? undoesText() : isTyping() && !keys.startsWith('Mod');
      if (event.defaultPrevented || yields || (isCovered() && !stepping) || !available(action)) return;
      event.preventDefault();
      if (!event.repeat || stepping) perform(id);
    };
    return [keys, ...(ALSO[id] ?? [])].map((each) => [each.replace('Mod', '$mod'), press]);
  });
  return tinykeys(window, Object.fromEntries(bindings));
}

/** Those of these actions that apply now, as items of a menu or the palette. */
export const actionItems = (ids: ActionId[]): MenuItem[] =>
  ids
    .flatMap((id) => ACTIONS.filter((action) => action.id === id && available(action)))
    .map(({ id, label, keys }) => ({ label, hint: keys && keysText(keys), run: () => perform(id) }));
