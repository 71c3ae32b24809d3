import { countFor, type DrillKit, kitEntries, type KitEntry } from './drill-kit';
import type { Kit, PlannableDrill } from './terms';

/** The items that a coach is asked about. A drill may name any other. */
export const KIT_ITEMS = ['balls', 'cones', 'bibs', 'mini-goals', 'goals', 'poles'] as const;

/** Sweaters, caps and the like. A kit that lists them uses them once its cones run out. */
export const MAKESHIFT = 'makeshift markers';

const SPELLINGS: [RegExp, (typeof KIT_ITEMS)[number]][] = [
  [/^((soccer|foot) ?)?balls?$/, 'balls'],
  [/^((disc|marker) )?cones?$|^(disc|marker)s?$/, 'cones'],
  [/^(training )?(bib|vest)s?$|^pinn(y|ies?)$/, 'bibs'],
  [/^(mini|small|pop ?up) ?goals?$/, 'mini-goals'],
  [/^((full ?size|big|large) )?goals?$/, 'goals'],
  [/^((slalom|agility) )?poles?$/, 'poles'],
];

function itemName(typed: string): string {
  const plain = typed
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return SPELLINGS.find(([spelling]) => spelling.test(plain))?.[1] ?? plain;
}

export function isUsualItem(typed: string): boolean {
  return KIT_ITEMS.some((it) => it === itemName(typed));
}

// Cached, because every suggestion reads the kit of every drill in the library.
const tidied = new WeakMap<Kit, ReadonlyMap<string, number>>();
const tidiedEntries = new WeakMap<DrillKit, readonly KitEntry[]>();

/** The same kit with each item under one name, so that "Pinnies" are "bibs". */
export function itemsOf(kit: Kit): ReadonlyMap<string, number> {
  const known = tidied.get(kit);
  if (known) return known;
  const items = new Map<string, number>();
  for (const [typed, count] of Object.entries(kit)) {
    const name = itemName(typed);
    items.set(name, (items.get(name) ?? 0) + count);
  }
  tidied.set(kit, items);
  return items;
}

function entriesOf(drill: DrillKit): readonly KitEntry[] {
  const entries =
    tidiedEntries.get(drill) ??
    kitEntries(drill).map((entry) => ({ ...entry, item: itemName(entry.item) }));
  tidiedEntries.set(drill, entries);
  return entries;
}

export interface KitInUse {
  /** For all groups together, with stand-ins in place. An item with no count is 1. */
  equipment: Kit;
  /** How many items the coach is short of. */
  missing: number;
  /** The optional items that the coach has too few of. */
  doneWithout: string[];
}

const CONES_IN_PLACE_OF = new Map([
  ['goals', 2],
  ['mini-goals', 2],
  ['poles', 1],
]);

/** The kit that these groups take from what is at hand. Null puts no limit on it. */
export function kitInUse(drill: PlannableDrill, groups: number[], atHand: Kit | null): KitInUse {
  const needed = new Map<string, number>();
  const add = (item: string, count: number): void => {
    if (count > 0) needed.set(item, (needed.get(item) ?? 0) + count);
  };
  for (const entry of entriesOf(drill)) add(entry.item, countFor(entry, groups));

  const doneWithout: string[] = [];
  let missing = 0;
  if (atHand) {
    const have = itemsOf(atHand);
    for (const item of drill.optionalKit?.map(itemName) ?? []) {
      const lacking = (needed.get(item) ?? 0) - (have.get(item) ?? 0);
      if (lacking <= 0) continue;
      doneWithout.push(item);
      needed.delete(item);
      add(item, have.get(item) ?? 0);
      add('cones', lacking * (CONES_IN_PLACE_OF.get(item) ?? 0));
    }
    const spareCones = (have.get('cones') ?? 0) - (needed.get('cones') ?? 0);
    if (spareCones < 0 && have.get(MAKESHIFT)) {
      needed.delete('cones');
      add('cones', have.get('cones') ?? 0);
      add(MAKESHIFT, -spareCones);
    }
    for (const [item, count] of needed) missing += Math.max(0, count - (have.get(item) ?? 0));
  }
  return { equipment: Object.fromEntries(needed), missing, doneWithout };
}

/** What the coach does about an optional item that they have too few of. */
export function describeStandIn(item: string): string {
  if (item === 'bibs') return 'Short of bibs, tell the sides apart by light and dark shirts.';
  if (item === 'poles') return 'A cone stands in for each pole that you lack.';
  return CONES_IN_PLACE_OF.has(item)
    ? 'Two cones stand in for each goal that you lack.'
    : `It works without ${item}.`;
}

/** The items that a drill names without a count. */
export function uncountedIn(drill: DrillKit): string[] {
  return entriesOf(drill).flatMap(({ item, by }) => (by === 'none' ? item : []));
}

/** What to bring for blocks that follow one another: the most that any one of them needs. */
export function kitForAll(kits: Kit[]): Kit {
  const most = new Map<string, number>();
  for (const [item, count] of kits.flatMap((kit) => [...itemsOf(kit)]))
    if (count > (most.get(item) ?? 0)) most.set(item, count);
  return Object.fromEntries(most);
}

/** Such as "8 cones", "1 ball per pair" or "bibs". */
export function describeEntry({ item, count, by }: KitEntry): string {
  if (by === 'none') return item;
  // Only our own items are made singular. Any other name is the owner's, in any language.
  const isOurs = item === MAKESHIFT || KIT_ITEMS.some((it) => it === item);
  const name = count === 1 && isOurs ? item.slice(0, -1) : item;
  return by === 'group' ? `${count} ${name}` : `${count} ${name} per ${by}`;
}

/** A drill's kit, leaving out items whose count is 0. */
export function listedKit(drill: DrillKit): KitEntry[] {
  return kitEntries(drill).filter(({ count }) => count > 0);
}

/** Such as "1 ball per player and cones". */
export function describeDrillKit(drill: DrillKit): string {
  return new Intl.ListFormat('en').format(listedKit(drill).map(describeEntry));
}

/**
 * Such as "1 ball and 12 cones". An uncounted item is "cones", or "at least 8 cones" when one block
 * takes 8 and another does not say.
 */
export function describeKit(kit: Kit, uncounted: readonly string[] = []): string {
  const parts = Object.entries(kit).map(([item, count]) => {
    const counted = describeEntry({ item, count, by: 'group' });
    if (!uncounted.includes(item)) return counted;
    return count > 1 ? `at least ${counted}` : item;
  });
  return new Intl.ListFormat('en').format(parts);
}
