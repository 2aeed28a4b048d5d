<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';

  /** The notes on something that is in another scene, or has fallen or been removed. */
  let { name, text }: { name: string; text: string } = $props();
</script>

<Dialog title="Prep for {name}" width={34}>
  <p dir="auto">{text}</p>
</Dialog>

<style>
  p {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
