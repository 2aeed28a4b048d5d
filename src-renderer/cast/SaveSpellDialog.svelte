<script lang="ts">
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { comparable } from '#shared/format/text';
  import type { SpellDraft } from '#shared/model/systems';
  import { withoutOccasion } from '#shared/spell-fields';
  import type { CharacterView } from '#shared/views/table';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import WhoSeesPage from './fields/WhoSeesPage.svelte';
  import { getCasting } from './model/casting.svelte';

  let { draft, caster }: { draft: SpellDraft; caster: CharacterView } = $props();

  const casting = getCasting();
  let name = $state(untrack(() => casting.nameOf(draft)));
  let keepsOccasion = $state(false);
  const titles = live('book.titles', () => ({}));
  const written = $derived(
    titles.value?.filter(({ casterId, isWritten }) => isWritten && casterId === caster.id),
  );
  const namesake = $derived(written?.find((each) => comparable(each.name) === comparable(name.trim())));
  const whole = $derived($state.snapshot(draft));
  const spell = $derived(withoutOccasion(whole, casting.spells.blank(draft) ?? whole));
</script>

<Dialog
  draft="save-spell {caster.id}"
  title="Write it in the book"
  action={namesake ? 'Replace it' : 'Write it in'}
  width={26}
  submit={() =>
    store.send('page.write', {
      name,
      draft: keepsOccasion ? whole : spell,
      pageId: null,
      replace: !!namesake,
    })}
>
  <label class="field"><span>Name</span><input name="name" bind:value={name} required /></label>
  {#if !dequal(spell, whole)}
    <div>
      <label class="check">
        <input type="checkbox" name="occasion" bind:checked={keepsOccasion} />Keep this occasion too
      </label>
      <p class="small muted">
        The target, one-off Alterations, and any Sources, Position, Risks or Fixed price.
      </p>
    </div>
  {/if}
  {#if namesake}<p class="fire">{caster.name}’s book has {namesake.name} already.</p>{/if}
  <WhoSeesPage {caster} secret={draft.secret} />
</Dialog>
