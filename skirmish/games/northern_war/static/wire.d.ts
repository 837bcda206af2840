// Written by tools/write_types.py from skirmish.games.northern_war.wire. Change that, not this.

export type AnyEvent = TossEvent | ChargesEvent | OrderEvent | FormationEvent | MoveEvent | ShiftEvent | FlightEvent | ReloadEvent | VolleyEvent | GunshotEvent | BombardEvent | ExtraCellEvent | CounterAttackEvent | MeleeEvent | CorneredEvent | UnitEvent | BrokenEvent | FilledEvent | RallyEvent | ReformedEvent | MadeUpEvent | CapturedEvent | SentEvent | SuppliedEvent | DeployedEvent | BattleBeganEvent | TurnEvent | BattleEndedEvent | FrameEvent | UndoEvent | NoticeEvent | FumbleEvent;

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

export type BombardEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  target: string;
  victim: string;
  type: "bombard";
  faces: Array<number>;
  hits_on: number;
  manned: boolean;
  hits: number;
  hits_left: number;
};

export type BrokenEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "broken";
  unit: string;
  panic: boolean;
};

export type CapturedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "captured";
  side: string;
  cell: string;
  what: string;
};

export type CellPreview = {
  why: string | null;
  forfeits: Array<string>;
  left: number;
  moves: Array<MoveChoice>;
  volleys: Record<string, LossOdds>;
  fire: Record<string, FireChoice>;
  no_shot: Record<string, string>;
  charges: Array<ChargeChoice>;
  make_up: Array<MakeUpChoice>;
  command: string | null;
  reload: string | null;
  form: FormChoice;
};

export type Charge = {
  cell: string;
  by?: string | null;
  volley?: boolean;
};

export type ChargeChoice = {
  by: string | null;
  extra: boolean;
  melee: MeleeOdds;
};

export type ChargesEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  type: "charges";
  unit: string;
  faces: Array<number>;
};

export type ChoiceDetail = {
  labels: Record<string, string>;
  rule?: string;
};

export type Chosen = {
  cell: string;
  lines?: Array<string>;
};

export type Command = {
  cell: string;
  order: "advance" | "attack" | "hold" | "retire";
};

export type CorneredEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "cornered";
  lost: number;
  key_figures: Array<string>;
};

export type CounterAttackEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "counter-attack";
  face: number;
  met: boolean;
};

export type Deploy = {
  cells?: Array<Placement> | null;
  pieces?: Record<string, string>;
  fortifications?: Array<Site> | null;
};

export type DeployPreview = {
  why: null;
  cells: Array<Place>;
  pieces: Record<string, string>;
  fortifications: Array<WorkPlace>;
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

export type Detail = ChoiceDetail;

export type ExtraCellEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "extra-cell";
  face: number;
  reached: boolean;
};

export type FilledEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "filled";
  men: number;
};

export type Fire = {
  cell: string;
  target: string;
  aim?: "troops" | "walls" | null;
};

export type FireChoice = {
  troops: LossOdds | null;
  walls: LossOdds | null;
  shot: string;
};

export type FlightEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  units: Array<string>;
  path: Array<string>;
  type: "flight";
  deserted: number;
};

export type Form = {
  cell: string;
  formation: "line" | "square";
};

export type FormChoice = {
  formation: "line" | "square";
  why: string | null;
};

export type FormationEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "formation";
  formation: "line" | "square";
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

export type GunshotEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  target: string;
  victim: string;
  type: "gunshot";
  shot: string;
  faces: Array<number>;
  kills_on: number;
  second: Array<number>;
  lost: number;
  key_figures: Array<string>;
};

export type LossOdds = {
  dice: number;
  spread: Array<[number, number]>;
  mean: number;
  notes: Array<string>;
};

export type MadeUpEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "made-up";
  source: string;
  men: number;
};

export type MakeUp = {
  unit: string;
  source: string;
  privates: number;
};

export type MakeUpChoice = {
  unit: string;
  source: string;
  most: number;
};

export type MeleeEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  target: string;
  victim: string;
  type: "melee";
  arc: string;
  faces: Array<Array<number>>;
  notes: Array<Array<string>>;
  lost: Array<number>;
  key_figures: Array<Array<string>>;
};

export type MeleeOdds = {
  target: string;
  arc: "flank" | "front" | "rear";
  ours: LossOdds;
  theirs: LossOdds;
  win: number;
  tie: number;
  lose: number;
  defence: LossOdds | null;
};

export type Move = {
  cell: string;
  steps: Array<string>;
  lines?: Array<string>;
  volley?: boolean;
};

export type MoveChoice = {
  steps: Array<string>;
  to: string;
  facing: "east" | "north" | "south" | "west";
  spent: number;
  fights: string | null;
};

export type MoveEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  units: Array<string>;
  path: Array<string>;
  type: "move";
  facing: "east" | "north" | "south" | "west";
};

export type MovePreview = {
  why: null;
  to: string;
  facing: "east" | "north" | "south" | "west";
  left: number;
  volleys: Record<string, LossOdds>;
  melee: MeleeOdds | null;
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

export type Options = {
  orders: boolean;
  melee_arc_bonus: [number, number];
  secret_deployment: boolean;
  toss_for_halves: boolean;
};

export type OrderEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "order";
  order: "advance" | "attack" | "hold" | "retire";
};

export type Orders = {
  deploy?: Deploy | null;
  fire?: Fire | null;
  volley?: Volley | null;
  reload?: string | null;
  move?: Move | null;
  charge?: Charge | null;
  form?: Form | null;
  command?: Command | null;
  send?: Send | null;
  make_up?: MakeUp | null;
  reform?: Reform | null;
  skip?: string | null;
  end_turn?: string | null;
  concede?: string | null;
};

export type PiecePreview = {
  why: null;
  reach: Array<string>;
  speed: number;
};

export type Place = {
  at: string;
  units: Array<string>;
  facing: "east" | "north" | "south" | "west";
  order: "advance" | "attack" | "hold" | "retire";
  formation: "line" | "square";
};

export type Placement = {
  at: string;
  units: Array<string>;
  facing?: "east" | "north" | "south" | "west" | null;
  order?: "advance" | "attack" | "hold" | "retire";
  formation?: "line" | "square";
};

export type Preview = DeployPreview | CellPreview | MovePreview | PiecePreview | ReformPreview | Refused;

export type Query = {
  cell?: Chosen | null;
  move?: Move | null;
  piece?: string | null;
  reform?: string | null;
  deploy?: Deploy | null;
};

export type RallyEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "rally";
  face: number;
  calmed: boolean;
};

export type Reform = {
  unit: string;
  under?: string | null;
};

export type ReformPreview = {
  why: string | null;
  under: Array<string | null>;
};

export type ReformedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "reformed";
  unit: string;
  figures: number;
};

export type Refused = {
  why: string;
};

export type ReloadEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "reload";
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
  board: Array<number>;
  rounds: number;
  options: Options;
  sides: Record<string, SceneSide>;
  terrain: Record<string, SceneTerrain>;
  works: Record<string, SceneWork>;
  units: Record<string, SceneUnit>;
  ranks: Record<string, Array<string>>;
  pieces: Record<string, ScenePiece>;
  next: string | null;
  waiting: Array<string>;
  go: SceneGo | null;
  tally: Tally | null;
};

export type SceneGo = {
  cell: string;
  left: number;
};

export type ScenePiece = {
  id: string;
  side: string;
  kind: "caisson" | "courier" | "ladder" | "limber";
  gun: string | null;
  at: string | null;
  charges: number;
  moved: boolean;
};

export type SceneSide = {
  id: string;
  name: string;
  faction: string;
  facing: "east" | "north" | "south" | "west";
  staff: number;
  strength: number;
  dead: number;
  deserted: number;
  deployed: boolean;
  seat: number;
  zone: Array<string>;
  rear: Record<string, string>;
  fortifications: Array<WorkKind>;
  figures: number;
};

export type SceneTerrain = {
  kind: string;
  name: string;
  cover: number;
  impassable: boolean;
  look: string;
};

export type SceneUnit = {
  id: string;
  name: string;
  side: string;
  kind: string;
  arm: "foot" | "gun" | "horse";
  status: string;
  privates: number;
  key_figures: Array<"gun" | "musician" | "officer" | "sergeant" | "standard-bearer">;
  pikemen: number;
  gunners: number;
  at: string | null;
  facing: "east" | "north" | "south" | "west";
  order: "advance" | "attack" | "hold" | "retire";
  formation: "line" | "square";
  state: "fugitives" | "ranks" | "stragglers";
  loaded: boolean;
  charges: number;
  fired: boolean;
  acted: boolean;
  stays_in: number;
  level: number;
  figures: number;
  is_line: boolean;
  stays: boolean;
};

export type SceneWork = {
  kind: string;
  name: string;
  hits: number;
  building: boolean;
  look: string;
  holder: string | null;
  hits_left: number;
};

export type Send = {
  piece: string;
  to: string;
};

export type SentEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "sent";
  side: string;
  piece: string;
  kind: string;
  path: Array<string>;
  loads: boolean;
};

export type ShiftEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  units: Array<string>;
  path: Array<string>;
  type: "falls-back" | "straggle" | "takes-cell";
};

export type Site = {
  kind: string;
  at: string;
};

export type SuppliedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "supplied";
  charges: number;
};

export type Tally = {
  columns: Array<string>;
  rows: Array<Array<string>>;
};

export type TossEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "toss";
  first: string;
  south: string;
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

export type UnitEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  type: "destroyed" | "infected";
  unit: string;
};

export type Volley = {
  cell: string;
  target: string;
};

export type VolleyEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  side: string;
  name: string;
  cell: string;
  target: string;
  victim: string;
  type: "volley";
  faces: Array<number>;
  needed: number;
  lost: number;
  key_figures: Array<string>;
  defence: boolean;
};

export type WorkKind = {
  kind: string;
  name: string;
  hits: number;
  building: boolean;
  look: string;
};

export type WorkPlace = {
  kind: string;
  at: string;
};
