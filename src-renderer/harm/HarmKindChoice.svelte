<script lang="ts">
  import type { HarmKind } from '#shared/model/basics';
  import Choice from '../ui/Choice.svelte';

  let { kind = $bindable(), label }: { kind: HarmKind; label: string } = $props();
</script>

<Choice
  compact
  {label}
  bind:value={kind}
  options={[
    ['physical', 'Physical'],
    ['mental', 'Mental'],
  ]}
/>
