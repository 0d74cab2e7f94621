//! Plays every exercise through the rules and the solvers, so that no lesson teaches something false.

use std::collections::BTreeSet;

use komadai_coach::mates::solver;
use komadai_coach::tactics::after;
use komadai_coach::{Coach, Mark};
use komadai_family::{Color, DeclarationRule, Game, Position, Reason, Verdict};
use komadai_tsume::{Proof, nodes};

use super::board::Board;
use super::*;

struct Place {
    course: &'static Course,
    lesson: &'static Lesson,
    index: usize,
    step: &'static Step,
}

impl Place {
    fn after(&self, answers: &[String], language: Language) -> StepView {
        let attempt = LessonAttempt {
            course: self.course.name.clone(),
            lesson: self.lesson.name.clone(),
            step: self.index,
            answers: answers.into(),
        };
        lesson(&attempt, language, &mut || false).unwrap()
    }

    fn game(&self) -> Game {
        Board::of(self.step, self.course, Language::English).game
    }
}

/// Goes on after a failure, so that one run names every faulty step.
fn check_every_step(check: impl Fn(&Place)) {
    let mut faulty = Vec::new();
    for course in Course::all() {
        for lesson in &course.lessons {
            for (index, step) in lesson.steps.iter().enumerate() {
                let checking = || check(&Place { course, lesson, index, step });
                if std::panic::catch_unwind(std::panic::AssertUnwindSafe(checking)).is_err() {
                    faulty.push(format!("{}/{} step {}", course.name, lesson.name, index + 1));
                }
            }
        }
    }
    assert!(faulty.is_empty(), "{faulty:?}");
}

fn possible_answers(view: &StepView, variant: Rules) -> Vec<String> {
    let (files, ranks) = (variant.files(), variant.ranks());
    match view.answer_kind {
        AnswerKind::Move => view.frames.last().unwrap().legal_moves.iter().map(|mv| mv.usi.clone()).collect(),
        AnswerKind::Square => (1..=files)
            .flat_map(|file| ('a'..).take(ranks.into()).map(move |rank| format!("{file}{rank}")))
            .collect(),
        _ => (0..view.choices.len()).map(|index| index.to_string()).collect(),
    }
}

fn is_kana(text: &str) -> bool {
    !text.chars().any(|letter| matches!(letter, '一'..='鿿') || letter.is_ascii_alphabetic())
}

#[test]
fn every_file_is_in_a_course_and_there_are_a_hundred_exercises() {
    let lessons =
        || Course::all().iter().flat_map(|course| course.lessons.iter().map(move |it| (course, it)));
    let listed = lessons().map(|(course, lesson)| format!("{}/{}.toml", course.name, lesson.name));
    let files = Files::iter().map(String::from).filter(|file| file != "courses.toml");
    assert_eq!(BTreeSet::from_iter(listed), BTreeSet::from_iter(files));
    assert!(
        lessons().flat_map(|(_, lesson)| &lesson.steps).filter(|step| step.goal.is_some()).count() >= 100
    );
}

#[test]
fn hints_lead_to_the_end_and_every_answer_on_the_way_is_judged_and_explained() {
    check_every_step(|place| {
        let (mut answers, mut refusals) = (Vec::new(), 0);
        let mut view = place.after(&answers, Language::English);
        while view.progress != Progress::Done {
            assert!(view.progress == Progress::Open && answers.len() < 12, "{answers:?}");
            let mut accepted = BTreeSet::new();
            for frame in &view.frames {
                let last =
                    [frame.scene.ply.last.as_ref(), frame.history.last()].map(|it| it.map(|it| &it.spoken));
                assert_eq!(last[0], last[1], "a pass must not hide the last move");
            }
            for answer in possible_answers(&view, place.course.variant) {
                let judged =
                    place.after(&[&answers[..], std::slice::from_ref(&answer)].concat(), Language::Japanese);
                assert!(!place.course.for_children || is_kana(&judged.message), "{}", judged.message);
                if judged.progress == Progress::Wrong {
                    assert!(!judged.message.is_empty(), "{answer} is not explained");
                    refusals += 1;
                } else {
                    assert!(
                        judged.progress == Progress::Done || judged.hint.is_some(),
                        "{answer} leads nowhere"
                    );
                    accepted.insert(answer);
                }
            }
            if let Some(right) = place.step.right.as_ref().filter(|_| answers.is_empty()) {
                assert_eq!(accepted, right.split(' ').map(String::from).collect());
            }
            answers.push(view.hint.unwrap());
            view = place.after(&answers, Language::English);
        }
        let is_free_play = matches!(place.step.goal, None | Some(Goal::Stars { .. }));
        let is_forced = place.game().legal_moves().len() == 1;
        assert!(is_free_play || is_forced || refusals > 0, "no answer is wrong");
    });
}

/// Whether the side that has just moved wins within `left` more moves, by trying everything.
fn has_won(game: &mut Game, left: u8) -> bool {
    let mover = !game.position().turn();
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(mover) && outcome.reason != Reason::NoMoves;
    }
    let can_win = |game: &mut Game| {
        game.legal_moves().into_iter().any(|mv| after(game, mv, |game| has_won(game, left - 2)))
    };
    left >= 2
        && (!game.rules().has_check() || game.position().in_check())
        && game.legal_moves().into_iter().all(|answer| after(game, answer, can_win))
}

#[test]
fn wins_are_judged_as_brute_force_judges_them_and_take_as_long_as_is_said() {
    check_every_step(|place| {
        let Some(Goal::Win(plies)) = place.step.goal else { return };
        assert!(place.step.right.is_some());
        let mut game = place.game();
        for mv in game.legal_moves() {
            game.play(mv).unwrap();
            let is_accepted = place.after(&[mv.to_string()], Language::English).progress != Progress::Wrong;
            assert_eq!(is_accepted, has_won(&mut game, plies - 1), "{mv}");
            assert!(plies == 1 || !has_won(&mut game, plies - 3), "{mv} wins sooner");
            game.undo();
        }
    });
}

fn has_mate(position: &Position) -> bool {
    let proof = solver().prove(position, threats::HORIZON, &mut nodes(1_000_000));
    assert_ne!(proof, Proof::Unknown);
    proof != Proof::NoMate
}

fn is_threatened(position: &Position) -> bool {
    has_mate(&position.passed().unwrap())
}

#[test]
fn a_defence_is_asked_only_in_danger_and_neither_it_nor_a_threat_where_there_is_a_mate() {
    check_every_step(|place| {
        let Some(goal @ (Goal::Defend | Goal::Threaten | Goal::Hisshi)) = &place.step.goal else { return };
        let game = place.game();
        let position = game.position();
        assert!(place.step.right.is_some());
        assert!(!has_mate(position));
        assert!(!matches!(goal, Goal::Defend) || position.in_check() || is_threatened(position));
    });
}

#[test]
fn the_engine_faults_no_move_of_a_line() {
    const NODES: u32 = 4000;
    let coach = Coach::new();
    check_every_step(|place| {
        let Some(Goal::Line(line)) = &place.step.goal else { return };
        assert!(line.split_whitespace().count() % 2 == 1, "the learner has the last move");
        let mut game = place.game();
        for (index, text) in line.split_whitespace().enumerate() {
            game.play(game.parse_move(text).unwrap()).unwrap();
            let judge = |nodes| {
                coach
                    .review_in(game.clone(), index + 1, Default::default(), Some(nodes), &mut || false)
                    .unwrap()
            };
            // A glance may miss the point of a sacrifice.
            let review = Some(judge(NODES))
                .filter(|it| it.judgement <= Mark::Good)
                .unwrap_or_else(|| judge(100 * NODES));
            assert!(review.judgement <= Mark::Good, "{text}: {}", review.comment);
        }
    });
}

#[test]
fn a_wrong_answer_is_refuted_on_the_board() {
    let refutation = |course: &str, lesson: &str, step, answer: &str| {
        let attempt = LessonAttempt {
            course: course.into(),
            lesson: lesson.into(),
            step,
            answers: vec![answer.into()],
        };
        let view = super::lesson(&attempt, Language::English, &mut || false).unwrap();
        assert_eq!(view.progress, Progress::Wrong);
        (view.frames.last().unwrap().history.len() - 1, view.message)
    };
    let (replies, message) = refutation("endgame", "defence", 0, "1g1f");
    assert!(replies == 1 && message.contains("mate"), "{message}");
    let (replies, message) = refutation("endgame", "hisshi", 2, "G*2c");
    assert!(replies == 1 && message.contains("no hisshi"), "{message}");
}

fn rook_style(position: &Position, color: Color) -> &'static str {
    let file = position
        .pieces()
        .find(|(_, piece)| piece.color == color && piece.kind.id == "rook")
        .unwrap()
        .0
        .file();
    if (if color == Color::Black { file } else { 10 - file }) >= 5 { "ranging" } else { "static" }
}

fn look_up(fact: &str, game: &Game) -> String {
    let position = game.position();
    let yes_if = |holds| if holds { "yes" } else { "no" }.to_owned();
    let name = |color: Color| color.to_string().to_lowercase();
    let declaration = position.declaration(position.turn());
    match fact.split_once(' ').unwrap_or((fact, "")) {
        ("legal", mv) => yes_if(game.parse_move(mv).is_ok()),
        ("checkmate", _) => yes_if(game.outcome().is_some_and(|outcome| outcome.reason == Reason::Checkmate)),
        ("mate", _) => yes_if(has_mate(position)),
        ("threatened", _) => yes_if(is_threatened(position)),
        ("race", _) if has_mate(position) => "mate".into(),
        ("race", _) => if is_threatened(position) { "defend" } else { "attack" }.into(),
        ("over", _) => yes_if(game.outcome().is_some()),
        ("outcome", _) => game.outcome().unwrap().winner.map_or("draw".into(), name),
        ("impasse", _) => position.impasse().unwrap().outcome().winner.map_or("draw".into(), name),
        ("turn", _) => name(position.turn()),
        ("points", _) => declaration.unwrap().points.to_string(),
        ("declaration", _) => {
            yes_if(declaration.unwrap().verdict(DeclarationRule::default()) == Verdict::Win)
        }
        ("rooks", _) => Color::ALL.map(|color| rook_style(position, color)).join(" "),
        _ => panic!("{fact} is no fact"),
    }
}

#[test]
fn the_answers_to_questions_are_what_the_rules_say() {
    check_every_step(|place| {
        let Some(Goal::Quiz { fact, answer, choices }) = &place.step.goal else { return };
        assert_eq!(choices.iter().filter(|choice| choice.value == *answer).count(), 1);
        match fact {
            Some(fact) => {
                assert_eq!(look_up(fact, &place.game()), *answer);
            }
            None => assert_eq!(place.lesson.name, "etiquette"),
        }
    });
}

#[test]
fn the_courses_for_children_have_pictures_and_no_kanji() {
    check_every_step(|Place { course, lesson, step, .. }| {
        let mut texts = vec![&course.title, &course.summary, &lesson.title, &step.text];
        if let Some(Goal::Quiz { choices, .. }) = &step.goal {
            texts.extend(choices.iter().map(|choice| &choice.text));
        }
        let is_readable = texts.iter().all(|text| is_kana(text.get(Language::Japanese)));
        assert!(!course.for_children || is_readable && !step.picture.is_empty());
    });
}

#[test]
fn an_attempt_that_makes_no_sense_is_refused() {
    let refusal = |lesson: &str, step, answers: &[&str]| {
        let answers = answers.iter().map(|&answer| answer.into()).collect();
        let attempt = LessonAttempt { course: "shogi".into(), lesson: lesson.into(), step, answers };
        super::lesson(&attempt, Language::English, &mut || false).unwrap_err()
    };
    assert_eq!(refusal("none", 0, &[]), Error::NoSuchLesson);
    assert_eq!(refusal("board", 99, &[]), Error::NoSuchLesson);
    assert_eq!(refusal("board", 0, &["x"]), Error::NoAnswer);
    assert_eq!(refusal("board", 0, &["7f", "7f"]), Error::NoAnswer);
    assert_eq!(refusal("etiquette", 0, &["9"]), Error::NoAnswer);
    assert!(matches!(refusal("board", 2, &["7g7e"]), Error::Coach(komadai_coach::Error::Move { .. })));
}
