/** The links that the Director typed in the campaign's notes. */
import type { Ref } from '#shared/model/basics';
import type { ReadonlyCampaign } from '../../campaign/campaign-ledger';
import { behaviourOf } from '../../campaign/entry';
import { withNames } from '../../campaign/table/names';
import { escaped } from '../markdown';

const LIVE = /(\[\[[^[\]<>\r\n]+\]\]|(?<=^|\s)#[\p{L}_][\p{L}\p{N}_/-]*)/u;
const LINK = /\[\[([^[\]|#\n]+)(#[^[\]|\n]*)?(\|[^[\]\n]*)?\]\]/g;

/** The Director's own links and tags stay live. A `!` before a link would embed the note. */
export const withLinks = (text: string): string =>
  text
    .split(LIVE)
    .map((part, index) => (index % 2 ? part : escaped(part).replace(/!$/, '\\!')))
    .join('');

/** The names that things had before they were renamed, oldest first. */
export function formerNames({ live, state }: ReadonlyCampaign): Ref[] {
  const former: Ref[] = [];
  for (const { fact } of state.renames.size > 0 ? live : [])
    if (behaviourOf(fact).keepsNames)
      withNames(fact, (each) => void (state.renames.has(each.id) && former.push(each)));
  return former;
}

/** Points each link at the file that `fileOf` gives for it, if any. It still reads as it was typed. */
export const relinked = (text: string, fileOf: (target: string) => string | undefined): string =>
  text.replace(LINK, (link, target: string, heading = '', label = `|${target}`) => {
    const file = fileOf(target.trim());
    return file === undefined ? link : `[[${file}${heading}${label}]]`;
  });
