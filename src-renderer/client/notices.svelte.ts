export interface Notice {
  text: string;
  tone: 'plain' | 'bad';
}

export const notices = $state<{ current: Notice | null }>({ current: null });

let timer: number | undefined;

export function notify(text: string, tone: Notice['tone'] = 'plain'): void {
  notices.current = { text, tone };
  clearTimeout(timer);
  timer = window.setTimeout(() => (notices.current = null), tone === 'bad' ? 10_000 : 3_500);
}
