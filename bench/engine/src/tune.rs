//! Fits the engine's weights to its own games, and prints them as the source of `weights.rs`.

use crate::ch3::Dice;
use crate::fit;
use crate::samples::{self, Sample};
use crate::shape::{Force, LineShape};

/// Every shape but a five has weights.
const SHAPES: usize = LineShape::Five as usize;
const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;

/// Each pair is a feature of the score, and so is each single shape. That way a rare pair gets
/// about the weight of its two shapes, and not 0.
const FEATURES: usize = PAIRS + SHAPES;

const HEADER: &str = "\
//! The weights, fitted to the engine's own games. `bench/engine.sh tune` prints this file.
//!
//! A cell has a shape in each of four directions, which makes six pairs of shapes. Each pair has a
//! weight, and the cell is worth their sum. That is how two threes come to count for more than
//! twice one three. A difference of 1000 stands for odds of about 3 to 1.

/// A weight for each pair of shapes: the row is the better shape, and the column is the other.
pub type Pairs = [&'static [i16]; 12];
";

const fn pair(better: usize, other: usize) -> usize {
    better * (better + 1) / 2 + other
}

fn pairs(shapes: [LineShape; 4]) -> [usize; 6] {
    let [a, b, c, d] = shapes.map(|shape| shape as usize);
    [pair(d, c), pair(d, b), pair(d, a), pair(c, b), pair(c, a), pair(b, a)]
}

/// Plays `games` games at `nodes` a move, and prints the weights that best explain them.
pub fn print_weights(games: usize, nodes: u64) {
    let mut dice = Dice::new(games as u64);
    let samples: Vec<Sample> =
        (0..games).flat_map(|_| samples::of_game(nodes, &mut dice)).collect();
    let scores: Vec<_> = samples.iter().filter_map(score_example).collect();
    let moves: Vec<_> = samples.iter().map(move_example).collect();
    eprintln!("{} positions, of which {} have no fork coming", moves.len(), scores.len());

    let score = fit::logistic(&scores, 1000.0);
    let (lead, bonus) = (with_singles(&score[..FEATURES]), with_singles(&score[FEATURES..]));
    let appeal = fit::softmax(&moves, 2 * PAIRS);
    println!("{HEADER}\n/// What it is worth to have the move.");
    println!("pub const TEMPO: i32 = {:.0};", 10_000.0 * score[2 * FEATURES]);
    print("MOVER", "The score for the shapes of the side to move.", |n| bonus[n] + lead[n]);
    print("WAITER", "The score for the shapes of the other side.", |n| bonus[n] - lead[n]);
    print("ATTACK", "The appeal of a move, for the shapes that it makes.", |n| appeal[n]);
    print("DEFENCE", "The appeal of a move, for the shapes that it prevents.", |n| {
        appeal[PAIRS + n]
    });
}

/// Each feature's lead for the side to move, each feature's total, and a constant.
fn score_example(sample: &Sample) -> Option<(Vec<f64>, f64)> {
    let mut features = vec![0.0; 2 * FEATURES + 1];
    features[2 * FEATURES] = 10.0;
    for &[own, enemy] in &sample.cells {
        if Force::of(own) >= Force::FourThree || Force::of(enemy) >= Force::Fork {
            return None; // The search plays on in such a position.
        }
        for (shapes, sign) in [(own, 1.0), (enemy, -1.0)] {
            let singles = shapes.map(|shape| (PAIRS + shape as usize, 3.0));
            for (feature, amount) in
                pairs(shapes).map(|pair| (pair, 1.0)).into_iter().chain(singles)
            {
                features[feature] += sign * amount * f64::from(feature != 0 && feature != PAIRS);
                features[FEATURES + feature] += amount * f64::from(holds_a_two(feature));
            }
        }
    }
    Some((features, sample.target))
}

/// The other features cover the empty parts of the board. They must weigh the same for both sides,
/// or the score would depend on the size of the board.
fn holds_a_two(feature: usize) -> bool {
    let two = LineShape::Two as usize;
    (pair(two, 0)..PAIRS).contains(&feature) || feature >= PAIRS + two
}

/// The weight of each pair, with those of its two shapes added in.
fn with_singles(weights: &[f64]) -> Vec<f64> {
    let whole = |a, b| weights[pair(a, b)] + weights[PAIRS + a] + weights[PAIRS + b];
    (0..SHAPES).flat_map(|a| (0..=a).map(move |b| whole(a, b))).collect()
}

fn move_example(sample: &Sample) -> (Vec<[u8; 12]>, usize) {
    let features = |sides: &[[LineShape; 4]; 2]| {
        let pairs = sides.map(pairs);
        std::array::from_fn(|nth| (nth / 6 * PAIRS + pairs[nth / 6][nth % 6]) as u8)
    };
    (sample.cells.iter().map(features).collect(), sample.chosen)
}

/// Prints one table. Taking the same amount off every weight makes a dead cell worth 0.
fn print(name: &str, doc: &str, weight: impl Fn(usize) -> f64) {
    println!("\n/// {doc}\n#[rustfmt::skip]\npub const {name}: Pairs = [");
    for better in 0..SHAPES {
        let number = |other| (1000.0 * (weight(pair(better, other)) - weight(0))).round() as i16;
        let row: Vec<String> = (0..=better).map(|other| format!("{:4}", number(other))).collect();
        println!("    /* {:9} */ &[{}],", format!("{:?}", LineShape::ALL[better]), row.join(", "));
    }
    println!("];");
}
