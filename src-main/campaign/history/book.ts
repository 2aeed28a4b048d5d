/** The Director's book: everything, with a mark on what the players do not know. */
import { capital, joined, moment } from '#shared/format';
import { ref, type Ref } from '#shared/model/basics';
import type { Detail } from '#shared/views/ledger';
import type { Book, BookEntry, BookSpell } from '../book/book';
import { momentOf, type CampaignMoment, type ReadonlyCampaign } from '../campaign-ledger';
import { cardOf, cardText } from '../cards';
import { behaviourOf, type Entry } from '../entry';
import { canBeTold, playersAccount } from '../players/entries';
import { knowledgeOf, type Knowledge } from '../players/knowledge';
import { isHousekeeping, isInLog } from '../story/account';
import { coverOf, delayedSpells, sheetOnPaper, subjectsOf } from '../story/cover';
import { markedRow, type Narrator } from '../story/narrator';
import { recount } from '../story/recap';
import { castsOf } from '../systems';
import { withNames, withPresentNames } from '../table/names';
import { editKey } from '../table/recap-edits';
import { propsByScene } from '../table/scenes/places';
import { activeCharacters, type Spell } from '../table/state';
import { conditionsOf, waitingSpells } from '../table/waiting';
import { details } from '../table/wording';
import { directorsAccount } from './describe';

/** How much of an entry the players are kept from. */
function secrecyOf(known: Knowledge, entry: Entry): BookEntry['secret'] {
  const { id, fact } = entry;
  const mentionsUnknown = (part: unknown): boolean =>
    withNames(part, (each) => (known.isKeptFromThem(each.id) ? '' : undefined)) !== part;
  if (!playersAccount(known, entry)) {
    // Preparation is in no players' log, but is no secret unless what it prepares is.
    const { kind, concerns } = behaviourOf(fact);
    const isSecretSheet =
      kind === 'character' && concerns?.(fact).some((each) => each && !known.knowsFigures(each));
    const isSecret = canBeTold(fact) || isSecretSheet || known.state.secrets.has(id) || mentionsUnknown(fact);
    return isSecret ? 'wholly' : null;
  }
  const hasHiddenPart = castsOf(fact).some(
    ({ caster, secretConsequence, alterations }) =>
      !known.knowsFigures(caster.id) ||
      secretConsequence ||
      alterations.some(({ standingId }) => standingId && known.state.secrets.has(standingId)),
  );
  const events = (entry.after ?? []).filter((event) => canBeTold(event));
  return hasHiddenPart || !known.isOpen(id) || mentionsUnknown([fact, events]) ? 'partly' : null;
}

export function directorsNarrator(now: CampaignMoment): Narrator {
  const { state, ledger } = now;
  const known = knowledgeOf(now);
  return {
    ledger,
    scene({ backstage }, stage) {
      const scene = backstage === undefined ? stage : state.scenes.get(backstage);
      return scene ? withPresentNames(state, ref(scene)) : null;
    },
    isSecret: ({ entry, told }, story) =>
      story.kind === 'firing'
        ? !known.spell(story.spell.id)
        : !known.isOpen(entry.id) || told.secret === 'wholly',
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
      let secret: BookEntry['secret'] | undefined;
      return {
        account,
        reversed: !!entry.inert,
        subjectIds: subjectsOf(entry, account),
        realTime: entry.at,
        // It takes the players' account to tell, and a recap asks it of few entries.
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

function spellPage(known: Knowledge, spell: Spell): BookSpell {
  const { state } = known;
  const conditions = conditionsOf(state, spell).map((each): Detail => {
    const isKnown = known.condition({ ...each, secret: false }) !== null;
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

export function directorsBook(ledger: ReadonlyCampaign): Book {
  const now = momentOf(ledger);
  const { state } = now;
  const known = knowledgeOf(now);
  return {
    audience: 'director',
    ...coverOf(ledger),
    sessions: (only, most) => recount(ledger, directorsNarrator(now), only, most),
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
          sheet: sheetOnPaper(state, character),
        };
      }),
    scenes() {
      const standing = propsByScene(state);
      return [...state.scenes.values()].map(({ id, name, notes }) => {
        const things = (standing.get(id) ?? []).map((prop) => ({
          label: capital(prop.role),
          text: joined([prop.name, state.secrets.has(prop.id) && 'secret']),
        }));
        return { id, name, notes, secret: !known.knows(id), things };
      });
    },
    spells: () => delayedSpells(ledger).map((spell) => spellPage(known, spell)),
    formerNames: () => formerNames(ledger),
  };
}
