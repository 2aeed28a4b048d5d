<script lang="ts">
  import type { Ref } from '#shared/model/basics';
  import { reveal } from './reveal';

  let { thing, compact = true }: { thing: Ref; compact?: boolean } = $props();
</script>

<button
  type="button"
  class={{ compact }}
  aria-label="Reveal {thing.name}"
  title="Let the players know of {thing.name}"
  onclick={() => reveal(thing.id)}
>
  Reveal
</button>
