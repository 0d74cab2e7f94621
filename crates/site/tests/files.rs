//! The site holds together: every address and symbol that a file names exists.

use komadai_site::{File, files, friend_page, missing_game, not_found};

/// The text between each `opening` and the next double quote.
fn quoted_after<'a>(file: &'a File, opening: &'a str) -> impl Iterator<Item = &'a str> {
    let text = std::str::from_utf8(&file.body).unwrap();
    text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap())
}

fn pages() -> Vec<File> {
    files()
        .into_iter()
        .filter(|file| file.content_type.starts_with("text/html"))
        .chain([not_found(), missing_game(), friend_page(Default::default())])
        .collect()
}

#[test]
fn every_link_leads_to_a_file_or_an_id() {
    let paths: Vec<String> = files().into_iter().map(|file| file.path).collect();
    assert_eq!(pages().len(), 10);
    for page in pages() {
        let ids: Vec<&str> = quoted_after(&page, " id=\"").collect();
        for link in quoted_after(&page, " href=\"").chain(quoted_after(&page, " src=\"")) {
            let found = match link.strip_prefix('#') {
                Some(id) => ids.contains(&id),
                None => paths
                    .iter()
                    .any(|path| Some(path.as_str()) == link.trim_start_matches('.').split('#').next()),
            };
            assert!(found, "{} links to {link}", page.path);
        }
    }
}

#[test]
fn no_page_needs_what_the_content_security_policy_forbids() {
    for page in pages() {
        for inline in [" style=", "<style", "<script>", " onclick="] {
            assert_eq!(quoted_after(&page, inline).count(), 0, "{} has {inline}", page.path);
        }
    }
}
