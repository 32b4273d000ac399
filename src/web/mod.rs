//! The web page and the server behind it.
//!
//! A request passes the `guard`, waits for room in `admission`, and is carried by `api` to
//! an operation of `app`. Nothing that it carried is kept.

mod admission;
mod api;
mod assets;
mod failure;
mod guard;
mod settings;
mod upload;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::{Router, middleware};

use crate::Error;
use crate::wording::Message;
use admission::Admission;
use guard::{Guard, LocalAddress};
use settings::Settings;

/// Easy to remember: a sudoku has 81 cells.
const DEFAULT_PORT: u16 = 8181;

/// Where to listen, and for whom.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    /// `None` takes the port of last time, and 0 any free one.
    pub(crate) port: Option<u16>,
    /// Open to other machines, which must show the token.
    pub(crate) lan: bool,
    /// The one address to listen on, in place of localhost or, with `lan`, all of them.
    pub(crate) address: Option<IpAddr>,
    /// Forget the token, so that old links stop working.
    pub(crate) new_token: bool,
    /// How many photos are read at once, at most.
    pub(crate) threads: usize,
}

/// A server that has its port, and is not answering yet.
pub(crate) struct Server {
    listener: TcpListener,
    address: SocketAddr,
    token: Option<String>,
    threads: usize,
    /// Why a bookmark will not work this time, or the next.
    pub(crate) warnings: Vec<Message>,
}

impl Server {
    pub(crate) fn bind(options: &Options) -> Result<Self, Error> {
        let default_ip = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let ip = options.address.unwrap_or(default_ip.into());
        let remembered = Settings::load();
        let mut settings = remembered.clone();
        let mut warnings = Vec::new();

        let wanted = options.port.or(remembered.port).unwrap_or(DEFAULT_PORT);
        let listener = match TcpListener::bind((ip, wanted)) {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse && options.port.is_none() => {
                warnings
                    .push(Message::new("web-serve-port-taken").with("port", wanted.to_string()));
                TcpListener::bind((ip, 0))
            }
            bound => bound,
        };
        let failed = |error| cannot_listen(SocketAddr::new(ip, wanted), &error);
        let listener = listener.map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        // A stand-in port does not replace the one in the user's bookmark.
        if address.port() == wanted || (wanted != 0 && remembered.port.is_none()) {
            settings.port = Some(address.port());
        }

        // Whatever other machines can reach needs the token, however it was asked for.
        let open = options.lan || !ip.is_loopback();
        if options.new_token || (open && settings.token.is_none()) {
            settings.token = Some(settings::random_token().map_err(failed)?);
        }
        if settings != remembered
            && let Err(error) = settings.save()
        {
            warnings
                .push(Message::new("web-serve-not-remembered").with("cause", error.to_string()));
        }
        let token = settings.token.filter(|_| open);
        Ok(Self { listener, address, token, threads: options.threads, warnings })
    }

    /// Whether it is meant for other machines too.
    pub(crate) fn is_open(&self) -> bool {
        self.token.is_some()
    }

    /// The links that open the page, the likeliest to work from a phone first.
    pub(crate) fn links(&self) -> Vec<String> {
        let ip = self.address.ip();
        let ips = if ip.is_unspecified() { own_addresses() } else { vec![ip] };
        let query = self.token.as_ref().map_or(String::new(), |token| format!("?token={token}"));
        let link = |ip| format!("http://{}/{query}", SocketAddr::new(ip, self.address.port()));
        ips.into_iter().map(link).collect()
    }

    /// Answers requests until the process ends.
    pub(crate) fn run(self) -> Result<(), Error> {
        let guard = Arc::new(Guard::new(self.token, self.address.port()));
        let app = Router::new()
            .nest("/api", api::routes(Arc::new(Admission::new(self.threads))))
            .fallback(assets::serve)
            .layer(middleware::from_fn_with_state(guard, guard::protect));
        let serve = async {
            self.listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            axum::serve(listener, app.into_make_service_with_connect_info::<LocalAddress>()).await
        };
        // One thread moves the bytes; all real work is done on others.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime
            .and_then(|runtime| runtime.block_on(serve))
            .map_err(|error| cannot_listen(self.address, &error))
    }
}

fn cannot_listen(address: SocketAddr, cause: &io::Error) -> Error {
    let message = Message::new("web-serve-cannot-listen").with("address", address.to_string());
    Error::new("cannot-listen", message)
        .with_detail(Message::new("web-serve-cause").with("cause", cause.to_string()))
        .with_help(Message::new("web-serve-cannot-listen-help"))
}

/// This machine's IPv4 addresses, as the system lists them.
fn own_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    by_reach(interfaces.iter().map(if_addrs::Interface::ip))
}

/// Home routers hand out 192.168 or 10 addresses; 172.16 is mostly containers.
fn by_reach(addresses: impl Iterator<Item = IpAddr>) -> Vec<IpAddr> {
    let rank = |ip: &Ipv4Addr| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_private() => 2,
        _ => 3,
    };
    let mut found: Vec<Ipv4Addr> = addresses
        .filter_map(|ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None })
        .filter(|ip| !ip.is_loopback() && !ip.is_link_local())
        .collect();
    found.sort_by_key(rank);
    found.into_iter().chain([Ipv4Addr::LOCALHOST]).map(IpAddr::V4).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_loopback_last() {
        let listed =
            ["127.0.0.1", "172.17.0.1", "::1", "192.168.1.20"].map(|ip| ip.parse().unwrap());
        let sorted: Vec<_> = by_reach(listed.into_iter()).iter().map(IpAddr::to_string).collect();
        assert_eq!(sorted, ["192.168.1.20", "172.17.0.1", "127.0.0.1"]);
    }
}
