/** Entries in words, for the screen and for exports. */
import { asName, joined } from '#shared/format';
import type { System, Units } from '#shared/model/basics';
import type { Kind } from '#shared/model/ledger';
import type { Outcome } from '#shared/model/spell';
import type { Line, Telling } from '#shared/views/ledger';
import { systemOf } from '../alterations/applied';
import { behaviourOf, isCast, type Entry, type Event, type Fact, type FactOf } from '../entry';
import type { Told } from '../fact';
import type { Ledger } from '../ledger';
import { works } from '../normality/facts';
import { spellName, type CastBase } from '../spells/cast';

/** A cast as the players see it when its caster's figures are secret. */
export interface BriefCast {
  caster: string;
  spell: string;
  target: string;
  outcome: Outcome;
}

/** What the players get in place of a fact that they may know only in part. */
export interface Glimpse {
  type: 'glimpse';
  kind: Kind;
  system: System | null;
  told: Told;
  casts: BriefCast[];
}

/** An entry, or what the players may know of one. */
export interface Shown extends Pick<Entry, 'clock' | 'session' | 'after'> {
  fact: Fact | Glimpse;
}

export const castsOf = (fact: Shown['fact']): CastBase[] =>
  fact.type === 'cast.wellspring' ? [fact] : fact.type === 'cast.normality' ? fact.sides : [];

export const castName = (fact: FactOf<'cast.wellspring' | 'cast.normality'>): string =>
  castsOf(fact).length > 1 ? 'opposed spells' : spellName(castsOf(fact)[0]?.name);

export function outcomesOf(fact: Shown['fact']): Outcome[] {
  if (fact.type === 'glimpse') return fact.casts.map(({ outcome }) => outcome);
  if (fact.type === 'cast.normality') return fact.sides.map((side) => (works(side) ? 'success' : 'failure'));
  return fact.type === 'cast.wellspring' ? [fact.outcome] : [];
}

export const systemOfFact = (fact: Fact): System | null =>
  behaviourOf(fact).system ?? ('alteration' in fact ? systemOf(fact.alteration) : null);

const noteworthy = (event: Event): boolean => !behaviourOf(event).housekeeping;

/** A token move is housekeeping, unless it set something off. */
export const isHousekeeping = ({ fact, after }: Entry): boolean =>
  behaviourOf(fact).housekeeping === true && !after?.some(noteworthy);

export const sentence = ({ subject, text }: Pick<Told, 'subject' | 'text'>): string =>
  joined([subject, text], ' ');

export const labelOf = ({ fact, replaces }: Entry, units: Units): string =>
  asName(`${replaces ? 'Ruling on: ' : ''}${sentence(behaviourOf(fact).tell(fact, units))}`);

export function tell({ fact, after = [], clock, session }: Shown, units: Units): Telling {
  const glimpsed = fact.type === 'glimpse';
  const {
    subject,
    text,
    aside = '',
    verdict = null,
    details = [],
    pools = [],
  } = glimpsed ? fact.told : behaviourOf(fact).tell(fact, units);
  const fired = fact.type === 'spell.fired' || after.some(({ type }) => type === 'spell.fired');
  return {
    subject,
    text,
    aside,
    verdict: verdict ?? (fired ? { text: 'Fired', tone: 'mixed' } : null),
    after: after.filter(noteworthy).map((event) => sentence(behaviourOf(event).tell(event, units))),
    details,
    pools,
    kind: glimpsed ? fact.kind : behaviourOf(fact).kind,
    system: glimpsed ? fact.system : systemOfFact(fact),
    outcome: outcomesOf(fact)[0] ?? null,
    clock,
    session,
  };
}

export function lineOf(ledger: Ledger, entry: Entry): Line {
  const { units, reversed, secrets } = ledger.state;
  const cast = isCast(entry.fact);
  return {
    ...tell(entry, units),
    id: entry.id,
    standing: ledger.struck.get(entry) ?? (reversed.has(entry.id) ? 'reversed' : 'live'),
    secret: cast || entry.fact.type === 'note.added' ? secrets.has(entry.id) : null,
    isCast: cast,
  };
}
