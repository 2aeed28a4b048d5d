import { z } from 'zod';
import { LIMITS, PLAYERS_SCALE } from '../limits';

/** It names files and folders, so it holds nothing that a path could read. */
export const CampaignId = z.string().regex(/^[\w-]{1,64}$/);

export const Id = z.string().regex(/^[\w-][\w.-]{0,79}$/);
export const Name = z.string().trim().min(1).max(LIMITS.name);
export const Label = z.string().trim().max(LIMITS.name);
export const Text = z.string().trim().max(LIMITS.text);
export const Note = z.string().trim().max(LIMITS.note);
export const Count = z.int().min(0).max(LIMITS.count);
export const Amount = z.int().min(-LIMITS.count).max(LIMITS.count);
/** A sum of counts, which may pass the limit on any one of them. */
export const Total = z.int().min(0);
export const Feet = z.number().min(0).max(LIMITS.feet);
/** A length of game time, or a clock reading in seconds since day 1, 00:00. */
export const Seconds = z.int().min(0).max(LIMITS.seconds);
export const listOf = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item).max(LIMITS.list);

/** An id with the name that it had at the time. */
export const Ref = z.strictObject({ id: Id, name: Name });
export type Ref = z.infer<typeof Ref>;

export const ref = ({ id, name }: Ref): Ref => ({ id, name });

const Coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
export const Point = z.strictObject({ x: Coordinate, y: Coordinate });
export type Point = z.infer<typeof Point>;

export const HarmKind = z.enum(['physical', 'mental']);
export type HarmKind = z.infer<typeof HarmKind>;

export const Units = z.enum(['ft', 'm']);
export type Units = z.infer<typeof Units>;

export const System = z.enum(['wellspring', 'normality']);
export type System = z.infer<typeof System>;

/** A schema that takes any one system's form of something. The compiler asks for one from every system. */
export const ofAnySystem = <T extends Record<System, z.ZodObject>>(
  bySystem: T,
): z.ZodDiscriminatedUnion<[T[System], ...T[System][]]> =>
  z.discriminatedUnion('system', Object.values(bySystem) as [T[System], ...T[System][]]);

export const Setup = z.strictObject({
  name: Name,
  systems: z.array(System).min(1).max(System.options.length),
  units: Units,
});
export type Setup = z.infer<typeof Setup>;

export const Preferences = z.strictObject({
  theme: z.enum(['system', 'dark', 'light']),
  textSize: z.enum(['small', 'medium', 'large']),
  motion: z.enum(['system', 'reduced']),
});
export type Preferences = z.infer<typeof Preferences>;

/** `scale` multiplies the size of the text on the players' screen. */
export const PlayersSettings = z.strictObject({
  curtain: z.boolean(),
  /** Whether their map shows what the Director's does. */
  follow: z.boolean().optional(),
  scale: z.number().min(PLAYERS_SCALE.least).max(PLAYERS_SCALE.most),
});
export type PlayersSettings = z.infer<typeof PlayersSettings>;
