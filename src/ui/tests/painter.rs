//! Paints egui's triangles into a picture, so that snapshots need no display, driver or further crate.

use std::collections::HashMap;

use egui::epaint::{ClippedPrimitive, Primitive, Vertex};
use egui::{Color32, ColorImage, ImageData, Rect, TextureId, TexturesDelta, pos2};
use resvg::tiny_skia::{IntSize, Pixmap};

use super::*;

/// The textures that egui has handed over so far.
#[derive(Clone, Default)]
pub(super) struct Textures(Rc<RefCell<HashMap<TextureId, ColorImage>>>);

impl egui_kittest::TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.0.borrow_mut();
        for (id, patch) in delta.set.drain().flat_map(|(id, patches)| patches.into_iter().map(move |patch| (id, patch)))
        {
            let ImageData::Color(image) = &patch.image;
            let Some([left, top]) = patch.pos else {
                textures.insert(id, (**image).clone());
                continue;
            };
            let texture = textures.get_mut(&id).unwrap();
            let width = texture.width();
            for (row, pixels) in image.pixels().chunks(image.width().max(1)).enumerate() {
                texture.pixels_mut()[(top + row) * width + left..][..pixels.len()].copy_from_slice(pixels);
            }
        }
        delta.free.clear();
    }
}

type Rgba = [f32; 4];

fn rgba(colour: Color32) -> Rgba {
    colour.to_array().map(|channel| f32::from(channel) / 255.0)
}

fn mix(colours: &[(Rgba, f32)]) -> Rgba {
    let mut sum = [0.0; 4];
    for (colour, weight) in colours {
        for channel in 0..4 {
            sum[channel] += colour[channel] * weight;
        }
    }
    sum
}

fn sample(texture: &ColorImage, uv: Pos2) -> Rgba {
    let x = (uv.x * texture.width() as f32 - 0.5).max(0.0);
    let y = (uv.y * texture.height() as f32 - 0.5).max(0.0);
    let texel = |right: usize, down: usize| {
        let column = (x as usize + right).min(texture.width() - 1);
        let row = (y as usize + down).min(texture.height() - 1);
        rgba(texture.pixels()[row * texture.width() + column])
    };
    let across = x - (x as usize) as f32;
    let down = y - (y as usize) as f32;
    mix(&[
        (texel(0, 0), (1.0 - across) * (1.0 - down)),
        (texel(1, 0), across * (1.0 - down)),
        (texel(0, 1), (1.0 - across) * down),
        (texel(1, 1), across * down),
    ])
}

pub(super) struct Picture {
    width: usize,
    pixels: Vec<Rgba>,
}

impl Picture {
    fn triangle(&mut self, corners: [Vertex; 3], texture: &ColorImage, clip: Rect) {
        // Whole numbers, and a sample a hair off the pixel's centre, give each pixel to just one of two neighbours.
        let fixed = corners.map(|corner| [corner.pos.x, corner.pos.y].map(|it| (it * 256.0).round() as i64 * 4096));
        let side = |[a, b]: [[i64; 2]; 2], [x, y]: [i64; 2]| {
            (b[0] - a[0]) / 4096 * (y - a[1]) - (b[1] - a[1]) / 4096 * (x - a[0])
        };
        let area = side([fixed[0], fixed[1]], fixed[2]);
        let bounds = Rect::from_points(&corners.map(|corner| corner.pos)).expand(0.5).intersect(clip);
        if area == 0 || !bounds.is_positive() {
            return;
        }
        let colours = corners.map(|corner| rgba(corner.color));
        let is_flat = corners.iter().all(|it| it.uv == corners[0].uv && it.color == corners[0].color);
        let shade = |weights: [f32; 3]| {
            let uv = corners
                .iter()
                .zip(weights)
                .fold(Pos2::ZERO, |sum, (corner, weight)| sum + corner.uv.to_vec2() * weight);
            let tint = mix(&[0, 1, 2].map(|index| (colours[index], weights[index])));
            let texel = sample(texture, uv);
            [0, 1, 2, 3].map(|channel| tint[channel] * texel[channel])
        };
        let flat = is_flat.then(|| shade([1.0, 0.0, 0.0]));
        for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
            for x in bounds.left().round() as usize..bounds.right().round() as usize {
                let point = [((x as i64 * 256) + 128) * 4096 + 131, ((y as i64 * 256) + 128) * 4096 + 1];
                let first = side([fixed[1], fixed[2]], point) * area.signum();
                let second = side([fixed[2], fixed[0]], point) * area.signum();
                let third = area.abs() - first - second;
                if first >= 0 && second >= 0 && third >= 0 {
                    let colour =
                        flat.unwrap_or_else(|| shade([first, second, third].map(|it| it as f32 / area.abs() as f32)));
                    let pixel = &mut self.pixels[y * self.width + x];
                    *pixel = mix(&[(colour, 1.0), (*pixel, 1.0 - colour[3])]);
                }
            }
        }
    }

    pub(super) fn colour(&self, point: Pos2) -> Color32 {
        let [red, green, blue, _] =
            self.pixels[point.y as usize * self.width + point.x as usize].map(|it| (it * 255.0).round() as u8);
        Color32::from_rgb(red, green, blue)
    }

    /// Each block of `shrink` by `shrink` pixels as one, with its channels rounded to multiples of `step`.
    pub(super) fn to_pixmap(&self, shrink: usize, step: f32) -> Pixmap {
        let width = self.width / shrink;
        let height = self.pixels.len() / self.width / shrink;
        let mut bytes = Vec::new();
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y * shrink, x * shrink))) {
            let block =
                (0..shrink * shrink).map(|index| self.pixels[(y + index / shrink) * self.width + x + index % shrink]);
            let sum = block.fold([0.0; 4], |sum, pixel| mix(&[(sum, 1.0), (pixel, 1.0 / (shrink * shrink) as f32)]));
            bytes.extend(sum[..3].iter().map(|channel| ((channel * 255.0 / step).round() * step) as u8).chain([255]));
        }
        Pixmap::from_vec(bytes, IntSize::from_wh(width as u32, height as u32).unwrap()).unwrap()
    }
}

/// A piece of text on screen.
pub(super) struct ShownText {
    pub(super) galley: std::sync::Arc<egui::Galley>,
    pub(super) rect: Rect,
    pub(super) clip: Rect,
}

impl Screen {
    pub(super) fn picture(&self) -> Picture {
        let context = &self.harness.ctx;
        let scale = context.pixels_per_point();
        let size = (context.content_rect().size() * scale).round();
        let page = rgba(context.global_style().visuals.panel_fill);
        let mut picture = Picture { width: size.x as usize, pixels: vec![page; (size.x * size.y) as usize] };
        let textures = self.textures.0.borrow();
        for ClippedPrimitive { clip_rect, primitive } in context.tessellate(self.harness.output().shapes.clone(), scale)
        {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let clip = (clip_rect * scale).intersect(Rect::from_min_size(pos2(0.0, 0.0), size));
            for triangle in mesh.triangles() {
                let corners = triangle
                    .map(|index| mesh.vertices[index as usize])
                    .map(|corner| Vertex { pos: corner.pos * scale, ..corner });
                picture.triangle(corners, &textures[&mesh.texture_id], clip);
            }
        }
        picture
    }

    pub(super) fn texts(&self) -> Vec<ShownText> {
        let shapes = self.harness.output().shapes.iter();
        let text = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
            egui::Shape::Text(text) => Some(ShownText {
                galley: text.galley.clone(),
                rect: text.galley.rect.translate(text.pos.to_vec2()),
                clip: clipped.clip_rect,
            }),
            _ => None,
        };
        shapes.filter_map(text).collect()
    }
}
