//! A command's output, as pieces of text.

use std::time::Duration;

use encoding_rs::UTF_8;
use tokio::{
    io::{AsyncRead, AsyncReadExt},
    sync::mpsc::Sender,
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;

use crate::journal::{Channel, Entry, PIECE_BYTES};

/// What a command left running may write for ever. Once it has ended, reading stops after this.
const LAST_BYTES: usize = 64 * 1024 * 1024;

/// Never splits a character. Bytes that are not UTF-8 become U+FFFD.
///
/// Once the command has `ended`, what it left running gets `grace` to finish writing. Only the
/// time spent waiting for output counts, so a slow server loses none of it.
pub(super) async fn forward(
    mut pipe: impl AsyncRead + Unpin,
    channel: Channel,
    pieces: &Sender<Entry>,
    ended: &CancellationToken,
    mut grace: Duration,
) {
    let mut decoder = UTF_8.new_decoder_without_bom_handling();
    let (mut bytes, mut last_bytes) = (vec![0; PIECE_BYTES], 0);
    loop {
        let (had_ended, began) = (ended.is_cancelled(), Instant::now());
        let length = tokio::select! {
            biased;
            read = pipe.read(&mut bytes), if last_bytes < LAST_BYTES => read.unwrap_or(0),
            () = async { ended.cancelled().await; sleep(grace).await } => 0,
        };
        if had_ended {
            (grace, last_bytes) = (grace.saturating_sub(began.elapsed()), last_bytes + length);
        }
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(length).unwrap_or(0));
        let _ = decoder.decode_to_string(&bytes[..length], &mut text, length == 0);
        let is_heard = text.is_empty() || pieces.send(Entry::Text(channel, text)).await.is_ok();
        if length == 0 || !is_heard {
            return;
        }
    }
}
