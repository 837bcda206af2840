// Written by tools/write_types.py from skirmish.games.shield_wall.wire. Change that, not this.

export type Advance = {
  units: Array<string>;
};

export type AnyEvent = MoveEvent | BlowEvent | DestroyedEvent | LeaderMovedEvent | CommandEvent | DeployedEvent | BattleBeganEvent | TurnEvent | BattleEndedEvent | OmenEvent | FavouredEvent | FortuneEvent | ChallengeEvent | RefusalEvent | DuelEvent | ExchangeEvent | FrameEvent | UndoEvent | NoticeEvent | FumbleEvent;

export type BattleBeganEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "battle-began";
  first: string;
};

export type BattleEndedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "battle-ended";
  winner: string | null;
  winners: Array<string>;
  reason: string;
};

export type BlowEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  unit: string;
  target: string;
  melee: boolean;
  dice: number;
  attack: ValueRated;
  defence: ValueRated;
  type: "blow";
  faces: Array<number>;
  saves: Array<number>;
  lost: number;
  left: number;
};

export type BlowOdds = {
  unit: string;
  target: string;
  melee: boolean;
  dice: number;
  attack: ValueRated;
  defence: ValueRated;
  losses: Array<number>;
  mean: number;
};

export type ChallengeChoice = {
  why: string | null;
  odds: DuelOdds | null;
};

export type ChallengeDetail = {
  challenger: Duellist;
  chief: Duellist;
  hero: Duellist | null;
  odds: DuelOdds;
  hero_odds: DuelOdds | null;
  rule: string;
};

export type ChallengeEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "challenge";
  challenger: string;
  chief: string;
  side: string;
};

export type ChampionDetail = {
  labels: Record<string, string>;
  rule?: string;
  odds: Record<string, DuelOdds>;
};

export type ChoiceDetail = {
  labels: Record<string, string>;
  rule?: string;
};

export type CommandEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "command";
  leader: string;
  unit: string;
  order: string;
};

export type Deploy = {
  places?: Record<string, Placement> | null;
  leaders?: Record<string, string>;
};

export type DeployPreview = {
  why: null;
  places: Record<string, Place>;
  leaders: Record<string, string>;
};

export type DeployedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "deployed";
  side: string;
};

export type DestroyedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "destroyed";
  unit: string;
};

export type Detail = ChoiceDetail | GainsDetail | ChampionDetail | ChallengeDetail;

export type DuelEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "duel";
  fighters: Array<Duellist>;
};

export type DuelOdds = {
  neither: number;
  challenger: number;
  defender: number;
  both: number;
};

export type Duellist = {
  id: string;
  name: string;
  side: string;
  wounds: number;
  dies_at: number;
};

export type ExchangeEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "exchange";
  number: number;
  needs: Array<number>;
  faces: Array<number>;
  hits: Array<boolean>;
  fighters: Array<Duellist>;
  over: boolean;
};

export type FavouredEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "favoured";
  side: string;
  favoured: string;
  name: string;
};

export type FortuneEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "fortune";
  side: string;
  what: string;
  before: number;
  face: number;
};

export type FrameEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "frame";
  changes: Array<Array<unknown>>;
  scene?: Record<string, unknown>;
};

export type FumbleEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "fumble";
  reason: string;
};

export type GainsDetail = {
  labels: Record<string, string>;
  rule?: string;
  gains: Record<string, number>;
  unit?: string;
};

export type LabelledBonus = {
  label: string;
  add: number;
  rule: string;
};

export type LeaderMovedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "leader-moved";
  leader: string;
  unit: string;
};

export type MeleeOdds = {
  ours: BlowOdds;
  theirs: BlowOdds;
};

export type Move = {
  unit: string;
  to?: [number, number] | null;
  face?: number | null;
};

export type MoveEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "move";
  unit: string;
  path: Array<[number, number]>;
  facing: number;
  met: Array<string>;
};

export type MovePreview = {
  why: null;
  at: [number, number];
  facing: number;
  halved: boolean;
  melees: Array<MeleeOdds>;
};

export type NoticeEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "notice";
  cause: "computer" | "newer-content" | "own-dice" | "person" | "real-dice" | "rules-changed";
  seat: string | null;
};

export type OmenEffect = {
  who: "both" | "drawer";
  turns: number;
  changes: Record<string, number>;
  power: string | null;
};

export type OmenEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "omen";
  side: string;
  card: string;
  name: string;
  face: string;
  effect: OmenEffect;
  words?: string;
};

export type OmenInForce = {
  card: string;
  drawer: string;
  turns: number;
  words: string;
  name: string;
  face: string;
  text: string;
};

export type OmensShown = {
  left: number;
  fortune: string | null;
  favoured: string | null;
  in_force: Array<OmenInForce>;
};

export type Order = {
  unit: string;
  order: "charge" | "fall-back" | "shield-wall";
};

export type Orders = {
  deploy?: Deploy | null;
  command?: Order | null;
  challenge?: "chief" | "hero" | null;
  move?: Move | null;
  advance?: Advance | null;
  shoot?: Array<Shot> | null;
  end_turn?: string | null;
  concede?: string | null;
};

export type Place = {
  at: [number, number];
  facing: number;
};

export type Placement = {
  at: [number, number];
  facing: number;
};

export type Preview = DeployPreview | MovePreview | SidePreview | Refused;

export type Query = {
  side?: string | null;
  move?: Move | null;
  deploy?: Deploy | null;
};

export type RefusalEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "refusal";
  chief: string;
  side: string;
  face: number;
  result: "disgrace" | "hero" | "nothing";
};

export type Refused = {
  why: string;
};

export type Result = {
  winner: string | null;
  winners: Array<string>;
  reason: string;
};

export type Scene = {
  ruleset: string;
  scenario: string;
  name: string;
  text: string;
  phase: string;
  round: number;
  turn: string | null;
  result: Result | null;
  table: [number, number];
  rounds: number;
  sides: Record<string, SceneSide>;
  units: Record<string, SceneUnit>;
  leaders: Record<string, SceneLeader>;
  omens: OmensShown;
  duel: SceneDuel | null;
  tally: Tally | null;
};

export type SceneDuel = {
  fighters: Array<Duellist>;
  exchanges: number;
};

export type SceneLeader = {
  id: string;
  name: string;
  side: string;
  rank: "chief" | "hero";
  unit: string | null;
  wounds: number;
  dies_at: number;
  dead: boolean;
};

export type SceneSide = {
  id: string;
  name: string;
  faction: string;
  zone: Array<[number, number]>;
  facing: number;
  deployed: boolean;
  disgraced: boolean;
  challenged_in: number | null;
  seat: number;
  strength: number;
  figures: number;
};

export type SceneUnit = {
  id: string;
  name: string;
  kind: string;
  side: string;
  archer: boolean;
  strength: number;
  figures: number;
  at: [number, number];
  facing: number;
  command: "charge" | "fall-back" | "shield-wall" | null;
  charged: boolean;
  moved: boolean;
  shot: boolean;
  width: number;
  depth: number;
  values: Record<string, number>;
  touching: Array<string>;
};

export type Shot = {
  unit: string;
  target: string;
};

export type SidePreview = {
  challenges: Record<string, ChallengeChoice>;
  units: Record<string, UnitChoices>;
};

export type Tally = {
  columns: Array<string>;
  rows: Array<Array<string>>;
};

export type TurnEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "turn";
  side: string;
  round: number;
};

export type UndoEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "undo";
  seat: string;
  back_to: number;
};

export type UnitChoices = {
  move: string | null;
  commands: Record<string, string | null>;
  range: number;
  shots: Record<string, BlowOdds>;
  melees: Array<MeleeOdds>;
};

export type ValueRated = {
  value: number;
  added: Array<LabelledBonus>;
};
