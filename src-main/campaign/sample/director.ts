import type { z } from 'zod';
import { commands, type CommandName, type Input } from '#shared/contract';
import { blankNormality, blankWellspring, sheetOfKind } from '#shared/blanks';
import { ref, type Point, type Setup } from '#shared/model/basics';
import type { NormalityDraft } from '#shared/model/normality';
import type { ConditionDraft, ConditionRule, DiceInput } from '#shared/model/spell';
import type { Sheet } from '#shared/model/systems';
import type { WellspringDraft } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import { validate } from '#shared/validate';
import type { Die } from '../../rules/numbers';
import { rowId } from '../../rules/rows';
import { readWords } from '../../rules/wellspring/words';
import type { CampaignLedger } from '../fold/campaign-ledger';
import { createCampaign, runCommand } from '../run/commands';
import type { State } from '../systems';

/** Repeatable dice (a Lehmer generator), so that a sample is the same story each time. */
export function seededDie(seed: number): Die {
  const modulus = 2 ** 31 - 1;
  let state = (seed * 7919 + 104_729) % modulus;
  return (sides) => {
    state = (state * 48_271) % modulus;
    return Math.floor((state / modulus) * sides) + 1;
  };
}

export const condition = (text: string, rule: ConditionRule = { kind: 'manual' }): ConditionDraft => ({
  sharedId: null,
  text,
  rule,
  secret: false,
});

const diceOf = (faces?: number[]): DiceInput => (faces ? { by: 'faces', faces } : { by: 'app' });

/** Plays a campaign through the same commands that the screens send. Each move returns its entry's id. */
export class Director {
  readonly ledger: CampaignLedger;
  readonly die: Die;
  /** Whether casts leave their results to be answered, as they do on screen. */
  isAttended = false;
  private count = 0;

  constructor(
    campaignId: string,
    setup: Setup,
    private now: Date,
    seed = 1,
  ) {
    this.die = seededDie(seed);
    this.ledger = createCampaign(campaignId, setup, { id: this.nextId(), now });
  }

  get state(): State {
    return this.ledger.state;
  }

  /** As long as the ids that screens make. */
  private nextId(): string {
    return `00000000-0000-4000-8000-${String(this.count++).padStart(12, '0')}`;
  }

  /** Lets real time pass. */
  wait(minutes: number): void {
    this.now = new Date(this.now.getTime() + minutes * 60_000);
  }

  do<N extends CommandName>(name: N, input: z.input<(typeof commands)[N]>): string {
    this.wait(1);
    const valid = validate<unknown>(commands[name], input) as Input<N>;
    const { now, die, isAttended } = this;
    return runCommand(this.ledger, name, valid, { id: this.nextId(), now, die, isAttended }).id;
  }

  undo(): string {
    return this.do('undo', { entryId: this.ledger.undoable?.id ?? refuse('There is nothing to undo.') });
  }

  redo(): string {
    return this.do('redo', {
      entryId: this.ledger.redoable?.id ?? refuse('There is nothing to redo.'),
    });
  }

  character(name: string, sheet: Partial<Sheet>, secret = false): string {
    const plain = {
      name,
      npc: false,
      secretFigures: sheet.npc ?? false,
      notes: '',
      wellspring: null,
      normality: null,
    };
    return this.do('character.add', { sheet: { ...plain, ...sheet }, secret });
  }

  caster(name: string, trade: string, words: string, sheet: Partial<Sheet> = {}): string {
    const {
      trades,
      wellspring: { cast, reason },
    } = this.state.rules;
    const row = trades.find((each) => each.name === trade) ?? refuse(`There is no ${trade}.`);
    const { wellspring: maximum, knowledge } = row;
    const known = readWords(this.state.rules, words).words.map(ref);
    return this.character(name, {
      wellspring: { trade: ref(row), maximum, cast, reason, knowledge, words: known },
      ...sheet,
    });
  }

  source(name: string, kind: string, at: Point | null, carrierId: string | null = null): string {
    return this.do('source.add', {
      sheet: {
        ...(sheetOfKind(this.state.rules, rowId('kind', kind)) ?? refuse(`There is no ${kind}.`)),
        name,
        carrierId,
      },
      secret: false,
      at,
      typed: null,
    });
  }

  wellspring(casterId: string, draft: Partial<WellspringDraft>, faces?: number[]): string {
    return this.do('cast.wellspring', {
      draft: {
        ...blankWellspring(this.state.rules, casterId),
        draws: 'spare',
        omitted: readWords(this.state.rules, draft.words ?? '').missing,
        ...draft,
      },
      dice: diceOf(faces),
    });
  }

  side(
    casterId: string,
    draft: Partial<NormalityDraft>,
    casting?: number[],
    normality?: number[],
  ): Input<'cast.normality'>['sides'][number] {
    const belief = this.state.characters.get(casterId)?.normality?.beliefs[0];
    return {
      draft: { ...blankNormality(casterId, belief), things: null, ...draft },
      casting: diceOf(casting),
      normality: diceOf(normality),
      seal: null,
    };
  }

  normality(...side: Parameters<Director['side']>): string {
    return this.do('cast.normality', { sides: [this.side(...side)] });
  }
}
