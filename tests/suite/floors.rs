//! The floors of docs/architecture.md, and no two files that import each other.

use std::{collections::BTreeSet, fs, path::Path};

use itertools::Itertools;

/// Lowest first.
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
    "unstable",
    "cli",
];

/// Each file's module path, with the paths that its `use` items name inside the crate.
fn imports(folder: &Path, module: &[String]) -> Vec<(Vec<String>, BTreeSet<Vec<String>>)> {
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).flat_map(|path| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            return imports(&path, &own);
        }
        let text = fs::read_to_string(&path).unwrap();
        let items = text.split("\nuse ").skip(1).map(|item| item.split(';').next().unwrap());
        let named = items.flat_map(paths).filter_map(|path| match &*path[0] {
            "crate" => Some(path[1..].to_vec()),
            "self" => Some([&own, &path[1..]].concat()),
            "super" => Some([&own[..own.len() - 1], &path[1..]].concat()),
            _ => None,
        });
        vec![(own.clone(), named.collect())]
    });
    files.collect()
}

/// `a::{b, c::d}` as `a::b` and `a::c::d`.
fn paths(tree: &str) -> Vec<Vec<String>> {
    let (mut all, mut open, mut path) = (Vec::new(), Vec::new(), Vec::new());
    for part in tree.split_inclusive(['{', '}', ',']) {
        let words = part.split(|c: char| !c.is_alphanumeric() && c != '_');
        path.extend(words.filter(|word| !word.is_empty()).map(String::from));
        if part.ends_with('{') {
            open.push(path.len());
            continue;
        }
        all.extend((path.len() > open.last().copied().unwrap_or(0)).then(|| path.clone()));
        open.truncate(open.len() - usize::from(part.ends_with('}')));
        path.truncate(open.last().copied().unwrap_or(0));
    }
    all
}

#[test]
fn imports_go_down_and_never_both_ways() {
    let files = imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    let floor =
        |path: &[String]| FLOORS.iter().position(|names| names.split(' ').contains(&&*path[0]));
    let file_of = |path: &Vec<String>| {
        files.iter().filter(|(own, _)| path.starts_with(own)).max_by_key(|(own, _)| own.len())
    };
    assert!(files.iter().map(|(_, named)| named.len()).sum::<usize>() > 500);
    for (own, named) in files.iter().filter(|(own, _)| !["lib", "main"].contains(&&*own[0])) {
        assert!(floor(own).is_some(), "{own:?} is on no floor");
        for path in named {
            assert!(floor(path) <= floor(own), "{own:?} imports {path:?}");
            let Some((other, theirs)) = file_of(path).filter(|(other, _)| other != own) else {
                continue;
            };
            let is_mutual = theirs.iter().filter_map(file_of).any(|(back, _)| back == own);
            assert!(!is_mutual, "{own:?} and {other:?} import each other");
        }
    }
}
