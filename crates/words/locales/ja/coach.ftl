### What the coach says. `$game` is animal, minishogi or shogi.

## The pieces of the games on bitboards. The others go by their descriptions.

kind-pawn = 歩
kind-lance = 香車
kind-knight = 桂馬
kind-silver = 銀
kind-gold = 金
kind-bishop = 角
kind-rook = 飛車
kind-king = 玉
kind-tokin = と金
kind-promoted_lance = 成香
kind-promoted_knight = 成桂
kind-promoted_silver = 成銀
kind-horse = 馬
kind-dragon = 龍
kind-chick = ひよこ
kind-elephant = ぞう
kind-giraffe = きりん
kind-lion = ライオン
kind-hen = にわとり

## Moves

spoken-drop = { $side }が{ $to }に{ $kind }を打ちました
spoken-step = { $side }の{ $kind }が{ $from }から{ $to }へ動きました
spoken-capture = { $side }の{ $from }の{ $kind }が{ $to }の{ $captured }を取りました
spoken-pass = { $side }がじっと（パス）をしました
spoken-igui = { $side }の{ $from }の{ $kind }が{ $captured }を居喰いしました
spoken-sweep = { $side }の{ $kind }が{ $from }から{ $to }へ動き、{ $captured }を取りました
spoken-plain = { $action }。
spoken-promotion = { $action }。{ $promoted }になりました。
spoken-check = 王手です。

## Hints

advice-drop = { $to }に{ $kind }を打ちましょう。
advice-step = { $kind }を{ $to }へ動かしましょう。
advice-capture = { $kind }で{ $captured }を取りましょう。
advice-pass = じっと（パス）をしましょう。
advice-igui = { $kind }で{ $captured }を居喰いしましょう。
advice-sweep = { $kind }を{ $to }へ動かして、{ $captured }を取りましょう。
advice-win = { $moves ->
    [1] これで勝ちです！
   *[other] あと{ $moves }回指せば勝てます。
}
advice-draw = これで互角を保てます。
advice-loss = これがいちばん粘れる手です。
advice-best = これがいちばんよい手です。
advice-declare = 入玉宣言をしましょう。

## Threats

threat-win = { $side }は{ $to }の{ $kind }で勝ちをねらっています。
threat-mate = { $side }は{ $to }の{ $kind }から始まる{ $plies }手詰をねらっています（詰めろ）。
threat-capture = { $side }は{ $to }の{ $captured }を取ろうとしています。

## Endings

ending-repetition-draw = 同じ局面が{ $count }回現れました（千日手）。
ending-repetition = 同じ局面が{ $count }回現れたので、千日手で{ $loser }の負けです。
ending-declaration-draw = { $mover }が入玉宣言をして、点数により引き分けです。
ending-declaration = { $mover }が入玉宣言をして、点数により勝ちました。
ending-false-declaration = { $mover }は条件を満たさずに入玉宣言をしました。
ending-move-limit = 手数が上限の{ $count }手に達しました。
ending-agreement = 合意により引き分けです。
ending-checkmate = { $loser }の玉が詰みました。
ending-no-moves = { $loser }には指せる手がありません。
ending-perpetual-check = { $loser }の連続王手の千日手（反則）です。
ending-lion = { $winner }がライオンをつかまえました。
ending-try = { $game ->
    [animal] { $winner }のライオンがトライしました。
   *[other] { $winner }の玉がトライしました。
}
ending-king-captured = { $loser }の玉がなくなりました。
ending-check = { $winner }が王手をかけたので、勝ちです。
ending-bare-king = { $loser }は玉だけになりました（駒枯れ）。
ending-bare-kings = 両者とも玉だけになりました。
ending-perpetual-attack = { $loser }が攻めを続けて同じ局面を繰り返しました（反則）。
ending-timeout = { $loser }の時間切れです。
ending-resignation = { $loser }が投了しました。
ending-foul = { $loser }の反則です。

## Entered kings

impasse-draw = 相入玉で、先手{ $black }点、後手{ $white }点。持将棋で引き分けです。
impasse-win = 相入玉で、先手{ $black }点、後手{ $white }点。{ $winner }の勝ちです。
declaration-count = { $side }が入玉しています。敵陣の駒は{ $needed }枚中{ $pieces }枚、点数は{ $to_win }点中{ $points }点です。
declaration-wins = いま宣言すれば勝ちです。
declaration-draws = いま宣言すると引き分けです。勝つには{ $points }必要です。
declaration-needs = 宣言に足りないもの：{ $missing }。
and-also = { $first }、{ $second }
and-piece = { $first }と{ $second }
many-pieces = 駒{ $count }枚
more-points = あと{ $count }点
needs-pieces = 敵陣の駒があと{ $count }枚
needs-points-to-draw = 引き分けまで{ $points }
needs-no-check = 王手の解消
needs-the-move = 手番

## Puzzles

task-mate = { $plies }手詰
task-mate-within = { $plies }手以内の詰み
task-mate-bare = { $plies }手詰（玉方の持ち駒なし）
task-win = { $moves }回で勝つ
mate-no-check = 王手になっていません。詰将棋では王手を続けます。
mate-on-course = { $game ->
    [animal] いいね！ あと { $moves }かいで かてるよ。
    [gorogoro] いいね！ あと { $moves }かいの おうてで つみだよ。
   *[other] いい手です。あと{ $moves }回の王手で詰みます。
}
mate-never = { $game ->
    [animal] これでは勝ちきれません。
   *[other] これではもう詰みません。
}
mate-too-late = { $game ->
    [animal] まだ勝てますが、手数がかかりすぎます。
   *[other] これでは手数内に詰みません。
}
mate-unproved = これでは詰みが見つかりません。
mate-futile = 詰みです！ 合駒をしても取られるだけです（無駄合）。
hint-held = 持ち駒の{ $kind }を使います。
hint-standing = { $from }の{ $kind }を使います。
hint-square = 行き先は{ $to }です。
hint-promote = 成りましょう。
hint-decline = 成ってはいけません。
theme-gold_on_head = 頭金
theme-gold_silver_net = 金銀の連係
theme-rook_drop = 飛車打ち
theme-bishop_drop = 角打ち
theme-knight_mate = 桂で詰ます
theme-dragon_mate = 龍で詰ます
theme-horse_mate = 馬で詰ます
theme-sacrifice = 捨て駒
theme-pawn_drop_sacrifice = 歩の打ち捨て
theme-major_sacrifice = 大駒捨て
theme-discovered_check = 開き王手
theme-double_check = 両王手
theme-promotion = 成り
theme-declined_promotion = 不成
theme-pin = ピン（動けない守り駒）
theme-edge_mate = 盤の端での詰み
theme-open_mate = 盤の中ほどでの詰み
theme-catch = キャッチ
theme-try = トライ
theme-drop = もちごまをうつ
theme-hen = にわとり
theme-quiet_move = しずかな一手
theme-tactics = 手筋すべて
theme-hanging_piece = ただ取り
theme-exchange = 駒得の交換
theme-fork = 両取り
theme-pinned_piece = 動けない駒をねらう
theme-skewer = 串刺し
theme-discovered_attack = 開き当たり
theme-trapped_piece = 駒を捕まえる
theme-removed_defender = 守り駒をはがす
theme-overloaded_defender = 守り駒をそらす
theme-drop_hole = 敵陣への打ち込み
theme-dangling_pawn = 垂れ歩
theme-striking_pawn = たたきの歩
theme-focal_pawn = 焦点の歩
theme-breakthrough = 成り込み
theme-edge_attack = 端攻め
theme-mino = 美濃崩し
theme-yagura = 矢倉崩し
theme-anaguma = 穴熊崩し
theme-boat = 舟囲い崩し
theme-defence = 詰めろを受ける
theme-hisshi = 必至
theme-long_mate = 実戦の長手数詰

## Lessons. The children's courses are of Animal Shogi and Goro Goro, and their Japanese is kana.

lesson-right = { $game ->
    [animal] よく できました！
    [gorogoro] よく できました！
   *[other] 正解です。
}
lesson-other-piece = { $game ->
    [animal] それは { $used }だよ。{ $wanted }を つかってね。
    [gorogoro] それは ちがう こまだよ。
   *[other] それは{ $used }です。{ $wanted }を使いましょう。
}
lesson-other-square = { $game ->
    [animal] ほしの ところへ いこう。
    [gorogoro] ほしの ところへ いこう。
   *[other] そこは{ $reached }です。行き先は{ $wanted }です。
}
lesson-other-origin = それは{ $used }の駒です。{ $wanted }の駒を動かしましょう。
lesson-takes-nothing = { $game ->
    [animal] つかまえられなかったね。あおい どうぶつの ところへ すすもう。
    [gorogoro] とれなかったね。あいての こまの ところへ すすもう。
   *[other] その手では駒を取れていません。
}
lesson-must-not-take = それは駒を取る手です。別の方法を探しましょう。
lesson-must-promote = { $game ->
    [animal] ひよこは いちばん おくで にわとりに なるよ。
    [gorogoro] まだ へんしん していないよ。あたらしい こまを えらんでね。
   *[other] 駒が成っていません。
}
lesson-must-not-promote = 成ってしまいました。ここでは成らないほうがよい場面です。
lesson-must-drop = { $game ->
    [animal] もっている どうぶつを つかってね。
    [gorogoro] もっている こまを おいてね。
   *[other] それは盤上の駒を動かす手です。持ち駒を打ちましょう。
}
lesson-must-not-drop = それは持ち駒を打つ手です。盤上の駒を動かしましょう。
lesson-must-check = { $game ->
    [gorogoro] おうてに なっていないよ。
   *[other] 王手になっていません。
}
lesson-loses = { $game ->
    [animal] あっ！ あおい { $kind }に ライオンが つかまっちゃった。
    [gorogoro] あっ！ きみの おうさまが つみに なっちゃった。
   *[other] { $reply }{ $ending }
}
lesson-loses-to-try = あっ！ あおい ライオンに トライ されちゃった。
lesson-not-won = { $game ->
    [animal] それでは まだ かてないよ。もういちど みてみよう。
    [gorogoro] それでは つみに ならないよ。もういちど みてみよう。
   *[other] { $reply }詰みではありませんでした。
}
lesson-ended = { $game ->
    [animal] しょうぶが おわっちゃった。ここでは べつの ことを やってみよう。
    [gorogoro] しょうぶが おわっちゃった。ここでは べつの ことを やってみよう。
   *[other] { $ending }課題とはちがう結果です。
}
lesson-stars-lost = { $game ->
    [animal] そこからは ほしを ぜんぶ とれないよ。
    [gorogoro] そこからは ほしを ぜんぶ とれないよ。
   *[other] そこからでは星を全部は取れません。
}
lesson-stars-late = { $game ->
    [animal] ほしまで { $moves }かいで いける うごきかたが あるよ。
    [gorogoro] { $moves }かいで とれる うごきかたが あるよ。
   *[other] そこからでは、合計{ $moves }手で星を全部は取れません。
}
lesson-build-idle = その手ではどの駒も目標に近づきません。むだな手を指す余裕はありません。
lesson-build-blocks = その手はほかの駒のじゃまになります。順番を変えてみましょう。
lesson-moves-left = あと{ $moves }手です。
lesson-gain-loses = { $reply }差し引き{ $points }点の駒損になります。
lesson-gain-nothing = { $reply }駒得にはなりません。
lesson-gain-less = それでは{ $points }点の得ですが、{ $wanted }点得する手があります。
lesson-mated = { $plies ->
    [1] { $reply }これで詰みです。
   *[other] { $reply }ここから{ $plies }手で詰まされます。
}
lesson-mere-check = { $reply }王手をかけても、自玉の危険は残ったままです。
lesson-must-not-check = それは王手です。まだ詰まないので、王手ではない手を探しましょう。
lesson-no-threat = 詰めろになっていません。続けてもう1手指せても、詰みがありません。
lesson-threat-lifted = { $reply }これで受かるので、必至ではありません。
lesson-line-other = ここで練習する手筋とはちがう手です。
lesson-found = { $game ->
    [gorogoro] そうだね。あと { $count }つ！
   *[other] そうです。あと{ $count }つです。
}
lesson-tapped-square = そこは{ $square }です。
lesson-tapped-piece = { $game ->
    [gorogoro] それは ちがう こまだよ。
   *[other] それは{ $kind }です。
}
lesson-tapped-nothing = { $game ->
    [gorogoro] そこに こまは ないよ。
   *[other] そこに駒はありません。
}

## A clause as a sentence

full-stop = { $clause }。

## Records

game-summary = { $black } 対 { $white }（{ $plies }手）
recorded-foul = 反則手：{ $to }{ $kind }
recorded-points = 点数で{ $winner }の勝ちです。
recorded-impasse = 持将棋です。
recorded-limit = 手数の上限で引き分けです。
recorded-forfeit = { $winner }の不戦勝です。
recorded-no-mate = 不詰です。
recorded-stopped = ここで中断しました。
diagram-turn = { $side }番
diagram-hand = { $side }：{ $held }
diagram-mover = { $side }（手番）：{ $held }

## Analysis

source-table = 完全解析
table-offline = この局面の解析結果を読み込むには接続が必要です
value-won = { $side }の勝ち
value-mate = { $side }勝ち（{ $plies }手で詰み）
value-win = { $side }勝ち（あと{ $plies }手）
value-draw = 引き分け
value-winning = { $side }勝勢

## Mate problems

search-shortest = { $side }の{ $plies }手詰です。
search-mate = { $side }に{ $plies }手以内の詰みがあります。もっと短い詰みがないかは、時間内に確かめられませんでした。
search-futile = 最後の王手への合駒は取られるだけの無駄合なので、手数に数えません。
search-classical = { $side }の{ $plies }手詰です。ただし、{ $longest }手かかる変化（変長）があります。
search-classical-within = { $side }の{ $plies }手詰です。ただし、{ $longest }手以内の変化（変長）があります。もっと短い詰みがないかは、時間内に確かめられませんでした。
search-longer = 長いほうの変化です。駒が余らず、捨駒の多い手順を作意としています。
search-no-king = { $side }の手番ですが、相手に詰ます玉がありません。
search-bare = 注意：書かれたとおり、玉方の持ち駒なしで解きました。残りの駒をすべて玉方に持たせるには --rest を付けてください。
search-no-mate = { $side }からの詰みはありません。
search-unknown = 時間内には、{ $side }からの詰みがあるかどうかわかりませんでした。
problem-sound = 余詰はありません。
problem-cooked = 余詰が{ $count }通りあります。
problem-unsettled = 余詰は見つかりませんでしたが、時間内には調べきれませんでした。
problem-left-over = 駒余り：{ $list }。
problem-removable = 次の駒は、どれか1枚を除いても作意が変わりません（飾り駒）：{ $list }。
problem-open-checks = 調べきれなかった王手：{ $list }。
problem-open-pieces = 飾り駒かどうか調べきれなかった駒：{ $list }。
problem-held = { $count ->
    [1] { $kind }
   *[other] { $kind }{ $count }枚
}
problem-piece = { $square }の{ $kind }
problem-list = { $first }、{ $second }
tree-solution = 作意です。
tree-defence = 変化：{ $plies }手目で詰みます。
tree-defence-within = 変化：{ $plies }手目までに詰みます。
tree-futile = 無駄合：ここに何を合駒しても、取って同じように詰みます。
tree-cook = { $ply }手目の余詰：これでも詰みます。
tree-last-move = これでも詰みます（最終手の余詰は許されます）。
tree-detour = { $ply }手目の迂回手順：作意に戻るので、余詰にはなりません。
tree-promotion = { $ply }手目は成・不成が非限定です。余詰にはなりません。
tree-distance = { $ply }手目は打つ場所が非限定です。余詰にはなりません。
tree-refuted = 紛れ：{ $answer }で詰みません。
tree-fails = 紛れ：この王手では詰みません。
tree-unsettled = この王手は、時間内に調べきれませんでした。
hisshi-forced = { $side }の{ $plies }手必至です。この手順のあとは、どう受けても詰みます。
hisshi-needless = 必至をかけるまでもありません。
hisshi-none = { $side }から5手以内の必至はありません。
hisshi-unknown = 時間内には、{ $side }からの必至があるかどうかわかりませんでした。
tsumero-none = { $side }の玉に詰めろはかかっていません。
tsumero-unknown = 時間内には、{ $side }の玉が詰めろかどうかわかりませんでした。
tsumero-exact = 詰めろです。{ $side }は{ $first }からの{ $plies }手詰を狙っています。
tsumero-within = 詰めろです。{ $side }は{ $first }から{ $plies }手以内の詰みを狙っています。
tsumero-hisshi = 受けはなく、必至です。
tsumero-checks = 受けはありません。{ $side }は王手を続けるしかありません。
tsumero-doubtful = 受けは見つかっていませんが、調べきれていません。
tsumero-defences = 受けは{ $count }通りです。
tsumero-some-defences = 受けは少なくとも{ $count }通りあります。

## Review

verdict-plain = { $mark }。
verdict-chances = { $mark }。{ $side }の勝率が{ $before }%から{ $after }%に下がります。
verdict-exact = { $game ->
    [animal] おしい！
   *[other] { $mark }。「{ $was }」が「{ $is }」に変わります。
}
better-plain = { $game ->
    [animal] { $kind }を つかってみよう。
   *[other] 代えて{ $better }がまさりました。
}
better-because = { $game ->
    [animal] { $kind }を つかってみよう。
   *[other] 代えて{ $better }と、{ $purpose }手がまさりました。
}
reason-mate = { $plies ->
    [1] これで詰みです。
   *[other] ここから{ $plies }手詰です。
}
reason-material = 駒得になります。
reason-motif = { $motif }です。
reason-purpose = { $purpose }手です。
purpose-defends = 詰みを防ぐ
purpose-takes = { $to }の{ $captured }を取る
purpose-instead = { $kind }のほうで取る
purpose-threatens = { $plies }手詰の詰めろをかける
purpose-saves = 取られそうな{ $kind }を逃がす
purpose-protects = { $first }にひもをつける
purpose-guards = { $square }の地点を守る
purpose-attacks = { $first }に当てる
praise-mate = お見事、{ $plies }手詰を見つけました。
praise-sacrifice = 好手です。{ $to }の{ $kind }は取られますが、それでもこれが最善です。
praise-only = { $game ->
    [animal] ⭐ これしかない、いい て！
   *[other] この一手です。ほかの手は、どれも形勢を大きく損ねます。
}
piece-on = { $square }の{ $kind }
fact-declaration = { $side }は入玉宣言ができました。
fact-missed-mate = { $side }には{ $move }からの{ $plies }手詰がありました。
fact-missed-win = { $game ->
    [animal] ⭐ { $side }は、{ $kind }{ $icon }で かてたよ。
   *[other] { $side }は{ $move }から、{ $plies }手で勝てました。
}
fact-ignored-threat = 詰めろが受かっていません。{ $side }に{ $move }からの{ $plies }手詰があります。
fact-allowed-mate = 頓死です。{ $side }に{ $move }からの{ $plies }手詰が生じます。
fact-allowed-win = { $game ->
    [animal] 🦁 あぶない！ { $side }が、{ $kind }{ $icon }で かてるよ。
   *[other] { $side }は{ $move }から、{ $plies }手で勝てるようになります。
}
fact-race = 一手負けです。{ $mover }は{ $own }手詰の詰めろをかけましたが、手番の{ $side }に{ $move }からの{ $plies }手詰があります。
fact-slower = 一手負けです。{ $mover }は、この手、{ $next }などの詰めろ、詰ましで3手かかります。{ $side }は、{ $move }の詰めろ（{ $plies }手詰）、詰ましの2手です。
fact-hanging = { $game ->
    [animal] { $icon } ➜ { $prey } { $captured }が { $kind }に つかまるよ。
   *[other] { $to }の{ $captured }を、{ $side }の{ $kind }にただで取られます。
}
fact-bad-exchange = { $game ->
    [animal] { $icon } ➜ { $prey } { $captured }が { $kind }に つかまるよ。
   *[other] { $to }の{ $captured }を{ $side }の{ $kind }に取られると、取り返しても駒損です。
}
fact-bad-trade = { $game ->
    [animal] { $icon } ➜ { $prey } { $captured }が { $kind }に つかまるよ。
   *[other] { $to }で{ $side }の{ $kind }に取り返されると、{ $mover }は{ $bought }と{ $captured }の交換で駒損です。
}
fact-allowed-now = 次に{ $side }が{ $move }と指すと、{ $motif }です。
fact-allowed-later = このあと{ $lead }と進むと、{ $side }の{ $move }が{ $motif }です。
fact-missed-now = { $side }はここで{ $move }と指せば、{ $motif }でした。
fact-missed-later = ここで{ $lead }と進めれば、{ $side }の{ $move }が{ $motif }でした。
motif-fork = { $first }と{ $second }の両取り
motif-knight-fork = { $first }と{ $second }をねらう「ふんどしの桂」
motif-silver-fork = { $first }と{ $second }をねらう「割り打ちの銀」
motif-king-and-rook = { $first }と{ $second }をねらう王手飛車
motif-king-and-rook-close = 玉飛接近をとがめる、{ $first }と{ $second }の両取り
motif-pin = { $second }を背にした{ $first }を動けなくする手
motif-pinned = { $second }を背にして動けない{ $first }をねらう手
motif-skewer = { $first }と、その後ろの{ $second }の串刺し
motif-discovery = { $first }の利きを通して{ $second }をねらう手
motif-removal = { $second }を守る{ $first }をはがす手
motif-overload = { $second }を守る{ $first }を{ $to }へ誘い出す手
motif-trap = 逃げ場のない{ $first }をとらえる手
motif-joining = 取らせて{ $square }に歩を打つ「継ぎ歩」の手筋
motif-focal = { $first }と{ $second }の利きが重なる「焦点の歩」
motif-striking = { $first }を動かす「たたきの歩」
motif-dangling = { $square }にと金を作る「垂れ歩」
motif-file = { $to }に{ $promoted }を作る、{ $file }筋の突破
motif-promotion = { $to }に{ $promoted }を作る手
motif-castle = { $first }をはがして、玉を守る金銀を{ $had }枚から{ $left }枚にする囲い崩し
motif-edge = 玉に近い{ $file }筋からの端攻め
motif-pawn-exchange = { $file }筋を通して一歩を手にする、飛車先の歩交換
motif-tempo = { $first }に当てて先手を取る手
motif-hole = { $first }が動いてできたすきへの打ち込み
motif-threat = { $plies }手詰の詰めろ
motif-hisshi = 受けのない必至
fact-needless-check = 王手は追う手です。{ $flight }と逃げられて、玉の逃げ道が{ $had }マスから{ $has }マスに増えます。
fact-king-caught = { $icon } ➜ { $prey } あぶない！ { $captured }が { $kind }に つかまるよ。
fact-by-the-table = ⭐ { $kind }{ $icon }に、もっと いい てが あったよ。
fact-guarded = { $to }には{ $kind }が利いていました。
fact-outnumbered = { $to }には{ $kind }が利いていて、取り返しても詰みません。
fact-way-out = 玉の逃げ道の{ $to }に、こちらの駒が利いていません。
fact-blocked = 離れた王手には、{ $to }の合駒があります。
lion-runs = 🦁💨 ライオンが にげちゃった。
fact-unsupported = { $to }の{ $kind }には、ひもがついていませんでした。
fact-missed-capture = { $game ->
    [animal] { $icon } ➜ { $prey } { $kind }で { $captured }を つかまえられたよ。
   *[other] { $side }は{ $kind }で{ $to }の{ $captured }を取れば駒得でした。
}
fact-material-lost = このあとの手順で{ $to }の{ $captured }を{ $side }の{ $kind }に取られ、最善手にくらべて{ $mover }が{ $points }点の駒損です（歩1点、飛車10点）。
fact-material-missed = 最善の手順なら{ $side }の{ $kind }が{ $to }の{ $captured }を取り、実戦の手にくらべて{ $points }点の得でした（歩1点、飛車10点）。
fact-exchange-lost = このあと{ $to }での取り合いは、{ $mover }が{ $side }に{ $won }を渡して{ $given }を取るだけの駒損になります。
fact-exchange-missed = 最善の手順なら、{ $to }での取り合いは{ $side }が{ $given }を渡して{ $won }を取る駒得でした。
fact-left-attacked = 当たりになっていた{ $to }の{ $captured }を逃がさなかったため、このあと{ $side }に{ $move }と取られます。
fact-declined = { $to }の{ $kind }は、成って{ $promoted }にできました。
fact-wrong-piece = { $to }には{ $kind }で十分で、{ $spent }は持ち駒に残せました。
fact-positional = 詰みや両取り、駒損はこの手順には現れません。形勢判断による差です。
fact-exposed = 示した手順の最後では、{ $side }玉のまわりの{ $played }マスに相手の駒が利いています。最善手なら{ $best }マスでした。
fact-slackened = 示した手順の最後では、相手玉のまわりで{ $side }の駒が利くのは{ $played }マスです。最善手なら{ $best }マスでした。
inspect-no-king = 盤上に玉がありません。
report-points = 勝負の分かれ目
term-fork = 両取り
meaning-fork = 1枚の駒で2枚を同時にねらう手です。逃げられるのは片方だけです。
term-pin = 動けない駒（ピン）
meaning-pin = 飛・角・香にねらわれた駒が、後ろにもっと大事な駒があるために動けない形です。
term-skewer = 串刺し（田楽刺し）
meaning-skewer = 飛・角・香で大事な駒をねらい、逃げたら後ろの駒を取る手です。
term-discovery = 開き当たり
meaning-discovery = 駒を動かして後ろの駒の利きを通し、2枚で同時にねらう手です。
term-overload = 守り駒の負担
meaning-overload = 2つの仕事を持つ駒に片方をさせて、もう片方をあきらめさせる手筋です。
term-dangling = 垂れ歩
meaning-dangling = 目当てのマスの一歩手前に歩を打ち、次にと金を作る手筋です。
term-joining = 継ぎ歩
meaning-joining = 歩を捨てて相手の歩を前に出させ、その頭にもう1枚歩を打つ手筋です。
term-striking = たたきの歩
meaning-striking = 駒の頭に歩を打つ手筋です。取っても逃げても、その駒は持ち場を離れます。
term-focal = 焦点の歩
meaning-focal = 相手の駒の利きが重なるマスに歩を打つ手筋です。どれで取っても、ほかの駒の利きをふさぎます。
term-castle = 囲い
meaning-castle = 玉のまわりを守る金銀の形です。1枚はがされるごとに詰みやすくなります。
term-edge = 端攻め
meaning-edge = 守り駒の少ない端の筋から攻める方法です。
term-pawn-exchange = 飛車先の歩交換
meaning-pawn-exchange = 飛車の前の歩を交換すると、飛車の利きが敵陣まで通り、歩が手に入ります。
term-tempo = 先手を取る
meaning-tempo = 相手が応じるしかない手を指せば、手番を渡さずにすみます。
term-race = 寄せ合い
meaning-race = おたがいに玉を攻め合う形です。王手の連続を1手として手数を数え、相手が速ければ先に受けます。
term-chase = 王手は追う手
meaning-chase = 詰まない王手は、玉を安全な所へ逃がしがちです。先に逃げ道をふさぎましょう。
term-hisshi = 必至
meaning-hisshi = どう受けても次に詰む形です。かけられた側は、先に相手を詰ますしかありません。
term-threat = 詰めろ
meaning-threat = 受けなければ、次に王手の連続で詰む形です。
practice-mates = { $game ->
    [animal] ⭐ ライオンを つかまえる
   *[other] 詰将棋
}
practice-defence = { $game ->
    [animal] 🦁 ライオンを まもる
   *[other] 玉の守り方
}
practice-captures = { $game ->
    [animal] 🐤 どうぶつを つかまえる
   *[other] 駒の損得
}
practice-forks = 両取り
practice-pawns = 歩の手筋
practice-pins = 動けない駒
practice-pawn-strikes = たたきの歩と焦点の歩
practice-edge = 端攻め
practice-race = 寄せ合い
practice-castles = 囲い
practice-promotion = 突破と成り込み
practice-drops = 駒の打ち方
practice-net = 玉は包むように寄せる
practice-impasse = 入玉
practice-repetition = 千日手
report-good = 好手
report-accuracy = 正確さ：{ $percent }%。
report-practise = 練習するなら：{ $topic }（/{ $path }）
report-others = そのほかの疑問手
report-clean = { $plies }手のなかに疑問手は見つかりませんでした。
report-then = その後：
report-better = 最善：
report-dated = { $name }（{ $ply }手目）
report-marks = 悪手{ $blunders }、疑問手{ $mistakes }、緩手{ $inaccuracies }

## Training

task-gain = 次の一手
task-defence = 詰めろを受けよう
task-hisshi = 一手必至
task-fault = { $game ->
    [animal] もっと いい てを さがそう！
    [gorogoro] もっと いい てを さがそう！
   *[other] もっとよい手を探そう
}
task-missed-mate = { $game ->
    [animal] ここで かてるよ！
    [gorogoro] ここで かてるよ！
   *[other] 逃した詰みを見つけよう
}
task-line = { $opening }：{ $line }
brief-gain = 駒得や優勢につながる手があります。王手でなくてもかまいません。
brief-defence = 詰めろがかかっています。詰みを消す手を見つけましょう。
brief-hisshi = 王手をかけずに、受けのない詰めろをかけましょう。
brief-fault = { $game ->
    [animal] きみの たいきょくの ばめんだよ。
    [gorogoro] きみの たいきょくの ばめんだよ。
   *[other] あなたの対局の局面です。実戦では{ $played }と指しました。悪くない手ならどれでも正解です。
}
brief-line = 定跡どおりに指しましょう。次の手はヒントで見られます。
brief-trap = 相手が定跡を外れたところです。とがめましょう。
drill-right = { $game ->
    [animal] よくできました！
    [gorogoro] よくできました！
   *[other] 正解です。
}
drill-also = 用意した手順とは違いますが、これも正解です。
drill-onward = { $game ->
    [animal] そのちょうし！
    [gorogoro] そのちょうし！
   *[other] その調子です。続けましょう。
}
drill-stronger = { $game ->
    [animal] もっと いい てが あるよ。
    [gorogoro] もっと いい てが あるよ。
   *[other] もっとよい手があります。
}
drill-same = { $game ->
    [animal] まえと おなじ てだよ。ほかの てを さがそう！
    [gorogoro] まえと おなじ てだよ。ほかの てを さがそう！
   *[other] 実戦と同じ手です。ほかの手を探しましょう。
}
drill-defended = 正解です。これで詰みはありません。
drill-mated = まだ{ $plies }手詰が残っています。
drill-put-off = その王手は先延ばしにすぎません。詰めろを消す手を探しましょう。
drill-lifted = これで受かってしまいます。
drill-no-checks = 王手は必至になりません。王手をかけずに玉を包みましょう。
drill-no-threat = その手は詰めろになっていません。
drill-aside = それも一局ですが、この定跡の手は別にあります。
drill-line-done = 定跡はここまでです。
grade-kyu = { $number }級
grade-dan = { $number }段
grade-range = { $from }〜{ $to }
phase-opening = 序盤
phase-middlegame = 中盤
phase-endgame = 終盤

## Kinds of fault, by their names in the code

fault-MissedMate = 詰み逃し
fault-Ending = 千日手
fault-MissedDeclaration = 入玉宣言の見落とし
fault-IgnoredThreat = 詰めろの見落とし
fault-AllowedMate = 頓死
fault-HangingPiece = 駒のただ取られ
fault-Fork = 両取りの見落とし
fault-MissedCapture = 駒の取り逃し
fault-MissedFork = 両取りの逃し
fault-Pin = 動けない駒
fault-Skewer = 串刺し
fault-DiscoveredAttack = 開き当たり
fault-TrappedPiece = 駒が捕まる形
fault-RemovedDefender = 守り駒はがし
fault-OverloadedDefender = 守り駒の負担
fault-KingAndRook = 玉飛接近
fault-DanglingPawn = 垂れ歩
fault-JoiningPawn = 継ぎ歩
fault-StrikingPawn = たたきの歩
fault-FocalPawn = 焦点の歩
fault-BrokenCastle = 囲い崩し
fault-OpenFile = 筋の突破
fault-EdgeAttack = 端攻め
fault-PawnExchange = 飛車先の歩交換
fault-Tempo = 後手を引く手
fault-LosingExchange = 駒損の交換
fault-DropHole = 打ち込みのすき
fault-WrongPiece = 打つ駒の選び方
fault-NeedlessCheck = 追う王手
fault-Hisshi = 必至
fault-MatingRace = 一手負け
fault-Material = 駒損
fault-MateThreat = 詰めろを許す手
fault-Promotion = 成り
fault-MissedThreat = 詰めろの逃し
fault-ExposedKing = 玉の薄さ
fault-SlackenedAttack = 攻めの緩み
fault-Positional = その他
