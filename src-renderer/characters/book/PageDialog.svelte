<script lang="ts">
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import type { System } from '#shared/model/basics';
  import { SpellDraft } from '#shared/model/systems';
  import { isUnnamed } from '#shared/unnamed-target';
  import { withoutOccasion } from '#shared/spell-fields';
  import { refuse, type Result } from '#shared/result';
  import type { PageView } from '#shared/views/book';
  import WhoSeesPage from '../../cast/fields/WhoSeesPage.svelte';
  import { Answers } from '../../cast/model/answers.svelte';
  import { getCasting } from '../../cast/model/casting.svelte';
  import { Spell } from '../../cast/model/spell.svelte';
  import { live } from '../../client/live.svelte';
  import { store } from '../../client/store.svelte';
  import { getTable } from '../../client/table';
  import Dialog from '../../ui/Dialog.svelte';
  import { commitTyping } from '../../ui/forms';

  /** It rewrites `page`, or writes a new one. */
  let props: { casterId: string; system: System; page?: PageView } = $props();

  const table = getTable();
  const casting = getCasting();
  const { casterId, system, page } = untrack(() => ({ ...props }));
  const caster = $derived(table.present.find(({ id }) => id === casterId));
  const blank = casting.spells.blank({ casterId, system }) ?? refuse('They have no book to write in.');
  const first: SpellDraft = page
    ? { ...page.draft, targets: page.draft.targets.filter((each) => !isUnnamed(each)) }
    : blank;

  const subject = `${casterId} ${page?.id ?? system}`;
  const Kept = z.object({ name: z.string(), draft: SpellDraft });
  const { values } = new Answers(`page ${subject}`, Kept, () => ({
    name: page?.givenName ?? '',
    draft: structuredClone(first),
  }));
  const { Opening, Fields, extras } = casting.systemOf(first).cast;
  const set = extras(values.draft, table.view).flatMap(([label, isSet]) => (isSet ? label : []));
  const spell = new Spell(values.draft, {
    extras: [...set, 'Harm or healing', ...(first.onTargets ? ['Effect on its targets'] : []), 'Secret'],
  });
  const asked = live('cast.quote', () => ({ draft: values.draft, opposed: false }));
  const spellAlone = $derived(withoutOccasion($state.snapshot(values.draft), blank));

  function submit(): Promise<Result<unknown>> {
    commitTyping();
    return store.send('page.write', { ...values, pageId: page?.id ?? null, replace: false });
  }
</script>

<Dialog
  draft="page {subject}"
  borrows
  title={page ? `Rewrite ${page.name}` : `A page for ${caster?.name}`}
  action={page ? 'Save' : 'Write it in'}
  width={32}
  {submit}
>
  <label class="inset">
    <span>Name</span><input
      name="name"
      bind:value={values.name}
      placeholder="if it has one"
      autocomplete="off"
      dir="auto"
    />
  </label>
  {#if caster}
    <div>
      <Opening {spell} {caster} quote={asked.value} />
      <Fields {spell} {caster} quote={asked.value} isPage />
    </div>
  {/if}
  {#if !dequal(spellAlone, $state.snapshot(values.draft))}
    <p class="row small muted">
      <span class="grow">
        An occasion is written in too, such as a target, a Position or a one-off Alteration.
      </span>
      <button type="button" class="compact" onclick={() => Object.assign(values.draft, spellAlone)}>
        Take that out
      </button>
    </p>
  {/if}
  {#if caster}<WhoSeesPage {caster} secret={values.draft.secret} />{/if}
</Dialog>
