<script lang="ts">
  import { alteration as text } from '#shared/format/spell';
  import { tally } from '#shared/format/story';
  import { moment } from '#shared/format/time';
  import OneOffDialog from '../cast/fields/OneOffDialog.svelte';
  import { isApplied, keyOf, toggleAlteration } from '../cast/model/alterations';
  import { getCasting } from '../cast/model/casting.svelte';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { dialogs } from '../ui/dialogs.svelte';
  import Remove from '../ui/Remove.svelte';
  import SecretToggle from '../ui/SecretToggle.svelte';
  import StandingDialog from './StandingDialog.svelte';

  const table = getTable();
  const casting = getCasting();
  const granted = live('ledger.granted', () => ({}));

  const draft = $derived(casting.agenda.isHeld || casting.striker ? null : casting.draft);
  const presets = $derived(draft ? casting.systemOf(draft).alterations.presets(table.view.rules) : []);
  const oneOffs = $derived(draft?.alterations.filter(({ presetId }) => presetId === null) ?? []);
</script>

<section aria-label="All Alterations">
  <div class="stack tight scroll">
    <h3 class="caption clip">{draft ? `On ${casting.caster?.name}’s spell` : 'On a spell'}</h3>
    {#if draft}
      <div class="wrap">
        {#each [...presets, ...oneOffs] as alteration (keyOf(alteration))}
          <button
            class="chip"
            aria-pressed={isApplied(draft, alteration)}
            onclick={() => toggleAlteration(draft, alteration)}
          >
            <span class="clip">{text(alteration)}</span>
          </button>
        {/each}
        <button class="quiet compact muted" onclick={() => dialogs.open(OneOffDialog, { draft })}>
          + Other
        </button>
      </div>
    {:else}
      <p class="muted small">Begin a spell on the panel first.</p>
    {/if}
  </div>

  <div class="scroll">
    <div class="row">
      <h3 class="caption grow">Standing</h3>
      <button
        class="quiet compact muted"
        aria-label="Add a standing Alteration"
        onclick={() => dialogs.open(StandingDialog, {})}
      >
        + Add
      </button>
    </div>
    {#each table.view.standing as { id, alteration, scope, until, secret } (id)}
      <div class="row standing">
        <p class="grow">
          {text(alteration)}
          <span class="muted small">
            {scope.name}, {until === null ? 'until removed' : `until ${moment(until)}`}
          </span>
        </p>
        <SecretToggle
          name={alteration.reason}
          {secret}
          set={(secret) => store.run('secret.set', { id, secret })}
        />
        <Remove
          label="Remove {alteration.reason}"
          onclick={() => store.runWithUndo('standing.remove', { standingId: id })}
        />
      </div>
    {:else}
      <p class="muted small">None. One applies by itself in a scene, to a character or with a Word.</p>
    {/each}
  </div>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" tabindex="0">
    <table aria-label="Alterations that each has had so far">
      <thead><tr class="caption"><th>So far</th><th>Easier</th><th>Harder</th></tr></thead>
      <tbody>
        {#each granted.value ?? [] as { id, name, eased, hardened, reasons } (id)}
          <tr>
            <th scope="row">{name} <span class="muted small">{tally(reasons)}</span></th>
            <td>{eased}</td>
            <td>{hardened}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr) minmax(0, 5fr);
    gap: 1.2rem;
    min-height: 0;
    padding: 0.2rem 1rem 0.4rem;
  }
  .caption {
    line-height: 24px;
  }
  .standing {
    align-items: start;
    gap: 0;
  }
  p span,
  th span {
    display: block;
    line-height: 1.2;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0 0 0.15rem 0.5rem;
    font-weight: inherit;
    text-align: right;
    vertical-align: top;
  }
  th:first-child {
    padding-left: 0;
    text-align: left;
  }
</style>
