### What lessons and puzzles say. `$game` is the game's id.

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
