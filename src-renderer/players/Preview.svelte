<script lang="ts">
  import ZoomOut from '@lucide/svelte/icons/a-arrow-down';
  import ZoomIn from '@lucide/svelte/icons/a-arrow-up';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Locate from '@lucide/svelte/icons/locate-fixed';
  import { PLAYERS_SCALE, steppedScale } from '#shared/limits';
  import type { Snapshot } from '#shared/views/app';
  import { keysText, perform } from '../client/actions';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { rootTextSize } from '../ui/appearance';
  import Display from './Display.svelte';
  import { STAGE_REMS } from './size';

  /** When the list above `isCrowded`, the picture folds away until it is asked for. */
  let { curtain, scale, isCrowded }: Pick<Snapshot['players'], 'curtain' | 'scale'> & { isCrowded: boolean } =
    $props();

  let open = $derived(!isCrowded);
  let width = $state(0);
  const shown = live('players.view', () => (open ? {} : null));
  const rem = $derived.by(() => {
    void store.snapshot?.preferences.textSize;
    return rootTextSize();
  });

  const follow = $derived(!!store.snapshot?.players.follow);

  // The size is read when the change's turn comes, so that each of several quick clicks counts.
  const resize = (step: -1 | 1): Promise<boolean> =>
    store.run('players.set', () => ({ scale: steppedScale(scale, step) }));
</script>

<section class="stack tight" aria-label="Players’ screen">
  <div class="row tools">
    <button class="quiet compact caption grow" aria-expanded={open} onclick={() => (open = !open)}>
      They see
    </button>
    <button
      class="quiet compact icon muted"
      data-repeats
      aria-label="Smaller text for the players"
      title="Smaller text"
      disabled={scale <= PLAYERS_SCALE.least}
      onclick={() => resize(-1)}
    >
      <ZoomOut size={15} />
    </button>
    <button
      class="quiet compact icon muted"
      data-repeats
      aria-label="Larger text for the players"
      title="Larger text"
      disabled={scale >= PLAYERS_SCALE.most}
      onclick={() => resize(1)}
    >
      <ZoomIn size={15} />
    </button>
    <button
      class={['quiet compact icon', { muted: !follow }]}
      aria-label="Follow my view"
      title="Follow my view: their map pans and zooms with yours"
      aria-pressed={follow}
      onclick={() => store.run('players.set', { follow: !follow })}
    >
      <Locate size={15} />
    </button>
    <button
      class={['quiet compact icon', { muted: !curtain }]}
      aria-label="Curtain"
      aria-pressed={curtain}
      title="Curtain: blank their screen ({keysText('Mod+B')})"
      onclick={() => perform('curtain')}
    >
      <EyeOff size={15} />
    </button>
  </div>
  {#if open}
    <div class="frame" bind:clientWidth={width} inert aria-hidden="true">
      <div
        style:width="{STAGE_REMS.width / scale}rem"
        style:height="{STAGE_REMS.height / scale}rem"
        style:scale={(width * scale) / (STAGE_REMS.width * rem)}
      >
        {#if shown.value}<Display shown={shown.value} {rem} />{/if}
      </div>
    </div>
  {/if}
</section>

<style>
  section {
    flex: none;
    padding: 0.4rem 0.5rem 0.5rem;
    border-top: 1px solid var(--line);
  }
  .tools {
    gap: 0;
  }
  .caption {
    flex: 1;
    padding-inline: 0.2rem;
    justify-content: flex-start;
    white-space: nowrap;
  }
  .frame {
    position: relative;
    aspect-ratio: 16 / 9;
    overflow: clip;
    border: 1px solid var(--edge);
    border-radius: 0.3rem;
  }
  .frame > div {
    position: absolute;
    transform-origin: 0 0;
  }
</style>
