//! A position's explanation with its picture, made once for everyone who asks at the same time.

use std::sync::Arc;

use crate::app::core::App;
use crate::app::core::pools::Lane;
use crate::picture;
use crate::protocol::press::Press;
use crate::protocol::{File, Message, Result, stale};
use crate::puzzle::figure::Figure;
use crate::puzzle::problem::Problem;
use crate::puzzle::{Explanation, Position, Solution};

const KEPT: usize = 32;

pub type Cache = quick_cache::sync::Cache<String, Arc<Explained>>;

pub fn cache() -> Cache {
    Cache::new(KEPT)
}

pub struct Explained {
    pub text: String,
    steps: Vec<String>,
    pub picture: Option<File>,
    pub proof: Option<File>,
}

/// A picture as a file. The words stand without it, so a failure is only logged.
pub fn drawn(name: &str, figure: &Figure) -> Option<File> {
    let png =
        picture::png(figure).inspect_err(|error| tracing::error!(%error, "no picture")).ok()?;
    Some(File { alt: Some(figure.alt.clone()), ..File::new(name, png) })
}

impl Explained {
    pub fn new(position: &Position, solution: Solution) -> Self {
        let Explanation { text, details, steps, figure } = position.explain(solution);
        let proof = details.map(|details| File::new("proof.txt", details));
        Self { text, steps, picture: drawn("solution.png", &figure), proof }
    }

    /// Adds the explanation to a message, after a blank line.
    pub fn under(&self, mut message: Message) -> Message {
        message.files.extend(self.proof.clone());
        message.gap().line(&self.text).picture(self.picture.clone())
    }

    /// One step, counted from 1, with buttons to its neighbours.
    pub fn step<P: Into<Press>>(
        &self,
        position: &Position,
        step: u8,
        press: impl Fn(u8) -> P,
    ) -> Result<Message> {
        let (step, count) = (step.max(1), self.steps.len());
        let text = self.steps.get(usize::from(step) - 1).ok_or_else(stale)?;
        let mut message =
            Message::new(format!("**Step {step} of {count}** · `{position}`\n{text}"));
        if step > 1 {
            message = message.quiet("Back", press(step - 1));
        }
        if usize::from(step) < count {
            message = message.main("Next step", press(step + 1));
        }
        Ok(message)
    }
}

impl App {
    pub(in crate::app) async fn picture(&self, problem: &Problem) -> Result<Option<File>> {
        Ok(self.explained(problem).await?.picture.clone())
    }

    pub(in crate::app) async fn explained(&self, problem: &Problem) -> Result<Arc<Explained>> {
        let (position, solution) = (problem.position.clone(), problem.solution());
        let key = format!("{position:?}");
        let make =
            self.pools.run(Lane::Dealt, move || Arc::new(Explained::new(&position, solution)));
        self.pictures.get_or_insert_async(&key, make).await
    }
}
