use std::convert::Infallible;

use komadai_coach::Language;

/// Why a question has no answer. Each has its own type of error, so a module holds the words of its own questions alone.
pub trait Fault: 'static {
    /// The fault as a clause in `language`.
    fn clause(&self, language: Language) -> String;

    /// The coach's own error, if it is one. Only those can pass, or be no fault of the request.
    fn of_coach(&self) -> Option<&komadai_coach::Error>;
}

impl Fault for komadai_coach::Error {
    fn clause(&self, language: Language) -> String {
        self.in_language(language)
    }

    fn of_coach(&self) -> Option<&komadai_coach::Error> {
        Some(self)
    }
}

impl Fault for komadai_course::Error {
    fn clause(&self, language: Language) -> String {
        self.in_language(language)
    }

    fn of_coach(&self) -> Option<&komadai_coach::Error> {
        if let Self::Coach(error) = self { Some(error) } else { None }
    }
}

impl Fault for crate::Error {
    fn clause(&self, language: Language) -> String {
        self.in_language(language)
    }

    fn of_coach(&self) -> Option<&komadai_coach::Error> {
        if let Self::Coach(error) = self { Some(error) } else { None }
    }
}

impl Fault for Infallible {
    fn clause(&self, _: Language) -> String {
        match *self {}
    }

    fn of_coach(&self) -> Option<&komadai_coach::Error> {
        None
    }
}
