import type { System } from '#shared/model/basics';
import type { Provenance } from '#shared/views/rules';

export const PROVENANCES = new Map<Provenance, string>([
  ['Rulebook', 'Stated by the game'],
  ['Ruling', 'Grimoire’s reading of the game’s text'],
  ['Stand-in', 'Grimoire’s own, not the game’s'],
  ['Yours', 'Changed in this campaign'],
]);

/** What a Director most often looks up. Each is the game's own rule, and no switch changes it. */
export const SUMMARIES: Record<System, [string, string][]> = {
  wellspring: [
    ['Cost', 'Size + Distance + Time + Alterations, in Thaums. They are spent whatever the dice say.'],
    ['Test', 'Cast + Reason in d6s, and one more for the Thaumaturgy Knowledge. Each 6 is a success.'],
    ['Slippage', '1 Harm for each Thaum beyond the Wellspring. A Severe Complication adds backlash.'],
  ],
  normality: [
    ['The caster rolls', 'A die for each focus. Any 5 or 6 makes the spell work.'],
    ['Normality rolls', 'A die for each effect, living target, object and day. A delay doubles them.'],
    ['Shaken', 'When Normality does better, it lingers and adds to Ongoing Normality.'],
  ],
};

/** The games' terms in our own words, as the default rules have them. */
export const GLOSSARY = {
  Wellspring: [
    [
      'Rulebook',
      'The Thaums that a caster holds within. It pays what outside Sources do not, and a night’s sleep refills it.',
    ],
    [
      'Stand-in',
      'The sleep must run its full length. Every Trade’s figure but the Healer’s is Grimoire’s own.',
    ],
  ],
  Cost: [
    [
      'Rulebook',
      'Size, Distance and Time each cost Thaums, the unit of magical energy. They are spent whatever the dice say.',
    ],
    [
      'Stand-in',
      'The three tables start as Grimoire’s own. Type or paste the game’s over them, on the Rules tab.',
    ],
    ['Ruling', 'Alterations cannot take a cost below 0.'],
  ],
  Source: [
    [
      'Rulebook',
      'A fire, a warm thing, an artifact or a place that lends Thaums. Each 10 feet from a fire loses one.',
    ],
    ['Ruling', 'Only full steps count, and a Source stays drained until it is stoked. That can be switched.'],
    [
      'Stand-in',
      'A Source that refills by itself, such as a hearth, is full again some minutes after its last draw.',
    ],
  ],
  Alterations: [
    ['Rulebook', 'The Director may add or take off Thaums, for a reason.'],
    ['Stand-in', 'The amounts, and Alterations that stand.'],
  ],
  'Normality Alterations': [
    ['Stand-in', 'The Director may add or take off things, before any doubling, or casting dice.'],
  ],
  Position: [
    ['Rulebook', 'How much is at stake if the spell goes wrong. Desperate is the worst.'],
    ['Ruling', 'A Desperate failure is a Severe Complication.'],
    ['Stand-in', 'Controlled and Risky, and the partial outcome for too few sixes.'],
  ],
  Slippage: [
    [
      'Rulebook',
      'Harm from casting. Overdraw is 1 for each Thaum past the Wellspring. Backlash, on a Severe Complication, is 1 for each outside Thaum.',
    ],
    ['Rulebook', 'It leaves a note, and the Wellspring grows when XP is next spent.'],
    ['Ruling', 'The two add up, and a cast leaves one note.'],
  ],
  Harm: [
    [
      'Rulebook',
      'Lesser counts 1, Moderate 2 and Severe 3. A full row pushes Harm up, and past the top is a Critical Injury. Each Lesser Harm costs a die in the Wellspring’s Cast test.',
    ],
    ['Stand-in', 'The number of slots, and the dice that worse Harm costs.'],
  ],
  'Ongoing Normality': [
    [
      'Rulebook',
      'The world’s grip on a magician: 1 for each consecrated focus, plus what lingers from being shaken.',
    ],
    [
      'Rulebook',
      'Above half of total SAN, disposition rolls are at −1. Above all of it they are at −2, and a Magic Word calls for a SAN roll.',
    ],
    ['Ruling', 'What lingers is replaced by the magician’s next roll against Normality.'],
  ],
  Things: [
    [
      'Rulebook',
      'Normality rolls a die for each unnatural effect, living target, object and day of duration. A delayed spell doubles them.',
    ],
    [
      'Ruling',
      'Each day begun counts in full, which can be switched. A character or token that is named counts as a living target.',
    ],
  ],
  Shaken: [
    [
      'Rulebook',
      'Belief is shaken when Normality does better than the caster. The spell may still work, but Normality lingers.',
    ],
    ['Ruling', 'Successes are set against successes, and the margin lingers. Both can be switched.'],
  ],
  Foci: [
    [
      'Rulebook',
      'An object consecrated by a magician gives them one casting die, and adds 1 to Ongoing Normality until it is cleansed.',
    ],
    ['Ruling', 'One cleansing may be tried each day of the game clock.'],
  ],
  'Supernal foci': [
    [
      'Rulebook',
      'The two ideas that come with a Magic Word, each worth a casting die. A further Word in the spell takes the place of one.',
    ],
    ['Ruling', 'They add no Ongoing Normality.'],
  ],
  Conditions: [
    [
      'Rulebook',
      'A delayed spell fires when all of its conditions hold together, whoever brought that about.',
    ],
    ['Ruling', 'One laid while they all hold waits for a lapse. After the roll they can only be reworded.'],
    ['Stand-in', 'A spell paid in Thaums can be delayed too, at no extra cost.'],
  ],
} satisfies Record<string, [Provenance, string][]>;

/** The terms that each system's spells are declared in. */
export const TERMS: Record<System, (keyof typeof GLOSSARY)[]> = {
  wellspring: ['Cost', 'Wellspring', 'Source', 'Alterations', 'Position', 'Slippage', 'Harm', 'Conditions'],
  normality: [
    'Things',
    'Foci',
    'Supernal foci',
    'Shaken',
    'Ongoing Normality',
    'Normality Alterations',
    'Conditions',
  ],
};
