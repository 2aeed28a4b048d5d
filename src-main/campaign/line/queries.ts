import { dequal } from 'dequal';
import type { Draft } from '#shared/model/systems';
import type { CampaignContext } from '../campaign-ledger';
import { SYSTEMS, type State } from '../systems';
import type { Queries } from '../table/handlers';
import { characterOf } from '../table/state';
import { readLine } from './read';
import { usualSpells } from './usual';
import { writeLine } from './write';

export const lineQueries = {
  'line.read'({ casterId, system, text, was }, now) {
    const reading = readLine(now, { casterId, system }, text);
    const { draft } = reading;
    const isSameSpeaker = draft.casterId === casterId && draft.system === system;
    const before = isSameSpeaker
      ? readLine(now, draft, was).draft
      : SYSTEMS[draft.system].grammar.blank(now.state, characterOf(now.state, draft.casterId));
    const fields = Object.keys(draft) as (keyof Draft)[];
    return { ...reading, changed: fields.filter((field) => !dequal(draft[field], before[field])) };
  },

  'cast.usual': ({ casterId }, now) => usualSpells(now, casterId),

  'line.write'({ draft }, now) {
    const text = writeLine(now, draft);
    // The fields are the truth here, so what the line cannot say is no fault of the Director's.
    return { text, parts: readLine(now, draft, text).parts.filter(({ problem }) => !problem) };
  },
} satisfies Partial<Queries<State, CampaignContext>>;
