use komadai_words::Language;

/// What is wrong with a request about a lesson or a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A move is illegal, or a search or the table has no answer.
    #[error(transparent)]
    Coach(#[from] komadai_coach::Error),
    /// No puzzle has the name, or the length and the theme, that was asked for.
    #[error("there is no such puzzle")]
    NoSuchPuzzle,
    /// No line of an opening has the name that was asked for.
    #[error("there is no such line")]
    NoSuchLine,
    /// No lesson has the name, or the step, that was asked for.
    #[error("there is no such lesson")]
    NoSuchLesson,
    /// An answer is not of the kind that its exercise takes, or comes after the exercise is decided.
    #[error("that is no answer to this exercise")]
    NoAnswer,
    /// A puzzle's moves are too many, or end with the wrong side's.
    #[error("the moves are more than the puzzle has, or end with the wrong side's")]
    OutOfTurn,
    /// A hint was wanted where a puzzle can no longer be solved.
    #[error("no move wins in time from here")]
    OffCourse,
    /// A player's own problem has no solution.
    #[error("the side to move has no mate by checks")]
    NoMate,
    /// A player's own problem was too hard to solve in the time allowed.
    #[error("the solver found no mate in time")]
    Unsolved,
    /// A player's own problem is longer than a puzzle may be.
    #[error("a puzzle may take at most 255 moves")]
    TooLong,
}

impl Error {
    /// This error as a clause in `language`.
    pub fn in_language(&self, language: Language) -> String {
        let key = match self {
            Error::Coach(error) => return error.in_language(language),
            Error::NoSuchPuzzle => "error-no-puzzle",
            Error::NoSuchLine => "error-no-line",
            Error::NoSuchLesson => "error-no-lesson",
            Error::NoAnswer => "error-answer",
            Error::OutOfTurn => "error-out-of-turn",
            Error::OffCourse => "error-off-course",
            Error::NoMate => "error-no-mate",
            Error::Unsolved => "error-no-solution",
            Error::TooLong => "error-long-puzzle",
        };
        language.try_say(key, &[]).unwrap_or_else(|| self.to_string())
    }
}
