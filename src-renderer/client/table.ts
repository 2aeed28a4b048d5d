import { createContext } from 'svelte';
import { distance } from '#shared/format/distance';
import { onTargetsText } from '#shared/format/spell';
import { duration, inRounds } from '#shared/format/time';
import type { System } from '#shared/model/basics';
import type { Look } from '#shared/model/look';
import type { TokenStance } from '#shared/model/map';
import { NEW_EVENING_MS } from '#shared/time';
import type { TokenView } from '#shared/views/map';
import type { CharacterView, TableView } from '#shared/views/table';
import { initialsBeside } from '../ui/initials';
import { store } from './store.svelte';

const initialsByView = new WeakMap<TableView, Map<string, string>>();

/** A campaign at one moment. Components take it from the context, so a part of the screen can be given another. */
export class Table {
  /** A past moment can be read and priced against, but not changed. */
  constructor(
    private readonly read: () => TableView,
    readonly isPast = false,
  ) {}

  get view(): TableView {
    return this.read();
  }

  get present(): CharacterView[] {
    return this.view.characters.filter(({ retired }) => !retired);
  }

  /** The session that play would be in now, and whether it has begun. */
  session(now = Date.now()): {
    number: number;
    recorded: number;
    title: string;
    begun: boolean;
    started: boolean;
  } {
    const { number, recorded, title, started, lastPlayAt } = this.view.session;
    const isOver = lastPlayAt !== null && now - Date.parse(lastPlayAt) > NEW_EVENING_MS;
    return isOver
      ? { number: number + 1, recorded: recorded + 1, title: '', begun: false, started: false }
      : { number, recorded, title, started, begun: lastPlayAt !== null };
  }

  /** The characters in the present scene. */
  get here(): CharacterView[] {
    return this.view.characters.filter(({ here }) => here);
  }

  /** A character, or a token of the present scene. */
  creature(id: string | null): CharacterView | TokenView | undefined {
    const { characters, scene } = this.view;
    return characters.find((each) => each.id === id) ?? scene.tokens.find((each) => each.id === id);
  }

  /** All the characters and tokens in the present scene. */
  get creatures(): (CharacterView | TokenView)[] {
    return [...this.here, ...this.view.scene.tokens];
  }

  lookOf(id: string | null): Look | undefined {
    return this.view.characters.find((each) => each.id === id)?.look;
  }

  /** What stands for someone on a disc. */
  initials(name: string): string | undefined {
    const { view } = this;
    const { markers, tokens } = view.scene;
    const all = initialsByView.get(view) ?? initialsBeside(markers, [...view.characters, ...tokens]);
    initialsByView.set(view, all);
    return all.get(name);
  }

  stanceOf(id: string | null): TokenStance {
    const creature = this.creature(id);
    if (creature && 'stance' in creature) return creature.stance;
    return creature?.sheet.npc ? creature.sheet.stance : 'friend';
  }

  /** Whether a character, or a token or a Source of the present scene, is hidden or has yet to be met. */
  isUnmet(id: string): boolean {
    const { characters, scene } = this.view;
    return [...characters, ...scene.props].some((each) => each.id === id && each.unmet);
  }

  isSecret(id: string): boolean {
    const { characters, scene } = this.view;
    return [...characters, ...scene.props].some((each) => each.id === id && each.secret);
  }

  /** The players' name for something, if they have ever met it. */
  knownAs(id: string): string | undefined {
    return this.view.knownAs.find((each) => each.id === id)?.name;
  }

  duration(seconds: number | null): string {
    return (this.view.scene.fight ? inRounds : duration)(seconds);
  }

  uses(system: System): boolean {
    return this.view.systems.includes(system);
  }

  distance(feet: number): string {
    return distance(feet, this.view.units);
  }
}

export const [getTable, setTable] = createContext<Table>();

/** State of a screen that outlasts its component, and starts afresh with each campaign. */
export function perCampaign<T>(make: () => T): () => T {
  const kept = new WeakMap<Table, T>();
  return () => {
    const table = getTable();
    const value = kept.get(table) ?? make();
    kept.set(table, value);
    return value;
  };
}

/** Follows the open campaign. Once that is closed it keeps the last view, for a screen on its way out. */
export function currentTable(first: TableView): Table {
  let last = first;
  return new Table(() => {
    const view = store.snapshot?.campaign?.table;
    if (view?.id === first.id) last = view;
    return last;
  });
}

/** What each active spell leaves on someone, or else its name. */
export const spellsOn = ({ active }: TableView, id: string): string[] =>
  active
    .filter(({ targets }) => targets.some((each) => each.id === id))
    .map(
      ({ name, onTargets, secret }) =>
        `${onTargets ? onTargetsText(onTargets) : name}${secret ? ' (secret)' : ''}`,
    );

/** What the Director can edit of a token. */
export function tokenFields({
  name,
  secret,
  stance,
  limit,
  notes,
  cold,
}: TokenView): Omit<TokenView, 'id' | 'harm' | 'fallen'> {
  return { name, secret, stance, limit, notes, cold };
}
