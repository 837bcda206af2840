// Written by tools/write_types.py from skirmish.games.dragon_lairs.routes.leagues.wire. Change that, not this.

export type Backups = {
  backups: Array<LeagueBackup>;
};

export type Claim = {
  fixture: number;
  by: string;
  account: Record<string, unknown>;
};

export type LeagueBackup = {
  number: number;
  reason: string;
  rounds: number | null;
  size: number;
  made_at: string | null;
  problem: string | null;
};

export type LeagueChoices = {
  plans: Array<PlanChoice>;
  scenarios: Array<ScenarioChoice>;
  factions: Array<MenuEntry>;
  options: Array<OptionEntry>;
  players: Array<string>;
  mods: Array<MenuEntry>;
};

export type LeagueLog = {
  log: Array<LogLine>;
};

export type LeagueReport = {
  name: string;
  pairing: "challenge" | "round-robin" | "swiss";
  rounds_planned: number;
  knock_out: number;
  automatic: boolean;
  finished: boolean;
  winner: string | null;
  scenarios: Record<string, string>;
  rounds: Array<RoundReport>;
  standings: Array<StandingReport>;
  unpaired: Array<string>;
  challenges: Record<string, string>;
  lots: Array<LotReport>;
};

export type LeagueState = {
  log: Array<LogLine>;
  version: string;
  role: "organiser" | "player" | "public";
  league: LeagueReport;
  own: OwnReport | null;
  claims: Array<Claim>;
  log_length: number;
};

export type LogLine = {
  what: "both-forfeit" | "bye" | "challenge" | "claim" | "closed" | "confirmed" | "corrected" | "declined" | "disputed" | "drawn" | "forfeit" | "joined" | "knock-out" | "lot" | "new-link" | "over" | "paired" | "prize" | "re-paired" | "rebuilt" | "restored" | "round" | "ruled" | "sold" | "stand-in" | "to-computer" | "to-person" | "unsold" | "withdrew" | "won";
  round: number;
  text: string;
  warband: string | null;
  other: string | null;
};

export type LotReport = {
  item: string;
  name: string;
  text: string;
  words: Array<string>;
  opening: number;
};

export type MatchReport = {
  stage: "battle" | "camp" | "claimed" | "deployment" | "disputed" | "settled";
  shopped: Array<string>;
  waiting_for: Array<string>;
  turn: number;
  number: number;
  warbands: Array<string>;
  scenario: string;
  scenario_name: string;
  claimed_by: Array<string>;
  winner: string | null;
  scores: Record<string, number>;
  how: "corrected" | "forfeit" | "fought" | "recorded" | null;
  battle: number | null;
};

export type MenuEntry = {
  id: string;
  name: string;
  text: string;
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

export type OwnReport = {
  warband: string;
  coins: number;
  match: number | null;
  bids: Record<string, number>;
  barred: Record<string, string>;
  may_rebuild: boolean;
};

export type PlanChoice = {
  id: string;
  name: string;
  text: string;
  pairing: "challenge" | "round-robin" | "swiss";
  rounds: number | null;
  knock_out: number;
  scenarios: Array<string>;
  options: Record<string, unknown>;
};

export type RoundReport = {
  number: number;
  pairs: Array<Array<string>>;
  bye: string | null;
  knock_out: boolean;
  closed: boolean;
  matches: Array<MatchReport>;
};

export type ScenarioChoice = {
  id: string;
  name: string;
  text: string;
  has_lair: boolean;
};

export type StandingReport = {
  place: number;
  warband: string;
  name: string;
  faction: string;
  is_person: boolean;
  withdrawn: boolean;
  points: number;
  won: number;
  drawn: number;
  lost: number;
  byes: number;
  opponents_points: number;
  score: number;
  strength: number;
};
