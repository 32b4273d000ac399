//! A hint names what holds the player up, and starts from what they know.

use super::games::{BASICS, games, page_at, some_games, stuck_position};
use super::notes::{W_WING, with_full_lists};
use super::*;
use crate::board::Position;
use crate::logic::{Ladder, Rating, Step, Technique, unwatched};

fn stuck_page() -> Sheet {
    page_at(&stuck_position(&grid(W_WING)).unwrap())
}

fn at_level(number: u8) -> HintOptions {
    HintOptions::new(Level::new(number), false)
}

#[test]
fn the_obstacle_is_never_a_technique_that_has_run_out() {
    for game in some_games(16) {
        let Some(stuck) = stuck_position(&game.givens) else { continue };
        let obstacle = hinted(&page_at(&stuck), Level::Technique).obstacle.unwrap().technique;
        assert!(!obstacle.is_single() && !BASICS.contains(&obstacle), "{}", game.givens);
    }
}

#[test]
fn the_first_level_says_how_hard_and_points_at_the_pattern() {
    let json = hint_json(&hinted(&stuck_page(), Level::Where));
    assert_eq!((&json["way"]["difficulty"], json.get("obstacle")), (&"hard".into(), None));
    assert!(text(&json).ends_with("Look in boxes 6 and 9."), "{json}");
    let obstacle = &hint_json(&hinted(&stuck_page(), Level::Technique))["obstacle"];
    assert_eq!(obstacle, &serde_json::json!({ "technique": "w-wing", "rating": 4.4 }));
}

#[test]
fn known_techniques_are_not_shown_again() {
    for game in some_games(48) {
        let Some(stuck) = stuck_position(&game.givens) else { continue };
        let options = HintOptions { knows: Some(Ladder::known(BASICS)), ..at_level(3) };
        let hint = hint(&page_at(&stuck), options);
        game.follow(stuck.clone(), hint.steps());
        if let Some(what_if) = &hint.what_if {
            assert!(!game.is_true(what_if.supposed) && game.is_true(what_if.then.placements()[0]));
        }
    }
}

#[test]
fn a_player_who_lacks_the_technique_is_offered_a_what_if() {
    let knowing = |known: &[Technique], level| {
        let knows = Some(Ladder::known(known.iter().copied()));
        hint_json(&hint(&stuck_page(), HintOptions { knows, ..at_level(level) }))
    };
    assert!(text(&knowing(&BASICS, 3)).contains("Suppose that r7c8 is 9."));
    let vague = knowing(&BASICS, 2);
    assert!(vague.get("what_if").is_none() && text(&vague).contains("what-if"));
    let able = knowing(&[Technique::WWing], 3);
    assert!(able.get("what_if").is_none() && text(&able).contains("you know are enough"));
}

#[test]
fn a_hint_keeps_within_the_limits() {
    let easy = Ladder::default().up_to(Rating::from_tenths(30));
    let hint = hint_watched(&Default::default(), &stuck_page(), at_level(3), &easy, &mut unwatched);
    assert_eq!((hint.offer, hint.what_if.is_some()), (Offer::Stuck, true));
    assert!(text(&hint_json(&hint)).starts_with("The techniques allowed"));
}

#[test]
fn a_hint_about_a_cell_ends_in_its_digit() {
    for mut game in games().take(20) {
        let (sheet, _) = game.page(10, 0);
        let start = Position::with_entries(&sheet.givens, &sheet.entries);
        let cell = game.random.choice(Vec::from_iter(start.empty_cells()));
        let way = hint(&sheet, HintOptions { cell, ..at_level(3) });
        hint_json(&way);
        game.follow(start, way.steps());
        assert_eq!(Some(way.steps().last().unwrap().placements()[0].cell), cell);

        let filled =
            hint(&sheet, HintOptions { cell: sheet.givens.filled().first(), ..at_level(3) });
        assert_eq!(hint_json(&filled)["offer"], "filled");
    }
}

#[test]
fn below_level_3_a_hint_about_a_cell_keeps_its_digit_back() {
    let sheet = Sheet::new(games().next().unwrap().givens);
    let cell = Some(hinted(&sheet, Level::Step).steps().next().unwrap().placements()[0].cell);
    let digits = |cell| hint(&sheet, HintOptions { cell, ..at_level(2) }).clues[0].digits.len();
    assert_eq!([digits(None), digits(cell)], [1, 0]);
    assert!(
        !text(&hint_json(&hint(&sheet, HintOptions { cell, ..at_level(2) }))).contains("the digit")
    );
}

#[test]
fn each_way_has_a_hardest_step_of_its_own() {
    for sheet in [stuck_page(), Sheet::new(grid(W_WING))] {
        let effects = |way| {
            let hint = hint(&sheet, HintOptions { way, ..at_level(3) });
            let step = hint.main_clue().unwrap().step.clone().unwrap();
            [step.placements(), step.eliminations()].concat()
        };
        let [first, second, third] = [0, 1, 2].map(effects);
        assert!(first != second && second != third && first != third);
    }
}

/// Two notes are down to one digit, as corner marks might be, and forcing chains took others.
#[test]
fn lists_that_are_ahead_of_the_entries_are_still_lists() {
    let givens =
        "..6.458.7.......94...3..26..4...3..5..19.43..3..1...2..24..1...59.......1.359.7..";
    let entries =
        "910200030032010500400009001009000000000000000000000409000000950000400000000000040";
    let lists = "78 67 678 57 578 78 26 78 267 16 178 268 5678 2567 78 6 5678 57 5678 678 67 678 \
                 36 38 78 367 267 16 1 2368 68 268 268";
    let mut sheet = Sheet { entries: grid(entries), ..Sheet::new(grid(givens)) };
    for (cell, digits) in (!sheet.digits().filled()).iter().zip(lists.split_whitespace()) {
        sheet.notes[cell] = digits.parse().unwrap();
    }
    let hint = hinted(&sheet, Level::Step);
    let is_news = |step: &Step| {
        let mut effects = step.placements().iter().chain(step.eliminations());
        effects.any(|effect| sheet.notes[effect.cell].contains(effect.digit))
    };
    assert!(hint.offer == Offer::Next && hint.steps().all(is_news));
}

/// The player makes only the first step of each hint, and keeps their lists up to date.
#[test]
fn following_hints_to_the_end_never_repeats_one() {
    for game in games().step_by(128) {
        let (mut position, mut made) = (Position::new(&game.givens), Vec::<Step>::new());
        while !position.is_full() {
            let hint = hinted(&with_full_lists(&position), Level::Step);
            let step = hint.steps().next().unwrap().clone();
            let before = position.clone();
            step.apply(&mut position);
            assert_ne!(position, before, "{} after {} steps", game.givens, made.len());
            made.push(step);
        }
    }
}
