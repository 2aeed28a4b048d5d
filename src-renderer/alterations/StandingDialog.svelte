<script lang="ts">
  import { alteration as text, distinct, moment, tally } from '#shared/format';
  import { ref } from '#shared/model/basics';
  import type { Alteration, Scope } from '#shared/model/spell';
  import { refuse, type Result } from '#shared/result';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import AlterationFields from '../cast/fields/AlterationFields.svelte';
  import { leadingSystem, SYSTEMS, systemsInUse } from '../systems';
  import Dialog from '../ui/Dialog.svelte';
  import { momentAfter, optional } from '../ui/formats';
  import ParsedInput from '../ui/ParsedInput.svelte';
  import Remove from '../ui/Remove.svelte';
  import SecretToggle from '../ui/SecretToggle.svelte';

  const table = getTable();

  const granted = live('ledger.granted', () => ({}));
  const { scene, stage } = table.view;
  const systems = systemsInUse(table).map(({ alterations }) => alterations);
  const units = distinct(
    systems.flatMap((system) => system.units),
    ([unit]) => unit,
  );

  let alteration = $state<Alteration>({
    reason: '',
    amount: 1,
    unit: SYSTEMS[leadingSystem(table)].alterations.units[0][0],
  });
  let until = $state<number | null>(null);
  let secret = $state(stage?.id !== scene.id);
  let chosen = $state(`scene ${scene.id}`);

  const keyOf = (scope: Scope): string => `${scope.kind} ${scope.kind === 'word' ? scope.name : scope.id}`;
  const groups = $derived.by((): [string, Scope[]][] => {
    const { scenes } = table.view;
    const words = systems
      .filter(({ units }) => units.some(([unit]) => unit === alteration.unit))
      .flatMap((system) => system.words(table));
    return [
      ['Scene', scenes.map((each) => ({ kind: 'scene', ...ref(each) }))],
      ['Character', table.present.map(({ id, name }) => ({ kind: 'character', id, name }))],
      ['Word', distinct(words).map((name) => ({ kind: 'word', id: null, name }))],
    ];
  });

  function submit(): Promise<Result<unknown>> {
    const scope =
      groups.flatMap(([, scopes]) => scopes).find((each) => keyOf(each) === chosen) ??
      refuse('Choose what it applies to.');
    return store.send('standing.add', { alteration, scope, until, secret });
  }
</script>

<Dialog draft="standing" title="Standing Alterations" action="Make it stand" width={38} {submit}>
  {#each table.view.standing as { id, alteration, scope, until, secret } (id)}
    <div class="box row">
      <b>{text(alteration)}</b>
      <span class="grow muted">
        {scope.name}, {until === null ? 'until removed' : `until ${moment(until)}`}
      </span>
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
    <p class="muted">
      A standing Alteration applies by itself to every spell in a scene, by a character or with a Word. Click
      it on the cast panel to waive it once.
    </p>
  {/each}
  <AlterationFields bind:alteration {units} />
  <div class="columns">
    <label class="field">
      <span>Applies to</span>
      <select bind:value={chosen}>
        {#each groups as [label, scopes] (label)}
          <optgroup {label}>
            {#each scopes as scope (keyOf(scope))}<option value={keyOf(scope)}>{scope.name}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
    <label class="field">
      <span>Until</span><ParsedInput
        bind:value={until}
        format={optional(momentAfter(table.view.clock))}
        placeholder="removed, 1 hour, or Day 3, 18:00"
      />
    </label>
  </div>
  <div class="row">
    <label class="check"><input type="checkbox" bind:checked={secret} />Secret</label>
    <span class="muted small">The players then see only the amount, and “Something unseen”.</span>
  </div>

  <table>
    <caption class="caption">Alterations that each has had so far</caption>
    <thead><tr><th>To</th><th>Easier</th><th>Harder</th><th>Reasons</th></tr></thead>
    <tbody>
      {#each granted.value ?? [] as { name, eased, hardened, reasons }, index (index)}
        <tr>
          <th scope="row">{name}</th>
          <td class="good">{eased}</td>
          <td class="bad">{hardened}</td>
          <td class="muted">
            {tally(reasons) || 'None'}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  table {
    border-collapse: collapse;
  }
  caption {
    padding: 0.4rem 0 0.2rem;
    text-align: left;
  }
  th,
  td {
    padding: 0.2rem 0.8rem 0.2rem 0;
    border-top: 1px solid var(--line);
    font-weight: inherit;
    text-align: left;
    vertical-align: top;
  }
  thead th {
    color: var(--muted);
    white-space: nowrap;
  }
  tbody th {
    min-width: 8rem;
  }
</style>
