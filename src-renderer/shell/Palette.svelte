<script lang="ts">
  import { ACTIONS } from '#shared/actions';
  import { distinct, folded } from '#shared/format';
  import { casting } from '../casting/casting.svelte';
  import { quickActions } from '../characters/quick-actions';
  import { actionItems, perform } from '../client/perform';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { Highlight } from '../systems/wellspring/cast/highlight.svelte';
  import Options from '../systems/wellspring/cast/Options.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { MenuItem } from '../ui/Menu.svelte';

  function castAs(id: string): void {
    casting.select(id);
    perform('declare');
  }

  function goTo(sceneId: string): void {
    perform('table');
    if (sceneId !== store.table.scene.id) void store.run('scene.switch', { sceneId });
  }

  function campaignItems(): MenuItem[] {
    const { characters, scenes, waiting, active } = store.table;
    const conditions = distinct(
      waiting.flatMap((spell) => spell.conditions),
      ({ id }) => id,
    ).filter(({ rule }) => rule.kind === 'manual');
    return [
      ...store.present.map(({ id, name }) => ({ label: name, hint: 'Cast as', run: () => castAs(id) })),
      ...store.present.flatMap(({ name, saved }) =>
        saved.map((spell) => ({
          label: `${spell.name}, by ${name}`,
          hint: 'Saved spell',
          run: () => casting.load(spell.id),
        })),
      ),
      ...scenes.map(({ id, name }) => ({ label: name, hint: 'Scene', run: () => goTo(id) })),
      ...waiting.map(({ id, name }) => ({
        label: name,
        hint: 'Waiting spell',
        run: () => screen.seek('triggers', id),
      })),
      ...conditions.map(({ id, text, holds }) => ({
        label: `${holds ? 'Untick' : 'Tick'} ${text}`,
        hint: 'Condition',
        run: () => store.run('condition.tick', { conditionId: id, ticked: !holds }),
      })),
      ...active.map(({ id, name, maker }) => ({
        label: `End ${name}, by ${maker.name}`,
        hint: 'Active spell',
        run: () => store.run('spell.end', { spellId: id }),
      })),
      ...characters.flatMap((character) =>
        quickActions(character)
          .flat()
          .map(({ label, run }) => ({ label: `${character.name}: ${label}`, hint: 'Character', run })),
      ),
    ];
  }

  const items: MenuItem[] = [
    ...actionItems(ACTIONS.map(({ id }) => id).filter((id) => id !== 'palette')),
    ...(store.snapshot?.campaign ? campaignItems() : []),
  ];

  let search = $state('');
  const found = $derived.by(() => {
    const terms = folded(search).split(/\s+/);
    const starts = ({ label }: MenuItem): number => Number(folded(label).startsWith(folded(search)));
    return items
      .filter(({ label, hint = '' }) => terms.every((term) => folded(`${label} ${hint}`).includes(term)))
      .sort((a, b) => starts(b) - starts(a));
  });

  const highlight = new Highlight(
    () => found,
    ({ run }) => {
      screen.dialog = null;
      // Once the dialog has given the focus back.
      setTimeout(run);
    },
  );
</script>

<Dialog title="Find anything" width={36}>
  <input
    bind:value={search}
    aria-label="Action, character, spell or scene"
    placeholder="An action, character, spell or scene"
    {...highlight.inputProps}
    onkeydown={(event) => highlight.press(event)}
  />
  <Options {highlight} label="Matches" />
  {#if found.length === 0}<p class="muted">Nothing matches that.</p>{/if}
</Dialog>
