//! Measures LAN play on a simulated network, in simulated time. Run with `cargo bench --profile quick --bench lan`.

#[path = "../tests/lan/network.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod network;

use network::{Lan, Network, Weather, attendance, hosting, machine};
use orbarium::content::{Library, Source};
use orbarium::game::lan::Party;
use orbarium::net::{Arrival, Client, Server};
use orbarium::sim::Mode;

const CLEAR: Weather = Weather { loss: 0.0, duplicates: 0.0, delay: 0, jitter: 0 };
const LOSSY: Weather = Weather { loss: 0.05, ..CLEAR };

fn main() {
    let library = Library::open(None).unwrap();
    for weather in [CLEAR, LOSSY] {
        println!("{}% loss", weather.loss * 100.0);
        ["hedgerow", "sunstair", "nightspire", "greenway", "mirebridge", "clockwork"]
            .into_iter()
            .for_each(|level| bandwidth(&library, level, weather));
        delay(weather);
        transfer(&library, weather);
    }
}

fn bandwidth(library: &Library, level: &str, weather: Weather) {
    let hosting = hosting(library.level(level).unwrap(), Mode::Versus, 8, Some(3600));
    let mut lan = Lan::of_bots(Network::new(weather, 1), hosting, 7);
    lan.until(|lan| lan.all_are((1, true)));
    let received = |lan: &Lan| {
        lan.guests.values().map(|it| it.report().unwrap().net.unwrap().bytes_received).collect::<Vec<_>>()
    };
    let (before, ticks) = (received(&lan), lan.until(|lan| lan.all_are((1, false))));
    let most = received(&lan).iter().zip(before).map(|(after, before)| after - before).max().unwrap();
    println!(
        "  eight players on {level}: at most {:.1} kbit/s to a guest",
        most as f32 * 8.0 * 60.0 / ticks as f32 / 1000.0
    );
}

/// From the tick in which the host decrees an event to that in which the guest has it. Each tick has one, and they
/// go out two ticks to a packet, as in a match.
fn delay(weather: Weather) {
    let mut network = Network::new(weather, 1);
    let (mut server, mut client) = (
        Server::new(network.wire(0), String::new()),
        Client::new(network.wire(1), machine(0), String::new()),
    );
    let (mut peer, mut delays) = (None, Vec::new());
    for tick in 0..36_000_u32 {
        network.tick();
        peer = server
            .poll::<u32>(network.now)
            .into_iter()
            .find_map(|it| if let Arrival::Message(peer, _) = it { Some(peer) } else { None })
            .or(peer);
        if tick % 2 == 1 {
            peer.into_iter().for_each(|peer| server.send(peer, &[tick - 1, tick]));
            client.send(&tick);
        }
        server.flush(network.now);
        delays.extend(
            client.poll::<[u32; 2]>(network.now).into_iter().flatten().map(|sent| (tick - sent) * 1000 / 60),
        );
        client.flush(network.now);
    }
    delays.sort();
    println!(
        "  events: {} ms at the 99th percentile, {} ms at most",
        delays[delays.len() * 99 / 100],
        delays[delays.len() - 1]
    );
}

fn transfer(library: &Library, weather: Weather) {
    let padding = format!("# {}\n", "x".repeat(98)).repeat(20_000);
    let level = library
        .level_from(Source::new("large.yaml", padding + include_str!("../levels/hedgerow.yaml")), None)
        .unwrap();
    let mut lan =
        Lan::new(Network::new(weather, 1), hosting(level, Mode::Coop, 1, None), attendance("Host", None));
    lan.join(1, attendance("Guest", None), "");
    println!(
        "  a 2 MB level: {:.2} s from the first knock",
        lan.until(|lan| lan.guests[&1].level().is_some()) as f32 / 60.0
    );
}
