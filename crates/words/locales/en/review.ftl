### What the review and training say. The static site's starter module does without it.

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
fact-outnumbered = The { $kind } was guarding { $to }, and taking back there is not enough.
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
fact-positional = No single idea explains the difference: the engine prefers the other position.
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
brief-missed-mate = { $game ->
    [animal] This is from your own game.
    [gorogoro] This is from your own game.
   *[other] This is from your own game, where you played { $played }. Find the mate, and play it to its end.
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
drill-no-mate = That keeps your lead, but there is a forced win here.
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
