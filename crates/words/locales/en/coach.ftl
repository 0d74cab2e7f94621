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
ending-abandoned = { $loser } left the game.
ending-abandoned-draw = Drawn, as a player left.
ending-adjudicated = The host gave the game to { $winner }.
ending-adjudicated-draw = The host ended the game with no winner.
ending-timeout = { $loser } ran out of time.
ending-resignation = { $loser } resigned.
ending-foul = { $loser } made an illegal move.

## Entered kings

impasse-count = With both kings entered, { $first } has { $black } points and { $second } { $white }
impasse-draw = { $count }: a draw.
impasse-win = { $count }: a win for { $winner }.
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
