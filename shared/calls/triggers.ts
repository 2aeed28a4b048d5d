/** The calls about spells that wait or last, and about the clock that brings them on. */
import { z } from 'zod';
import { LIMITS } from '../limits';
import { Id, Label, listOf, Name, Seconds, Text, Total, type Ref } from '../model/basics';
import { HarmChosen } from '../model/harm';
import { ConditionRule, Holder, Spot, TrapDraft } from '../model/spell';
import type { PastSpell } from '../views/table';
import type { Coming, ConditionReading } from '../views/triggers';
import { flag, gives, of } from './schema';

const spellId = Id;

export const triggerCommands = {
  'spell.prepare': TrapDraft,
  'spell.end': of({ spellId }),
  'spell.fire': of({ spellId }),
  /** Turns down a firing that was offered. */
  'spell.decline': of({ spellId }),
  'spell.hold': of({ spellId, holder: Holder }),
  'spell.record': of({ spellId, by: Label, what: Text, reveal: flag, dealt: listOf(HarmChosen).default([]) }),
  'condition.tick': of({ conditionId: Id, ticked: flag }),
  'condition.reword': of({ conditionId: Id, text: Name }),

  /** Over a day or more everyone sleeps, but for the fallen and those named. */
  'clock.advance': of({ seconds: Seconds.min(1), wakefulIds: listOf(Id).default([]) }),
  /** `null` is a night. One that is shorter `rests` them only if the Director says so. */
  'clock.sleep': of({
    sleeperIds: listOf(Id),
    seconds: Seconds.min(1).nullable().default(null),
    rests: flag.default(false),
  }),
  'clock.resume': of({ how: z.enum(['goOn', 'stop', 'stopRested']) }),
};

export const triggerQueries = {
  /** Those who meet a map condition as they stand now. */
  'map.inZone': gives<Ref[]>()(of({ rule: ConditionRule, makerId: Id.nullable() })),
  'conditions.read': gives<ConditionReading[]>()(
    of({ text: z.string().max(LIMITS.line), spot: Spot.nullable() }),
  ),
  'clock.coming': gives<Coming[]>()(of({ count: Total })),
  'spells.past': gives<PastSpell[]>()(of({ count: Total })),
};
