//! The lesson's programs in `solutions/` pass `check`, as far as each method reaches.

use crate::shell::{Shell, assert_has, finish, lacks};
use std::path::Path;

#[test]
fn every_listing_is_right() {
    if lacks("python3 g++ javac node") {
        return;
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../solutions");
    let languages =
        [("cpp", "cpp"), ("java", "java"), ("javascript", "js"), ("python", "py"), ("rust", "rs")];
    for (method, most) in [("recursive", 16), ("memo", 500), ("table", 10_000), ("window", 10_000)]
    {
        for (language, extension) in languages {
            let shell = Shell::new();
            let mut command =
                shell.command(&format!("check --cases 100 --timeout 60 --max-pile {most}"));
            command.arg(root.join(format!("{language}/{method}.{extension}")));
            assert_has(&finish(command, "").ok(), &["Passed all 100"]);
        }
    }
}

#[test]
fn the_manual_shows_the_listings_as_they_are() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let read = |path: &str| std::fs::read_to_string(root.join(path)).unwrap();
    for method in ["recursive", "memo", "table", "window"] {
        assert!(read("docs/lesson.md").contains(&read(&format!("solutions/python/{method}.py"))));
    }
}
