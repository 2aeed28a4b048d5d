import type { System } from './model/basics';

export const MENUS = ['File', 'Edit', 'View', 'Play', 'Map', 'Help'] as const;

export interface Action {
  label: string;
  menu: (typeof MENUS)[number];
  /** `Mod` is Ctrl, or Cmd on macOS. A key without it works only outside text fields. */
  keys?: string;
  /** It asks for more before it acts, which a native menu shows with “…”. */
  asks?: boolean;
  /** A native menu draws a separator above it. */
  startsGroup?: boolean;
  /** Unset means that the action needs an open campaign. */
  needs?: 'nothing' | 'electron' | System;
}

const actions = {
  newCampaign: { label: 'New campaign', menu: 'File', needs: 'nothing', asks: true },
  openFile: { label: 'Open a campaign file', menu: 'File', keys: 'Mod+O', needs: 'electron', asks: true },
  home: { label: 'Close the campaign', menu: 'File' },
  export: {
    label: 'Export the recap, the books, the log or a vault',
    menu: 'File',
    keys: 'Mod+E',
    asks: true,
    startsGroup: true,
  },
  sheets: { label: 'Print or send the players’ books', menu: 'File', asks: true },
  vault: { label: 'Update your Obsidian vault', menu: 'File', needs: 'electron' },
  bundle: { label: 'Zip the campaign for another laptop', menu: 'File', asks: true, startsGroup: true },
  backups: { label: 'Backups', menu: 'File', asks: true },
  setup: { label: 'Campaign settings', menu: 'File', asks: true, startsGroup: true },
  undo: { label: 'Undo', menu: 'Edit', keys: 'Mod+Z' },
  redo: { label: 'Redo', menu: 'Edit', keys: 'Mod+Shift+Z' },
  palette: { label: 'Find anything', menu: 'View', keys: 'Mod+K', needs: 'nothing', asks: true },
  table: { label: 'Table', menu: 'View', keys: '1', startsGroup: true },
  ledger: { label: 'Ledger', menu: 'View', keys: '2' },
  triggers: { label: 'Triggers', menu: 'View', keys: '3' },
  characters: { label: 'Characters', menu: 'View', keys: '4' },
  rules: { label: 'Rules', menu: 'View', keys: '5' },
  past: { label: 'The table as it was', menu: 'View', keys: 'H', asks: true, startsGroup: true },
  previously: { label: 'Previously: the last session, and where things stand', menu: 'View' },
  standing: { label: 'Alterations: presets, standing ones and tallies', menu: 'View' },
  players: { label: 'Open the player window', menu: 'View', startsGroup: true },
  phones: { label: 'Invite phones', menu: 'View', asks: true },
  curtain: { label: 'Curtain: blank the players’ screen', menu: 'View', keys: 'Mod+B' },
  preferences: { label: 'Appearance', menu: 'View', needs: 'nothing', asks: true, startsGroup: true },
  declare: { label: 'Declare a spell', menu: 'Play', keys: 'C' },
  cast: { label: 'Roll and cast', menu: 'Play', keys: 'Mod+Enter' },
  dice: { label: 'Type the table’s dice', menu: 'Play', keys: 'Mod+D' },
  castAgain: { label: 'Load the last cast again', menu: 'Play', keys: 'R' },
  plan: { label: 'What can I do? The spell planner', menu: 'Play', keys: 'Mod+I' },
  offer: { label: 'Offer the spell to the players', menu: 'Play', keys: 'Mod+P', startsGroup: true },
  withdraw: { label: 'Withdraw the offer', menu: 'Play' },
  result: { label: 'Open the result that waits', menu: 'Edit', keys: 'Q', startsGroup: true },
  correct: { label: 'Correct the last cast', menu: 'Edit', keys: 'E' },
  nextCaster: { label: 'Next caster', menu: 'Play', keys: 'J', startsGroup: true },
  previousCaster: { label: 'Previous caster', menu: 'Play', keys: 'K' },
  lay: { label: 'Lay a delayed spell', menu: 'Play', keys: 'D', startsGroup: true },
  trap: { label: 'Enter a trap that is already laid', menu: 'Play' },
  fight: { label: 'Start or end a fight', menu: 'Play', keys: 'B', startsGroup: true },
  nextTurn: { label: 'Next turn', menu: 'Play', keys: 'X' },
  harm: { label: 'Deal or heal Harm', menu: 'Edit', keys: 'W', asks: true },
  advance: { label: 'Advance the clock', menu: 'Play', keys: 'A', asks: true, startsGroup: true },
  sleep: { label: 'Sleep', menu: 'Play', keys: 'Z', asks: true },
  note: { label: 'Write a note', menu: 'Edit', keys: 'N', asks: true },
  session: { label: 'Start, title or end the session', menu: 'Play', asks: true },
  addCharacter: { label: 'Add a character', menu: 'Edit', asks: true },
  addSource: { label: 'Add a Source', menu: 'Map', keys: 'S', needs: 'wellspring', asks: true },
  addToken: { label: 'Add a token', menu: 'Map', keys: 'T', asks: true },
  gather: { label: 'Bring the party', menu: 'Map', keys: 'G' },
  stokeAll: { label: 'Stoke every Source in the scene', menu: 'Map', needs: 'wellspring' },
  addScene: { label: 'New scene', menu: 'Map', asks: true, startsGroup: true },
  chooseMap: { label: 'Choose a map picture or Universal VTT file', menu: 'Map', asks: true },
  showScene: { label: 'Show this scene to the players', menu: 'Map', keys: 'P' },
  editScene: { label: 'Scene name, prep, image and scale', menu: 'Map', asks: true },
  fit: { label: 'Fit the map', menu: 'Map', keys: 'F', startsGroup: true },
  ruler: { label: 'Ruler', menu: 'Map', keys: 'M' },
  sourceList: { label: 'Switch between map and Source list', menu: 'Map', keys: 'L', needs: 'wellspring' },
  manual: { label: 'Manual', menu: 'Help', keys: 'F1', needs: 'nothing' },
  shortcuts: { label: 'Keyboard shortcuts', menu: 'Help', keys: '?', needs: 'nothing' },
  about: { label: 'About and credits', menu: 'Help', needs: 'nothing', startsGroup: true },
} satisfies Record<string, Action>;

export type ActionId = keyof typeof actions;

/** The one list behind the palette, the native menu and the shortcuts. */
export const ACTIONS = Object.entries(actions).map(([id, action]): Action & { id: ActionId } => ({
  id: id as ActionId,
  ...action,
}));

/** Whether an action applies under a host, given the open campaign's systems (`null` when none is open). */
export function applies({ needs }: Action, host: 'electron' | 'browser', systems: System[] | null): boolean {
  if (needs === 'nothing' || needs === 'electron') return needs === 'nothing' || host === 'electron';
  return systems !== null && (!needs || systems.includes(needs));
}
