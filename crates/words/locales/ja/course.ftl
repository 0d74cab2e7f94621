### What lessons and puzzles say. `$game` is the game's id.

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
