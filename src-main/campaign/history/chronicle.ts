/** The Director's chronicle: everything, with a mark on what the players do not know. */
import { capital, joined } from '#shared/format/text';
import { moment } from '#shared/format/time';
import { ref, type Ref } from '#shared/model/basics';
import type { Detail } from '#shared/views/ledger';
import type { Chronicle, ChronicleEntry, ChronicleSpell } from '../chronicle/chronicle';
import { momentOf, type CampaignMoment, type ReadonlyCampaign } from '../fold/campaign-ledger';
import { cardOf, cardText } from '../systems/cards';
import { behaviourOf, type Entry } from '../fold/entry';
import { directorsReader } from '../book/reader';
import { canBeTold, hasTeller, playersAccount } from '../players/entries';
import { Knowledge } from '../players/knowledge';
import { isHousekeeping, isInLog } from '../story/account';
import { coverOf, inLayingOrder, sheetOnPaper, subjectsOf } from '../story/cover';
import { markedRow, type Narrator } from '../story/narrator';
import { recount } from '../story/recap';
import { castsOf } from '../systems';
import { withNames, withPresentNames } from '../table/names';
import { editKey } from '../table/recap-edits';
import { propsByScene } from '../table/scenes/places';
import { anySpellOf } from '../table/spells/record';
import { activeCharacters, type Spell } from '../table/state';
import { conditionsOf, waitingSpells } from '../table/waiting';
import { details } from '../table/wording';
import { directorsAccount } from './describe';

/** Whether an id is that of a thing, a spell or a condition which the players did not know then. */
function isKeptFrom(known: Knowledge, id: string): boolean {
  const { characters, props, removedProps, scenes, conditions, spells, past, secrets } = known.state;
  const isThing = [characters, props, removedProps, scenes, conditions].some((things) => things.has(id));
  if (isThing) return !known.knows(id);
  return (spells.has(id) || past.has(id) || secrets.has(id)) && !known.spell(id);
}

/** How much of an entry the players are kept from. */
function secrecyOf(now: Knowledge, entry: Entry): ChronicleEntry['secret'] {
  const { id, fact } = entry;
  const mentionsUnknown = (known: Knowledge, part: unknown): boolean =>
    withNames(part, (each) => (isKeptFrom(known, each.id) ? '' : undefined)) !== part;
  if (!playersAccount(now, entry)) {
    // Preparation is in no players' log, but is no secret unless what it prepares is.
    const { kind, concerns } = behaviourOf(fact);
    const isSecretSheet =
      kind === 'character' && concerns?.(fact).some((each) => each && !now.knowsFigures(each));
    const isUntold = hasTeller(fact) || (canBeTold(entry) && !now.told(id));
    return isUntold || isSecretSheet || mentionsUnknown(now, fact) ? 'wholly' : null;
  }
  const known = now.at(id);
  const hasHiddenPart = castsOf(fact).some(
    ({ caster, secretConsequence, alterations }) =>
      !known.knowsFigures(caster.id) ||
      secretConsequence ||
      alterations.some(({ standingId }) => standingId && !known.knows(standingId)),
  );
  const events = (entry.after ?? []).filter(hasTeller);
  return hasHiddenPart || mentionsUnknown(known, [fact, events]) ? 'partly' : null;
}

export function directorsNarrator(now: CampaignMoment): Narrator {
  const { state, ledger } = now;
  const known = new Knowledge(ledger);
  return {
    audience: 'director',
    ledger,
    version: (entry) => entry,
    isNamed: () => true,
    reader: () => directorsReader(ledger),
    effectOf: (_, spell) => anySpellOf(state, spell).effect,
    scene({ backstage }, stage) {
      const scene = backstage === undefined ? stage : state.scenes.get(backstage);
      return scene ? withPresentNames(state, ref(scene)) : null;
    },
    isSecret({ entry, told }, story) {
      if (story.kind !== 'firing') return !known.told(entry.id) || told.secret === 'wholly';
      // A secret spell's firing is known once the Director has told what it did.
      if (state.seen.firings.has(story.spell.id)) return false;
      return !known.told(entry.id) || !known.madeInSight(story.spell.id);
    },
    // What was edited for the players holds here too, unless this version has an edit of its own.
    edit(key) {
      const theirs = state.recapEdits.get(editKey(key, true));
      const own = state.recapEdits.get(editKey(key, false));
      return own ? { ...theirs, ...own } : theirs;
    },
    added: (entryId) => state.addedLines.get(entryId) ?? [],
    entry(entry) {
      if (isHousekeeping(entry) || !isInLog(state, entry)) return null;
      const account = directorsAccount(now, entry);
      let secret: ChronicleEntry['secret'] | undefined;
      return {
        account,
        reversed: !!entry.inert,
        subjectIds: subjectsOf(entry, account),
        realTime: entry.at,
        // Worked out only when asked for, as it is slow and a recap needs it for few entries.
        get secret() {
          if (secret === undefined) secret = secrecyOf(known, entry);
          return secret;
        },
      };
    },
    standing: (then, tookPart) =>
      activeCharacters(then).flatMap((character) => {
        const { id, name, npc } = character;
        if (npc && !tookPart.has(id)) return [];
        return markedRow(
          state.renames.get(id) ?? name,
          cardText(cardOf(then, character)),
          !known.knowsFigures(id),
        );
      }),
    waiting: (then) =>
      waitingSpells(then).flatMap(({ id, name, maker }) => {
        const text = then.prepared.has(id) ? '' : `laid by ${withPresentNames(state, maker).name}`;
        return markedRow(name, text, !known.spell(id)?.maker);
      }),
  };
}

function spellPage(known: Knowledge, spell: Spell): ChronicleSpell {
  const { state } = known;
  const conditions = conditionsOf(state, spell).map((each): Detail => {
    const isKnown = known.knows(each.id);
    return { label: 'When', text: joined([each.name, !isKnown && 'secret']) };
  });
  const history = spell.history.map(({ clock, text }) => ({ label: moment(clock), text }));
  return {
    id: spell.id,
    name: spell.name,
    secret: !known.spell(spell.id),
    maker: withPresentNames(state, spell.maker),
    waiting: spell.status === 'waiting',
    rows: [...conditions, ...details([['Effect', spell.effect]]), ...history],
  };
}

function formerNames({ live, state }: ReadonlyCampaign): Ref[] {
  const former: Ref[] = [];
  for (const { fact } of state.renames.size > 0 ? live : []) {
    if (behaviourOf(fact).keepsNames)
      withNames(fact, (each) => void (state.renames.has(each.id) && former.push(each)));
  }
  return former;
}

export function directorsChronicle(ledger: ReadonlyCampaign): Chronicle {
  const { state } = ledger;
  const narrator = directorsNarrator(momentOf(ledger));
  const known = new Knowledge(ledger);
  return {
    ...coverOf(narrator),
    sessions: (only, most) => recount(narrator, only, most),
    characters: () =>
      [...state.characters.values()].map((character) => {
        const { id, name, npc, retired, notes } = character;
        return {
          id,
          name,
          npc,
          retired,
          notes,
          secret: !known.knowsFigures(id),
          sheet: sheetOnPaper(directorsReader(ledger), character),
        };
      }),
    scenes() {
      const standing = propsByScene(state);
      return [...state.scenes.values()].map(({ id, name, notes }) => {
        const things = (standing.get(id) ?? []).map((prop) => ({
          label: capital(prop.role),
          text: joined([prop.name, state.secrets.has(prop.id) && 'secret']),
        }));
        return { id, name, notes, secret: !known.hasMet(id), things };
      });
    },
    spells: () =>
      inLayingOrder(ledger, [...state.past.values(), ...state.spells.values()]).map((spell) =>
        spellPage(known, spell),
      ),
    formerNames: () => formerNames(ledger),
  };
}
