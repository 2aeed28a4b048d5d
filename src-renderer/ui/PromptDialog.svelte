<script lang="ts">
  import type { Result } from '#shared/result';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    label: string;
    action: string;
    value?: string;
    optional?: boolean;
    help?: string;
    submit: (text: string) => Promise<Result<unknown>>;
  }

  let { title, label, action, value = '', optional = false, help, submit }: Props = $props();
</script>

<Dialog {title} {action} submit={() => submit(value)} width={26}>
  {#if help}<p class="muted">{help}</p>{/if}
  <label class="field"><span>{label}</span><input bind:value required={!optional} /></label>
</Dialog>
