### Sharing, printing and the viewer. These are loaded only where they are needed, and scripts cannot select among variants.

share-long = このリンクは{ $count }文字あり、チャットによっては途中で切れます。
share-losses = リンクと埋め込みには、{ $losses }が含まれません。
share-preparing = 用意しています…
share-copied = コピーしました：{ $what }
share-making = { $kind }を作っています…
share-saved = { $name }として保存しました。
share-frame-title = { $game }の棋譜ビューアー
print-preparing = ページを用意しています…
print-ready = 印刷の用意ができました。
print-after = { $ply }手目まで
print-handicap = 手合割
print-result = 結果
print-problems = { $game }の問題
print-numbered = 第{ $number }問　{ $task }
print-name = なまえ
print-answers = 解答
print-progress = { $number }問目を用意しています…
print-left-out = 詰みが見つからない{ $count }問は除きました。
print-none = どの問題にも詰みが見つかりません
embed-unfetched = { $address }を取得できません
embed-large = 棋譜は{ $most } MiBまでです
embed-locked = 駒を動かすには「検討盤で開く」を押してください。
share-failed = できませんでした：{ $reason }。
