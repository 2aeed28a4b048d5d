<script lang="ts">
  import type { Handle } from '../../ui/focus';
  import type { TableDice } from '../model/table-dice.svelte';

  interface Props {
    dice: TableDice;
    pool: string;
    label: string;
    /** What the empty field says when each die is typed, and when only the successes are. */
    hints: { faces: string; count: string };
    handle?: Handle<HTMLElement>;
  }

  let { dice, pool, label, hints, handle }: Props = $props();
</script>

<input
  {@attach handle?.attach}
  bind:value={() => dice.pools[pool] ?? '', (text) => dice.type(pool, text)}
  name="dice {pool}"
  data-dice
  aria-label={label}
  title="Each die, or a count such as “2 successes”. Leave it empty, and the app rolls."
  autocomplete="off"
  placeholder={hints[dice.as]}
/>

<style>
  input {
    flex: 1;
    align-self: stretch;
    width: 0;
    border-color: var(--line);
    text-overflow: ellipsis;
  }
</style>
