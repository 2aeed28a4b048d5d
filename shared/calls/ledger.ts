/** The calls about the record of play: Undo, sessions, notes, recaps and their export. */
import { z } from 'zod';
import { Id, Label, listOf, Note, Total } from '../model/basics';
import { ExportRequest, LedgerFilter } from '../model/ledger';
import { SessionNumber } from '../model/session';
import type { ExportPreview } from '../views/app';
import type {
  FoundNote,
  Granted,
  LedgerPage,
  LedgerRows,
  ListedSession,
  Previously,
  Recap,
  RecapLine,
  Series,
} from '../views/ledger';
import type { PastTable } from '../views/table';
import { AWARD } from './character';
import { delivery, EntryIds, flag, gives, nothing, of } from './schema';

const key = Id;

/** The players' version of a session's recap, or the Director's. */
const RECAP = { session: SessionNumber, players: flag };

export const ledgerCommands = {
  undo: of({ entryId: Id }),
  redo: of({ entryId: Id }),
  'session.start': of({ title: Label }),
  'session.title': of({ session: SessionNumber, title: Label }),
  /** With its title, XP and what the players are told after all, in one undo step. */
  'session.end': of({
    title: Label.nullable().default(null),
    awards: listOf(of(AWARD)).default([]),
    tellIds: EntryIds.default([]),
  }),
  /** Joins it to the one before it. */
  'session.join': of({ session: SessionNumber }),
  'note.add': of({ text: Note.min(1), secret: flag }),
  /** `null` strikes it out, here and for a focus or a Magic Word. */
  'note.revise': of({ entryId: Id, text: Note.min(1).nullable(), was: Note.nullable().default(null) }),
  'recap.tick': of({ ...RECAP, key, box: z.enum(['shown', 'leads']), ticked: flag }),
  /** `null` gives the line Grimoire's words again. */
  'recap.reword': of({ ...RECAP, key, text: Note.min(1).nullable() }),
  'recap.add': of({ players: flag, afterId: Id, text: Note.min(1) }),
};

export const ledgerQueries = {
  'table.at': gives<PastTable>()(of({ entryId: Id })),
  'ledger.page': gives<LedgerPage>()(
    of({ filter: LedgerFilter, offset: Total, count: z.int().min(1).max(200) }),
  ),
  'ledger.rows': gives<LedgerRows>()(
    of({ filter: LedgerFilter, aroundId: Id.nullable(), count: z.int().min(1).max(200) }),
  ),
  /** A filter that shows this entry in its session. */
  'ledger.locate': gives<LedgerFilter | null>()(of({ entryId: Id })),
  'notes.find': gives<FoundNote[]>()(of({ search: Label })),
  'ledger.sessions': gives<ListedSession[]>()(nothing),
  'ledger.recap': gives<Recap>()(of(RECAP)),
  /** With those that are not ticked. A line at the end would follow `lastId`. */
  'recap.lines': gives<{ lines: RecapLine[]; lastId: string | null }>()(of(RECAP)),
  /** What this session opens on. It `isDue` while there is a story to recall and no play yet. */
  'recap.previously': gives<Previously & { isDue: boolean }>()(of({ session: SessionNumber })),
  'ledger.chart': gives<Series[]>()(of({ session: SessionNumber })),
  'ledger.granted': gives<Granted[]>()(nothing),
};

export const ledgerServices = {
  'export.preview': gives<ExportPreview>()(ExportRequest),
  /** The desktop puts the text on the clipboard. In a browser that is left to the page. */
  'export.copy': gives<string>()(ExportRequest),
  'export.save': delivery(ExportRequest),
  'export.pdf': delivery(ExportRequest),
  /** On the desktop it goes to the folder of last time, unless another is to be chosen. */
  'export.vault': delivery(of({ players: flag, choose: flag })),
};
