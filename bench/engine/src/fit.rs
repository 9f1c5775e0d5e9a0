//! Two ways to fit weights to examples. Both give their weights in natural logarithms of odds.

/// Logistic regression by Newton's method. An example is its features and a target from 0 to 1.
/// `ridge` pulls the weights of rare features towards 0.
pub fn logistic(examples: &[(Vec<f64>, f64)], ridge: f64) -> Vec<f64> {
    let size = examples[0].0.len();
    let mut weights = vec![0.0; size];
    for _ in 0..6 {
        // Each row is a row of the second derivative, and then the first derivative.
        let mut rows = vec![vec![0.0; size + 1]; size];
        for (features, target) in examples {
            let sum: f64 = features.iter().zip(&weights).map(|(x, w)| x * w).sum();
            let guess = 1.0 / (1.0 + (-sum).exp());
            for (row, &x) in rows.iter_mut().zip(features).filter(|(_, x)| **x != 0.0) {
                let scale = x * guess * (1.0 - guess);
                row.iter_mut().zip(features).for_each(|(entry, y)| *entry += scale * y);
                row[size] += x * (target - guess);
            }
        }
        for (nth, row) in rows.iter_mut().enumerate() {
            row[nth] += ridge;
            row[size] -= ridge * weights[nth];
        }
        weights.iter_mut().zip(solve(rows)).for_each(|(weight, step)| *weight += step);
    }
    weights
}

/// Gauss-Jordan elimination. The matrix is positive definite, so no rows need exchanging.
fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    let size = rows.len();
    for nth in 0..size {
        let pivot = rows[nth].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|&(other, _)| other != nth) {
            let factor = row[nth] / pivot[nth];
            row.iter_mut().zip(&pivot).for_each(|(entry, p)| *entry -= factor * p);
        }
    }
    rows.iter().enumerate().map(|(nth, row)| row[size] / row[nth]).collect()
}

/// Softmax regression by AdaGrad. An example is the features of each option, and the one chosen.
pub fn softmax(examples: &[(Vec<[u8; 12]>, usize)], size: usize) -> Vec<f64> {
    let (mut weights, mut squares) = (vec![0.0; size], vec![1.0; size]);
    for rate in [0.2, 0.2, 0.1, 0.05, 0.02] {
        for (options, chosen) in examples {
            let sum =
                |option: &[u8; 12]| option.iter().map(|&f| weights[usize::from(f)]).sum::<f64>();
            let odds: Vec<f64> = options.iter().map(|option| sum(option).exp()).collect();
            let total: f64 = odds.iter().sum();
            let mut slopes = vec![0.0; size];
            for (nth, option) in options.iter().enumerate() {
                let error = f64::from(nth == *chosen) - odds[nth] / total;
                option.iter().for_each(|&feature| slopes[usize::from(feature)] += error);
            }
            for (nth, slope) in slopes.into_iter().enumerate() {
                squares[nth] += slope * slope;
                weights[nth] += rate * slope / f64::sqrt(squares[nth]);
            }
        }
    }
    weights
}
