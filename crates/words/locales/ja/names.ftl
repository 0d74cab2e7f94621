### Names that both the coach and the scripts use.

## Pieces

kind-pawn = 歩
kind-lance = 香車
kind-knight = 桂馬
kind-silver = 銀
kind-gold = 金
kind-bishop = 角
kind-rook = 飛車
kind-king = 玉
kind-tokin = と金
kind-promoted_lance = 成香
kind-promoted_knight = 成桂
kind-promoted_silver = 成銀
kind-horse = 馬
kind-dragon = 龍
kind-chick = ひよこ
kind-elephant = ぞう
kind-giraffe = きりん
kind-lion = ライオン
kind-hen = にわとり

## Sides. Children know those of Animal Shogi by the colour of their tiles.

side-black = 先手
side-white = 後手
tiles-black = あか
tiles-white = あお

## Games

game-animal = どうぶつしょうぎ
game-minishogi = 5五将棋
game-shogi = 将棋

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
character-owl = かんぺきフクロウ

## The marks of a review

mark-best = 最善手
mark-good = 悪くない手
mark-inaccuracy = 緩手
mark-mistake = 疑問手
mark-blunder = 悪手
