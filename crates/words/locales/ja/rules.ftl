### The rules of a game that has none written by hand, put together from its description.

list-comma = { $first }・{ $second }
list-and = { $first }・{ $second }
list-or = { $first }・{ $second }

set-up-title = 盤と初期配置
set-up-board = 盤は横{ $files }マス、縦{ $ranks }マスです。
set-up-even = おたがいに{ $count }枚ずつの駒を並べます。
set-up-uneven = 先手は{ $black }枚、後手は{ $white }枚の駒を並べます。
set-up-hand = { $side }は、はじめから{ $pieces }を持っています。
set-up-diagram = 初期配置
turn-with-drops = 自分の番では、駒を動かすか、持ち駒を打ちます。相手の駒のあるマスへ進むと、その駒を取れます。
turn-without-drops = 自分の番では、駒を1枚動かします。相手の駒のあるマスへ進むと、その駒を取れます。取った駒は使えません（取り捨て）。

aim-title = 勝ち方
aim-checkmate = 相手の{ $king }を詰ませれば勝ちです。次に{ $king }を取れる状態を王手といいます。自分への王手を放っておく手は指せません。
aim-capture = 相手の{ $king }を取れば勝ちです。王手の決まりはありません。取られる状態のままにしてもよく、相手に知らせる必要もありません。
aim-check = 相手の{ $king }に一度でも王手をかければ勝ちです。自分に王手がかかる手は指せません。
royals-with-check = 玉として扱う駒は{ $pieces }です。2枚以上ある間は、王手を放っておいて取らせてもかまいません。守らなければならないのは、最後の1枚だけです。
royals-without-check = 玉として扱う駒は{ $pieces }です。2枚以上あれば、最後の1枚を取られるまで負けになりません。

special-title = 特別なルール
special-try = 自分の{ $king }がいちばん奥の段に着き、そこで取られなければ、それも勝ちです。
special-borrowing = すぐ後ろに味方の駒があるとき、その駒は後ろの駒の動きだけをします。玉も同じです。成るときは、もとの駒として成ります。
special-trading = { $lion }は、2マス先にある足（味方の利き）のついた{ $lion }を取れません。途中でほかの駒を取れば、取ることができます（付け喰い）。
special-trading-minor = ただし、{ $pieces }では付け喰いになりません。
special-counter-strike = ほかの駒で{ $lion }を取られた直後は、同じマスで取り返す場合を除き、{ $lion }以外の駒で{ $lion }を取れません（先獅子）。
special-bare = { $king }1枚だけになった側は、相手に玉ともう1枚の駒があれば負けです（駒枯れ）。ただし、相手の玉を取れるときや、そのただ1枚の駒と隣り合っているときは続けます。おたがいに玉だけで、隣り合っていなければ引き分けです。行き所のない駒は数えません。
special-bare-minor = 優勢な側の、成っていない{ $pieces }も数えません。

promotion-title = 成り
promotion-zone = 奥の{ $ranks }段が敵陣です。裏のある駒は、敵陣に入るとき、敵陣から出るとき、敵陣の中で動くときに成れます。
promotion-entering = 奥の{ $ranks }段が敵陣です。裏のある駒は、敵陣に入るときと、敵陣から、または敵陣で駒を取るときに成れます。
promotion-capture = 裏のある駒は、盤のどこでも、駒を取るたびに裏返せます。
promotion-move = 裏のある駒は、盤のどこでも、動くたびに裏返せます。
promotion-last-rank = { $pieces }は、いちばん奥の段に着いたときにも成れます。
forced-stuck = 成るかどうかは選べますが、行き所がなくなるときは必ず成ります。
forced-always = 裏返せるときは、必ず裏返します。
forced-never = 成るかどうかは、いつでも選べます。
promotion-turns-back = 裏の駒も同じようにして表に戻るので、表と裏が交互に現れます。
promotion-lasts = 成った駒は、盤の上にある間、表には戻りません。

drops-title = 持ち駒
drops-unpromoted = 取った駒は、表に戻して駒台に置きます。駒を動かす代わりに、空いているマスへ表向きに打てます。
drops-either-face = 取った駒は駒台に置きます。駒を動かす代わりに、空いているマスへ、表と裏のどちらでも打てます。
drops-stuck = 行き所のないマスに打ってもかまいません。
drops-not-stuck = 行き所のないマスには打てません。
drops-file = 自分の成っていない{ $pawn }がすでに{ $count ->
        [1] ある
       *[other] { $count }枚ある
    }筋には、{ $pawn }を打てません。
drops-mate = { $pawn }を打って詰ませてもかまいません。
drops-no-mate = { $pawn }を打って王手はできますが、詰ませることはできません。
drops-no-mate-in-front = 玉のすぐ前に{ $pawn }を打って詰ませることもできません。

endings-title = そのほかの終局
stalemate-loses = 指せる手がなくなった側は負けです。
repetition-draws = 同じ手番で同じ局面が{ $count }回現れると、引き分けです。
repetition-black-loses = 同じ手番で同じ局面が{ $count }回現れると、先手の負けです。
repetition-mover-loses = 同じ手番で同じ局面が{ $count }回現れると、最後の手を指した側の負けです。
perpetual-checks = ただし、その間ずっと一方だけが王手を続けていたときは、王手をかけた側の負けです。
perpetual-attacks = ただし、その間ずっと一方だけが攻め続けていたときは、攻めた側の負けです。玉を取れる状態にする手と、動かした駒で次に駒を取れる手を、攻めとみなします。
points-of = { $piece }（{ $points }点）
points-counting = 敵陣に入った{ $king }は詰みにくいので、点数で決着をつけられます。駒は成っていてもいなくても、{ $points }のほかは1点です。おたがいに入玉したら、合意のうえで自分の駒をすべて数えます。24点に満たない側は負け、どちらも24点以上なら引き分けです。
points-declaring = 自分の番で、{ $king }とほかの駒10枚以上が敵陣にあり、王手がかかっていなければ、宣言もできます。数えるのは敵陣の駒と持ち駒です。27点法では先手は28点、後手は27点で勝ちです。24点法では31点で勝ち、24〜30点は引き分けです。

## The pieces

pieces-title = 駒の動き
pieces-lead = 図は、上に向かって進む自分の駒です。動けるマスにある相手の駒を取れます。説明にないかぎり、ほかの駒は飛び越せません。
pieces-tiles = 国際駒では、{ $marks }を表します。
tile-mark-dot = 点は「1マス」
tile-mark-bar = 棒は「数マス」
tile-mark-arrowhead = 矢じりは「走り」
tile-mark-diamond = ひし形は「獅子の2歩」
tile-mark-fork = T字は「曲がれる走り」
tile-mark-double = 二重の矢じりは「駒を越える動き」
tile-mark-cross = ×は「居喰い」
tile-mark-ring = 輪は「跳び」
pieces-show = { $count }種類の駒をすべて表示
piece-promotes = 成ると
piece-turns = 裏返ると
piece-one-face = 成りはありません。
piece-royal = 玉として扱います。
legend-title = 図の印
legend-step = 1マス動く
legend-short = 最後の点まで走る
legend-counted = その数のマスまで走る
legend-slide = どこまでも走る
legend-jump = 駒を越えて跳ぶ
legend-onward = 跳んでから、さらに走る
legend-lion = 獅子の動き（1歩目と2歩目）
legend-igui = 動かずに取る（居喰い）
legend-hook = 一度だけ曲がれる走り
legend-area = 自由に曲がりながら何歩か動く
legend-fly = 駒を飛び越えて取れる走り
legend-trample = 越えた駒をすべて取る走り
legend-skip = その枚数まで駒を越えられる走り
legend-anywhere = 盤のどこへでも
legend-burns = ここにいる敵を焼く

towards-all = 全方向
towards-orthogonal = 縦横
towards-diagonal = 斜め
towards-f = 前
towards-b = 後ろ
towards-sideways = 横
towards-l = 左
towards-r = 右
towards-fl-fr = 斜め前
towards-bl-br = 斜め後ろ
towards-fl = 左前
towards-fr = 右前
towards-bl = 左後ろ
towards-br = 右後ろ

goes-step = { $ways }に1マス動きます。
goes-slide = { $ways }に走ります。
goes-limited = { $ways }に{ $most }マスまで走ります。
goes-jump = { $ways }の{ $distance }マス先に跳びます。
goes-knight = { $way }に{ $along }マス、{ $sides }に{ $across }マスの所へ跳びます。

power-onward = { $ways }の{ $distance }マス先に跳び、そこが空いていればさらに走れます。
power-onward-limited = { $ways }の{ $distance }マス先に跳び、そこが空いていればさらに{ $most }マスまで進めます。
power-lion = { $ways }に1歩か2歩動き、どちらでも駒を取れます。1歩目を飛び越すことも、行って戻って駒を取ること（居喰い）やパス（じっと）もできます。
power-sting = { $ways }へまっすぐ1歩か2歩動き、どちらでも駒を取れます。1歩目を飛び越すことも、行って戻って駒を取ること（居喰い）やパス（じっと）もできます。
power-igui = { $ways }の隣の駒を、動かずに取れます。
power-hook = { $ways }に走り、空いているマスで一度だけ直角に曲がれます。
power-area = 空いているマスを自由に曲がりながら{ $most }歩まで動き、駒を取ると止まります。
power-fly = { $ways }に走ります。駒を取るときはほかの駒を飛び越せますが、その方法で玉は取れません。
power-trample = { $ways }に駒を越えて走り、越えた駒を味方も含めてすべて取ります。
power-obstacles = { $pieces }は越えられません。
power-passes-none = 格下の駒がないので、越えられる駒はありません。
power-skip = { $ways }に走り、駒を{ $most }枚まで越えられます。越えた駒は残ります。
power-anywhere = 空いているどのマスへも動け、足（味方の利き）のないどの駒も取れます。
power-borrows = すぐ後ろに味方がいれば、その駒の動きをします。
power-burns = 動いた先で、隣り合う敵の駒をすべて焼きます。隣に来た敵の駒は、先に焼かれます。
power-contagious = この駒を取った駒は{ $piece }になります。玉は成るだけです。

## Beside the rules

about-incomplete = このゲームのルールには、ここでは実装していないものがあります。
about-incomplete-link = 未実装のルールを見る
about-choices = 資料によって異なる点
about-missing = 未実装のルール
about-sources = 出典
about-family = 将棋の仲間の系統図を見る
