//! Joining and leaving the role that the daily pings.

use crate::app::core::App;
use crate::protocol::{ChatError, Message, Request, Result, refusal};
use crate::store::Schedule;

/// Gives or takes the role. With nothing wanted, it changes what the member has.
pub async fn set(app: &App, request: &Request, wanted: Option<bool>) -> Result<Message> {
    let schedule = app.store.read().await?.schedule(request.guild).await?;
    let Some(Schedule { role: Some(role), joinable, .. }) = schedule else {
        let command = if schedule.is_some() { "/setup change" } else { "/setup daily" };
        return Err(refusal(format!(
            "The daily challenge pings no role here. An organiser can add one with `{command}`."
        )));
    };
    if !joinable {
        return Err(refusal(format!("I may not hand out <@&{role}>. Ask an organiser for it.")));
    }
    let held = wanted.unwrap_or(!request.caller.roles.contains(&role));
    match app.chat.set_role(request.guild, request.caller.id, role, held).await {
        Ok(()) if held => Ok(Message::new(format!(
            "🔔 You now have <@&{role}>, and will be pinged for each daily. Press again to leave."
        ))),
        Ok(()) => Ok(Message::new("🔕 You will no longer be pinged for the daily.")),
        Err(ChatError::Wait(_) | ChatError::Unsure(_)) => {
            Err(refusal("Discord did not answer. Please try again in a moment."))
        }
        Err(ChatError::Gone) => Err(refusal(
            "The ping role has been deleted. An organiser can choose another with `/setup change`.",
        )),
        Err(_) => Err(refusal(format!(
            "I may not change <@&{role}>. I need Manage Roles and a role above it, and it must \
             have no moderator's permission. Ask an organiser."
        ))),
    }
}
