//! Random raw input to the whole window, at random sizes. `app` has a longer run of its own, against a model.

use egui::{Modifiers, PointerButton, pos2, vec2};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;

/// Places and sizes are shares of the window.
#[derive(Clone, Debug)]
enum Input {
    Click([f32; 2], PointerButton),
    Press([f32; 2], bool),
    Key(Key),
    Text(u8),
    Do(Action),
    Resize([f32; 2]),
}

fn input() -> impl Strategy<Value = Input> {
    let shares = || [0.0..1.0f32, 0.0..1.0f32];
    prop_oneof![
        8 => shares().prop_map(|place| Input::Click(place, PointerButton::Primary)),
        1 => shares().prop_map(|place| Input::Click(place, PointerButton::Secondary)),
        3 => (shares(), any::<bool>()).prop_map(|(place, is_down)| Input::Press(place, is_down)),
        5 => select(vec![Key::Tab, Key::Enter, Key::Escape, Key::Space, Key::ArrowDown, Key::ArrowLeft]).prop_map(Input::Key),
        1 => (0..60u8).prop_map(Input::Text),
        4 => select(Action::ALL).prop_map(Input::Do),
        1 => shares().prop_map(Input::Resize),
    ]
}

fn give(screen: &mut Screen, input: Input) {
    let window = screen.harness.ctx.content_rect();
    let at = |[x, y]: [f32; 2]| pos2(x * window.width(), y * window.height());
    let press =
        |place, button, pressed| Event::PointerButton { pos: at(place), button, pressed, modifiers: Modifiers::NONE };
    let events = &mut screen.harness.input_mut().events;
    match input {
        Input::Click(place, button) => {
            events.extend([Event::PointerMoved(at(place)), press(place, button, true), press(place, button, false)])
        }
        Input::Press(place, is_down) => {
            events.extend([Event::PointerMoved(at(place)), press(place, PointerButton::Primary, is_down)])
        }
        Input::Text(number) => events.push(Event::Text(number.to_string())),
        Input::Key(key) => screen.harness.key_press(key),
        Input::Do(action) => screen.harness.state_mut().as_mut().unwrap().app.run(action),
        Input::Resize([x, y]) => _ = screen.harness.set_size(vec2(200.0 + 1000.0 * x, 150.0 + 900.0 * y)),
    }
    screen.harness.step();
}

#[test]
fn no_click_drag_or_key_at_any_size_breaks_the_window() {
    let config = Config {
        cases: 18,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let runs = (select(Variant::ALL), prop::collection::vec(input(), 0..500));
    let outcome = TestRunner::new(config).run(&runs, |(variant, inputs)| {
        let mut screen = Screen::new(variant, "");
        inputs.into_iter().for_each(|input| give(&mut screen, input));
        let game = screen.app().game();
        prop_assert!(game.tree().contains(game.current()) && !screen.shows("went wrong"));
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
