// Written by tools/write_types.py from skirmish.games.dragon_lairs.referee.wire. Change that, not this.

export type AbilityCard = {
  id: string;
  name: string;
  text: string;
  free: boolean;
  why_not: string | null;
  targets: Array<string> | null;
};

export type AbsentFigure = {
  id: string;
  name: string;
  unit: string;
  side: string | null;
  monster: boolean;
  health: number;
  full: number;
  mana: number | null;
  kills: number;
  acted: boolean;
  veteran: boolean;
  carries: Array<string>;
  rank: number;
  outfit: Array<OutfitLine>;
  statuses: Array<TimedStatus>;
  presence: "fallen" | "left" | "reserve" | "waiting";
};

export type Answers = {
  given?: Array<Array<number> | Array<string> | string | null>;
  roll?: boolean;
};

export type ArmyToFit = {
  id: string;
  name: string;
  figures: Array<FigureToFit>;
  units: Array<UnitToFit>;
};

export type Attack = {
  call: "attack" | "disengage";
  figure: string;
  target: string;
  weapon?: "bow" | "magic" | "melee";
  distance?: number;
  arc?: "flank" | "front" | "rear";
  figure_ticks?: Array<string>;
  target_ticks?: Array<string>;
};

export type AttackOdds = {
  figure: string;
  target: string;
  weapon: string;
  dice: string;
  distance: number;
  arc: string;
  pincer: boolean;
  rolls: Record<string, RollModifiers>;
  kind: string | null;
  factors: Array<DamageFactor>;
  hit: number;
  critical: number;
  mean: number;
  kill: number;
  damage: Array<[number, number]>;
};

export type Band = {
  nearest: number;
  label: string;
};

export type BattleRecord = {
  scenario: string;
  winner: string;
  rounds: number | null;
  sides: Record<string, SideTally>;
  lairs: Record<string, LairTally>;
  dropped: Record<string, Record<string, string | null>>;
  battle: number;
  muster: string;
};

export type Begin = {
  call: "begin";
  first?: string | null;
};

export type Call = Attack | Use | Challenge | SetTicks | SetStatus | SetHealth | Moved | PickUp | Escape | Sight | MoveHoard | Observe | MonsterDeed | Begin | EndTurn | Concede | Stop;

export type CallReply = Sheet | Unfinished;

export type Challenge = {
  call: "challenge";
  figure: string;
  target: string;
};

export type Checkbox = {
  id: string;
  label: string;
  on: boolean;
  role: string;
};

export type ChoiceNeed = {
  text: string;
  so_far: Array<string>;
  choices: Array<string>;
};

export type Concede = {
  call: "concede";
  side: string;
};

export type DamageFactor = {
  label: string;
  times: number;
};

export type DeedOpen = {
  deed: "gets-away" | "lifts-hoard" | "sees" | "seizes" | "steals" | "instrument" | "march" | "melee";
  label: string;
  of: Record<string, string>;
};

export type DeedsTally = {
  felled: number;
  heroes: number;
  hoards: number;
  monsters: number;
  aided: boolean;
};

export type DiceNeed = {
  text: string;
  so_far: Array<string>;
  number: number;
  sides: number;
};

export type EndTurn = {
  call: "end-turn";
  held?: Array<string>;
};

export type Escape = {
  call: "escape";
  figure: string;
};

export type FactAsked = {
  id: "engaged" | "prey_with" | "straggler";
  label: string;
  on: boolean;
};

export type FigureCard = {
  id: string;
  name: string;
  unit: string;
  side: string | null;
  monster: boolean;
  health: number;
  full: number;
  mana: number | null;
  kills: number;
  acted: boolean;
  veteran: boolean;
  carries: Array<string>;
  rank: number;
  outfit: Array<OutfitLine>;
  statuses: Array<TimedStatus>;
};

export type FigureToFit = {
  id: string;
  name: string;
  unit: string;
  kit: Array<string>;
};

export type FiguresNeed = {
  text: string;
  so_far: Array<string>;
  figures: Array<string>;
};

export type LabelledBonus = {
  label: string;
  add: number;
  rule: string;
};

export type LairCard = {
  id: string;
  name: string;
  state: string;
  next_state: string;
  on_table: boolean;
  does: Array<string>;
  text: string;
  notes: Array<string>;
  facts: Array<FactAsked>;
  deeds: Array<DeedOpen>;
  nearest: number | null;
  at_home: boolean;
  bands: Array<Band>;
  hoard: "carried" | "dropped" | "home" | "none" | "won";
  loot: Array<string>;
  won_from: number;
  carrier: string | null;
  plundered_by: string | null;
  slain_by: string | null;
  exits: Array<StateExit>;
};

export type LairTally = {
  plundered_by: string | null;
  slain_by: string | null;
  wounds: number;
  wounded_by: Array<string>;
  states_seen: Array<string>;
};

export type ListedBattle = {
  id: string;
  calls: number;
  title: string;
  armies: Array<string>;
  campaign: string | null;
  battle: number;
};

export type MonsterDeed = {
  call: "monster";
  lair: string;
  deed: "gets-away" | "lifts-hoard" | "sees" | "seizes" | "steals" | "instrument" | "march" | "melee";
  of: string;
};

export type MoveHoard = {
  call: "hoard";
  lair: string;
  to: "carried" | "home" | "won";
  figure?: string;
};

export type MoveReport = {
  label: string;
  into: string | null;
};

export type Moved = {
  call: "moved";
  figure: string;
  into?: string | null;
};

export type Named = {
  id: string;
  name: string;
};

export type Need = DiceNeed | FiguresNeed | ChoiceNeed;

export type NoOdds = {
  why_not: string;
};

export type Observe = {
  call: "observe";
  lair: string;
  facts: Array<"engaged" | "prey_with" | "straggler">;
};

export type Odds = AttackOdds | NoOdds;

export type OnOffer = {
  id: string;
  name: string;
  kind: "injuries" | "kit" | "skills";
  slots: Array<string>;
};

export type Outfit = {
  kit?: Array<string>;
  skills?: Array<string>;
  injuries?: Array<string>;
};

export type OutfitLine = {
  kind: "injuries" | "items" | "skills";
  id: string;
  name: string;
  words: string;
};

export type PickUp = {
  call: "pick-up";
  figure: string;
  item: string;
};

export type RollModifiers = {
  total: number;
  added: Array<LabelledBonus>;
};

export type SetHealth = {
  call: "health";
  figure: string;
  health: number;
  by?: string | null;
};

export type SetStatus = {
  call: "status";
  holder: string;
  army?: boolean;
  status: string;
  turns?: number | null;
  starts?: "next-turn" | "now";
  clear?: boolean;
};

export type SetTicks = {
  call: "ticks";
  figure: string;
  ticks: Array<string>;
};

export type Sheet = {
  phase: "deployment" | "monsters" | "over" | "turn";
  round: number;
  rounds: number;
  turn: string | null;
  sides: Array<SideCard>;
  figures: Array<StandingFigure | AbsentFigure>;
  lairs: Array<LairCard>;
  statuses: Array<Named>;
  dropped: Array<Named>;
  verdict: string | null;
  id: string;
  title: string;
  armies: Array<string>;
  campaign: string | null;
  battle: number;
  can_undo: boolean;
  stamp: string;
  log: Array<Array<string>>;
  record: BattleRecord | null;
};

export type SideCard = {
  id: string;
  name: string;
  level: number;
  out: "conceded" | "routed" | null;
  score: number;
  lost: number;
  fielded: number;
  gear: Array<string>;
  statuses: Array<TimedStatus>;
};

export type SideTally = {
  deeds: Record<string, DeedsTally>;
  felled_by: Record<string, string>;
  fought: boolean;
  used_up: Array<string>;
  kit: Record<string, Record<string, number>>;
  fallen: Array<string>;
  hired_fallen: number;
  kills: Record<string, number>;
  routed: boolean;
  rounds_held: number;
  score: number;
};

export type Sight = {
  call: "sight";
  lair: string;
  nearest: number | null;
  at_home: boolean;
};

export type StandingFigure = {
  id: string;
  name: string;
  unit: string;
  side: string | null;
  monster: boolean;
  health: number;
  full: number;
  mana: number | null;
  kills: number;
  acted: boolean;
  veteran: boolean;
  carries: Array<string>;
  rank: number;
  outfit: Array<OutfitLine>;
  statuses: Array<TimedStatus>;
  presence: "standing";
  weapons: Array<WeaponCard>;
  enemies: Array<string>;
  ticks: Array<Checkbox>;
  abilities: Array<AbilityCard>;
  challenges: Array<string>;
  notes: Array<string>;
  reports: Array<MoveReport>;
  can_brace: boolean;
  may_escape: boolean;
};

export type StateExit = {
  to: string;
  when: string;
  rule: string;
};

export type Stop = {
  call: "stop";
};

export type TimedStatus = {
  id: string;
  name: string;
  turns: number | null;
  active: boolean;
};

export type Unfinished = {
  need: DiceNeed | FiguresNeed | ChoiceNeed;
};

export type UnitToFit = {
  id: string;
  name: string;
  offers: Array<OnOffer>;
};

export type Use = {
  call: "use";
  figure: string;
  ability: string;
  target?: string | null;
  free?: boolean | null;
};

export type WeaponCard = {
  id: "bow" | "magic" | "melee";
  dice: string;
  reach: number;
};
