//! The floors of docs/architecture.md, and no files that import one another in a circle.

use std::{fs, path::Path};

use itertools::Itertools;
use petgraph::{algo::tarjan_scc, graphmap::DiGraphMap};

use crate::imports::{Crate, Segments};

/// Lowest first. `unstable` only exports, so an import through it counts as one of the file that
/// defines the item.
const FLOORS: [&str; 14] = [
    "advice catalogue chars error limits phrase text wording",
    "cards",
    "trick",
    "read",
    "rules lesson",
    "interface",
    "parts",
    "methods",
    "routine",
    "strategy",
    "choose",
    "jobs",
    "cli",
    "unstable",
];

fn read_crate(folder: &str) -> Crate {
    Crate::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

/// The floor of a module. The crate's root, which only lists the others, is above them all.
fn floor(module: &Segments) -> usize {
    let Some(top) = module.first() else { return FLOORS.len() };
    let floor = FLOORS.iter().position(|names| names.split(' ').contains(&top.as_str()));
    floor.unwrap_or_else(|| panic!("{top} is on no floor"))
}

fn upward_uses(library: &Crate) -> Vec<String> {
    let upward = library.uses().into_iter().filter(|(user, used)| floor(used) > floor(user));
    upward.map(|(user, used)| format!("{} uses {}", user.join("::"), used.join("::"))).collect()
}

/// Each group of files that lead back to one another.
fn cycles(files: &Crate) -> Vec<String> {
    let uses = files.uses();
    let graph = DiGraphMap::<_, ()>::from_edges(uses.iter().map(|(user, used)| (user, used)));
    let groups = tarjan_scc(&graph).into_iter().filter(|group| group.len() > 1);
    groups.map(|group| group.iter().map(|module| module.join("::")).sorted().join(" ")).collect()
}

#[test]
fn imports_go_down() {
    assert_eq!(upward_uses(&read_crate("src")), [""; 0]);
}

#[test]
fn no_crate_has_a_cycle_of_imports() {
    let all = ["src", "web/src", "python/src"].map(|folder| (folder, cycles(&read_crate(folder))));
    assert!(all.iter().all(|(_, cycles)| cycles.is_empty()), "{all:#?}");
}

#[test]
fn the_command_uses_only_what_the_library_exports() {
    let library = read_crate("src");
    let in_command =
        library.crate_paths().filter(|(module, _)| module.first().is_some_and(|top| top == "cli"));
    let private = in_command.filter(|(_, path)| path.len() > 1 && path[1] != "cli").collect_vec();
    assert!(private.is_empty(), "{private:?}");
}

#[test]
fn the_checks_see_exports_paths_in_code_and_long_cycles() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("cli")).unwrap();
    let files = [
        ("lib.rs", "pub use trick::Trick;"),
        ("cards.rs", "pub use crate::cli::{run as start};"),
        ("trick.rs", "fn deal() { crate::cards::shuffle() }"),
        ("cli/mod.rs", "use cheney::Trick;"),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let library = Crate::read(folder.path());
    assert_eq!(upward_uses(&library), ["cards uses cli"]);
    assert_eq!(cycles(&library), ["cards cli trick"]);
}
