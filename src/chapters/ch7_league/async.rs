//! Step 7.9: many slow games on one thread.

use arraycade::ch1::Mark;
use arraycade::ch3::{initi_board, winner};
use arraycade::ch7::{GameResult, Remote, join_all};

/// Plays one game of three in a row, on a grid of 3 by 3. X starts.
pub async fn slow_game(x: &Remote, o: &Remote) -> GameResult {
    let mut grid = initi_board(3, 3);
    let mut mark = Mark::X;
    while winner(&grid, 3).is_none() {
        let player = if mark == Mark::X { x } else { o };
        let Some(cell) = player.choose(&grid).await else { break };
        grid[cell] = Some(mark);
        mark = mark.other();
    }
    GameResult::new(&x.name, &o.name, winner(&grid, 3))
}

/// Plays all the games at the same time. The results are in their order.
pub async fn play_round(round: &[(Remote, Remote)]) -> Vec<GameResult> {
    // A call only makes a future. No game starts before `join_all` polls it.
    let games = round.iter().map(|(x, o)| slow_game(x, o)).collect();
    join_all(games).await
}

/// Plays the rounds one after another, and gives all their results in order.
pub async fn play_season(rounds: &[Vec<(Remote, Remote)>]) -> Vec<GameResult> {
    let mut results = Vec::new();
    for round in rounds {
        results.extend(play_round(round).await);
    }
    results
}
