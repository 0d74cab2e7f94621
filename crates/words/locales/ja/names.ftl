### Names that both the coach and the scripts use.

## Sides. Children know those of Animal Shogi by the colour of their tiles.

side-black = 先手
side-white = 後手
handicap-receiver = 下手
handicap-giver = 上手
tiles-black = あか
tiles-white = あお

## Two sentences, one after the other

and-then = { $first }{ $second }

## The characters of the levels

character-novice = 初心者
character-snail = のんびり かたつむり
character-ladybird = てんてん てんとうむし
character-hamster = もぐもぐ ハムスター
character-frog = ぴょんたガエル
character-duck = よちよち アヒル
character-rabbit = せっかち ウサギ
character-pig = くいしんぼう ブタ
character-penguin = がんばり ペンギン
character-dog = げんきな こいぬ
character-cat = しりたがり ネコ
character-monkey = いたずらザル
character-turtle = こつこつ カメ
character-panda = じっくり パンダ
character-tanuki = ばかしダヌキ
character-fox = ちえものギツネ
character-boar = つっぱしり イノシシ
character-octopus = くせものの タコ
character-wolf = いっぴき オオカミ
character-bear = ちからもちの クマ
character-eagle = せんりがんの ワシ
character-tiger = あばれんぼう トラ
character-gorilla = かんがえる ゴリラ
character-shark = するどい サメ
character-whale = ふかよみ クジラ
character-dragon = りゅうじんさま
character-lion = ししおう
character-owl = かんぺき フクロウ

## The marks of a review

mark-best = 最善手
mark-good = 悪くない手
mark-inaccuracy = 緩手
mark-mistake = 疑問手
mark-blunder = 悪手

turned-opening = 勝負の分かれ目は、序盤の{ $ply }手目でした。
turned-middlegame = 勝負の分かれ目は、中盤の{ $ply }手目でした。
turned-endgame = 勝負の分かれ目は、終盤の{ $ply }手目でした。
costliest-opening = 序盤での損がいちばん大きく出ました。
costliest-middlegame = 中盤での損がいちばん大きく出ました。
costliest-endgame = 終盤での損がいちばん大きく出ました。
