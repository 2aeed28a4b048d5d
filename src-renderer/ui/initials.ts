import { distinct, namesOf } from '#shared/format/text';

const NUMBER = /\s+(\d{1,3})$/;
const graphemes = new Intl.Segmenter();

const lettersOf = (word: string): string[] => [...graphemes.segment(word)].map(({ segment }) => segment);

/** Ways to shorten a name, the plainest first. */
function shortForms(name: string): string[] {
  const number = NUMBER.exec(name)?.[1] ?? '';
  const words = name
    .replace(NUMBER, '')
    .replace(/^the\s+/i, '')
    .split(/\s+/)
    .map(lettersOf);
  const [first = '?', ...rest] = words[0] ?? [];
  const laterInitials = words.slice(1).map(([letter = '']) => letter.toUpperCase());
  const seconds = ['', ...laterInitials.reverse(), ...rest];
  return seconds.map((second) => `${first.toUpperCase()}${second}${number}`);
}

/** What stands for each name on a marker: M, T1, T2, or To and Th where one letter would not tell two apart. */
export function initialsOf(names: string[]): Map<string, string> {
  const forms = distinct(names).map((name) => ({ name, choices: shortForms(name) }));
  const initials = new Map<string, string>();
  const used = new Set<string>();
  for (const { name, choices } of forms) {
    const [plainest = '', ...longer] = choices;
    const isShared = forms.some((other) => other.name !== name && other.choices[0] === plainest);
    const tried = isShared ? [...longer, plainest] : choices;
    let chosen = tried.find((choice) => !used.has(choice)) ?? plainest;
    while (used.has(chosen)) chosen += '′';
    used.add(chosen);
    initials.set(name, chosen);
  }
  return initials;
}

type Named = { name: string };

/** For discs beside a map. Whoever has a marker on it gets the marker's letters. */
export function initialsBeside(
  markers: (Named & { source: unknown })[],
  others: Named[],
): Map<string, string> {
  const onMap = namesOf(markers.filter(({ source }) => !source));
  return new Map([...initialsOf([...onMap, ...namesOf(others)]), ...initialsOf(onMap)]);
}
