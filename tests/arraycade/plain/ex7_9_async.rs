use arraycade::ch1::Mark;
use arraycade::ch3::{initi_board, winner};
use arraycade::ch7::{GameResult, Remote, join_all};

pub async fn slow_game(x: &Remote, o: &Remote) -> GameResult {
    let mut grid = initi_board(3, 3);
    for turn in 0..9 {
        let (player, mark) = [(x, Mark::X), (o, Mark::O)][turn % 2];
        let cell = player.choose(&grid).await.unwrap();
        grid[cell] = Some(mark);
        if winner(&grid, 3).is_some() {
            return GameResult::new(&x.name, &o.name, Some(mark));
        }
    }
    GameResult::new(&x.name, &o.name, None)
}

pub async fn play_round(round: &[(Remote, Remote)]) -> Vec<GameResult> {
    let mut futures = Vec::new();
    for pair in round {
        futures.push(async move { slow_game(&pair.0, &pair.1).await });
    }
    join_all(futures).await
}

pub async fn play_season(rounds: &[Vec<(Remote, Remote)>]) -> Vec<GameResult> {
    let mut all = Vec::new();
    for round in rounds {
        all.push(play_round(round).await);
    }
    all.concat()
}
