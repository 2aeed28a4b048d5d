<script lang="ts">
  import { list } from '#shared/format/text';
  import { moment } from '#shared/format/time';
  import type { Untold } from '#shared/views/ledger';

  /** `ticked` are the ids of those that the players are to be told. */
  let {
    label,
    played,
    ticked = $bindable(),
  }: { label: string; played: Untold[]; ticked: string[] } = $props();
</script>

<ul aria-label={label}>
  {#each played as { id, clock, text, reveals } (id)}
    <li>
      <label class="check">
        <input name="tell" type="checkbox" value={id} bind:group={ticked} />
        <span class="grow">
          {text}
          {#if reveals.length > 0}<span class="tag">reveals {list(reveals)}</span>{/if}
        </span>
        <span class="muted small figure">{moment(clock)}</span>
      </label>
    </li>
  {/each}
</ul>

<style>
  li {
    border-top: 1px solid var(--line);
  }
  label {
    display: flex;
    gap: 0.6rem;
    padding-block: 0.35rem;
  }
</style>
