//! `review`.

use arraycade::engine::{Mistake, Rating, Review, Variation};
use arraycade::play::{Game, Shape};
use arraycade::text::review;
use arraycade::text::style::Style;

use crate::support::{output, snapshot};

#[test]
fn small_games_are_proved() {
    let review = |game: &str| {
        let text = output(&format!("{game}\nreview\n"));
        text[text.find("Review of").unwrap()..].to_string()
    };
    let games = ["5\n2\n8\n1\n4\n3", "5\n1", "position X../.O./..X\n3\n7"];
    snapshot("review", &games.map(review).join("\n"));
}

#[test]
fn an_opinion_is_never_shown_as_a_proof() {
    let mut game = Game::new(Shape::new(3, 12, Some(4)).unwrap());
    for cell in [(1, 4), (0, 0), (1, 5), (2, 11)] {
        game.play(cell).unwrap();
    }
    let mistake = Mistake {
        index: 3,
        played: Variation {
            rating: Rating { score: -1_000_000, proved: true },
            moves: vec![(2, 11), (1, 6)],
        },
        better: Variation { rating: Rating { score: 0, proved: false }, moves: vec![(1, 6)] },
    };
    let show = |mistakes| review::review(Style::PLAIN, &game, &Review { mistakes, exact: false });
    snapshot("review_opinion", &[vec![mistake], Vec::new()].map(show).join("\n"));
}

#[test]
fn a_review_leaves_the_game_as_it_was() {
    let (game, look) = ("5\n2\n1\n9\nundo\n", "moves all\nredo\n");
    let after = output(&format!("{game}{look}")).replacen(&output(game), "", 1);
    assert!(output(&format!("{game}review\n{look}")).ends_with(&after), "{after}");
}
