// Written by tools/write_types.py from skirmish.games.dragon_lairs.builder.wire. Change that, not this.

export type Described = {
  id: string;
  name: string;
  text: string;
  words: Array<string>;
};

export type FigureSheet = {
  numbers: Array<SheetNumber>;
  weapons: Array<SheetWeapon>;
  spells: Array<string>;
};

export type NumberSource = {
  label: string;
  add: number;
};

export type Offer = {
  factions: Array<OfferedFaction>;
  slots: Record<string, string>;
  mods: Record<string, string>;
};

export type OfferedFaction = {
  id: string;
  name: string;
  text: string;
  words: Array<string>;
  customs: Array<Described>;
  budget: number;
  fewest: number;
  most: number;
  units: Array<OfferedUnit>;
  kit: Array<OfferedKit>;
  starting: Array<string>;
};

export type OfferedKit = {
  id: string;
  name: string;
  text: string;
  words: Array<string>;
  price: number;
  slots: Array<string>;
  fits: Array<string>;
};

export type OfferedUnit = {
  id: string;
  name: string;
  text: string;
  words: Array<string>;
  role: string;
  cost: number;
  most: number | null;
  sheet: FigureSheet;
};

export type Plan = {
  faction: string;
  name: string;
  budget: number | null;
  figures: Array<PlannedFigure>;
};

export type PlannedFigure = {
  unit: string;
  name: string;
  kit: Array<string>;
};

export type Review = {
  plan: Plan;
  figures: Array<ReviewedFigure>;
  left: number;
  faults: Array<string>;
  file: string | null;
};

export type ReviewedFigure = {
  cost: number;
  sheet: FigureSheet;
};

export type SheetNumber = {
  id: string;
  name: string;
  value: number;
  sources: Array<NumberSource>;
};

export type SheetWeapon = {
  use: "bow" | "magic" | "melee";
  name: string;
  dice: string;
  strikes: number;
  reach: number;
  reload: number;
  words: string;
};
