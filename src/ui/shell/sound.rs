//! The sounds, made from a few decaying tones each, and played on a thread of their own.

use std::f32::consts::TAU;
use std::sync::mpsc::{self, SyncSender};

use crate::app::Sound;

const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy)]
struct Tone {
    /// In seconds.
    start: f32,
    hertz: f32,
    loudness: f32,
    /// The seconds in which it falls to a third.
    decay: f32,
}

impl Tone {
    fn level(self, time: f32) -> f32 {
        let age = (time - self.start).max(0.0);
        // A millisecond's rise avoids a click.
        self.loudness * (age * 1000.0).min(1.0) * (-age / self.decay).exp() * (TAU * self.hertz * age).sin()
    }
}

/// Wood on wood is a few unrelated overtones that die at once.
fn knock(start: f32, hertz: f32) -> [Tone; 3] {
    [
        Tone { start, hertz, loudness: 0.26, decay: 0.022 },
        Tone { start, hertz: hertz * 2.7, loudness: 0.17, decay: 0.012 },
        Tone { start, hertz: hertz * 5.2, loudness: 0.08, decay: 0.006 },
    ]
}

/// A pure tone that lingers.
fn chime(start: f32, hertz: f32) -> [Tone; 3] {
    [
        Tone { start, hertz, loudness: 0.13, decay: 0.13 },
        Tone { start, hertz: hertz * 2.0, loudness: 0.03, decay: 0.07 },
        Tone { start, hertz: hertz * 3.0, loudness: 0.01, decay: 0.04 },
    ]
}

fn tones(sound: Sound) -> Vec<Tone> {
    match sound {
        Sound::Move => vec![knock(0.0, 310.0)],
        Sound::Capture => vec![knock(0.0, 420.0), knock(0.085, 280.0)],
        Sound::Crowning => vec![knock(0.0, 310.0), chime(0.07, 784.0), chime(0.17, 1175.0)],
        Sound::Success => vec![chime(0.12, 659.0), chime(0.24, 988.0)],
        Sound::LowTime => vec![chime(0.0, 988.0), chime(0.18, 988.0)],
        Sound::End => vec![knock(0.0, 310.0), chime(0.1, 523.0), chime(0.22, 659.0), chime(0.34, 784.0)],
    }
    .concat()
}

/// Mono samples from −1 to 1.
pub(in crate::ui) fn samples(sound: Sound) -> Vec<f32> {
    let tones = tones(sound);
    let seconds = tones.iter().map(|tone| tone.start + 6.0 * tone.decay).fold(0.0, f32::max);
    let times = (0..(seconds * SAMPLE_RATE as f32) as u32).map(|index| index as f32 / SAMPLE_RATE as f32);
    times.map(|time| tones.iter().map(|tone| tone.level(time)).sum()).collect()
}

/// Starts its thread with the first sound. Without a sound device it is silent, and never makes the window wait.
#[derive(Default)]
pub(super) struct Speaker(Option<SyncSender<Sound>>);

impl Speaker {
    pub(super) fn play(&mut self, sound: Sound) {
        let queue = self.0.get_or_insert_with(|| {
            let (queue, sounds) = mpsc::sync_channel(1);
            std::thread::spawn(move || sounds.into_iter().for_each(|sound| _ = output(samples(sound))));
            queue
        });
        // A sound that would come late is better left out.
        queue.try_send(sound).ok();
    }
}

/// The PulseAudio protocol, which PipeWire speaks too, needs no library of the system's.
#[cfg(target_os = "linux")]
fn output(samples: Vec<f32>) -> Option<()> {
    use std::io::Read;

    use pulseaudio::{AsPlaybackSource, Client, protocol};

    // Left to itself, a server waits for two seconds of sound before it plays any, and a knock is a tenth of one.
    let bytes_in = |milliseconds: u32| SAMPLE_RATE * milliseconds / 1000 * size_of::<f32>() as u32;
    let buffer_attr = protocol::stream::BufferAttr {
        target_length: bytes_in(100),
        pre_buffering: bytes_in(20),
        ..Default::default()
    };
    let flags = protocol::stream::StreamFlags { adjust_latency: true, ..Default::default() };
    let mut bytes = std::io::Cursor::new(samples.into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>());
    let parameters = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr,
        flags,
        ..Default::default()
    };
    let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
    let client = Client::from_env(c"Draughts").ok()?;
    pollster::block_on(async {
        client.create_playback_stream(parameters, source.as_playback_source()).await?.play_all().await
    })
    .ok()
}

#[cfg(not(target_os = "linux"))]
fn output(samples: Vec<f32>) -> Option<()> {
    use std::num::NonZero;

    let mut device = rodio::DeviceSinkBuilder::open_default_sink().ok()?;
    device.log_on_drop(false);
    let player = rodio::Player::connect_new(device.mixer());
    player.append(rodio::buffer::SamplesBuffer::new(NonZero::<u16>::MIN, NonZero::new(SAMPLE_RATE)?, samples));
    player.sleep_until_end();
    Some(())
}
