import { tableView } from '#main/campaign/view/table';

/** The present figures of a campaign. Each `*.figures.json` is what its format's release gave for this, or 0.2.0 for format 1. */
export function figuresOf(ledger) {
  const { characters, waiting, active, magic, clock } = tableView(ledger);
  return {
    clock,
    characters: characters.map(({ name, wellspring, normality, harm, sheet }) => ({
      name,
      wellspring: wellspring && [wellspring.thaums, wellspring.maximum, wellspring.slippage],
      normality: normality && [
        normality.consecrated,
        normality.lingering,
        ...normality.magicWords.map(({ status }) => status),
      ],
      harm: harm.map(({ level, kind }) => `${level} ${kind}`).sort(),
      beliefs: sheet.normality?.beliefs.toSorted() ?? [],
    })),
    sources: [...ledger.state.props.values()].flatMap(({ name, left }) =>
      left === undefined ? [] : `${name}: ${left}`,
    ),
    waiting: waiting.map(({ name, whereabouts, met }) => `${name}, ${whereabouts}: ${met}`).sort(),
    active: active.map(({ name, left }) => `${name}: ${left}`).sort(),
    sanRolls: magic.normality.sanRolls.map(({ character }) => character.name).sort(),
  };
}
