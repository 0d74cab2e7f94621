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
character-snail = のんびりかたつむり
character-ladybird = てんてんてんとうむし
character-hamster = もぐもぐハムスター
character-frog = ぴょんたガエル
character-duck = よちよちアヒル
character-rabbit = せっかちウサギ
character-pig = くいしんぼうブタ
character-penguin = がんばりペンギン
character-dog = げんきなこいぬ
character-cat = しりたがりネコ
character-monkey = いたずらザル
character-turtle = こつこつカメ
character-panda = じっくりパンダ
character-tanuki = ばかしダヌキ
character-fox = ちえものギツネ
character-boar = つっぱしりイノシシ
character-octopus = くせもののタコ
character-wolf = いっぴきオオカミ
character-bear = ちからもちのクマ
character-eagle = せんりがんのワシ
character-tiger = あばれんぼうトラ
character-gorilla = かんがえるゴリラ
character-shark = するどいサメ
character-whale = ふかよみクジラ
character-dragon = りゅうじんさま
character-lion = ししおう
character-owl = かんぺきフクロウ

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
