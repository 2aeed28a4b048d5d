<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { joined, list } from '#shared/format';
  import type { ConditionView, WaitingView } from '#shared/views/table';
  import { getCasting } from '../cast/model/casting.svelte';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { systemsInUse } from '../systems';
  import { dialogs } from '../ui/dialogs.svelte';
  import Meter from '../ui/Meter.svelte';
  import { prompt } from '../ui/prompt';
  import SecretToggle from '../ui/SecretToggle.svelte';
  import KnownAs from '../unmet/KnownAs.svelte';
  import HolderDialog from './HolderDialog.svelte';

  let { spell }: { spell: WaitingView } = $props();

  const table = getTable();
  const casting = getCasting();
  let card = $state<HTMLElement>();

  $effect(() => {
    if (screen.seekId !== spell.id) return;
    card?.focus();
    screen.seekId = null;
  });

  const reword = ({ id, text }: ConditionView): void =>
    prompt({
      draft: `condition ${id}`,
      title: 'Reword the condition',
      label: 'Condition',
      action: 'Reword',
      value: text,
      submit: (text) => store.send('condition.reword', { conditionId: id, text }),
    });

  async function tick({ id, holds }: ConditionView, box: HTMLInputElement): Promise<void> {
    if (!(await store.run('condition.tick', { conditionId: id, ticked: box.checked }))) box.checked = holds;
  }
</script>

<article bind:this={card} class="card stack" tabindex="-1" aria-label={spell.name}>
  <div>
    <div class="row">
      <h3 class="title">{spell.name}</h3>
      {#if spell.secret}<span class="tag">secret</span>{/if}
      <SecretToggle
        name={spell.name}
        secret={spell.secret}
        set={(secret) => store.run('secret.set', { id: spell.castId, secret })}
      />
      <span class="grow"></span>
      <b class="figure">{spell.met} of {spell.conditions.length}</b>
    </div>
    <p class="muted">
      {joined([
        spell.effect !== spell.name && spell.effect,
        `Laid by ${spell.maker.name}`,
        spell.whereabouts,
      ])}
    </p>
  </div>
  <Meter parts={[[spell.met / spell.conditions.length, 'flame']]} />
  <p class="fire">{spell.outlook}</p>
  <ul>
    {#each spell.conditions as condition (condition.id)}
      {const { id, text, rule, holds, note, broken, sharedWith, secret } = $derived(condition)}
      <li class="row">
        {#if rule.kind === 'manual'}
          <label class="check grow">
            <input
              type="checkbox"
              checked={holds}
              onchange={(event) => tick(condition, event.currentTarget)}
            />
            <span>
              {text}{#if sharedWith.length > 0}<span class="muted small note">
                  Shared with {list(sharedWith)}
                </span>{/if}
            </span>
          </label>
        {:else}
          <span class={holds ? 'good' : 'muted'}>
            {#if rule.kind === 'near'}<MapPin size={15} />{:else}<Clock size={15} />{/if}
          </span>
          <span class="grow">
            {text} <span class={['tag', { good: holds }]}>{holds ? 'holds' : 'not now'}</span>
            <span class={['small note', { bad: broken, muted: !broken }]}>
              {joined([note, sharedWith.length > 0 && `Shared with ${list(sharedWith)}`])}
            </span>
          </span>
        {/if}
        <KnownAs thing={{ id, name: text }} />
        <SecretToggle name={text} {secret} set={(secret) => store.run('secret.set', { id, secret })} />
        <button class="quiet compact icon muted" aria-label="Reword {text}" onclick={() => reword(condition)}>
          <Pencil size={13} />
        </button>
      </li>
    {/each}
  </ul>
  <div class="wrap">
    <button onclick={() => store.run('spell.fire', { spellId: spell.id })}>Fire it now</button>
    <button onclick={() => dialogs.open(HolderDialog, { spell })}>Pass on or hold</button>
    {#each systemsInUse(table).flatMap( ({ cast }) => cast.spellActions(spell, casting) ) as { label, run } (label)}
      <button onclick={run}>{label}</button>
    {/each}
    <button onclick={() => store.runWithUndo('spell.end', { spellId: spell.id })}>Cancel it</button>
  </div>
</article>

<style>
  ul {
    columns: 2 20rem;
    column-gap: 2rem;
  }
  li {
    align-items: flex-start;
    gap: 0;
    padding: 0.12rem 0;
    break-inside: avoid;
  }
  li > span:first-child {
    display: flex;
    margin: 0.15rem 0.45rem 0 0;
  }
  .note {
    display: block;
  }
  .tag.good {
    color: var(--good);
  }
</style>
