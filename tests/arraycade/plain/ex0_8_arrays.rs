//! Step 0.8: nine cells under one name, written plainly.

pub fn one_mark(cell: usize) -> [u32; 9] {
    let index = cell - 1;
    let mut cells: [u32; 9] = [0, 0, 0, 0, 0, 0, 0, 0, 0];
    cells[index] += 1;
    cells
}
