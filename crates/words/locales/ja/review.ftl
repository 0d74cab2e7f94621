### What the review and training say. The static site's starter module does without it.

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
fact-outnumbered = { $to }には{ $kind }が利いていて、取り返しても足りません。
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
fact-positional = はっきりした一つの理由は見つかりません。形勢判断による差です。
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
brief-missed-mate = { $game ->
    [animal] きみの たいきょくの ばめんだよ。
    [gorogoro] きみの たいきょくの ばめんだよ。
   *[other] あなたの対局の局面です。実戦では{ $played }と指しました。詰むまで指しましょう。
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
drill-no-mate = それでも優勢ですが、ここでは決め手があります。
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
