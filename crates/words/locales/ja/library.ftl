### The library and profiles. Only their own pages load these, and scripts cannot select among variants.

## A game in a list

listed-players = { $black } 対 { $white }
listed-waiting = 相手待ち
listed-yours = あなたの番
listed-theirs = 相手の番
listed-paused = 中断中
listed-asked = 申し出あり
listed-rematch = 再戦の申し出あり
listed-held = 条件が未確定
listed-unfinished = 未終局
listed-draw = 引き分け
listed-won = 勝ち
listed-lost = 負け
listed-winner = { $side }の勝ち
listed-one-ply = 1手
listed-plies = { $count }手
listed-accuracy = 正確度 { $percent }
listed-copy = 別バージョン
listed-copy-why = 2か所で変更されたため、両方を残しました。
source-computer = コンピューター戦
source-screen = この画面で対局
source-link = リンクで対局
source-import = 読み込んだ棋譜
source-analysis = 検討

## The list

library-under-way = 対局の続き
library-see-all = すべての棋譜
library-one-game = 1局
library-games = { $count }局
library-matching = { $games }中 { $count }局
library-empty = まだ棋譜がありません
library-empty-text = 指した対局や検討した棋譜は、途中でもここに残ります。棋譜のファイルをドロップしたり、貼り付けたりもできます。
library-no-match = 条件に合う棋譜はありません。
library-search = 検索
library-search-hint = 対局者・棋戦・戦型・日付…
library-filters = 絞り込み
library-clear = 条件を解除
filter-variant = 種類
filter-any-variant = すべての種類
filter-source = 対局の方法
filter-any-source = すべての方法
filter-result = 結果
filter-any-result = すべての結果
filter-opening = 戦型・囲い
filter-any-opening = すべての戦型
filter-tag = タグ
filter-any-tag = すべてのタグ
result-unfinished = 未終局
result-won = 自分の勝ち
result-lost = 自分の負け
result-draw = 引き分け
result-black = 先手の勝ち
result-white = 後手の勝ち
sort-label = 並び順
sort-changed = 更新順
sort-newest = 対局日の新しい順
sort-oldest = 対局日の古い順
library-pages = ページ
library-page = { $number } / { $last }ページ
library-first = 最初のページ
library-previous = 前のページ
library-next = 次のページ
library-last = 最後のページ

## What is done with games

library-action-on = { $action }：{ $name }
library-resume = 続ける
library-solve = 解く
library-play = 指す
library-review = 解析
library-analyse = 検討
library-edit = 名前・タグ
library-export = 書き出す
library-delete = 削除
library-restore = 元に戻す
library-erase = 完全に削除
library-select = 選択
library-no-rules = このサイトにはない将棋です。棋譜はここに残り、バックアップにも含まれます。
library-all = すべて選択
library-all-matching = 該当をすべて選択
library-selection = 選択中の棋譜
library-selected = { $games }を選択中
library-unselect = 選択を解除
library-editing = { $games }の名前とタグ
library-title = 名前
library-keep-titles = 今の名前のまま
library-tags = タグ
library-new-tags = 新しいタグ
library-tags-hint = 道場、あとで検討
library-save = 保存
library-working = 処理しています…
library-changed = { $games }を変更しました。
library-deleted = { $games }をごみ箱に移しました。
library-restored = { $games }を元に戻しました。
library-erased = { $games }を完全に削除しました。
library-undo = 取り消す
library-undone = { $games }の操作を取り消しました。
library-dismiss = 通知を閉じる
library-bin = ごみ箱（{ $count }）
library-bin-title = ごみ箱
library-leave-bin = マイ棋譜に戻る
library-empty-bin = ごみ箱を空にする
library-erase-title = { $games }を完全に削除しますか？
library-erase-detail = この操作は取り消せません。

## Storage

library-storage-full = このブラウザーの保存領域がいっぱいです。バックアップを書き出してから、棋譜を削除してごみ箱を空にしてください。
library-storage-refused = このブラウザーが保存を拒否しています。今ある記録はバックアップに書き出してください。
library-unreadable = このブラウザーでは棋譜を開けません。設定やプライベートブラウズで保存が禁止されている可能性があります。
library-parked = 保存領域がいっぱいか使えないため、最近の指し手の一部を保存できていません。バックアップには含まれます。
library-rescue = バックアップを書き出す

## Importing and exporting records

library-import = 棋譜を読み込む
library-so-far = { $games }まで処理しました…
library-and-more = …ほか{ $more }件。
library-unreadable-file = このファイルは読み込めません。
importing-choose = ファイルを選ぶ
importing-hint = ここにドロップもできます。KIF・KI2・CSA・JKF・USI・欧米式の棋譜、複数局のファイル、zipに対応しています。
importing-paste = または棋譜を貼り付け
importing-text = 読み込む
importing-pasted = 貼り付けたテキスト
importing-reading = 読み込んでいます…
importing-stop = 中止
importing-stopped = 中止しました。
importing-added = { $games }を追加しました。
importing-known = { $games }は登録済みでした。
importing-again = 同じファイルをもう一度読み込むと、残りだけが追加されます。
importing-left-out = 読み込めなかったもの：{ $count }件
importing-refused = { $file }：{ $reason }
importing-game = { $file }（{ $number }局目）
importing-large = ファイルは{ $most } MiBまでです
importing-unreadable = 読み込めません（フォルダーはzipにしてください）
exporting-title = { $games }を書き出す
exporting-hint = 複数の棋譜はzipになります。名前・タグ・解析結果はバックアップにだけ含まれます。
exporting-done = { $games }を書き出しました。
exporting-parts = zipは{ $files }個に分かれています。ブラウザーに聞かれたら、複数のダウンロードを許可してください。
exporting-refused = 書き出せなかった棋譜

## A profile's backup

library-to-backup = バックアップ
backup-title = バックアップ
backup-text = このプロフィールの棋譜、レッスン、レベル、詰将棋の記録、設定は、このブラウザーだけに保存されます。1つのファイルに書き出しておけば、ほかの端末でも続けられます。
backup-export = プロフィールを書き出す
backup-import = バックアップを読み込む
backup-exported = プロフィールを書き出しました（{ $games }）。
backup-partial = 棋譜を最後まで読めなかったため、一部が欠けている可能性があります。
backup-where = どこに読み込みますか？
backup-whose = { $face } { $name }のバックアップです。
backup-merging = 読み込みは追加だけです。棋譜が消えたり、記録が下がったりすることはありません。
backup-here = { $face } { $name }に追加する
backup-as-new = 新しいプロフィールにする
backup-switch = { $name }に切り替える
backup-imported = バックアップを読み込みました。
backup-counts = 追加は{ $added }、更新は{ $updated }、登録済みは{ $known }です。
backup-left-out = 読み込めなかった部分
backup-foreign = Komadaiのバックアップではありません。記録は変更していません。
backup-unreadable = Komadaiが書き出したUTF-8のJSONとして読めません。記録は変更していません。
backup-version = 別のバージョンのKomadaiのファイルです。記録は変更していません。
backup-damaged = ファイルの「{ $name }」の部分がこわれています。記録は変更していません。
backup-bad-value = 「{ $name }」の部分がこわれています。
backup-bad-game = { $line }行目の棋譜の「{ $part }」がこわれています。
backup-cut-short = ファイルが途中で切れているため、一部の棋譜がありません。
backup-long-line = { $most } MiBを超える行があるため、そこから先は読んでいません。
backup-storage-granted = ✓ このブラウザーは、空き容量が減っても記録を残します。
backup-storage-unsure = 空き容量が減ったり長く使わなかったりすると、ブラウザーが記録を消すことがあります。
backup-storage-declined = ブラウザーに許可されませんでした。ブックマークやホーム画面に追加すると許可されることがあります。それまではバックアップを残してください。
backup-persist = 消さないように頼む

## Profiles

profile-switch = プロフィールを切り替える
profile-unnamed = わたし
profile-imported = バックアップ
profile-who = だれが指しますか？
profile-explained = 棋譜・記録・設定は、ひとりずつ別々にこのブラウザーに保存されます。
profile-backup = 書き出し・読み込み
profile-add = 追加する
profile-new = 新しいプロフィール
profile-create = 追加
profile-edit = 編集
profile-editing = プロフィールの編集
profile-name = 名前
profile-face = アイコン
profile-back = 戻る
profile-close = 閉じる
profile-remove = 削除
profile-in-use = このプロフィールを削除するには、先にほかのプロフィールに切り替えてください。
profile-removed = 削除したプロフィール
profile-restore = 元に戻す
profile-erase = 消去…
profile-erase-title = { $name }を完全に消去しますか？
profile-erase-detail = 棋譜と記録がすべてこのブラウザーから消えます。この操作は取り消せません。
profile-unsaved = このブラウザーにはプロフィールを保存できません。
face-smile = にこにこ
face-cat = ねこ
face-dog = いぬ
face-rabbit = うさぎ
face-panda = パンダ
face-fox = きつね
face-frog = かえる
face-penguin = ペンギン
face-unicorn = ユニコーン
face-dinosaur = きょうりゅう
face-rocket = ロケット
face-flower = さくら

## Training, openings and progress

train-so-far = { $count }問中{ $at }問まで進みました。
train-done = 今日の練習は終わりです！
train-skipped = すべて飛ばしました
train-try-one = 1問でも挑戦すると、今日の練習になります。
train-again = また好きなときに来てください。
train-opponent = { $name }（レベル{ $number }）と対局
exercise-puzzle = 問題
exercise-fault = あなたの対局から
exercise-opening = 定跡
exercise-open = これから
exercise-clean = 正解
exercise-missed = また出ます
rating-no-games = 平手で1局指すと表示されます。
rating-no-puzzles = 1問解くと表示されます。
rating-graph = レーティングの推移：{ $from }から{ $to }
insight-results = { $wins }勝 { $draws }分 { $losses }敗
train-passed-over = この練習は飛ばします：{ $clause }。
