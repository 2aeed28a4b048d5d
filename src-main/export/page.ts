/** A self-contained HTML page, for the log and for sheets. */

import { hash } from 'node:crypto';
import { TINTS } from '#shared/tints';
import { splitAddresses, type Piece } from './addresses';
import { CLOSE, isolate, OPEN_LEFT, OPEN_RIGHT } from './direction';

const STYLE = `
@page { margin: 18mm }
@page numbered { @bottom-center { content: counter(page) ' of ' counter(pages); color: #665c50; font: 9pt Georgia, serif } }
body.numbered { page: numbered }
body { max-width: 46rem; margin: 2.5rem auto; padding: 0 1.5rem; color: #26211b; background: #fffdf8;
  font: 11pt/1.45 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 2.3rem; font-weight: 500; text-align: center }
h2 { margin: 2.2rem 0 0; border-bottom: 2px solid #a2620c; font-size: 1.45rem; font-weight: 500 }
h3 { margin: 1.2rem 0 .3rem; color: #85500a; font-size: .78rem; letter-spacing: .1em; text-transform: uppercase }
h4 { margin: .6rem 0 .2rem; font-size: .9rem; font-style: italic }
h2, h3, h4 { break-after: avoid }
a { color: #85500a }
p, dl, dd { margin: 0 }
p, dd, dt { white-space: pre-line }
header p, footer { color: #665c50; text-align: center }
footer { margin-top: 2.5rem; font-size: .8rem }
.span, .aside, time, dt { color: #665c50 }
.recap { columns: 2 15rem; column-gap: 2rem; margin-top: .8rem; padding: .2rem 1rem .8rem; background: #f7f1e4 }
.recap section, article { break-inside: avoid }
.recap section { overflow: hidden }
.recap h3 { margin-top: .7rem }
dl { display: grid; grid-template-columns: fit-content(11rem) 1fr; gap: 0 .8rem; font-size: .86rem }
article { display: grid; grid-template-columns: 4rem 1fr; padding: .35rem 0; border-top: 1px solid #e6dcc8 }
article dl { grid-column: 2; grid-template-columns: 7.5rem 1fr; margin-top: .2rem }
time { font-variant-numeric: tabular-nums; white-space: nowrap }
.verdict { float: right; margin-left: 1rem; color: #85500a; font-weight: 700 }
.story { margin-top: .4rem }
.story dl { grid-template-columns: 6rem 1fr; gap: .25rem .8rem; font-size: 1rem }
.story dt { font-size: .8rem; line-height: 1.8; white-space: nowrap }
.sheet { columns: 2 17rem; column-gap: 2rem }
.sheet section { overflow: hidden; break-inside: avoid }
.sheet h3 { margin-top: .9rem }
.sheet .wide { column-span: all }
.sheet dl { grid-template-columns: fit-content(45%) 1fr }
table { width: 100%; border-collapse: collapse; font-size: .86rem }
th, td { padding: .1rem .5rem .1rem 0; border-bottom: 1px solid #e6dcc8; text-align: left; vertical-align: top; overflow-wrap: break-word }
th { color: #665c50; font-weight: 400 }
.sheet p { margin-top: .2rem; color: #665c50; font-size: .8rem }
${Object.entries(TINTS)
  .map(([colour, tint]) => `.${colour} { --own: ${tint} }`)
  .join('\n')}
header:has(+ main > .book) h1 { color: #665c50; font-size: .9rem; letter-spacing: .2em; text-transform: uppercase }
.book h2 { margin-top: 1.2rem; border-bottom: 3px double #a2620c; font-size: 2.4rem; line-height: 1.3 }
.book h2::before { content: ''; display: inline-block; width: .62em; height: .62em; margin-right: .35em; border: 1px solid #26211b;
  border-radius: 50%; background: var(--own, #c4bbac); print-color-adjust: exact }
.book > .span { margin-top: .2rem; font-style: italic }
.spells { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: .5rem; margin: 0; padding: 0 }
.spells li { display: grid; grid-template-columns: 1fr auto; align-content: start; align-items: baseline; gap: 0 .6rem; padding: .45rem .7rem;
  border: 1px solid #e6dcc8; border-left: 4px solid var(--own, #c4bbac); break-inside: avoid }
.spells h4 { margin: 0; font-size: 1.2rem; font-style: normal; font-weight: 600; line-height: 1.25 }
.spells p:not(.price) { grid-column: 1 / -1 }
.spells .aside, .key, .price { font-size: .8rem }
.price { white-space: nowrap }
.price b { font-size: 1.2rem }
.words { color: #85500a; font-size: .82rem; font-variant: small-caps; letter-spacing: .06em }
.effect { font-size: .95rem; font-style: italic }
.key { margin-top: .3rem }
@media (max-width: 30rem) {
  body { margin: 1.2rem auto; padding: 0 .9rem }
  h1 { font-size: 1.8rem }
  article, article dl, .story dl { display: block }
  article dt, .story dt { margin-top: .25rem; font-size: .75rem; line-height: 1.3 }
  .verdict { float: none; display: block; margin: 0 }
  time { font-size: .8rem }
}
@media print { body { margin: 0 auto; padding: 0; background: none } main > section + section { break-before: page } }
`;

/** Lets a content security policy admit this one stylesheet, in the file itself and in the app's preview of it. */
export const STYLE_SOURCE = `'sha256-${hash('sha256', STYLE, 'base64')}'`;

const withoutMarkup = (plain: string): string =>
  plain.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

function writePiece({ kind, text }: Piece): string {
  const plain = withoutMarkup(text);
  // The app's preview may open no window, so a click there cannot take it to the internet.
  if (kind === 'address') return `<a href="${plain}" target="_blank" rel="noreferrer">${plain}</a>`;
  return plain
    .replaceAll(OPEN_RIGHT, '<bdi dir="rtl">')
    .replaceAll(OPEN_LEFT, '<bdi dir="ltr">')
    .replaceAll(CLOSE, '</bdi>');
}

/** Text that stays text, but for its web addresses. */
export const htmlText = (plain: string): string => isolate(splitAddresses(plain)).map(writePiece).join('');

export const htmlRows = (items: { label: string; text: string }[]): string =>
  items.length > 0
    ? `<dl>${items.map((item) => `<dt>${htmlText(item.label)}</dt><dd>${htmlText(item.text)}</dd>`).join('')}</dl>`
    : '';

interface Page {
  title: string;
  subtitle: string;
  /** HTML, where the rest is text. */
  body: string;
  credits: string;
  /** Whether it has page numbers in print. */
  isNumbered: boolean;
}

export const htmlPage = ({ title, subtitle, body, credits, isNumbered }: Page): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${STYLE_SOURCE}">
<title>${withoutMarkup(title)}</title>
<style>${STYLE}</style>
</head>
<body${isNumbered ? ' class="numbered"' : ''}>
<header><h1>${htmlText(title)}</h1><p>${htmlText(subtitle)}</p></header>
<main>
${body}
</main>
<footer>${htmlText(credits)}</footer>
</body>
</html>
`;
