<script lang="ts">
  import { number } from '#shared/format/text';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import Details from '../ui/Details.svelte';
  import SecretToggle from '../ui/SecretToggle.svelte';

  const PAGE = 20;

  let { total }: { total: number } = $props();

  let open = $state(false);
  let count = $state(PAGE);
  const past = live('spells.past', () => (open ? { count } : null));
</script>

<details class="past" bind:open>
  <summary>{number(total)} that {total === 1 ? 'is' : 'are'} no longer waiting</summary>
  <ul aria-label="Past spells">
    {#each past.value ?? [] as spell (spell.id)}
      <li class="row">
        <details class="grow">
          <summary>
            <b>{spell.name}</b> by {spell.maker.name} <span class="tag">{spell.status}</span>
          </summary>
          <Details rows={spell.history} />
        </details>
        <SecretToggle
          name={spell.name}
          secret={spell.secret}
          set={(secret) => store.run('secret.set', { id: spell.castId, secret })}
        />
      </li>
    {/each}
  </ul>
  {#if total > count}<button onclick={() => (count += PAGE)}>Show earlier spells</button>{/if}
</details>

<style>
  .past {
    margin-top: 0.5rem;
  }
  ul {
    max-width: 48rem;
    margin: 0.4rem 0 0.4rem 1rem;
  }
  li {
    align-items: start;
    padding-block: 0.3rem;
    border-top: 1px solid var(--line);
  }
  b {
    color: var(--ink);
  }
</style>
