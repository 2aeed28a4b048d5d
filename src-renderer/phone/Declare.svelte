<script lang="ts">
  import { pageLine } from '#shared/format/spell';
  import { LIMITS } from '#shared/limits';
  import type { Wish } from '#shared/model/wish';
  import type { PhoneQuote, SeatedView } from '#shared/views/phone';
  import { labelOf, type Hand } from './hand.svelte';
  import QuestionField from './QuestionField.svelte';
  import UsualPages from './UsualPages.svelte';

  let { view, hand, turnTo }: { view: SeatedView; hand: Hand; turnTo(page: Wish): void } = $props();

  const { written, form } = $derived(hand);
  const page = $derived(hand.book.value?.pages.find(({ wish }) => wish?.page === written.page));
  const precedent = $derived(hand.quote.value?.precedent);

  function follow({ effect, secret }: NonNullable<PhoneQuote['precedent']>): void {
    written.effect = effect || written.effect;
    written.secret ||= secret;
  }
</script>

<main class="page scroll">
  <fieldset disabled={hand.isLocked}>
    <UsualPages {hand} {turnTo}>
      {#each view.forms.filter((each) => each !== form) as { system, name } (system)}
        <button onclick={() => hand.switchTo(system)}>Use {name}</button>
      {/each}
    </UsualPages>
    {#if written.page}
      <div class="row chosen">
        <div class="grow">
          <h2 class="title" dir="auto">{labelOf(written.page)}</h2>
          {#if page}<p class="muted small" dir="auto">{pageLine(page)}</p>{/if}
        </div>
        <button onclick={() => hand.leavePage()}>Change it</button>
      </div>
    {/if}
    {#each hand.questions as question (question.key)}<QuestionField {question} {hand} />{/each}
    {#if !written.page}
      <label class="ruled">
        <span>Effect</span>
        <input
          bind:value={written.effect}
          maxlength={LIMITS.name}
          placeholder="what it should do"
          dir="auto"
        />
      </label>
    {/if}
    {#if precedent}
      <button class="quiet small muted precedent" onclick={() => follow(precedent)}>
        <span dir="auto">Last ruled: {precedent.text}</span>
      </button>
    {/if}
    {#if form?.takesConditions && !written.page}
      <label class="ruled">
        <span>Delay it</span>
        <textarea
          bind:value={written.conditions}
          aria-label="Conditions"
          rows="2"
          maxlength={LIMITS.text}
          placeholder="conditions, one a line"
          dir="auto"></textarea>
      </label>
    {/if}
  </fieldset>
</main>

<style>
  .chosen {
    margin-bottom: 0.6rem;
  }
  .precedent {
    justify-content: flex-start;
    padding-inline: 0;
    text-align: left;
  }
</style>
