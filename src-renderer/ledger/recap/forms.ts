/** The drafts of a recap's lines. Each goes by its version, and by a line or a session that stays the same. */
const formOf = (players: boolean, subject: string): string =>
  `recap ${players ? 'players' : 'director'} ${subject}`;

export const rewordingFormOf = (players: boolean, key: string): string => formOf(players, `line ${key}`);

export const addingFormOf = (players: boolean, key: string): string => formOf(players, `after ${key}`);

export const endingFormOf = (players: boolean, recorded: number): string =>
  formOf(players, `end ${recorded}`);
