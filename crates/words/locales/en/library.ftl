### The library and profiles. Only their own pages load these, and scripts cannot select among variants.

## A game in a list

listed-players = { $black } vs { $white }
listed-waiting = Waiting for a friend
listed-yours = Your move
listed-theirs = Their move
listed-paused = Paused
listed-asked = An offer to answer
listed-rematch = Rematch offered
listed-held = Finish the terms
listed-unfinished = Unfinished
listed-draw = Drawn
listed-won = Won
listed-lost = Lost
listed-winner = { $side } won
listed-one-ply = 1 move
listed-plies = { $count } moves
listed-accuracy = Accuracy { $percent }
listed-copy = Second version
listed-copy-why = This game was changed in two places, so both versions are kept.
source-computer = Against the computer
source-screen = On one screen
source-link = By link
source-import = Imported
source-analysis = Analysis

## The list

library-under-way = Carry on playing
library-see-all = All my games
library-one-game = 1 game
library-games = { $count } games
library-matching = { $count } of { $games }
library-empty = No games yet
library-empty-text = Every game that you play or analyse is kept here, finished or not. You can also drop or paste records on this page.
library-no-match = No game matches.
library-search = Search
library-search-hint = Player, event, opening, date…
library-filters = Filters
library-clear = Clear filters
filter-variant = Game
filter-any-variant = Any game
filter-source = How it was played
filter-any-source = Any source
filter-result = Result
filter-any-result = Any result
filter-opening = Opening or castle
filter-any-opening = Any opening
filter-tag = Tag
filter-any-tag = Any tag
result-unfinished = Unfinished
result-won = I won
result-lost = I lost
result-draw = Drawn
result-black = First player won
result-white = Second player won
sort-label = Order
sort-changed = Last changed
sort-newest = Newest first
sort-oldest = Oldest first
library-pages = Pages
library-page = Page { $number } of { $last }
library-first = First page
library-previous = Previous page
library-next = Next page
library-last = Last page

## What is done with games

library-action-on = { $action }: { $name }
library-resume = Resume
library-solve = Solve
library-play = Play
library-review = Review
library-analyse = Analyse
library-edit = Name or tag
library-export = Export
library-delete = Delete
library-restore = Restore
library-erase = Delete for good
library-select = Select
library-no-rules = This site does not have that game. The record stays here, and in backups.
library-all = Select all
library-all-matching = Select all that match
library-selection = Selection
library-selected = { $games } selected
library-unselect = Select none
library-editing = Name or tag { $games }
library-title = Title
library-keep-titles = Each keeps its own
library-tags = Tags
library-new-tags = New tags
library-tags-hint = club, to study
library-save = Save
library-working = Working…
library-changed = Changed { $games }.
library-deleted = Moved { $games } to the bin.
library-restored = Restored { $games }.
library-erased = Deleted { $games } for good.
library-undo = Undo
library-undone = Undone for { $games }.
library-dismiss = Dismiss
library-bin = Bin ({ $count })
library-bin-title = Bin
library-leave-bin = Back to my games
library-empty-bin = Empty the bin
library-erase-title = Delete { $games } for good?
library-erase-detail = This cannot be undone.

## Storage

library-storage-full = This browser’s storage is full. Export a backup, then delete some games and empty the bin.
library-storage-refused = This browser refuses to store more. Export a backup to keep what you have.
library-unreadable = This browser will not open your games. Its settings, or private browsing, may block storage.
library-parked = Some recent moves could not be put in the library, as storage is full or refused. A backup will have them.
library-rescue = Export a backup

## Importing and exporting records

library-import = Import games
library-so-far = { $games } so far…
library-and-more = …and { $more } more.
library-unreadable-file = That file cannot be read.
importing-choose = Choose files
importing-hint = Or drop them here: KIF, KI2, CSA, JKF, USI or Western records, files of many games, and zips.
importing-paste = Or paste a record
importing-text = Import
importing-pasted = Pasted text
importing-reading = Reading…
importing-stop = Stop
importing-stopped = Stopped.
importing-added = Added { $games }.
importing-known = You already had { $games }.
importing-again = Importing the same files again adds only the rest.
importing-left-out = Refused: { $count }
importing-refused = { $file }: { $reason }
importing-game = { $file }, game { $number }
importing-large = a file has at most { $most } MiB
importing-unreadable = it cannot be read (a folder must be zipped first)
exporting-title = Export { $games }
exporting-hint = Several games come as a zip. Titles, tags and reviews go only into a backup.
exporting-done = Exported { $games }.
exporting-parts = They are in { $files } zips, so your browser may ask to allow several downloads.
exporting-refused = Not exported

## A profile's backup

library-to-backup = Backup
backup-title = Backup
backup-text = This profile’s games, lessons, levels, puzzle ratings and settings are kept in this browser alone. Export them as one file, to keep a copy or to carry on elsewhere.
backup-export = Export this profile
backup-import = Import a backup
backup-exported = Exported this profile, with { $games }.
backup-partial = The library could not be read to its end, so games may be missing.
backup-where = Where should this backup go?
backup-whose = It is from { $face } { $name }.
backup-merging = Importing only adds. It never removes a game or lowers progress.
backup-here = Add to { $face } { $name }
backup-as-new = Make a new profile
backup-switch = Switch to { $name }
backup-imported = The backup is imported.
backup-counts = Added { $added }, and brought { $updated } up to date. You already had { $known }.
backup-left-out = Left out
backup-foreign = That is not a backup from Komadai. Nothing was changed.
backup-unreadable = That backup is not whole JSON in UTF-8, as Komadai exports it. Nothing was changed.
backup-version = That backup is from another version of Komadai. Nothing was changed.
backup-damaged = The part “{ $name }” of that file is damaged. Nothing was changed.
backup-bad-value = The part “{ $name }” is damaged.
backup-bad-game = The game on line { $line } is damaged, in its “{ $part }”.
backup-cut-short = The file is cut short, so some of its games are missing.
backup-long-line = A line of the file is over { $most } MiB, so it was read no further.
backup-storage-granted = ✓ This browser has agreed to keep your games, even when its disk runs low.
backup-storage-unsure = This browser may clear your games if its disk runs low, or you stay away for long.
backup-storage-declined = The browser has not agreed. It may once this site is bookmarked or on the home screen. Keep a backup meanwhile.
backup-persist = Ask it to keep them

## Profiles

profile-switch = Switch profile
profile-unnamed = Me
profile-imported = From a backup
profile-who = Who is playing?
profile-explained = Each person has their own games, progress and settings, in this browser.
profile-backup = Export or import a profile.
profile-add = Add someone
profile-new = New profile
profile-create = Add
profile-edit = Edit
profile-editing = Edit profile
profile-name = Name
profile-face = Face
profile-back = Back
profile-close = Close
profile-remove = Remove
profile-in-use = To remove this profile, switch to another first.
profile-removed = Removed
profile-restore = Bring back
profile-erase = Erase…
profile-erase-title = Erase { $name } for good?
profile-erase-detail = All their games and progress will be deleted from this browser. This cannot be undone.
profile-unsaved = This browser will not store profiles.
face-smile = Smile
face-cat = Cat
face-dog = Dog
face-rabbit = Rabbit
face-panda = Panda
face-fox = Fox
face-frog = Frog
face-penguin = Penguin
face-unicorn = Unicorn
face-dinosaur = Dinosaur
face-rocket = Rocket
face-flower = Flower

## Training, openings and progress

train-so-far = { $at } of { $count } done. Go on.
train-done = Done for today!
train-skipped = All skipped
train-try-one = A day counts once you have tried an exercise.
train-again = There will be more whenever you come back.
train-opponent = Play { $name } (level { $number })
exercise-puzzle = A puzzle
exercise-fault = From your games
exercise-opening = An opening
exercise-open = to do
exercise-clean = solved
exercise-missed = will come again
rating-no-games = Finish an even game to be rated.
rating-no-puzzles = Try a puzzle to be rated.
rating-graph = Your rating, from { $from } to { $to }
insight-results = { $wins } won, { $draws } drawn, { $losses } lost
train-passed-over = That exercise is passed over: { $clause }.
