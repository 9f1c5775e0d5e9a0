use arraycade::ch1::Board;
use arraycade::ch5::{Playable, Take};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nim {
    pub piles: Vec<u32>,
}

impl Playable for Nim {
    type Move = Take;

    fn moves(&self) -> Vec<Take> {
        let mut moves = Vec::new();
        for pile in (0..self.piles.len()).rev() {
            for left in 0..self.piles[pile] {
                moves.push(Take { pile, sticks: self.piles[pile] - left });
            }
        }
        moves
    }

    fn after(&self, take: Take) -> Nim {
        let mut piles = self.piles.clone();
        piles[take.pile] -= take.sticks;
        Nim { piles }
    }

    fn final_score(&self) -> Option<i32> {
        if self.moves().is_empty() { Some(-1) } else { None }
    }
}

pub fn value<G: Playable>(game: &G) -> i32 {
    match game.final_score() {
        Some(score) => score,
        None => -game.moves().into_iter().map(|choice| value(&game.after(choice))).min().unwrap(),
    }
}

pub fn best_move<G: Playable>(game: &G) -> Option<G::Move> {
    let mut best = None;
    let mut most = -1000;
    if game.final_score().is_none() {
        for choice in game.moves() {
            let worth = -value(&game.after(choice));
            if worth > most {
                (best, most) = (Some(choice), worth);
            }
        }
    }
    best
}

pub trait Adviser {
    fn advice(&self) -> Option<(String, i32)>;
}

impl<G: Playable> Adviser for G {
    fn advice(&self) -> Option<(String, i32)> {
        best_move(self).map(|choice| (format!("{choice}"), value(self)))
    }
}

pub fn adviser(board: Board, piles: Vec<u32>) -> Box<dyn Adviser> {
    if piles.len() > 0 {
        return Box::new(Nim { piles });
    }
    Box::new(board)
}
