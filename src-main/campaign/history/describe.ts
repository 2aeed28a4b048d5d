/** Entries in words, for the screen and for exports. */
import { asName, joined } from '#shared/format/text';
import type { Description, Detail, EntryLine } from '#shared/views/ledger';
import type { Account } from '../chronicle/chronicle';
import type { CampaignMoment } from '../fold/campaign-ledger';
import { behaviourOf, type Entry } from '../fold/entry';
import type { AnyFact } from '../ledger/entry';
import { canBeTold, isShownElsewhere, playersAccount } from '../players/entries';
import { Knowledge } from '../players/knowledge';
import { accountOf, isInLog, isNoteworthy, type Worded } from '../story/account';
import type { State } from '../systems';
import { asEntered } from '../table/harm/hurt';
import { withNames, withPresentNames } from '../table/names';
import { isNote } from '../table/sessions/facts';
import { sessionOf } from '../table/sessions/numbers';
import { isInParty } from '../table/state';
import { details, sentence } from '../table/wording';
import { differences, NAMES_THEN } from './differences';

/** The Director's words for a fact: present names, with those of the time in the working where they differ. */
export function directorsWording({ renames, units }: State, fact: AnyFact): Worded {
  const behaviour = behaviourOf(fact);
  if (behaviour.keepsNames || renames.size === 0) return { fact, wording: behaviour.describe(fact, units) };
  const earlier = new Set<string>();
  const present = withNames(fact, ({ id, name }) => {
    const now = renames.get(id);
    if (now !== undefined && now !== name) earlier.add(`${now} was ${name}`);
    return now;
  });
  const wording = behaviour.describe(present, units);
  return {
    fact,
    wording: {
      ...wording,
      details: [...(wording.details ?? []), ...details([[NAMES_THEN, [...earlier].join('; ')]])],
    },
  };
}

/** What can be corrected of a blow or of a firing's record. */
export function harmIn(fact: Entry['fact']): EntryLine['harm'] {
  if (fact.type === 'harm.dealt') return { dealt: asEntered(fact.dealt), text: fact.reason };
  return fact.type === 'spell.recorded' ? { dealt: asEntered(fact.dealt), text: fact.what } : null;
}

/**
 * The figures that a corrected entry had before. Rows that were only added later, such as a complication, are
 * left out.
 */
function oldFigures({ state, ledger }: CampaignMoment, entry: Entry): Detail[] {
  if (!behaviourOf(entry.fact).isCast && !harmIn(entry.fact)) return [];
  const versions = ledger.versionsOf(entry.id);
  if (versions.length < 2) return [];
  const wordings = versions.map(({ fact }) => directorsWording(state, fact).wording);
  const last = wordings.pop();
  const [first = [], ...later] = wordings.map((wording) => (last ? differences(wording, last) : []));
  // A row that was added later goes by the first version that had it.
  const firstText = (label: string): string | undefined =>
    later.map((changed) => changed.find((each) => each.label === label)?.before).find((text) => text !== '');
  return details(first.map(({ label, before }) => [`${label}, before`, before || firstText(label)]));
}

export function directorsAccount(now: CampaignMoment, entry: Entry): Account {
  const { state } = now;
  const after = (entry.after ?? []).filter(isNoteworthy).map((event) => directorsWording(state, event));
  const account = accountOf(
    { ...entry, session: sessionOf(state, entry) },
    directorsWording(state, entry.fact),
    after,
  );
  const old = oldFigures(now, entry);
  account.description.details.push(...old);
  account.description.corrected = old.length > 0;
  return account;
}

export const labelOf = (state: State, entry: Entry): string =>
  asName(sentence(directorsWording(state, entry.fact).wording));

function statusOf(
  { state, ledger }: Pick<CampaignMoment, 'state' | 'ledger'>,
  entry: Entry,
): EntryLine['status'] {
  if (ledger.isUndone(entry)) return 'undone';
  if (entry.inert === 'moot') return 'moot';
  if (entry.inert && behaviourOf(entry.fact).isCast) return 'reversed';
  return entry.inert || state.struckOut.has(entry.id) ? 'struck out' : 'live';
}

function reversedBy({ id, fact, inert }: Entry): string | null {
  if (fact.type === 'cast.reversed') return inert ? null : fact.cast.id;
  return inert && behaviourOf(fact).isCast ? id : null;
}

/**
 * Who has been told of an entry, and whether Tell or Take back applies. A told entry that shows the players
 * nothing, such as a change in secret figures, counts as untold.
 */
function audienceOf(
  { state, ledger }: CampaignMoment,
  entry: Entry,
  own: Description,
): EntryLine['audience'] {
  if (ledger.isUndone(entry) || !isInLog(state, entry)) return null;
  const canChange = canBeTold(entry);
  if (entry.onlyFor) {
    const toldTo = entry.onlyFor.flatMap((id) => state.characters.get(id)?.name ?? []);
    return { isTold: false, toldTo, canChange, theirs: null };
  }
  if (!canChange) return null;
  const told = playersAccount(new Knowledge(ledger), entry)?.description;
  const isTold = isShownElsewhere(entry) || !!told;
  const isPartly = told && (sentence(told) !== sentence(own) || told.after.length < own.after.length);
  const theirs = isPartly && isNoteworthy(entry.fact) ? joined([sentence(told), ...told.after]) : null;
  return { isTold, toldTo: [], canChange: isTold, theirs };
}

export function lineOf(
  now: CampaignMoment,
  entry: Entry,
  { description } = directorsAccount(now, entry),
): EntryLine {
  const { state } = now;
  const { id, fact } = entry;
  const { isCast = false } = behaviourOf(fact);
  const subjects = behaviourOf(fact).subjects?.(fact, state) ?? [];
  const subjectId = subjects[0] ?? '';
  return {
    ...description,
    id,
    characterId: subjects.length === 1 && state.characters.has(subjectId) ? subjectId : null,
    status: statusOf(now, entry),
    audience: audienceOf(now, entry, description),
    isCast,
    isThePartys: isCast && subjects.every((id) => isInParty(state, id)),
    reversedId: reversedBy(entry),
    keepsFigures: fact.type === 'figures.kept',
    note: isNote(fact) ? fact.text : null,
    harm: withPresentNames(state, harmIn(fact)),
  };
}
