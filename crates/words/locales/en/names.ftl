### Names that both the coach and the scripts use.

## Sides. Children know those of Animal Shogi by the colour of their tiles.

side-black = Black
side-white = White
handicap-receiver = Black
handicap-giver = White
tiles-black = Red
tiles-white = Blue

## Two sentences, one after the other

and-then = { $first } { $second }

## The characters of the levels

character-novice = Novice
character-snail = Dozy Snail
character-ladybird = Dotty Ladybird
character-hamster = Nibbles the Hamster
character-frog = Hoppy Frog
character-duck = Puddle Duck
character-rabbit = Hasty Rabbit
character-pig = Greedy Pig
character-penguin = Plucky Penguin
character-dog = Eager Pup
character-cat = Curious Cat
character-monkey = Tricky Monkey
character-turtle = Steady Turtle
character-panda = Patient Panda
character-tanuki = Sly Tanuki
character-fox = Clever Fox
character-boar = Charging Boar
character-octopus = Crafty Octopus
character-wolf = Prowling Wolf
character-bear = Mighty Bear
character-eagle = Keen Eagle
character-tiger = Fierce Tiger
character-gorilla = Thoughtful Gorilla
character-shark = Sharp Shark
character-whale = Deep Whale
character-dragon = Old Dragon
character-lion = Lion Master
character-owl = Perfect Owl

## The marks of a review

mark-best = Best move
mark-good = Good move
mark-inaccuracy = Inaccuracy
mark-mistake = Mistake
mark-blunder = Blunder

turned-opening = The game turned in the opening, at move { $ply }.
turned-middlegame = The game turned in the middle game, at move { $ply }.
turned-endgame = The game turned in the endgame, at move { $ply }.
costliest-opening = Most was lost in the opening.
costliest-middlegame = Most was lost in the middle game.
costliest-endgame = Most was lost in the endgame.
