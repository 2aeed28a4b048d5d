<script lang="ts">
  import type { Start } from '#shared/model/systems';
  import { refuse } from '#shared/result';
  import { NAMES, whole, type Format } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import type { SheetFieldsProps } from '../../system';

  let { sheet = $bindable(), start = $bindable() }: SheetFieldsProps<'normality'> = $props();

  // The text is kept apart, so that a blank line can be typed.
  let beliefs = $state(sheet.beliefs.join('\n'));

  function setBeliefs(text: string): void {
    beliefs = text;
    sheet.beliefs = text.split('\n').filter((line) => line.trim());
  }

  /** Each as NAME (first focus, second focus). */
  const MAGIC_WORDS: Format<Start['normality']['magicWords']> = {
    read: (text) =>
      text
        .split(/(?<=\))[\s,;]*/)
        .filter((item) => item.trim())
        .map((item) => {
          const [, name, first = '', second = ''] =
            /^\s*([^(),]+?)\s*\(\s*([^(),]+?)\s*,\s*([^(),]+?)\s*\)$/.exec(item) ?? [];
          if (!name) refuse('Type each Word with its two supernal foci, as FIRE (Ash, Salt).');
          const definition = start?.normality.magicWords.find((word) => word.name === name)?.definition ?? '';
          return { name, supernal: [first, second], definition };
        }),
    show: (words) => words.map(({ name, supernal }) => `${name} (${supernal.join(', ')})`).join(', '),
  };
</script>

<div class="figures">
  <label class="field"><span>Total SAN</span><ParsedInput bind:value={sheet.san} format={whole()} /></label>
  <label class="field">
    <span>Beliefs, one a line</span><textarea bind:value={() => beliefs, setBeliefs} rows="2"></textarea>
  </label>
  {#if start}
    <label class="field">
      <span>Lingering</span><ParsedInput bind:value={start.normality.lingering} format={whole()} />
    </label>
    <div class="columns">
      <label class="field">
        <span>Foci owned</span><ParsedInput
          bind:value={start.normality.foci}
          format={NAMES}
          placeholder="Watch, Chalk"
        />
      </label>
      <label class="field">
        <span>Magic Words known</span><ParsedInput
          bind:value={start.normality.magicWords}
          format={MAGIC_WORDS}
          placeholder="FIRE (Ash, Salt)"
        />
      </label>
    </div>
  {/if}
</div>

<style>
  .figures {
    display: grid;
    grid-template-columns: 6rem 1fr;
    gap: 0.5rem;
  }
</style>
