<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { dequal } from 'dequal';
  import type { SpellDraft } from '#shared/model/systems';
  import { live } from '../client/live.svelte';
  import { isApplied } from './model/alterations';
  import { changedFields } from './model/editing';

  let { draft }: { draft: SpellDraft } = $props();

  const asked = live('book.precedent', () => ({ draft }));
  const precedent = $derived(asked.answered?.draft.casterId === draft.casterId ? asked.value : null);
  /** What taking it would change. The Alterations that the spell has stay on it. */
  const changes = $derived.by(() => {
    const { alterations = [], ...fields } = precedent?.change ?? {};
    const added = alterations.filter((each) => !isApplied(draft, each));
    const differing = changedFields($state.snapshot(draft), fields);
    return added.length > 0 ? { ...differing, alterations: [...draft.alterations, ...added] } : differing;
  });

  /** If the Words have just changed, the precedent on screen is for the old ones, and is not taken. */
  async function take(): Promise<void> {
    const seen = precedent;
    await asked.caughtUp;
    if (dequal(seen, precedent)) Object.assign(draft, $state.snapshot(changes));
  }
</script>

{#if precedent && Object.keys(changes).length > 0}
  {const { caster, session, text, isSecret } = $derived(precedent)}
  <button
    type="button"
    class="quiet compact muted"
    aria-label="Take the precedent: {text}"
    title="Last ruled for {caster}, in session {session}: {text}. Click to take that."
    onclick={take}
  >
    <History size={13} />
    <span class="clip">Last ruled: <i dir="auto">{text}</i></span>
    {#if isSecret}<span class="tag" title="The players do not know of it">secret</span>{/if}
  </button>
{/if}

<style>
  button.compact {
    justify-content: flex-start;
    max-width: none;
    margin-inline: -0.4rem;
    padding-inline: 0.35rem;
  }
</style>
