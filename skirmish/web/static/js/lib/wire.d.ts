// Written by tools/write_types.py from skirmish.web.wire. Change that, not this.

export type Art = Record<string, Record<string, string>>;

export type AskedQuestion = {
  seat: string;
  kind: string;
  subject: string;
  text: string;
  choices: Array<string>;
  detail: Record<string, unknown> | null;
};

export type BattleOutline = {
  winners: Array<string>;
  sides: Array<Named>;
};

export type CampaignOutline = {
  phase: string;
  warbands: Array<Named>;
  battles: Array<BattleOutline>;
  season?: number | null;
};

export type DetailOutline = {
  labels?: Record<string, string>;
};

export type DiceDetail = {
  number: number;
  sides: number;
};

export type EventOutline = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: string;
  changes?: Array<Array<unknown>>;
  back_to?: number;
  seat?: string | null;
  title?: string;
  reason?: string;
  ruling?: boolean;
  hit?: boolean;
};

export type Hint = {
  order: Record<string, unknown>;
  words: string;
  reason: string;
  number: number;
};

export type Named = {
  id: string;
  name: string;
};

export type OpenFixture = {
  number: number;
  name: string;
  seats: Array<string>;
  round: number;
  over: boolean;
};

export type RefusalReply = {
  error: string;
  options?: Array<string>;
};

export type Replay = {
  events: Array<Record<string, unknown>>;
};

export type ResultOutline = {
  winners: Array<string>;
  reason: string;
};

export type SceneOutline = {
  name: string;
  sides: Record<string, SideOutline>;
  result: ResultOutline | null;
  phase?: string;
  tally?: TallyOutline | null;
  solo?: boolean;
};

export type SeatState = {
  name: string;
  title: string;
  kind: string;
  ruleset: string;
  has_camp: boolean;
  seat: string | null;
  players: Record<string, string>;
  waiting_for: Array<string>;
  computer_next: boolean;
  question: AskedQuestion | null;
  number: number;
  can_undo: boolean;
  real_dice: boolean;
  over: boolean;
  chapter: number;
  settled: number;
  fought: number;
  fixtures: Array<OpenFixture>;
  scene: Record<string, unknown> | null;
  public_scene: Record<string, unknown> | null;
  campaign: Record<string, unknown> | null;
  camp: Record<string, unknown> | null;
  guest: boolean;
  shared: boolean;
  bots: Array<string>;
  version: string;
  events: Array<Record<string, unknown>>;
  sequence: number;
  reset: boolean;
};

export type SharedLink = {
  seat: string | null;
  name: string;
  player: string | null;
  url: string | null;
  qr: string | null;
};

export type SharingReport = {
  available: boolean;
  shared: boolean;
  links: Array<SharedLink>;
};

export type SideOutline = {
  name: string;
  seat: number;
};

export type Story = {
  story: Record<string, unknown> | null;
};

export type TallyOutline = {
  columns: Array<string>;
  rows: Array<Array<string>>;
};
