//! Random raw input to the whole window, at random sizes. `app` has a longer run of its own.

use egui::{Modifiers, PointerButton, pos2, vec2};
use fastrand::Rng;

use super::*;
use crate::app::Action;
use crate::ui::keyboard;

#[test]
fn no_click_drag_or_key_at_any_size_breaks_the_window() {
    let mut random = Rng::with_seed(1);
    let shortcuts: Vec<_> = Action::ALL
        .iter()
        .filter(|&&action| action != Action::Review)
        .flat_map(|action| action.keys())
        .filter_map(|keys| keyboard::parse(keys))
        .collect();
    for &variant in Variant::ALL {
        let mut screen = Screen::new(variant, "");
        for _ in 0..250 {
            let window = screen.harness.ctx.content_rect();
            let pos = pos2(random.f32() * window.width(), random.f32().powi(2) * window.height());
            let button = if random.u8(..9) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
            let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
            let shortcut = random.choice(&shortcuts).unwrap();
            match random.u8(..20) {
                ..8 => screen.harness.input_mut().events.extend([Event::PointerMoved(pos), press(true), press(false)]),
                8..11 => screen.harness.input_mut().events.extend([Event::PointerMoved(pos), press(random.bool())]),
                11..14 => screen.harness.key_press_modifiers(shortcut.modifiers, shortcut.logical_key),
                14..18 => screen
                    .harness
                    .key_press(random.choice([Key::Tab, Key::Enter, Key::Escape, Key::Space, Key::ArrowDown]).unwrap()),
                18 => screen.harness.event(Event::Text(random.u8(..60).to_string())),
                _ => _ = screen.harness.set_size(vec2(200.0 + 1000.0 * random.f32(), 150.0 + 700.0 * random.f32())),
            }
            screen.harness.step();
        }
        let game = screen.app().game();
        assert!(game.tree().contains(game.current()));
    }
}
