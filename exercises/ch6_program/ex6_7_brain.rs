//! Step 6.7: a Gomocup brain. The lesson is ex6_7_brain.md, or `lesson 6.7`.

#![allow(unused_imports)] // some are unused until you write the code

use std::io;

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, initi_board};

// To play with your own step 4.7, put these two lines in the place of the last
// `use`:
//     #[path = "../ch4_search/ex4_7_champion.rs"] mod mine;
//     use mine::champion;
use arraycade::ch4::champion;

fn main() -> io::Result<()> {
    todo!("answer the manager's commands")
}
