//! Sound through PulseAudio, or PipeWire in its place. Speaking the protocol needs no system library.

use super::{Failure, Shared};
use crate::sound::{Frame, RATE};
use pulseaudio::protocol::stream::{BufferAttr, CorkStreamParams, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};
use std::convert::Infallible;
use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::time::Duration;

const BYTES_A_MILLISECOND: u32 = RATE / 1000 * size_of::<Frame>() as u32;
/// The server's own choice would be two seconds.
const BUFFER_MS: u32 = 40;
const REQUEST_MS: u32 = 10;
/// The stream is stopped after this much silence, so that an idle game uses no processor.
const SILENT_FRAMES: usize = RATE as usize / 4;
/// Headphones can take seconds to wake. A server that is quiet for longer has hung.
const PATIENCE: Duration = Duration::from_secs(4);

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Failure> {
        let socket =
            UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no sound server")?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
        };
        // A server that knows this user asks for no cookie, but one of the right length must be sent.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let greeting: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(greeting.version);
        let mut names = protocol::Props::new();
        names.set(protocol::Prop::ApplicationName, c"Glyphcade");
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(names))?;
        Ok(server)
    }

    fn tell(&mut self, command: &Command) -> Result<(), Failure> {
        Ok(protocol::write_command_message(
            self.socket.get_mut(),
            0,
            command,
            self.version,
        )?)
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Result<T, Failure> {
        self.tell(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn open_stream(&mut self) -> Result<protocol::CreatePlaybackStreamReply, Failure> {
        let mut props = protocol::Props::new();
        props.set(protocol::Prop::MediaName, c"Glyphcade");
        props.set(protocol::Prop::MediaRole, c"game");
        self.ask(&Command::CreatePlaybackStream(
            protocol::PlaybackStreamParams {
                sample_spec: protocol::SampleSpec {
                    format: protocol::SampleFormat::S16Le,
                    channels: 2,
                    sample_rate: RATE,
                },
                channel_map: protocol::ChannelMap::stereo(),
                buffer_attr: BufferAttr {
                    max_length: u32::MAX,
                    target_length: BUFFER_MS * BYTES_A_MILLISECOND,
                    pre_buffering: u32::MAX,
                    minimum_request_length: REQUEST_MS * BYTES_A_MILLISECOND,
                    fragment_size: u32::MAX,
                },
                flags: StreamFlags {
                    start_corked: true,
                    adjust_latency: true,
                    ..StreamFlags::default()
                },
                props,
                ..Default::default()
            },
        ))
    }

    /// Waits until the server wants more, and returns how many bytes.
    fn next_request(&mut self) -> Result<u32, Failure> {
        loop {
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            let mut message = Vec::new();
            self.socket
                .by_ref()
                .take(length.into())
                .read_to_end(&mut message)?;
            match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => {
                    return Err("the stream was ended".into());
                }
                _ => {}
            }
        }
    }
}

/// Plays until something fails.
pub fn play(shared: &Shared, on_connected: impl FnOnce()) -> Result<Infallible, Failure> {
    let mut server = Server::connect()?;
    let stream = server.open_stream()?;
    let channel = stream.channel;
    let mut wanted = stream.requested_bytes;
    on_connected();
    loop {
        shared.sleep_until_sound();
        server.tell(&Command::CorkPlaybackStream(CorkStreamParams {
            channel,
            cork: false,
        }))?;
        let mut silent_frames = 0;
        while silent_frames < SILENT_FRAMES {
            if wanted == 0 {
                wanted = server.next_request()?;
            }
            let bytes = wanted.min(BUFFER_MS * BYTES_A_MILLISECOND);
            let mut frames = vec![Frame::default(); bytes as usize / size_of::<Frame>()];
            silent_frames = if shared.fill(&mut frames) {
                0
            } else {
                silent_frames + frames.len()
            };
            let samples: Vec<u8> = frames
                .as_flattened()
                .iter()
                .flat_map(|sample| sample.to_le_bytes())
                .collect();
            protocol::write_memblock(server.socket.get_mut(), channel, &samples, 0)?;
            wanted -= bytes;
        }
        server.tell(&Command::CorkPlaybackStream(CorkStreamParams {
            channel,
            cork: true,
        }))?;
        // Otherwise the next sound would wait behind the silence that is already there.
        server.tell(&Command::FlushPlaybackStream(channel))?;
    }
}
