<script lang="ts">
  import type { HarmKind } from '#shared/model/basics';
  import Choice from '../ui/Choice.svelte';

  let { kind = $bindable(), name, label }: { kind: HarmKind; name?: string; label: string } = $props();
</script>

<Choice
  {name}
  compact
  {label}
  bind:value={kind}
  options={[
    ['physical', 'Physical'],
    ['mental', 'Mental'],
  ]}
/>
