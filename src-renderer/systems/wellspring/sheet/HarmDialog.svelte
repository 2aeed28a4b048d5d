<script lang="ts">
  import type { HarmKind } from '#shared/model/harm';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../../../client/store.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import HarmKindChoice from './HarmKindChoice.svelte';

  let { character }: { character: CharacterView } = $props();
  const harm = $state({ amount: 1, kind: 'physical' as HarmKind, reason: '' });
</script>

<Dialog
  draft="harm {character.id}"
  title="{character.name} takes Harm"
  action="Take it"
  submit={() => store.send('character.harm', { characterId: character.id, ...harm })}
>
  <div class="row">
    <Stepper label="Harm" bind:value={harm.amount} min={1} />
    <span class="grow muted small">1 Lesser, 2 Moderate, 3 Severe</span>
    <HarmKindChoice label="Kind" bind:kind={harm.kind} />
  </div>
  <label class="field"><span>From what</span><input bind:value={harm.reason} /></label>
</Dialog>
