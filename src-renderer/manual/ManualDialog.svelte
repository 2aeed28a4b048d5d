<script lang="ts">
  import { tick } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { PAGES } from './pages';

  /** `address` is a page's file, with a heading's slug after `#`. */
  let { address = 'table.md' }: { address?: string } = $props();

  const [file, slug] = $derived(address.split('#'));
  const page = $derived(PAGES.find((each) => each.file === file));
  let article = $state<HTMLElement>();
  let html = $state('');

  async function show(text: string, heading: string | undefined): Promise<void> {
    const { render } = await import('./render');
    html = render(text);
    await tick();
    (document.getElementById(`manual-${heading}`) ?? article?.firstElementChild)?.scrollIntoView();
  }

  $effect(() => void show(page?.text ?? '', slug));

  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a')?.getAttribute('href');
    if (!link) return;
    event.preventDefault();
    address = link.startsWith('#') ? `${file}${link}` : link;
  }
</script>

<Dialog title="Manual" width={72}>
  <div class="manual">
    <nav class="stack scroll" aria-label="Pages of the manual">
      {#each PAGES as each (each.file)}
        <button
          type="button"
          class="choice"
          aria-current={each === page}
          onclick={() => (address = each.file)}
        >
          {each.title}
        </button>
      {/each}
    </nav>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events -->
    <article
      bind:this={article}
      class="stack scroll"
      tabindex="0"
      aria-label={page?.title}
      onclick={follow}
      onauxclick={follow}
    >
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- it is the app's own manual, with no user's text in it -->
      {@html html}
    </article>
  </div>
</Dialog>

<style>
  .manual {
    display: grid;
    grid-template: minmax(0, 1fr) / 13rem minmax(0, 1fr);
    gap: 1.2rem;
    height: calc(93vh - 7rem);
  }
  nav {
    gap: 0;
  }
  article {
    padding-right: 0.8rem;
    line-height: 1.5;
    overflow-wrap: break-word;
  }
  article :global {
    h2,
    h3 {
      font: 600 1.9rem/1.2 var(--serif);
    }
    h3 {
      margin-top: 0.6rem;
      font-size: 1.45rem;
    }
    ul,
    ol {
      padding-left: 1.4rem;
      list-style: revert;
    }
    table {
      border-collapse: collapse;
    }
    th,
    td {
      padding: 0.25rem 0.8rem 0.25rem 0;
      border-bottom: 1px solid var(--line);
      text-align: left;
      vertical-align: top;
    }
    a,
    code {
      color: var(--fire);
    }
    pre {
      margin: 0;
      white-space: pre-wrap;
    }
    img {
      max-width: 100%;
      border: 1px solid var(--line);
    }
  }
</style>
