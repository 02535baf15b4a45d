//! The grain of the wood: a pale picture that darkens a square's colour a little.

use egui::{Color32, ColorImage};

/// The edge of the picture. Each square shows a quarter of it, from a place of its own.
pub(in crate::ui) const GRAIN_PIXELS: usize = 192;

/// Long streaks at three scales: their number across the picture, and how much they darken.
const STREAKS: [(f32, f32); 3] = [(11.0, 0.04), (43.0, 0.07), (97.0, 0.06)];

pub(in crate::ui) fn grain() -> ColorImage {
    let mut random = fastrand::Rng::with_seed(1);
    let table: [f32; 256] = std::array::from_fn(|_| random.f32());
    let noise = |at: f32| {
        let share = at.fract();
        let [before, after] = [at as usize, at as usize + 1].map(|index| table[index % table.len()]);
        before + (after - before) * share * share * (3.0 - 2.0 * share)
    };
    let share = |pixel: usize| pixel as f32 / GRAIN_PIXELS as f32;
    // The fibres wander a little, and each fades in and out along its length.
    let wander: Vec<_> = (0..GRAIN_PIXELS).map(|x| 0.012 * noise(3.0 * share(x))).collect();
    let pixel = |index: usize| {
        let x = index % GRAIN_PIXELS;
        let y = share(index / GRAIN_PIXELS);
        let strength = 0.35 + 0.9 * noise(2.5 * share(x) + 9.0 * noise(31.0 * y));
        let darkness: f32 =
            STREAKS.iter().map(|(count, depth)| depth * noise((y + wander[x]) * count + count).powi(2)).sum();
        let level = |weight: f32| (255.0 * (1.0 - weight * strength * darkness)) as u8;
        Color32::from_rgb(level(0.85), level(1.1), level(1.4))
    };
    ColorImage::new([GRAIN_PIXELS; 2], (0..GRAIN_PIXELS * GRAIN_PIXELS).map(pixel).collect())
}
