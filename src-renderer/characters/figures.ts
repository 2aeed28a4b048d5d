import type { AdjustableFigure } from '#shared/model/systems';
import type { CharacterView } from '#shared/views/table';
import { ALL_SYSTEMS } from '../systems';

export const adjustableFigures = (
  character: CharacterView,
): { figure: AdjustableFigure; label: string; now: number }[] =>
  ALL_SYSTEMS.flatMap((system) => system.character.figures(character)).flatMap(([figure, label, now]) =>
    typeof now === 'number' ? [{ figure, label, now }] : [],
  );
