//! A review for a person, and for a script.

use komadai_api::TURNING_POINTS;
use komadai_coach::{
    Formation, Language, Mark, Named, PlayedMove, ReviewedMove, Strategy, Summary, Variation, faults,
    side_name,
};
use komadai_family::{Color, Rules};

use crate::commands::NotationName;
use crate::drawing::wrapped;

pub(super) fn text(
    reviews: &[ReviewedMove],
    strategy: &Strategy,
    variant: Rules,
    notation: NotationName,
    language: Language,
) -> String {
    let say = |key: &str| language.say(key, &[]);
    let write = |mv: &PlayedMove| match notation {
        NotationName::Western => mv.western.clone(),
        NotationName::Japanese => mv.japanese.clone(),
        NotationName::Usi => mv.played.usi.clone(),
    };
    let heading = |review: &ReviewedMove| {
        format!("{}. {}  {}", review.ply, write(&review.played.moves[0]), review.verdict)
    };
    let facts = |review: &ReviewedMove| {
        let words = review
            .facts
            .iter()
            .map(|fact| &fact.text)
            .chain([&review.better])
            .filter(|text| !text.is_empty())
            .flat_map(|text| text.split(' '))
            .map(String::from);
        wrapped(" ".into(), words.collect())
    };
    let line = |name: &str, line: &Variation| {
        let moves = line.moves.iter().map(write).chain([format!("({})", line.value.label)]);
        wrapped(format!("  {name:7}"), moves.collect())
    };
    let faults = faults(reviews);
    let (points, others) = faults.split_at(faults.len().min(TURNING_POINTS));
    let mut parts = vec![match points {
        [] => language.say("report-clean", &[("plies", &reviews.len())]),
        _ => say("report-points"),
    }];
    parts.extend(points.iter().map(|review| {
        [
            heading(review),
            facts(review),
            line(&say("report-then"), &review.played),
            line(&say("report-better"), &review.best),
        ]
        .join("\n")
    }));
    if !others.is_empty() {
        let mut others = others.to_vec();
        others.sort_by_key(|review| review.ply);
        let brief = |review: &&ReviewedMove| format!("{}\n{}", heading(review), facts(review));
        parts.extend([say("report-others"), Vec::from_iter(others.iter().map(brief)).join("\n")]);
    }
    let praised = reviews.iter().filter(|review| !review.praise.is_empty());
    let praised = Vec::from_iter(
        praised.map(|it| format!("{}. {}  {}", it.ply, write(&it.played.moves[0]), it.praise)),
    );
    if !praised.is_empty() {
        parts.extend([say("report-good"), praised.join("\n")]);
    }
    let sides = [(Color::Black, &strategy.black), (Color::White, &strategy.white)];
    let summaries = sides.map(|(color, formation)| summary(reviews, color, formation, variant, language));
    // To miss a mate and stay ahead is a fault, but turns nothing.
    let turned = faults
        .iter()
        .find(|it| !it.missed_mate || it.lost >= it.weight)
        .map(|it| language.say(&format!("turned-{}", it.phase), &[("ply", &it.ply)]));
    let matchup = strategy.matchup.iter().map(|named| dated(named, language));
    parts.push(Vec::from_iter(turned.into_iter().chain(matchup).chain(summaries)).join("\n"));
    parts.join("\n\n")
}

fn dated(named: &Named, language: Language) -> String {
    language.say("report-dated", &[("name", &named.name), ("ply", &named.ply)])
}

fn summary(
    reviews: &[ReviewedMove],
    color: Color,
    formation: &Formation,
    variant: Rules,
    language: Language,
) -> String {
    let count =
        |mark| reviews.iter().filter(|it| it.judgement == mark && it.played.moves[0].color == color).count();
    let [blunders, mistakes, inaccuracies] = [Mark::Blunder, Mark::Mistake, Mark::Inaccuracy].map(count);
    let names = Vec::from_iter(
        formation.opening.iter().chain(&formation.castles).map(|named| dated(named, language)),
    )
    .join(", ");
    let marks = language.say(
        "report-marks",
        &[("blunders", &blunders), ("mistakes", &mistakes), ("inaccuracies", &inaccuracies)],
    );
    let comma = if names.is_empty() { "" } else { "; " };
    let heading = format!("{}: {names}{comma}{marks}", side_name(variant, color, language));
    let Some(Summary { accuracy, costliest_phase, practise }) = Summary::of(reviews, color) else {
        return heading;
    };
    let mut lines = vec![heading, language.say("report-accuracy", &[("percent", &accuracy)])];
    lines.extend(costliest_phase.map(|phase| language.say(&format!("costliest-{phase}"), &[])));
    lines.extend(
        practise
            .iter()
            .map(|it| language.say("report-practise", &[("topic", &it.topic), ("path", &it.path)])),
    );
    lines.join("\n  ")
}
