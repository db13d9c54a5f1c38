//! The catalogue describes each built-in routine and preset as the first comment of its file does.

use std::{fs, path::Path};

use cheney::{
    Rules,
    unstable::{preset_description, routines::listed},
};

fn first_comment(file: &str) -> &str {
    file.lines().next().unwrap().strip_prefix("# ").unwrap()
}

#[test]
fn a_routine_is_described_as_in_its_file() {
    for routine in listed() {
        let description = routine.description().to_string();
        assert_eq!(description, first_comment(routine.file), "{}", routine.name);
    }
}

#[test]
fn a_preset_is_described_as_in_its_file() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/rules/presets");
    for name in Rules::presets() {
        let file = fs::read_to_string(folder.join(format!("{name}.toml"))).unwrap();
        let description = preset_description(name).unwrap().to_string();
        assert_eq!(description, first_comment(&file), "{name}");
    }
    assert_eq!(preset_description("MIT"), preset_description("mit"));
    assert_eq!(preset_description("nobody"), None);
}
