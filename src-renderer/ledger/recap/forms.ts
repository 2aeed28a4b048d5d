/** The names under which a recap's editors keep their drafts: its version, then a line's key or a recorded session number. */
const formOf = (players: boolean, subject: string): string =>
  `recap ${players ? 'players' : 'director'} ${subject}`;

export const rewordingFormOf = (players: boolean, key: string): string => formOf(players, `line ${key}`);

export const addingFormOf = (players: boolean, key: string): string => formOf(players, `after ${key}`);

export const endingFormOf = (players: boolean, recorded: number): string =>
  formOf(players, `end ${recorded}`);
