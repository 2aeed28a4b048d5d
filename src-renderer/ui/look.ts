import type { Look } from '#shared/model/look';
import { TINTS } from '#shared/tints';

export const tintOf = (look: Look | null | undefined): string | undefined =>
  look?.colour ? TINTS[look.colour] : undefined;

export const portraitOf = (look: Look | null | undefined): string | undefined =>
  look?.portrait ? `maps/${look.portrait}` : undefined;
