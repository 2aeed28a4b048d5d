<script lang="ts">
  import type { Result } from '#shared/result';
  import Dialog from './Dialog.svelte';

  interface Props {
    draft: string;
    title: string;
    label: string;
    action: string;
    value?: string;
    optional?: boolean;
    help?: string;
    submit: (text: string) => Promise<Result<unknown>>;
  }

  let { draft, title, label, action, value = '', optional = false, help, submit }: Props = $props();
</script>

<Dialog {draft} {title} {action} submit={() => submit(value)} width={26}>
  {#if help}<p class="muted">{help}</p>{/if}
  <label class="field"><span>{label}</span><input name="text" bind:value required={!optional} /></label>
</Dialog>
