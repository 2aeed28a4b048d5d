/** A page for each player character, to print or send. */
import { joined, moment } from '#shared/format';
import type { ExportRequest } from '#shared/model/ledger';
import { refuse } from '#shared/result';
import type { Card } from '#shared/views/table';
import { momentOf, type CampaignMoment, type ReadonlyCampaign } from '../campaign/campaign-ledger';
import { SYSTEMS } from '../campaign/systems';
import { marksText } from '../campaign/table/characters/harm';
import type { PaperPart } from '../campaign/table/paper';
import { activeCharacters, characterOf, type Character } from '../campaign/table/state';
import { details } from '../campaign/table/wording';
import { audienceFor, creditsFor } from './log';
import { htmlPage, htmlRows, htmlText } from './page';

/** The parts of a sheet that an audience may know, or none if the character's figures are secret. */
export function paperOf(
  now: CampaignMoment,
  character: Character,
  players: boolean,
): { card: Card; parts: PaperPart[] } | null {
  const { state } = now;
  const card = audienceFor(now, players).card(state, character);
  if (!card) return null;
  const saved = [...character.saved.values()].filter(({ declared }) => !(players && declared.secret));
  const knows = (id: string): boolean =>
    !players || !(now.visibility.hidesEntry(id) || now.visibility.hides(id));
  const parts = state.systems.flatMap((system) =>
    SYSTEMS[system].paper(state, { character, card, saved, knows }),
  );
  // A system that has a Harm track has said it already.
  const harm: PaperPart[] = state.systems.some((system) => SYSTEMS[system].hasHarmTrack && card[system])
    ? []
    : [{ title: 'Harm', rows: details([['Taken', marksText(card.harm)]]) }];
  return {
    card,
    parts: [...parts, ...harm].filter(({ rows, table }) => (rows ?? table?.rows ?? []).length > 0),
  };
}

function part({ title, rows = [], table, note, wide }: PaperPart): string {
  const line = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${htmlText(cell)}</${tag}>`).join('')}</tr>`;
  const grid = table
    ? `<table>${line('th', table.columns)}${table.rows.map((cells) => line('td', cells)).join('')}</table>`
    : '';
  return `<section${wide ? ' class="wide"' : ''}><h3>${htmlText(title)}</h3>${htmlRows(rows)}${grid}${note ? `<p>${htmlText(note)}</p>` : ''}</section>`;
}

export function sheets(
  ledger: ReadonlyCampaign,
  { characterId, players }: Pick<ExportRequest, 'characterId' | 'players'>,
): string {
  const now = momentOf(ledger);
  const { state } = now;
  const chosen = characterId
    ? [characterOf(state, characterId)]
    : activeCharacters(state).filter(({ npc }) => !npc);
  const pages = chosen.flatMap((character) => {
    const paper = paperOf(now, character, players);
    if (!paper)
      return characterId
        ? refuse(`The figures of ${character.name} are secret, so the players have no sheet of them.`)
        : [];
    const notes =
      players || !character.notes
        ? []
        : [{ title: 'The Director’s notes', wide: true, rows: [{ label: 'Secret', text: character.notes }] }];
    return `<section>
<h2>${htmlText(paper.card.name)}</h2>
<p class="span">${htmlText(joined([paper.card.role, state.name, moment(state.clock), now.visibility.hidesFigures(character.id) && 'secret']))}</p>
<div class="sheet">${[...paper.parts, ...notes].map(part).join('\n')}</div>
</section>`;
  });
  if (pages.length === 0) refuse('There is no player character to make a sheet of.');
  return htmlPage({
    title: state.name,
    subtitle: players ? '' : 'The Director’s copy, with secrets',
    body: pages.join('\n'),
    credits: creditsFor(state),
  });
}
