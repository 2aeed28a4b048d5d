export const TABS = ['table', 'ledger', 'triggers', 'characters', 'rules'] as const;
type Tab = (typeof TABS)[number];

/** What the drawer under the map shows. */
export type DrawerTab = 'Latest' | 'Notes' | 'Plan' | 'Alterations' | 'Previously';

/** Where the Director is looking. None of it is part of the campaign. */
class Screen {
  tab = $state<Tab>('table');
  drawer = $state<DrawerTab>('Latest');

  /** Whether a spell is being laid on the Triggers tab, which otherwise has no cast panel. */
  isLaying = $state(false);
  /** The character shown on the Characters tab. */
  characterId = $state<string | null>(null);
  /** An entry or a waiting spell to bring into view. */
  seekId = $state<string | null>(null);

  openDrawer(drawer: DrawerTab): void {
    this.tab = 'table';
    this.drawer = drawer;
  }

  showCharacter(id: string): void {
    this.tab = 'characters';
    this.characterId = id;
  }

  seek(tab: Tab, id: string): void {
    this.tab = tab;
    this.seekId = id;
  }
}

export const screen = new Screen();
