<script lang="ts">
  import { distinct } from '#shared/format/text';
  import { ref } from '#shared/model/basics';
  import type { Alteration, Scope } from '#shared/model/spell';
  import { refuse, type Result } from '#shared/result';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import AlterationFields from '../cast/fields/AlterationFields.svelte';
  import { leadingSystem, SYSTEMS, systemsInUse } from '../systems';
  import Dialog from '../ui/Dialog.svelte';
  import { momentAfter, optional } from '../ui/formats';
  import ParsedInput from '../ui/ParsedInput.svelte';

  const table = getTable();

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

<Dialog draft="standing" title="A standing Alteration" action="Make it stand" width={38} {submit}>
  <p class="muted">
    It applies by itself to every spell in a scene, by a character or with a Word. Click it on the cast panel
    to waive it once.
  </p>
  <AlterationFields bind:alteration {units} />
  <div class="columns">
    <label class="field">
      <span>Applies to</span>
      <select name="scope" bind:value={chosen}>
        {#each groups as [label, scopes] (label)}
          <optgroup {label}>
            {#each scopes as scope (keyOf(scope))}<option value={keyOf(scope)}>{scope.name}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
    <label class="field">
      <span>Until</span><ParsedInput
        name="until"
        bind:value={until}
        format={optional(momentAfter(table.view.clock))}
        placeholder="removed, 1 hour, or Day 3, 18:00"
      />
    </label>
  </div>
  <div class="row">
    <label class="check"><input name="secret" type="checkbox" bind:checked={secret} />Secret</label>
    <span class="muted small">The players then see only the amount, and “Something unseen”.</span>
  </div>
</Dialog>
