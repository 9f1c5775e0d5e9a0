#[macro_export]
macro_rules! slot {
    (_) => {
        None
    };
    ($mark:ident) => {
        Some(arraycade::ch1::Mark::$mark)
    };
    ($brackets:expr) => {
        $brackets
    };
}

#[macro_export]
macro_rules! board {
    ($([$($cell:tt)*]),* $(,)?) => {{
        use arraycade::ch1::Mark;
        let mut rows: Vec<Vec<Option<Mark>>> = Vec::new();
        $(rows.push(vec![$($crate::slot!($cell)),*]);)*
        let mut grid = arraycade::ch3::initi_board(rows.len(), rows[0].len());
        for (row, col) in arraycade::ch3::free_cells(&grid) {
            grid[(row, col)] = rows[row][col];
        }
        grid
    }};
}
