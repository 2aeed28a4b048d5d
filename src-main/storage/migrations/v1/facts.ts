import { z } from 'zod';
import { ref, type Ref } from '#shared/model/basics';
import { rowId } from '../../../rules/rows';
import { upgradeNormalityCast, upgradeReversal, upgradeWellspringCast } from './casts';
import { declarationOfDraft, OldAlteration, OldDraft } from './declarations';
import {
  oldCharacter,
  OldRef,
  upgrade,
  withCharacter,
  type Memory,
  type Upgrade,
  type Upgraded,
} from './memory';
import { OLD_DEFAULTS, oldRow, OldTables, upgradeTables } from './rules';

const OldSheet = z.looseObject({
  name: z.string(),
  wellspring: z
    .looseObject({ trade: z.string(), maximum: z.number(), words: z.array(z.string()) })
    .nullable(),
  normality: z.looseObject({ beliefs: z.array(z.string()) }).nullable(),
});
type OldSheet = z.infer<typeof OldSheet>;

const OldSourceSheet = z.looseObject({ name: z.string(), kind: z.string() });

const sourceSheet = (sheet: z.infer<typeof OldSourceSheet>): object => ({
  ...sheet,
  kind: sheet.kind ? oldRow('kind', sheet.kind) : null,
});

const filled = (character: Ref, thaums: unknown): object => ({
  type: 'wellspring.filled',
  character: ref(character),
  thaums,
});

function withSheet(
  fact: Record<string, unknown>,
  character: Ref,
  sheet: OldSheet,
  thaums: unknown,
  memory: Memory,
): Upgraded {
  const { wellspring, normality } = sheet;
  const upgraded = wellspring && {
    ...wellspring,
    trade: wellspring.trade ? oldRow('trade', wellspring.trade) : null,
    words: wellspring.words.map((name) => oldRow('word', name)),
  };
  return {
    fact: { ...fact, character, sheet: { ...sheet, wellspring: upgraded } },
    after: [filled(character, thaums)],
    memory: withCharacter(memory, character.id, {
      maximum: wellspring?.maximum ?? 0,
      beliefs: normality?.beliefs ?? null,
      secret: fact.secret === true,
    }),
  };
}

const withoutStanding = upgrade({ standingId: z.string() }, (fact, { memory }) => ({
  fact,
  memory: { ...memory, standing: memory.standing.filter(({ id }) => id !== fact.standingId) },
}));

/** By the type of the fact. One that is not here is the same in both versions. */
export const UPGRADES = new Map<string, Upgrade>(
  Object.entries({
    'campaign.created': upgrade({ rules: z.undefined().optional() }, (fact) => ({
      fact: { ...fact, rules: upgradeTables(OLD_DEFAULTS, OLD_DEFAULTS) },
    })),
    'rules.changed': upgrade({ tables: OldTables }, (fact, { memory }) => {
      const rules = { ...memory.rules, ...fact.tables };
      return {
        fact: { ...fact, tables: upgradeTables(fact.tables, rules), missed: [] },
        memory: { ...memory, rules },
      };
    }),

    'character.added': upgrade({ sheet: OldSheet }, (fact, { id, memory }) =>
      withSheet(fact, { id, name: fact.sheet.name }, fact.sheet, fact.sheet.wellspring?.maximum ?? 0, memory),
    ),
    'character.edited': upgrade({ character: OldRef, sheet: OldSheet }, ({ thaums, ...fact }, { memory }) =>
      withSheet(fact, fact.character, fact.sheet, thaums, memory),
    ),
    'character.adjusted': upgrade(
      { character: OldRef, figure: z.string(), to: z.number() },
      (fact, { memory }) => ({
        fact: {
          ...fact,
          type: ['san', 'lingering'].includes(fact.figure) ? 'normality.adjusted' : 'wellspring.adjusted',
        },
        memory:
          fact.figure === 'maximum' ? withCharacter(memory, fact.character.id, { maximum: fact.to }) : memory,
      }),
    ),
    'character.spentXp': upgrade(
      {
        character: OldRef,
        word: z.strictObject({ name: z.string(), xp: z.number() }).nullable(),
        to: z.number(),
      },
      (fact, { memory }) => ({
        fact: { ...fact, word: fact.word && oldRow('word', fact.word.name), xp: fact.word?.xp ?? 0 },
        memory: withCharacter(memory, fact.character.id, { maximum: fact.to }),
      }),
    ),
    'character.savedSpell': upgrade({ draft: OldDraft.nullable() }, ({ draft, ...fact }, { memory }) => ({
      fact: { ...fact, declared: draft && declarationOfDraft(memory, draft) },
    })),
    'focus.consecrated': upgrade({}, ({ name, ...fact }, { id }) => ({
      fact: { ...fact, focus: { id, name } },
    })),

    'scene.added': upgrade({ name: z.string() }, ({ name, ...fact }, { id, memory }) => ({
      fact: { ...fact, scene: { id, name } },
      memory: { ...memory, unshown: { id, name }, switchId: undefined },
    })),
    'scene.switched': upgrade({ scene: OldRef }, (fact, { id, memory }) => ({
      fact,
      memory: { ...memory, unshown: ref(fact.scene), switchId: id },
    })),
    // The scene that takes over may be one that was never shown.
    'scene.removed': upgrade({ current: OldRef }, (fact, { memory }) => ({
      fact,
      memory: { ...memory, unshown: ref(fact.current), switchId: undefined },
    })),
    'secret.set': upgrade({ id: z.string(), secret: z.boolean() }, (fact, { memory }) => ({
      fact,
      memory: memory.characters.has(fact.id)
        ? withCharacter(memory, fact.id, { secret: fact.secret })
        : memory,
    })),
    'target.added': upgrade({}, ({ name, ...fact }, { id }) => ({
      fact: { ...fact, type: 'token.added', token: { id, name } },
    })),
    'target.edited': upgrade({}, ({ target, ...fact }) => ({
      fact: { ...fact, type: 'token.edited', token: target },
    })),
    'source.added': upgrade({ sheet: OldSourceSheet }, (fact, { id }) => ({
      fact: { ...fact, source: { id, name: fact.sheet.name }, sheet: sourceSheet(fact.sheet) },
    })),
    'source.edited': upgrade({ sheet: OldSourceSheet }, (fact) => ({
      fact: { ...fact, sheet: sourceSheet(fact.sheet) },
    })),

    'standing.added': upgrade(
      { alteration: OldAlteration, scope: z.looseObject({ kind: z.string(), name: z.string() }) },
      (fact, { id, memory }) => {
        const { alteration, scope } = fact;
        const wordId = alteration.unit === 'thaums' ? rowId('word', scope.name) : null;
        return {
          fact: scope.kind === 'word' ? { ...fact, scope: { ...scope, id: wordId } } : fact,
          memory: { ...memory, standing: [...memory.standing, { ...alteration, id }] },
        };
      },
    ),
    'standing.removed': withoutStanding,
    'clock.moved': upgrade({ sleepers: z.array(OldRef), rested: z.boolean() }, (fact, { memory }) => ({
      fact,
      after: fact.rested
        ? fact.sleepers.map((each) => filled(each, oldCharacter(memory, each.id).maximum))
        : [],
    })),

    'cast.wellspring': upgradeWellspringCast,
    'cast.normality': upgradeNormalityCast,
    'cast.consequence': upgrade({}, (fact) => ({ fact: { ...fact, secret: false } })),
    'cast.reversed': upgradeReversal,
  }),
);
