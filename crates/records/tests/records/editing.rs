//! Changes to a record that has been read.

use komadai_records::{Cause, Record, read};

fn game(text: &str) -> Record {
    read(text).unwrap().games.remove(0)
}

#[test]
fn variations_and_comments_are_added_beside_those_that_are_there() {
    let mut record = game("1. P-7f (1. P-2f) 2. P-3d 3. P-2f {Old.} (3. P-6f P-8d (4. P-4d)) 4. P-8d");
    record.add_variation(3, &["8h2b+", "3a2b"]).unwrap();
    record.add_variation(1, &["5g5f"]).unwrap();
    record.add_variation(4, &["4c4d"]).unwrap();
    record.add_variation(2, &["8c8d"]).unwrap();
    record.add_comment(3, "New.");
    let expected = game(
        "1. P-7f (1. P-2f) (1. P-5f) 2. P-3d (2. P-8d) 3. P-2f {Old.\nNew.} (3. P-6f P-8d (4. P-4d)) (3. Bx2b+ Sx2b) \
         4. P-8d (4. P-4d)",
    );
    assert_eq!(record, expected);

    assert!(matches!(record.add_variation(1, &["7g7f", "3c3e"]), Err(Cause::Move(_))));
    assert_eq!(record.add_variation(5, &["2f2e"]), Err(Cause::NothingToVary));
    assert_eq!(record, expected);
}

#[test]
fn the_date_is_the_start_or_else_the_day() {
    let mut record = game("対局日：2025/01/30\n開始日時：2025/01/31 18:05:00\n▲７六歩");
    assert_eq!(record.date(), Some("2025/01/31 18:05:00"));
    record.replace_header("開始日時", "");
    assert_eq!(record.date(), Some("2025/01/30"));
}
