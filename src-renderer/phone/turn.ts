import type { SeatFighter, SeatView } from '#shared/views/phone';

type Fight = NonNullable<SeatView['fight']>;

function nextText({ name, isSelf, isInParty }: SeatFighter, isWhole: boolean): string {
  if (isInParty && !isWhole) return `Next of us: ${isSelf ? 'you' : name}`;
  return isSelf ? 'You are next' : `${name} is next`;
}

/** Whose turn it is, and who is next. */
export function turnLines({ order, isWhole }: Fight): { text: string; isOwn: boolean }[] {
  const now = order.find(({ current }) => current);
  const next = order.find(({ isNext, current }) => isNext && !current);
  const lines = [];
  if (now) lines.push({ text: now.isSelf ? 'Your turn' : `${now.name}’s turn`, isOwn: now.isSelf });
  if (next) lines.push({ text: nextText(next, isWhole), isOwn: next.isSelf });
  return lines;
}

/** Empty unless a cast now would be out of turn. */
export function outOfTurn({ fight }: SeatView): string {
  const now = fight?.order.find(({ current }) => current);
  return now && !now.isSelf ? `Out of turn: it is ${now.name}’s.` : '';
}
