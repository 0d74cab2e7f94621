### What the coach says. `$game` is the game's id.

## The pieces of the games on bitboards. The others go by their descriptions.

kind-pawn = pawn
kind-lance = lance
kind-knight = knight
kind-silver = silver
kind-gold = gold
kind-bishop = bishop
kind-rook = rook
kind-king = king
kind-tokin = tokin
kind-promoted_lance = promoted lance
kind-promoted_knight = promoted knight
kind-promoted_silver = promoted silver
kind-horse = horse
kind-dragon = dragon
kind-chick = chick
kind-elephant = elephant
kind-giraffe = giraffe
kind-lion = lion
kind-hen = hen

## Moves

spoken-drop = { $side } drops { $kind } on { $to }
spoken-step = { $side } { $kind } from { $from } to { $to }
spoken-capture = { $side } { $kind } from { $from } takes { $captured } on { $to }
spoken-pass = { $side } passes
spoken-igui = { $side } { $kind } on { $from } takes { $captured } without moving
spoken-sweep = { $side } { $kind } from { $from } to { $to } takes { $captured }
spoken-plain = { $action }.
spoken-promotion = { $action }, and becomes a { $promoted }.
spoken-check = Check.

## Hints

advice-drop = Drop the { $kind } on { $to }.
advice-step = Move the { $kind } to { $to }.
advice-capture = Take the { $captured } with the { $kind }.
advice-pass = Pass.
advice-igui = Take the { $captured } with the { $kind }, and stay.
advice-sweep = Move the { $kind } to { $to }, taking the { $captured }.
advice-win = { $moves ->
    [1] That wins!
   *[other] You can win in { $moves } moves of yours.
}
advice-draw = That keeps the game level.
advice-loss = That is the best defence.
advice-best = That is the best move.
advice-declare = Declare.

## Threats

threat-win = { $side } threatens to win with the { $kind } on { $to }.
threat-mate = { $side } threatens mate in { $plies }, starting with the { $kind } on { $to }.
threat-capture = { $side } threatens to take the { $captured } on { $to }.

## Endings

ending-repetition-draw = The same position came up { $count } times.
ending-repetition = The same position came up { $count } times, which loses for { $loser }.
ending-declaration-draw = { $mover } declared an impasse with enough points to draw.
ending-declaration = { $mover } declared an impasse with enough points to win.
ending-false-declaration = { $mover } declared an impasse without meeting the conditions.
ending-move-limit = The game reached the limit of { $count } moves.
ending-agreement = Drawn by agreement.
ending-checkmate = Checkmate: { $loser }'s king cannot escape.
ending-no-moves = { $loser } has no legal move.
ending-perpetual-check = { $loser } repeated the position by checking on every move.
ending-lion = { $winner } caught the lion.
ending-try = { $game ->
    [animal] { $winner }'s lion reached the far row safely.
   *[other] { $winner }'s king reached the far rank safely.
}
ending-king-captured = { $loser } has no king left.
ending-check = { $winner } gave check, which wins this game.
ending-bare-king = { $loser } has nothing left but a king.
ending-bare-kings = Only the two kings are left.
ending-perpetual-attack = { $loser } repeated the position by attacking on every move.
ending-timeout = { $loser } ran out of time.
ending-resignation = { $loser } resigned.
ending-foul = { $loser } made an illegal move.

## Entered kings

impasse-draw = With both kings entered, Black has { $black } points and White { $white }: a draw.
impasse-win = With both kings entered, Black has { $black } points and White { $white }: a win for { $winner }.
declaration-count = { $side }'s king has entered: { $pieces } of { $needed } pieces in the camp, { $points } of { $to_win } points.
declaration-wins = Declaring now wins.
declaration-draws = Declaring now draws; a win needs { $points }.
declaration-needs = Still needed to declare: { $missing }.
and-also = { $first }, { $second }
and-piece = { $first } and { $second }
many-pieces = { $count } pieces
more-points = { $count ->
    [1] 1 more point
   *[other] { $count } more points
}
needs-pieces = { $count ->
    [1] 1 more piece in the camp
   *[other] { $count } more pieces in the camp
}
needs-points-to-draw = { $points } for a draw
needs-no-check = a way out of check
needs-the-move = the move

## Puzzles

task-mate = Mate in { $plies }
task-mate-within = Mate in at most { $plies }
task-mate-bare = Mate in { $plies }, if the defender holds nothing
task-win = Win in { $moves }
mate-no-check = That move gives no check. In a mate puzzle every move must.
mate-on-course = { $moves ->
    [1] Good. One more move wins.
   *[other] Good. { $moves } more moves of yours win.
}
mate-never = { $game ->
    [animal] Now you cannot force a win.
   *[other] Now no checks will mate.
}
mate-too-late = { $game ->
    [animal] You can still win, but it takes too long.
   *[other] Now there is no mate in time.
}
mate-unproved = The solver finds no mate after that.
mate-futile = Mate! A piece dropped in the way would only be taken.
hint-held = Use the { $kind } in your hand.
hint-standing = Use the { $kind } on { $from }.
hint-square = It goes to { $to }.
hint-promote = Promote it.
hint-decline = Do not promote it.
theme-gold_on_head = Gold on the head
theme-gold_silver_net = Gold-and-silver net
theme-rook_drop = Rook drop
theme-bishop_drop = Bishop drop
theme-knight_mate = Knight mate
theme-dragon_mate = Dragon mate
theme-horse_mate = Horse mate
theme-sacrifice = Sacrifice
theme-pawn_drop_sacrifice = Pawn-drop sacrifice
theme-major_sacrifice = Rook or bishop sacrifice
theme-discovered_check = Discovered check
theme-double_check = Double check
theme-promotion = Promotion
theme-declined_promotion = Declined promotion
theme-pin = Pin
theme-edge_mate = Mate on the edge
theme-open_mate = Mate in the open
theme-catch = Catch the lion
theme-try = Try
theme-drop = Drop
theme-hen = Hen
theme-quiet_move = Quiet move
theme-tactics = Any tactic
theme-hanging_piece = Free piece
theme-exchange = Winning exchange
theme-fork = Fork
theme-pinned_piece = Pinned piece
theme-skewer = Skewer
theme-discovered_attack = Discovered attack
theme-trapped_piece = Trapped piece
theme-removed_defender = Removing the defender
theme-overloaded_defender = Overloaded defender
theme-drop_hole = Drop into the camp
theme-dangling_pawn = Dangling pawn
theme-striking_pawn = Striking pawn
theme-focal_pawn = Pawn on the focal point
theme-breakthrough = Breaking through
theme-edge_attack = Edge attack
theme-mino = Breaking Mino
theme-yagura = Breaking Yagura
theme-anaguma = Breaking Anaguma
theme-boat = Breaking the Boat
theme-defence = Defending against mate
theme-hisshi = Hisshi
theme-long_mate = Long mate from a game

## Lessons. The children's courses are of Animal Shogi and Goro Goro, and their Japanese is kana.

lesson-right = { $game ->
    [animal] Well done!
    [gorogoro] Well done!
   *[other] Right.
}
lesson-other-piece = That is the { $used }. Use the { $wanted }.
lesson-other-square = { $game ->
    [animal] It should go to the star.
    [gorogoro] It should go to the star.
   *[other] That is { $reached }, and the piece should go to { $wanted }.
}
lesson-other-origin = That one stood on { $used }. Move the one on { $wanted }.
lesson-takes-nothing = { $game ->
    [animal] That catches nobody. Step onto a blue animal.
    [gorogoro] That catches nothing. Step onto a piece of the other side.
   *[other] That captures nothing.
}
lesson-must-not-take = That captures. Look for another way.
lesson-must-promote = { $game ->
    [animal] The chick grows up on the far row.
    [gorogoro] It has not grown up. Choose the new piece.
   *[other] The piece is still unpromoted.
}
lesson-must-not-promote = You promoted, and this time the piece is better as it was.
lesson-must-drop = { $game ->
    [animal] Use the animal on your stand.
    [gorogoro] Put down the piece that waits beside the board.
   *[other] That is a move on the board. Drop a piece from your hand.
}
lesson-must-not-drop = That is a drop. Move a piece that is on the board.
lesson-must-check = That does not attack the king.
lesson-loses = { $game ->
    [animal] Oh no, the blue { $kind } catches your lion!
    [gorogoro] Oh no, now your king is checkmated!
   *[other] { $reply } { $ending }
}
lesson-loses-to-try = Oh no, the blue lion reached your row!
lesson-not-won = { $game ->
    [animal] That does not win yet. Look again!
    [gorogoro] That way the king escapes. Look again!
   *[other] { $reply } So that was no mate.
}
lesson-ended = { $game ->
    [animal] That ends the game, but there is something else to do here.
    [gorogoro] That ends the game, but there is something else to do here.
   *[other] { $ending } That is not what was asked.
}
lesson-stars-lost = From there you cannot get every star.
lesson-stars-late = { $moves ->
    [1] The star can be reached in one move.
   *[other] From there the stars take more than { $moves } moves in all.
}
lesson-build-idle = That brings no piece nearer to its place, and you have no move to spare.
lesson-build-blocks = That gets in the way of another piece. Try another order.
lesson-moves-left = { $moves ->
    [1] One move to go.
   *[other] { $moves } moves to go.
}
lesson-gain-loses = { $points ->
    [1] { $reply } You come out 1 point behind.
   *[other] { $reply } You come out { $points } points behind.
}
lesson-gain-nothing = { $reply } You come out with nothing.
lesson-gain-less = That gains { $points } in points, but another move gains { $wanted }.
lesson-mated = { $plies ->
    [1] { $reply } That is mate.
   *[other] { $reply } That begins a mate in { $plies }.
}
lesson-mere-check = { $reply } The check only put it off: your king is still in danger.
lesson-must-not-check = That is check, and checks do not mate yet. Look for a quiet move.
lesson-no-threat = That threatens no mate: even with another move, you would have none.
lesson-threat-lifted = { $reply } That lifts the threat, so it was no hisshi.
lesson-line-other = That is not the idea that this exercise practises.
lesson-found = { $count ->
    [1] Yes. One more.
   *[other] Yes. { $count } more.
}
lesson-tapped-square = That is { $square }.
lesson-tapped-piece = That is the { $kind }.
lesson-tapped-nothing = No piece stands there.

## A clause as a sentence

full-stop = { $clause }.

## Records

game-summary = { $black } – { $white }, { $plies } moves
recorded-foul = Foul: { $kind } to { $to }
recorded-points = { $winner } won on points.
recorded-impasse = Drawn by impasse.
recorded-limit = Drawn at the move limit.
recorded-forfeit = { $winner } won by forfeit.
recorded-no-mate = No mate.
recorded-stopped = Play stopped here.
diagram-turn = { $side } to move
diagram-hand = { $side }: { $held }
diagram-mover = { $side } (to move): { $held }

## Analysis

source-table = Exact
table-offline = this part of the solution needs a connection
value-won = { $side } has won
value-mate = { $side } mates in { $plies }
value-win = { $side } wins in { $plies }
value-draw = Draw
value-winning = { $side } is winning

## Mate problems

search-shortest = Mate in { $plies } for { $side }.
search-mate = Mate in at most { $plies } for { $side }. There was no time to rule out a quicker one.
search-futile = A piece dropped in the way of the last check would only be taken, so books do not count it.
search-classical = Mate in { $plies } for { $side } as a book would print it, though one defence lasts { $longest }.
search-classical-within = Mate in { $plies } for { $side } as a book would print it, though one defence lasts at most { $longest }. There was no time to rule out a quicker one.
search-longer = The longer defence. Books prefer a line that uses every piece and gives up more of them.
search-no-king = It is { $side }'s move, and the other side has no king to mate.
search-bare = Note: this is solved as written, with nothing in the defender's hand. In a book the defender holds every piece that is not shown: add --rest for that.
search-no-mate = { $side } has no mate by checks.
search-unknown = No mate by { $side } was found in time, and none was ruled out.
problem-sound = There is no cook: the attack has no other way to mate.
problem-cooked = { $count ->
    [1] The problem has a cook: another way to mate.
   *[other] The problem has { $count } cooks: other ways to mate.
}
problem-unsettled = No cook was found, but time ran out before every check was settled.
problem-left-over = Left in hand at the end: { $list }.
problem-removable = Each of these can be removed with no change to the solution: { $list }.
problem-open-checks = Checks that were not settled: { $list }.
problem-open-pieces = Pieces that may not be needed: { $list }.
problem-held = { $count ->
    [1] { $kind }
   *[other] { $kind } × { $count }
}
problem-piece = the { $kind } on { $square }
problem-list = { $first }, { $second }
tree-solution = The solution.
tree-defence = Another defence: mate on move { $plies }.
tree-defence-within = Another defence: mate by move { $plies }.
tree-futile = Futile: any piece dropped here is taken, and the mate goes on.
tree-cook = A cook on move { $ply }: this mates too.
tree-last-move = This mates too, which books allow on the last move.
tree-detour = A detour on move { $ply }, which books allow: it comes back to the solution.
tree-promotion = Move { $ply } may promote or not, which books allow.
tree-distance = Move { $ply } may drop the piece on another square, which books allow.
tree-refuted = This check fails: after { $answer } there is no mate.
tree-fails = This check fails.
tree-unsettled = This check was not settled in time.
hisshi-forced = Hisshi in { $plies } for { $side }: after this line, every reply is mated.
hisshi-needless = No hisshi is needed.
hisshi-none = { $side } has no hisshi in 1, 3 or 5.
hisshi-unknown = No hisshi for { $side } was found before time ran out.
tsumero-none = { $side } is not threatened with mate.
tsumero-unknown = There was no time to tell whether { $side } is threatened with mate.
tsumero-exact = { $side } threatens mate in { $plies }, starting with { $first }.
tsumero-within = { $side } threatens mate in at most { $plies }, starting with { $first }.
tsumero-hisshi = It is hisshi: no move defends.
tsumero-checks = No quiet move defends: { $side } must keep checking.
tsumero-doubtful = No defence has been found, but none is ruled out.
tsumero-defences = { $count ->
    [1] Only one move defends.
   *[other] { $count } moves defend.
}
tsumero-some-defences = { $count ->
    [1] At least one move defends.
   *[other] At least { $count } moves defend.
}

## Review

verdict-plain = { $mark }.
verdict-chances = { $mark }: { $side }'s chances fall from { $before }% to { $after }%.
verdict-exact = { $game ->
    [animal] { $mark }.
   *[other] { $mark }: “{ $was }” becomes “{ $is }”.
}
better-plain = { $game ->
    [animal] Try the { $kind }.
   *[other] Better was { $better }.
}
better-because = { $game ->
    [animal] Try the { $kind }.
   *[other] Better was { $better }, which { $purpose }.
}
reason-mate = { $plies ->
    [1] It is mate.
   *[other] It mates in { $plies }.
}
reason-material = It wins material.
reason-motif = It is { $motif }.
reason-purpose = It { $purpose }.
purpose-defends = stops the mate
purpose-takes = takes the { $captured } on { $to }
purpose-instead = takes there with the { $kind } instead
purpose-threatens = threatens mate in { $plies }
purpose-saves = moves the attacked { $kind } to safety
purpose-protects = protects { $first }
purpose-guards = guards { $square }
purpose-attacks = attacks { $first }
praise-mate = Well found: it starts a mate in { $plies }.
praise-sacrifice = A sound sacrifice: the { $kind } on { $to } can be taken, and the engine still prefers this move.
praise-only = { $game ->
    [animal] ⭐ The only good move!
   *[other] The only move: the engine finds that every other is a mistake.
}
piece-on = the { $kind } on { $square }
fact-declaration = { $side } could have declared an impasse.
fact-missed-mate = { $side } had a mate in { $plies }, starting with { $move }.
fact-missed-win = { $game ->
    [animal] ⭐ { $side } could have won with the { $kind } { $icon }.
   *[other] { $side } could force a win in { $plies }, starting with { $move }.
}
fact-ignored-threat = Mate was threatened, and this does not stop it: { $side } mates in { $plies }, starting with { $move }.
fact-allowed-mate = This lets { $side } mate in { $plies }, starting with { $move }.
fact-allowed-win = { $game ->
    [animal] 🦁 Look out! Now { $side } can win with the { $kind } { $icon }.
   *[other] Now { $side } can force a win in { $plies }, starting with { $move }.
}
fact-race = The race is lost by a move: { $mover } threatens mate in { $own }, but it is { $side }'s turn, and { $side } mates in { $plies }, starting with { $move }.
fact-slower = The race is lost by a move. { $mover } needs three moves to mate: this one, a threat such as { $next }, and the checks. { $side } needs two: { $move }, which threatens mate in { $plies }, and the checks.
fact-hanging = { $game ->
    [animal] { $icon } ➜ { $prey } The { $kind } can catch the { $captured }.
   *[other] The { $captured } on { $to } is left hanging: { $side }'s { $kind } can take it for nothing.
}
fact-bad-exchange = { $game ->
    [animal] { $icon } ➜ { $prey } The { $kind } can catch the { $captured }.
   *[other] { $side }'s { $kind } can now take the { $captured } on { $to }, and the exchange there wins material.
}
fact-bad-trade = { $game ->
    [animal] { $icon } ➜ { $prey } The { $kind } can catch the { $captured }.
   *[other] { $mover } gives the { $captured } for a { $bought }: { $side }'s { $kind } can take back on { $to }.
}
fact-allowed-now = { $side } can answer { $move }: { $motif }.
fact-allowed-later = After { $lead }, { $side } has { $move }: { $motif }.
fact-missed-now = { $side } could have played { $move }: { $motif }.
fact-missed-later = The better line goes { $lead }, and then { $side } has { $move }: { $motif }.
motif-fork = a fork of { $first } and { $second }
motif-knight-fork = a knight fork (fundoshi) of { $first } and { $second }
motif-silver-fork = a silver dropped behind two pieces (wariuchi), forking { $first } and { $second }
motif-king-and-rook = a king-and-rook fork (ōtebisha), of { $first } and { $second }
motif-king-and-rook-close = a fork of { $first } and { $second }, which stand too close together
motif-pin = a pin of { $first }, which shields { $second }
motif-pinned = an attack on { $first }, which is pinned to { $second }
motif-skewer = a skewer through { $first } to { $second } behind it
motif-discovery = a discovered attack by { $first } on { $second }
motif-removal = the capture of { $first }, which was protecting { $second }
motif-overload = a blow at { $first }, which cannot both take on { $to } and protect { $second }
motif-trap = an attack on { $first }, which has no safe square
motif-joining = the start of a joining pawn (tsugifu): when it is taken, a second pawn is dropped on { $square }
motif-focal = a pawn on the focal point (shōten no fu), where the lines of { $first } and { $second } cross
motif-striking = a striking pawn (tataki no fu), which drives { $first } from its post
motif-dangling = a dangling pawn (tarefu), which goes on to promote on { $square }
motif-file = a breakthrough on file { $file }, which makes a { $promoted } on { $to }
motif-promotion = a promotion, which makes a { $promoted } on { $to }
motif-castle = a breach of the castle: { $first } falls, and the line leaves { $left } of the king's { $had } golds and silvers
motif-edge = an edge attack on file { $file }, beside the king
motif-pawn-exchange = an exchange of the rook's pawn, which opens file { $file } and brings a pawn into hand
motif-tempo = a gain of time (sente), as { $first } is attacked and has to move
motif-hole = a drop into the hole that { $first } has left by moving
motif-threat = a threat of mate in { $plies }
motif-hisshi = hisshi, a threat of mate that no reply lifts
fact-needless-check = The check only drives the king to safety: after { $flight } its free squares go from { $had } to { $has }.
fact-king-caught = { $icon } ➜ { $prey } Look out! The { $kind } can catch the { $captured }.
fact-by-the-table = ⭐ The { $kind } { $icon } had a better move.
fact-guarded = The { $kind } was guarding { $to }.
fact-outnumbered = The { $kind } was guarding { $to }, and to take back there does not mate.
fact-way-out = Nothing covered { $to }, the king's way out.
fact-blocked = A check from a distance can be blocked, here on { $to }.
lion-runs = 🦁💨 The lion gets away.
fact-unsupported = Nothing protected the { $kind } on { $to }.
fact-missed-capture = { $game ->
    [animal] { $icon } ➜ { $prey } The { $kind } could have caught the { $captured }.
   *[other] { $side }'s { $kind } could have taken the { $captured } on { $to }, and won material.
}
fact-material-lost = In the line that follows, { $side }'s { $kind } takes the { $captured } on { $to }. { $mover } ends { $points } points worse off than after the best move (a pawn is 1, a rook 10).
fact-material-missed = In the better line, { $side }'s { $kind } takes the { $captured } on { $to }. { $side } ends { $points } points better off than after the move played (a pawn is 1, a rook 10).
fact-exchange-lost = In the line that follows, the exchange on { $to } goes against { $mover }: { $side } wins the { $won } and gives only the { $given }.
fact-exchange-missed = In the better line, the exchange on { $to } goes { $side }'s way: { $side } wins the { $won } and gives only the { $given }.
fact-left-attacked = The { $captured } on { $to } was under attack, and stays there: in the line that follows, { $side } takes it with { $move }.
fact-declined = The { $kind } could have become a { $promoted } on { $to }.
fact-wrong-piece = A { $kind } was enough on { $to }, and would have kept the { $spent } in hand.
fact-positional = No mate, fork or loss of material shows in these lines: the engine prefers the other position.
fact-exposed = At the end of the line shown, { $played } of the squares beside { $side }'s king are attacked, against { $best } after the best move.
fact-slackened = At the end of the line shown, { $side } attacks { $played } of the squares beside the other king, against { $best } after the best move.
inspect-no-king = There is no king on the board.
report-points = Turning points
term-fork = Fork (ryōtori)
meaning-fork = One piece attacks two at once. Only one of them can move away.
term-pin = Pin
meaning-pin = A rook, a bishop or a lance attacks a piece that cannot move, as a more valuable one stands behind it.
term-skewer = Skewer
meaning-skewer = A rook, a bishop or a lance attacks a valuable piece. When that moves, the one behind it is taken.
term-discovery = Discovered attack
meaning-discovery = One piece moves out of another's way, so that both attack at once.
term-overload = Overloaded defender
meaning-overload = A piece has two duties. Make it do one, and it must give up the other.
term-dangling = Dangling pawn (tarefu)
meaning-dangling = A pawn is dropped one step short of where it is wanted, so that it promotes as it arrives.
term-joining = Joining pawn (tsugifu)
meaning-joining = One pawn is given up to draw a pawn forward, and a second is dropped in front of that.
term-striking = Striking pawn (tataki no fu)
meaning-striking = A pawn is dropped right in front of a piece. To take it or to step aside, that piece must leave its post.
term-focal = Pawn on the focal point (shōten no fu)
meaning-focal = A pawn is dropped where several defenders' lines cross. Whichever takes it gets in another's way.
term-castle = Castle (kakoi)
meaning-castle = The golds and silvers that stand around a king. Each one that goes makes a mate easier.
term-edge = Edge attack (hashizeme)
meaning-edge = An attack down the file at the side of the board, where a castle has few defenders.
term-pawn-exchange = Exchanging the rook's pawn (hishasaki no fu kōkan)
meaning-pawn-exchange = The pawn in front of the rook is traded. The rook then looks down an open file, and there is a pawn in hand to drop.
term-tempo = Initiative (sente)
meaning-tempo = A move that must be answered costs no time: afterwards it is still your turn to choose.
term-race = Mating race (yoseai)
meaning-race = Both sides attack. Count the moves that each needs, with a run of checks as one. If you need more, defend first.
term-chase = A check chases (ōte wa ou te)
meaning-chase = A check that does not mate often only helps the king to run. Close its way out first.
term-hisshi = Hisshi (brinkmate)
meaning-hisshi = A threat of mate that no move can stop. Only a mate of its own can still save that side.
term-threat = Threat of mate (tsumero)
meaning-threat = If the other side does nothing about it, a mate by checks follows.
practice-mates = { $game ->
    [animal] ⭐ Catching the lion
   *[other] Finding mates
}
practice-defence = { $game ->
    [animal] 🦁 Keeping the lion safe
   *[other] Guarding the king
}
practice-captures = { $game ->
    [animal] 🐤 Catching animals
   *[other] Counting exchanges
}
practice-forks = Forks
practice-pawns = Pawn tesuji
practice-pins = Pins and traps
practice-pawn-strikes = Striking with pawns
practice-edge = Edge attacks
practice-race = The mating race
practice-castles = Castles
practice-promotion = Files and promotion
practice-drops = Drops
practice-net = Closing the net before checking
practice-impasse = Entering king
practice-repetition = Repetition
report-good = Good moves
report-accuracy = Accuracy: { $percent }%.
report-practise = To practise: { $topic } (/{ $path })
report-others = Other faults
report-clean = No fault was found in { $plies } moves.
report-then = Then:
report-better = Better:
report-dated = { $name } (move { $ply })
report-marks = blunders { $blunders }, mistakes { $mistakes }, inaccuracies { $inaccuracies }

## Training

task-gain = Find the best move
task-defence = Stop the mate
task-hisshi = Hisshi in 1
task-fault = { $game ->
    [animal] Find a better move!
    [gorogoro] Find a better move!
   *[other] Find a better move
}
task-missed-mate = { $game ->
    [animal] You can win here!
    [gorogoro] You can win here!
   *[other] You missed a mate here
}
task-line = { $opening }: { $line }
brief-gain = One move wins material or ground. It need not be a check.
brief-defence = The other side threatens mate. Find a move after which there is none.
brief-hisshi = Without check, threaten a mate that no reply can stop.
brief-fault = { $game ->
    [animal] This is from your own game.
    [gorogoro] This is from your own game.
   *[other] This is from your own game, where you played { $played }. Any sound move will do.
}
brief-line = Play the line's moves. Hint shows the next one.
brief-trap = The other side has just gone wrong. Punish it.
drill-right = { $game ->
    [animal] Well done!
    [gorogoro] Well done!
   *[other] Right.
}
drill-also = That is not the main line, but it is as good.
drill-onward = { $game ->
    [animal] Go on!
    [gorogoro] Go on!
   *[other] Good. Go on.
}
drill-stronger = { $game ->
    [animal] There is a better move. Look again!
    [gorogoro] There is a better move. Look again!
   *[other] There is a stronger move.
}
drill-same = { $game ->
    [animal] That is the move from your game. Try another!
    [gorogoro] That is the move from your game. Try another!
   *[other] That is the move from your game. Look for another.
}
drill-defended = Right: now there is no mate.
drill-mated = It is still mate, in { $plies }.
drill-put-off = That check may be playable, but it only puts the threat off. Find a move that ends it.
drill-lifted = That lifts the threat.
drill-no-checks = A check is no hisshi: the king gets away. Close the net with a quiet move.
drill-no-threat = That does not threaten mate.
drill-aside = That is a sound move too, but this line has another.
drill-line-done = That is the end of the line.
grade-kyu = { $number } kyu
grade-dan = { $number } dan
grade-range = { $from } to { $to }
phase-opening = Opening
phase-middlegame = Middle game
phase-endgame = Endgame

## Kinds of fault, by their names in the code

fault-MissedMate = Missed mate
fault-Ending = Repetition
fault-MissedDeclaration = Missed declaration
fault-IgnoredThreat = Threat of mate ignored
fault-AllowedMate = Mate allowed
fault-HangingPiece = Piece left hanging
fault-Fork = Fork allowed
fault-MissedCapture = Missed capture
fault-MissedFork = Missed fork
fault-Pin = Pin
fault-Skewer = Skewer
fault-DiscoveredAttack = Discovered attack
fault-TrappedPiece = Trapped piece
fault-RemovedDefender = Defender removed
fault-OverloadedDefender = Overloaded defender
fault-KingAndRook = King and rook too close
fault-DanglingPawn = Dangling pawn
fault-JoiningPawn = Joining pawn
fault-StrikingPawn = Striking pawn
fault-FocalPawn = Pawn on the focal point
fault-BrokenCastle = Broken castle
fault-OpenFile = File broken through
fault-EdgeAttack = Edge attack
fault-PawnExchange = Exchange of the rook's pawn
fault-Tempo = Lost time
fault-LosingExchange = Losing exchange
fault-DropHole = Hole for a drop
fault-WrongPiece = Wrong piece dropped
fault-NeedlessCheck = Needless check
fault-Hisshi = Hisshi
fault-MatingRace = Lost mating race
fault-Material = Material lost
fault-MateThreat = Threat of mate allowed
fault-Promotion = Promotion
fault-MissedThreat = Missed threat of mate
fault-ExposedKing = Exposed king
fault-SlackenedAttack = Slackened attack
fault-Positional = Other
