<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TokenStance } from '#shared/model/map';

  let { stance, children }: { stance: TokenStance | null; children: Snippet } = $props();
</script>

<span class={['badge', stance]} aria-hidden="true">{@render children()}</span>

<style>
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.65rem;
    height: 1.65rem;
    border-radius: 50%;
    color: var(--on-flame);
    background: #8ec9e6;
    font-size: 0.75rem;
    font-weight: 700;
  }
  .foe {
    border-radius: 0;
    background: #e5806f;
    clip-path: polygon(50% -8%, 108% 50%, 50% 108%, -8% 50%);
  }
  .bystander,
  .thing {
    border-radius: 0.3rem;
    background: #c4bbac;
  }
</style>
