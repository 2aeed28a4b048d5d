import type { Card } from '#shared/views/table';
import { cardOf } from '../characters/view';
import { behaviourOf, type Entry, type Event } from '../entry';
import type { Told } from '../fact';
import type { Lens } from '../history/lens';
import { lingeringWithout } from '../history/reversal';
import type { Glimpse, Shown } from '../history/tell';
import type { Ledger } from '../ledger';
import { spellRef } from '../spells/record';
import type { Character, State } from '../state';
import { pick, publicNormality, publicWellspring } from './casts';
import { Secrets } from './secrets';

const glimpse = (kind: Glimpse['kind'], told: Told): Glimpse => ({
  type: 'glimpse',
  kind,
  system: null,
  told,
  casts: [],
});

/** The allow-list: a kind of fact that is not named here never reaches the players. */
function publicFact(secrets: Secrets, { id, fact }: Entry): Shown['fact'] | null {
  if (secrets.hides(id)) return null;
  const open = (characterId: string): boolean => !secrets.hidesFigures(characterId);
  switch (fact.type) {
    case 'cast.wellspring':
      return publicWellspring(secrets, fact);
    case 'cast.normality':
      return publicNormality(secrets, fact.sides);
    case 'cast.consequence':
    case 'cast.reversed': {
      const casters = fact.cast.casters.filter((caster) => !secrets.hides(caster.id));
      if (secrets.hides(fact.cast.id) || casters.length < fact.cast.casters.length) return null;
      if (fact.type === 'cast.consequence') return pick(fact, 'type', 'cast', 'text');
      return glimpse('cast', pick(behaviourOf(fact).tell(fact, 'ft'), 'subject', 'text'));
    }
    case 'session.started':
      return pick(fact, 'type', 'title');
    case 'session.ended':
      return pick(fact, 'type');
    case 'scene.switched':
      return pick(fact, 'type', 'scene');
    case 'note.added':
      return { ...pick(fact, 'type', 'text'), secret: false };
    case 'clock.moved': {
      const sleepers = fact.sleepers.filter((sleeper) => !secrets.hides(sleeper.id));
      const rested = fact.rested && sleepers.length > 0;
      return fact.seconds > 0 || rested
        ? { ...pick(fact, 'type', 'seconds', 'to'), left: 0, sleepers, rested }
        : null;
    }
    case 'character.added':
      return open(id)
        ? glimpse('character', { subject: fact.sheet.name, text: 'joined the campaign' })
        : null;
    case 'character.retired':
      return open(fact.character.id) ? pick(fact, 'type', 'character', 'retired') : null;
    case 'character.adjusted':
      return open(fact.character.id)
        ? pick(fact, 'type', 'character', 'figure', 'from', 'to', 'reason')
        : null;
    case 'character.harmed':
      return open(fact.character.id) ? pick(fact, 'type', 'character', 'amount', 'marks', 'reason') : null;
    case 'character.healed':
      return open(fact.character.id) && !secrets.hidesCause(fact.cause)
        ? pick(fact, 'type', 'character', 'harmId', 'mark', 'cause')
        : null;
    case 'character.spentXp':
      return open(fact.character.id)
        ? pick(fact, 'type', 'character', 'on', 'word', 'notes', 'from', 'to')
        : null;
    case 'focus.consecrated':
      return open(fact.character.id) ? pick(fact, 'type', 'character', 'name') : null;
    case 'focus.carried':
      return open(fact.character.id) ? pick(fact, 'type', 'character', 'focus', 'carried') : null;
    case 'focus.cleansed':
      return open(fact.character.id) ? pick(fact, 'type', 'character', 'focus', 'passed') : null;
    case 'word.learned':
      return open(fact.character.id) ? pick(fact, 'type', 'character', 'word', 'supernal', 'readyAt') : null;
    case 'word.forgotten':
      return open(fact.character.id) ? pick(fact, 'type', 'character', 'word') : null;
    case 'san.rolled':
      return secrets.hidesSpell({ id: fact.rollId, makerId: fact.character.id }) || !open(fact.character.id)
        ? null
        : pick(fact, 'type', 'character', 'rollId', 'forgotten');
    case 'source.lit':
      return secrets.hides(fact.source.id) ? null : pick(fact, 'type', 'source', 'lit');
    case 'source.stoked': {
      const sources = fact.sources.filter((source) => !secrets.hides(source.id));
      return sources.length > 0 ? { type: fact.type, sources } : null;
    }
    case 'spell.fired':
      return secrets.hidesSpell(fact.spell) ? null : { ...pick(fact, 'type', 'spell', 'at'), by: '' };
    case 'spell.ended':
      return secrets.hidesSpell(fact.spell) ? null : pick(fact, 'type', 'spell', 'waiting');
    case 'spell.held':
      return secrets.hidesSpell(fact.spell)
        ? null
        : {
            ...pick(fact, 'type', 'spell'),
            holder: { kind: fact.holder.kind, ...secrets.mask(fact.holder) },
          };
    case 'spell.recorded':
      return secrets.hidesSpell(fact.spell)
        ? null
        : { ...pick(fact, 'type', 'spell', 'what'), by: secrets.mask(fact.by), reveal: false };
    case 'condition.ticked': {
      // How many conditions hold would tell of the secret ones among them.
      const known =
        !secrets.hides(fact.condition.id) && fact.spells.some(({ spell }) => !secrets.hidesSpell(spell));
      return known ? { ...pick(fact, 'type', 'condition', 'ticked'), spells: [] } : null;
    }
    default:
      return null;
  }
}

function publicEvents(secrets: Secrets, event: Event): Event[] {
  if (event.type === 'word.studied')
    return secrets.hidesFigures(event.character.id) ? [] : [pick(event, 'type', 'character', 'word', 'at')];

  if (!('spell' in event) || secrets.hidesSpell(event.spell)) return [];
  if (event.type === 'spell.fired') return [{ ...pick(event, 'type', 'spell', 'at'), by: '' }];
  return event.type === 'spell.expired' ? [pick(event, 'type', 'spell', 'at')] : [];
}

function publicCard(ledger: Ledger, secrets: Secrets, state: State, character: Character): Card | null {
  if (secrets.hidesFigures(character.id)) return null;
  const hidden = (cause: string): boolean => secrets.hidesCause(cause);
  return cardOf(state, {
    ...character,
    harm: character.harm.filter(({ cause }) => !hidden(cause)),
    slippage: character.slippage.filter((cause) => !hidden(cause)),
    lingering: lingeringWithout(ledger, character.id, character.lingering, hidden),
  });
}

/** The one filter between a campaign and its players. */
export function playersLens(ledger: Ledger): Lens & { secrets: Secrets } {
  const secrets = new Secrets(ledger);
  return {
    secrets,
    card: (state, character) => publicCard(ledger, secrets, state, character),
    spell: (spell) => !secrets.hidesSpell(spellRef(spell)),
    entry(entry) {
      const after = (entry.after ?? []).flatMap((event) => publicEvents(secrets, event));
      // When a hidden entry sets off a known spell, the firing is told by itself.
      const fact = publicFact(secrets, entry) ?? (after[0]?.type === 'spell.fired' ? after.shift() : null);
      return fact ? { clock: entry.clock, session: entry.session, fact: fact as Shown['fact'], after } : null;
    },
  };
}
