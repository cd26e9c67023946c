//! A board's controls: buttons for its pages, and menus for its period and kind.

use super::Paging;
use super::query::{Query, span_name};
use crate::ids::UserId;
use crate::protocol::press::{By, Maybe, RecordsPress};
use crate::protocol::{MenuItem, Message};
use crate::puzzle::games;
use crate::score::points::Span;

const SPANS: [Span; 6] =
    [Span::Day, Span::Week, Span::LastWeek, Span::Month, Span::LastMonth, Span::All];

fn press(query: Query, asker: UserId) -> RecordsPress {
    let Query { by, span, game, source, season, page } = query;
    let (game, source, season) = (Maybe(game), Maybe(source), Maybe(season));
    RecordsPress::Ranks { asker, by, span, game, source, season, page }
}

pub(super) fn pages(mut message: Message, query: Query, asker: UserId, paging: &Paging) -> Message {
    let &Paging { shown, last, own } = paging;
    let to = |page| press(Query { page, ..query }, asker);
    if shown > 1 {
        message = message.quiet("Back", to(shown - 1));
    }
    if shown < last {
        message = message.quiet("Next page", to(shown + 1));
    }
    // A neighbouring page has its button already.
    if let Some(own) = own.filter(|own| own.abs_diff(shown) > 1) {
        message = message.quiet("Find me", to(own));
    }
    message
}

pub(super) fn menus(mut message: Message, shown: Query, asker: UserId) -> Message {
    let item =
        |label: &str, query: Query| MenuItem::new(label, press(Query { page: 1, ..query }, asker));
    if shown.by == By::Points {
        let period =
            |span| item(span_name(span), Query { span, ..shown }).chosen(span == shown.span);
        message = message.menu("Another period", SPANS.map(period).into());
    }

    let kind = |label: &str, by, game| item(label, Query { by, game, source: None, ..shown });
    let unfiltered = shown.game.is_none() && shown.source.is_none();
    let mut kinds =
        vec![kind("Points", By::Points, None).chosen(shown.by == By::Points && unfiltered)];
    for (label, by) in
        [("Daily streaks", By::Streak), ("Best rushes", By::Rush), ("Duel ratings", By::Duels)]
    {
        kinds.push(kind(label, by, None).chosen(shown.by == by));
    }
    for &game in games::ALL {
        let is_shown = shown.by == By::Rating && shown.rated_game() == game;
        let label = format!("Ratings · {}", game.title);
        kinds.push(kind(&label, By::Rating, Some(game)).chosen(is_shown));
    }
    message.menu("Another board", kinds)
}
