use super::Action;
use super::history::History;
use super::notes::Notes;
use crate::{Game, Move, Puzzle, Rules};

fn classic(moves: &str) -> Game {
    let mut game = Game::new(Puzzle::new("1234", "2144", &Rules::default()).unwrap());
    game.restore(&history(moves, 0, 0)).unwrap();
    game
}

fn history(actions: &str, undone: usize, hints_used: usize) -> History {
    let read = |word: &str| word.parse().map_or(Action::Restart, Action::Play);
    History { actions: actions.split_whitespace().map(read).collect(), undone, hints_used }
}

#[test]
fn a_history_comes_back_as_it_went_in_and_a_bad_one_changes_nothing() {
    let mut game = classic("");
    game.restore(&history("U1 restart D2 S3", 1, 4)).unwrap();
    assert_eq!(game.restore(&history("U1 U5", 0, 0)).unwrap_err().code(), "bad-move");
    assert_eq!(game.moves(), [Move::Down(1)]);
    let kept = game.history();
    assert!(kept.actions == history("U1 restart D2 S3", 0, 0).actions);
    assert_eq!((kept.undone, kept.hints_used), (1, 4));
}

#[test]
fn the_first_mistake_comes_with_the_move_that_a_hint_gives_there() {
    let mut game = classic("U1 restart U3 U4 D4 U1 D2");
    let index = game.first_slip().unwrap();
    let better = game.advice_after(index).unwrap().step;
    assert!(game.rewind(index) && !game.rewind(index));
    assert_eq!((game.moves(), better), (vec![Move::Up(2)], Move::Swap(0)));
    assert_eq!(game.give_move().unwrap().step, better);
    assert_eq!(classic("S1 U3").first_slip(), None);
}

#[test]
fn a_worked_example_waits_at_the_start() {
    let mut game = classic("");
    game.demonstrate(game.best_route().unwrap().moves).unwrap();
    assert!(game.moves().is_empty() && game.redo() && game.redo() && game.is_solved());
}

#[test]
fn a_gear_is_blocked_under_each_name_and_a_pin_never() {
    let rules = Rules::default().with_gears([[1, 2]]).unwrap().with_pins([3]).unwrap();
    let puzzle = Puzzle::new("111", "999", &rules.with_dead_ends(["221", "112"]).unwrap());
    assert_eq!(Game::new(puzzle.unwrap()).blocked(), [Move::Up(0), Move::Up(1)]);
}

#[test]
fn replaying_a_history_searches_nothing() {
    let rules = Rules::default().with_pins([1]).unwrap();
    let mut game = Game::new(Puzzle::new("111111", "555555", &rules).unwrap());
    game.restore(&history("U2 S1 restart U3", 1, 0)).unwrap();
    assert!(!game.is_solved());
    assert_eq!(game.guide.route(game.puzzle.target).unwrap().visited, 1);
}

fn play(game: &mut Game, moves: &str) {
    for step in moves.split_whitespace() {
        assert_eq!(game.play(step.parse().unwrap()), Ok(true));
    }
}

#[test]
fn a_thread_follows_its_digit_and_counts_the_short_way_round() {
    let shown = |game: &Game| -> Vec<_> {
        game.plan().iter().map(|it| (it.digit, it.from, it.to, it.turns)).collect()
    };
    let mut game = classic("D1");
    game.toggle_thread(1, 3);
    assert_eq!(shown(&game), [(0, 1, 3, 4)]);
    play(&mut game, "S1 D2");
    assert_eq!(shown(&game), [(0, 2, 3, -4)]);
    assert!(game.undo() && game.undo());
    assert_eq!((shown(&game), game.hints_used()), (vec![(0, 1, 3, 4)], 0));
    // Another digit takes the target over, and the same two again part.
    game.toggle_thread(4, 3);
    assert_eq!(shown(&game), [(3, 4, 3, 0)]);
    for (from, to) in [(4, 3), (9, 1), (1, 9), (0, 0)] {
        game.toggle_thread(from, to);
    }
    assert_eq!(shown(&game), []);
    game.restore_notes(Notes { threads: vec![9, 1, 0, 0, 2], late_help: false });
    assert_eq!(shown(&game), [(1, 2, 1, 0)]);
}
