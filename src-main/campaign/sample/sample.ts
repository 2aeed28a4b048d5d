import { attempt } from '#shared/result';
import { HOUR, MINUTE } from '#shared/time';
import type { CampaignLedger } from '../fold/campaign-ledger';
import { waitingSpells } from '../table/waiting';
import { condition, Director } from './director';
import { CLEVER, playStory, WEEK_MINUTES, type Company } from './story';
import { inTavern } from './tavern';

const SESSION_LENGTH = 80;
const STORY_LENGTH = 80;
const SPELLS = [
  'Conjure Heat Orb',
  'Shape Marrow Fog',
  'Evoke Light Orb',
  'Quell Heat Ring',
  'Scry Mind Touch',
  'Rend Stone Wall',
];
const EFFECTS = [
  'A burst of flame',
  'The wound closes',
  'A pale light',
  'The lock forgets itself',
  'The river runs backward',
];
const NOTES = [
  'The ferryman wants his coin back.',
  'Bells were heard under the weir at midnight.',
  'Tobin owes the innkeeper for one table.',
];

/** One move of an ordinary evening, in about the proportions that a table makes them. */
function playMove(director: Director, { mira, tobin, ezekiel, watch, chalk }: Company): unknown {
  const { die, state } = director;
  const any = <T>(items: T[]): T => items[die(items.length) - 1] as T;
  const [firing] = state.firings.keys();
  const hurt = [...state.characters.values()].find(({ harm }) => harm.length > 0);
  const [waiting] = waitingSpells(state);
  const things = [
    { label: 'Unnatural effect', count: die(3) },
    { label: 'Living target', count: die(2) },
  ];
  const roll = die(100);
  if (firing)
    return director.do('spell.record', { spellId: firing, by: 'Tobin', what: any(EFFECTS), reveal: true });
  if (hurt?.harm[0] && roll <= 30)
    return director.do('character.heal', { characterId: hurt.id, harmId: hurt.harm[0].id });
  if (roll <= 34) {
    const casterId = any([mira, mira, tobin]);
    if (!state.casters.get(casterId)?.thaums)
      return director.do('clock.sleep', { sleeperIds: [mira, tobin] });
    return director.wellspring(casterId, {
      words: any(SPELLS),
      effect: any(EFFECTS),
      targets: [{ id: null, name: 'Bandit' }],
      sizeId: any(['size-speck', 'size-hand', 'size-person']),
      seconds: any([1, 1, 1, 10, MINUTE]),
      positionId: any(['position-controlled', null, null, 'position-desperate']),
      alterations: die(4) === 1 ? [CLEVER] : [],
    });
  }
  if (roll <= 44)
    return director.normality(ezekiel, { effect: any(EFFECTS), focusIds: [watch, chalk], things });
  if (roll <= 45) {
    const conditions = [
      condition('The door opens'),
      condition('The candle gutters'),
      condition('A name is spoken'),
    ];
    return director.normality(ezekiel, {
      things,
      secret: true,
      delay: { name: 'A ward', holder: { kind: 'reserve', id: null, name: '' }, conditions },
    });
  }
  const unticked = waiting?.delay?.conditionIds.find((id) => state.conditions.get(id)?.ticked === false);
  if (roll <= 52 && unticked) return director.do('condition.tick', { conditionId: unticked, ticked: true });
  if (roll <= 74)
    return director.do('marker.move', {
      markerId: any([mira, tobin, ezekiel]),
      to: inTavern(die(50), die(40) - 20),
    });
  if (roll <= 88) return director.do('clock.advance', { seconds: any([MINUTE, 10 * MINUTE, HOUR]) });
  if (roll <= 95) return director.do('note.add', { text: any(NOTES), secret: die(2) === 1 });
  if (roll <= 97) return director.undo();
  return director.do('source.stoke', { sourceId: null });
}

/** The sample story, played on to `entries` entries if it is shorter than that. It ends about `now`. */
export function sampleCampaign(campaignId: string, now: Date, entries = 0): CampaignLedger {
  const sessions = 3 + Math.max(0, entries - STORY_LENGTH) / SESSION_LENGTH;
  const minutes = Math.ceil(sessions - 1) * WEEK_MINUTES + Math.max(entries, STORY_LENGTH) + 10;
  const setup = {
    name: 'The Drowned Bell',
    systems: ['wellspring' as const, 'normality' as const],
    units: 'ft' as const,
  };
  const director = new Director(campaignId, setup, new Date(now.getTime() - minutes * 60_000));
  const company = playStory(director);
  const { ledger } = director;
  while (ledger.entries.length < entries) {
    if (ledger.entries.length % SESSION_LENGTH === 0) {
      director.wait(WEEK_MINUTES);
      director.do('session.start', { title: '' });
    } else if (!attempt(() => playMove(director, company)).ok) {
      director.do('clock.advance', { seconds: MINUTE });
    }
  }
  return ledger;
}
