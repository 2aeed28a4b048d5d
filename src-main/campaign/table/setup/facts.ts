import { z } from 'zod';
import { capital, list } from '#shared/format/text';
import { Id, Name, Note, Ref, Setup, Text } from '#shared/model/basics';
import { Rules } from '#shared/model/systems';
import { rowRefs } from '../../../rules/rows';
import { LAYOUTS, TABLE_NAMES } from '../../../rules/rule-sets';
import { TABLE_CHORE, fact, NO_FOLD } from '../fact';
import { noteRename } from '../names';
import { plainScene } from '../scenes/facts';
import { details } from '../wording';

const setupAside = ({ systems, units }: Setup): string =>
  `${list(systems.map(capital))} magic, in ${units === 'ft' ? 'feet' : 'metres'}`;

const stepTraits = { ...TABLE_CHORE, fold: NO_FOLD };
const step = { entryId: Id, label: Name };

export const setupFacts = [
  fact(
    'campaign.created',
    { setup: Setup, scene: Ref, rules: Rules },
    {
      kind: 'session',
      preparation: true,
      replay: 'unaffected',
      fold(state, { setup, scene, rules }, { clock }) {
        Object.assign(state, setup, { clock, rules, sceneId: scene.id, stageId: scene.id });
        state.scenes.set(scene.id, plainScene(scene));
      },
      keepsNames: true,
      describe: ({ setup }) => ({ subject: setup.name, text: 'began', aside: setupAside(setup) }),
    },
  ),
  fact(
    'campaign.changed',
    { setup: Setup },
    {
      ...TABLE_CHORE,
      replay: 'unaffected',
      fold: (state, { setup }) => void Object.assign(state, setup),
      describe: ({ setup }) => ({
        subject: setup.name,
        text: 'had its settings changed',
        aside: setupAside(setup),
      }),
    },
  ),
  fact(
    'secret.set',
    { id: Id, name: Name, secret: z.boolean() },
    {
      ...TABLE_CHORE,
      replay: 'unaffected',
      secrets: ({ id, secret }) => [{ id, secret }],
      changes: ({ id }) => [id],
      fold: NO_FOLD,
      describe: ({ name, secret }) => ({
        subject: name,
        text: secret ? 'was hidden from the players' : 'was shown to the players',
      }),
    },
  ),
  fact(
    'rules.changed',
    {
      how: z.enum(['edited', 'reset', 'imported']),
      tables: Rules.partial(),
      /** A sentence for each row that this removed while it was in use. */
      missed: z.array(Text),
    },
    {
      ...TABLE_CHORE,
      keepsNames: true,
      replay: 'unaffected',
      fold(state, { tables }) {
        const names = new Map(rowRefs(tables).map(({ id, name }) => [id, name]));
        for (const row of rowRefs(state.rules)) noteRename(state, row, names.get(row.id) ?? row.name);
        for (const [id, name] of names) noteRename(state, { id, name: state.renames.get(id) ?? name }, name);
        state.rules = { ...state.rules, ...tables };
      },
      describe({ how, tables, missed }) {
        const titles = list(TABLE_NAMES.filter((name) => name in tables).map((name) => LAYOUTS[name].title));
        return {
          subject: 'The rules',
          text: `were ${how}`,
          aside: titles,
          details: details([
            ['Tables', titles],
            ['Still in use', missed.join(' ')],
          ]),
        };
      },
    },
  ),
  fact(
    'rules.written',
    { text: Note },
    {
      ...TABLE_CHORE,
      replay: 'unaffected',
      fold: (state, { text }) => void (state.ownRules = text),
      describe: ({ text }) => ({
        subject: 'Your own rules',
        text: 'were edited',
        details: details([['Now', text]]),
      }),
    },
  ),
  fact('undo', step, {
    ...stepTraits,
    replay: 'unaffected',
    describe: ({ label }) => ({ subject: 'Undone:', text: label }),
  }),
  fact('redo', step, {
    ...stepTraits,
    replay: 'unaffected',
    describe: ({ label }) => ({ subject: 'Redone:', text: label }),
  }),
];
