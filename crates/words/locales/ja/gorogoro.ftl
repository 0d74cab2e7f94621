### In Goro Goro, each of these takes the place of the message without `-gorogoro`. See also children.ftl.

side-black-gorogoro = せんて
side-white-gorogoro = ごて
kind-king-gorogoro = おうさま
kind-gold-gorogoro = きん
kind-silver-gorogoro = ぎん
kind-pawn-gorogoro = ふ
kind-promoted_silver-gorogoro = なりぎん
kind-tokin-gorogoro = ときん

## Moves that are not allowed

illegal-game-over-gorogoro = もう おわっているよ
illegal-no-piece-gorogoro = そこに こまは ないよ
illegal-opponents-piece-gorogoro = それは あいての こまだよ
illegal-own-piece-gorogoro = そこには なかまが いるよ
illegal-wrong-way-gorogoro = { $kind }は そこへは いけないよ
illegal-cannot-promote-gorogoro = { $kind }は へんしん できないよ
illegal-outside-zone-gorogoro = へんしん できるのは あいての じんちだけだよ
illegal-must-promote-gorogoro = そこでは かならず へんしん するよ
illegal-not-in-hand-gorogoro = { $kind }は もっていないよ
illegal-drop-on-piece-gorogoro = あいている ますに おいてね
illegal-dead-drop-gorogoro = そこに おくと、もう うごけないよ
illegal-two-pawns-gorogoro = おなじ たての れつに、ふは ふたつ おけないよ
illegal-pawn-drop-mate-gorogoro = ふを おいて つみに しては いけないよ
illegal-stays-in-check-gorogoro = おうてだよ。おうさまを まもろう
illegal-into-check-gorogoro = そこへ いくと、おうさまが とられちゃうよ

## Endings

ending-checkmate-gorogoro = { $loser }の おうさまが つみに なったよ。
ending-no-moves-gorogoro = { $loser }は もう うごけないよ。
ending-repetition-draw-gorogoro = おなじ かたちが { $count }かい でたよ。
ending-perpetual-check-gorogoro = { $loser }が おなじ おうてを くりかえしたよ。
ending-agreement-gorogoro = ふたりで ひきわけに したよ。
ending-timeout-gorogoro = { $loser }の じかんが なくなったよ。
ending-resignation-gorogoro = { $loser }が こうさんしたよ。

## Playing

tap-a-piece-gorogoro = こまを さわると、いける ところが わかるよ。
check-headline-gorogoro = おうて！ { $headline }
blocked-computers-piece-gorogoro = それは あいての こま。きみは { $side }だよ。
promote-caption-gorogoro = へんしん
keep-caption-gorogoro = そのまま
guide-advice-gorogoro = こまを さわると、うごきかたが わかるよ。
guide-promotes-gorogoro = へんしん
looks-title-gorogoro = ばんと こま
looks-button-gorogoro = こま
looks-pieces-gorogoro = こま
looks-board-gorogoro = ばん
set-kanji-gorogoro = ひともじ
set-two-kanji-gorogoro = ふたもじ
set-moves-gorogoro = うごきつき
set-international-gorogoro = イラスト
surface-kaya-gorogoro = あかるい き
surface-walnut-gorogoro = こい き
surface-paper-gorogoro = かみ
surface-slate-gorogoro = くろ

## Puzzles

task-mate-gorogoro = { $plies }てづめ
puzzle-checks-gorogoro = おうてを つづけて、つみに しよう。
puzzle-their-piece-gorogoro = それは あいての こま。きみは { $side }だよ。
mate-no-check-gorogoro = おうてに なっていないよ。
mate-never-gorogoro = これでは つみに ならないよ。
mate-too-late-gorogoro = もっと はやい つみが あるよ。
mate-unproved-gorogoro = これでは つみが みつからないよ。
theme-gold_on_head-gorogoro = あたまきん
theme-gold_silver_net-gorogoro = きんと ぎん
theme-sacrifice-gorogoro = すてごま
theme-pawn_drop_sacrifice-gorogoro = ふを すてる
theme-promotion-gorogoro = へんしん する
theme-declined_promotion-gorogoro = へんしん しない
theme-edge_mate-gorogoro = はしで つみ
theme-open_mate-gorogoro = まんなかで つみ
