<script lang="ts">
  import { capital } from '#shared/format/text';
  import { Stance, TokenStance } from '#shared/model/map';
  import Choice from '../ui/Choice.svelte';

  let { stance = $bindable(), canBeThing = false }: { stance: TokenStance; canBeThing?: boolean } = $props();
  const options = $derived(
    (canBeThing ? TokenStance : Stance).options.map((each) => [each, capital(each)] as const),
  );
</script>

<Choice name="stance" label="Whose side" bind:value={stance} {options} />
