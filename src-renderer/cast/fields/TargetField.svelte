<script lang="ts">
  import { comparable, namesOf } from '#shared/format/text';
  import type { Target } from '#shared/model/spell';
  import { getTable } from '../../client/table';
  import ParsedInput from '../../ui/ParsedInput.svelte';
  import Suggest from '../../ui/Suggest.svelte';

  /** `onchange` is called when the targets are replaced, but not while the first ones are being typed. */
  let { targets = $bindable(), onchange }: { targets: Target[]; onchange?: () => void } = $props();

  const table = getTable();
  const list = $props.id();
  const known = $derived<Target[]>([
    ...targets.filter(({ id }) => id),
    ...table.view.scene.markers,
    ...table.present,
  ]);

  /** By a whole name, or by a first name that only one character has. */
  function find(name: string): Target | undefined {
    const typed = comparable(name.trim());
    const [only, second] = table.here.filter(
      (each) => /^(\S+) \D/.exec(comparable(each.name))?.[1] === typed,
    );
    return known.find((each) => comparable(each.name) === typed) ?? (second ? undefined : only);
  }

  /** The id is taken at once, so that a secret token stays secret if it leaves the map before the cast. */
  function read(text: string): Target[] {
    // Words and separators take turns, with the words at the even places.
    const parts = text.split(/(,|;|\s+and\s+)/);
    const upTo = (last: number): string =>
      parts
        .slice(0, last + 1)
        .join('')
        .trim();
    const found: Target[] = [];
    while (parts.length > 0) {
      // A name may have a comma or an "and" of its own, so the longest known one wins.
      const longest = parts.findLastIndex((_, last) => last % 2 === 0 && find(upTo(last)));
      const last = Math.max(0, longest);
      const name = upTo(last);
      parts.splice(0, last + 2);
      const target = find(name);
      if (name) found.push({ id: target?.id ?? null, name: target?.name ?? name });
    }
    return found;
  }

  const show = (all: Target[]): string => namesOf(all).join(', ');
  const before = $derived(targets.filter(({ id }) => id));

  let hadTargets = false;

  function set(typed: Target[]): void {
    if (hadTargets && show(typed) !== show(targets)) onchange?.();
    targets = typed;
  }
</script>

<ParsedInput
  bind:value={() => targets, set}
  format={{ read, show }}
  name="targets"
  aria-label="At target"
  placeholder="whom or what"
  title="Type names, or Shift+click markers on the map"
  onfocusin={() => (hadTargets = targets.length > 0)}
  {list}
/>
<Suggest
  id={list}
  options={known.map((each) => show(before.some(({ id }) => id === each.id) ? [each] : [...before, each]))}
/>
