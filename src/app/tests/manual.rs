//! Keeps the command reference true to the declared commands.

use crate::app::{Reach, router};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");

fn reference() -> String {
    let mut page = String::from(
        "# Commands\n\nMade from the commands' declarations: after changing one, run\n\
         `UPDATE_DOCS=1 cargo test --lib manual`. A `*` marks a required option.\n",
    );
    for command in router::commands() {
        let who = if command.reach == Reach::Managers { " Needs Manage Server." } else { "" };
        page += &format!("\n## `/{}`\n\n{}.{who}\n", command.path, command.about);
        if !(command.options)().is_empty() {
            page += "\n| Option | Takes | Meaning |\n|---|---|---|\n";
        }
        for opt in (command.options)() {
            page += &format!(
                "| `{}`{} | {} | {} |\n",
                opt.name,
                if opt.required { "*" } else { "" },
                opt.kind.expected(),
                opt.about
            );
        }
    }
    page
}

#[test]
fn the_command_reference_is_current() {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(PATH, reference()).unwrap();
    }
    assert!(
        std::fs::read_to_string(PATH).unwrap() == reference(),
        "run UPDATE_DOCS=1 cargo test --lib manual"
    );
}
