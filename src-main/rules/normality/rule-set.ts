/** Normality's default rules, and how the Rules screen shows them. */
import type { NormalityRules } from '#shared/model/normality';
import { DAY } from '#shared/time';
import {
  alsoCalled,
  amountColumn,
  choiceColumn,
  textColumn,
  timeColumn,
  wholeColumn,
  yesNoColumn,
  type RuleSet,
} from '../columns';
import { rowId } from '../rows';

export const NORMALITY_RULE_SET: RuleSet<NormalityRules> = {
  defaults: {
    normalityPresets: [
      { id: rowId('tweak', 'Beyond ability'), reason: 'Beyond ability', amount: 2, unit: 'things' },
      { id: rowId('tweak', 'Clever'), reason: 'Clever', amount: 1, unit: 'dice' },
    ],
    normality: {
      shakenWhen: 'moreThanSuccesses',
      lingering: 'excess',
      ongoingOpposes: false,
      partDays: 'count',
      study: 21 * DAY,
      dispelDice: 2,
    },
  },
  layouts: {
    normalityPresets: {
      section: 'Alterations',
      title: 'Normality Alterations',
      help: 'The presets on the cast panel. Things change before any doubling.',
      shape: 'rows',
      rowKind: 'tweak',
      columns: [
        alsoCalled(textColumn('reason', 'Reason', 'Stand-in'), 'Alteration'),
        amountColumn('amount', 'Amount', 'Stand-in'),
        choiceColumn('unit', 'Of', 'Stand-in', [
          ['things', 'Things'],
          ['dice', 'Casting dice'],
        ]),
      ],
    },
    normality: {
      section: 'Switches',
      title: 'Normality switches',
      help: 'Readings of the text, and figures that it does not give. The odds follow them.',
      shape: 'settings',
      columns: [
        choiceColumn('shakenWhen', 'Belief is shaken by more Normality successes than', 'Ruling', [
          ['moreThanSuccesses', 'Casting successes'],
          ['moreThanDice', 'Casting dice'],
        ]),
        choiceColumn('lingering', 'What lingers', 'Ruling', [
          ['excess', 'The margin'],
          ['allSuccesses', 'All of Normality’s successes'],
        ]),
        yesNoColumn('ongoingOpposes', 'Ongoing Normality adds Normality dice', 'Ruling'),
        choiceColumn('partDays', 'Part of a day', 'Ruling', [
          ['count', 'Counts as a thing'],
          ['free', 'Is free'],
        ]),
        timeColumn('study', 'Studying a Magic Word takes', 'Stand-in'),
        wholeColumn('dispelDice', 'Casting dice that anyone has to dispel', 'Rulebook'),
      ],
    },
  },
  flaws: () => [],
};
