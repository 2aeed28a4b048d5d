<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { sessionName } from '#shared/format/story';
  import { list, namesOf } from '#shared/format/text';
  import { moment } from '#shared/format/time';
  import type { Listing } from '#shared/views/app';
  import { store } from '../client/store.svelte';
  import Badge from '../ui/Badge.svelte';
  import { when } from '../ui/dates';
  import { initialsOf } from '../ui/initials';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { prompt } from '../ui/prompt';
  import { daysAgo } from './days-ago';

  const MOST_DISCS = 6;

  /** `leads` is set for the campaign that was used last, which is drawn large. */
  let { listing, leads }: { listing: Listing; leads: boolean } = $props();

  const { key, id, name, place, stop, problem, whereabouts } = $derived(listing);
  const party = $derived(stop?.party ?? []);
  const initials = $derived(initialsOf(namesOf(party)));

  function rename(): void {
    const renamed = key;
    prompt({
      draft: `campaign-name ${id}`,
      title: 'Rename campaign',
      label: 'Name',
      action: 'Rename',
      value: name,
      submit: (name) => store.send('library.rename', { key: renamed, name }),
    });
  }

  const items = $derived<MenuItem[]>([
    { label: 'Rename', run: rename },
    { label: 'Duplicate', run: () => store.run('library.duplicate', { key }) },
    {
      label: place === 'library' || place === 'earlier' ? 'Move to the trash' : 'Take off this list',
      run: () => store.run('library.trash', { key, trashed: true }),
    },
  ]);
</script>

<li class={['row', { leads }]}>
  <button class="choice" onclick={() => store.run('library.open', { key })}>
    <span class="story">
      <span class="wrap names">
        <span class="title clip" title={name}><bdi>{name}</bdi></span>
        {#if whereabouts}<span class="clip small muted" title={whereabouts}>{whereabouts}</span>{/if}
      </span>
      {#if problem}
        <span class="bad">{problem}</span>
      {:else if stop?.session}
        <span class="clip session">{sessionName(stop.session)}</span>
      {:else}
        <span class="muted">{stop ? 'Not played yet' : 'Not yet opened on this computer'}</span>
      {/if}
    </span>
    <span class="scene">
      {#if stop?.session}
        <span class="clip"><bdi>{stop.scene}</bdi></span>
        <span class="muted figure">{moment(stop.clock)}</span>
      {/if}
    </span>
    <span class="party" title={list(namesOf(party))}>
      {#each party.slice(0, MOST_DISCS) as { name, colour }, index (index)}
        <span class="member">
          <Badge stance={null} look={{ colour, portrait: null }} size={leads ? 2.1 : 1.65}>
            {initials.get(name)}
          </Badge>
          <span class={leads ? 'clip' : 'unseen'}>{name}</span>
        </span>
      {/each}
      {#if party.length > MOST_DISCS}<span class="muted">+{party.length - MOST_DISCS}</span>{/if}
    </span>
    {#if stop?.session}
      <span class="played muted" title={when(stop.session.played)}>
        Played {daysAgo(stop.session.played)}
      </span>
    {/if}
    {#if leads}<span class="go">{stop?.session ? 'Continue' : 'Open'}</span>{/if}
  </button>
  <Menu class="quiet icon muted" label="Actions for {name}" groups={[items]}><Ellipsis size={17} /></Menu>
</li>

<style>
  li {
    gap: 0;
    padding-right: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  li:hover {
    background: var(--raised);
  }
  li .choice {
    display: grid;
    flex: 1;
    grid-template: 'story scene party played' / minmax(0, 2fr) minmax(0, 1fr) 13rem 11rem;
    gap: 1.2rem;
    padding: 0.7rem 0.6rem 0.7rem 1.6rem;
  }
  li .choice:hover:enabled {
    background: none;
  }
  .story,
  .scene {
    display: grid;
  }
  .names {
    align-items: baseline;
    gap: 0 0.7rem;
    min-width: 0;
  }
  .party,
  .member {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  .party {
    grid-area: party;
  }
  .played {
    grid-area: played;
    text-align: right;
  }

  .leads {
    align-items: start;
    margin-bottom: 0.8rem;
    border: 1px solid var(--line);
    border-radius: 0.7rem;
    background: var(--panel);
  }
  .leads .choice {
    grid-template: 'story played' 'scene scene' 'party go' / minmax(0, 1fr) auto;
    gap: 0.2rem 1.2rem;
    padding-block: 1.2rem 1.4rem;
  }
  .leads > :global([aria-haspopup]) {
    margin-top: 1.3rem;
  }
  .leads .title {
    font-size: 2.8rem;
    line-height: 1.25;
  }
  .leads .session {
    font-size: 1.2rem;
  }
  .leads .scene {
    display: flex;
    grid-area: scene;
    gap: 0.7rem;
  }
  .leads .party {
    flex-wrap: wrap;
    gap: 0.5rem 1.2rem;
    margin-top: 1rem;
  }
  .leads .member {
    gap: 0.5rem;
    max-width: 14rem;
  }
  .leads .played {
    align-self: start;
    margin-top: 0.35rem;
  }
  .go {
    grid-area: go;
    place-self: end;
    padding: 0.55rem 1.4rem;
    border-radius: var(--radius);
    color: var(--ground);
    background: var(--ink);
    font-weight: 650;
  }
  @media (width < 900px) {
    li:not(.leads) .choice {
      grid-template: 'story scene' 'party played' / minmax(0, 1fr) 11rem;
      row-gap: 0.4rem;
    }
    .played {
      text-align: left;
    }
  }
</style>
