<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { CharacterView } from '#shared/views/table';
  import { getTable } from '../../client/table';
  import { dialogs } from '../../ui/dialogs.svelte';
  import type { Control } from '../../ui/forms';
  import { TERMS } from '../../ui/glossary';
  import GlossaryDialog from '../../ui/GlossaryDialog.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import { getCasting } from '../model/casting.svelte';
  import type { Spell } from '../model/spell.svelte';
  import type { Extra } from '../model/system';

  interface Props {
    spell: Spell;
    caster: CharacterView;
    /** The spell is one side of an opposed cast. */
    isOpposed?: boolean;
    /** Other things to cast, and what can be done with the spell as a whole. */
    others?: MenuItem[];
    keeping?: MenuItem[];
  }

  let { spell, caster, isOpposed = false, others = [], keeping = [] }: Props = $props();

  const table = getTable();
  const casting = getCasting();
  const { draft, dice } = $derived(spell);
  const { cast } = $derived(casting.systemOf(draft));
  const extras = $derived<Extra[]>([
    ...cast.extras(draft, table.view),
    ['Harm or healing', !!draft.harm || !!draft.delay],
    ['Effect on its targets', draft.onTargets !== null],
    ['Secret', draft.secret],
  ]);

  $effect.pre(() => {
    const set = extras.filter(([, isSet]) => isSet);
    void spell.extras;
    untrack(() => set.forEach(([label]) => spell.show(label)));
  });

  /** Does something that adds fields to the panel, and goes to the first of them. */
  async function adding(work: () => unknown): Promise<void> {
    const fields = (): Control[] => [
      ...(casting.form.element?.querySelectorAll<Control>('input, textarea') ?? []),
    ];
    const before = fields();
    work();
    await tick();
    const added = fields().filter((field) => !before.includes(field));
    (added.find(({ type }) => type.startsWith('text')) ?? added[0])?.focus();
  }

  function reveal(label: string): void {
    spell.show(label);
    if (label === 'Secret') draft.secret = true;
  }

  /** Not offered inside a dialog, which it would replace. */
  const glossary = {
    label: 'What the terms mean',
    run: () => dialogs.open(GlossaryDialog, { terms: TERMS[draft.system] }),
  };

  const canDelay = $derived(!isOpposed && !draft.delay && cast.isDelayable(draft, caster));
  const groups = $derived<MenuItem[][]>([
    [
      ...extras
        .filter(([label]) => !spell.shows(label))
        .map(([label]) => ({ label, run: () => adding(() => reveal(label)) })),
      ...(canDelay ? [{ label: 'Delay it', run: () => adding(() => casting.startDelay(draft)) }] : []),
    ],
    others,
    keeping,
    [
      dice.as === 'faces'
        ? { label: `Type only how many ${cast.counted}`, run: () => (dice.as = 'count') }
        : { label: 'Type each die', run: () => (dice.as = 'faces') },
      ...(dialogs.current ? [] : [glossary]),
    ],
  ]);
</script>

<Menu class="quiet" {groups}>More</Menu>
