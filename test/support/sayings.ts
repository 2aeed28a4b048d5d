// Makes a spell, and says it in one of many ways. It knows English and the table, and nothing of the reader.
import fc from 'fast-check';
import { lineTable } from './line';
import { at } from './play';

/** The table of line.json, with names that hold keywords, accents and punctuation. */
export function crowdedTable() {
  const made = lineTable();
  const names = [
    'Søren',
    'Łucja',
    'Thug 1',
    'Thug 2',
    "Will-o'-wisp",
    'Secret Agent',
    'Vane, the Elder',
    'Man with Torch',
  ];
  for (const [index, name] of names.entries())
    made.table.do('token.add', { name, secret: false, at: at(300, index * 50) });
  return made;
}

const one = (...options) => fc.constantFrom(...options);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
/** A value, with one of the ways to say it. */
const said = (...pairs) =>
  fc.constantFrom(...pairs).chain(([value, ...ways]) => one(...ways).map((text) => ({ value, text })));

const OPENINGS = said(
  [{ words: 'Conjure Heat Orb', effect: 'A fireball' }, 'fireball', 'Fireball', 'a fireball', 'fire ball'],
  [
    { words: 'Conjure Heat Orb' },
    'conjure heat orb',
    'HEIMTA heat orb',
    'conjure a heat orb',
    'conjure an orb of heat',
  ],
  [{ words: 'Quell Light Wall' }, 'quell light wall', 'stothva light wall', 'quell, light, wall'],
);
const TARGETS = said(
  [['Bandit'], 'bandit', 'the bandit', 'that Bandit over there'],
  [
    ['Skeleton 1', 'Skeleton 2'],
    'both skeletons',
    'skeletons 1 and 2',
    'skeleton1 and skeleton 2',
    'the two skeletons',
  ],
  [['Mira'], 'me', 'myself', 'mira'],
  [
    ['Brother Tam', 'Keeper of the Light'],
    'tam and the keeper',
    'brother tam, keeper of the light',
    'tam & keeper',
  ],
  [['Søren', 'Łucja'], 'soren and lucja', 'Søren and ŁUCJA'],
  [['Thug 1'], 'thug1', 'thug 1', 'thug one'],
  [["Will-o'-wisp"], 'wisp', 'the will o wisp', 'Will-o’-wisp'],
  [['Secret Agent'], 'the secret agent', 'agent'],
  [['Vane, the Elder'], 'vane', 'Vane, the Elder'],
  [['Man with Torch'], 'the man with torch'],
  [['oak barrel'], 'the oak barrel'],
);
const TRICKY_TARGETS = said(
  [['secret door'], 'the secret door'],
  [['back of the room'], 'the back of the room'],
  [['hay cart'], 'the hay cart'],
  [['north gate'], 'the north gate'],
);
const SOURCES = said(
  [
    [['Tavern hearth', null]],
    'the hearth',
    'tavern hearth',
    'the hearth and my wellspring',
    'the energy from the hearth',
  ],
  [
    [
      ['North torch', 1],
      ['Tavern hearth', 2],
    ],
    '1 north torch and 2 hearth',
    '1 from the north torch and 2 from the hearth',
  ],
  [
    [
      ['North torch', null],
      ['South torch', null],
    ],
    'both torches',
    'north torch, south torch',
  ],
  [[], 'my wellspring'],
);
const REASONS = ['in the rain', 'winded', 'a bad angle', 'thick fog'];
const TRICKY_REASONS = [
  'hurt hand',
  'open field',
  'casting from a cart',
  'far from the hearth',
  'angry at tam',
  'a secret oath',
  'dazed for 2 rounds',
];

const after = (keywords, names) =>
  fc
    .tuple(one(...keywords), names)
    .map(([keyword, { value, text }]) => ({ value, text: `${keyword} ${text}` }));

const alteration = (reasons) =>
  fc.oneof(
    said([[{ reason: 'Clever', amount: -1 }], 'clever', '-1 clever']),
    fc.tuple(one(1, 2, -1), one(...reasons)).map(([amount, reason]) => ({
      value: [{ reason, amount }],
      text: `${amount > 0 ? '+' : ''}${amount} ${reason}`,
    })),
  );

const phrases = (isTricky) =>
  fc.record({
    targets: maybe(after(['at', 'on', 'targeting'], isTricky ? fc.oneof(TARGETS, TRICKY_TARGETS) : TARGETS)),
    sources: maybe(after(['from', 'using', 'with', 'drawing on'], SOURCES)),
    seconds: maybe(
      said([20, 'for 2 rounds', '2 rounds', 'for twenty seconds'], [3600, 'for an hour', 'lasting 1h']),
    ),
    feet: maybe(said([20, '20 ft', '20 feet', 'range 20ft'], [19.69, '6 m', '6 metres'])),
    size: maybe(
      said(['size-room', 'room', 'room-sized', 'size room'], ['size-hand', 'hand', 'the size of a hand']),
    ),
    position: maybe(said(['position-desperate', 'desperate', 'desperate position'])),
    secret: maybe(said([true, 'secret', 'secretly', 'in secret'])),
    alterations: maybe(alteration(isTricky ? [...REASONS, ...TRICKY_REASONS] : REASONS)),
    effect: maybe(
      said(['A secret, from the hearth', '"A secret, from the hearth"', '“A secret, from the hearth”']),
    ),
  });

/** A spell and a line for it. A tricky one has free text that holds keywords, and may lack its commas. */
export const sayings = (isTricky) =>
  fc.tuple(OPENINGS, phrases(isTricky)).chain(([opening, parts]) => {
    const given = Object.entries(parts).filter(([, part]) => part);
    const spell = {
      ...{ targets: [], sources: [], seconds: 1, feet: null, size: null, position: null },
      ...{ secret: false, alterations: [], effect: '' },
      ...opening.value,
      ...Object.fromEntries(given.map(([field, { value }]) => [field, value])),
    };
    const texts = given.map(([, { text }]) => text);
    return fc
      .tuple(
        one('', 'I cast ', 'I want to ', 'throw ', 'mira: ', 'Mira casts '),
        fc.shuffledSubarray(texts, { minLength: texts.length }),
        isTricky ? one(' ', ', ') : one(', ', '; ', '. '),
        one('', '.', '!', ' please'),
      )
      .map(([start, order, between, end]) => ({
        spell,
        text: start + [opening.text, ...order].join(between) + end,
      }));
  });

/** One slip of the fingers, in a word of four letters or more that is not free text. */
export function withSlip(text, which, place, kind) {
  const free = /["“].*["”]|oak barrel|\w+ (door|cart|gate)|back of the room|please/g;
  const reasons = new RegExp([...REASONS, ...TRICKY_REASONS].join('|'), 'g');
  const blanked = [reasons, free].reduce(
    (rest, pattern) => rest.replace(pattern, (all) => ' '.repeat(all.length)),
    text,
  );
  const words = [...blanked.matchAll(/[a-z]{4,}/gi)];
  const { 0: word, index } = words[which % words.length];
  const at = 1 + (place % (word.length - 2));
  const slipped = {
    swap: word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
    drop: word.slice(0, at) + word.slice(at + 1),
    double: word.slice(0, at) + word[at] + word.slice(at),
    miss: `${word.slice(0, at)}q${word.slice(at + 1)}`,
  }[kind];
  return text.slice(0, index) + slipped + text.slice(index + word.length);
}

/** A draft, as `sayings` gives a spell. */
export const spellOf = ({ state }, draft) => ({
  words: draft.words,
  targets: draft.targets.map(({ name }) => name),
  sources: draft.draws.map(({ sourceId, thaums }) => [state.props.get(sourceId).name, thaums]),
  seconds: draft.seconds,
  feet: draft.feet,
  size: draft.sizeId === 'size-person' ? null : draft.sizeId,
  position: draft.positionId,
  secret: draft.secret,
  alterations: draft.alterations.map(({ reason, amount }) => ({ reason, amount })),
  effect: draft.effect,
});
