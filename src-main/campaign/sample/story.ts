/** The sample campaign: three short sessions that use each part of Grimoire. */
import { blankWellspring } from '#shared/blanks';
import type { Point } from '#shared/model/basics';
import type { Target } from '#shared/model/spell';
import type { WellspringDraft } from '#shared/model/wellspring';
import { DAY, HOUR, MINUTE, ROUND } from '#shared/time';
import { condition, type Director } from './director';
import { inTavern, TAVERN, TAVERN_FEET } from './tavern';

export interface Company {
  mira: string;
  tobin: string;
  ezekiel: string;
  warden: string;
  watch: string;
  chalk: string;
  tavern: string;
}

export const WEEK_MINUTES = 7 * 24 * 60;

const at = (x: number, y: number): Point => ({ x, y });
const named = (name: string): Target => ({ id: null, name });
export const CLEVER = { reason: 'Clever', amount: -1, unit: 'thaums', presetId: 'preset-clever' } as const;
const FIREBALL: Partial<WellspringDraft> = {
  words: 'Conjure Heat Orb',
  effect: 'A fireball',
  targets: [named('Bandit')],
};

function firstSession(director: Director): Company {
  const tavern = director.state.sceneId;
  director.do('scene.rename', { sceneId: tavern, name: 'The Tavern' });
  director.do('scene.image', { image: TAVERN, feet: TAVERN_FEET });
  const mira = director.caster('Mira', 'Healer', 'Shape Conjure Marrow Heat Fog Orb');
  const tobin = director.caster('Tobin', 'Scout', 'Evoke Light Orb');
  const ezekiel = director.character('Ezekiel Simpson', {
    normality: { san: 10, beliefs: ['Every debt can be called in', 'Doors remember'] },
  });
  const warden = director.character('The Bell Warden', {
    npc: true,
    notes: 'Sank the bell herself, and means it to stay down.',
    normality: { san: 14, beliefs: ['What is drowned stays drowned'] },
  });
  const watch = director.do('focus.consecrate', { characterId: ezekiel, name: 'Stopped watch' });
  const chalk = director.do('focus.consecrate', { characterId: ezekiel, name: 'Grave chalk' });
  director.do('word.learn', {
    characterId: warden,
    name: 'SILENCE',
    supernal: ['Deep water', 'Held breath'],
    definition: 'What is left when a sound is taken away',
    by: 'epiphany',
  });
  director.do('scene.roster', { characterId: warden, here: false });
  const hearth = director.source('Tavern hearth', 'Hearth', inTavern(0, 0));
  director.source('Torch', 'Torch', inTavern(50, -10));
  director.do('marker.move', { markerId: mira, to: inTavern(20, 0) });
  director.do('marker.move', { markerId: tobin, to: inTavern(12, 18) });
  director.do('marker.move', { markerId: ezekiel, to: inTavern(4, -13) });
  director.do('token.add', { name: 'Bandit', secret: false, at: inTavern(36, 12) });

  director.do('session.start', { title: 'Trouble at the tavern' });
  director.do('clock.advance', { seconds: 11 * HOUR });
  director.do('fight.start', {});
  const draws = [{ sourceId: hearth, thaums: null }];
  director.wellspring(mira, { ...FIREBALL, draws, risks: 'The rafters are dry' }, [6, 3, 2, 4, 1]);
  director.do('page.write', {
    name: 'Fireball',
    draft: { ...blankWellspring(director.state.rules, mira), ...FIREBALL, targets: [] },
  });
  const pass = (turns: number): void => {
    for (let turn = 0; turn < turns; turn++) director.do('fight.next', {});
  };
  pass(3);
  director.do('harm.deal', {
    ids: [tobin],
    amount: 1,
    kind: 'physical',
    reason: 'A thrown stool',
  });
  pass(2);
  director.wellspring(
    tobin,
    {
      words: 'Evoke Light Orb',
      effect: 'A flash in his eyes',
      targets: [named('Bandit')],
      sizeId: 'size-speck',
      seconds: ROUND,
      onTargets: { label: 'Dazzled', amount: -1, unit: 'dice' },
      draws: [],
    },
    [6, 4, 2, 1],
  );
  pass(3);
  director.do('fight.end', {});
  director.do('clock.advance', { seconds: 15 * MINUTE - 2 * ROUND });
  director.wellspring(
    mira,
    {
      words: 'Shape Marrow Fog',
      effect: 'Knit the bone',
      targets: [named('Tobin')],
      sizeId: 'size-hand',
      seconds: 10,
      positionId: 'position-desperate',
    },
    [2, 5, 1, 4, 3],
  );
  director.do('note.add', { text: 'The bandit was paid in coins still wet with river mud.', secret: false });
  director.do('clock.sleep', { sleeperIds: [mira, tobin] });
  for (const characterId of [mira, tobin, ezekiel])
    director.do('character.awardXp', { characterId, xp: 12, reason: '' });
  director.do('character.spendXp', { characterId: mira, on: '', wordId: 'word-quell' });
  director.do('session.end', {});
  return { mira, tobin, ezekiel, warden, watch, chalk, tavern };
}

function secondSession(director: Director, { mira, tobin, ezekiel, warden, watch, chalk }: Company): void {
  director.do('session.start', { title: 'The flooded crypt' });
  director.do('clock.advance', { seconds: 7 * HOUR + 45 * MINUTE });
  for (const characterId of [mira, tobin]) {
    for (const { id } of [...(director.state.characters.get(characterId)?.harm ?? [])])
      director.do('character.heal', { characterId, harmId: id });
  }
  const crypt = { id: director.do('scene.add', { name: 'The Crypt', copyOf: null }), name: 'The Crypt' };
  director.do('scene.show', { sceneId: crypt.id });
  director.do('standing.add', {
    alteration: { reason: 'Drowned air', amount: 1, unit: 'thaums' },
    scope: { kind: 'scene', ...crypt },
    until: null,
  });
  director.source('Tobin’s lantern', 'Torch', null, tobin);
  const clapper = {
    name: 'The bell’s clapper',
    kind: { id: 'kind-artifact', name: 'Artifact' },
    full: 6,
    falloff: 20,
    tended: false,
    carrierId: null,
  };
  const clapperId = director.do('source.add', { sheet: clapper, secret: true, at: at(400, 60), typed: null });
  for (const [index, markerId] of [mira, tobin, ezekiel].entries())
    director.do('marker.move', { markerId, to: at(0, index * 80) });
  director.do('marker.move', { markerId: warden, to: at(450, 150) });

  const hush = {
    wordIds: [...(director.state.magicians.get(warden)?.magicWords.keys() ?? [])],
  };
  const trap = director.normality(
    warden,
    {
      ...hush,
      effect: 'No sound carries',
      seconds: HOUR,
      things: [{ label: 'Unnatural effect', count: 1 }],
      secret: true,
      delay: {
        name: 'The hush',
        holder: { kind: 'place', ...named('the altar') },
        conditions: [
          condition('An intruder nears the altar', {
            kind: 'near',
            scene: crypt,
            point: at(400, 60),
            feet: 10,
            who: 'others',
          }),
        ],
      },
    },
    [6],
    [1, 2, 5, 3],
  );
  director.wellspring(
    tobin,
    {
      words: 'Evoke Light Orb',
      effect: 'A guiding light',
      sizeId: 'size-speck',
      seconds: 10 * MINUTE,
      alterations: [CLEVER],
      draws: [{ sourceId: clapperId, thaums: 2 }],
    },
    [6, 6, 2, 1, 3],
  );
  director.do('marker.move', { markerId: tobin, to: at(330, 60) });
  director.do('spell.record', {
    spellId: trap,
    by: 'Tobin',
    what: 'The crypt falls silent in the middle of a word.',
    reveal: true,
  });
  director.normality(ezekiel, { dispelId: trap, focusIds: [watch] }, [5, 2, 1], [3, 4]);
  director.do('cast.normality', {
    sides: [
      director.side(
        ezekiel,
        {
          effect: 'Call up the bell',
          extra: 1,
          focusIds: [watch, chalk],
          things: [
            { label: 'Object', count: 1 },
            { label: 'Unnatural effect', count: 2 },
          ],
        },
        [6, 2],
        [5, 6, 1],
      ),
      director.side(
        warden,
        { ...hush, effect: 'Hold it under', things: [{ label: 'Object', count: 1 }] },
        [5, 3],
        [2],
      ),
    ],
  });
  const slip = director.wellspring(
    mira,
    {
      words: 'Quell Water Wall',
      effect: 'Hold back the flood',
      sizeId: 'size-cart',
      feet: 10,
      alterations: [
        { reason: 'Beyond ability', amount: 2, unit: 'thaums', presetId: 'preset-beyond-ability' },
      ],
    },
    [1, 4, 4, 2, 3],
  );
  director.do('note.add', { text: 'The Warden slips away through the sluice.', secret: true });
  director.do('cast.reverse', { castId: slip });
  director.do('word.learn', {
    characterId: ezekiel,
    name: 'SILENCE',
    supernal: ['Ledgers', 'Snowfall'],
    definition: 'A debt that no one speaks of',
    by: 'study',
  });
  director.do('clock.advance', { seconds: 10 * HOUR });
  director.do('clock.sleep', { sleeperIds: [mira, tobin] });
  director.do('session.end', {});
}

function thirdSession(director: Director, { mira, tobin, ezekiel, tavern }: Company): void {
  director.do('session.start', { title: 'A circle at dusk' });
  director.do('scene.show', { sceneId: tavern });
  director.do('clock.advance', { seconds: 2 * DAY + 17 * HOUR + 20 * MINUTE - director.state.clock });
  const manual = [
    'A caster in black robes',
    'Obeisance to the four directions',
    'Incense is burning',
    'Blood of a goat',
    'Blood of a virgin',
    'A wand smeared with coal',
  ];
  const circle = director.normality(
    ezekiel,
    {
      effect: 'Conjures a demon',
      things: ['Existence', 'A body', 'A mind', 'Comprehension'].map((label) => ({ label, count: 2 })),
      secret: true,
      delay: {
        name: 'Summoning circle',
        holder: { kind: 'place', ...named('the tavern cellar') },
        conditions: [
          ...manual.map((text) => condition(text)),
          condition('The hour of dusk', { kind: 'daily', from: 18 * HOUR, to: 19 * HOUR }),
        ],
      },
    },
    [6, 5, 1, 2, 4, 3, 2],
    [5, 6, 1, 2, 5, 3, 4, 6, 1, 5, 2, 3, 6, 4, 1, 2],
  );
  for (const conditionId of director.state.spells.get(circle)?.delay?.conditionIds.slice(0, manual.length) ??
    []) {
    director.do('condition.tick', { conditionId, ticked: true });
  }
  director.do('clock.advance', { seconds: 14 * MINUTE });
  director.wellspring(
    tobin,
    {
      words: 'Evoke Light Orb',
      targets: [named('the cellar stair')],
      feet: 5,
      sizeId: 'size-speck',
      seconds: 10 * MINUTE,
      alterations: [CLEVER],
      draws: [],
    },
    [6, 1, 4, 2, 2],
  );
  director.do('clock.advance', { seconds: 6 * MINUTE });
  director.wellspring(
    mira,
    { words: 'Shape Heat Fog', effect: 'Dry the sodden cloaks', sizeId: 'size-person', draws: [] },
    [3, 6, 5, 1, 1],
  );
}

export function playStory(director: Director): Company {
  const company = firstSession(director);
  director.wait(WEEK_MINUTES);
  secondSession(director, company);
  director.wait(WEEK_MINUTES);
  thirdSession(director, company);
  return company;
}
