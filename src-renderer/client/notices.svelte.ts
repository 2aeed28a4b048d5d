interface Notice {
  text: string;
  tone: 'plain' | 'bad';
  /** The entry that its Undo button takes back. */
  undoId?: string;
}

export const notices = $state<{ current: Notice | null }>({ current: null });

let timer: number | undefined;

export function notify(text: string, tone: Notice['tone'] = 'plain', undoId?: string): void {
  notices.current = { text, tone, undoId };
  clearTimeout(timer);
  timer = window.setTimeout(() => (notices.current = null), tone === 'bad' || undoId ? 10_000 : 3_500);
}

/** A refusal is out of date once something has succeeded. */
export function dropRefusal(): void {
  if (notices.current?.tone === 'bad') notices.current = null;
}
