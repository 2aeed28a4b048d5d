<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Look } from '#shared/model/look';
  import type { TokenStance } from '#shared/model/map';
  import { tintOf } from './look';
  import Portrait from './Portrait.svelte';

  interface Props {
    stance: TokenStance | null;
    look?: Look | null;
    /** In rems. */
    size?: number;
    children: Snippet;
  }

  let { stance, look, size = 1.65, children }: Props = $props();
</script>

<span class={['badge', stance]} aria-hidden="true" style:--size="{size}rem" style:background={tintOf(look)}>
  {@render children()}<Portrait {look} />
</span>

<style>
  .badge {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    color: var(--on-flame);
    background: #8ec9e6;
    font-size: calc(var(--size) * 0.45);
    line-height: 1;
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
