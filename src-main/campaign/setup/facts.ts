import { z } from 'zod';
import { capital, list } from '#shared/format';
import { Id, Label, Name, Note, Ref, Setup, Total } from '#shared/model/basics';
import { Rules, type TableName } from '#shared/model/rules';
import { TABLES } from '../../rules/tables';
import { details, fact } from '../fact';
import { plainScene } from '../map/scene-facts';
import { setSecret } from '../state';

const setupAside = ({ systems, units }: Setup): string =>
  `${list(systems.map(capital))} magic, in ${units === 'ft' ? 'feet' : 'metres'}`;

export const setupFacts = [
  fact(
    'campaign.created',
    { setup: Setup, scene: Ref },
    {
      kind: 'session',
      fold(state, { setup, scene }, { clock }) {
        Object.assign(state, setup, { clock, sceneId: scene.id });
        state.scenes.set(scene.id, plainScene(scene));
      },
      tell: ({ setup }) => ({ subject: setup.name, text: 'began', aside: setupAside(setup) }),
    },
  ),
  fact(
    'campaign.changed',
    { setup: Setup },
    {
      kind: 'setup',
      housekeeping: true,
      fold: (state, { setup }) => void Object.assign(state, setup),
      tell: ({ setup }) => ({
        subject: setup.name,
        text: 'had its settings changed',
        aside: setupAside(setup),
      }),
    },
  ),
  fact(
    'session.started',
    { title: Label },
    {
      kind: 'session',
      fold(state, { title }) {
        state.session.started = true;
        if (title) state.titles.set(state.session.number, title);
      },
      tell: ({ title }) => ({ subject: 'The session', text: 'started', aside: title }),
    },
  ),
  fact(
    'session.titled',
    { session: Total, title: Label },
    {
      kind: 'session',
      housekeeping: true,
      fold: (state, { session, title }) => void state.titles.set(session, title),
      tell: ({ session, title }) => ({
        subject: `Session ${session}`,
        text: title ? `was titled ${title}` : 'lost its title',
      }),
    },
  ),
  fact(
    'session.ended',
    {},
    {
      kind: 'session',
      fold(state) {
        state.session = { number: state.session.number + 1, started: false, lastCastAt: null };
      },
      tell: () => ({ subject: 'The session', text: 'ended' }),
    },
  ),
  fact(
    'note.added',
    { text: Note, secret: z.boolean() },
    {
      kind: 'note',
      fold: (state, { secret }, { id }) => setSecret(state, id, secret),
      tell: ({ text }) => ({ subject: 'Note:', text }),
    },
  ),
  fact(
    'secret.set',
    { id: Id, name: Name, secret: z.boolean() },
    {
      kind: 'setup',
      housekeeping: true,
      fold: (state, { id, secret }) => setSecret(state, id, secret),
      tell: ({ name, secret }) => ({
        subject: name,
        text: secret ? 'was hidden from the players' : 'was shown to the players',
      }),
    },
  ),
  fact(
    'rules.changed',
    { how: z.enum(['edited', 'reset', 'imported']), tables: Rules.partial() },
    {
      kind: 'setup',
      housekeeping: true,
      fold(state, { tables }) {
        state.rules = { ...state.rules, ...tables };
      },
      tell({ how, tables }) {
        const titles = list((Object.keys(tables) as TableName[]).map((name) => TABLES[name].title));
        return {
          subject: 'The rules',
          text: `were ${how}`,
          aside: titles,
          details: details([['Tables', titles]]),
        };
      },
    },
  ),
];
