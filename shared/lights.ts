import { sheetOfKind } from './blanks';
import { asName } from './format/text';
import type { Point } from './model/basics';
import type { Light } from './model/map';
import type { SourceSheet, WellspringRules } from './model/wellspring';
import { refuse } from './result';

/** The lights of a map file become Sources, numbered by kind. */
export function sourcesOfLights(
  rules: WellspringRules,
  lights: Light[],
): { sheet: SourceSheet; at: Point }[] {
  return lights.map((light) => {
    const sheet =
      sheetOfKind(rules, light.kindId) ?? refuse('That kind of Source is no longer in the rules.');
    const alike = lights.filter(({ kindId }) => kindId === light.kindId);
    const name = alike.length > 1 ? `${sheet.name} ${alike.indexOf(light) + 1}` : sheet.name;
    return { sheet: { ...sheet, name: asName(name) }, at: light.at };
  });
}
