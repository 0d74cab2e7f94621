### Sharing, printing and the viewer. These are loaded only where they are needed, and scripts cannot select among variants.

share-long = This link has { $count } characters, and some chat programs will cut it short.
share-losses = The link and the viewers cannot hold { $losses }.
share-preparing = Preparing it…
share-copied = Copied: { $what }.
share-making = Making the { $kind }…
share-saved = Saved as { $name }.
share-frame-title = { $game } viewer
print-preparing = Preparing the pages…
print-ready = The pages are ready to print.
print-after = After move { $ply }
print-handicap = Handicap
print-result = Result
print-problems = { $game } problems
print-numbered = { $number }. { $task }
print-name = Name
print-answers = Answers
print-progress = Preparing problem { $number }…
print-left-out = Left out, as no mate was found: { $count }.
print-none = no mate was found in these problems
embed-unfetched = the page could not fetch { $address }
embed-large = a record may have at most { $most } MiB
embed-locked = To try your own moves, choose “Open in analysis”.
share-failed = Not done: { $reason }.
