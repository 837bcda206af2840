// Written by tools/write_types.py from skirmish.games.strategists.wire. Change that, not this.

export type AdvancedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "advanced";
  side: string | null;
  steps: number;
};

export type AimPreview = {
  why: null;
  from: [number, number];
  to: [number, number];
  reach: number;
  spread: number;
  first: string | null;
};

export type AllianceDeclinedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "alliance-declined";
  side: string;
  by: string;
};

export type AllianceEndedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "alliance-ended";
  sides: Array<string>;
};

export type AlliedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "allied";
  sides: Array<string>;
  until: number | null;
};

export type Allowed = {
  why: null;
};

export type AnyEvent = BoardTossEvent | ShiftedEvent | TurnRollEvent | SideEvent | MoveEvent | BoardShotEvent | BoardEndedEvent | ArmyDeployedEvent | GameBeganEvent | CountedTurnEvent | SideOutEvent | CountingTossEvent | RolledEvent | LossesEvent | AlliedEvent | AllianceDeclinedEvent | AllianceEndedEvent | GameEndedEvent | SkittlesTurnEvent | SkittlesShotEvent | WaveEvent | AdvancedEvent | SkittlesEndedEvent | FrameEvent | UndoEvent | NoticeEvent | FumbleEvent;

export type ArmyDeployedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "deployed";
  side: string;
  play?: "board" | "counting" | "skittles";
};

export type BoardEndedEvent = {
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
  play?: "board" | "counting" | "skittles";
  survivors: Record<string, Record<string, number>>;
  quiet_turns?: number;
};

export type BoardEvent = BoardTossEvent | ShiftedEvent | TurnRollEvent | SideEvent | MoveEvent | BoardShotEvent | BoardEndedEvent | ArmyDeployedEvent | GameBeganEvent | CountedTurnEvent | SideOutEvent;

export type BoardFigure = {
  id: string;
  side: string;
  unit: string;
  cells: Array<string>;
  facing: "east" | "north" | "south" | "west";
};

export type BoardOptions = {
  toss: "after" | "before";
  repeat: "any" | "extra" | "none";
  shift: "each" | "none" | "second";
  shift_figures: number;
  share_cells: boolean;
  pass_allowance: boolean;
  die_per_kind: boolean;
  diagonals: boolean;
  save_turns: boolean;
  trample: boolean;
  cap: number;
  equals_fall: boolean;
  board: string;
  army: string;
  second_army: string;
  allowances: string;
  second_allowances: string;
  slingers: "all" | "half" | "none";
  move_and_shoot: boolean;
  long_horse: "all" | "half" | "none";
  long_horse_bonus: boolean;
  heavy_horse: "all" | "half" | "none";
  crossbows: "all" | "half" | "none";
  rear_shots: boolean;
  counted_shots: boolean;
  withdrawal: boolean;
};

export type BoardOrders = {
  deploy?: Deploy | null;
  shift?: Shift | null;
  move?: Move | null;
  shoot?: Shot | null;
  end_turn?: string | null;
  saved_turn?: string | null;
  offer_draw?: string | null;
  withdraw?: string | null;
  concede?: string | null;
};

export type BoardQuery = {
  path?: Move | null;
  deploy?: Deploy | null;
  shuffle?: number | null;
  shift?: Shift | null;
};

export type BoardScene = {
  ruleset: string;
  scenario: string;
  name: string;
  text: string;
  phase: string;
  round: number;
  turn: string | null;
  result: Result | null;
  play: "board";
  board: Array<number>;
  turns: number;
  first: string | null;
  fronts: "facing" | "fixed" | null;
  quiet: QuietTurns;
  options: BoardOptions;
  rules: Array<string>;
  sides: Record<string, BoardSide>;
  figures: Record<string, BoardFigure>;
  quota: SceneQuota | null;
  tally: Tally | null;
};

export type BoardShotEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "shot";
  side: string;
  figure: string;
  unit: string;
  origin: string;
  target: string;
  removed: Array<FigureRemoved>;
};

export type BoardSide = {
  id: string;
  name: string;
  seat: number;
  out: string | null;
  zone: Array<string>;
  facing: "east" | "north" | "south" | "west";
  deployed: boolean;
  saved_turns: number;
  strength: number;
  figures: number;
  troops: Record<string, SceneTroop>;
};

export type BoardTossEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "toss";
  first: string;
  die_says_who?: boolean;
};

export type Bowl = {
  direction: number;
  force: number;
};

export type CountedTurnEvent = {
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
  play?: "board" | "counting" | "skittles";
  turns: number;
};

export type CountingEvent = CountingTossEvent | RolledEvent | LossesEvent | AlliedEvent | AllianceDeclinedEvent | AllianceEndedEvent | CountedTurnEvent | SideOutEvent | GameEndedEvent;

export type CountingOrders = {
  roll?: string | null;
  count_out?: Record<string, number> | null;
  ally?: string | null;
  concede?: string | null;
};

export type CountingScene = {
  ruleset: string;
  scenario: string;
  name: string;
  text: string;
  phase: string;
  round: number;
  turn: string | null;
  result: Result | null;
  play: "counting";
  turns: number;
  options: SceneOptions;
  solo: boolean;
  rules: Array<string>;
  dice: SceneDice;
  common_faces: Array<number>;
  sides: Record<string, SceneArmy>;
  roll: SceneRoll | null;
  invitable: Array<string>;
  losses: LossesDue | null;
  tally: Tally | null;
};

export type CountingTossEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "toss";
  side: string;
};

export type Deploy = {
  places?: Array<Placement> | null;
};

export type FigurePlace = {
  unit: string;
  at: string;
  facing: "east" | "north" | "south" | "west";
  tail: string | null;
};

export type FigureRemoved = {
  figure: string;
  side: string;
  unit: string;
  at: string;
};

export type FigureShifted = {
  figure: string;
  from: string;
  to: string;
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

export type GameBeganEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "battle-began";
  first: string;
  play?: "board" | "counting" | "skittles";
};

export type GameEndedEvent = {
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
  play?: "board" | "counting" | "skittles";
};

export type LinePreview = {
  why: null;
  places: Array<FigurePlace>;
};

export type LossesDue = {
  shared: boolean;
  due: number;
  most: Record<string, number>;
};

export type LossesEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "losses";
  side: string;
  by: string | null;
  lost: number;
  left: number;
};

export type Move = {
  path: Array<string>;
  face?: "east" | "north" | "south" | "west" | null;
  back?: boolean;
};

export type MoveEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "move";
  side: string;
  figure: string;
  unit: string;
  path: Array<string>;
  facing: "east" | "north" | "south" | "west";
  back: boolean;
  removed: Array<FigureRemoved>;
  fallen: boolean;
  has_facing?: boolean;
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

export type Orders = {
  bowl?: Bowl | null;
  concede?: string | null;
  deploy?: SetUp | null;
};

export type PathPreview = {
  why: null;
  removed: Array<string>;
  fallen: boolean;
  spent: number;
  left: number;
  next: Record<string, WalkOutcome>;
  blocked: Record<string, string>;
  reach: Record<string, Way>;
  faces: Array<"east" | "north" | "south" | "west">;
  back: string | null;
  facing: "east" | "north" | "south" | "west";
  shots: Record<string, ShotChoice>;
  no_shot: Record<string, string>;
};

export type Placement = {
  unit: string;
  at: string;
  facing?: "east" | "north" | "south" | "west" | null;
  tail?: string | null;
};

export type Preview = LinePreview | PathPreview | Allowed | Refused | SetUpPreview | AimPreview;

export type QuietTurns = {
  turns: number;
  limit: number;
};

export type QuotaLine = {
  label: string;
  left: number;
};

export type Refused = {
  why: string;
};

export type Result = {
  winner: string | null;
  winners: Array<string>;
  reason: string;
};

export type Ring = {
  at: [number, number];
  radius: number;
};

export type RolledEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "rolled";
  side: string;
  count: number;
  colour: number | null;
  whose: string | null;
  again: Array<number>;
};

export type Scene = BoardScene | CountingScene | SkittlesScene;

export type SceneArmy = {
  id: string;
  name: string;
  out: string | null;
  strength: number;
  figures: number;
  faces: Array<number>;
  allies: Array<string>;
  allied_until: number | null;
  seat: number;
};

export type SceneDice = {
  count: number;
  colour: number | null;
};

export type SceneOptions = {
  one_player: boolean;
};

export type SceneQuota = {
  lines: Array<QuotaLine>;
  gone: Array<string>;
  ready: Record<string, Array<string>>;
};

export type SceneRoll = {
  side: string;
  count: number;
  colour: number | null;
  whose: string | null;
};

export type SceneSkittle = {
  id: string;
  side: string | null;
  number: number;
  at: [number, number];
  commander: boolean;
  fallen: boolean;
  lying: number;
};

export type SceneTroop = {
  unit: string;
  kind: string;
  name: string;
  letter: string;
  emblem: "archer" | "commander" | "crossbow" | "foot" | "hero" | "horse" | "horse-archer" | "javelin" | "sling";
  count: number;
  move: number;
  range: number;
  diagonal_range: number;
  shots: "counted" | "rook" | "straight";
  move_and_shoot: boolean;
  long: boolean;
  heavy: boolean;
  pierces: boolean;
  left: number;
};

export type SetUp = {
  places?: Array<[number, number]> | null;
};

export type SetUpPreview = {
  why: string | null;
  places: Array<[number, number]>;
};

export type Shift = {
  figures?: Array<Shifted>;
};

export type Shifted = {
  figure: string;
  to: string;
  facing?: "east" | "north" | "south" | "west" | null;
  tail?: string | null;
};

export type ShiftedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "shifted";
  side: string;
  figures: Array<FigureShifted>;
};

export type Shot = {
  figure: string;
  target: string;
};

export type ShotChoice = {
  figure: string;
  removed: Array<string>;
};

export type SideEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "draw-declined" | "draw-offered" | "turn-saved";
  side: string;
};

export type SideOutEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "side-out";
  side: string;
  reason: string;
};

export type SkittleFelled = {
  figure: string;
  side: string | null;
  commander: boolean;
};

export type SkittlePushed = {
  figure: string;
  side: string | null;
  start: number;
  path: Array<[number, number]>;
  fell: boolean;
};

export type SkittlesEndedEvent = {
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
  play?: "board" | "counting" | "skittles";
  in_teams?: boolean;
};

export type SkittlesEvent = SkittlesTurnEvent | SkittlesShotEvent | WaveEvent | AdvancedEvent | SkittlesEndedEvent | ArmyDeployedEvent | GameBeganEvent | SideOutEvent;

export type SkittlesOptions = {
  players: number;
  figures: number;
  teams: number;
  victory: "felled" | "last" | "standing";
  rounds: number;
  shots: number;
  shots_die: boolean;
  handicap: number;
  handicapped: number;
  fallen: "cleared" | "lying";
  drop: boolean;
  mixed: boolean;
  commander: boolean;
  waves: boolean;
  advance: boolean;
  together: boolean;
};

export type SkittlesOrders = Orders;

export type SkittlesQuery = {
  deploy?: SetUp | null;
  shuffle?: number | null;
  bowl?: Bowl | null;
};

export type SkittlesScene = {
  ruleset: string;
  scenario: string;
  name: string;
  text: string;
  phase: string;
  round: number;
  turn: string | null;
  result: Result | null;
  play: "skittles";
  first: string | null;
  floor: [number, number];
  figure_radius: number;
  ball_radius: number;
  reach_per_force: number;
  spread: number;
  shots_left: number;
  rounds: number | null;
  options: SkittlesOptions;
  rules: Array<string>;
  sides: Record<string, SkittlesSide>;
  figures: Record<string, SceneSkittle>;
  tally: Tally | null;
};

export type SkittlesShotEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  from: [number, number];
  type: "shot";
  side: string;
  direction: number;
  force: number;
  actual: ThrowMade;
  dropped: boolean;
  frame_ms: number;
  ball: Array<[number, number]>;
  moved: Array<SkittlePushed>;
  felled: Array<SkittleFelled>;
  cleared: Array<string>;
};

export type SkittlesSide = {
  id: string;
  name: string;
  seat: number;
  team: number | null;
  out: string | null;
  deployed: boolean;
  mark: [number, number] | null;
  zone: Ring | null;
  figures: number;
  standing: number;
  waiting: number;
  felled: number;
  shots: number;
};

export type SkittlesTurnEvent = {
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
  play?: "board" | "counting" | "skittles";
  shots: number;
  rolled: boolean;
};

export type Tally = {
  columns: Array<string>;
  rows: Array<Array<string>>;
};

export type ThrowMade = {
  direction: number;
  force: number;
};

export type TurnRollEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "quota" | "who-moves";
  side: string;
  faces: Array<number>;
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

export type WalkOutcome = {
  removed: Array<string>;
  fallen: boolean;
  spent: number;
};

export type WaveEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  play?: "board" | "counting" | "skittles";
  type: "wave";
  side: string | null;
  figures: Array<string>;
};

export type Way = {
  removed: Array<string>;
  fallen: boolean;
  spent: number;
  path: Array<string>;
};
