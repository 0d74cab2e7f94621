### Errors. In English each displays itself, so that language has no such file.

## Moves. Those that a child can meet are in kana for Animal Shogi.

illegal-game-over = { $game ->
    [animal] もう おわっているよ
   *[other] 対局は終わっています
}
illegal-off-board = { $square }は盤の外です
illegal-no-piece = { $game ->
    [animal] そこには だれも いないよ
   *[other] { $square }に駒はありません
}
illegal-opponents-piece = { $game ->
    [animal] それは あいての どうぶつだよ
   *[other] { $square }の駒は相手の駒です
}
illegal-own-piece = { $game ->
    [animal] そこには なかまが いるよ
   *[other] { $square }には自分の駒があります
}
illegal-wrong-way = { $game ->
    [animal] { $kind }は そこへは いけないよ
   *[other] { $kind }はそのようには動けません
}
illegal-blocked = { $kind }はほかの駒を飛び越せません
illegal-cannot-promote = { $game ->
    [animal] { $kind }は へんしん できないよ
   *[other] { $kind }は成れません
}
illegal-outside-zone = { $game ->
    [animal] へんしん できるのは いちばん おくだけだよ
   *[other] 成れるのは、敵陣に入るとき、敵陣から出るとき、敵陣の中で動くときだけです
}
illegal-must-promote = 行き所がなくなるので、{ $kind }はそこでは必ず成ります
illegal-always-promotes = { $game ->
    [animal] そこでは かならず にわとりに なるよ
   *[other] { $kind }はそこでは必ず成ります
}
illegal-no-promotion = { $kind }はこの手では成れません
illegal-full-file = この筋には、これ以上{ $kind }を打てません
illegal-protected = { $square }の駒には足（ひも）があるので、{ $kind }では取れません
illegal-counter-strike = 獅子以外の駒で獅子を取られた直後は、獅子でしか獅子を取れません（先獅子）
illegal-no-pass = じっと（パス）のできる駒がありません
illegal-not-in-hand = { $game ->
    [animal] { $kind }は もっていないよ
   *[other] 持ち駒に{ $kind }はありません
}
illegal-drop-on-piece = { $game ->
    [animal] あいている ますに おいてね
   *[other] 駒を打てるのは空いているマスだけです。{ $square }には駒があります
}
illegal-dead-drop = そこに{ $kind }を打つと、行き所がありません
illegal-two-pawns = この筋にはすでに自分の歩があります（二歩）
illegal-pawn-drop-mate = 歩を打って玉を詰ますことはできません（打ち歩詰め）
illegal-stays-in-check = 王手がかかったままです
illegal-into-check = { $square }には相手の駒が利いているので、玉は行けません
illegal-pinned = { $kind }をそこへ動かすと、自分の玉が取られてしまいます
move-unreadable = 「{ $text }」は指し手として読めません（例：7g7f、P-7f、７六歩）
move-no-such = そのように{ $square }へ行ける{ $kind }はありません
move-ambiguous = { $moves }のどれなのか決まりません
move-wrong-piece = { $square }の駒は{ $kind }ではありません
move-nothing-to-capture = { $square }に取れる駒はありません
move-wrong-side = 相手の手番です
move-no-previous = 「同」の前の指し手がありません

## Positions

setup-foreign-piece = このゲームに{ $kind }はありません
setup-not-holdable = { $kind }は持ち駒にできません
setup-two-kings = { $side }の{ $kind }が2枚以上あります
setup-too-many = { $kind }が{ $found }枚ありますが、一組には{ $most }枚しかありません
setup-no-kings = 盤上に{ $kind }がいません
setup-full-file = { $side }の{ $kind }が{ $file }筋に多すぎます
setup-waiting-in-check = 手番ではない{ $side }の玉に王手がかかっています
setup-two-pawns = { $side }の歩が{ $file }筋に2枚あります（二歩）
setup-dead-piece = { $square }の{ $kind }には行き所がありません
sfen-too-long = SFENが長すぎます
sfen-lion-square = 3番目には、直前に獅子が取られたマスか「-」を書きます（「{ $text }」ではありません）
sfen-missing = SFENには盤面、手番（bかw）、持ち駒（なければ-）、手数を順に書きます
sfen-ranks = 盤面は「/」で区切った{ $expected }段のはずですが、{ $found }段あります
sfen-files = { $expected }マスのはずの段に、{ $found }マスあります
sfen-piece = 「{ $text }」はこのゲームの駒ではありません
sfen-turn = 手番はbかwで、「{ $text }」ではありません
sfen-hands = 「{ $text }」は持ち駒として読めません（例：R2Pb、-）
sfen-move-number = 「{ $text }」は手数として使えません
sfen-trailing = 局面のあとに余分な「{ $text }」があります

## Requests

error-position = 局面が正しくありません：{ $cause }
error-move = { $ply }手目が正しくありません：{ $cause }
error-no-impasse = このゲームに持将棋はありません
error-kings-not-entered = 持将棋にできるのは、両方の玉が敵陣に入ったときだけです
error-too-long = 1局は{ $most }手までです
error-level = レベル{ $asked }はありません。レベルは1から{ $highest }までです
error-only-animal = 完全解析されているのは、どうぶつしょうぎだけです
error-not-solved = どうぶつしょうぎを解析しているところです
error-not-in-table = 解析結果にあるのは、8枚の駒がそろった局面だけです
error-no-puzzle = その問題はありません
error-no-line = その定跡はありません
error-no-lesson = そのレッスンはありません
error-answer = この課題の答えにはなりません
error-out-of-turn = 手数か手番が問題と合いません
error-off-course = ここから手数内に勝つ手はありません
error-no-mate = 手番の側から、王手の連続で詰ませる手順はありません
error-no-solution = 時間内には詰みが見つかりませんでした
error-long-puzzle = 問題にできるのは255手までです
error-no-check = このゲームに詰みはありません
error-no-move = 評価する指し手がありません
error-stopped = 答えが出る前に読みが打ち切られました
