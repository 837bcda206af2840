// Written by tools/write_types.py from skirmish.web.lobby_wire. Change that, not this.

export type CampaignEntry = {
  id: string;
  name: string;
  text: string;
  suits: Array<number>;
  warbands: Array<string>;
  has_map: boolean;
};

export type Catalogue = {
  players: Array<string>;
  levels: Array<string>;
  rulesets: Array<RulesetMenu>;
  mods: Array<ModEntry>;
};

export type Listing = {
  name: string;
  kind: string | null;
  ruleset: string | null;
  title: string | null;
  players: Record<string, string>;
  chapter: number;
  finished: boolean;
  winner: string | null;
  played_at: string | null;
  problem: string | null;
  winner_names: Array<string>;
};

export type MenuEntry = {
  id: string;
  name: string;
  text: string;
};

export type ModEntry = {
  id: string;
  name: string;
  text: string;
  version: string;
  ruleset: string;
  requires: Array<string>;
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

export type OptionValue = string | number | boolean | Array<number> | null;

export type RulesetMenu = {
  id: string;
  name: string;
  has_set_up_script: boolean;
  factions: Array<MenuEntry>;
  heroes: Record<string, Array<MenuEntry>>;
  gear: Array<MenuEntry>;
  gear_groups: Record<string, Array<string>>;
  temperaments: Array<MenuEntry>;
  options: Array<OptionEntry>;
  campaigns: Array<CampaignEntry>;
  scenarios: Array<ScenarioEntry>;
};

export type ScenarioEntry = {
  id: string;
  name: string;
  text: string;
  guided: boolean;
  shop: boolean;
  sides: Array<SideEntry>;
  offered: Record<string, string | number | boolean | Array<number> | null> | null;
};

export type SideEntry = {
  id: string;
  name: string;
  faction: string | null;
};

export type Started = {
  name: string;
};
