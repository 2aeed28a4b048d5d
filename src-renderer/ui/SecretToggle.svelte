<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';

  let { secret, name, set }: { secret: boolean; name: string; set: (secret: boolean) => unknown } = $props();
</script>

<button
  type="button"
  class={['quiet compact icon', { muted: !secret, normality: secret }]}
  aria-label={secret ? `Show ${name} to the players` : `Hide ${name} from the players`}
  title={secret ? 'Secret. Click to show it to the players.' : 'Click to make it secret.'}
  onclick={() => set(!secret)}
>
  {#if secret}<EyeOff size={14} />{:else}<Eye size={14} />{/if}
</button>
