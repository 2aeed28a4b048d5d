/** The manual, made from docs/ when the app is built. */

const TEXTS = import.meta.glob<string>('../../docs/*.md', { query: '?raw', import: 'default', eager: true });
const PICTURES = import.meta.glob<string>('../../docs/images/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** In reading order. The pages for developers are left out. */
const NAMES = [
  'table',
  'saying',
  'results',
  'characters',
  'map',
  'fights',
  'players',
  'phones',
  'ledger',
  'triggers',
  'wellspring',
  'normality',
  'exports',
  'rules',
  'campaign-files',
  'install',
];

export const slugOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w ]/g, '')
    .replaceAll(' ', '-');

export const PAGES = NAMES.flatMap((name) => {
  const text = TEXTS[`../../docs/${name}.md`];
  const [title = '', ...headings] = [...(text ?? '').matchAll(/^##? (.*)$/gm)].map(
    ([, heading = '']) => heading,
  );
  return text ? { file: `${name}.md`, title, headings, text } : [];
});

export const pictureUrl = (path: string): string => PICTURES[`../../docs/${path}`] ?? '';
