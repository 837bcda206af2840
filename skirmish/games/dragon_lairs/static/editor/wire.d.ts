// Written by tools/write_types.py from skirmish.games.dragon_lairs.editor.wire. Change that, not this.

export type FactionKind = {
  name: string;
  warband: Record<string, number>;
};

export type FigureShown = {
  name: string;
  unit: string;
  unit_name: string;
  role: string;
  faction: string | null;
  side: string | null;
  presence: "fallen" | "left" | "reserve" | "standing" | "waiting";
  at: [number, number];
  facing: number;
  radius: number;
  airborne: boolean;
  health: number;
  full_health: number;
  mana: number;
  missile: "bow" | "magic" | "melee" | null;
  carries: Array<ItemShown>;
  statuses: Array<StatusShown>;
  veteran: boolean;
  kills: number;
  allowance: number | null;
  move_spent: boolean;
  moved: boolean;
  acted: boolean;
  marched: boolean;
  winded: boolean;
  braced: boolean;
  slowed: boolean;
  favoured: boolean;
  rank?: number;
  kit?: Array<KitShown>;
  skills?: Array<ItemShown>;
  injuries?: Array<ItemShown>;
  seen_within?: number;
};

export type HearingShown = {
  within: number;
  noises: Array<"instrument" | "march" | "melee">;
};

export type HeldShown = {
  figure: string;
  turns: number | null;
};

export type InstalledMod = {
  name: string;
  text: string;
  own: boolean;
};

export type IntentShown = {
  state: string;
  behaviour: string;
  prey: string | null;
  goal: [number, number] | null;
  words: string;
};

export type ItemKind = {
  name: string;
  text: string;
};

export type ItemShown = {
  id: string;
  name: string;
};

export type KitShown = {
  id: string;
  name: string;
  uses?: number;
};

export type LairShown = {
  name: string;
  monster: string;
  at: [number, number];
  radius: number;
  rings: Array<RingShown>;
  won_from: number;
  state: string;
  behaviour: string;
  coins: number;
  items: Array<ItemShown>;
  hoard: "carried" | "dropped" | "home" | "none" | "won";
  carrier: string | null;
  dropped_at: [number, number] | null;
  plundered_by: string | null;
  states_seen?: Array<string>;
  mind?: MindShown;
};

export type MarkShown = {
  ability: string;
  name: string;
  at: [number, number];
  outlines: Array<Array<[number, number]>>;
  caught: Array<string>;
};

export type MindShown = {
  text: string;
  watch: WatchShown;
  intent: IntentShown | null;
  mark: MarkShown | null;
  held: HeldShown | null;
  taken: Array<ItemShown>;
  pack: Array<string>;
  patrons: Array<string>;
};

export type OptionEntry = {
  name: string;
  text: string;
  help: string;
  rule: string | null;
  takes: string;
  values?: Array<string>;
  bounds?: Array<number | null>;
  needs?: string;
};

export type Palette = {
  terrain: Record<string, TerrainKind>;
  factions: Record<string, FactionKind>;
  units: Record<string, UnitKind>;
  items: Record<string, ItemKind>;
  monsters: Record<string, Specimen>;
  prize_reach: number;
  scenarios: Record<string, Record<string, unknown>>;
  options: Array<OptionEntry>;
  mods: Record<string, InstalledMod>;
};

export type Playing = {
  name: string;
};

export type Problem = {
  path: Array<string | number>;
  message: string;
};

export type RingShown = {
  within: number;
  state: string;
};

export type Saved = {
  file: string;
  yaml: string;
};

export type SightShown = {
  within: number;
  arc: number;
};

export type Specimen = {
  name: string;
  lair: LairShown;
  figure: FigureShown;
};

export type StatusShown = {
  id: string;
  name: string;
  turns: number | null;
};

export type TerrainKind = {
  name: string;
  blocks_bases: boolean;
  blocks_sight: boolean;
  cost: number;
};

export type UnitKind = {
  name: string;
  faction: string | null;
  role: string;
  cost: number;
};

export type Verdict = {
  problems: Array<Problem>;
  figures: Record<string, FigureShown>;
};

export type WatchShown = {
  sight?: SightShown;
  hearing?: HearingShown;
  leash?: number;
};
