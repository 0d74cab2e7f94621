### Errors in records. In English each displays itself, so that language has no such file.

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
record-json = JKFとして正しくありません（{ $text }）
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

## Limits

limit-bytes = ファイルは{ $text } MiBまでです
limit-games = 1つのファイルに入る対局は{ $text }局までです
limit-headers = 1局の対局情報は{ $text }項目までです
limit-plies = 1つの手順は{ $text }手までです
limit-tree = 1局の指し手は、変化を含めて{ $text }手までです
limit-notes = 1つのファイルの対局情報とコメントは{ $text }件までです
limit-nesting = 変化の入れ子は{ $text }段までです

## What a reader expected

expected-csa-side-to-move = 局面のあとに、手番を表す + か - が必要です
expected-csa-statement = +7776FUのような指し手、消費時間、終局の理由、または ' で始まるコメントが必要です
expected-csa-order = 対局者名、対局情報、局面、+ か -、指し手の順に書いてください
expected-csa-position = このあとに、PIのような局面が必要です
expected-csa-handicap = 後手から指すときは、その前にPI82HIのような局面が必要です
expected-csa-rows = 盤面はP1からP9まで、9段すべてが必要です
expected-csa-ending = %TORYOのような終局の理由が必要です
expected-csa-usual-start = PIは1回だけ書き、PI82HI22KAのように平手の駒を続けてください
expected-csa-row = 各段は1回ずつ、-KYや * を9マスぶん書いてください
expected-csa-pieces = P+55KA00FUのように、空いたマスか持駒に置く駒を書いてください
expected-csa-part = Pのあとに局面の指定が必要です
expected-jkf-color = どの駒にもcolorが必要です
expected-jkf-entry = この項目にはmoveかspecialが必要です
expected-jkf-ending = TORYOのような終局の理由が必要です
expected-jkf-squares = マスのxとyは1から9までです
expected-kif-move = 「1 ７六歩(77)」や「▲７六歩」のような指し手か、* で始まるコメントが必要です
expected-kif-variation = 「変化：12手」のように手数が必要です
expected-kif-side = 「先手の持駒：金」や「後手番」のように、先手か後手かを書いてください
expected-kif-both-legs = 獅子の動きは「一歩目」と「二歩目」の両方の行が必要です
expected-diagram-size = 盤面図は9×9、5×5、3×4、12×12のどれかにしてください
expected-diagram-rows = 盤面図の各段を | と | の間に書いてください
expected-diagram-row = 「|v香 ・ … 歩|三」のような、盤面図の次の段が必要です
expected-diagram-pieces = この将棋にない駒があります
expected-hand = 「角　歩三」や「なし」のように持駒を書いてください
expected-hand-on-one-line = 持駒は1行にまとめてください
expected-tag = { "[" }Sente "Aoba"] のようなタグが必要です
expected-tag-once = このタグは1局に1回です。対局の間には指し手か * が必要です
expected-comment-end = このコメントを閉じる { "}" } が必要です
expected-variation-start = この ) に対応する ( がありません
expected-variation-end = この変化を閉じる ) が必要です
expected-one-record = 棋譜、局面、リンクのどれか1つだけを、前に何も付けずに入れてください
expected-foul = 反則手とされていますが、この手は反則ではありません
expected-entries = 開始局面のあと、各項目には指し手、反則手、終局のどれか1つが必要です
