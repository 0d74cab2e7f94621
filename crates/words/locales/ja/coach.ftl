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

ending-repetition-draw = { $game ->
    [animal] おなじ かたちが { $count }かい でたよ。
   *[other] 同じ局面が{ $count }回現れました（千日手）。
}
ending-repetition = 同じ局面が{ $count }回現れたので、千日手で{ $loser }の負けです。
ending-declaration-draw = { $mover }が入玉宣言をして、点数により引き分けです。
ending-declaration = { $mover }が入玉宣言をして、点数により勝ちました。
ending-false-declaration = { $mover }は条件を満たさずに入玉宣言をしました。
ending-move-limit = 手数が上限の{ $count }手に達しました。
ending-agreement = { $game ->
    [animal] ふたりで ひきわけに したよ。
   *[other] 合意により引き分けです。
}
ending-checkmate = { $loser }の玉が詰みました。
ending-no-moves = { $game ->
    [animal] { $loser }は もう うごけないよ。
   *[other] { $loser }には指せる手がありません。
}
ending-perpetual-check = { $loser }の連続王手の千日手（反則）です。
ending-lion = { $winner }が ライオンを つかまえたよ。
ending-try = { $game ->
    [animal] { $winner }の ライオンが トライしたよ。
   *[other] { $winner }の玉がトライしました。
}
ending-king-captured = { $loser }の玉がなくなりました。
ending-check = { $winner }が王手をかけたので、勝ちです。
ending-bare-king = { $loser }は玉だけになりました（駒枯れ）。
ending-bare-kings = 両者とも玉だけになりました。
ending-perpetual-attack = { $loser }が攻めを続けて同じ局面を繰り返しました（反則）。
ending-abandoned = { $loser }が退席しました。
ending-abandoned-draw = 対局者の退席により引き分けです。
ending-adjudicated = 主催者の判定で{ $winner }の勝ちです。
ending-adjudicated-draw = 主催者の判定で勝負なしです。
ending-timeout = { $game ->
    [animal] { $loser }の じかんが なくなったよ。
   *[other] { $loser }の時間切れです。
}
ending-resignation = { $game ->
    [animal] { $loser }が こうさんしたよ。
   *[other] { $loser }が投了しました。
}
ending-foul = { $loser }の反則です。

## Entered kings

impasse-count = 相入玉で、{ $first }{ $black }点、{ $second }{ $white }点
impasse-draw = { $count }。持将棋で引き分けです。
impasse-win = { $count }。{ $winner }の勝ちです。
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
task-win = { $moves }かいで かとう
mate-no-check = 王手になっていません。詰将棋では王手を続けます。
mate-on-course = { $game ->
    [animal] いいね！ あと { $moves }かいで かてるよ。
    [gorogoro] いいね！ あと { $moves }かいの おうてで つみだよ。
   *[other] いい手です。あと{ $moves }回の王手で詰みます。
}
mate-never = { $game ->
    [animal] これでは かてないよ。
   *[other] これではもう詰みません。
}
mate-too-late = { $game ->
    [animal] まだ かてるけど、もっと はやい てが あるよ。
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
theme-quiet_move = しずかな て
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
