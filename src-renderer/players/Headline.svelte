<script lang="ts">
  /** The one thing to be read from across the room. It shrinks to keep to one line. */
  let { text, tone }: { text: string; tone?: string } = $props();
</script>

<p class={['title', tone]} style:--letters={text.length}>{text}</p>

<style>
  p {
    font-size: min(1rem + 4.2rem * var(--fit), 205cqw / var(--letters));
    line-height: 1.1;
  }
</style>
