<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Zap from '@lucide/svelte/icons/zap';
  import { tick } from 'svelte';
  import { roundOrTime } from '#shared/format/story';
  import { joined } from '#shared/format/text';
  import type { RowLine } from '#shared/views/ledger';
  import CreatureBadge from '../../map/CreatureBadge.svelte';
  import { hasSelectedText } from '../../ui/focus';
  import { directionOf } from '../../ui/right-to-left';
  import { getReading } from '../reading.svelte';
  import EntryTags from '../EntryTags.svelte';
  import Paid from './Paid.svelte';
  import Rolled from './Rolled.svelte';
  import EntryDetails from './EntryDetails.svelte';

  interface Props {
    line: RowLine;
    isQuiet: boolean;
    seek?: (entryId: string) => unknown;
  }

  let { line, isQuiet, seek }: Props = $props();

  const reading = getReading();
  const isOpen = $derived(reading.openId === line.id);
  const isCrossedOut = $derived(line.status !== 'live');
  const aftermath = $derived(line.spells.length > 0 ? joined([line.cameOf, ...line.after]) : '');
  let article = $state<HTMLElement>();

  async function toggle(): Promise<void> {
    if (hasSelectedText()) return;
    reading.openId = isOpen ? null : line.id;
    await tick();
    article?.scrollIntoView({ block: 'nearest' });
  }
</script>

<article bind:this={article} class={{ isOpen, isQuiet }} data-entry={line.id}>
  <button class="choice" aria-expanded={isOpen} onclick={toggle}>
    <span class="muted figure when">{roundOrTime(line)}</span>
    {#each line.spells as spell, side (side)}
      <span class="who" title={spell.caster.name}><CreatureBadge id={spell.caster.id} /></span>
      <span class="row what">
        <span class={['clip', { isCrossedOut }]}>
          <span class="unseen">{spell.caster.name} {spell.verb}</span>
          <b dir="auto">{spell.name}</b>
          <span class="muted">{joined([spell.aim, line.spells.length > 1 && 'opposed'])}</span>
        </span>
        {#if side === 0}<EntryTags {line} />{/if}
      </span>
      <Paid {spell} system={line.system} />
      <Rolled pools={spell.pools} />
      <span class="outcome clip">
        {#each spell.marks as { text, tone }, index (index)}
          {index > 0 ? ' · ' : ''}<span class={tone}>{text}</span>
        {/each}
      </span>
    {:else}
      <span class="who muted">
        {#if line.note !== null}<Pencil size={13} />{:else if !isQuiet}<Zap
            size={14}
            class="normality"
          />{/if}
      </span>
      <span class="row rest">
        <span class={['words', { isCrossedOut }, !isOpen && (isQuiet ? 'clip' : 'clamp')]}>
          <span class={{ unseen: line.subject === 'Note:', subject: !isQuiet }}>{line.subject}</span>
          <span dir={line.note === line.text ? directionOf(line.text) : undefined}>{line.text}</span>
          {#if line.aside || line.after.length > 0}
            <span class="muted">· {joined([line.aside, ...line.after])}</span>
          {/if}
        </span>
        <EntryTags {line} />
        {#if line.verdict}<span class="outcome {line.verdict.tone}">{line.verdict.text}</span>{/if}
      </span>
    {/each}
    {#if aftermath}<span class="rest clip muted small">{aftermath}</span>{/if}
  </button>
  {#if isOpen}<EntryDetails {line} {seek} />{/if}
</article>

<style>
  article {
    position: relative;
    border-bottom: 1px solid var(--line);
  }
  .isOpen {
    border-color: transparent;
    border-radius: 0.6rem;
    background: var(--panel);
  }
  .choice {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 0.15rem 0.5rem;
    min-height: 2.65rem;
    padding: 0.4rem 0.9rem;
    border: 0;
    user-select: text;
  }
  .isQuiet .choice {
    min-height: 1.85rem;
    padding-block: 0.1rem;
    color: var(--muted);
    font-size: var(--small);
  }
  .who {
    display: grid;
    grid-column: 2;
    place-items: center;
  }
  .rest {
    grid-column: 3 / -1;
  }
  .words:not(.clip) {
    white-space: pre-line;
  }
  .subject {
    font-weight: 620;
  }
  .outcome {
    flex: none;
    max-width: 100%;
    margin-left: auto;
  }
  .isCrossedOut {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
