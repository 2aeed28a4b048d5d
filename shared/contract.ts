/** Everything that a page can ask of the main process. Handlers and the client take their types from here. */
import { z } from 'zod';
import { ACTIONS, type ActionId } from './actions';
import { edit, flag, gives, nothing, of } from './calls/schema';
import { tableEditCommands, tableEditQueries } from './calls/rules';
import { triggerCommands, triggerQueries } from './calls/triggers';
import { LIMITS, PHONES } from './limits';
import {
  Amount,
  CampaignId,
  Count,
  Feet,
  HarmKind,
  Id,
  Label,
  listOf,
  Name,
  Note,
  PlayersSettings,
  Point,
  Preferences,
  Ref,
  Seconds,
  Setup,
  System,
  Text,
  Total,
} from './model/basics';
import { HarmChosen, HarmEntered, Mishap } from './model/harm';
import { ExportRequest, LedgerFilter } from './model/ledger';
import { Colour, Portrait } from './model/look';
import { Box, Copies, MapImage, Moving, Scale, TokenStance } from './model/map';
import { MagicWordSheet, Side } from './model/normality';
import { Alteration, DiceInput, Scope, Seal, type NewDice } from './model/spell';
import { Draft, Figure, CorrectionDraft, Rules, Sheet, Start, TableName } from './model/systems';
import { Category, Hindrance, SourceSheet, StartingWords, WellspringDraft } from './model/wellspring';
import { Wish } from './model/wish';
import type { Result } from './result';
import type { Backup, Delivery, Listing, PlayersView, Snapshot } from './views/app';
import type { BookView, CharacterStory, PageTitle, Precedent, StoryLine } from './views/book';
import type { CorrectionPreview, CorrectionStart, LooseEndView } from './views/correction';
import type {
  Description,
  FoundNote,
  Granted,
  LedgerPage,
  LedgerRows,
  ListedSession,
  Previously,
  Recap,
  RecapLine,
  Series,
  Untold,
} from './views/ledger';
import type { LineReading } from './views/line';
import type { Crossing, MapFile, Overlay, Survey } from './views/map';
import type { Invitation, LocalAddress, PhoneBook, PhoneStory, PhoneQuote, PhoneView } from './views/phone';
import type { Plan } from './views/plan';
import type { HarmOutlook, Nearby, ResultView } from './views/result';
import type { RuleChange, RulesTable } from './views/rules';
import type { PanelQuote } from './views/systems';
import type { CharacterView, PastTable } from './views/table';
import type { WordRoll } from './views/wellspring';

const characterId = Id;
const PAGE = { casterId: Id, pageId: Id };
/** It is not trimmed, as its parts are marked by their letters. */
const LineText = z.string().max(LIMITS.line);
const campaignId = CampaignId.nullable();
const key = Id;
const EntryIds = z.array(Id).max(LIMITS.count);
/** The entries of the loose ends that are put right in the same step. */
const mendIds = listOf(Id).default([]);
const upload = {
  fileName: z.string().max(1024),
  bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
};

const TOKEN = {
  name: Name,
  secret: flag,
  stance: TokenStance.default('foe'),
  /** How much Harm it can take. */
  limit: Count.min(1).nullable().default(null),
  notes: Note.default(''),
  /** It leaves no warm body. */
  cold: flag.default(false),
};

/** Below 0 it takes XP back. */
const AWARD = { characterId, xp: Amount };

/** The players' version of a session's recap, or the Director's. */
const RECAP = { session: Total, players: flag };

/** A blow or a firing's record as it should have been. `text` is its reason, or what happened. */
const HarmCorrection = of({ entryId: Id, dealt: listOf(HarmEntered), text: Text, mendIds });

/** Each command makes one undo step, and is answered with a `Snapshot`. */
export const commands = {
  undo: of({ entryId: Id }),
  redo: of({ entryId: Id }),
  'campaign.setup': of(edit(Setup.shape)),
  'session.start': of({ title: Label }),
  'session.title': of({ session: Total, title: Label }),
  /** With its title, XP and what the players are told after all, in one undo step. */
  'session.end': of({
    title: Label.nullable().default(null),
    awards: listOf(of(AWARD)).default([]),
    tellIds: EntryIds.default([]),
  }),
  /** Joins it to the one before it. */
  'session.join': of({ session: Total }),
  'note.add': of({ text: Note.min(1), secret: flag }),
  /** `null` strikes it out, here and for a focus or a Magic Word. */
  'note.revise': of({ entryId: Id, text: Note.min(1).nullable(), was: Note.nullable().default(null) }),
  'recap.tick': of({ ...RECAP, key, box: z.enum(['shown', 'leads']), ticked: flag }),
  /** `null` gives the line Grimoire's words again. */
  'recap.reword': of({ ...RECAP, key, text: Note.min(1).nullable() }),
  'recap.add': of({ players: flag, afterId: Id, text: Note.min(1) }),
  /** Hides a thing from now on, or ends that. For an entry it is Take back, or Tell. */
  'secret.set': of({ id: Id, secret: flag }),
  /** Lets the players know a character, a token or a Source that they have not met. It is no longer secret either. */
  'thing.reveal': of({ id: Id }),
  /** The players never met it, and it is hidden. For a scene, its last showing is taken back. */
  'thing.takeBack': of({ id: Id }),
  /** They learn the present name of a thing, a scene or a condition. */
  'name.tell': of({ id: Id }),
  'play.tell': of({ entryIds: EntryIds.min(1) }),
  'play.takeBack': of({ entryId: Id }),
  /** Raising the curtain sends this, if something was placed behind it. */
  'curtain.raise': nothing,
  ...tableEditCommands,
  'rules.addPreset': of({ system: System, preset: Alteration }),
  'rules.write': of(edit({ text: Note })),
  'rules.reset': of({ table: TableName }),
  'rules.import': of({ rules: Rules.partial() }),

  /** A token that is named becomes this character, and keeps its place and its Harm. */
  'character.add': of({
    sheet: Sheet,
    secret: flag,
    start: Start.nullable().default(null),
    count: Copies,
    tokenId: Id.nullable().default(null),
  }),
  'character.hinder': of({ characterId, hindrance: Hindrance, on: flag }),
  'character.edit': of({ characterId, ...edit({ sheet: Sheet, secret: flag }) }),
  'character.retire': of({ characterId, retired: flag }),
  'character.adjust': of({ characterId, figure: Figure, value: Count, reason: Label }),
  /** To characters and tokens alike. Below 0 it heals. */
  'harm.deal': of({ ids: listOf(Id).min(1), amount: Amount, kind: HarmKind, reason: Label }),
  /** Harm or healing by someone's own hand. */
  'harm.strike': of({ byId: Id, dealt: listOf(HarmChosen).min(1), reason: Label, endsTurn: flag }),
  'harm.correct': HarmCorrection,
  'character.heal': of({ characterId, harmId: Id }),
  'character.awardXp': of({ ...AWARD, reason: Label }),
  /** With no amount, a Word costs what the rules say. */
  'character.spendXp': of({
    characterId,
    on: Label,
    wordId: Id.nullable(),
    xp: Count.nullable().default(null),
  }),
  'character.colour': of({ characterId, colour: Colour.nullable() }),
  'character.portray': of({ characterId, image: Portrait }),

  /** It rewrites the page that is named. With `replace`, it may rewrite the one that has its name. */
  'page.write': of({
    name: Label,
    draft: Draft,
    pageId: Id.nullable().default(null),
    replace: flag.default(false),
  }),
  'page.strike': of(PAGE),

  'focus.consecrate': of({ characterId, name: Name }),
  'focus.carry': of({ characterId, focusId: Id, carried: flag }),
  'focus.cleanse': of({ characterId, focusId: Id, passed: flag }),
  'word.learn': of({
    characterId,
    ...MagicWordSheet.shape,
    by: z.enum(['study', 'epiphany', 'already']),
  }),
  'focus.revise': of({ characterId, focusId: Id, name: Name.nullable() }),
  'word.revise': of({ characterId, wordId: Id, to: MagicWordSheet.nullable() }),
  'word.forget': of({ characterId, wordId: Id }),
  'san.resolve': of({ rollId: Id, forgottenId: Id.nullable() }),

  'scene.add': of({ name: Name, copyOf: Id.nullable() }),
  'scene.switch': of({ sceneId: Id }),
  /** `tellIds` are the entries played there backstage that the players now get. `null` is the party's own open play. */
  'scene.show': of({ sceneId: Id, tellIds: EntryIds.nullable().default(null) }),
  'scene.rename': of({ sceneId: Id, name: Name }),
  'scene.note': of({ sceneId: Id, ...edit({ notes: Note }) }),
  /** Puts the party on the map, round a spot. */
  'scene.gather': of({ at: Point }),
  'scene.roster': of({ characterId, here: flag }),
  'scene.remove': of({ sceneId: Id }),
  /** `feet` is the picture's width. With it, the markers are fitted to the picture. */
  'scene.image': of({
    image: MapImage.nullable(),
    sceneId: Id.nullable().default(null),
    feet: Scale.shape.feet.nullable().default(null),
  }),
  'scene.import': of({
    name: Name,
    image: MapImage,
    feet: Scale.shape.feet,
    lights: listOf(of({ kindId: Id, at: Point })),
  }),
  'scene.scale': Scale,
  'source.add': of({
    sheet: SourceSheet,
    secret: flag,
    at: Point.nullable(),
    typed: of({ characterId, feet: Feet }).nullable(),
  }),
  'source.edit': of({ sourceId: Id, ...edit({ sheet: SourceSheet, left: Count, secret: flag }) }),
  'source.stoke': of({ sourceId: Id.nullable() }),
  'source.light': of({ sourceId: Id, lit: flag }),
  'source.distance': of({ sourceId: Id, characterId, feet: Feet.nullable() }),
  'token.add': of({ ...TOKEN, at: Point, count: Copies }),
  'token.edit': of({ tokenId: Id, ...edit(TOKEN) }),
  'marker.move': of({ markerId: Id, to: Point }),
  'marker.remove': of({ markerId: Id }),
  /** `body` is whether they leave one that is still warm. */
  'marker.fall': of({ markerId: Id, body: flag.default(true) }),
  'marker.rise': of({ markerId: Id }),

  'fight.start': nothing,
  'fight.next': nothing,
  /** Everyone in the fight, in their order. */
  'fight.order': of({ ids: listOf(Id) }),
  /** Someone who has acted gets a second turn only with `again`. */
  'fight.turn': of({ id: Id, again: flag.default(false) }),
  'fight.end': nothing,

  'cast.wellspring': of({ draft: WellspringDraft, dice: DiceInput, seal: Seal }),
  'cast.normality': of({ sides: z.array(Side).min(1).max(12) }),
  /** Answers a cast's result. `wasOpen` says whether that still waited when the Director looked at it. */
  'cast.settle': of({
    castId: Id,
    wasOpen: flag,
    sides: listOf(of({ casterId: Id, dealt: listOf(HarmChosen) })),
    mishap: Mishap.nullable(),
    lasting: of({ text: Text.min(1), secret: flag }).nullable(),
  }),
  'cast.correct': of({ castId: Id, corrected: CorrectionDraft, seal: Seal, mendIds }),
  'cast.consequence': of({ castId: Id, text: Text.min(1), secret: flag }),
  'cast.reverse': of({ castId: Id, mendIds }),
  /** Takes back the entry by which a migration kept an older format's figures. */
  'figures.drop': of({ entryId: Id }),
  /** With no word on `secret`, it is secret if it is made backstage. */
  'standing.add': of({
    alteration: Alteration,
    scope: Scope,
    until: Seconds.nullable(),
    secret: flag.nullable().default(null),
  }),
  'standing.remove': of({ standingId: Id }),

  ...triggerCommands,
};

const Cells = z.int().min(1).max(400);

/** Queries read the open campaign and change nothing. */
export const queries = {
  'cast.quote': gives<PanelQuote>()(of({ draft: Draft, opposed: flag })),
  'cast.plan': gives<Plan>()(of({ draft: Draft })),
  /** `was` is the line as it was last read or written. */
  'line.read': gives<LineReading>()(of({ casterId: Id, system: System, text: LineText })),
  'line.write': gives<LineReading>()(of({ draft: Draft })),
  /** An earlier cast, as it was declared: one draft for each side. */
  'cast.recall': gives<Draft[]>()(of({ id: Id })),
  /** The dice that were typed for each side of a cast. */
  'cast.typedDice': gives<NewDice[]>()(of({ id: Id })),
  'book.pages': gives<BookView>()(of({ casterId: Id, search: Label, count: Total })),
  /** Of everyone who is not retired, for finding a page by its name. */
  'book.titles': gives<PageTitle[]>()(nothing),
  'book.spell': gives<Draft>()(of(PAGE)),
  /** Newest first. */
  'book.casts': gives<(StoryLine & Pick<Description, 'verdict'>)[]>()(of({ ...PAGE, count: Total })),
  'book.precedent': gives<Precedent | null>()(of({ draft: Draft })),
  'character.story': gives<CharacterStory>()(of({ characterId, count: Total })),
  /** What was played in the present session and never told, oldest first. */
  'session.untold': gives<Untold[]>()(nothing),
  'correction.start': gives<CorrectionStart>()(of({ castId: Id })),
  'correction.preview': gives<CorrectionPreview>()(of({ castId: Id, corrected: CorrectionDraft, mendIds })),
  'reversal.looseEnds': gives<LooseEndView[]>()(of({ castId: Id, mendIds })),
  'harm.looseEnds': gives<LooseEndView[]>()(HarmCorrection),
  /** What this Harm would do to each, if it were dealt now. */
  'harm.foresee': gives<HarmOutlook[]>()(of({ dealt: listOf(HarmEntered) })),
  /** Everyone else in the scene, nearest first. */
  'harm.nearby': gives<Nearby[]>()(of({ id: Id })),
  'table.at': gives<PastTable>()(of({ entryId: Id })),
  'words.fill': gives<string>()(of({ text: Label, omitted: z.array(Category).max(3) })),
  /** How many of the spells that a caster's Words make they have cast. */
  'words.tried': gives<number>()(of({ characterId })),
  'words.starting': gives<WordRoll>()(of({ tradeId: Id })),
  'words.reroll': gives<WordRoll>()(of({ words: StartingWords, wordId: Id, picked: listOf(Ref) })),
  'map.survey': gives<Survey>()(of({ casterId: Id, targetIds: listOf(Id), moving: Moving.nullable() })),
  'map.overlay': gives<Overlay>()(
    of({ casterId: Id.nullable(), moving: Moving.nullable(), box: Box, columns: Cells, rows: Cells }),
  ),
  'map.measure': gives<number>()(of({ from: Point, to: Point })),
  'map.crossing': gives<Crossing | null>()(of({ markerId: Id, path: z.array(Point).min(2).max(5000) })),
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
  'recap.previously': gives<Previously & { isDue: boolean }>()(of({ session: Total })),
  'ledger.chart': gives<Series[]>()(of({ session: Total })),
  'ledger.granted': gives<Granted[]>()(nothing),
  /** What was played backstage in a scene since it was last shown, oldest first. */
  'scene.played': gives<Untold[]>()(of({ sceneId: Id })),
  ...triggerQueries,
  'rules.tables': gives<RulesTable[]>()(nothing),
  ...tableEditQueries,
  'rules.preview': gives<{ rules: Partial<Rules>; changes: RuleChange[] }>()(of(upload)),
};

const snapshot = gives<Snapshot>();
const delivery = gives<Delivery>();

/** Services reach files and windows. */
export const services = {
  'app.snapshot': snapshot(nothing),
  'app.preferences': snapshot(Preferences),
  /** What the page can do now, for the native menu. */
  'app.actions': gives<null>()(of({ available: listOf(z.enum(ACTIONS.map(({ id }) => id))) })),
  'library.list': gives<Listing[]>()(nothing),
  'library.read': snapshot(of({ key })),
  'library.characters': gives<CharacterView[]>()(of({ key })),
  'library.create': snapshot(Setup),
  'library.sample': snapshot(nothing),
  'library.open': snapshot(of({ key })),
  'library.pick': snapshot(nothing),
  'library.relocate': snapshot(nothing),
  'library.import': snapshot(of(upload)),
  'library.rename': snapshot(of({ key, name: Name })),
  'library.duplicate': snapshot(of({ key })),
  'library.trash': snapshot(of({ key, trashed: flag })),
  'trouble.resolve': snapshot(of({ use: z.enum(['backup', 'soundEntries', 'nothing']) })),
  'rescue.resolve': snapshot(of({ key, recover: flag })),
  'campaign.close': snapshot(nothing),
  'campaign.reveal': delivery(nothing),
  'campaign.bundle': delivery(nothing),
  /** Tries a failed save now. A file that is gone is written again. */
  'save.retry': snapshot(nothing),
  'campaign.copy': snapshot(nothing),
  /** Opens a new campaign that ends with this entry. */
  'campaign.branch': snapshot(of({ entryId: Id })),
  'save.elsewhere': delivery(nothing),
  'save.resolve': snapshot(of({ keep: z.enum(['mine', 'theirs']) })),
  'backups.list': gives<Backup[]>()(nothing),
  'backups.make': snapshot(nothing),
  'backups.restore': snapshot(of({ key })),
  /** On the desktop. `null` if the picker was cancelled. */
  'file.pick': gives<{ fileName: string; bytes: Uint8Array } | null>()(
    of({ kind: z.enum(['map', 'portrait', 'rulePack']) }),
  ),
  /** What was typed and not submitted, by form. Home's own forms have no campaign. */
  'drafts.list': gives<Record<string, string>>()(of({ campaignId })),
  /** `null` discards it. */
  'drafts.keep': gives<null>()(
    of({
      campaignId,
      form: z.string().max(LIMITS.text),
      text: z
        .string()
        .max(LIMITS.requestBytes / 2)
        .nullable(),
    }),
  ),
  'image.add': gives<MapImage>()(of(upload)),
  'map.read': gives<MapFile>()(of(upload)),
  'export.preview': gives<{ text: string; cut: boolean }>()(ExportRequest),
  /** The desktop puts the text on the clipboard. In a browser that is left to the page. */
  'export.copy': gives<string>()(ExportRequest),
  'export.save': delivery(ExportRequest),
  'export.pdf': delivery(ExportRequest),
  /** On the desktop it goes to the folder of last time, unless another is to be chosen. */
  'export.vault': delivery(of({ players: flag, choose: flag })),
  'rules.export': delivery(nothing),
  'players.open': gives<null>()(nothing),
  /** Puts a spell to the table, and to its caster's phone. A secret one goes to that alone. */
  'players.offer': snapshot(of({ draft: Draft, plan: flag.default(false), openedPage: Text.nullish() })),
  /** Takes an offer back, or with `null` the one on the window. A player's proposal waits again. */
  'players.withdraw': snapshot(of({ casterId: Id.nullable() })),
  /** Marks the offer as out of date for as long as its caster's spell on the panel is another. */
  'players.outdate': snapshot(of({ draft: Draft })),
  /** Shows them what this session opens on. `null` takes it down. */
  'players.previously': snapshot(of({ session: Total.nullable() })),
  'players.set': snapshot(PlayersSettings.partial()),
  /** What the Director has in view, for a player window that follows. */
  'players.frame': snapshot(of({ sceneId: Id, box: Box })),
  'players.view': gives<{
    view: PlayersView | null;
    preferences: Preferences;
    scale: number;
    invitation: Invitation | null;
  }>()(nothing),

  /** This computer's addresses on local networks. */
  'phones.addresses': gives<LocalAddress[]>()(nothing),
  /** Opens the phones' listener at an address. `null` closes it. */
  'phones.invite': snapshot(of({ address: Label.nullable() })),
  /** A small JPEG of the picture on stage, whose file it names. */
  'phones.picture': snapshot(of(upload)),
  'phones.newCode': snapshot(nothing),
  'phones.show': snapshot(of({ isShown: flag })),
  'phones.letIn': snapshot(of({ phoneId: Id })),
  'phones.unseat': snapshot(of({ phoneId: Id })),
  /** Says that a proposal is on the panel. */
  'phones.open': snapshot(of({ proposalId: Id })),
  'phones.decline': snapshot(of({ characterId, word: Label })),
};

const phoneView = gives<PhoneView>();

/** What a phone may ask. None names a character: a phone acts for its own seat. */
export const phoneCalls = {
  /** With a token that an earlier joining gave, the code is not needed. A phone has one for each campaign. */
  'phone.join': gives<{ token: string }>()(of({ code: Label, tokens: z.array(Label).max(PHONES.seats) })),
  /** Says that it had proposed a spell, or had this offer, when the line was lost. */
  'phone.resume': phoneView(of({ offerId: Id.nullable() })),
  'phone.ping': gives<null>()(nothing),
  'phone.view': phoneView(nothing),
  /** Asks for a seat, or with `null` no longer does. */
  'phone.sit': phoneView(of({ key: z.string().max(PHONES.key).nullable() })),
  'phone.book': gives<PhoneBook>()(of({ count: z.int().min(1).max(PHONES.pages) })),
  /** The last session that has a story, or the last before this one. */
  'phone.story': gives<PhoneStory | null>()(of({ before: Total.nullable() })),
  'phone.quote': gives<PhoneQuote>()(Wish),
  'phone.propose': phoneView(Wish),
  /** Takes a proposal back, walks away from an offer, or puts a result away. */
  'phone.leave': phoneView(of({ toChange: flag.default(false) })),
  /** `dice` is empty for the app's. */
  'phone.accept': phoneView(of({ offerId: Id, dice: Label })),
};

type Calls = typeof queries & typeof services & typeof phoneCalls;
export type CommandName = keyof typeof commands;
export type QueryName = keyof typeof queries;
export type ServiceName = keyof typeof services;
export type PhoneCallName = keyof typeof phoneCalls;
export type CallName = CommandName | QueryName | ServiceName | PhoneCallName;

type Inputs = { [N in CommandName]: z.output<(typeof commands)[N]> } & {
  [N in keyof Calls]: z.output<Calls[N]['input']>;
};
type Outputs = Record<CommandName, Snapshot> & { [N in keyof Calls]: Required<Calls[N]>['output'] };
export type Input<N extends CallName> = Inputs[N];
export type Output<N extends CallName> = Outputs[N];

/** A command's entry takes the request's id, so sending it again changes nothing. */
export const Request = of({
  id: z.string().regex(/^[\w-]{1,64}$/),
  name: z.string().max(64),
  input: z.unknown(),
});
export type Request = z.infer<typeof Request>;

export type AppEvent =
  | { type: 'changed'; revision?: number }
  /** A cast has been made, and is being saved. The reply comes once the disk has it. */
  | { type: 'cast'; result: ResultView }
  | { type: 'action'; action: ActionId }
  /** A long campaign is being opened. */
  | { type: 'opening'; share: number };

/** How a page reaches the main process, under either host. */
export interface Bridge {
  call(request: Request): Promise<Result<unknown>>;
  listen(listener: (event: AppEvent) => void): void;
}
