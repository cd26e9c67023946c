//! Standard input and output: a line editor where someone types, and plain lines through a pipe.

use std::collections::VecDeque;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor, ExternalPrinter};
use tokio::sync::mpsc;

use super::complete::complete;
use super::screen::Screen;
use crate::ids::UserId;
use crate::text::file::{self, LineStream};

pub enum Typed {
    Line(String),
    /// Ctrl-C, which abandons the line and any form.
    Cancel,
    /// Why nothing more can be read.
    Failure(String),
    End,
}

pub struct Terminal {
    typed: mpsc::Receiver<Typed>,
    /// The rest of a paste of several lines.
    pasted: VecDeque<String>,
    editor: Option<EditorThread>,
}

struct EditorThread {
    prompts: mpsc::UnboundedSender<Prompt>,
    /// Prints above the line that is being typed, and draws that line again.
    printer: Box<dyn ExternalPrinter + Send>,
}

struct Prompt {
    text: String,
    member: UserId,
}

impl Terminal {
    /// What is typed at a terminal is remembered in the file `history`.
    pub fn open(screen: &Arc<Screen>, history: PathBuf) -> Self {
        let (sender, typed) = mpsc::channel(1);
        let editor = start_editor(screen, history, sender.clone()).ok();
        if editor.is_none() {
            std::thread::spawn(move || read_pipe(&sender));
        }
        Self { typed, pasted: VecDeque::new(), editor }
    }

    pub fn is_interactive(&self) -> bool {
        std::io::stdin().is_terminal()
    }

    /// Asks for the next line. `member` is whose buttons Tab completes.
    pub fn prompt(&mut self, text: String, member: UserId) {
        match &self.editor {
            _ if !self.pasted.is_empty() => {}
            Some(editor) => drop(editor.prompts.send(Prompt { text, member })),
            None if self.is_interactive() => self.print(text),
            None => {}
        }
    }

    /// It loses nothing if it is cancelled.
    pub async fn next(&mut self) -> Typed {
        if let Some(line) = self.pasted.pop_front() {
            return Typed::Line(line);
        }
        match self.typed.recv().await {
            Some(Typed::Line(text)) => {
                self.pasted = file::lines(&text).map(|line| line.trim_end().into()).collect();
                Typed::Line(self.pasted.pop_front().unwrap_or_default())
            }
            Some(other) => other,
            None => Typed::End,
        }
    }

    /// A closed pipe is the reader's choice, and no error.
    pub fn print(&mut self, text: String) {
        match &mut self.editor {
            _ if text.is_empty() => {}
            Some(editor) => drop(editor.printer.print(text)),
            None => {
                let mut output = std::io::stdout();
                drop(output.write_all(text.as_bytes()).and_then(|()| output.flush()));
            }
        }
    }
}

fn read_pipe(sender: &mpsc::Sender<Typed>) {
    let mut lines = LineStream::new(std::io::stdin());
    loop {
        let typed = match lines.next_line(|| Ok(())) {
            Ok(Some(line)) => Typed::Line(line.into()),
            Ok(None) => return,
            Err(error) => return drop(sender.blocking_send(Typed::Failure(error.to_string()))),
        };
        if sender.blocking_send(typed).is_err() {
            return;
        }
    }
}

/// Fails unless both input and output are a terminal that can be edited in.
fn start_editor(
    screen: &Arc<Screen>,
    history: PathBuf,
    sender: mpsc::Sender<Typed>,
) -> rustyline::Result<EditorThread> {
    if !std::io::stdin().is_terminal() {
        return Err(ReadlineError::Eof);
    }
    let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true);
    let mut editor: Editor<Completions, FileHistory> = Editor::with_config(config.build())?;
    let printer = Box::new(editor.create_external_printer()?);
    let (prompts, mut asked) = mpsc::unbounded_channel();
    let screen = Arc::clone(screen);
    std::thread::spawn(move || {
        // History is a convenience: the console works in a folder that it cannot write to.
        let _ = history.parent().map(std::fs::create_dir_all);
        let _ = editor.load_history(&history);
        while let Some(Prompt { text, member }) = asked.blocking_recv() {
            editor.set_helper(Some(Completions { screen: Arc::clone(&screen), member }));
            let typed = match editor.readline(&text) {
                Ok(line) => Typed::Line(line),
                Err(ReadlineError::Interrupted) => Typed::Cancel,
                Err(ReadlineError::Eof) => Typed::End,
                Err(error) => Typed::Failure(error.to_string()),
            };
            screen.set_width(editor.dimensions().map(|(columns, _)| columns.into()));
            let _ = editor.append_history(&history);
            let _ = sender.blocking_send(typed);
        }
    });
    Ok(EditorThread { prompts, printer })
}

struct Completions {
    screen: Arc<Screen>,
    member: UserId,
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let found = complete(&line[..cursor], &self.screen.labels(self.member));
        Ok((found.start, found.candidates))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}
