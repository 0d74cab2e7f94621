//! The embedded files of one language.

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::{Arguments, Language};

/// The first files are always there. The starter module leaves out the second, as every byte of it delays a first move.
/// The third come only with the feature `site`.
macro_rules! files {
    ($tag:literal: $($name:literal)*; $($later:literal)*; $($of_site:literal)*) => {
        &[
            $(($name, include_str!(concat!("../locales/", $tag, "/", $name, ".ftl"))),)*
            $(
                #[cfg(not(starter))]
                ($later, include_str!(concat!("../locales/", $tag, "/", $later, ".ftl"))),
            )*
            $(
                #[cfg(any(test, feature = "site"))]
                ($of_site, include_str!(concat!("../locales/", $tag, "/", $of_site, ".ftl"))),
            )*
        ]
    };
}

pub(crate) struct Catalog {
    bundle: FluentBundle<Arc<FluentResource>>,
    pub(crate) files: Vec<(&'static str, Arc<FluentResource>)>,
}

impl Catalog {
    pub(crate) fn of(language: Language) -> &'static Catalog {
        static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| {
            Catalog::read(
                Language::English,
                files!("en": "names" "coach"; "review" "course"; "server" "pages" "rules" "board" "browser" "analysis" "library" "friends" "sharing" "static"),
            )
        });
        static JAPANESE: LazyLock<Catalog> = LazyLock::new(|| {
            Catalog::read(
                Language::Japanese,
                files!("ja": "names" "coach" "errors"; "review" "course" "records" "gorogoro"; "server" "pages" "rules" "board" "browser" "analysis" "library" "friends" "sharing" "static" "children"),
            )
        });
        match language {
            Language::English => &ENGLISH,
            Language::Japanese => &JAPANESE,
        }
    }

    fn read(language: Language, sources: &[(&'static str, &str)]) -> Catalog {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("a valid tag")]);
        // No language here is written from the right, and the marks would end up in copied text.
        bundle.set_use_isolating(false);
        let mut files = Vec::new();
        for &(name, source) in sources {
            let file = Arc::new(FluentResource::try_new(source.into()).expect("the file is valid Fluent"));
            bundle.add_resource(file.clone()).expect("no key occurs twice");
            files.push((name, file));
        }
        Catalog { bundle, files }
    }

    pub(crate) fn format(&self, key: &str, arguments: Arguments) -> Option<String> {
        let arguments: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, typed(value.to_string()))).collect();
        let pattern = self.bundle.get_message(key)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    pub(crate) fn keys_in(&self, file: &'static str) -> impl Iterator<Item = &str> {
        let entries =
            self.files.iter().filter(move |(name, _)| *name == file).flat_map(|(_, it)| it.entries());
        entries.filter_map(
            |entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None },
        )
    }
}

/// A count must be a number to select a plural. Text that only looks like one, as `007`, stays as it is.
fn typed(text: String) -> FluentValue<'static> {
    text.parse::<u32>().ok().filter(|count| count.to_string() == text).map_or(text.into(), Into::into)
}
