// Written by tools/write_types.py from skirmish.games.dragon_lairs.wire. Change that, not this.

export type AbilityChoice = {
  why: string | null;
  id: string;
  name: string;
  text: string;
  spell: boolean;
  free: boolean;
  target: string;
  reach: number;
  radius: number;
  areas: Array<AreaShown>;
  targets: Array<string>;
};

export type AbilityEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "ability";
  figure: string;
  ability: string;
  name: string;
  spell: boolean;
  free: boolean;
  target: string | null;
  at: [number, number] | null;
  kind?: string;
  sweep?: Sweep;
};

export type Account = {
  battle: number;
  scenario?: string | null;
  muster?: string | null;
  winner: string | null;
  rounds?: number | null;
  sides?: Record<string, SideAccount | null>;
  lairs?: Record<string, LairAccount | null>;
  dropped?: Record<string, Record<string, string | null> | null>;
};

export type Advance = {
  figures?: Array<string>;
  to?: [number, number] | null;
  pace?: "fly" | "march" | "walk";
  face?: number | null;
  attack?: boolean;
  keep_going?: boolean;
  moves?: Array<Move>;
};

export type AdvancePlan = {
  order: Record<string, unknown> | null;
  orders: Array<PlannedOrder>;
  paths: Record<string, PathForecast>;
  strikes: Array<AttackOdds>;
  together: JointOdds | null;
  wakes: Array<Waking>;
  left_out: Record<string, string>;
};

export type AidEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "aid";
  warband: string;
  gap: number;
  coins: number;
};

export type AllAttack = {
  figures?: Array<string>;
  targets?: Record<string, string>;
  shoot?: boolean;
  press_on?: boolean;
};

export type AllowanceRolled = {
  figure: string;
  allowance: number;
  added: Array<LabelledBonus>;
  halved: boolean;
  slowed: boolean;
};

export type AnyEvent = ScenarioBeganEvent | FigureEvent | FigureAndSideEvent | WithdrawalEvent | MoveRollEvent | MoveEvent | AttackEvent | VolleyEvent | StandingOrderEvent | OrderLapsedEvent | ReactionsSetEvent | ReactionEvent | DisengageEvent | DuelWoundEvent | FellEvent | AbilityEvent | HealedEvent | HarmedEvent | StatusEvent | RaisedEvent | SummonedEvent | ChanceEvent | ContestEvent | CounterEvent | CoinsEvent | ChangedSideEvent | BecameEvent | TerrainEvent | StoryEvent | LoopCutEvent | DroppedEvent | CarriedItemEvent | ItemWonEvent | HiredEvent | MonsterStateEvent | QuarryEvent | MarkedEvent | SeizedEvent | MonsterDeedEvent | HoardTakenEvent | HoardDroppedEvent | HoardReturnedEvent | PlunderedEvent | LevelEvent | GroundHeldEvent | DeployedEvent | TurnEvent | BattleEndedEvent | OmenEvent | FavouredEvent | FortuneEvent | ChallengeEvent | RefusalEvent | DuelEvent | ExchangeEvent | ChapterEvent | WarbandEvent | LevyEvent | LotEvent | BidEvent | BidPassedEvent | UnsoldEvent | BasketEvent | CampStoryEvent | CampChoiceEvent | CampChanceEvent | CampCounterEvent | CampBecameEvent | LotLostEvent | TradeEvent | CampRevealedEvent | RallyEvent | RecordedBattleEvent | RecordedSideEvent | RecordedLairEvent | RecordedEndEvent | CasualtyEvent | KitLostEvent | ExperienceEvent | FreedEvent | SeasonEvent | MarchEvent | LandEvent | TaleEvent | RenownEvent | MonsterNamedEvent | RisenEvent | AidEvent | VeteranEvent | LevelKeptEvent | SuccessorEvent | FreshHoardEvent | SettledEvent | CampaignOverEvent | LedgerEvent | AuctionNoticeEvent | RulingEvent | RollbackEvent | FrameEvent | UndoEvent | NoticeEvent | FumbleEvent;

export type AreaShown = {
  within: number;
  cone: number | null;
  line: number | null;
};

export type ArmyReport = {
  id: string;
  name: string;
  faction: string;
  allies: Array<string>;
  strength: number;
  aims: Array<string>;
};

export type ArtifactReport = {
  id: string;
  name: string;
  words: Array<string>;
  place: "away" | "elsewhere" | "hoard" | "shop" | "unclaimed" | "warband";
  holder: string | null;
  holder_name: string;
  history: Array<HistoryReport>;
};

export type Assault = {
  figures: Array<string>;
  target: string;
  manner?: "charge" | "formation" | "natural" | "volley";
};

export type AssaultPlan = {
  order: Record<string, unknown> | null;
  orders: Array<PlannedOrder>;
  paths: Record<string, PathForecast>;
  strikes: Array<AttackOdds>;
  together: JointOdds | null;
  wakes: Array<Waking>;
  left_out: Record<string, string>;
  manner: "charge" | "formation" | "natural" | "volley";
  manners: Array<"charge" | "formation" | "natural" | "volley">;
};

export type Attack = {
  figure: string;
  target: string;
};

export type AttackEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "attack";
  figure: string;
  target: string;
  weapon: string;
  attack: RollMade;
  evasion: RollMade;
  hit: boolean;
  critical: boolean;
  dealt: number;
  health: number;
  dice?: string;
  damage?: RollMade;
  armour?: RollMade;
  halved?: boolean;
  factors?: Array<DamageFactor>;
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

export type AuctionDetail = {
  item: string;
  bid: number;
  leader: string | null;
  least: number;
  most: number;
};

export type AuctionNoticeEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "notice";
  auction: "begins-again" | "called-off";
  item: string;
};

export type AuctionReport = {
  item: string;
  bidders: Array<string>;
  least: number;
  bid: number;
  leader: string | null;
  unique: boolean;
  slots: Array<string>;
  name: string;
  text: string;
  words: Array<string>;
};

export type BasketEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "basket";
  warband: string;
  change: "added" | "aid-returned" | "aided" | "borne" | "corrected" | "dismissed" | "fights" | "fitted" | "learned" | "left-in-camp" | "pays-for-trade" | "renamed" | "rests" | "stashed" | "stays" | "taken-back" | "unpaid";
  coins_left?: number;
  forced?: boolean;
};

export type BattleAhead = {
  number: number;
  names: Array<string>;
  certain: boolean;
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

export type BattleOrder = skirmish__games__dragon_lairs__rules__orders__Orders;

export type BattleReport = {
  where: WhereaboutsReport | null;
  number: number;
  chapter: string;
  scenario: string;
  winner: string | null;
  winners: Array<string>;
  rounds: number;
  reason: string;
  sides: Array<SideReport>;
  plundered: Array<string>;
  slain: Array<string>;
  name: string;
  warbands: Array<string>;
  monsters: Record<string, string>;
};

export type BattleResult = {
  winner: string | null;
  winners: Array<string>;
  rounds: number;
  reason: string;
  sides: Array<SideResult>;
  lairs: Array<LairResult>;
  spoils: Array<Spoil>;
};

export type BattleStory = {
  turning_point: TurningPoint | null;
  long_shot: string | null;
  sides: Array<SideStory>;
};

export type BearerChoice = {
  item: string;
  name: string;
  figure: string | null;
  choices: Array<string>;
};

export type BecameEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "became";
  figure: string;
  unit: string;
  health: number;
};

export type Belonging = {
  kind: string;
  id: string;
  name: string;
  words: Array<string>;
};

export type BestiaryPage = {
  id: string;
  name: string;
  text: string;
  profile: Array<string>;
  lore: Array<LoreShown>;
  ways: Array<WayShown>;
};

export type BidEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "bid";
  warband: string;
  item: string;
  coins: number;
};

export type BidPassedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "bid-passed";
  warband: string;
  item: string;
  short_of: number | null;
};

export type Blow = {
  hit: number;
  mean: number;
  a_turn: number;
  dice: string;
  strikes: number;
};

export type Building = {
  build: "garrison" | "wall";
  price: number;
  locked: string | null;
};

export type CampBecameEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "camp-became";
  warband: string;
  figure: string;
  unit: string;
};

export type CampChanceEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "camp-chance";
  warband: string;
  face: number;
  chance: number;
};

export type CampChoiceEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "camp-choice";
  warband: string;
  choice: string;
};

export type CampCounterEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "camp-counter";
  warband: string;
  counter: string;
  value: number;
};

export type CampOffers = {
  warband: string;
  open: boolean;
  coins: number;
  coins_left: number;
  roster_limit: number;
  longest_name: number;
  items: Array<ItemOffer>;
  recruits: Array<RecruitOffer>;
  roster: Array<RosterFigure>;
  dismissed: Array<string>;
  bearers: Array<BearerChoice>;
  has_kit: boolean;
  kinds: Record<string, KitKind>;
  market: Array<KitOffer>;
  pieces: Array<OwnPiece>;
  wages: number;
  aid: number;
  for_hire: Array<RecruitOffer>;
  hired: Array<MemberReport>;
  decisions: Array<Decision>;
  prospects: Record<string, Prospect>;
};

export type CampOrder = skirmish__games__dragon_lairs__campaign__orders__Orders_Input;

export type CampQuery = {
  fitting?: Trial | null;
  page?: string | null;
};

export type CampRevealedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "camp-revealed";
  warband: string;
  bought: Array<string>;
  recruited: Array<string>;
  dismissed: Array<string>;
  bearers: Record<string, string>;
  hired?: Array<string>;
};

export type CampStoryEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "camp-story";
  warband: string;
  story: string;
};

export type CampaignOverEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "campaign-over";
  winner: string | null;
  ending: string | null;
  story: string;
};

export type CampaignReport = {
  id: string;
  name: string;
  text: string;
  single: boolean;
  league_round: number;
  phase: "auction" | "battle" | "camp" | "events" | "marches" | "opening" | "over" | "settlement";
  finished: boolean;
  winner: string | null;
  leader: string | null;
  ranking: Array<string>;
  max_battles: number;
  options: Record<string, unknown>;
  battles: Array<BattleReport>;
  path: Array<string>;
  next: NextBattle | null;
  ahead: Array<BattleAhead>;
  auction: AuctionReport | null;
  item_names: Record<string, string>;
  slot_names: Record<string, string>;
  ranks: Array<number>;
  skills: Record<string, MarkReport>;
  injuries: Record<string, MarkReport>;
  ending: EndingReport | null;
  warbands: Array<WarbandReport>;
  lairs: Array<LairReport>;
  artifacts: Array<ArtifactReport>;
  season: number | null;
  map: MapReport | null;
  story: Array<ToldReport>;
  waiting_for: Array<string>;
  ledger: Array<LedgerLine>;
};

export type CaptiveReport = {
  unit: string;
  unit_name: string;
  role: string;
  id: string;
  name: string;
  condition: "fit" | "resting" | "wounded";
  kills: number;
  battles: number;
  xp: number;
  rank: number;
  skills: Array<string>;
  injuries: Array<string>;
  kit: Array<PieceReport>;
  story: Array<StoryReport>;
  captor: string;
  captor_name: string;
};

export type CarriedItemEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "item-given" | "item-gone" | "item-lost" | "picked-up";
  figure: string;
  item: string;
};

export type CasualtyEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "casualty";
  warband: string;
  figure: string;
  roll: number;
  fate: "captured" | "dead" | "hurt" | "injured" | "recovered" | "resting" | "scarred" | "wounded";
  injury?: string;
};

export type CasualtyReport = {
  unit: string;
  unit_name: string;
  role: string;
  figure: string;
  name: string;
  roll: number;
  fate: "captured" | "dead" | "hurt" | "injured" | "recovered" | "resting" | "scarred" | "wounded";
  injury: string | null;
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

export type Champion = {
  figure: string;
  words: string;
};

export type ChampionDetail = {
  labels: Record<string, string>;
  rule?: string;
  odds: Record<string, DuelOdds>;
};

export type ChanceEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "chance";
  source: string;
  face: number;
  chance: number;
};

export type ChangedSideEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "changed-side";
  figure: string;
  side: string | null;
};

export type ChapterEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "chapter";
  number: number;
  chapter_id: string;
  scenario: string;
  single: boolean;
  title: string;
  story: string;
};

export type Charge = {
  figure?: string | null;
  figures?: Array<string>;
  target: string;
};

export type Choice = {
  why: string | null;
};

export type ChoiceDetail = {
  labels: Record<string, string>;
  rule?: string;
};

export type ChoiceTerms = {
  id: string;
  text: string;
  open: boolean;
  costs: number;
  chance: number;
  brings: Array<string>;
  otherwise: Array<string>;
};

export type CoinsEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "coins-changed";
  side: string;
  source: string;
  amount: number;
};

export type ContestEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "contest";
  figure: string;
  source: string;
  stat: string;
  roll: RollMade;
  opposed: RollMade | null;
  needed: number;
};

export type Corrected = {
  corrected: string;
};

export type Correction = {
  note?: string;
  coins?: number | null;
  add?: string | null;
  remove?: string | null;
  bring_back?: string | null;
  figure?: string | null;
  artifact?: string | null;
  give?: string | null;
  take?: string | null;
  free?: string | null;
  warband?: string | null;
  name?: string | null;
  condition?: "dead" | "fit" | "resting" | "wounded" | null;
  kills?: number | null;
  xp?: number | null;
  add_skill?: string | null;
  remove_skill?: string | null;
  add_injury?: string | null;
  remove_injury?: string | null;
  to?: string | null;
};

export type CorrectionChoices = {
  units: Record<string, Record<string, string>>;
  places: Record<string, Record<string, string>>;
  kit: Record<string, string>;
  skills: Record<string, string>;
  injuries: Record<string, string>;
  pieces: Record<string, Record<string, string>>;
  battles: Array<number>;
  out_of_reach: Array<number>;
  longest_name: number;
  longest_note: number;
};

export type CounterEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "counter";
  figure: string | null;
  counter: string;
  value: number;
};

export type DamageFactor = {
  label: string;
  times: number;
};

export type Decision = {
  id: string;
  figure: MemberReport;
  text: string;
  pressing: boolean;
  choices: Array<DecisionChoice>;
};

export type DecisionChoice = {
  name: string;
  words: Array<string>;
  emblem: Array<string>;
  price: number;
  locked: string | null;
  order: Orders_Output | null;
};

export type Deeds = {
  felled: number;
  heroes: number;
  hoards: number;
  monsters: number;
  aided: boolean;
};

export type DeedsAccount = {
  hoards?: number | null;
  monsters?: number | null;
  aided?: boolean | null;
  heroes?: number | null;
  felled?: number | null;
};

export type Deploy = {
  places?: Record<string, Placement_Input> | null;
  formation?: "block" | "line" | "loose" | "wings";
  reactions?: SetReactions | null;
};

export type DeployPreview = {
  why: string | null;
  places: Record<string, Placement_Output>;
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

export type Described = {
  name: string;
  text: string;
  words: Array<string>;
};

export type Detail = ReactionDetail | AuctionDetail | TradeDetail | EventDetail | ChoiceDetail | GainsDetail | ChampionDetail | ChallengeDetail;

export type Disengage = {
  figure: string;
  to?: [number, number] | null;
  face?: number | null;
};

export type DisengageChoice = {
  why: string | null;
  caught: Record<string, number>;
};

export type DisengageEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "disengage";
  figure: string;
  target: string;
  evasion: RollMade;
  attack: RollMade;
  caught: boolean;
};

export type DroppedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "dropped";
  figure: string;
  item: string;
  at: [number, number];
};

export type DroppedShown = {
  id: string;
  name: string;
  at: [number, number];
};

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

export type DuelWoundEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "duel-wound";
  figure: string;
  dealt: number;
  health: number;
};

export type Duellist = {
  id: string;
  name: string;
  side: string;
  wounds: number;
  dies_at: number;
};

export type EarnedReport = {
  figure: string;
  name: string;
  xp: number;
  rank: number | null;
};

export type EndingReport = {
  id: string | null;
  name: string;
  text: string;
};

export type Equip_Input = {
  item: string;
  figure?: string | null;
};

export type Equip_Output = {
  item: string;
  figure: string | null;
};

export type EventDetail = {
  name: string;
  figure: string;
  labels: Record<string, string>;
  choices: Array<ChoiceTerms>;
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

export type ExperienceEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "experience";
  warband: string;
  earned: Record<string, number>;
  ranks: Record<string, number>;
};

export type Exposure = {
  blows: Record<string, number>;
  shots: Array<string>;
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

export type FellEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "fell";
  figure: string;
  by: string;
};

export type FigureAndSideEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "arrived" | "defected" | "escaped";
  figure: string;
  side: string;
};

export type FigureEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "in-reserve" | "slowed";
  figure: string;
};

export type FigurePage = {
  faction: string;
  foe: string | null;
  outlook: Outlook;
  belongings: Array<Belonging>;
};

export type FigurePreview = {
  figure: string;
  profile: Array<string>;
  outfit: Array<OutfitLine>;
  formation: Array<string>;
  paces: Record<string, PaceChoice>;
  action: Choice;
  disengage: DisengageChoice;
  missile: MissileShown | null;
  targets: Record<string, TargetChoices>;
  challenges: Array<OpenChallenge>;
  abilities: Array<AbilityChoice>;
};

export type FigureReport = {
  unit: string;
  unit_name: string;
  role: string;
  id: string;
  name: string;
  condition: "fit" | "resting" | "wounded";
  kills: number;
  battles: number;
  xp: number;
  rank: number;
  skills: Array<string>;
  injuries: Array<string>;
  kit: Array<PieceReport>;
  story: Array<StoryReport>;
  veteran: boolean;
  health: number;
  full_health: number;
  carries: Array<string>;
};

export type FigureSheet = {
  numbers: Array<SheetNumber>;
  weapons: Array<SheetWeapon>;
  spells: Array<string>;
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

export type FigureStory = {
  id: string;
  name: string;
  unit: string;
  role: string;
  faction: string | null;
  dealt: number;
  taken: number;
  healed: number;
  felled: number;
  hoards: number;
  coins: number;
  fell_in: number | null;
  experience: number | null;
  rank: number | null;
  outcome: Array<string>;
};

export type Fitting = {
  name: string | null;
  count: number;
  price: number | null;
  locked: string | null;
  displaced: Array<string>;
  foe: string | null;
  before: Outlook | null;
  after: Outlook | null;
};

export type FixtureReport = {
  name: string;
  site: string;
  occasion: "assault" | "last" | "meeting" | "raid" | "road" | "ruin";
  warbands: Array<string>;
};

export type Fortify = {
  site: string;
  build: "garrison" | "wall";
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

export type FreedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "freed";
  warband: string;
  figure: string;
};

export type FreshHoardEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "fresh-hoard";
  lair: string;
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

export type GoodsTraded = {
  coins: number;
  items: Array<string>;
  pieces?: Array<string>;
  captives?: Array<string>;
};

export type Goods_Input = {
  coins?: number;
  items?: Array<string>;
  pieces?: Array<string>;
  captives?: Array<string>;
};

export type Goods_Output = {
  coins: number;
  items: Array<string>;
  pieces: Array<string>;
  captives: Array<string>;
};

export type GroundHeldEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "ground-held";
  side: string;
  points: number;
};

export type HarmedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "harmed";
  figure: string;
  source: string;
  dice: string;
  faces: Array<number>;
  added: Array<LabelledBonus>;
  armour: RollMade | null;
  halved: boolean;
  dealt: number;
  health: number;
  factors?: Array<DamageFactor>;
};

export type HealedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "healed";
  figure: string;
  source: string;
  dice: string;
  faces: Array<number>;
  amount: number;
  health: number;
};

export type HearingShown = {
  within: number;
  noises: Array<"instrument" | "march" | "melee">;
};

export type HeldShown = {
  figure: string;
  turns: number | null;
};

export type HiredEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "hired";
  side: string;
  item: string;
};

export type HistoryReport = {
  campaign: string;
  battle: number;
  holder: string;
  how: string;
  note: string;
};

export type Hits = {
  attacks: number;
  hits: number;
  expected: number;
  damage: number;
  expected_damage: number;
};

export type HoardDroppedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "hoard-dropped";
  figure: string;
  lair: string;
  at: [number, number];
};

export type HoardReturnedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "hoard-returned";
  lair: string;
};

export type HoardTakenEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "hoard-taken";
  figure: string;
  lair: string;
};

export type ImpossibleAttack = {
  possible: false;
  why: string;
};

export type IntentShown = {
  state: string;
  behaviour: string;
  prey: string | null;
  goal: [number, number] | null;
  words: string;
};

export type ItemOffer = {
  id: string;
  name: string;
  text: string;
  words: Array<string>;
  price: number | null;
  unique: boolean;
  owned: boolean;
  in_basket: boolean;
  locked: string | null;
  helps: boolean;
  changes_odds: boolean;
  tradable: boolean;
  sells_for: number | null;
  slots: Array<string>;
  fits: Array<string>;
};

export type ItemShown = {
  id: string;
  name: string;
};

export type ItemWonEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "item-won";
  side: string;
  item: string;
  figure: string | null;
};

export type JointOdds = {
  hit: number;
  kill: number;
  mean: number;
  damage: Array<[number, number]>;
};

export type KitKind = {
  name: string;
  text: string;
  words: Array<string>;
  id: string;
  rarity: string;
  slots: Array<string>;
  fits: Array<string>;
};

export type KitLostEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "kit-lost";
  warband: string;
  items: Array<string>;
  lair: string | null;
};

export type KitOffer = {
  item: string;
  price: number;
  left: number | null;
  lendable: boolean;
};

export type KitShown = {
  id: string;
  name: string;
  uses?: number;
};

export type LabelledBonus = {
  label: string;
  add: number;
  rule: string;
};

export type LairAccount = {
  plundered_by?: string | null;
  slain_by?: string | null;
  wounds?: number;
  wounded_by?: Array<string>;
  states_seen?: Array<string>;
};

export type LairReport = {
  id: string;
  name: string;
  text: string;
  monster: string;
  scouted: boolean;
  alive: boolean;
  coins: number;
  items: Array<string>;
  robbers: Array<string>;
  times_plundered: number;
  wounds: number;
  earned_name: string;
  skills: Array<string>;
  old_enemies: Array<string>;
  taken: Array<string>;
  states_seen: Array<string>;
};

export type LairResult = {
  id: string;
  plundered_by: string | null;
  slain_by: string | null;
  slain: boolean;
  wounds: number;
  wounded_by: Array<string>;
  states_seen: Array<string>;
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

export type LandEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "land";
  what: "crowded-out" | "empty" | "falls-back" | "garrison" | "mended" | "preys" | "roams" | "rumour" | "taken" | "wakes" | "wall" | "worse";
  site: string;
  warband: string | null;
  lair: string | null;
};

export type Learn = {
  figure: string;
  skill: string;
};

export type LedgerEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "ledger";
  warband: string;
  coins: number;
  item: string | null;
  reason: string;
  battle: number;
  note: string;
  hidden?: boolean;
};

export type LedgerLine = {
  battle: number;
  warband: string;
  coins: number;
  item: string | null;
  reason: string;
  note: string;
};

export type LeftToDo = {
  formation: Array<string>;
  paces: Array<"fly" | "march" | "walk">;
  acts: boolean;
  attack: string | null;
  shoots: boolean;
};

export type Lesson = {
  title: string;
  text: string;
  until: "attacked" | "battle-ended" | "deployed" | "ended-turn" | "flanked" | "left-mark" | "marked" | "moved" | "used-ability" | "woke" | null;
};

export type LevelEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "level";
  side: string;
  level: number;
  figure: string;
};

export type LevelKeptEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "level-kept";
  warband: string;
  level: number;
};

export type LevyEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "levy";
  warband: string;
  figures: Array<string>;
};

export type LoopCutEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "loop-cut";
  source: string;
  limit: number;
};

export type LoreShown = {
  text: string;
  after: string | null;
};

export type LotEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "lot";
  item: string;
  opening: number;
  bidders: Array<string>;
};

export type LotLostEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "lot-lost";
  warband: string;
  item: string;
};

export type Luck = {
  made: Hits;
  suffered: Hits;
  better_than: number;
  verdict: string;
  words: string;
};

export type MapReport = {
  seasons: number;
  sites: Array<SiteReport>;
  roads: Array<Array<string>>;
  homes: Record<string, string>;
  positions: Record<string, string>;
  marches: Record<string, Array<string> | null>;
  fixtures: Array<FixtureReport>;
  past: Array<SeasonReport>;
  renown: Record<string, Record<string, number>>;
  par: number | null;
  last_site: string;
  last_prize: number;
  usurpers_prize: number;
};

export type MarchEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "march";
  warband: string;
  path: Array<string>;
};

export type MarchTo_Input = {
  to: string;
  raid?: boolean | null;
};

export type MarchTo_Output = {
  to: string;
  raid: boolean | null;
};

export type MarkReport = {
  name: string;
  text: string;
  words: Array<string>;
  kind: string;
};

export type MarkShown = {
  ability: string;
  name: string;
  at: [number, number];
  outlines: Array<Array<[number, number]>>;
  caught: Array<string>;
};

export type MarkedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "marked";
  figure: string;
  ability: string;
  name: string;
  at: Array<number>;
};

export type Matchup = {
  melee_dealt: Blow;
  shot_dealt: Blow | null;
  melee_taken: Blow;
  shot_taken: Blow | null;
  charge_dealt: Blow;
  charge_taken: Blow;
};

export type MemberReport = {
  unit: string;
  unit_name: string;
  role: string;
  id: string;
  name: string;
  condition: "fit" | "resting" | "wounded";
  kills: number;
  battles: number;
  xp: number;
  rank: number;
  skills: Array<string>;
  injuries: Array<string>;
  kit: Array<PieceReport>;
  story: Array<StoryReport>;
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

export type MissileShown = {
  weapon: "bow" | "magic" | "melee";
  range: number;
  bands: Array<Array<number>>;
};

export type MonsterDeedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "got-away";
  figure: string;
};

export type MonsterNamedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "monster-named";
  lair: string;
  skills: Array<string>;
};

export type MonsterStateEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "monster-state";
  figure: string;
  before: string;
  state: string;
  rule: string;
  cue?: "approached" | "attacked" | "bribed" | "entered" | "heard" | "pack-fell" | "plundered" | "seen" | "seized" | "served" | "slain" | "turn-end" | "turn-start" | "wounded";
  why?: string;
};

export type Move = {
  figure?: string | null;
  figures?: Array<string>;
  to?: [number, number] | null;
  by?: [number, number] | null;
  places?: Record<string, [number, number]> | null;
  via?: Array<[number, number]>;
  pace?: "fly" | "march" | "walk" | null;
  face?: number | null;
  keep_shape?: boolean;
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
  figure: string;
  how: string;
  path: Array<[number, number]>;
  facing: number;
  airborne: boolean;
};

export type MovePreview = {
  why: string | null;
  paths: Record<string, PathForecast>;
};

export type MoveRollEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "move-roll";
  pace: string;
  dice: string;
  faces: Array<number>;
  rolls: Array<AllowanceRolled>;
};

export type NextBattle = {
  number: number;
  chapter: string;
  scenario: string;
  name: string;
  story: string;
  sides: Record<string, string>;
  armies: Array<ArmyReport>;
  prizes: Array<string>;
  lairs: Array<string>;
  rewards: Array<Reward>;
  unsold: Array<string>;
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

export type NumberSource = {
  label: string;
  add: number;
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

export type OpenChallenge = {
  target: string;
  why: string | null;
  odds: DuelOdds;
};

export type Opening = {
  kind: "flank" | "pincer" | "rear";
  by: Array<string>;
  chance: number;
};

export type OrderLapsedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "order-lapsed";
  figure: string;
  figures: Array<string>;
  task: "go" | "hold" | "shoot";
  cause: "arrived" | "blocked" | "enemy-near" | "engaged" | "hurt" | "monster";
};

export type Orders_Output = {
  bid: number | null;
  pass: true | null;
  buy: string | Purchase_Output | null;
  recruit: string | null;
  take_back: string | null;
  equip: Equip_Output | null;
  sell: string | null;
  trade: Trade_Output | null;
  rename: Rename | null;
  dismiss: string | null;
  skill: Learn | null;
  promote: Promote | null;
  treat: Treat_Output | null;
  rest: Rest_Output | null;
  ransom: string | null;
  hire: string | null;
  fortify: Fortify | null;
  march: string | MarchTo_Output | null;
  ready: boolean | null;
};

export type OutfitLine = {
  kind: "injuries" | "items" | "skills";
  id: string;
  name: string;
  words: string;
};

export type Outlook = {
  sheet: FigureSheet;
  odds: Matchup | null;
};

export type OwnPiece = {
  id: string;
  item: string;
  name: string;
  slots: Array<string>;
  uses: Uses | null;
  counters: Record<string, number>;
  lent: boolean;
  figure: string | null;
  sells_for: number;
  just_bought: boolean;
};

export type PaceChoice = {
  why: string | null;
  dice: string;
  allowances: Array<[number, number]>;
};

export type PathForecast = {
  path: Array<[number, number]>;
  farthest: Array<[number, number]>;
  cost: number;
  chance: number;
  wakes: Array<Waking>;
  odds: AttackOdds | null;
  perils?: Array<string>;
  opening?: Opening;
};

export type PieceReport = {
  id: string;
  item: string;
  name: string;
  slots: Array<string>;
  uses: Uses | null;
  counters: Record<string, number>;
  lent: boolean;
};

export type Placement_Input = {
  at: [number, number];
  facing?: number;
};

export type Placement_Output = {
  at: [number, number];
  facing: number;
};

export type PlannedByMany = {
  figures: Array<string>;
  target: string;
};

export type PlannedByOne = {
  figure: string;
  target: string;
};

export type PlannedMove = {
  figures: Array<string>;
  to?: [number, number];
  by?: [number, number];
  pace: "fly" | "march" | "walk";
  face?: number;
};

export type PlannedOrder = {
  move?: PlannedMove;
  charge?: PlannedByMany;
  attack?: PlannedByOne;
  shoot?: PlannedByOne;
  volley?: PlannedByMany;
};

export type PlunderedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "plundered";
  side: string;
  lair: string;
  coins: number;
  items: Array<string>;
};

export type PossibleAttack = {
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
  possible: true;
};

export type Preview = PossibleAttack | ImpossibleAttack | MovePreview | DeployPreview | ReachPreview | AdvancePlan | AssaultPlan | SidePreview | ThreatsPreview | FigurePreview;

export type PrizeGroundShown = {
  at: [number, number];
  radius: number;
  reach: number;
};

export type Promote = {
  figure: string;
  unit: string;
};

export type Prospect = {
  looks: "deadly" | "easy" | "empty" | "even" | "hard";
  path: Array<string> | null;
  builds: Array<Building>;
};

export type Purchase_Input = {
  item: string;
  for?: string | null;
  aid?: boolean;
};

export type Purchase_Output = {
  item: string;
  for: string | null;
  aid: boolean;
};

export type QuarryEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "quarry";
  figure: string;
  target: string;
  taste: "carrier" | "last-attacker" | "most-alone" | "most-wounded" | "nearest" | "old-enemy" | "thickest" | "weakest";
};

export type Query = {
  odds?: Attack | null;
  move?: Move | null;
  charge?: Charge | null;
  figure?: string | null;
  deploy?: Deploy | null;
  reach?: Reach | null;
  advance?: Advance | null;
  assault?: Assault | null;
  side?: string | null;
  threats?: string | null;
};

export type RaisedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "raised";
  figure: string;
  source: string;
  health: number;
};

export type RallyEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "rally";
  side: string;
  figures: Array<string>;
};

export type Reach = {
  figures: Array<string>;
  pace?: "fly" | "march" | "walk";
};

export type ReachArea = {
  steps: number;
  outline: Array<[number, number]>;
};

export type ReachPreview = {
  from: [number, number] | null;
  areas: Array<ReachArea>;
};

export type ReactionDetail = {
  figure: string;
  target: string;
  rule: string;
};

export type ReactionEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "free-attack" | "second-rank";
  figure: string;
  target: string;
};

export type ReactionsSetEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "reactions-set";
  second_rank: "always" | "ask" | "never";
  free_attack: "always" | "ask" | "never";
};

export type ReactionsShown = {
  second_rank: "always" | "ask" | "never";
  free_attack: "always" | "ask" | "never";
};

export type RecordSheet = {
  battle: number;
  scenario: string;
  muster: string;
  name: string;
  round_limit: number;
  prize_ground: boolean;
  unsold_troops: number;
  has_ranks: boolean;
  has_kit: boolean;
  sides: Array<SheetSide>;
  lairs: Array<SheetLair>;
};

export type Recorded = {
  settled: number;
};

export type RecordedBattleEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "recorded";
  part: "battle";
  number: number;
};

export type RecordedEndEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "battle-ended";
  winner: string | null;
  winners: Array<string>;
  reason: "recorded";
};

export type RecordedLairEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "recorded";
  part: "plundered" | "slain";
  lair: string;
  by: string | null;
};

export type RecordedSideEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "recorded";
  part: "side";
  side: string;
  fallen: Array<string>;
  routed: boolean;
};

export type RecruitOffer = {
  id: string;
  name: string;
  text: string;
  role: string;
  words: Array<string>;
  profile: Record<string, number | string>;
  price: number;
  in_basket: number;
  locked: string | null;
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

export type Rename = {
  figure: string;
  name: string;
};

export type RenownEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "renown";
  warband: string;
  gained: number;
  why: string;
};

export type Rest_Input = {
  figure: string;
  rests?: boolean;
};

export type Rest_Output = {
  figure: string;
  rests: boolean;
};

export type Reward = {
  to: "everyone" | "losers" | "slayers" | "winners";
  coins: number;
  items: Array<string>;
};

export type RingShown = {
  within: number;
  state: string;
};

export type RisenEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "risen";
  warband: string;
  figures: Array<string>;
};

export type RollMade = {
  faces: Array<number>;
  added: Array<LabelledBonus>;
  total: number;
};

export type RollModifiers = {
  total: number;
  added: Array<LabelledBonus>;
};

export type Rollback = {
  battle: number;
  copy: string;
  older_content: boolean;
};

export type RollbackEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "undo";
  seat: null;
  back_to: number;
  note: string;
};

export type RosterFigure = {
  unit: string;
  unit_name: string;
  role: string;
  id: string;
  name: string;
  condition: "fit" | "resting" | "wounded";
  kills: number;
  battles: number;
  xp: number;
  rank: number;
  skills: Array<string>;
  injuries: Array<string>;
  kit: Array<PieceReport>;
  story: Array<StoryReport>;
  veteran: boolean;
  health: number;
  full_health: number;
  carries: Array<string>;
  in_basket: boolean;
  slots: Array<string>;
  wage: number;
  can_rest: boolean;
};

export type RulingEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "notice";
  ruling: boolean;
  note: string;
};

export type ScenarioBeganEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "battle-began";
  first: string;
  scenario: string;
};

export type Scene = {
  ruleset: string;
  scenario: string;
  name: string;
  text: string;
  table: [number, number];
  terrain: Array<TerrainShown>;
  prize_ground: PrizeGroundShown | null;
  lessons: Array<Lesson>;
  move_die: string;
  phase: "deployment" | "monsters" | "over" | "turn";
  round: number;
  rounds: number;
  turn: string | null;
  omens: OmensShown | null;
  sides: Record<string, SideShown>;
  figures: Record<string, FigureShown>;
  lairs: Record<string, LairShown>;
  dropped: Array<DroppedShown>;
  result: BattleResult | null;
  tally: Tally | null;
  conditions?: Array<string>;
};

export type SeasonEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "season";
  season: number;
  seasons: number;
};

export type SeasonReport = {
  number: number;
  marches: Record<string, Array<string>>;
  positions: Record<string, string>;
  holders: Record<string, string>;
  lairs: Record<string, string>;
  renown: Record<string, number>;
};

export type SeizedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "devoured" | "seized";
  figure: string;
  target: string;
};

export type SetReactions = {
  second_rank?: "always" | "ask" | "never" | null;
  free_attack?: "always" | "ask" | "never" | null;
};

export type SettledEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "settled";
  number: number;
  winner: string | null;
  round?: number;
};

export type SheetConsumable = {
  id: string;
  name: string;
  uses_left: number;
};

export type SheetFigure = {
  id: string;
  name: string;
  unit: string;
  unit_name: string;
  role: string;
  carries: Array<SheetItem>;
  lent: boolean;
  consumables: Array<SheetConsumable>;
};

export type SheetItem = {
  id: string;
  name: string;
  can_be_taken: boolean;
};

export type SheetLair = {
  id: string;
  name: string;
  alive: boolean;
  coins: number;
  items: Array<SheetItem>;
};

export type SheetNumber = {
  id: string;
  name: string;
  value: number;
  sources: Array<NumberSource>;
};

export type SheetSide = {
  id: string;
  name: string;
  faction: string;
  allies: Array<string>;
  comebacks: boolean;
  gear: Array<SheetItem>;
  figures: Array<SheetFigure>;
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

export type SideAccount = {
  fallen?: Array<string>;
  kills?: Record<string, number | null>;
  routed?: boolean;
  rounds_held?: number;
  hired_fallen?: number;
  score?: number | null;
  felled_by?: Record<string, string | null>;
  deeds?: Record<string, DeedsAccount | null>;
  fought?: boolean;
  uses?: Record<string, number | null>;
  used_up?: Array<string>;
  kit?: Record<string, Record<string, number>>;
};

export type SidePreview = {
  figures: Record<string, LeftToDo>;
  standing_orders: Array<StandingOrderShown>;
  reactions: ReactionsShown;
};

export type SideReport = {
  id: string;
  name: string;
  post: string;
  score: number;
  routed: boolean;
  casualties: Array<CasualtyReport>;
  veterans: Array<string>;
  coins: number;
  levels: number;
  gained: Array<string>;
  lost: Array<string>;
  experience: Array<EarnedReport>;
  faction: string;
};

export type SideResult = {
  id: string;
  score: number;
  routed: boolean;
  fallen: Array<string>;
  kills: Record<string, number>;
  earned: number;
  given: Array<string>;
  counters: Record<string, number>;
  figure_counters: Record<string, Record<string, number>>;
  pieces: Record<string, Record<string, number>>;
  kit: Record<string, Record<string, number>>;
  used_up: Array<string>;
  deeds: Record<string, Deeds>;
  felled_by: Record<string, string>;
  fought: boolean;
};

export type SideShown = {
  name: string;
  seat: number;
  team: number;
  faction: string;
  zone: Array<[number, number]>;
  facing: number;
  objectives: Array<string>;
  exits: Array<"east" | "north" | "south" | "west">;
  gear: Array<ItemShown>;
  statuses: Array<StatusShown>;
  level: number;
  coins: number;
  score: number;
  rounds_held: number;
  escaped: number;
  fielded: number;
  fallen: number;
  deployed: boolean;
  out: "conceded" | "routed" | null;
  disgraced: boolean;
  cash?: number;
};

export type SideStory = {
  id: string | null;
  name: string;
  seat: number | null;
  strength: Array<number>;
  champion: Champion | null;
  luck: Luck | null;
  figures: Array<FigureStory>;
};

export type SightShown = {
  within: number;
  arc: number;
};

export type SiteLair = {
  id: string;
  monster: string;
  name: string;
  alive: boolean;
  scouted: boolean;
};

export type SiteReport = {
  id: string;
  kind: string;
  kind_name: string;
  role: string;
  name: string;
  text: string;
  at: Array<number>;
  holder: string | null;
  income: number;
  renown: number;
  offers: Array<string>;
  defenders: number;
  garrison: number;
  wall: boolean;
  picked_clean: boolean;
  lair: SiteLair | null;
};

export type Spoil = {
  item: string;
  owner: string;
  taker: string | null;
  how: "left-on-field" | "lost" | "picked-up";
  lair: string | null;
};

export type Standing = {
  figures: Array<string>;
  task?: "go" | "hold" | "shoot" | null;
  to?: [number, number] | null;
  face?: number | null;
};

export type StandingOrderEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "standing-order";
  figure: string;
  figures: Array<string>;
  task: "go" | "hold" | "shoot" | null;
};

export type StandingOrderShown = {
  task: "go" | "hold" | "shoot";
  figures: Array<string>;
  places: Record<string, [number, number]>;
};

export type StatusEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "status" | "status-ended";
  status: string;
  figure?: string;
  side?: string;
};

export type StatusShown = {
  id: string;
  name: string;
  turns: number | null;
};

export type StoryEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "story";
  story: string;
};

export type StoryReport = {
  battle: number;
  text: string;
};

export type SuccessorEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "successor";
  lair: string;
  monster: string;
};

export type SummonedEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "summoned";
  figure: string;
  source: string;
};

export type Sweep = {
  within: number;
  cone: number | null;
  line: number | null;
};

export type TaleEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "tale";
  warband: string;
  event: string | null;
  story: string;
};

export type Tally = {
  columns: Array<string>;
  rows: Array<Array<string>>;
};

export type TargetChoices = {
  distance: number;
  attack: Choice;
  shoot: Choice;
  charge: Choice;
  hidden_by: string | null;
  volley: Array<string>;
  odds: PossibleAttack | ImpossibleAttack;
};

export type TerrainEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "terrain-cleared" | "terrain-made";
  source: string;
  terrain: string;
  at: [number, number];
  radius: number;
};

export type TerrainShown = {
  kind: string;
  name: string;
  outline: Array<[number, number]>;
  blocks_bases: boolean;
  blocks_sight: boolean;
  cost: number;
};

export type ThreatShown = {
  sure: Array<[number, number]>;
  possible: Array<[number, number]>;
  shots: Array<[number, number]>;
  shots_on_the_move: Array<Array<[number, number]>>;
};

export type ThreatsPreview = {
  threats: Record<string, ThreatShown>;
  exposed: Record<string, Exposure>;
};

export type ToldReport = {
  season: number;
  warband: string;
  event: string;
  name: string;
  choice: string;
  text: string;
  outcome: string;
};

export type TradeDetail = {
  from: string;
  to: string;
  give: GoodsTraded;
  take: GoodsTraded;
};

export type TradeEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  from: string;
  type: "trade" | "trade-declined";
  to: string;
  give: GoodsTraded;
  take: GoodsTraded;
};

export type Trade_Input = {
  to: string;
  give?: Goods_Input;
  take?: Goods_Input;
};

export type Trade_Output = {
  to: string;
  give: Goods_Output;
  take: Goods_Output;
};

export type Treat_Input = {
  figure: string;
  injury?: string | null;
};

export type Treat_Output = {
  figure: string;
  injury: string | null;
};

export type Trial = {
  item: string;
  target?: string | null;
  piece?: string | null;
  aid?: boolean;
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

export type TurningPoint = {
  round: number;
  kind: "comeback" | "hoard" | "slaying" | "swing";
  words: string;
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

export type UnitKind = {
  unit: string;
  unit_name: string;
  role: string;
};

export type UnsoldEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "unsold";
  item: string;
  joins_plunderer: boolean;
};

export type Use = {
  figure: string;
  ability: string;
  target?: string | null;
  at?: [number, number] | null;
  free?: boolean | null;
};

export type Uses = {
  left: number;
  of: number;
};

export type VeteranEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "veteran";
  warband: string;
  figure: string;
};

export type Volley = {
  figures: Array<string>;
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
  type: "volley";
  figures: Array<string>;
  target: string;
};

export type Waking = {
  lair: string;
  name: string;
  state: string;
  behaviour: string;
  why?: string;
};

export type WarbandEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  words?: string;
  type: "camp-ready" | "camp-reopened" | "march-ready" | "sits-out";
  warband: string;
};

export type WarbandReport = {
  id: string;
  name: string;
  faction: string;
  coins: number;
  level: number;
  victories: number;
  score: number;
  has_plundered: boolean;
  ready: boolean;
  items: Array<string>;
  item_names: Array<string>;
  figures: Array<FigureReport>;
  dead: Array<MemberReport>;
  renown: number;
  strength: number;
  stash: Array<PieceReport>;
  captives: Array<CaptiveReport>;
  customs: Array<Described>;
  player?: string;
};

export type WatchShown = {
  sight?: SightShown;
  hearing?: HearingShown;
  leash?: number;
};

export type WayShown = {
  state: string;
  text: string;
};

export type WhereaboutsReport = {
  season: number;
  site: string;
  occasion: string;
  name: string;
  monsters: Record<string, string>;
  weather: string | null;
};

export type WithdrawalEvent = {
  seen_by?: Array<string>;
  names?: Record<string, string | Array<string>>;
  sequence?: number;
  chapter?: number;
  fixture?: number;
  text?: string;
  lines?: Array<Array<string | Array<number>>>;
  type: "conceded" | "routed";
  side: string;
};

export type skirmish__games__dragon_lairs__campaign__orders__Orders_Input = {
  bid?: number | null;
  pass?: true | null;
  buy?: string | Purchase_Input | null;
  recruit?: string | null;
  take_back?: string | null;
  equip?: Equip_Input | null;
  sell?: string | null;
  trade?: Trade_Input | null;
  rename?: Rename | null;
  dismiss?: string | null;
  skill?: Learn | null;
  promote?: Promote | null;
  treat?: Treat_Input | null;
  rest?: Rest_Input | null;
  ransom?: string | null;
  hire?: string | null;
  fortify?: Fortify | null;
  march?: string | MarchTo_Input | null;
  ready?: boolean | null;
};

export type skirmish__games__dragon_lairs__rules__orders__Orders = {
  deploy?: Deploy | null;
  move?: Move | null;
  charge?: Charge | null;
  attack?: Attack | null;
  shoot?: Attack | null;
  volley?: Volley | null;
  advance?: Advance | null;
  assault?: Assault | null;
  all_attack?: AllAttack | null;
  standing?: Standing | null;
  reactions?: SetReactions | null;
  disengage?: Disengage | null;
  use?: Use | null;
  challenge?: Attack | null;
  end_turn?: string | null;
  concede?: string | null;
};
