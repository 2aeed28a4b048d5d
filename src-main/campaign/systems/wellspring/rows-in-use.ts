import type { Ref } from '#shared/model/basics';
import type { WellspringDeclaration } from '#shared/model/declaration';
import type { RowUse } from '../../table/magic-system';
import { whosePage } from '../../table/names';
import type { TableState } from '../../table/state';
import { isSource } from './state';

function pageRows({ words, size, position }: WellspringDeclaration): Ref[] {
  return [
    ...words.flatMap(({ id, name }) => (id === null ? [] : [{ id, name }])),
    size,
    ...(position ? [position] : []),
  ];
}

/** Every reference to a row of Wellspring's tables, but for the presets, which any system may have. */
export function wellspringRowsInUse(state: TableState): RowUse[] {
  const uses = (rows: (Ref | null)[], by: string): RowUse[] =>
    rows.flatMap((row) => (row ? [{ row, by }] : []));
  return [
    ...[...state.characters.values()].flatMap(({ name, wellspring }) =>
      uses(wellspring ? [wellspring.trade, ...wellspring.words] : [], `${name}’s sheet`),
    ),
    ...[...state.written.values()].flatMap((page) =>
      page.declared.system === 'wellspring' ? uses(pageRows(page.declared), whosePage(state, page)) : [],
    ),
    ...state.rules.trades.flatMap(({ name, given }) => uses(given, `the Trade ${name}`)),
    ...[...state.props.values()]
      .filter(isSource)
      .flatMap(({ name, kind }) => uses([kind], `the Source ${name}`)),
  ];
}
