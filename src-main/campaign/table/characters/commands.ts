import { comparable } from '#shared/format/text';
import { ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import { fitsTrack } from '../../../rules/harm';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { refuseClash, withChanges } from '../merge';
import { withPresentNames } from '../names';
import { numbered, refuseNamesake, withIds } from '../numbering';
import { characterOf, need, sheetOf, type TableState } from '../state';
import type { characterFacts } from './facts';
import { onATrack } from './harm';

const TELL_THEM_APART = 'Add something to the name that tells them apart.';

type Addition = Extract<FactsOf<typeof characterFacts>, { type: 'character.added' }>;

function fromToken(
  state: TableState,
  tokenId: string,
  { sheet, secret, start }: Pick<Addition, 'sheet' | 'secret' | 'start'>,
): Addition {
  const token = need(state.props, tokenId, 'token');
  const character = { id: tokenId, name: sheet.name };
  if (token.role !== 'token') refuse(`${token.name} is a Source.`);
  if (!sheet.npc) refuse('A token becomes a non-player character.');
  if (token.sceneId !== state.sceneId) refuse(`${token.name} is in another scene.`);
  refuseNamesake(state, character, TELL_THEM_APART);
  return {
    type: 'character.added',
    character,
    more: [],
    renumbered: [],
    sheet,
    secret,
    start: start && { ...start, harm: [] },
    tokenHarm: onATrack(state.rules, token),
  };
}

export const characterCommands = {
  'character.add'({ sheet, secret, start, count, tokenId }, now) {
    if (tokenId !== null) return fromToken(now.state, tokenId, { sheet, secret, start });
    if (start && !fitsTrack(now.state.rules, [], start.harm))
      refuse(`${sheet.name} has more Harm of one level than the track has slots for.`);
    const isNumbered = sheet.npc || count > 1;
    if (!isNumbered) refuseNamesake(now.state, { id: now.id, name: sheet.name }, TELL_THEM_APART);
    const { names, renumbered } = isNumbered
      ? numbered(now, { name: sheet.name, secret, count, isCharacter: true })
      : { names: [sheet.name], renumbered: [] };
    const [character = { id: now.id, name: sheet.name }, ...more] = withIds(now.id, names);
    return {
      type: 'character.added',
      character,
      more,
      renumbered,
      sheet: { ...sheet, name: character.name },
      secret,
      start,
    };
  },
  'character.edit'({ characterId, was, ...edited }, now) {
    const { state } = now;
    const character = characterOf(state, characterId);
    const present = {
      sheet: withPresentNames(state, sheetOf(character)),
      secret: state.secrets.has(characterId),
    };
    refuseClash(present.sheet, was?.sheet, edited.sheet);
    const { sheet, secret } = withChanges(present, was, edited);
    const isRevealed = sheet.npc && present.secret && !secret;
    const isRenamed = comparable(sheet.name) !== comparable(character.name);
    if (isRenamed && !isRevealed)
      refuseNamesake(state, { id: characterId, name: sheet.name }, TELL_THEM_APART);
    const {
      names: [name = sheet.name],
      renumbered,
    } = isRevealed
      ? numbered(now, { name: sheet.name, secret, isCharacter: true }, characterId)
      : { names: [], renumbered: [] };
    return {
      type: 'character.edited',
      character: ref(character),
      was: present.sheet,
      sheet: { ...sheet, name },
      secret,
      renumbered,
    };
  },
  'character.retire'({ characterId, retired }, { state }) {
    const character = characterOf(state, characterId);
    if (character.retired && !retired) refuseNamesake(state, character, 'Rename one of them first.');
    return { type: 'character.retired', character: ref(character), retired };
  },

  'character.heal'({ characterId, harmId }, { state }) {
    const character = characterOf(state, characterId);
    const { level, kind, cause } =
      character.harm.find(({ id }) => id === harmId) ?? refuse('That Harm is healed already.');
    const mark = { level, kind };
    return { type: 'character.healed', character: ref(character), mark, cause, healed: [mark] };
  },

  'character.awardXp'({ characterId, xp, reason }, { state }) {
    if (xp === 0) refuse('Give an amount of XP.');
    return { type: 'character.awardedXp', character: ref(characterOf(state, characterId)), xp, reason };
  },
} satisfies Partial<Commands<FactsOf<typeof characterFacts>>>;
