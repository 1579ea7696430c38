use open_the_lock::{Game, Move, Puzzle, Rules, Verdict};

fn game_after(moves: &str, rules: &Rules) -> Game {
    let mut game = Game::new(Puzzle::new("1234", "2144", rules).unwrap());
    for step in moves.split_whitespace() {
        assert_eq!(game.play(step.parse().unwrap()), Ok(true));
    }
    game
}

#[test]
fn undo_and_redo_retrace_the_game_until_a_new_move() {
    let mut game = game_after("U1 U2", &Rules::default());
    assert!(game.undo() && game.undo() && !game.undo());
    assert!(game.redo());
    assert_eq!(game.code().to_string(), "2234");
    game.play(Move::Down(3)).unwrap();
    assert!(!game.redo());
    assert_eq!(game.moves(), [Move::Up(0), Move::Down(3)]);
}

#[test]
fn a_restart_can_be_undone() {
    let mut game = game_after("U1 U2", &Rules::default());
    assert!(game.restart() && !game.restart());
    assert_eq!((game.code().to_string().as_str(), game.moves().len()), ("1234", 0));
    assert!(game.undo());
    assert_eq!((game.code().to_string().as_str(), game.moves().len()), ("2334", 2));
}

#[test]
fn each_hint_is_the_rest_of_the_one_before() {
    for rules in [Rules::default(), Rules::default().with_dead_ends(["2134", "1244"]).unwrap()] {
        let mut game = game_after("D1 D1 D2 S3 U4 U4", &rules);
        let route = game.hint().unwrap().moves;
        for done in 0..route.len() {
            assert_eq!(game.hint().unwrap().moves, route[done..]);
            game.play(route[done]).unwrap();
        }
        assert!(game.is_solved());
        assert_eq!(game.hint().unwrap().steps(), 0);
        assert_eq!(game.hints_used(), route.len() + 1);
    }
}

#[test]
fn a_refused_move_costs_nothing_and_an_open_lock_stays_open() {
    let mut game = game_after("S1", &Rules::default().with_dead_ends(["3134"]).unwrap());
    assert!(game.play(Move::Up(0)).is_err());
    assert_eq!(game.play(Move::Up(2)), Ok(true));
    assert_eq!(game.play(Move::Up(2)), Ok(false));
    assert_eq!((game.is_solved(), game.moves().len()), (true, 2));
}

#[test]
fn the_review_judges_each_move_by_the_distance_left() {
    use Verdict::{Backward, Best, Wasted};
    let game = game_after("U4 D4 U3 S3 U1 D2", &Rules::default());
    assert_eq!(game.review(), [Backward, Best, Best, Wasted, Wasted, Best]);
}
