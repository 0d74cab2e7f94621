//! Writing the static site. The browser tests play on it.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

fn site(folder: &Path, module: &[u8]) -> (Option<i32>, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, module).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
    command
        .env("KOMADAI_DATA", env!("CARGO_TARGET_TMPDIR"))
        .arg("site")
        .arg(folder)
        .arg("--wasm")
        .arg(file.path());
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

/// A module with nothing but its version, and an empty starter.
fn module() -> Vec<u8> {
    let content = concat!("\x0fkomadai-version", env!("CARGO_PKG_VERSION"));
    [b"\0asm\x01\0\0\0\0", &[content.len() as u8][..], content.as_bytes(), b"\0\x10\x0fkomadai-starter"]
        .concat()
}

#[test]
fn it_can_be_written_again_and_leaves_other_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("CNAME"), "shogi.example.org").unwrap();
    for _ in 0..2 {
        assert_eq!(site(folder.path(), &module()), (Some(0), String::new()));
    }
    for path in ["CNAME", "index.html", "ja/learn/animal/index.html", "service-worker.js", "table/1-6/0.bin"]
    {
        assert!(folder.path().join(path).metadata().unwrap().len() > 0, "{path}");
    }
}

#[test]
fn another_site_or_another_module_is_refused_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("index.html"), "My own page").unwrap();
    for (module, cause) in
        [(module(), "index.html is not Komadai's"), (b"ELF".into(), "not a whole WebAssembly")]
    {
        let (code, errors) = site(folder.path(), &module);
        assert!(code == Some(1) && errors.contains(cause), "{errors}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("index.html")).unwrap(), "My own page");
}

#[test]
fn a_file_is_not_taken_for_the_folder() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (code, errors) = site(file.path(), &module());
    assert!(code == Some(1) && errors.contains("is not a folder"), "{errors}");
}
