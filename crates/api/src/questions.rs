//! The list of questions. The server's routes, the workers' dispatch and `api.d.ts` all follow from it.

use std::convert::Infallible;

use komadai_coach::{GameRecord, REVIEW_NODES, explain, inspect, position, view};
use komadai_course::{
    PlayedGame, choose_puzzle, drill, drill_hint, insights, judge_drill, judge_own, judge_puzzle, lesson,
    own_hint, own_puzzle, plan, puzzle_hint, remember, strength,
};
use komadai_players::Level;
use komadai_rules::VariantId;

use crate::notebook::PageRequest;
use crate::pictures::DiagramRequest;
use crate::{Body, Notebook, Question, Registry, Work, archive, describe, export, import, save};

/// A record larger than this takes more than a moment to read or write.
const QUICK_RECORD_BYTES: usize = 64 << 10;
const QUICK_RECORD_ENTRIES: usize = 2000;
/// A search for a mate has no bound but time. This is what one usually takes.
const MATE_NODES: u32 = 100_000;

/// What a first move needs. The static site's starter module holds the code of these alone.
pub fn starter_questions(list: &mut impl Registry) {
    list.add(
        Question::starter("position", |cx, request| position(request, cx.language()))
            .weighing(|request| if request.dangers { Work::Play } else { Work::Chore }),
    );
    list.add(Question::starter("explain", |cx, attempt| explain(attempt, cx.language())));
    list.add(Question::starter("readiness", |cx, &()| sure(cx.readiness)).carrying(Body::Empty));
}

/// Every question.
pub fn questions(list: &mut impl Registry) {
    starter_questions(list);

    // Playing.
    list.add(Question::chore("view", |cx, game| view(game, cx.language())));
    list.add(Question::chore("dangers", |cx, game| cx.coach.dangers(game)).weighing(|_| Work::Play));
    list.add(
        Question::search("turn", |cx, request| cx.coach.turn(request, cx.host))
            .weighing(|request| moving(&request.game, request.level)),
    );
    list.add(
        Question::search("reply", |cx, request| cx.coach.reply(request, cx.host))
            .weighing(|request| moving(&request.game, request.level)),
    );
    // A hint is a search of half a second, or else a look at the table.
    list.add(
        Question::search("hint", |cx, game| cx.coach.hint(game, cx.host))
            .weighing(|game| if game.variant == VariantId::Animal { Work::Play } else { Work::SlowPlay }),
    );

    // Records.
    list.add(Question::chore("export", |cx, request| export(request, cx.language())));
    list.add(
        Question::chore("open", |cx, request: &PageRequest| request.open(cx.language()))
            .weighing(|request| chore_if(request.content.len() <= QUICK_RECORD_BYTES))
            .carrying(Body::Record),
    );
    list.add(
        Question::chore("save", |cx, request| save(request, cx.language()))
            .weighing(|request| handling(&request.notebook))
            .carrying(Body::Record),
    );
    list.add(
        Question::chore("describe", |cx, request| describe(request, cx.language()))
            .weighing(|request| handling(&request.notebook))
            .carrying(Body::Record),
    );
    list.add(Question::bulk("import", |cx, request| sure(import(request, cx.language()))));
    list.add(Question::bulk("archive", |cx, request| sure(archive(request, cx.language()))));
    list.add(Question::chore("inspect", |cx, arrangement| inspect(arrangement, cx.language())));

    // Pictures.
    list.add(Question::chore("diagram", |_, request: &DiagramRequest| request.svg()));
    list.add(Question::chore("png", |_, request: &DiagramRequest| request.png()).weighing(|_| Work::Play));
    list.add(
        Question::study("gif", |_, request: &DiagramRequest| request.gif()).weighing(|_| Work::SlowPlay),
    );

    // Analysis.
    list.add(
        Question::search("review", |cx, request| cx.coach.review(request, cx.host))
            .weighing(|request| Work::Review(request.nodes.unwrap_or(REVIEW_NODES))),
    );
    list.add(
        Question::study("analyse", |cx, request| cx.coach.analyse(request, cx.host))
            .weighing(|request| Work::Analysis(request.nodes)),
    );
    list.add(
        Question::study("mate", |cx, game| cx.coach.find_mate(game, cx.host))
            .weighing(|_| Work::Analysis(MATE_NODES)),
    );
    list.add(
        Question::study("check-problem", |cx, game| cx.coach.check_problem(game, cx.host))
            .weighing(|_| Work::Analysis(MATE_NODES)),
    );
    list.add(
        Question::study("hisshi", |cx, game| cx.coach.find_hisshi(game, cx.host))
            .weighing(|_| Work::Analysis(MATE_NODES)),
    );
    list.add(Question::search("explore", |cx, game| cx.coach.explore(game)));
    list.add(Question::search("best-line", |cx, game| cx.coach.best_line(game)));
    list.add(Question::search("turning-points", |cx, game| cx.coach.turning_points(game)));
    list.add(Question::search("hastening-move", |cx, game| cx.coach.hastening_move(game)));

    // Lessons and puzzles.
    list.add(Question::search("lesson", |cx, attempt| lesson(attempt, cx.language(), cx.host)));
    list.add(Question::chore("puzzle", |cx, query| choose_puzzle(query, cx.language())));
    list.add(
        Question::study("own-puzzle", |cx, game| own_puzzle(game, cx.language(), cx.host))
            .weighing(|_| Work::Analysis(MATE_NODES)),
    );
    list.add(Question::search("puzzle-move", |cx, attempt| judge_puzzle(cx.coach, attempt, cx.host)));
    list.add(Question::search("puzzle-hint", |cx, attempt| puzzle_hint(cx.coach, attempt, cx.host)));
    list.add(
        Question::search("own-move", |cx, attempt| judge_own(cx.coach, attempt, cx.host))
            .weighing(|_| Work::SlowPlay),
    );
    list.add(
        Question::search("own-hint", |cx, attempt| own_hint(cx.coach, attempt, cx.host))
            .weighing(|_| Work::SlowPlay),
    );

    // Training.
    list.add(Question::chore("plan", |_, request| sure(plan(request))).carrying(Body::Record));
    list.add(Question::chore("remember", |_, recall| sure(remember(recall))));
    list.add(Question::chore("drill", |cx, request| drill(request, cx.language())));
    list.add(Question::search("drill-move", |cx, attempt| judge_drill(cx.coach, attempt, cx.host)));
    list.add(Question::search("drill-hint", |cx, attempt| drill_hint(cx.coach, attempt, cx.host)));
    list.add(
        Question::chore("strength", |cx, request| sure(strength(request, cx.language())))
            .carrying(Body::Record),
    );
    list.add(
        Question::chore("insights", |cx, games: &Vec<PlayedGame>| sure(insights(games, cx.language())))
            .weighing(|_| Work::SlowPlay)
            .carrying(Body::Record),
    );
}

fn sure<A>(answer: A) -> Result<A, Infallible> {
    Ok(answer)
}

fn moving(game: &GameRecord, level: u8) -> Work {
    match Level::numbered(game.variant, level) {
        Ok(level) if level.is_full_strength() => Work::SlowPlay,
        _ => Work::Play,
    }
}

fn handling(notebook: &Notebook) -> Work {
    chore_if(notebook.entries.len() <= QUICK_RECORD_ENTRIES)
}

fn chore_if(is_quick: bool) -> Work {
    if is_quick { Work::Chore } else { Work::SlowPlay }
}
