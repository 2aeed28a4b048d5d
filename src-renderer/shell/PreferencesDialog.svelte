<script lang="ts">
  import type { Preferences } from '#shared/model/basics';
  import { store } from '../client/store.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const ROWS: { key: keyof Preferences; label: string; options: [string, string][] }[] = [
    {
      key: 'theme',
      label: 'Theme',
      options: [
        ['dark', 'Dark'],
        ['light', 'Light'],
        ['system', 'As the system'],
      ],
    },
    {
      key: 'textSize',
      label: 'Text size',
      options: [
        ['small', 'Small'],
        ['medium', 'Medium'],
        ['large', 'Large'],
      ],
    },
    {
      key: 'motion',
      label: 'Motion',
      options: [
        ['system', 'As the system'],
        ['reduced', 'Reduced'],
      ],
    },
  ];

  const preferences = $derived(store.snapshot?.preferences);
</script>

<Dialog title="Appearance" width={26}>
  {#if preferences}
    {#each ROWS as { key, label, options } (key)}
      <div class="field">
        <span>{label}</span>
        <Choice
          name={key}
          {label}
          {options}
          bind:value={
            () => preferences[key] as string,
            (value) => store.run('app.preferences', () => ({ ...preferences, [key]: value }))
          }
        />
      </div>
    {/each}
  {/if}
</Dialog>
