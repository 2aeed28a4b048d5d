import { sessionName, sessionSpan, underHeadings } from '#shared/format/story';
import type { RecapItem } from '#shared/views/ledger';
import { LEAD, STORY } from '../campaign/chronicle/chronicle';
import { headed, minuteOf, recapRows, verdictOf, workingOf, type LogSession, type LogStream } from './log';
import { htmlPage, htmlRows, htmlText } from './page';

function article({ day, round, entry }: ReturnType<typeof headed>[number]): string {
  const verdict = verdictOf(entry);
  return [
    day && `<h3>${day}</h3>\n`,
    round && `<h4>${round}</h4>\n`,
    `<article><time>${minuteOf(entry)}</time><p>`,
    verdict && `<span class="verdict">${htmlText(verdict)}</span>`,
    `<b>${htmlText(entry.subject)}</b> ${htmlText(entry.text)}`,
    entry.aside && `<span class="aside"> · ${htmlText(entry.aside)}</span>`,
    `</p>${htmlRows(workingOf(entry))}</article>`,
  ].join('');
}

const headedRows = (items: RecapItem[]): string =>
  underHeadings(items)
    .map(({ heading, lines }) => `${heading && `<h4>${htmlText(heading)}</h4>`}${htmlRows(recapRows(lines))}`)
    .join('');

function section(session: LogSession): string {
  const parts = (isStory: boolean): string =>
    session.recap
      .filter(({ title }) => (title === LEAD || title === STORY) === isStory)
      .map(({ title, items }) => `<section><h3>${title}</h3>${headedRows(items)}</section>`)
      .join('');
  const story = parts(true);
  const totals = parts(false);
  return `<section>
<h2>${htmlText(sessionName(session))}</h2>
<p class="span">${sessionSpan(session)}</p>
${story && `<div class="story">${story}</div>`}
${totals && `<div class="recap">${totals}</div>`}
${headed(session.entries).map(article).join('\n')}
</section>`;
}

export const html = ({ campaign, audience, sessions, credits }: LogStream): string =>
  htmlPage({
    title: campaign,
    subtitle: audience === 'players' ? 'The players’ log' : 'The Director’s log, with secrets',
    body: Array.from(sessions, section).join('\n'),
    credits,
    isNumbered: true,
  });
