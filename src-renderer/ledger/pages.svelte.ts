import type { LedgerFilter } from '#shared/model/ledger';
import type { Line } from '#shared/views/ledger';
import { ask } from '../client/store.svelte';

const PAGE = 60;

/** The rows of the ledger that have been on screen, fetched a page at a time. */
export class Pages {
  total = $state<number | null>(null);
  /** Old rows stay until their new page arrives, so that the list does not blink at each entry. */
  private lines = $state.raw<Record<number, Line[]>>({});
  private question = $state.raw<{ filter: LedgerFilter; asked: number[] } | null>(null);

  reset(filter: LedgerFilter): void {
    this.question = { filter, asked: [] };
  }

  at(index: number): Line | undefined {
    return this.lines[Math.floor(index / PAGE)]?.[index % PAGE];
  }

  /** Call it from an effect, which then runs again after each reset. */
  async want(index: number): Promise<void> {
    const { question } = this;
    const page = Math.floor(index / PAGE);
    if (!question || question.asked.includes(page)) return;
    question.asked.push(page);
    const answer = await ask('ledger.page', { filter: question.filter, offset: page * PAGE, count: PAGE });
    if (!answer || question !== this.question) return;
    const current = Object.entries(this.lines).filter(([each]) => question.asked.includes(Number(each)));
    this.lines = { ...Object.fromEntries(current), [page]: answer.lines };
    this.total = answer.total;
  }
}
