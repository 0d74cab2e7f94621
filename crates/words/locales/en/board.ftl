### What only the markup of the board says: its looks, the pen, and the guide and zoom of the games that few people know.

guide-label = About a piece
guide-advice = Tap any piece, yours or not, to see how it moves.
guide-promotes = Promotes to
guide-turns = Turns into
second-step = You take this piece, and may step again. Choose a marked square, or your own to take it and stay.
second-step-stop = Stop here
pass-button = Pass
go-to-last-move = Go to the last move
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole board
palette-search = Find a piece

looks-title = Board and pieces
looks-button = Pieces
looks-pieces = Pieces
looks-board = Board
set-kanji = One kanji
set-only-kanji = Kanji
set-two-kanji = Two kanji
set-moves = Moves shown
set-international = International
surface-kaya = Light wood
surface-walnut = Dark wood
surface-paper = Paper
surface-slate = Slate

pen-button = Draw arrows and circles
pen-advice = Drag for an arrow, tap for a circle.
pen-clear = Clear
pen-done = Done
ink-green = Green
ink-red = Red
ink-blue = Blue
ink-yellow = Yellow
