<script lang="ts">
  import type { Stance } from '#shared/model/map';
  import Choice from '../ui/Choice.svelte';

  let { stance = $bindable() }: { stance: Stance } = $props();
</script>

<Choice
  label="Whose side"
  bind:value={stance}
  options={[
    ['friend', 'Friend'],
    ['foe', 'Foe'],
    ['bystander', 'Bystander'],
  ]}
/>
