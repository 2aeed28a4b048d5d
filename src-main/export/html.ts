import { hash } from 'node:crypto';
import { moment, sessionName } from '#shared/format';
import { headed, recapRows, verdictOf, type Log, type LogSession } from './log';

const STYLE = `
@page { margin: 18mm }
body { max-width: 46rem; margin: 2.5rem auto; padding: 0 1.5rem; color: #26211b; background: #fffdf8;
  font: 11pt/1.45 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 2.3rem; font-weight: 500; text-align: center }
h2 { margin: 2.2rem 0 0; border-bottom: 2px solid #a2620c; font-size: 1.45rem; font-weight: 500 }
h3 { margin: 1.2rem 0 .3rem; color: #85500a; font-size: .78rem; letter-spacing: .1em; text-transform: uppercase }
h4 { margin: .6rem 0 .2rem; font-size: .9rem; font-style: italic }
h2, h3, h4 { break-after: avoid }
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
time { font-variant-numeric: tabular-nums }
.verdict { float: right; margin-left: 1rem; color: #85500a; font-weight: 700 }
@media print { body { margin: 0 auto; padding: 0; background: none } main > section + section { break-before: page } }
`;

/** Lets a content security policy admit this one stylesheet, in the file itself and in the app's preview of it. */
export const STYLE_SOURCE = `'sha256-${hash('sha256', STYLE, 'base64')}'`;

const text = (plain: string): string => plain.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

const rows = (items: { label: string; text: string }[]): string =>
  items.length > 0
    ? `<dl>${items.map((item) => `<dt>${text(item.label)}</dt><dd>${text(item.text)}</dd>`).join('')}</dl>`
    : '';

function article({ day, round, entry }: ReturnType<typeof headed>[number]): string {
  const verdict = verdictOf(entry);
  return [
    day && `<h3>${day}</h3>\n`,
    round && `<h4>${round}</h4>\n`,
    `<article><time>${entry.time}</time><p>`,
    verdict && `<span class="verdict">${text(verdict)}</span>`,
    `<b>${text(entry.subject)}</b> ${text(entry.text)}`,
    entry.aside && `<span class="aside"> · ${text(entry.aside)}</span>`,
    `</p>${rows([...entry.details, ...entry.after.map((each) => ({ label: 'Then', text: each }))])}</article>`,
  ].join('');
}

function section(session: LogSession): string {
  const recap = session.recap
    .map(({ title, items }) => `<section><h3>${title}</h3>${rows(recapRows(items))}</section>`)
    .join('');
  return `<section>
<h2>${text(sessionName(session))}</h2>
<p class="span">${moment(session.from)} to ${moment(session.to)}</p>
${recap && `<div class="recap">${recap}</div>`}
${headed(session.entries).map(article).join('\n')}
</section>`;
}

export const html = ({ campaign, audience, sessions, credits }: Log): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${STYLE_SOURCE}">
<title>${text(campaign)}</title>
<style>${STYLE}</style>
</head>
<body>
<header><h1>${text(campaign)}</h1><p>The ${audience === 'players' ? 'players’' : 'Director’s'} log</p></header>
<main>
${sessions.map(section).join('\n')}
</main>
<footer>${text(credits)}</footer>
</body>
</html>
`;
