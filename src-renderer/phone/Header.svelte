<!-- What a player has of the game on every tab. -->
<script lang="ts">
  import { restOfLine } from '#shared/format/story';
  import { joined } from '#shared/format/text';
  import type { Description } from '#shared/views/ledger';
  import type { SeatedView } from '#shared/views/phone';
  import Badge from '../ui/Badge.svelte';
  import { initialsBeside } from '../ui/initials';
  import Offline from './Offline.svelte';
  import { turnLines } from './turn';

  const MOST_PIPS = 12;

  let { view }: { view: SeatedView } = $props();

  const { name, colour, meter, fight, condition, othersOffer } = $derived(view);
  const [last, ...earlier] = $derived(view.latest);
  const initials = $derived(initialsBeside(view.map?.markers ?? [], [...(fight?.order ?? []), view]));
  const notice = $derived(view.notice);
  // The OK button sets this, and each new notice resets it.
  let isRead = $derived.by(() => {
    void notice;
    return false;
  });
</script>

{#snippet event(line: Description)}<b>{line.subject}</b> {joined([line.text, restOfLine(line)])}{/snippet}

<header>
  <Offline />
  <div class="row who">
    <Badge stance="friend" look={{ colour, portrait: null }}>{initials.get(name)}</Badge>
    <h1 class="title grow clip">{name}</h1>
    {#if meter}
      {#if meter.most && meter.most <= MOST_PIPS}
        <span class="pips {meter.tone}">
          {#each { length: meter.most }, pip (pip)}<i class={{ full: pip < meter.value }}></i>{/each}
        </span>
      {/if}
      <output class="muted figure" aria-label={meter.label}>
        {meter.value}{meter.most === null ? '' : `/${meter.most}`}
      </output>
    {/if}
  </div>
  {#if fight}
    <div class="wrap small">
      <span class="muted figure">Round {fight.round}</span>
      <ol class="wrap" aria-label="Order of turns">
        {#each fight.order as { name, colour, isInParty, acted, current }, index (index)}
          <li class={{ current, acted: acted && !current }} aria-current={current}>
            <Badge stance={isInParty ? 'friend' : 'bystander'} look={{ colour, portrait: null }} size={1.5}>
              {initials.get(name)}
            </Badge>
            <span class="unseen">{name}</span>
          </li>
        {/each}
      </ol>
      <div class="turn" role="status" aria-label="Turn">
        {#each turnLines(fight) as { text, isOwn }, index (index)}
          <p class={['clip', isOwn ? 'good' : 'muted']}>{text}</p>
        {/each}
      </div>
    </div>
  {:else}
    <p class="muted small clip">{view.where}</p>
  {/if}
  {#if condition}<p class="bad small" role="status" aria-label="Your condition">{condition}</p>{/if}
  <details class="small muted" aria-label="Latest">
    <summary class={{ shared: othersOffer }}>
      <span class="grow" aria-live="polite">
        <span class="clamp">
          {#if last}{@render event(last)}{:else}Nothing has happened yet.{/if}
        </span>
        {#if othersOffer}<span class="clamp offer">{othersOffer}</span>{/if}
      </span>
    </summary>
    {#each earlier as each (each)}<p>{@render event(each)}</p>{/each}
  </details>
  {#if notice && !isRead}
    <p class="row band" role="status">
      <span class="grow">{notice}</span><button class="quiet" onclick={() => (isRead = true)}>OK</button>
    </p>
  {/if}
</header>

<style>
  header {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: head;
    gap: 0.3rem;
    min-height: 0;
    padding: 0 1rem 0.3rem;
    overflow-y: auto;
  }
  header > :global(*) {
    flex: none;
  }
  header :global(.band) {
    margin-inline: -1rem;
  }
  .who {
    padding-top: 0.6rem;
  }
  ol {
    gap: 0.4rem;
    padding: 0.15rem 0.2rem;
  }
  .current :global(.badge) {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--good);
  }
  .acted :global(.badge) {
    color: var(--muted);
    background: var(--raised) !important;
  }
  .turn {
    flex: 1 1 6rem;
    min-width: 0;
    font-size: 0.82rem;
    line-height: 1.2;
    text-align: right;
  }
  .good {
    font-weight: 650;
  }
  /* Always two lines high, so that the map under it holds still. */
  summary {
    --lines: 2;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.6em;
    line-height: 1.3;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after {
    content: '▾';
    margin-left: auto;
  }
  .shared {
    --lines: 1;
  }
  .offer {
    color: var(--ink);
  }
  [open] summary {
    --lines: none;
  }
  details p {
    padding-block: 0.2rem;
    border-top: 1px solid var(--line);
  }
  b {
    color: var(--ink);
  }
  p.band {
    padding-block: 0;
    background: var(--raised);
  }
  .pips {
    display: flex;
    gap: 2px;
  }
  i {
    width: 0.6rem;
    height: 0.6rem;
    border: 1px solid currentColor;
    border-radius: 50%;
  }
  .full {
    background: currentColor;
  }
  @media (max-height: 480px) and (min-width: 560px) {
    summary {
      --lines: 4;
    }
    .pips {
      display: none;
    }
  }
</style>
