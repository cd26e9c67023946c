//! With `PREVIEW=folder`, every message of a test is written there as Discord would get it.

use std::cell::Cell;
use std::path::Path;

use crate::discord::{Look, write_preview};
use crate::protocol::Message;

thread_local!(static WRITTEN: Cell<u32> = const { Cell::new(0) });

/// Each test has a thread of its own, which bears its name.
pub fn keep(message: &Message) {
    let Some(folder) = std::env::var_os("PREVIEW") else { return };
    let thread = std::thread::current();
    let test = thread.name().unwrap_or_default().rsplit("::").next().unwrap();
    let title = message.markdown();
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let words = words.take(5).collect::<Vec<_>>().join("-");
    let name = format!("{:03}-{words}", WRITTEN.replace(WRITTEN.get() + 1));
    write_preview(&Path::new(&folder).join(test), &name, message, Look::Embed);
}
