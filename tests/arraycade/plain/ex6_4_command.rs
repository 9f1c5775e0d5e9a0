use arraycade::ch2;

fn give_up(why: &str) -> ! {
    eprintln!("{why}. Usage: spiral SIZE [cw]");
    std::process::exit(2)
}

fn main() {
    let mut args = std::env::args_os().map(|arg| arg.into_string().unwrap_or_default());
    args.next();
    let Some(size) = args.next() else { give_up("No size") };
    let way = args.next();
    if size == "--help" && way.is_none() {
        println!("Prints a spiral.\n\nUSAGE: spiral SIZE [cw]");
        return;
    }
    if args.next().is_some() || way.as_ref().is_some_and(|way| way != "cw") {
        give_up("Too many words");
    }
    let mut sides = Vec::new();
    for piece in size.split('x') {
        let side: usize = piece.parse().unwrap_or(0);
        if side < 1 || side > 100 || sides.len() == 2 {
            give_up("Bad size");
        }
        sides.push(side);
    }
    let (rows, cols) = (sides[0], sides[sides.len() - 1]);
    let matrix = ch2::rectangle(ch2::Spiral { rows, cols, clockwise: way.is_some() });
    for line in ch2::print(&matrix).lines() {
        println!("{line}");
    }
}
