<script lang="ts">
  import { refuse, type Result } from '#shared/result';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../../../client/store.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { optional, whole } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';

  let { character }: { character: CharacterView } = $props();

  let xp = $state<number | null>(null);
  let reason = $state('');

  const send = (sign: 1 | -1): Promise<Result<unknown>> =>
    store.send('character.awardXp', {
      characterId: character.id,
      xp: sign * (xp || refuse('Give an amount of XP.')),
      reason,
    });
</script>

<Dialog
  draft="award {character.id}"
  title="XP for {character.name}"
  action="Award it"
  width={26}
  submit={() => send(1)}
>
  <label class="field">
    <span>XP</span><ParsedInput name="xp" bind:value={xp} format={optional(whole())} inputmode="numeric" />
  </label>
  <label class="field">
    <span>For what</span><input name="reason" bind:value={reason} autocomplete="off" />
  </label>
  {#snippet buttons(finish)}
    <button type="button" onclick={() => finish(() => send(-1))}>Take it back</button>
  {/snippet}
</Dialog>
