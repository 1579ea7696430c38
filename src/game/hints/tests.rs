//! The ladder, and particular locks. `tests/unit/hints.test.js` holds every claim to a naive search.

use super::idea::IdeaKind;
use super::ladder::{Hint, PlanCheck};
use super::plan::{PlanCost, ThreadFault};
use super::purpose::PurposeKind;
use crate::{Digits, Game, Move, Puzzle, Rules};

fn game(start: &str, target: &str, rules: &Rules, moves: &str) -> Game {
    let mut game = Game::new(Puzzle::new(start, target, rules).unwrap());
    play(&mut game, moves);
    game
}

fn classic(start: &str, target: &str, moves: &str) -> Game {
    game(start, target, &Rules::default(), moves)
}

fn play(game: &mut Game, moves: &str) {
    for step in moves.split_whitespace() {
        assert_eq!(game.play(step.parse().unwrap()), Ok(true));
    }
}

fn draw(game: &mut Game, targets: &[u8]) {
    for (from, &to) in (1..).zip(targets) {
        game.toggle_thread(from, to);
    }
}

fn press(game: &mut Game) -> &'static str {
    match game.next_hint() {
        Some(Hint::Lost { .. }) => "lost",
        Some(Hint::Missed { .. }) => "missed",
        Some(Hint::Thread { .. }) => "thread",
        Some(Hint::Idea { .. }) => "idea",
        Some(Hint::Move { .. }) => "move",
        None => "none",
    }
}

#[test]
fn the_ladder_names_the_lost_move_then_the_idea_then_only_moves() {
    let mut game = classic("1234", "2144", "U3 U4 U4");
    assert!(matches!(game.next_hint(), Some(Hint::Lost { index: 1 })));
    assert_eq!([press(&mut game), press(&mut game)], ["idea", "move"]);
    play(&mut game, "D4");
    assert_eq!(press(&mut game), "move");
    // The same slip, made again, is named again.
    assert!(game.rewind(1));
    play(&mut game, "U4");
    assert_eq!([press(&mut game), press(&mut game)], ["lost", "move"]);
    assert!(game.restart());
    assert_eq!(press(&mut game), "idea");
    play(&mut game, "S1 U3");
    assert_eq!((press(&mut game), game.hints_used()), ("none", 7));
}

#[test]
fn a_changed_plan_is_read_before_another_move_is_given() {
    let mut game = classic("1234", "2144", "");
    assert!(game.give_move().is_some());
    draw(&mut game, &[1]);
    assert_eq!([press(&mut game), press(&mut game)], ["thread", "move"]);
    draw(&mut game, &[2]);
    assert!(matches!(game.next_hint(), Some(Hint::Idea { plan: Some(PlanCheck::Right), .. })));
}

#[test]
fn a_player_who_carries_on_is_told_the_idea_only_if_they_missed_it() {
    let mut missed = classic("184", "924", "D1 U2");
    assert_eq!(press(&mut missed), "lost");
    let Some(Hint::Missed { code, idea }) = missed.next_hint() else {
        panic!("nothing was missed")
    };
    assert_eq!((code.to_string().as_str(), idea.kind), ("184", IdeaKind::SavesTurns));
    let mut found = classic("184", "924", "U3 D3 S1");
    assert_eq!([press(&mut found), press(&mut found)], ["lost", "idea"]);
}

#[test]
fn a_turn_away_from_the_target_is_explained_by_the_gear() {
    let game = game("416", "147", &Rules::default().with_gears([[2, 3]]).unwrap(), "");
    let advice = game.advice_after(0).unwrap();
    assert_eq!((advice.step, advice.purpose.kind), (Move::Down(0), PurposeKind::Offsets));
}

#[test]
fn a_thread_to_the_wrong_one_of_two_equal_targets_is_told_apart() {
    let mut game = classic("1234", "2144", "");
    draw(&mut game, &[2, 1, 4]);
    let Some(Hint::Thread { wrong }) = game.next_hint() else { panic!("the plan passed") };
    assert_eq!((wrong.fault, wrong.right), (ThreadFault::OtherTarget, vec![1, 2]));
}

#[test]
fn only_a_whole_plan_on_a_plain_lock_has_a_cost() {
    let cost = |rules: &Rules, targets: &[u8]| {
        let mut game = game("184", "924", rules, "");
        draw(&mut game, targets);
        game.plan_cost()
    };
    let plain = Rules::default();
    assert_eq!(cost(&plain, &[3, 2, 1]), Some(PlanCost { turns: 10, swaps: 3 }));
    assert_eq!(cost(&plain, &[2, 1]), None);
    assert_eq!(cost(&Rules::new(Digits::OneToNine, false), &[2, 1, 3]), None);
    assert_eq!(cost(&plain.with_pins([1]).unwrap(), &[2, 1, 3]), None);
}

#[test]
fn a_far_lock_is_summed_up_unless_dead_ends_make_every_order_count() {
    let hint = |rules: &Rules| {
        let mut game = game("000000", "555555", rules, "");
        draw(&mut game, &[2]);
        game.next_hint().unwrap()
    };
    let open = Rules::new(Digits::ZeroToNine, true);
    assert!(matches!(hint(&open), Hint::Thread { .. }));
    let walled = hint(&open.with_dead_ends(["123456"]).unwrap());
    let Hint::Idea { idea, plan } = walled else { panic!("{walled:?} says more than it knows") };
    assert_eq!((idea.kind, plan), (IdeaKind::Count, Some(PlanCheck::Unchecked)));
}

#[test]
fn a_worked_example_is_explained_along_its_own_route_while_that_is_shortest() {
    let mut game = classic("1234", "2144", "");
    game.demonstrate(vec![Move::Up(3), Move::Down(3), Move::Up(2), Move::Swap(0)]).unwrap();
    assert!(game.explain_redo().is_none() && game.redo() && game.redo());
    assert_eq!(game.explain_redo().unwrap().step, Move::Up(2));
}
