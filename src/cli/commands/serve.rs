//! `gridlens serve`: starts the server, and says how to reach it.

use std::net::IpAddr;

use anstyle::{AnsiColor, Style};
use clap::Args;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::cli::Exit;
use crate::cli::batch::Runner;
use crate::render::terminal::Look;
use crate::web::{Options, Server};
use crate::wording::Message;
use crate::{Error, recognize};

#[derive(Debug, Args)]
pub(crate) struct ServeArgs {
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(long)]
    lan: bool,
    #[arg(long, value_name = "IP")]
    address: Option<IpAddr>,
    #[arg(long)]
    new_token: bool,
}

pub fn serve(runner: &Runner, args: &ServeArgs) -> Result<Exit, Error> {
    let ServeArgs { port, lan, address, new_token } = *args;
    let server =
        Server::bind(&Options { port, lan, address, new_token, threads: runner.threads() })?;
    let console = &runner.console;
    server.warnings.iter().for_each(|warning| console.remark(warning));
    let links = server.links();
    // The page is served whether or not anybody is there to read this.
    let _ = if console.json {
        console.print_json(&serde_json::json!({ "schema": 1, "url": links[0], "urls": links }))
    } else {
        console.print(welcome(&links, server.is_open(), console.out).as_bytes())
    };
    recognize::warm_up();
    server.run().map(|()| Exit::Fine)
}

fn welcome(links: &[String], is_open: bool, look: Look) -> String {
    let line = |message: Message| message.text(look.lang) + "\n";
    let mut text = line(Message::new("web-serve-ready").with("link", links[0].as_str()));
    for link in &links[1..] {
        text += &line(Message::new("web-serve-also").with("link", link.as_str()));
    }
    if is_open {
        text += &format!("\n{}\n", qr_code(&links[0], look.colour));
    }
    text += &line(Message::new(if is_open { "web-serve-scan" } else { "web-serve-local" }));
    text + &line(Message::new("web-serve-stop"))
}

/// The light squares are the ones drawn, which suits a dark terminal. With colour, the code is
/// given its own dark ground, so that it suits any.
fn qr_code(link: &str, colour: bool) -> String {
    // A screen has no smudges to correct, and a smaller code fits more terminals.
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else {
        return String::new();
    };
    let squares = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let ink = AnsiColor::BrightWhite.on(AnsiColor::Black);
    let style = if colour { ink } else { Style::new() };
    squares.lines().map(|line| format!("  {style}{line}{style:#}\n")).collect()
}
