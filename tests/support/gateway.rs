//! The stand-in's gateway: hello, heartbeats, identify and resume.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::discord::{APPLICATION, Discord, Session, State, TOKEN, bot_user};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub enum Order {
    Send(String),
    Close(Option<u16>),
}

pub async fn serve(listener: TcpListener, discord: Discord) {
    while let Ok((stream, _)) = listener.accept().await {
        if !discord.state().gateway_down {
            tokio::spawn(connection(stream, discord.clone()));
        }
    }
}

async fn connection(stream: TcpStream, discord: Discord) -> Option<()> {
    if discord.state().gateway_hangs {
        std::future::pending::<()>().await;
    }
    stream.set_nodelay(true).ok()?;
    let mut socket = tokio_tungstenite::accept_async(stream).await.ok()?;
    let (link, mut orders) = mpsc::unbounded_channel();
    link.send(Order::Send(json!({"op": 10, "d": {"heartbeat_interval": 41_250}}).to_string()))
        .ok()?;
    loop {
        tokio::select! {
            order = orders.recv() => match order? {
                Order::Send(text) => socket.send(Message::Text(text)).await.ok()?,
                Order::Close(code) => return socket.close(Some(CloseFrame { code: code?.into(), reason: "".into() })).await.ok(),
            },
            frame = socket.next() => if let Message::Text(text) = frame?.ok()? {
                receive(&mut discord.state(), &serde_json::from_str(&text).ok()?, &link)?;
            },
        }
    }
}

fn receive(state: &mut State, frame: &Value, link: &mpsc::UnboundedSender<Order>) -> Option<()> {
    let (data, say) = (&frame["d"], |frame: Value| link.send(Order::Send(frame.to_string())).ok());
    match frame["op"].as_u64()? {
        1 => say(json!({"op": 11}))?,
        2 | 6 if !data["token"].as_str()?.ends_with(TOKEN) => {
            link.send(Order::Close(Some(4004))).ok()?
        }
        2 => {
            if data["intents"].as_u64()? & PRIVILEGED_INTENTS != 0 {
                state.violations.push("asked for a privileged intent".into());
            }
            let mut session = Session {
                shard: serde_json::from_value(data["shard"].clone()).ok()?,
                link: Some(link.clone()),
                events: Vec::new(),
            };
            session.send("READY", &ready(state, session.shard, state.sessions.len()));
            state.sessions.push(session);
        }
        6 if state.refuse_resumes => say(json!({"op": 9, "d": false}))?,
        6 => {
            state.resumes += 1;
            let session =
                state.sessions.get_mut(data["session_id"].as_str()?.parse::<usize>().ok()?)?;
            for event in &session.events[data["seq"].as_u64()? as usize..] {
                link.send(Order::Send(event.clone())).ok()?;
            }
            session.link = Some(link.clone());
            session.send("RESUMED", &json!({}));
        }
        _ => {}
    }
    Some(())
}

fn ready(state: &State, shard: [u64; 2], session: usize) -> Value {
    let own = state.guilds.iter().filter(|&&guild| (guild >> 22) % shard[1] == shard[0]);
    let guilds: Vec<_> =
        own.map(|guild| json!({"id": guild.to_string(), "unavailable": true})).collect();
    json!({
        "v": 10, "user": bot_user(), "guilds": guilds, "session_id": session.to_string(), "shard": shard,
        "resume_gateway_url": state.gateway_url, "application": {"id": APPLICATION.to_string(), "flags": 0},
    })
}
