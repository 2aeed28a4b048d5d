<script lang="ts">
  import { list, namesOf } from '#shared/format/text';
  import type { ConditionRule } from '#shared/model/spell';
  import type { TokenView } from '#shared/views/map';
  import { live } from '../../client/live.svelte';
  import { store } from '../../client/store.svelte';
  import { getTable, tokenFields } from '../../client/table';

  let { rule, makerId }: { rule: ConditionRule; makerId: string | null } = $props();

  const table = getTable();

  const answer = live('map.inZone', () => (rule.kind === 'near' ? { rule, makerId } : null));
  const inside = $derived(answer.value ?? []);
  // Making a token a thing takes it out of “anyone”, but does not help if the condition names it.
  const isForAnyone = $derived(rule.kind === 'near' && typeof rule.who === 'string');
  const tokens = $derived(
    table.view.scene.tokens.filter((token) => isForAnyone && inside.some(({ id }) => id === token.id)),
  );

  function makeThing(token: TokenView): Promise<boolean> {
    const was = tokenFields(token);
    return store.runWithUndo('token.edit', { tokenId: token.id, ...was, stance: 'thing', was });
  }
</script>

{#if inside.length > 0}
  <div class="wrap small" role="status" aria-label="In the zone">
    <p>
      In the zone already: <b>{list(namesOf(inside))}</b>. No one can set it off by walking in until it is
      empty.
    </p>
    {#each tokens as token (token.id)}
      <button type="button" class="compact" onclick={() => makeThing(token)}>
        <span class="clip">Make {token.name} a thing</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    padding-left: 0.5rem;
    border-left: 2px solid var(--fire);
  }
</style>
