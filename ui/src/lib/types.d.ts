// Written by scripts/write_types.py from the types in zwicker.app. Do not edit it.

export type Card = string;
export type Pile = Card | Build;
export type Pack = Record<Card, CardFace>;

export interface Operations {
  accept_invitation: { table: false; input: Acceptance; answer: null };
  add_members: { table: false; input: ChosenMembers; answer: Desk };
  add_names: { table: false; input: CheckedNames; answer: AddedNames };
  add_player: { table: false; input: Newcomer; answer: null };
  add_up_loss: { table: false; input: LossStep; answer: Loss };
  answer_vote: { table: true; input: Ballot; answer: null };
  ask_for_pace: { table: true; input: Pace; answer: null };
  ask_to_join: { table: true; input: Latecomer; answer: Asked };
  awaiting_table: { table: false; input: WhichGroup; answer: string | null };
  begin_evening: { table: false; input: NewEvening; answer: Made };
  begin_guided_deal: { table: false; input: NewGuidedDeal; answer: Made };
  begin_prize_evening: { table: false; input: ChosenVenue; answer: null };
  begin_season: { table: false; input: NewSeason; answer: Made };
  begin_sheet: { table: false; input: NewSheet; answer: Made };
  bring_back: { table: false; input: WhichThing; answer: null };
  call_stand_in: { table: true; input: OtherSeat; answer: null };
  change_evening: { table: false; input: ChangedEvening; answer: Desk };
  change_group: { table: false; input: GroupSettings; answer: null };
  change_heading: { table: false; input: NewHeading; answer: Sheet };
  change_name: { table: true; input: NewName; answer: null };
  change_player: { table: false; input: ChangedPlayer; answer: Desk };
  change_season: { table: false; input: ChangedSeason; answer: null };
  change_settings: { table: true; input: TableSettings; answer: null };
  check_own_name: { table: false; input: TypedName; answer: TypedName };
  claim_seat: { table: true; input: Claim; answer: Asked };
  club_members: { table: false; input: WhichEvening; answer: ClubMember[] };
  confirm_totals: { table: false; input: ConfirmedTotals; answer: Desk };
  copy_sheet: { table: false; input: CopiedSheet; answer: Desk };
  correct_deal: { table: false; input: DealCorrection; answer: Sheet };
  correct_slip: { table: false; input: SlipCorrection; answer: Slip };
  delete_evening: { table: false; input: WhichEvening; answer: null };
  delete_rules: { table: false; input: RulesName; answer: KeptRules[] };
  delete_season: { table: false; input: WhichSeason; answer: null };
  delete_sheet: { table: false; input: WhichSheet; answer: null };
  delete_unreadable: { table: false; input: WhichThing; answer: null };
  dissolve_group: { table: false; input: WhichGroup; answer: null };
  doubtful_names: { table: false; input: SheetToCopy; answer: DoubtfulName[] };
  draw_rounds: { table: false; input: Redraw; answer: Desk };
  enter_deal: { table: false; input: DealEntry; answer: Sheet };
  enter_server: { table: false; input: ServerInvitation; answer: null };
  evening_form: { table: false; input: WhichEvening; answer: EveningForm };
  finish_sheet: { table: false; input: Ending; answer: Sheet };
  finished_deal: { table: true; input: DealNumber; answer: TableDeal };
  forget_device: { table: false; input: undefined; answer: null };
  found_group: { table: false; input: Founding; answer: Made };
  give_hint: { table: true; input: undefined; answer: Hint };
  grade_day: { table: false; input: OwnTry; answer: GradingStep };
  grade_move: { table: false; input: PastMove; answer: Grade };
  greet: { table: false; input: Hello; answer: Welcome };
  group_rule_sets: { table: false; input: WhichGroup; answer: NamedRules[] };
  group_standings: { table: false; input: WhichYear; answer: GroupStandings };
  hand_club_on: { table: false; input: WhichOrganiser; answer: null };
  hand_group_on: { table: false; input: WhichMember; answer: null };
  invite: { table: true; input: undefined; answer: Invitation };
  invite_organiser: { table: false; input: NewInvitation; answer: Link };
  is_new_player: { table: false; input: undefined; answer: boolean };
  join_by_code: { table: false; input: ShortCode; answer: Made };
  join_group: { table: false; input: NewMember; answer: Admission };
  join_members: { table: false; input: SamePerson; answer: null };
  judge_case: { table: false; input: Case; answer: CaseAnswer };
  keep_rules: { table: false; input: RulesToKeep; answer: Keeping };
  leave_club: { table: false; input: WhichClub; answer: null };
  leave_group: { table: false; input: WhichGroup; answer: null };
  let_master_play: { table: true; input: undefined; answer: MastersDeal };
  link_to_board: { table: false; input: WhichEvening; answer: Link };
  link_to_group: { table: false; input: WhichGroup; answer: Link };
  link_to_sheet: { table: false; input: WhichSheet; answer: Link };
  links_to_slips: { table: false; input: WhichRound; answer: Link[] };
  listed_evenings: { table: false; input: undefined; answer: EveningOfClub[] };
  look: { table: true; input: undefined; answer: TableView };
  look_at_card: { table: false; input: TypedCard; answer: FoundCard };
  make_move: { table: true; input: NewMove; answer: TableView };
  make_remark: { table: true; input: Remark; answer: null };
  make_table: { table: false; input: NewTable; answer: Made };
  mark_score_read: { table: true; input: DealNumber; answer: null };
  mend_seats: { table: false; input: Mending; answer: Desk };
  merge_players: { table: false; input: TwoPlayers; answer: Desk };
  move_in_lesson: { table: false; input: Attempt; answer: Verdict };
  move_in_missed: { table: false; input: Attempt; answer: Verdict };
  move_in_puzzle: { table: false; input: Attempt; answer: Verdict };
  notice_settings: { table: false; input: undefined; answer: NoticeSettings };
  offer_to_take_over: { table: false; input: WhichGroup; answer: null };
  open_day: { table: false; input: LocalDay; answer: Made };
  open_lobby: { table: false; input: NewLobby; answer: Made };
  open_page: { table: false; input: Visit; answer: OpenedPage };
  own_mistakes: { table: false; input: undefined; answer: Mistakes };
  own_seats: { table: true; input: undefined; answer: OwnSeat[] };
  own_site: { table: false; input: undefined; answer: Site };
  own_ties: { table: true; input: undefined; answer: OwnTies };
  pass_around: { table: false; input: TableSettings; answer: Made };
  play_against_bots: { table: false; input: BotTable; answer: Made };
  play_other_tables: { table: false; input: undefined; answer: OtherTables };
  preview_rules: { table: false; input: TypedFields; answer: CheckedFields };
  propose_names: { table: false; input: PastedNames; answer: ProposedNames };
  read_board: { table: false; input: Asking; answer: Board | null };
  read_desk: { table: false; input: Asking; answer: Desk | null };
  read_group: { table: false; input: KnownGroup; answer: GroupPage | null };
  read_group_link: { table: false; input: GroupLink; answer: InvitingGroup };
  read_invitation: { table: false; input: WhichInvitation; answer: InvitingClub };
  read_organisers: { table: false; input: undefined; answer: ClubOrganisers[] };
  read_sheet: { table: false; input: WhichSheet; answer: Sheet };
  read_slip: { table: false; input: SlipQuestion; answer: Slip | null };
  refuse_takeover: { table: false; input: WhichGroup; answer: null };
  rematch: { table: true; input: undefined; answer: Made };
  remove_deal: { table: false; input: WhichLine; answer: Sheet };
  remove_device: { table: false; input: Chosen; answer: null };
  remove_member: { table: false; input: Removal; answer: null };
  remove_organiser: { table: false; input: WhichOrganiser; answer: null };
  remove_player: { table: false; input: WhichPlayer; answer: Desk };
  remove_table: { table: false; input: UnwantedTable; answer: null };
  renew_card: { table: false; input: Renewal; answer: null };
  renew_group_link: { table: false; input: WhichGroup; answer: null };
  reseat_player: { table: false; input: Reseating; answer: Desk };
  restore_backup: { table: false; input: Blob; answer: Report };
  save_preferences: { table: false; input: Preferences; answer: null };
  seats_named: { table: true; input: NewName; answer: number[] };
  select_cards: { table: true; input: Selection; answer: SelectionAnswer };
  select_in_lesson: { table: false; input: Question; answer: SelectionAnswer };
  select_in_missed: { table: false; input: Question; answer: SelectionAnswer };
  select_in_puzzle: { table: false; input: Question; answer: SelectionAnswer };
  send_deal: { table: false; input: SlipEntry; answer: Slip };
  send_move: { table: true; input: NewMove; answer: Played };
  set_aids: { table: true; input: Aids; answer: null };
  set_bot: { table: true; input: BotSeat; answer: null };
  set_next_date: { table: false; input: NextDate; answer: null };
  settle_clash: { table: false; input: Decision; answer: null };
  shared_tables: { table: false; input: KnownVersion; answer: SharedTables | null };
  show_score: { table: true; input: DealNumber; answer: ScoreExtras };
  sign_out: { table: false; input: undefined; answer: null };
  sit_down: { table: true; input: SittingDown; answer: null };
  sit_down_at_inn: { table: false; input: NextRound; answer: Made | null };
  solve_missed: { table: false; input: Course; answer: Verdict };
  solve_puzzle: { table: false; input: Course; answer: Verdict };
  start_match: { table: true; input: Start; answer: null };
  start_round: { table: false; input: NewRound; answer: Matches };
  subscribe: { table: false; input: BrowserSubscription; answer: NoticeSettings };
  swap_players: { table: false; input: Swap; answer: Desk };
  swap_seats: { table: true; input: OtherSeat; answer: null };
  switch_player: { table: false; input: Chosen; answer: null };
  take_back: { table: true; input: TakeBack; answer: null };
  take_group_over: { table: false; input: WhichGroup; answer: null };
  take_seat: { table: true; input: NewSeat; answer: TakenSeat };
  take_seat_back: { table: true; input: OtherSeat; answer: Made };
  tell_apart: { table: false; input: TwoPlayers; answer: Desk };
  try_again: { table: false; input: PastMove; answer: Made };
  type_totals: { table: false; input: TypedTotals; answer: ChangedTable };
  uncover_hand: { table: true; input: undefined; answer: null };
  unsubscribe: { table: false; input: undefined; answer: null };
  update_rating: { table: false; input: RatedAt; answer: RatingStep };
  upload_record: { table: false; input: Blob; answer: Uploaded };
  upload_rules: { table: false; input: Blob; answer: LinkedRules };
  use_card: { table: false; input: UsedCard; answer: null };
  vacate_seat: { table: true; input: OtherSeat; answer: null };
  withdraw_question: { table: true; input: WhichQuestion; answer: null };
}

export interface Pages {
  board: BoardPage;
  calendar: CalendarPage;
  card: CardPage;
  clashes: ClashesPage;
  compare: ComparePage;
  evening: Desk;
  evenings: EveningsPage;
  group: GroupPage;
  house: HousePage;
  inn: InnPage;
  join: JoinPage;
  lesson: LessonPage;
  lessons: LessonsPage;
  matches: MatchesPage;
  me: MePage;
  missed: MissedPage;
  organise: OrganisePage;
  paper: PaperPage;
  play: PlayPage;
  progress: ProgressPage;
  puzzle: PuzzlePage;
  puzzles: PuzzlesPage;
  referee: RefereePage;
  review: ReviewPage;
  rules: RulesPage;
  same_cards: SameCardsPage;
  season: SeasonPage;
  settings: SettingsPage;
  sheet: SheetPage;
  sheets: SheetsPage;
  shelf: ShelfPage;
  side_by_side: SideBySidePage;
  slip: SlipPage;
  start: StartPage;
  welcome: WelcomePage;
}

export interface Acceptance {
  secret: string;
  name: string;
}

export interface AddedNames {
  desk: Desk;
  added: number;
  repeated: string[];
  namesakes: Namesake[];
}

export interface Admission {
  group: string | null;
  namesake: Member | null;
}

export interface Aids {
  aids: boolean;
}

export interface Arrival {
  seats: OwnSeat[];
  view: TableView;
}

export interface Asked {
  table: string;
}

export interface Asking {
  evening: string;
  known?: string;
}

export interface Asks {
  cards: string[];
  most: boolean;
  tie: boolean;
  zwicks: boolean;
  captures: boolean;
  share: Share;
  share_in_a_tie: Share;
}

export interface Attempt {
  key: string;
  rules?: string;
  earlier: string[];
  move: string;
}

export interface Ballot {
  petition: number;
  agree: boolean;
}

export interface Band {
  level: number;
  low: number;
  high: number;
}

export interface Bar {
  figure: string;
  length: number;
}

export interface Best {
  points: number;
  when: number;
  venue: "village" | "district" | "state";
  partner: string;
}

export interface Board {
  id: string;
  revision: string;
  has_clashes: boolean;
  name: string;
  day: string;
  season: string | null;
  rules: NamedRules;
  settings: Settings;
  terms: string;
  rounds: SeatedRound[];
  standings: StandingsRow[];
  stage: string;
  notes: string[];
  marks: string[];
  over: boolean;
  unlikely: UnlikelyTotals[];
}

export interface BoardPage {
  board: Board;
  mine: boolean;
}

export interface BotSeat {
  seat: number;
  level: string | null;
}

export interface BotTable {
  players: number;
  rules: any;
  partner: string;
  opponents: string;
  aids: boolean;
  deals?: number | null;
  target?: number | null;
}

export interface BrowserSubscription {
  endpoint: string;
  p256dh: string;
  auth: string;
  zone: string;
  kinds?: ("turn" | "question" | "start" | "reminder" | "late" | "end")[] | null;
}

export interface Build {
  cards: string[];
  value: number;
  owner: number | null;
}

export interface BuildOwner {
  seat: number | null;
  name: string;
}

export interface CalendarPage {
  first_day: string;
  months: string[];
  played: Record<string, PlayedDay>;
  tables: string[];
}

export interface Candidate {
  id: string;
  name: string;
  is_listed: boolean;
  last_day: string | null;
}

export interface CardFace {
  values: number[];
  points: number;
}

export interface CardPage {
}

export interface Case {
  hand: string;
  table?: string;
  players?: 2 | 3 | 4;
  last?: boolean;
  move?: string;
  rules?: string;
}

export interface CaseAnswer {
  problem: string | null;
  moves: Ruling[];
  more: string | null;
  verdict: MoveVerdict | null;
}

export interface ChangedEvening {
  name: string;
  day: string;
  rules?: any;
  season?: string | null;
  settings?: Settings | null;
  evening: string;
  was?: EveningHeading | null;
  recount?: boolean;
}

export interface ChangedPlayer {
  name: string;
  first?: number;
  last?: number | null;
  partner?: string | null;
  evening: string;
  player: string;
  was?: PlayerForm | null;
}

export interface ChangedSeason {
  name: string;
  counts?: "points" | "places";
  dropped?: number;
  bonus?: number;
  added: string[];
  removed: string[];
  season: string;
  was?: SeasonForm | null;
}

export interface ChangedTable {
  table: SeatedTable;
  state: TableState;
  follows: string;
  revision: string;
}

export interface CheckedFields {
  problems: Record<string, string>;
  preview: Preview | null;
}

export interface CheckedNames {
  evening: string;
  first?: number;
  text: string;
  meant?: string[];
}

export interface Choice {
  rules: string;
  players: string;
  partner: string;
  opponents: string;
  length: string;
  aids: boolean;
}

export interface Chosen {
  id: string;
}

export interface ChosenMembers {
  evening: string;
  first?: number;
  players: string[];
}

export interface ChosenVenue {
  venue: "village" | "district" | "state";
}

export interface Claim {
  seat: number;
  whole_device?: boolean;
}

export interface Clash {
  subject: string;
  choices: ClashChoice[];
  can_keep_all: boolean;
}

export interface ClashChoice {
  id: string;
  lines: string[];
}

export interface ClashesPage {
  report: Report | null;
  doubts: Doubt[];
}

export interface ClubEvenings {
  id: string;
  evenings: ListedEvening[];
  form: EveningForm;
}

export interface ClubFields {
  name_length: number;
  settings: Record<string, SettingField>;
}

export interface ClubMember {
  id: string;
  name: string;
  latest: LatestEvening | null;
  was_last_time: boolean;
}

export interface ClubOrganisers {
  club: string;
  founder: Organiser;
  helpers: Organiser[];
}

export interface ComingRound {
  number: number;
  company: InnSitter[];
  has_begun: boolean;
}

export interface Commonest {
  title: string;
  tip: string;
  times: number;
  deals: number;
}

export interface ComparePage {
  title: string;
  value: string;
  query: string;
  pack: Record<string, CardFace>;
  summary: string;
  others: ComparedRules[];
}

export interface ComparedRules {
  title: string;
  value: string;
  query: string;
  summary: string;
  differences: Difference[];
}

export interface ConfirmedTotals {
  evening: string;
  table: string;
  totals: number[];
}

export interface CopiedSheet {
  evening: string;
  sheet: string;
  identities?: Identity[] | null;
}

export interface CountedRound {
  number: number;
  tables: SameCards[];
  points: number;
  review: string | null;
}

export interface Counts {
  points: number;
  zwicks_left: number;
  builds: number;
  builds_home: number;
}

export interface Course {
  key: string;
  rules?: string;
  earlier: string[];
}

export interface DailyPuzzle {
  address: string;
  title: string;
  difficulty: number;
  hand: string[];
  date: string;
  solved: boolean;
}

export interface DayExtras {
  date: string;
  scores: number[];
  help: ("hint" | "take_back" | "taken_over")[];
  link: string;
  is_late: boolean;
  key: string | null;
}

export interface DayOutcome {
  member: string;
  scores: number[];
  place: number | null;
  help: ("hint" | "take_back" | "taken_over")[];
  is_late: boolean;
  has_moves: boolean;
}

export interface DayResult {
  scores: number[];
  master?: number[];
}

export interface Days {
  results: Record<string, DayResult>;
  streak: number;
}

export interface DealCorrection {
  sheet: string;
  key: string;
  tally: Tally;
  was?: Tally | null;
}

export interface DealEntry {
  sheet: string;
  key: string;
  tally: Tally;
}

export interface DealNumber {
  number: number;
}

export interface DealResult {
  scores: number[];
  zwicks: number[];
}

export interface DealSummary {
  table: string;
  deal: number;
  seat: number;
  when: number;
  level: string;
  lead: number;
  won: boolean;
  zwicks: number;
  loss: number | null;
  help?: ("hint" | "take_back" | "taken_over")[];
  causes?: ("zwick_allowed" | "zwick_missed" | "points_left" | "card_lost" | "card_stuck" | "build_lost" | "build_missed" | "chance_missed" | "last_capture" | "most_cards" | "few_captures")[];
  counts?: Counts;
  setting?: string;
}

export interface Decision {
  thing: string;
  shown: string[];
  kept: string[];
}

export interface Deleted {
  id: string;
  title: string;
  was_here: boolean;
}

export interface Departure {
  id: string;
  why: "forget" | "delete" | "joined";
}

export interface Desk {
  board: Board;
  entries: ListedPlayer[];
  tables: TableState[][];
  twins: NamedPlayer[][];
  has_others: boolean;
  draws: number;
  rounds_needed: number[];
  misfit: number | null;
  mend: Mend | null;
  left_over: string | null;
}

export interface Difference {
  label: string;
  other: string;
  chosen: string;
}

export interface Doubt {
  id: string;
  title: string;
  address: string | null;
  is_unreadable: boolean;
  clashes: Clash[];
}

export interface DoubtfulName {
  name: string;
  candidates: Candidate[];
  may_be_new: boolean;
}

export interface EditorForm {
  options: OptionField[];
  ranks: string[][];
  most_jokers: number;
  longest_name: number;
}

export interface Ending {
  sheet: string;
  finished: boolean;
}

export interface EnteredPosition {
  hand: string[];
  table: (string | Build)[];
  last: boolean;
}

export interface EveningForm {
  name: string;
  season: string | null;
  settings: Settings;
  rule_sets: OfferedRules[];
  chosen: number;
  seasons: ListedSeason[];
  fields: ClubFields;
}

export interface EveningHeading {
  name: string;
  day: string;
  rules?: any;
  season?: string | null;
  settings?: Settings | null;
}

export interface EveningOfClub {
  id: string;
  name: string;
  day: string;
  season: string | null;
  club: string;
}

export interface EveningsPage {
  clubs: ClubEvenings[];
  has_doubts: boolean;
  name_length: number;
}

export interface ExerciseEnding {
  points: number[];
  cards: number[];
  leftovers_side: number;
}

export interface ExerciseRecord {
  seating: Seating;
  dealer: number;
  stage_ends: number[];
  history: Play[];
  opening: Moment;
  steps: Step[];
  seat: number;
  hand: string[];
}

export interface Footnote {
  sign: string;
  text: string;
}

export interface ForcedMove {
  move: string;
  card: string;
  piles: string[];
}

export interface FoundCard {
  situation: "own" | "nothing_here" | "choice" | "same_table";
  here: Player;
  there: Player;
  devices_here: number;
  devices_there: string[];
}

export interface Founding {
  name: string;
  own_name: string;
  zone?: string;
  key?: string;
}

export interface GoodNews {
  better: Praise[];
  well: Praise[];
}

export interface Grade {
  loss: number;
  expected: number;
  verdict: "good" | "inaccuracy" | "mistake" | "blunder";
  title: string;
  best: Play;
  best_step: Step;
  reason: string;
  figures: string;
  why: string | null;
  cause: "zwick_allowed" | "zwick_missed" | "points_left" | "card_lost" | "card_stuck" | "build_lost" | "build_missed" | "chance_missed" | "last_capture" | "most_cards" | "few_captures" | null;
  lines: Lines;
  merit: number;
}

export interface GradingStep {
  verdicts: ("good" | "inaccuracy" | "mistake" | "blunder" | null)[];
  judgement: Judgement | null;
  beside_master: string;
}

export interface Greeting {
  tokens?: string[];
  changes?: boolean;
  calls?: boolean;
  is_hidden?: boolean;
}

export interface Group {
  id: string;
  name: string;
  me: string;
  founder: string;
  succession: Succession | null;
  members: Member[];
  former: Member[];
  here: string[];
  rules: NamedRules;
  deals: number | null;
  target: number | null;
  level: string;
  days_a_move: number | null;
  next_date: number | null;
  next_week: number | null;
}

export interface GroupLink {
  secret: string;
}

export interface GroupPage {
  own: Group;
  day: Record<string, DayOutcome[]>;
  matches: Matches;
  digest: string;
}

export interface GroupSettings {
  group: string;
  name: string;
  rules: string;
  deals?: number | null;
  target?: number | null;
  level: string;
  days_a_move?: number | null;
}

export interface GroupStandings {
  year: number;
  years: number[];
  rows: MemberRow[];
  earlier_winners: string[];
  members: Member[];
}

export interface GroupTable {
  id: string;
  sides: TableSide[];
  is_live: boolean;
  is_resting: boolean;
  is_own: boolean;
  waits_for: string;
  is_own_turn: boolean;
  due: number | null;
}

export interface Hello {
  receipts?: string[];
  agent?: string;
  has_touch?: boolean;
  switched_to?: string;
}

export interface Hint {
  move: string;
  card: string;
  piles: string[];
  outcome: Outcome;
  reason: string;
  figures: string;
}

export interface HousePage {
  pack: Record<string, CardFace>;
  preview: Preview;
  form: EditorForm;
  fields: Record<string, string>;
  presets: LinkedRules[];
  kept: KeptRules[];
  address: string;
  reachable: boolean;
}

export interface Identity {
  name: string;
  player: string | null;
}

export interface InnEvening {
  key: string;
  coming: ComingRound | null;
  is_waiting: boolean;
  rounds: CountedRound[];
  slate: SlateLine[];
  prize_giving: PrizeGiving | null;
}

export interface InnPage {
  venue: "village" | "district" | "state";
  venues: InnVenue[];
  next_venue: "village" | "district" | "state" | null;
  leads_to: string | null;
  company: string[];
  evening: InnEvening | null;
  season: InnSeason;
  rounds: number;
  evenings: number;
}

export interface InnSeason {
  number: number;
  played: number;
  is_over: boolean;
  lines: SlateLine[];
}

export interface InnSitter {
  name: string;
  level: string;
  says: Said | null;
}

export interface InnTile {
  title: string;
  state: string;
}

export interface InnVenue {
  venue: "village" | "district" | "state";
  title: string;
  is_open: boolean;
  next_evening: number;
}

export interface Invitation {
  url: string;
  qr: string[];
  reachable: boolean;
  code: string;
  minutes: number;
}

export interface InvitingClub {
  founder: Organiser;
  inviter: Organiser;
  latest_evening: string | null;
  is_organiser: boolean;
}

export interface InvitingGroup {
  own: string | null;
  name: string;
  founder: Member;
  members: number;
}

export interface JoinPage {
}

export interface Judgement {
  stars: number;
  title: string;
  detail: string;
}

export interface Keeping {
  kept: KeptRules[];
  in_the_way: string | null;
}

export interface KeptRules {
  title: string;
  value: string;
  query: string;
  name: string;
}

export interface KnownGroup {
  group: string;
  digest?: string;
}

export interface KnownRegular {
  name: string;
  together: number;
  against: number;
}

export interface KnownVersion {
  known?: number | null;
}

export interface Latecomer {
  seat: number;
  name: string;
}

export interface LatestEvening {
  name: string;
  day: string;
}

export interface Length {
  deals: number | null;
  target: number | null;
}

export interface LessonPage {
  key: string;
  title: string;
  pack: Record<string, CardFace>;
  record: ExerciseRecord;
  task: string;
  open_hand: string[] | null;
  rules: NamedRules;
  rules_link: string;
  back: string;
  chapter: number;
  number: number;
  count: number;
  next: string | null;
  pointed: PointedMove[][];
}

export interface LessonsPage {
  rules: NamedRules;
  pack: Record<string, CardFace>;
  chapters: ListedChapter[];
  upcoming: string | null;
  has_begun: boolean;
  has_played: boolean;
  query: string;
}

export interface LevelResults {
  played: number;
  won: number;
  lead: number;
  zwicks: number;
}

export interface Line {
  history: Play[];
  steps: Step[];
}

export interface Lines {
  played: Line;
  best: Line;
}

export interface Link {
  url: string;
  qr: string[];
  reachable: boolean;
}

export interface LinkedRules {
  title: string;
  value: string;
  query: string;
}

export interface ListedChapter {
  key: string;
  title: string;
  text: string;
  cards: string[];
  lessons: ListedLesson[];
}

export interface ListedEvening {
  id: string;
  name: string;
  day: string;
  season: string | null;
}

export interface ListedFace {
  name: string;
  portrait: "pearls" | "spectacles" | "kerchief" | "moustache" | "headwrap" | "beret" | "felt-hat" | "grey-beard" | "pixie" | "straw-hat" | "plait" | "silver-bob" | "hijab" | "black-beard" | "long-hair" | "headphones" | "afro" | "pigtails" | "cap" | null;
  is_bot: boolean;
}

export interface ListedGroup {
  id: string;
  name: string;
  faces: Member[];
  next_date: number | null;
  has_question: boolean;
}

export interface ListedLesson {
  key: string;
  title: string;
  done: boolean;
}

export interface ListedPlayer {
  id: string;
  name: string;
  first: number;
  last: number | null;
  partner: string | null;
  notes: string;
}

export interface ListedSeason {
  id: string;
  name: string;
}

export interface ListedSheet {
  id: string;
  sides: string;
  score: string;
  rules: string;
  updated: number;
}

export interface ListedTable {
  id: string;
  rules: string;
  company: string;
  faces: ListedFace[];
  level: string;
  score: string;
  updated: number;
  is_over: boolean;
  is_shared: boolean;
  is_removable: boolean;
  is_current: boolean;
  days_a_move: number | null;
  due: number | null;
  task: "move" | "question" | "start" | null;
  waits_for: string;
}

export interface LocalDay {
  date: string;
  utc_offset?: number | null;
}

export interface Loss {
  loss: number | null;
}

export interface LossStep {
  table: string;
  deal: number;
  step: number;
}

export interface Made {
  id: string;
}

export interface MastersDeal {
  done: number;
  scores: number[] | null;
}

export interface Matches {
  round: number;
  tables: GroupTable[];
  at_tables: string[];
  free: string[];
  suggested: string[];
  go_to: string | null;
  is_awaited: boolean;
}

export interface MatchesPage {
  unfinished: ListedTable[];
  finished: ListedTable[];
}

export interface MePage {
  card: PlayerCard | null;
  devices: OwnDevice[];
  has_anything: boolean;
}

export interface Member {
  id: string;
  name: string;
  portrait: "pearls" | "spectacles" | "kerchief" | "moustache" | "headwrap" | "beret" | "felt-hat" | "grey-beard" | "pixie" | "straw-hat" | "plait" | "silver-bob" | "hijab" | "black-beard" | "long-hair" | "headphones" | "afro" | "pigtails" | "cap" | null;
}

export interface MemberRow {
  won: number;
  drawn: number;
  lost: number;
  member: string;
  place: number;
  score: number;
  partners: Record<string, Outcomes>;
  rivals: Record<string, Outcomes>;
}

export interface Mend {
  digest: string;
  fault: string;
  proposal: string[];
  hint: string;
  ways: WayToMend[];
}

export interface Mending {
  evening: string;
  round: number;
  digest: string;
  how?: "mend" | "defer" | "keep";
}

export interface MissedLink {
  key: string;
  title: string;
  when: number;
  solved: boolean;
}

export interface MissedPage {
  key: string;
  title: string;
  pack: Record<string, CardFace>;
  record: ExerciseRecord;
  task: string;
  open_hand: string[] | null;
  rules: NamedRules;
  rules_link: string;
  back: string;
  stage: number;
  stages: number;
  unseen: string[];
  next: string | null;
}

export interface Mistakes {
  commonest: Commonest | null;
  missed: MissedLink[];
}

export interface Moment {
  table?: (string | Build | number)[];
  turn?: number | null;
  hand_sizes?: number[];
  stage?: number;
  stock?: number;
  points?: number[];
  cards?: number[];
  zwicks?: number[];
  last_capture?: number | null;
}

export interface Move {
  card: string;
  kind: "trail" | "capture" | "build";
  piles: string[];
  value: number | null;
}

export interface MoveVerdict {
  ruling: Ruling | null;
  reason: string | null;
  remedies: Remedy[];
  own_rules: NamedRules[];
  other_presets: NamedRules[];
}

export interface NamedPlayer {
  id: string;
  name: string;
}

export interface NamedRules {
  title: string;
  value: string;
}

export interface Namesake {
  id: string;
  name: string;
  latest: LatestEvening | null;
}

export interface NewEvening {
  name: string;
  day: string;
  rules?: any;
  season?: string | null;
  settings?: Settings | null;
  club?: string;
  key?: string;
  rounds?: number;
}

export interface NewGuidedDeal {
  rules?: string;
}

export interface NewHeading {
  names: string[];
  first_dealer?: number;
  deals?: number | null;
  target?: number | null;
  rules?: any;
  sheet: string;
  was?: RuledHeading | null;
}

export interface NewInvitation {
  club?: string;
  name: string;
  key?: string;
}

export interface NewLobby {
  players: number;
  rules: any;
  deals?: number | null;
  target?: number | null;
  days_a_move?: number | null;
}

export interface NewMember {
  secret: string;
  name: string;
  is_sure?: boolean;
}

export interface NewMove {
  ply: number;
  move: string;
}

export interface NewName {
  name: string;
}

export interface NewRound {
  group: string;
  after: number;
  members?: string[] | null;
}

export interface NewSeason {
  name: string;
  counts?: "points" | "places";
  dropped?: number;
  bonus?: number;
  added: string[];
  removed: string[];
  club?: string;
  key?: string;
}

export interface NewSeat {
  name?: string;
  seat?: number | null;
}

export interface NewSheet {
  names: string[];
  first_dealer?: number;
  deals?: number | null;
  target?: number | null;
  rules?: any;
  key?: string;
}

export interface NewTable {
  seats: string[];
  rules?: any;
  deals?: number | null;
  target?: number | null;
  aids?: boolean | null;
  lobby?: boolean;
  days_a_move?: number | null;
}

export interface Newcomer {
  name: string;
}

export interface News {
  id: number;
  what: string;
  seat: number;
}

export interface NextDate {
  group: string;
  when: number | null;
}

export interface NextRound {
  evening: string;
  number: number;
}

export interface NoticeSettings {
  key: string | null;
  kinds: ("turn" | "question" | "start" | "reminder" | "late" | "end")[];
  is_in_use: boolean;
}

export interface Offer {
  address: string;
  title: string;
  difficulty: number;
  hand: string[];
}

export interface OfferedRules {
  title: string;
  value: string;
  options: Rules;
  seatings: Record<string, Seating>;
}

export interface OneWay {
  seats: Seat[];
  deal: TableDeal;
}

export interface OpenQuestion {
  id: number;
  kind: "take_back" | "seat" | "join" | "pace" | "stand_in";
  seat: number;
  waiting: number[];
  seats: number[];
  name: string;
  portrait: "pearls" | "spectacles" | "kerchief" | "moustache" | "headwrap" | "beret" | "felt-hat" | "grey-beard" | "pixie" | "straw-hat" | "plait" | "silver-bob" | "hijab" | "black-beard" | "long-hair" | "headphones" | "afro" | "pigtails" | "cap" | null;
  undone: Play[];
  days_a_move: number | null;
}

export interface OpenedPage {
  moved_to: string | null;
  preferences: Preferences;
  data: any;
}

export interface OptionField {
  name: string;
  group: string;
  label: string;
  limits: number[];
  choices: Record<string, string>;
}

export interface OrganisePage {
  name_length: number;
}

export interface Organiser {
  id: string;
  name: string;
  portrait: "pearls" | "spectacles" | "kerchief" | "moustache" | "headwrap" | "beret" | "felt-hat" | "grey-beard" | "pixie" | "straw-hat" | "plait" | "silver-bob" | "hijab" | "black-beard" | "long-hair" | "headphones" | "afro" | "pigtails" | "cap" | null;
  is_you: boolean;
}

export interface OtherSeat {
  seat: number;
}

export interface OtherTables {
  are_behind: boolean;
  are_done: boolean;
}

export interface Outcome {
  move: string;
  kind: "trail" | "capture" | "build";
  label: string;
}

export interface Outcomes {
  won: number;
  drawn: number;
  lost: number;
}

export interface OwnDevice {
  id: string;
  label: string;
  seen: number;
  is_this: boolean;
}

export interface OwnSeat {
  seat: number;
  token: string;
  scores_read: number;
}

export interface OwnTies {
  lost: number[];
  removed_by: string | null;
  displaced: boolean;
  asked: number[];
}

export interface OwnTry {
  key: string;
}

export interface Pace {
  days_a_move: number | null;
}

export interface PaperPage {
  board: Board;
  dealers: string[][][];
  counts: string[];
  worth: string;
}

export interface Paragraph {
  text: string;
  footnote: Footnote | null;
}

export interface PastMove {
  source: string;
  deal: number;
  move: number;
}

export interface PastRating {
  level: number;
  low: number;
  high: number;
  when: number;
}

export interface PastedColumn {
  number: number;
  sample: string;
  is_chosen: boolean;
}

export interface PastedNames {
  evening: string;
  text: string;
  columns?: number[] | null;
}

export interface Petition {
  id: number;
  kind: "take_back" | "seat" | "join" | "pace" | "stand_in";
  seat: number;
  waiting: number[];
}

export interface Picture {
  played: string | null;
  cards: string[];
  value: number | null;
  cards_in_words: string | null;
  caption: string;
}

export interface Play {
  seat: number;
  move: string;
  card: string;
  taken?: (string | Build)[];
  zwick?: boolean;
  on?: string;
  value?: number;
  owner?: number | null;
}

export interface PlayPage {
  id: string;
  pack: Record<string, CardFace>;
  rules_title: string;
  name_length: number;
  rule_sets: OfferedRules[];
  rules: string;
  is_guided: boolean;
  is_practice: boolean;
  is_alone: boolean;
  day: string | null;
  inn_round: number | null;
  group: TablesGroup | null;
  arrival: Arrival | null;
}

export interface Played {
  ply: number;
}

export interface PlayedDay {
  scores: number[];
  help: ("hint" | "take_back" | "taken_over")[];
  is_late: boolean;
  key: string | null;
  judgement: Judgement | null;
}

export interface Player {
  id: string;
  name: string;
  portrait: "pearls" | "spectacles" | "kerchief" | "moustache" | "headwrap" | "beret" | "felt-hat" | "grey-beard" | "pixie" | "straw-hat" | "plait" | "silver-bob" | "hijab" | "black-beard" | "long-hair" | "headphones" | "afro" | "pigtails" | "cap" | null;
}

export interface PlayerCard {
  number: string;
  link: Link;
  site: string;
  renewed: number;
}

export interface PlayerForm {
  name: string;
  first?: number;
  last?: number | null;
  partner?: string | null;
}

export interface PointedMove {
  move: string;
  card: string;
  piles: string[];
}

export interface Praise {
  topic: "moves" | "wins" | "points" | "zwicks" | "guard" | "builds";
  title: string;
  text: string;
  bars: Bar[];
}

export interface Preferences {
  choice?: Choice;
  pace?: "slow" | "normal" | "fast" | "instant";
  four_colours?: boolean;
  deck?: "zwicker" | "traditional";
  sound?: boolean;
  remarks?: boolean;
  meanings?: boolean;
  name?: string;
  portrait?: "pearls" | "spectacles" | "kerchief" | "moustache" | "headwrap" | "beret" | "felt-hat" | "grey-beard" | "pixie" | "straw-hat" | "plait" | "silver-bob" | "hijab" | "black-beard" | "long-hair" | "headphones" | "afro" | "pigtails" | "cap" | null;
  was_offered_portrait?: boolean;
  was_offered_card?: boolean;
}

export interface Preview {
  title: string;
  value: string;
  query: string;
  name: string;
  pack: Record<string, CardFace>;
  shown: string[];
  summary: string;
  dealing: string[];
}

export interface PrizeGiving {
  place: number;
  prizes: ("state_cup" | "district_cup" | "village_cup" | "ham" | "goose" | "bottle" | "sausage" | "cabbage" | "marzipan")[];
  season_place: number | null;
  opens: string | null;
}

export interface ProgressPage {
  levels: Record<string, LevelResults>;
  deals: DealSummary[];
  news: GoodNews;
  removed: string[];
  rating: Rating;
  ratings: PastRating[];
  mistakes: Mistakes;
  lessons: number;
  puzzles: number;
}

export interface ProposedNames {
  text: string;
  is_plain: boolean;
  left_out: string[];
  columns: PastedColumn[];
}

export interface PuzzleKind {
  address: string;
  title: string;
  difficulty: number;
  hand: string[];
  key: string;
  solved: number;
}

export interface PuzzlePage {
  key: string;
  title: string;
  pack: Record<string, CardFace>;
  record: ExerciseRecord;
  task: string;
  open_hand: string[] | null;
  rules: NamedRules;
  rules_link: string;
  back: string;
  difficulty: number;
  hardest: number;
  has_other_rules: boolean;
  next: string;
}

export interface PuzzlesPage {
  pack: Record<string, CardFace>;
  next: Offer;
  daily: DailyPuzzle[];
  kinds: PuzzleKind[];
  hardest: number;
  query: string;
}

export interface Question {
  card: string;
  piles: string[];
  key: string;
  rules?: string;
  earlier: string[];
}

export interface RatedAt {
  table?: string;
}

export interface Rating {
  deals: number;
  band: Band | null;
  title: string;
  detail: string;
  suggestion: Suggestion | null;
}

export interface RatingStep {
  rating: Rating | null;
}

export interface Reaction {
  move: number;
  seat: number;
  mood: "pleased" | "vexed";
  phrase: "hello" | "lets_go" | "all_mine" | "as_it_should_be" | "going_well" | "taking_that" | "it_worked" | "many_thanks" | "no_offence" | "for_you" | "well_done" | "very_nice" | "goodness" | "dear_me" | "not_bad" | "that_was_mine" | "bother" | "needs_must" | "clean_table" | "there_we_go" | "thats_how" | "good_partner" | "oh_no" | "you_rascal" | "fine_catch" | "all_gone" | null;
}

export interface Redraw {
  evening: string;
  round: number;
  draws: number;
}

export interface RefereePage {
  pack: Record<string, CardFace>;
  highest: number;
  owned_builds: boolean;
  players: 2 | 3 | 4;
  player_counts: (2 | 3 | 4)[];
  owners: BuildOwner[];
  opponent: BuildOwner;
  position: EnteredPosition;
  move: Move | null;
  rule_sets: NamedRules[];
  chosen: string;
}

export interface Remark {
  remark: "moin" | "well_played" | "oops" | "moment" | "thanks" | "again";
}

export interface Remedy {
  changes: string[];
  presets: NamedRules[];
}

export interface Removal {
  group: string;
  member: string;
  renew_link?: boolean;
}

export interface Renewal {
  renewed: number;
}

export interface Report {
  added: string[];
  changed: string[];
  deleted: Deleted[];
  kept_both: string[];
  left_out: string[];
  past_limits: string[];
}

export interface Reseating {
  evening: string;
  round: number;
  player: string;
  to: "table" | "bye" | "away";
  table?: string;
}

export interface ReviewPage {
  source: string;
  number: number;
  deals: number;
  is_table: boolean;
  deal: TableDeal;
  leads: number[];
  seats: Seat[];
  mine: number[];
  pack: Record<string, CardFace>;
}

export interface RoundScore {
  points: number;
  kind: "played" | "running" | "bye" | "missed";
  evened: number;
}

export interface RuledHeading {
  names: string[];
  first_dealer?: number;
  deals?: number | null;
  target?: number | null;
  rules?: any;
}

export interface Rules {
  name: string;
  jokers: Record<string, number>;
  points: Record<string, number>;
  face_values: "both" | "high";
  most_cards: number;
  most_cards_minimum: number;
  zwick: number;
  per_capture: number;
  layout: number;
  partnerships: boolean;
  subtract: "from-pile" | "none" | "either-way";
  pairing: boolean;
  owned_builds: boolean;
  build_limit: number;
  builds_in_sums: boolean;
}

export interface RulesName {
  name: string;
}

export interface RulesPage {
  title: string;
  value: string;
  query: string;
  pack: Record<string, CardFace>;
  sections: Section[];
  footnotes: Footnote[];
  table: string | null;
  exercise: string | null;
  is_offered: boolean;
  others: LinkedRules[];
}

export interface RulesToKeep {
  rules: string;
  replacing?: string;
}

export interface Ruling {
  move: string;
  card: string;
  groups: string[][];
  value: number | null;
  label: string;
  zwick: boolean;
  needs: string[];
}

export interface Said {
  low_german: string;
  meaning: string;
}

export interface SameCards {
  names: string[];
  scores: number[];
  zwicks: number;
  points: number;
}

export interface SameCardsPage {
  own: OneWay;
  other: OneWay;
  parted: number | null;
  pack: Record<string, CardFace>;
  round: number;
}

export interface SamePerson {
  group: string;
  member: string;
  earlier: string;
}

export interface ScoreExtras {
  day: DayExtras | null;
  help: ("hint" | "take_back" | "taken_over")[];
  is_rated: boolean;
  has_unrated_rules: boolean;
}

export interface Season {
  name: string;
  counts: "points" | "places";
  dropped: number;
  bonus: number;
}

export interface SeasonForm {
  name: string;
  counts?: "points" | "places";
  dropped?: number;
  bonus?: number;
}

export interface SeasonPage {
  id: string;
  season: Season;
  evenings: ListedEvening[];
  rows: SeasonRow[];
  warnings: string[];
  notes: string;
  choices: ListedEvening[] | null;
  fields: ClubFields;
}

export interface SeasonRow {
  place: number;
  name: string;
  results: (number | null)[];
  dropped: number[];
  attended: number;
  points: number;
  unlikely: number[];
}

export interface Seat {
  name: string;
  bot: string | null;
  person: boolean;
  character?: string;
  namesake?: number;
  portrait?: "pearls" | "spectacles" | "kerchief" | "moustache" | "headwrap" | "beret" | "felt-hat" | "grey-beard" | "pixie" | "straw-hat" | "plait" | "silver-bob" | "hijab" | "black-beard" | "long-hair" | "headphones" | "afro" | "pigtails" | "cap";
  companion?: boolean;
}

export interface SeatedRound {
  tables: SeatedTable[];
  byes: NamedPlayer[];
  sitting_out: string;
  deals: number;
}

export interface SeatedTable {
  players: NamedPlayer[];
  sides: number[][];
  totals: number[] | null;
  is_complete: boolean;
}

export interface Seating {
  sides: number[][];
  side_of: number[];
  partner_of: (number | null)[];
}

export interface Section {
  title: string;
  parts: (Paragraph | Picture)[];
}

export interface Selection {
  card: string;
  piles: string[];
}

export interface SelectionAnswer {
  outcomes: Outcome[];
  reason: string | null;
  joinable: string[];
  richest: string[];
  own_build: string[];
}

export interface ServerInvitation {
  secret: string;
}

export interface SettingField {
  label: string;
  choices: Record<string, string>;
  least: number;
  most: number;
}

export interface Settings {
  rounds: number;
  deals: number;
  partners: "changing" | "fixed" | "standing";
  leftovers: "threes" | "byes";
  ranking: "points" | "wins";
  bye: "own" | "round";
  missed: "nothing" | "lowest";
}

export interface SettingsPage {
  pack: Record<string, CardFace>;
}

export interface Share {
  points: number;
  hint: string;
}

export interface SharedTables {
  version: number;
  site: string;
  tables: ListedTable[];
}

export interface Sheet {
  id: string;
  rules: NamedRules;
  names: string[];
  seating: Seating;
  sides: string[];
  first_dealer: number;
  length: Length | null;
  deals: SheetLine[];
  totals: number[];
  state: string;
  next_is_tie_break: boolean;
  over: boolean;
  finished: boolean;
  winner: number | null;
  asks: Asks;
}

export interface SheetLine {
  key: string;
  tally: Tally;
  scores: number[];
  totals: number[] | null;
  tie_break: boolean;
}

export interface SheetPage {
  sheet: Sheet;
  pack: Record<string, CardFace>;
  mine: boolean;
  has_clashes: boolean;
  rule_sets: OfferedRules[];
  name_length: number;
}

export interface SheetToCopy {
  club?: string;
  sheet: string;
  evening?: string | null;
}

export interface SheetsPage {
  rule_sets: OfferedRules[];
  chosen: number;
  like: Sheet | null;
  name_length: number;
  sheets: ListedSheet[];
  unreadable: string[];
}

export interface ShelfPage {
  evenings: number;
  places: ShelfPlace[];
  best_round: Best | null;
  best_evening: Best | null;
  most_zwicks: Sweep | null;
  regulars: KnownRegular[];
}

export interface ShelfPlace {
  prize: "state_cup" | "district_cup" | "village_cup" | "ham" | "goose" | "bottle" | "sausage" | "cabbage" | "marzipan";
  count: number;
  latest: number | null;
}

export interface ShortCode {
  code: string;
}

export interface SideBySidePage {
  own: OneWay;
  other: OneWay;
  parted: number | null;
  pack: Record<string, CardFace>;
  group: string;
  date: string;
  outcomes: DayOutcome[];
  others: Member[];
}

export interface SideScore {
  scoring_cards: string[];
  card_points: number;
  cards: number;
  most_cards_points: number;
  zwicks: number;
  zwick_points: number;
  captures: number;
  capture_points: number;
  total: number;
}

export interface Site {
  address: string;
  is_reachable: boolean;
}

export interface Sitter {
  name: string;
  portrait: "pearls" | "spectacles" | "kerchief" | "moustache" | "headwrap" | "beret" | "felt-hat" | "grey-beard" | "pixie" | "straw-hat" | "plait" | "silver-bob" | "hijab" | "black-beard" | "long-hair" | "headphones" | "afro" | "pigtails" | "cap" | null;
  is_bot: boolean;
}

export interface SittingDown {
  name?: string;
  seat?: number | null;
  have?: number;
}

export interface SlateLine {
  place: number;
  name: string;
  figures: (number | null)[];
  dropped: number[];
  points: number;
}

export interface Slip {
  evening: string;
  revision: string;
  name: string;
  round: number;
  table: number;
  dealers: string[];
  sheet: Sheet;
  typed: number[] | null;
  is_awaited: boolean;
}

export interface SlipCorrection {
  evening: string;
  table: string;
  key: string;
  tally: Tally | null;
  was?: Tally | null;
}

export interface SlipEntry {
  evening: string;
  table: string;
  mark?: string;
  key: string;
  number: number;
  tally: Tally;
}

export interface SlipPage {
  slip: Slip;
  pack: Record<string, CardFace>;
  mine: boolean;
  mark: string;
}

export interface SlipQuestion {
  evening: string;
  known?: string;
  table: string;
  mark?: string;
}

export interface Standing {
  totals: number[];
  deal: number;
  deals: number | null;
  target: number | null;
}

export interface StandingsRow {
  place: number;
  players: string[];
  names: string[];
  scores: (RoundScore | null)[];
  points: number;
  wins: number;
  decided_by: string | null;
  unlikely: number[];
}

export interface Start {
  level?: string;
}

export interface StartPage {
  rule_sets: StartRules[];
  asked: string | null;
  first_choice: Choice;
  companies: Record<string, string[]>;
  nearest_levels: Record<string, string>;
  is_new: boolean;
  unfinished: ListedTable[];
  last_win: string | null;
  rating: Rating;
  days: Days;
  inn: InnTile;
}

export interface StartRules {
  title: string;
  value: string;
  options: Rules;
  seatings: Record<string, Seating>;
  summary: string;
  editing: string;
}

export interface Step {
  told: "trail" | "build" | "capture" | "zwick";
  below?: string | Build;
  sums?: Sum[];
  after: Moment;
  dealt?: Moment;
}

export interface Succession {
  member: string;
  due: number;
  is_due: boolean;
}

export interface Suggestion {
  level: string;
  text: string;
  button: string;
}

export interface Sum {
  terms: Term[];
  total: number;
}

export interface Swap {
  evening: string;
  round: number;
  player: string;
  other: string;
  seats: string[][];
  sits_out?: boolean;
}

export interface Sweep {
  zwicks: number;
  when: number;
}

export interface TableDeal {
  seating: Seating;
  dealer: number;
  stage_ends: number[];
  history: Play[];
  opening: Moment;
  steps: Step[];
  leader: number;
  bild: (string | Build)[];
  gains: number[];
  rules: Rules;
  table: (string | Build)[];
  turn: number | null;
  hand_sizes: number[];
  won: string[][];
  zwicks: number[];
  captures: number[];
  last_capture: number | null;
  stage: number;
  stages: number;
  stage_start: number;
  standing: Standing | null;
  leftovers: (string | Build)[];
  leftovers_side: number;
  sides: SideScore[];
  stood_in: number[];
  reactions: Reaction[];
}

export interface TableSettings {
  players: number;
  rules: any;
  deals?: number | null;
  target?: number | null;
}

export interface TableSide {
  sitters: Sitter[];
  points: number;
}

export interface TableState {
  key: string;
  is_typed: boolean;
  doubt: string | null;
  phone_totals: number[] | null;
  phone_note: string | null;
  has_free_seat: boolean;
}

export interface TableView {
  seating: Seating;
  dealer: number;
  stage_ends: number[];
  history: Play[];
  opening: Moment;
  steps: Step[];
  leader: number;
  bild: (string | Build)[];
  gains: number[];
  rules: Rules;
  table: (string | Build)[];
  turn: number | null;
  hand_sizes: number[];
  won: string[][];
  zwicks: number[];
  captures: number[];
  last_capture: number | null;
  stage: number;
  stages: number;
  stage_start: number;
  present: number[];
  away: number[];
  is_overdue: boolean;
  host: number | null;
  petition: Petition | null;
  questions: OpenQuestion[];
  news: News[];
  visitors: number;
  holders: number;
  shared: number[][];
  covered: number[];
  foreign_hands: number[];
  stood_in: number[];
  bot_cards: number[];
  id: string;
  ply: number;
  started: boolean;
  over: boolean;
  winner: number | null;
  aids: boolean;
  days_a_move: number | null;
  due: number | null;
  may_take_back: number[];
  rematch: string | null;
  results: DealResult[];
  standing: Standing;
  seats: Seat[];
  reactions: Reaction[];
  earlier_wins: number[];
  seat: number | null;
  hand: string[];
  unseen: string[];
  forced: ForcedMove | null;
  mine?: (number | null)[];
}

export interface TablesGroup {
  id: string;
  name: string;
}

export interface TakeBack {
  ply?: number | null;
}

export interface TakenSeat {
  seat: number;
  token: string;
}

export interface Tally {
  cards: Typed | Tapped;
  zwicks: number[];
  captures: number[] | null;
}

export interface Tapped {
  owners: Record<string, number>;
  most: number | null;
}

export interface Term {
  pile: number;
  value: number;
}

export interface TwoPlayers {
  evening: string;
  player: string;
  twin: string;
}

export interface Typed {
  points: number[];
  tie: boolean;
}

export interface TypedCard {
  number: string;
}

export interface TypedFields {
  fields: Record<string, string>;
}

export interface TypedName {
  name: string;
}

export interface TypedTotals {
  evening: string;
  table: string;
  players: string[];
  totals: number[] | null;
  was?: number[] | null;
}

export interface UnlikelyTotals {
  round: number;
  table: number;
  totals: number[];
  text: string;
}

export interface UnwantedTable {
  table: string;
}

export interface Uploaded {
  id: string;
  stops_mid_deal: boolean;
}

export interface UsedCard {
  number: string;
  join?: boolean;
}

export interface Verdict {
  right: boolean;
  done: boolean;
  text: string;
  record: ExerciseRecord | null;
  ending: ExerciseEnding | null;
}

export interface Visit {
  address: string;
}

export interface WayToMend {
  how: "mend" | "defer" | "draw" | "keep";
  label: string;
}

export interface Welcome {
  player: string | null;
  players: Player[];
  departed: Departure[];
  receipts: string[];
  is_card_due: boolean;
  groups: ListedGroup[];
  has_shared_tables: boolean;
}

export interface WelcomePage {
}

export interface WhichClub {
  club?: string;
}

export interface WhichEvening {
  evening: string;
}

export interface WhichGroup {
  group: string;
}

export interface WhichInvitation {
  secret: string;
}

export interface WhichLine {
  sheet: string;
  key: string;
}

export interface WhichMember {
  group: string;
  member: string;
}

export interface WhichOrganiser {
  club?: string;
  organiser: string;
}

export interface WhichPlayer {
  evening: string;
  player: string;
}

export interface WhichQuestion {
  id: number;
}

export interface WhichRound {
  evening: string;
  round: number;
}

export interface WhichSeason {
  season: string;
}

export interface WhichSheet {
  sheet: string;
}

export interface WhichThing {
  thing: string;
}

export interface WhichYear {
  group: string;
  year?: number | null;
}
