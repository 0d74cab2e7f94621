### What only the markup of the board says: its looks, the pen, and the guide and zoom of the games that few people know.

guide-label = 駒の説明
guide-advice = 駒をタップすると動き方がわかります。相手の駒も見られます。
guide-promotes = 成ると
guide-turns = 裏返ると
second-step = この駒を取り、もう一歩動けます。印のマスを選んでください。元のマスなら居食いです。
second-step-stop = ここで止まる
pass-button = パス
go-to-last-move = 直前の手を見る
zoom-in = 拡大
zoom-out = 縮小
zoom-fit = 盤全体を表示
palette-search = 駒を探す

looks-title = 盤と駒
looks-button = 盤と駒
looks-pieces = 駒
looks-board = 盤
set-kanji = 一字駒
set-only-kanji = 漢字の駒
set-two-kanji = 二字駒
set-moves = 動きつき
set-international = 国際駒
surface-kaya = 榧
surface-walnut = 濃い木目
surface-paper = 紙
surface-slate = 墨色

# Animal Shogi has the pen too, so these have no kanji.
pen-button = ペンでかきこむ
pen-advice = ドラッグでやじるし、タップで○
pen-clear = クリア
pen-done = OK
ink-green = グリーン
ink-red = レッド
ink-blue = ブルー
ink-yellow = イエロー
