//! The terms of a game, as a server states them.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use komadai_engine::Clock;
use komadai_family::{Color, Rules};
use komadai_records::Record;

/// What a move is given in a game with no clock.
const UNTIMED: Duration = Duration::from_secs(10);

pub(super) struct Summary {
    pub(super) id: String,
    pub(super) names: [String; 2],
    pub(super) us: Color,
    /// The start, and the moves of a game that is resumed. Each second of their times stands for one unit.
    pub(super) so_far: Record,
    pub(super) timings: [Timing; 2],
    pub(super) move_limit: Option<u32>,
    pub(super) allows_declaration: bool,
}

/// One side's clock.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    /// What the server counts in.
    pub(super) unit: Duration,
    pub(super) clock: Clock,
    /// The most that a move may be charged beyond the time that it takes.
    pub(super) surcharge: Duration,
}

type Fields<'a> = HashMap<&'a str, &'a str>;

impl Summary {
    /// From the lines between `BEGIN Game_Summary` and its `END`.
    pub(super) fn read(lines: &[String]) -> Result<Summary> {
        let (mut blocks, mut block, mut position) = (HashMap::<&str, Fields>::new(), "", String::new());
        for line in lines {
            if let Some(name) = line.strip_prefix("BEGIN ") {
                block = name.trim();
            } else if line.starts_with("END ") {
                block = "";
            } else if block == "Position" {
                position += &format!("{line}\n");
            } else if let Some((name, value)) = line.split_once(':') {
                blocks.entry(block).or_default().insert(name.trim(), value.trim());
            }
        }
        let field = |name: &str| blocks.get("").and_then(|fields| fields.get(name)).copied();
        ensure!(field("Format").is_none_or(|format| format.starts_with("Shogi")), "it is not shogi");
        let reading = komadai_records::read(&position).context("its position cannot be read")?;
        let so_far = reading
            .games
            .into_iter()
            .find(|game| game.variant() == Rules::default())
            .context("it is not shogi")?;
        let timing = |own: &str| {
            let fields = ["Time", own].into_iter().filter_map(|block| blocks.get(block)).flatten();
            Timing::read(&fields.map(|(&name, &value)| (name, value)).collect())
        };
        // Names go to a terminal.
        let text = |name| field(name).unwrap_or_default().replace(char::is_control, "");
        Ok(Summary {
            id: text("Game_ID"),
            names: ["Name+", "Name-"].map(text),
            us: match field("Your_Turn") {
                Some("+") => Color::Black,
                Some("-") => Color::White,
                _ => bail!("it does not say which side to play"),
            },
            so_far,
            timings: [timing("Time+")?, timing("Time-")?],
            move_limit: field("Max_Moves").and_then(|most| most.parse().ok()).filter(|&most| most > 0),
            allows_declaration: field("Declaration").is_some_and(|rule| rule.starts_with("Jishogi")),
        })
    }

    pub(super) fn title(&self) -> String {
        format!("{} against {}", self.us, self.names[(!self.us).index()])
    }
}

impl Timing {
    fn read(fields: &Fields) -> Result<Timing> {
        let unit = fields.get("Time_Unit").copied().unwrap_or("1sec");
        let units = [("msec", 0.001), ("sec", 1.0), ("min", 60.0)];
        let seconds =
            units.iter().find_map(|(name, size)| Some(unit.strip_suffix(name)?.parse::<f64>().ok()? * size));
        let seconds = seconds.filter(|seconds| (0.000_001..=86_400.0).contains(seconds));
        let unit = Duration::from_secs_f64(seconds.with_context(|| format!("its unit of time is {unit:?}"))?);
        let span = |name: &str| -> Result<Duration> {
            let count = fields.get(name).map_or(Ok(0), |count| count.parse());
            Ok(unit * count.with_context(|| format!("its {name} is no whole number"))?)
        };
        // A delay is not charged, and is lost if it is not used, just as a byoyomi is.
        let mut clock =
            Clock::new(span("Total_Time")?, span("Increment")?, span("Byoyomi")? + span("Delay")?);
        if clock.at_hand().is_zero() {
            clock.byoyomi = UNTIMED;
        }
        let rounding = if fields.get("Time_Roundup") == Some(&"YES") { unit } else { Duration::ZERO };
        Ok(Timing { unit, clock, surcharge: rounding.max(span("Least_Time_Per_Move")?) })
    }

    /// Takes off what the server has charged for a move, and says how long that is. The increment comes before the move.
    pub(super) fn charge(&mut self, units: u32) -> Duration {
        let spent = self.unit * units;
        self.clock.remaining = (self.clock.remaining + self.clock.increment).saturating_sub(spent);
        spent
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Summary> {
        Summary::read(&Vec::from_iter(text.split('|').map(String::from)))
    }

    #[test]
    fn each_side_may_have_its_own_time_in_its_own_unit() {
        let times = "BEGIN Time|Time_Unit:1sec|Total_Time:600|Increment:10|END Time|\
            BEGIN Time-|Time_Unit:100msec|Byoyomi:30|Delay:5|Time_Roundup:YES|END Time-";
        let summary = read(&format!("Your_Turn:-|{times}|BEGIN Position|PI|+|END Position")).unwrap();
        let [mut black, white] = summary.timings;
        let seconds = Duration::from_secs_f64;
        assert_eq!(
            (white.clock, white.surcharge),
            (Clock::new(seconds(60.0), seconds(1.0), seconds(3.5)), seconds(0.1))
        );
        assert_eq!((black.charge(25), black.clock.remaining), (seconds(25.0), seconds(585.0)));
    }

    #[test]
    fn terms_that_cannot_be_played_are_named() {
        for (terms, cause) in [
            ("Format:Chess 1.0", "not shogi"),
            ("Your_Turn:x", "which side"),
            ("BEGIN Time|Time_Unit:1day|END Time", "unit of time"),
            ("BEGIN Time+|Total_Time:-1|END Time+", "Total_Time"),
            ("BEGIN Position|+7775FU|END Position", "position"),
        ] {
            let refusal =
                read(&format!("Your_Turn:+|BEGIN Position|PI|+|END Position|{terms}")).err().unwrap();
            assert!(refusal.to_string().contains(cause), "{refusal}");
        }
    }
}
