import type { Alteration } from '#shared/model/spell';

/** What an Alteration may add or take off, each with its label. The first is the usual one. */
export type AlterationUnits = [Unit, ...Unit[]];
type Unit = [unit: Alteration['unit'], label: string];
