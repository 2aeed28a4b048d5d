import MarkdownIt from 'markdown-it';
import { PAGES, pictureUrl, slugOf } from './pages';

const markdown = new MarkdownIt();
const { rules } = markdown.renderer;

// Each heading goes down a level, under the dialog's title, and gets an id for links to find.
rules.heading_open = (tokens, index) =>
  `<h${Number(tokens[index]?.tag.slice(1)) + 1} id="manual-${slugOf(tokens[index + 1]?.content ?? '')}">`;
rules.heading_close = (tokens, index) => `</h${Number(tokens[index]?.tag.slice(1)) + 1}>`;
rules.image = (tokens, index) =>
  `<img src="${pictureUrl(String(tokens[index]?.attrGet('src')))}" alt="${markdown.utils.escapeHtml(tokens[index]?.content ?? '')}">`;

/**
 * A link to anything but another page of the manual becomes plain text.
 * @public ManualDialog.svelte imports this when it is first opened, which knip cannot see.
 */
export const render = (text: string): string =>
  markdown.render(
    text.replace(/(?<!!)\[([^\]]+)\]\(([^)#]*)[^)]*\)/g, (link, words: string, file: string) =>
      !file || PAGES.some((page) => page.file === file) ? link : words,
    ),
  );
