// Generated: run `UPDATE_DECLARATIONS=1 cargo test -p komadai-api --lib`.

/** Each question's request and answer. */
export type Questions = {
  "position": [PositionRequest, Scene],
  "explain": [Attempt, Explanation],
  "readiness": [null, Readiness],
  "view": [GameRecord, View],
  "dangers": [GameRecord, Dangers],
  "turn": [TurnRequest, Turn],
  "reply": [ReplyRequest, Reply],
  "hint": [GameRecord, Hint],
  "export": [ExportRequest, Export],
  "open": [OpenRequest, Opened],
  "save": [SaveRequest, Export],
  "describe": [DescribeRequest, Array<DescribedEntry>],
  "import": [ImportRequest, Import],
  "archive": [ArchiveRequest, Archive],
  "inspect": [Arrangement, Inspection],
  "diagram": [DiagramRequest, Diagram],
  "png": [DiagramRequest, Image],
  "gif": [DiagramRequest, Image],
  "review": [ReviewRequest, ReviewedMove],
  "analyse": [AnalysisRequest, Analysis],
  "mate": [GameRecord, MateSearch],
  "check-problem": [GameRecord, MateSearch],
  "hisshi": [GameRecord, MateSearch],
  "explore": [GameRecord, Exploration],
  "best-line": [GameRecord, Line],
  "turning-points": [GameRecord, Array<TurningPoint>],
  "hastening-move": [GameRecord, TurningPoint | null],
  "lesson": [LessonAttempt, StepView],
  "puzzle": [PuzzleQuery, PuzzleChoice],
  "own-puzzle": [GameRecord, OwnPuzzle],
  "puzzle-move": [PuzzleAttempt, Judgement],
  "puzzle-hint": [PuzzleAttempt, PuzzleHint],
  "own-move": [OwnAttempt, Judgement],
  "own-hint": [OwnAttempt, PuzzleHint],
  "plan": [PlanRequest, Array<Exercise>],
  "remember": [Recall, Memory],
  "drill": [Drill, DrillView],
  "drill-move": [DrillAttempt, Judgement],
  "drill-hint": [DrillAttempt, PuzzleHint],
  "strength": [RatingRequest, Strength],
  "insights": [Array<PlayedGame>, Insights],
};

export type Analysis = { 
/**
 * The best first. One with no moves is a declaration, or a game that is over.
 */
lines: Array<Variation>, 
/**
 * How many plies deep the search went.
 */
depth: number, 
/**
 * Who says so.
 */
source: string, 
/**
 * Whether more nodes would change nothing.
 */
is_final: boolean, 
/**
 * If the side to move is threatened with mate: that, and then each defence.
 */
threat: Array<Finding>, 
/**
 * As in a [`MateSearch`](crate::MateSearch).
 */
with_the_rest: string | null, };

export type AnalysisRequest = { 
/**
 * The game up to the position.
 */
game: GameRecord, 
/**
 * How many lines, from 1 to 3.
 */
lines: number, 
/**
 * How many positions to search.
 */
nodes: number, };

export type AnswerKind = "nothing" | "move" | "square" | "choice";

export type Archive = { 
/**
 * The zip, in Base64.
 */
content: string, 
/**
 * What the format cannot hold, each as a phrase, and each once.
 */
losses: Array<string>, 
/**
 * The games that are not in it.
 */
refused: Array<RefusedGame>, };

export type ArchiveRequest = { 
/**
 * The games. Each is read only when its turn comes, which bounds the memory.
 */
notebooks: Array<Notebook>, 
/**
 * The format of each file.
 */
format: Format, };

export type Arrangement = { 
/**
 * Which game.
 */
variant: VariantId, 
/**
 * The pieces and the side to move.
 */
sfen: string, };

export type Assessment = { 
/**
 * Black's chances of winning, from 0 to 1, with a draw as a half.
 */
chances: number, 
/**
 * The value in a few words, or in pawns from Black's side. It speaks of mate only if that is proved.
 */
label: string, 
/**
 * Whether the line is a mate by checks that the solver has proved, played out to its end.
 */
is_mate: boolean, };

export type AttackedPiece = { 
/**
 * Where it stands.
 */
square: string, 
/**
 * Whether taking it would pay, even after any recapture.
 */
is_loose: boolean, };

export type Attempt = { 
/**
 * The game so far.
 */
game: GameRecord, 
/**
 * The move, in any notation.
 */
move: string, };

export type Blunder = { 
/**
 * The move, in USI.
 */
usi: string, 
/**
 * The answer that catches the lion.
 */
capture: LegalMove, };

export type Color = "black" | "white";

export type Dangers = { 
/**
 * Its pieces that are attacked.
 */
attacked: Array<AttackedPiece>, 
/**
 * How the other side would win, mate or gain most by a capture, if it could move again.
 */
threat: LegalMove | null, 
/**
 * That threat in words.
 */
warning: string | null, 
/**
 * In Animal Shogi, the moves after which the lion can be caught; none if all are such.
 */
blunders: Array<Blunder>, };

export type DeclarationRule = "27" | "24";

export type DeclarationView = { 
/**
 * Whose king has entered.
 */
color: Color, 
/**
 * What declaring now would bring. Offer it only where this is no failure.
 */
verdict: Verdict, 
/**
 * The count, and what is still missing, in words.
 */
summary: string, };

export type DescribeRequest = { 
/**
 * The notebook.
 */
notebook: Notebook, };

export type DescribedEntry = { 
/**
 * A foul or an ending in words.
 */
label: string | null, 
/**
 * The position.
 */
sfen: string, 
/**
 * The square of a king in check.
 */
check: string | null, 
/**
 * The move that led here.
 */
last: PlayedMove | null, };

export type Diagram = { 
/**
 * The file.
 */
svg: string, };

export type DiagramRequest = { 
/**
 * The game up to the position. Its last move is marked.
 */
game: GameRecord, 
/**
 * Whether the pieces have kanji, in place of letters.
 */
kanji: boolean, 
/**
 * Whether the board is wooden, in place of black and white.
 */
color?: boolean, 
/**
 * Whether White is at the bottom.
 */
flipped?: boolean, 
/**
 * Whether the ranks are 一, 二, 三 and not a, b, c. Without it, and in a GIF, they go with `kanji`.
 */
numerals?: boolean, };

export type Drill = { "kind": "fault", 
/**
 * Which game.
 */
variant: VariantId, 
/**
 * The position before the fault.
 */
sfen: string, 
/**
 * The move that was played, in USI.
 */
played: string, 
/**
 * Whether it missed a mate, which is then to be played to its end.
 */
missed_mate: boolean, } | { "kind": "opening", 
/**
 * `OPENING/LINE`.
 */
line: string, };

export type DrillAttempt = { 
/**
 * Which drill.
 */
drill: Drill, 
/**
 * Both sides' moves, in USI.
 */
moves: Array<string>, };

export type DrillView = { 
/**
 * The name under which the schedule knows it.
 */
key: string, 
/**
 * The position, with the player to move.
 */
sfen: string, 
/**
 * What is asked.
 */
task: string, 
/**
 * What counts as a solution.
 */
brief: string, };

export type Ending = { "kind": "resignation", 
/**
 * Who gives up.
 */
loser: Color, } | { "kind": "declaration" } | { "kind": "impasse" } | { "kind": "timeout", 
/**
 * Whose time it is.
 */
loser: Color, } | { "kind": "agreement" } | { "kind": "abandonment", 
/**
 * Who stayed, unless it is a draw.
 */
winner: Color | null, } | { "kind": "adjudication", 
/**
 * Who wins, unless it is a draw.
 */
winner: Color | null, };

export type Entry = { 
/**
 * How many entries lie between the start and this one, itself included.
 */
depth: number, 
/**
 * A legal move, in USI.
 */
usi?: string, 
/**
 * An illegal move that lost the game.
 */
foul?: Foul, 
/**
 * The end of a line.
 */
ending?: RecordedEnding, 
/**
 * What to show of it in Western notation. Writing a record ignores this.
 */
western?: string, 
/**
 * What to show of it in Japanese notation. Writing a record ignores this.
 */
japanese?: string, 
/**
 * Its comment.
 */
comment?: string, 
/**
 * The names of its bookmarks.
 */
bookmarks?: Array<string>, 
/**
 * How long the player took.
 */
milliseconds?: number, };

export type Exact = { 
/**
 * The result.
 */
result: ExactResult, 
/**
 * Both sides' moves until then; absent for a draw.
 */
plies: number | null, };

export type ExactResult = "loss" | "draw" | "win";

export type Exercise = { "puzzle": string } | { "drill": Drill };

export type Explanation = { 
/**
 * Why the move may not be played, as a sentence; absent if it may.
 */
refusal: string | null, };

export type Exploration = { 
/**
 * The legal moves, the best first.
 */
moves: Array<ValuedMove>, };

export type Export = { 
/**
 * The text to show or paste.
 */
text: string, 
/**
 * The file. KIF and KI2 are in Shift_JIS, unless that lacks a character which the record has.
 */
bytes: Array<number>, 
/**
 * A name for the file that tells it from other games', without its extension.
 */
name: string, 
/**
 * How the file's name ends, without the dot.
 */
extension: string, 
/**
 * What the format cannot hold, each as a phrase.
 */
losses: Array<string>, };

export type ExportRequest = { 
/**
 * The game.
 */
game: GameRecord, 
/**
 * The format.
 */
format: Format, 
/**
 * Who played Black, if that is known.
 */
black: string | null, 
/**
 * Who played White, if that is known.
 */
white: string | null, 
/**
 * When it began in local time, as `2025/01/31 18:05:00`.
 */
started?: string | null, 
/**
 * Its clock, if it had one.
 */
clock?: TimeControl | null, 
/**
 * How long each move took, where that is known, and then the ending.
 */
milliseconds?: Array<number | null> | null, };

export type Fact = { 
/**
 * What sort of thing it is.
 */
kind: FactKind, 
/**
 * It, in words.
 */
text: string, 
/**
 * Whether it is what the mover could have done, and not what the other side can now do.
 */
is_missed: boolean, 
/**
 * The moves from the position before the fault to the one that shows it, if any does.
 */
moves: Array<PlayedMove>, 
/**
 * The attacks that matter there, each from one square to another.
 */
arrows: Array<[string, string]>, 
/**
 * Shogi's term for it and what that means, if it has one.
 */
term: [string, string] | null, 
/**
 * Where to practise it.
 */
practice: Practice | null, };

export type FactKind = "missed_mate" | "ending" | "missed_declaration" | "ignored_threat" | "allowed_mate" | "hanging_piece" | "fork" | "missed_capture" | "missed_fork" | "pin" | "skewer" | "discovered_attack" | "trapped_piece" | "removed_defender" | "overloaded_defender" | "king_and_rook" | "dangling_pawn" | "joining_pawn" | "striking_pawn" | "focal_pawn" | "broken_castle" | "open_file" | "edge_attack" | "pawn_exchange" | "tempo" | "losing_exchange" | "drop_hole" | "wrong_piece" | "needless_check" | "hisshi" | "mating_race" | "material" | "mate_threat" | "promotion" | "missed_threat" | "exposed_king" | "slackened_attack" | "positional";

export type Fault = { 
/**
 * Its position.
 */
drill: Drill, 
/**
 * The kind of its first fact.
 */
kind: FactKind, };

export type FaultTally = { 
/**
 * Which kind.
 */
kind: FactKind, 
/**
 * What it is called.
 */
name: string, 
/**
 * How many there are.
 */
count: number, 
/**
 * The places of the games that have one.
 */
places: Array<number>, 
/**
 * Where to practise it.
 */
practice: Practice | null, };

export type Finding = { 
/**
 * The sentence.
 */
text: string, 
/**
 * Moves from the position that was asked about, or none.
 */
moves: Array<PlayedMove>, 
/**
 * How many of those only lead up to the point.
 */
shared: number, };

export type Format = "kif" | "kifu" | "ki2" | "ki2u" | "bod" | "csa" | "jkf" | "western" | "usi" | "sfen";

export type Formation = { 
/**
 * Its opening, once that shows.
 */
opening: Named | null, 
/**
 * Its castles, in the order in which they were built.
 */
castles: Array<Named>, };

export type Foul = { 
/**
 * The piece that the record names.
 */
kind: Kind, 
/**
 * Its square, unless it is dropped.
 */
from: string | null, 
/**
 * Where it goes.
 */
to: string, 
/**
 * Whether it promotes.
 */
promotes: boolean, };

export type GameRecord = { 
/**
 * Which game it is.
 */
variant: VariantId, 
/**
 * The starting position in SFEN, if it is not the usual one.
 */
start: string | null, 
/**
 * The moves so far, in USI or any other notation.
 */
moves: Array<string>, 
/**
 * How a declaration is judged.
 */
declaration_rule: DeclarationRule, 
/**
 * How the players ended the game after the last move, if they did.
 */
ending: Ending | null, 
/**
 * Whether to allow what records of games and problems do: a start that breaks a rule which can be waived,
 * and play that goes on past a repetition.
 */
is_lenient?: boolean, };

export type GameResult = { 
/**
 * Its day, counted from 1970.
 */
day: number, 
/**
 * The level's number.
 */
level: number, 
/**
 * How the player did.
 */
score: Score, };

export type HeldPiece = { 
/**
 * What they are.
 */
piece: Piece, 
/**
 * The letter with which USI writes a drop of one.
 */
letter: string, 
/**
 * How many there are.
 */
count: number, };

export type Hindsight = { 
/**
 * Black's chances after it.
 */
chances: number, 
/**
 * The share of the game's moves that seem to lose enough for a mark.
 */
fault_rate: number, };

export type Hint = { 
/**
 * The move; absent if the advice is to declare.
 */
move: PlayedMove | null, 
/**
 * Its true value, where that is known.
 */
value: Exact | null, 
/**
 * The advice in words.
 */
advice: string, 
/**
 * Why, in the review's words; empty if the board shows no reason, or the solution is known.
 */
reason: string, };

export type Image = { 
/**
 * The file.
 */
base64: string, };

export type ImpasseView = { 
/**
 * Who would win; nobody in a draw.
 */
winner: Color | null, 
/**
 * Both counts and their result, in words.
 */
summary: string, };

export type Import = { 
/**
 * The games, in order.
 */
games: Array<ImportedGame>, 
/**
 * What was left out.
 */
refused: Array<Refusal>, };

export type ImportFile = { 
/**
 * What to call it in the answer.
 */
name: string, 
/**
 * Its bytes, in Base64.
 */
content: string, };

export type ImportRequest = { 
/**
 * The files.
 */
files: Array<ImportFile>, };

export type ImportedGame = { 
/**
 * The name of its file, or `ZIP/MEMBER`.
 */
file: string, 
/**
 * The game. Its entries have no notation.
 */
notebook: Notebook, 
/**
 * The position at the end of the main line.
 */
sfen: string, 
/**
 * The ids of its matchup, Black's opening, White's, and then the castles, each once.
 */
openings: Array<string>, };

export type Insights = { 
/**
 * Every game.
 */
all: Tally, 
/**
 * By the player's own opening.
 */
openings: Array<Tally>, 
/**
 * By the last castle that they built.
 */
castles: Array<Tally>, 
/**
 * By their side.
 */
sides: Array<Tally>, 
/**
 * The phases that any reviewed game reached.
 */
phases: Array<PhaseTally>, 
/**
 * Their faults, by the first fact of each.
 */
faults: Array<FaultTally>, };

export type Inspection = { 
/**
 * The rule that it breaks, or how the game has ended there, as a sentence.
 */
fault: string | null, 
/**
 * Whether it can be analysed. A composed problem may break some rules.
 */
can_analyse: boolean, 
/**
 * Whether a game can be played from it.
 */
can_play: boolean, };

export type Judgement = { 
/**
 * How the attempt stands.
 */
standing: Standing, 
/**
 * The stubbornest defence to a right move, or the one that refutes a wrong move.
 */
reply: PlayedMove | null, 
/**
 * That in words.
 */
message: string, 
/**
 * The position after the player's move, and then after any reply. A move that gives no check has none.
 */
scenes: Array<Scene>, };

export type Kind = string;

export type LegalMove = { 
/**
 * The move in USI.
 */
usi: string, 
/**
 * How the USI begins: a square, or for a drop a letter and a star, such as `P*`.
 */
from: string, 
/**
 * The square of a lion's first step.
 */
via: string | null, 
/**
 * The square reached.
 */
to: string, 
/**
 * What the piece is afterwards.
 */
becomes: Kind, };

export type LessonAttempt = { 
/**
 * The name of the course.
 */
course: string, 
/**
 * The name of the lesson.
 */
lesson: string, 
/**
 * Which step, from 0.
 */
step: number, 
/**
 * The learner's own moves, the squares tapped, or the number of a choice, from 0.
 */
answers: Array<string>, };

export type Line = { 
/**
 * The moves in USI: to the end of the game, or in a drawn one at most 200.
 */
moves: Array<string>, };

export type Look = "first" | { "second": Hindsight };

export type Mark = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type MateSearch = { 
/**
 * The mate or the hisshi, if one is proved.
 */
moves: Array<PlayedMove>, 
/**
 * The result in words.
 */
verdict: string, 
/**
 * What else there is to say.
 */
findings: Array<Finding>, 
/**
 * After a check for composers, the solution with every line beside it.
 */
tree: Array<TreeEntry>, 
/**
 * If a problem's defender holds nothing, the SFEN of the problem that a book would mean.
 */
with_the_rest: string | null, };

export type Memory = { 
/**
 * The days in which the chance of recall falls to 90%.
 */
stability: number, 
/**
 * From 1 to 10.
 */
difficulty: number, 
/**
 * The day on which it was last done, counted from 1970.
 */
last: number, 
/**
 * The day on which it is due.
 */
due: number, };

export type MoveCost = { 
/**
 * The part of the game that it is in.
 */
phase: Phase, 
/**
 * The chances that it lost, or its weight as a fault if that is more.
 */
cost: number, 
/**
 * The kind of its first fact, if it is a fault.
 */
fault: FactKind | null, };

export type Named = { 
/**
 * What it is stored as, which never changes.
 */
id: string, 
/**
 * The name.
 */
name: string, 
/**
 * The number of the move, or 0 for the start.
 */
ply: number, };

export type Notebook = { 
/**
 * Which game it is.
 */
variant: VariantId, 
/**
 * The starting position, in SFEN.
 */
start: string, 
/**
 * Names and values. Those that formats share have KIF's names.
 */
headers: Array<[string, string]>, 
/**
 * The tree, flat: the start, and then each entry before its children, the main line first.
 */
entries: Array<Entry>, };

export type OpenRequest = { 
/**
 * The text, or the file.
 */
content: string, 
/**
 * Whether `content` is a file's bytes in Base64, whose encoding has yet to be found.
 */
is_base64: boolean, 
/**
 * Which of its games, from 0. With none, a file of several is only listed.
 */
game: number | null, 
/**
 * The game of a record that names none, if it fits this one.
 */
variant?: VariantId, };

export type Opened = { 
/**
 * The game asked for, or the only one.
 */
notebook: Notebook | null, 
/**
 * If there is a choice to make, a line on each game.
 */
games: Array<string>, 
/**
 * The first few things that were accepted but deserve a look.
 */
warnings: Array<string>, };

export type Outcome = { 
/**
 * `None` for a draw.
 */
winner: Color | null, 
/**
 * What ended it.
 */
reason: Reason, };

export type OwnAttempt = { 
/**
 * The puzzle, as [`own_puzzle`](crate::own_puzzle) gave it.
 */
puzzle: OwnPuzzle, 
/**
 * Both sides' moves, in USI.
 */
moves: Array<string>, };

export type OwnPuzzle = { 
/**
 * Which game it is of.
 */
variant: VariantId, 
/**
 * The position. If the defender held nothing, it has the rest of the pieces.
 */
sfen: string, 
/**
 * The solution, in USI.
 */
line: Array<string>, 
/**
 * For each of the attacker's turns on that line, the most moves in all for a mate that leaves the line there.
 * That is more than the line has where the defender might yet choose a longer variation.
 */
limits: Array<number>, 
/**
 * What is asked, such as "Mate in 3".
 */
task: string, };

export type Phase = "opening" | "middlegame" | "endgame";

export type PhaseTally = { 
/**
 * Which phase.
 */
phase: Phase, 
/**
 * What it is called.
 */
name: string, 
/**
 * In percent.
 */
accuracy: number, 
/**
 * The places of the games that reached it, the one in which it was played worst first.
 */
places: Array<number>, };

export type Piece = { 
/**
 * Whose it is.
 */
color: Color, 
/**
 * What it is.
 */
kind: Kind, };

export type PlacedPiece = { 
/**
 * Where it stands.
 */
square: string, 
/**
 * What it is.
 */
piece: Piece, };

export type PlanRequest = { 
/**
 * Today, counted from 1970.
 */
day: number, 
/**
 * The latest game's first, and within a game the weightiest.
 */
faults: Array<Fault>, 
/**
 * By each drill's key.
 */
memories: { [key in string]: Memory }, 
/**
 * The game, and how the player stands in its puzzles.
 */
puzzles: PuzzleQuery, 
/**
 * Whether they have played it, and so are ready for an opening.
 */
has_played: boolean, };

export type PlayedGame = { 
/**
 * Its moves.
 */
game: GameRecord, 
/**
 * The player's side.
 */
side: Color, 
/**
 * How they did, if it has a result.
 */
score: Score | null, 
/**
 * Their moves, if it has been reviewed.
 */
moves: Array<MoveCost>, };

export type PlayedMove = { 
/**
 * Who played it.
 */
color: Color, 
/**
 * Whether it captured.
 */
captures: boolean, 
/**
 * The squares that lost a piece to it.
 */
taken: Array<string>, 
/**
 * The move in Western notation.
 */
western: string, 
/**
 * The move in Japanese notation.
 */
japanese: string, 
/**
 * The move as a sentence, for reading aloud.
 */
spoken: string, 
/**
 * The move in USI.
 */
usi: string, 
/**
 * How the USI begins: a square, or for a drop a letter and a star, such as `P*`.
 */
from: string, 
/**
 * The square of a lion's first step.
 */
via: string | null, 
/**
 * The square reached.
 */
to: string, 
/**
 * What the piece is afterwards.
 */
becomes: Kind, };

export type Ply = { 
/**
 * The position.
 */
sfen: string, 
/**
 * The square of a king in check.
 */
check: string | null, 
/**
 * The move that led here.
 */
last: PlayedMove | null, };

export type PositionRequest = { 
/**
 * The game so far.
 */
game: GameRecord, 
/**
 * Whether to look for the dangers.
 */
dangers?: boolean, };

export type Practice = { 
/**
 * What it is called.
 */
topic: string, 
/**
 * Its page within the site, such as `learn/shogi?lesson=forks`.
 */
path: string, };

export type Progress = "open" | "done" | "wrong";

export type Puzzle = { 
/**
 * Its name in links and in stored progress, which never changes.
 */
id: string, 
/**
 * Which game it is of.
 */
variant: VariantId, 
/**
 * The position.
 */
sfen: string, 
/**
 * Both sides' moves to the end, against the best defence.
 */
plies: number, 
/**
 * An estimate of its difficulty, on the scale of a player's rating.
 */
rating: number, 
/**
 * What its main line shows.
 */
themes: Array<Theme>, };

export type PuzzleAttempt = { 
/**
 * Which puzzle.
 */
id: string, 
/**
 * Both sides' moves, in USI or any other notation.
 */
moves: Array<string>, };

export type PuzzleChoice = { 
/**
 * The puzzle.
 */
puzzle: Puzzle, 
/**
 * What is asked, such as "Mate in 3".
 */
task: string, 
/**
 * What counts as a solution; empty for a mate.
 */
brief: string, 
/**
 * Its themes, as a page calls them.
 */
themes: Array<string>, 
/**
 * The player's rating after missing it, and after solving it.
 */
stakes: [Rating, Rating], };

export type PuzzleHint = { 
/**
 * The move.
 */
move: PlayedMove, 
/**
 * Sentences that name its piece, then its square, and then the whole move.
 */
steps: [string, string, string], };

export type PuzzleQuery = { 
/**
 * Which game.
 */
variant: VariantId, 
/**
 * This very puzzle, whatever else is asked.
 */
id: string | null, 
/**
 * Only those of this length.
 */
plies: number | null, 
/**
 * Only those with this theme. With none, only mates.
 */
theme: Theme | null, 
/**
 * The player's rating.
 */
rating: number, 
/**
 * How sure that is, as in a [`Rating`]; if absent, it follows from how many have been seen.
 */
deviation?: number, 
/**
 * The same for its volatility.
 */
volatility?: number, 
/**
 * The days since it last changed.
 */
idle_days?: number, 
/**
 * The puzzle of this day, counted from 1970, whatever else but `id` is asked. It is the same for everyone.
 */
daily?: number, 
/**
 * Missed puzzles whose turn has come again, the first first.
 */
due: Array<string>, 
/**
 * Those that have been played, the latest last. They come again only when no other is left.
 */
seen: Array<string>, 
/**
 * Decides among those that fit.
 */
seed: number, };

export type Rating = { 
/**
 * The estimate.
 */
rating: number, 
/**
 * Its standard deviation.
 */
deviation: number, 
/**
 * How erratic the results have been.
 */
volatility: number, };

export type RatingRequest = { 
/**
 * Which game.
 */
variant: VariantId, 
/**
 * The earliest first.
 */
results: Array<GameResult>, 
/**
 * The highest level that they have beaten, which stands in while there is no result.
 */
beaten: number, };

export type Readiness = { 
/**
 * Whether exact questions can be asked.
 */
ready: boolean, 
/**
 * How much is solved.
 */
percent: number, };

export type Reason = "checkmate" | "no_moves" | "repetition" | "perpetual_check" | "lion_captured" | "try" | "resignation" | "timeout" | "declaration" | "impasse" | "agreement" | "foul" | "move_limit" | "king_captured" | "check" | "bare_king" | "perpetual_attack" | "abandonment" | "adjudication";

export type Recall = { 
/**
 * How it was known before, unless it is new.
 */
memory: Memory | null, 
/**
 * Today, counted from 1970.
 */
day: number, 
/**
 * Whether it was done with no wrong move and no hint.
 */
is_clean: boolean, };

export type RecordedEnding = { "result": Outcome } | { "forfeit": Color } | "interrupted" | "adjourned" | "no_mate" | "takeback" | "error";

export type Refusal = { 
/**
 * The name of the file, or `ZIP/MEMBER`.
 */
file: string, 
/**
 * Which of its games, from 1, unless it is the whole file.
 */
game: number | null, 
/**
 * Why, with the line at fault.
 */
reason: string, };

export type RefusedGame = { 
/**
 * Its place in the request, from 0.
 */
game: number, 
/**
 * Why.
 */
reason: string, };

export type Reply = { "action": "play", 
/**
 * The move, in USI.
 */
move: string, } | { "action": "declare" };

export type ReplyRequest = { 
/**
 * The game so far.
 */
game: GameRecord, 
/**
 * The number of a level.
 */
level: number, 
/**
 * The source of the computer's variety: the same seed gives the same reply.
 */
seed: number, };

export type ReviewRequest = { 
/**
 * The game, up to and including the move.
 */
game: GameRecord, 
/**
 * The size of the first search, if not [`REVIEW_NODES`].
 */
nodes?: number, 
/**
 * Which look at the move this is, in the review of a whole game.
 */
look?: Look, };

export type ReviewedMove = { 
/**
 * Its number, from 1.
 */
ply: number, 
/**
 * The move, and the best play after it.
 */
played: Variation, 
/**
 * The best play from the position before it. It has no moves if that was to declare.
 */
best: Variation, 
/**
 * Its mark.
 */
judgement: Mark, 
/**
 * Black's chances before it, from 0 to 1.
 */
chances_before: number, 
/**
 * Black's chances after it.
 */
chances: number, 
/**
 * Whether a fault needs no second look, for as long as `chances` stays as it is.
 */
is_confirmed: boolean, 
/**
 * The winning chances that it lost, which is the step between those two.
 */
lost: number, 
/**
 * Its claim to be a turning point, which is 0 unless it is faulted. The three weightiest moves are those.
 */
weight: number, 
/**
 * Whether it let a proved mate slip, or in Animal Shogi a win within seven plies.
 */
missed_mate: boolean, 
/**
 * Why it is faulted.
 */
facts: Array<Fact>, 
/**
 * Its mark and what it lost, as a sentence.
 */
verdict: string, 
/**
 * What is notable about it, if it is the best move and was hard to find; otherwise empty.
 */
praise: string, 
/**
 * The part of the game that it is in.
 */
phase: Phase, 
/**
 * What the better move does, as a sentence; empty if the move is not faulted, or a fact names the better one.
 */
better: string, 
/**
 * The verdict, the facts and the better move, for a record.
 */
comment: string, 
/**
 * The engine, or the table, that judged it.
 */
source: string, };

export type SaveRequest = { 
/**
 * The notebook.
 */
notebook: Notebook, 
/**
 * The format.
 */
format: Format, };

export type Scene = { 
/**
 * What may be played, in USI; nothing once the game is over.
 */
legal: Array<string>, 
/**
 * How the game ended.
 */
outcome: Outcome | null, 
/**
 * Why it ended, in words.
 */
ending: string | null, 
/**
 * How each side whose king has entered stands for a declaration.
 */
declarations: Array<DeclarationView>, 
/**
 * What agreeing to an impasse would bring, where one can be agreed.
 */
impasse: ImpasseView | null, 
/**
 * The openings and castles so far.
 */
strategy: Strategy, 
/**
 * What the side to move should beware of, if that was asked for.
 */
dangers: Dangers | null, 
/**
 * The position.
 */
sfen: string, 
/**
 * The square of a king in check.
 */
check: string | null, 
/**
 * The move that led here.
 */
last: PlayedMove | null, };

export type Score = "win" | "draw" | "loss";

export type Standing = "solved" | "on_course" | "no_check" | "aside" | "refuted";

export type StepView = { 
/**
 * What is taught and asked.
 */
text: string, 
/**
 * The task in emoji, if it is for those who cannot read.
 */
picture: string, 
/**
 * How it is answered.
 */
answer_kind: AnswerKind, 
/**
 * The answers to choose from.
 */
choices: Array<string>, 
/**
 * The positions since before the last answer, to be shown in turn. The last is the present one.
 */
frames: Array<View>, 
/**
 * Squares to draw the eye to.
 */
marked: Array<string>, 
/**
 * The squares with a star on them.
 */
stars: Array<string>, 
/**
 * Where pieces have yet to go.
 */
ghosts: Array<PlacedPiece>, 
/**
 * How the step stands.
 */
progress: Progress, 
/**
 * What is made of the last answer.
 */
message: string, 
/**
 * A right answer to give next.
 */
hint: string | null, };

export type Strategy = { 
/**
 * Black's.
 */
black: Formation, 
/**
 * White's.
 */
white: Formation, 
/**
 * The two openings as one kind of game, such as double ranging rook.
 */
matchup: Named | null, };

export type Strength = { 
/**
 * The rating after each result. There is none in a game whose levels are not measured.
 */
history: Array<Rating>, 
/**
 * The level to play next.
 */
opponent: number, 
/**
 * A range of kyu or dan, in shogi and once the rating has settled; otherwise empty.
 */
grade: string, };

export type Tally = { 
/**
 * What they have in common.
 */
name: string, 
/**
 * How many they are, with those that have no result.
 */
games: number, 
/**
 * How many the player won.
 */
wins: number, 
/**
 * How many were drawn.
 */
draws: number, 
/**
 * How many the player lost.
 */
losses: number, 
/**
 * Their places in the list that was given, from 0.
 */
places: Array<number>, };

export type Theme = "gold_on_head" | "gold_silver_net" | "rook_drop" | "bishop_drop" | "knight_mate" | "dragon_mate" | "horse_mate" | "sacrifice" | "pawn_drop_sacrifice" | "major_sacrifice" | "discovered_check" | "double_check" | "promotion" | "declined_promotion" | "pin" | "edge_mate" | "open_mate" | "catch" | "try" | "drop" | "hen" | "quiet_move" | "tactics" | "hanging_piece" | "exchange" | "fork" | "pinned_piece" | "skewer" | "discovered_attack" | "trapped_piece" | "removed_defender" | "overloaded_defender" | "drop_hole" | "dangling_pawn" | "striking_pawn" | "focal_pawn" | "breakthrough" | "edge_attack" | "mino" | "yagura" | "anaguma" | "boat" | "defence" | "hisshi" | "long_mate";

export type TimeControl = { "kind": "increment", 
/**
 * The time at the start.
 */
main: number, 
/**
 * The increment.
 */
extra: number, } | { "kind": "byoyomi", 
/**
 * The time at the start.
 */
main: number, 
/**
 * The byoyomi.
 */
extra: number, } | { "kind": "days", 
/**
 * How many each move may take.
 */
days: number, };

export type TreeEntry = { 
/**
 * The number of the move, from 1.
 */
depth: number, 
/**
 * The move, in USI.
 */
usi: string, 
/**
 * What the line that it begins is; empty for a move within a line.
 */
comment: string, };

export type Turn = { 
/**
 * The game as it was sent.
 */
before: Scene, 
/**
 * The game after the computer's move, unless it was over. A declaration ends it in the same position.
 */
after: Scene | null, };

export type TurnRequest = { 
/**
 * The game so far.
 */
game: GameRecord, 
/**
 * The number of a level.
 */
level: number, 
/**
 * The source of the computer's variety: the same seed gives the same move.
 */
seed?: number, 
/**
 * The id of the opening that it is to play, in shogi. With none that it knows, it chooses.
 */
opening?: string, 
/**
 * Whether to look for the dangers after the computer's move.
 */
dangers?: boolean, };

export type TurningPoint = { 
/**
 * Its place in the game, from 1.
 */
ply: number, 
/**
 * The move played; absent if the player resigned.
 */
played: ValuedMove | null, 
/**
 * The best move instead.
 */
better: ValuedMove, };

export type ValuedMove = { 
/**
 * The move.
 */
move: PlayedMove, 
/**
 * Its value to the mover, counting the move itself.
 */
value: Exact, };

export type VariantId = string;

export type Variation = { 
/**
 * How the game stands after them.
 */
value: Assessment, 
/**
 * The moves.
 */
moves: Array<PlayedMove>, };

export type Verdict = "win" | "draw" | "fail";

export type View = { 
/**
 * The side to move.
 */
turn: Color, 
/**
 * The pieces on the board.
 */
board: Array<PlacedPiece>, 
/**
 * The pieces in both hands, the most valuable first.
 */
hands: Array<HeldPiece>, 
/**
 * What may be played; nothing once the game is over.
 */
legal_moves: Array<LegalMove>, 
/**
 * The moves so far.
 */
history: Array<PlayedMove>, 
/**
 * What may be played, in USI; nothing once the game is over.
 */
legal: Array<string>, 
/**
 * How the game ended.
 */
outcome: Outcome | null, 
/**
 * Why it ended, in words.
 */
ending: string | null, 
/**
 * How each side whose king has entered stands for a declaration.
 */
declarations: Array<DeclarationView>, 
/**
 * What agreeing to an impasse would bring, where one can be agreed.
 */
impasse: ImpasseView | null, 
/**
 * The openings and castles so far.
 */
strategy: Strategy, 
/**
 * What the side to move should beware of, if that was asked for.
 */
dangers: Dangers | null, 
/**
 * The position.
 */
sfen: string, 
/**
 * The square of a king in check.
 */
check: string | null, 
/**
 * The move that led here.
 */
last: PlayedMove | null, };
