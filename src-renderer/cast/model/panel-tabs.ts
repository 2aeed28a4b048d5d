/** On which tabs the cast panel shows. The Table always has it, and other tabs only while it is in use there. */
import { screen } from '../../client/screen.svelte';
import type { Agenda } from './agenda.svelte';

interface PanelContents {
  readonly agenda: Agenda;
  readonly showsSpell: boolean;
  readonly draft: { delay: unknown } | null;
}

function isInUseOnTriggers({ agenda: { shown, subject }, showsSpell, draft }: PanelContents): boolean {
  if (shown) return shown.kind === 'firing' || shown.result.isOpen || screen.isLaying;
  return subject.kind === 'trap' || (screen.isLaying && showsSpell && !!draft?.delay);
}

export function isOnThisTab(panel: PanelContents): boolean {
  if (screen.tab === 'ledger') return panel.agenda.subject.kind === 'correction';
  if (screen.tab === 'triggers') return isInUseOnTriggers(panel);
  return screen.tab === 'table';
}

/** Goes to the Table, unless this tab shows the panel already. */
export function bringIntoView(panel: PanelContents): void {
  if (!isOnThisTab(panel)) screen.tab = 'table';
}
