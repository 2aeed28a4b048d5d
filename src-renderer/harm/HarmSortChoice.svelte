<script lang="ts">
  import { getTable } from '../client/table';
  import Choice from '../ui/Choice.svelte';
  import type { HarmSort } from './answer';

  interface Props {
    sort: HarmSort;
    targetIds: (string | null)[];
    name: string;
    label: string;
  }

  let { sort = $bindable(), targetIds, name, label }: Props = $props();

  const table = getTable();

  // Only a character's Harm track tells mental from physical Harm. A token has just a count.
  const hasTrack = $derived(table.view.characters.some(({ id }) => targetIds.includes(id)));
  const options = $derived.by((): [HarmSort, string][] => {
    const mental: [HarmSort, string][] = hasTrack || sort === 'mental' ? [['mental', 'Mental Harm']] : [];
    return [['physical', 'Harm'], ...mental, ['healing', 'Heal']];
  });
</script>

<Choice {name} compact {label} bind:value={sort} {options} />
