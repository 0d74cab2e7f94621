//! The two ways in which the site is published, and the languages of each.

use komadai_words::Language;

/// One language of the site, as a server or a static host gives it.
#[derive(Clone, Copy)]
pub(crate) struct Edition<'a> {
    pub(crate) language: Language,
    /// On a static host, the name that changes whenever any file does.
    pub(crate) release: Option<&'a str>,
}

impl Edition<'_> {
    pub(crate) fn served(language: Language) -> Edition<'static> {
        Edition { language, release: None }
    }

    pub(crate) fn is_static(self) -> bool {
        self.release.is_some()
    }

    /// A static host has a folder for each page, and its address ends in a slash.
    pub(crate) fn page(self, path: String) -> String {
        if self.is_static() && !path.is_empty() { path + "/" } else { path }
    }

    /// What a static site says in place of the message `key`, as it has no server to speak of.
    pub(crate) fn rewording(self, key: &str) -> Option<String> {
        self.release.and_then(|_| self.language.try_say(&format!("static-{key}"), &[]))
    }
}

/// Each release has its own folder, so that no cache can mix the scripts of two.
pub(crate) fn assets_folder(release: Option<&str>) -> String {
    release.map_or("assets/".into(), |release| format!("assets-{release}/"))
}
