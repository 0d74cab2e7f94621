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

## What a format cannot hold

loss-games = 2局目以降の棋譜
loss-moves = 指し手
loss-variations = 変化手順
loss-headers = 対局情報
loss-header = 対局情報の「{ $text }」
loss-line-breaks = 対局情報「{ $text }」の中の改行
loss-comments = コメント
loss-bookmarks = しおり
loss-times = 消費時間
loss-fractions = 1秒未満の時間
loss-first-number = 開始時の手数
loss-foul = 最後の反則手
loss-ending = 終局の理由
loss-characters = Shift_JISにない文字（{ $text }）

## Records

record-empty = 棋譜がありません（空です）
record-unrecognised = KIF、KI2、BOD、CSA、JKF、USI、SFEN、欧米式のどの棋譜でもありません
record-unknown-start = この手合割は不明で、盤面図もありません
record-nothing-to-vary = この変化の元になる手がありません
record-after-ending = 対局はすでに終わっています
record-second-game = ここから2局目が始まりますが、1局目との区切りがわかりません。別のファイルに保存してください
record-past-repetition = 千日手が成立したあとも指し続けています
record-unfounded-ending = この終局の理由は局面と合いません
record-two-results = 前の終局の理由と食いちがうので、こちらを結果とします
record-play-in-title = 指し手のようですが、棋譜の外にあるので文章として残します
record-play-in-remark = 指し手のようですが、読み飛ばす行の印があるので使いません
record-play-after-words = この言葉のあとの指し手を、対局の始めとして読みました
record-unclear-result = どちらの勝ちかわかりません。「先手の勝ち」「後手の勝ち」のように書いてください
record-variation-order = 変化の並び順がふつうと違うので、それぞれ本譜からの変化として読みました
record-link = 棋譜の入っていないリンクです。リンク先を開いて、棋譜をダウンロードするかコピーしてください
record-handicap-piece = { $square }の{ $kind }
record-handicap-shown = この手合割はソフトによって意味が違います。指し手から、上手に{ $text }があるものとして読みました
record-handicap-taken = この手合割はソフトによって意味が違います。指し手からは決まらないので、上手に{ $text }があるものとして読みました
record-unknown-member = JKFにない項目なので読み飛ばします
record-ambiguous-date = 月と日の順がわかりません。2025/01/31のように年から書いてください
record-line = { $line }行目「{ $text }」：{ $cause }
record-expected = この書き方は読めません（ここに必要なもの：{ $text }）
record-json = JKFとして正しくありません（{ $text }）
record-limit = 上限を超えています（{ $text }）
record-start = 開始局面が正しくありません：{ $text }
record-move = 指し手が正しくありません：{ $text }
record-numbering = ここは{ $text }手目のはずです。指し手が抜けているか、重複しています
record-foul = 最後の手は反則なので、反則手として残します：{ $text }
record-composed = 開始局面がルールに反しています：{ $text }
record-move-count = 指し手は{ $text }手です。抜けがあるかもしれません
record-inferred = 初手から判断して、{ $text }として読みました
record-undecodable = { $text }として読めない文字があります
error-file-size = ここで開けるファイルは{ $most } MiBまでです。大きなファイルは分けてください
error-gif = この将棋でGIFにできるのは{ $most }手までです
error-entries = ここで開けるのは、変化を含めて{ $most }手までです
error-import-size = 取り込めるファイルは{ $most } MiBまでです
error-notebook-size = ここで扱える棋譜は、コメントを含めて1局{ $most } MiBまでです
error-members = ZIPの中のファイルは{ $most }個までです
error-too-much = 一度に扱えるのは{ $games }局、{ $moves }手、{ $size } MiBまでなので、残りは含まれていません
error-notebook = 棋譜のデータの形が正しくありません（{ $text }）
error-format = { $format }形式では{ $name }を保存できません。KIF形式などを選んでください
error-no-such-game = ファイルにその対局はありません
error-base64 = 内容がBase64ではありません
error-empty-zip = ZIPの中にファイルがありません
error-damaged-zip = ZIPが壊れているか、途中で切れています
error-encrypted = パスワードが必要です。ZIPを展開してから取り込んでください
error-compression = Deflate以外の方式で圧縮されています。ZIPを展開してから取り込んでください
error-nested-zip = ZIPの中のZIPは開きません。そのZIPだけを取り込んでください
error-analyser = 外部エンジンが止まりました（{ $text }）
