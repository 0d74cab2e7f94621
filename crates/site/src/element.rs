//! The script that gives other sites `<komadai-viewer>`.

use crate::File;

/// Its source among the assets.
pub(crate) const SOURCE: &str = "js/embed/element.js";
/// Other sites name it, so it is outside the folder of any release.
pub(crate) const ADDRESS: &str = "/embed.js";

/// It has no page of ours to tell it which edition it is of.
pub(crate) fn script(source: &[u8], is_static: bool) -> File {
    let script = String::from_utf8_lossy(source)
        .replace("const IS_STATIC = false;", &format!("const IS_STATIC = {is_static};"));
    File::new(ADDRESS.into(), "text/javascript", script.into_bytes())
}
