<script lang="ts">
  import Stepper from './Stepper.svelte';

  let { count = $bindable() }: { count: number } = $props();
</script>

<span class="muted figure">How many</span><Stepper
  name="count"
  label="How many"
  bind:value={count}
  min={1}
  max={20}
/>
