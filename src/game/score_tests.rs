use super::merge::{GameCopy, merge};
use super::notes::Notes;
use super::score::{Score, Win};
use crate::{Game, Puzzle, Rules};

/// Its optimum is 2.
fn classic() -> Game {
    Game::new(Puzzle::new("1234", "2144", &Rules::default()).unwrap())
}

fn score_after(game: &mut Game, moves: &str) -> Option<(u8, bool, bool)> {
    for step in moves.split_whitespace() {
        assert_eq!(game.play(step.parse().unwrap()), Ok(true));
    }
    game.score().map(|Score { stars, helped, perfect }| (stars, helped, perfect))
}

#[test]
fn stars_count_moves_and_help_only_adds_its_mark() {
    assert_eq!(score_after(&mut classic(), "S1"), None);
    let wins = [("S1 U3", 3), ("U1 D2 U3", 2), ("U4 D4 S1 U3", 2), ("U4 D4 U1 D2 U3", 1)];
    for (moves, stars) in wins {
        assert_eq!(score_after(&mut classic(), moves), Some((stars, false, stars == 3)));
        let mut helped = classic();
        helped.hint();
        assert_eq!(score_after(&mut helped, moves), Some((stars, true, false)));
    }
}

#[test]
fn undo_and_restart_are_free() {
    let mut game = classic();
    score_after(&mut game, "U4 U4");
    assert!(game.undo() && game.restart());
    assert_eq!(score_after(&mut game, "S1 U3"), Some((3, false, true)));
}

#[test]
fn help_after_a_win_spares_that_win_and_marks_the_next() {
    let mut game = classic();
    score_after(&mut game, "U1 D2 U3");
    game.see_route();
    game.count_late_help();
    assert_eq!(score_after(&mut game, ""), Some((2, false, false)));
    game.retry();
    game.count_late_help();
    assert_eq!(score_after(&mut game, "S1 U3"), Some((3, true, false)));
}

#[test]
fn late_help_that_is_restored_to_a_shut_lock_counts_at_once() {
    let mut game = classic();
    game.restore_notes(Notes { late_help: true, ..Notes::default() });
    assert_eq!((game.hints_used(), game.notes.late_help), (1, false));
}

#[test]
fn the_best_win_has_the_most_stars_then_no_help_then_the_fewest_moves() {
    let win = |moves, helped| Win { moves, optimal: 7, helped };
    let from_worst = [
        win(10, true),
        win(12, false),
        win(9, true),
        win(8, true),
        win(9, false),
        win(7, true),
        win(7, false),
    ];
    for (rank, win) in from_worst.iter().enumerate() {
        for (other_rank, &other) in from_worst.iter().enumerate() {
            assert_eq!(win.is_better_than(other), rank > other_rank);
        }
    }
}

fn copy(has_moves: bool, has_hints: bool, threads: &[u8]) -> GameCopy {
    let notes = Notes { threads: threads.to_vec(), late_help: false };
    GameCopy { has_moves, has_hints, notes, on_time: false }
}

#[test]
fn a_merge_keeps_our_moves_and_fills_in_what_we_lack() {
    let merged = |ours, theirs| {
        let game = merge(ours, theirs);
        (game.keeps_ours, game.notes.threads)
    };
    assert_eq!(merged(copy(true, false, &[2, 0]), copy(true, false, &[1, 0])), (true, vec![2, 0]));
    assert_eq!(merged(copy(false, false, &[2, 0]), copy(true, false, &[])), (false, vec![2, 0]));
    assert_eq!(merged(copy(false, false, &[]), copy(false, false, &[1, 0])), (true, vec![1, 0]));
}

#[test]
fn a_merge_counts_the_other_copys_help_once() {
    for (ours, theirs, is_added) in
        [(false, false, false), (false, true, true), (true, true, false)]
    {
        let game = merge(copy(true, ours, &[]), copy(true, theirs, &[]));
        assert_eq!(game.notes.late_help, is_added);
    }
}
