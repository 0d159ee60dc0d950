//! Puts a port of this machine a millisecond away in each direction. It prints the port that leads
//! there. It uses threads, because the runtime's timers are no finer than that delay.

use std::{
    io::{self, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    thread::{sleep, spawn},
    time::Duration,
};

const DELAY: Duration = Duration::from_millis(1);

pub(crate) fn serve(port: u16) -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    println!("{}", listener.local_addr()?.port());
    for near in listener.incoming() {
        let (near, far) = (near?, TcpStream::connect(("127.0.0.1", port))?);
        for (from, to) in [(near.try_clone()?, far.try_clone()?), (far, near)] {
            spawn(|| carry(from, to));
        }
    }
    Ok(())
}

fn carry(mut from: TcpStream, mut to: TcpStream) -> io::Result<()> {
    to.set_nodelay(true)?;
    let mut buffer = vec![0; 256 * 1024];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        sleep(DELAY);
        to.write_all(&buffer[..length])?;
    }
    to.shutdown(Shutdown::Both)
}
