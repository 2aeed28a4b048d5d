/** Reads a spell that is said in one line. docs/table.md has the grammar. */
import { capital, comparable, distinct, namesOf } from '#shared/format';
import { System } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import type { LinePart, LineReading } from '#shared/views/line';
import { SYSTEMS } from '../systems';
import { ambiguous } from '../table/line/clauses';
import { Line, type Clause, type Phrase } from '../table/line/line';
import { Names } from '../table/line/names';
import { tokensOf } from '../table/line/tokens';
import type { Moment } from '../table/moment';
import { activeCharacters, characterOf, type Character } from '../table/state';
import { commonClauses, TARGETS } from './common';

const MOST_COMPLETIONS = 8;
const LATER_ADVICE = 'Say at whom, for how long, or an Effect in "quotes".';

export type Speaker = Pick<Draft, 'casterId' | 'system'>;
type Reading = Omit<LineReading, 'changed'>;
type Placed = Phrase & { at: number };

/** Who casts: the one named before a colon or "casts", or else the panel's caster. `part` is that name's place in the line. */
function casterOf(
  { state }: Moment,
  text: string,
  speaker: Speaker,
): { caster: Character; system: System; part?: LinePart } {
  const present = { caster: characterOf(state, speaker.casterId), system: speaker.system };
  const [prefix, said] = /^([^:"“„]+?)(?::| casts(?= |$))/i.exec(text) ?? [];
  if (!prefix || !said) return present;
  const tokens = tokensOf(said);
  const { length, found } = new Names(activeCharacters(state)).at(tokens, 0);
  const part: LinePart = { from: 0, to: prefix.length, tone: 'name' };
  const refused = (problem: string): ReturnType<typeof casterOf> => ({
    ...present,
    part: { ...part, problem },
  });
  const [caster] = found;
  if (!caster || length < tokens.length) return refused(`No character is called “${said.trim()}”.`);
  if (found.length > 1) return refused(ambiguous(said.trim(), found));
  const system = [speaker.system, ...System.options].find(
    (each) => state.systems.includes(each) && SYSTEMS[each].grammar.isPractisedBy(caster),
  );
  return system ? { caster, system, part } : refused(`${caster.name} has no magic.`);
}

/** The phrases from a token on. What is no phrase is marked, up to where the next one starts. */
function phrasesOf(line: Line, start: number, names: (at: number) => string[], advice: string): Placed[] {
  const phrases: Placed[] = [];
  for (let at = start; at < line.tokens.length;) {
    if (line.tokens[at]?.kind === 'comma') {
      at++;
      continue;
    }
    const length = line.textLength(at);
    const phrase = line.phraseAt(at) ?? {
      length,
      problem: `“${line.slice(at, length)}” is not understood. ${at === 0 ? advice : LATER_ADVICE}`,
      unfinished: { at, names: names(at) },
    };
    phrases.push({ ...phrase, at });
    at += phrase.length;
  }
  return phrases;
}

function withoutRepeats(phrases: Placed[]): Placed[] {
  const given = new Set<string>();
  return phrases.map((phrase) => {
    const { at, length, gives } = phrase;
    if (gives && given.has(gives)) return { at, length, problem: `${capital(gives)} is said twice.` };
    if (gives) given.add(gives);
    return phrase;
  });
}

function completionsOf(
  text: string,
  line: Line,
  { unfinished }: Partial<Placed> = {},
): Reading['completions'] {
  const from = (unfinished && line.tokens[unfinished.at]?.from) ?? text.length;
  const typed = comparable(text.slice(from));
  const fits = (name: string): boolean => ` ${comparable(name)}`.includes(` ${typed}`);
  // Until a letter of the name is typed there is nothing to finish, and after a space it is finished.
  const isTyping = typed !== '' && !/[\s,;]$/.test(text);
  return {
    from,
    names: isTyping
      ? distinct(unfinished?.names ?? [])
          .filter(fits)
          .slice(0, MOST_COMPLETIONS)
      : [],
  };
}

export function readLine(now: Moment, speaker: Speaker, text: string): Reading {
  const { state } = now;
  const { caster, system: usualSystem, part: casterPart } = casterOf(now, text, speaker);
  const tokens = tokensOf(text, casterPart?.to);
  const clausesIn = (system: System): Clause[] => {
    const { grammar } = SYSTEMS[system];
    return [...grammar.clauses(state, caster), ...commonClauses(state, grammar)];
  };

  // The line starts with a saved spell, or with the system's own name for one, whichever is longer.
  const spells = [...caster.saved.values()];
  const saved = new Names(spells).at(tokens, 0);
  const own = SYSTEMS[usualSystem].grammar.opening(
    state,
    caster,
    new Line(text, tokens, clausesIn(usualSystem)),
  );
  const [spell] = saved.length > (own?.length ?? 0) ? saved.found : [];
  const system = spell?.declared.system ?? usualSystem;
  const { grammar } = SYSTEMS[system];
  const clauses = clausesIn(system);
  const line = new Line(text, tokens, clauses);
  const problem = saved.found.length > 1 ? ambiguous(line.slice(0, saved.length), saved.found) : undefined;
  const opening: Phrase | null = spell ? { length: saved.length, problem } : own;

  const start = opening?.length ?? 0;
  const namesAt = (at: number): string[] => [
    ...(at === start ? (opening?.unfinished?.names ?? []) : []),
    ...(at === 0 ? namesOf(spells) : []),
    ...clauses.flatMap(({ names = [] }) => names),
  ];
  const phrases = withoutRepeats(phrasesOf(line, start, namesAt, grammar.howToStart));
  if (opening?.length) phrases.unshift({ ...opening, at: 0, tone: 'name', unfinished: undefined });

  const draft = structuredClone(
    spell ? SYSTEMS[system].recall(now, spell.declared) : grammar.blank(state, caster),
  );
  // A waiver is for one cast.
  draft.waivedIds = [];
  if (phrases.some(({ gives }) => gives === TARGETS)) grammar.aim(draft);
  for (const phrase of phrases) phrase.change?.(draft);

  const parts = phrases.map(({ at, length, tone = 'plain', problem }): LinePart => {
    return { from: tokens[at]?.from ?? 0, to: tokens[at + length - 1]?.to ?? 0, tone, problem };
  });
  return {
    draft,
    parts: casterPart ? [casterPart, ...parts] : parts,
    completions: completionsOf(text, line, phrases.at(-1)),
  };
}
