<script lang="ts">
  import type { PhoneStatus } from '#shared/views/phone';
  import { store } from '../client/store.svelte';

  let { phones }: { phones: PhoneStatus[] } = $props();

  const isTaken = ({ character }: PhoneStatus): boolean =>
    phones.some((each) => each.isSeated && each.character?.id === character?.id);

  function stateOf(phone: PhoneStatus): string {
    if (phone.isSeated) return phone.isConnected ? 'connected' : 'offline';
    if (!phone.character) return 'is picking a character';
    return isTaken(phone) ? 'asks to take over from another phone' : 'asks to be let in';
  }
</script>

<ul class="stack tight" aria-label="Phones">
  {#each phones as phone (phone.id)}
    {const name = $derived(phone.character?.name ?? 'A phone')}
    <li class="row">
      <span class="grow">
        <b>{name}</b>
        <span class={phone.isSeated && phone.isConnected ? 'good' : 'muted'}>{stateOf(phone)}</span>
      </span>
      {#if phone.character && !phone.isSeated}
        <button
          type="button"
          class="compact primary"
          aria-label="Let {name} in"
          onclick={() => store.run('phones.letIn', { phoneId: phone.id })}
        >
          Let in
        </button>
      {/if}
      <button
        type="button"
        class="compact"
        aria-label="{phone.isSeated ? 'Unseat' : 'Turn away'} {name}"
        onclick={() => store.run('phones.unseat', { phoneId: phone.id })}
      >
        {phone.isSeated ? 'Unseat' : 'Turn away'}
      </button>
    </li>
  {/each}
</ul>
