<script lang="ts">
  import { distinct } from '#shared/format/text';

  let { id, options }: { id: string; options: string[] } = $props();
</script>

<datalist {id}>
  {#each distinct(options) as option (option)}<option value={option}></option>{/each}
</datalist>
