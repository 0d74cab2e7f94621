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
