### On the pages of Animal Shogi, each of these takes the place of the message without `-animal`.

tap-a-piece-animal = どうぶつを さわると、いける ところが わかるよ。
thinking-headline-animal = かんがえちゅう…
your-move-animal = きみの ばん
to-move-animal = { $side }の ばん
drawn-headline-animal = ひきわけ
computer-wins-animal = コンピューターの かち
you-win-animal = きみの かち！
you-name-animal = きみ
side-wins-cheer-animal = { $side }の かち！
blocked-computer-animal = コンピューターの ばんだよ。
blocked-computers-piece-animal = それは あいての どうぶつ。きみは { $side }だよ。
blocked-turn-animal = いまは { $side }の ばんだよ。
suggest-new-animal = はじめて かったね！
suggest-up-animal = { $count }かい つづけて かったね！ つぎは { $name }だよ。
suggest-down-animal = { $name }と あそんでみよう。
play-again-animal = もういっかい
more-lessons-animal = つぎの レッスン
tool-undo-animal = もどす
tool-resign-animal = こうさん
puzzle-defender-animal = あいて
redo-button-animal = すすめる
why-not-animal = いまの て、どう？
why-not-fine-animal = いい てだよ。
