use std::collections::VecDeque;

pub type Pair<'a> = (&'a str, &'a str);

pub fn pairs<'a>(seats: &VecDeque<Option<&'a str>>) -> Vec<Pair<'a>> {
    let mut left = seats.clone();
    let mut games = Vec::new();
    while let (Some(front), Some(back)) = (left.pop_front(), left.pop_back()) {
        if let (Some(x), Some(o)) = (front, back) {
            games.push((x, o));
        }
    }
    games
}

// Here the last seat stays, and the others move the other way round.
pub fn fixtures<'a>(players: &[&'a str]) -> Vec<Vec<Pair<'a>>> {
    let mut seats = VecDeque::new();
    for name in players {
        seats.push_back(Some(*name));
    }
    if players.len() % 2 == 1 {
        seats.push_front(None);
    }
    let mut rounds = Vec::new();
    while players.len() > 1 && rounds.len() + 1 < seats.len() {
        rounds.push(pairs(&seats));
        let first = seats.pop_front().unwrap();
        seats.insert(seats.len() - 1, first);
    }
    rounds
}
