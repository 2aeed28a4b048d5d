/**
 * Sessions are counted in three ways, which differ once two have been joined. Each has a tag that exists only for the
 * compiler: a plain number can become any of them, but one kind cannot be used as another.
 */
import { z } from 'zod';

type Counted<How> = number & { readonly counted?: How };

/** A session's number as it is shown now. Joining two sessions lowers that of all later ones. */
export type SessionNumber = Counted<'now'>;
export const SessionNumber: z.ZodType<SessionNumber, SessionNumber> = z.int().min(0);

/** The number that an entry stores for the session that it belongs to. No join changes it. */
export type RecordedSession = Counted<'as recorded'>;
export const RecordedSession: z.ZodType<RecordedSession, RecordedSession> = z.int().min(1);

/**
 * The recorded number of the session that was on, or next, when an entry was made. It is one more than the entry's own
 * for bookkeeping after a session, and so never falls along the ledger.
 */
export type SessionMadeIn = Counted<'when made'>;
