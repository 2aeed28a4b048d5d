<script lang="ts">
  import { untrack } from 'svelte';
  import { joined } from '#shared/format';
  import { LIMITS, PHONES } from '#shared/limits';
  import type { Wish } from '#shared/model/wish';
  import type { Dealing, SpellForm } from '#shared/views/phone';
  import { asked } from './asked.svelte';
  import FreshButton from './FreshButton.svelte';
  import { keep, kept } from './kept';
  import { line } from './line.svelte';
  import QuestionField from './QuestionField.svelte';

  interface Props {
    name: string;
    forms: SpellForm[];
    first: SpellForm;
    dealing: Dealing | null;
  }

  let { name, forms, first, dealing }: Props = $props();

  /** The conditions are kept as they are typed, one a line. */
  type Typed = Omit<Wish, 'conditions'> & { conditions: string; isPageSecret?: boolean };
  const blank = ({ system }: SpellForm): Typed => ({
    system,
    picks: {},
    page: null,
    effect: '',
    conditions: '',
    secret: false,
  });
  let typed = $state(untrack(() => kept(`wish ${name}`, blank(first))));
  $effect(() => keep(`wish ${name}`, typed));

  /** A secret page is cast in secret. That does not pass to the next spell. */
  const isPageSecret = $derived(!!typed.page && !!typed.isPageSecret);
  const form = $derived(forms.find(({ system }) => system === typed.system) ?? first);
  /** What has left the scene since it was tapped no longer counts. */
  const wish = $derived<Wish>({
    system: form.system,
    picks: Object.fromEntries(
      form.questions.map(({ key, choices }) => [
        key,
        (typed.picks[key] ?? []).filter((pick) => choices.some((choice) => choice.key === pick)),
      ]),
    ),
    page: typed.page ?? null,
    effect: typed.effect,
    conditions: typed.conditions.split('\n').filter((condition) => condition.trim()),
    secret: typed.secret || isPageSecret,
  });
  const isBegun = $derived(
    !!wish.page ||
      !!wish.effect.trim() ||
      form.questions.some(({ key, isLarge }) => isLarge && wish.picks[key]?.length),
  );
  const usual = asked('phone.pages', () => ({}));
  const page = $derived(usual.value?.find((each) => each.wish.page === wish.page));
  const questions = $derived(form.questions.filter(({ isOccasion }) => isOccasion || !wish.page));
  const quote = asked('phone.quote', () => wish);
  const terms = $derived(quote.value?.spell?.terms);
  const precedent = $derived(quote.value?.precedent);
  let openKey = $state<string | null>(null);
  let refusal = $state('');
  const isProposed = $derived(dealing?.state === 'proposed');

  const propose = async (): Promise<unknown> =>
    (refusal = await line.move('phone.propose', $state.snapshot(wish)));
  const takeBack = async (): Promise<unknown> => (refusal = await line.move('phone.leave', {}));
</script>

<main class="page scroll" inert={isProposed} oninput={() => (refusal = '')}>
  {#if forms.length > 1 || usual.value?.length}
    <div class="row usual" role="group" aria-label="Usual spells">
      {#each forms.filter((each) => each !== form) as other (other.system)}
        <button onclick={() => (typed = { ...blank(other), effect: typed.effect })}>Use {other.name}</button>
      {/each}
      {#each usual.value ?? [] as { name, wish } (wish.page)}
        <button
          aria-pressed={wish.page === typed.page}
          onclick={() =>
            (typed = {
              ...structuredClone(wish),
              conditions: '',
              secret: typed.secret,
              isPageSecret: wish.secret,
            })}
        >
          <span class="clip">{name}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if wish.page}
    <div class="row chosen">
      <div class="grow">
        <h2 class="title" dir="auto">{page?.name ?? 'A spell from your book'}</h2>
        <p class="muted" dir="auto">{page?.text}</p>
      </div>
      <button onclick={() => Object.assign(typed, { secret: wish.secret, page: null })}>Change it</button>
    </div>
  {/if}
  {#each questions as question (question.key)}
    {const { key } = $derived(question)}
    <QuestionField
      {question}
      picks={wish.picks[key] ?? []}
      set={(picks) => (typed.picks[key] = picks.slice(-PHONES.picks))}
      isOpen={openKey === key}
      toggle={() => (openKey = openKey === key ? null : key)}
    />
  {/each}
  {#if !wish.page}<label class="ruled">
      <span>Effect</span>
      <input bind:value={typed.effect} maxlength={LIMITS.name} placeholder="what it should do" dir="auto" />
    </label>{/if}
  {#if precedent}
    <button
      class="quiet small muted precedent"
      onclick={() =>
        Object.assign(typed, {
          effect: precedent.effect || typed.effect,
          secret: typed.secret || precedent.secret,
        })}
    >
      <span dir="auto">Last ruled: {precedent.text}</span>
    </button>
  {/if}
  {#if form.takesConditions && !wish.page}
    <label class="ruled">
      <span>Delay it</span>
      <textarea
        bind:value={typed.conditions}
        aria-label="Conditions"
        rows="2"
        maxlength={LIMITS.text}
        placeholder="conditions, one a line"
        dir="auto"></textarea>
    </label>
  {/if}
</main>

<footer class="stack tight foot">
  {#if dealing?.state === 'declined'}
    <p role="status"><b>Turned down.</b> <span dir="auto">{dealing.word}</span></p>
  {/if}
  {#if refusal}<p class="bad small" role="alert">{refusal}</p>{/if}
  {#if terms}
    <div class="row price">
      <output class="title grow figure" aria-label="Price">{terms.price}</output>
      <span class="muted small">{terms.odds.success} to work,<br />{quote.value?.note}</span>
    </div>
    <p class="small">
      {#if terms.worstCase[0]}<span class="bad">{terms.worstCase[0]}</span> ·{/if}
      <span class="muted">{joined(terms.payment.map(({ text }) => text))}</span>
    </p>
  {:else}
    <p class="muted small">{quote.value?.note}</p>
  {/if}
  {#if isProposed}
    <div class="columns">
      <p class="small" role="status">
        <b>Proposed{wish.secret ? ' in secret' : ''}.</b> Waiting for the Director.
      </p>
      <FreshButton onclick={takeBack}>Take it back</FreshButton>
    </div>
  {:else}
    <div class="row">
      <button
        aria-pressed={wish.secret}
        disabled={isPageSecret}
        onclick={() => (typed.secret = !typed.secret)}
      >
        Secret
      </button>
      <FreshButton class="primary grow" disabled={!isBegun || !terms} onclick={propose}>
        {wish.secret ? 'Propose it in secret' : 'Propose it'}
      </FreshButton>
    </div>
  {/if}
</footer>

<style>
  [inert] {
    opacity: 0.55;
  }
  .usual {
    gap: 0.35rem;
    margin-bottom: 0.6rem;
    overflow-x: auto;
  }
  .usual button {
    max-width: 12rem;
    border-color: var(--edge);
    border-radius: 2rem;
    background: none;
  }
  .usual [aria-pressed='true'] {
    border-color: var(--ink);
  }
  .chosen {
    margin-bottom: 0.6rem;
  }
  .precedent {
    justify-content: flex-start;
    padding-inline: 0;
    text-align: left;
  }
  label.ruled {
    align-items: center;
    min-height: 44px;
    padding-block: 0.25rem;
  }
  input:not([type]),
  textarea {
    flex: 1;
    width: 0;
    resize: none;
  }
  .foot {
    border-top: 1px solid var(--line);
  }
  output {
    font-size: 2.2rem;
    line-height: 1;
  }
  .price span {
    line-height: 1.2;
    text-align: right;
  }
  .columns {
    align-items: center;
  }
</style>
