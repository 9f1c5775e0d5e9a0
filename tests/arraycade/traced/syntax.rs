//! Rust that is awkward to add calls to. Every function must be traced, and print the same.
#![allow(warnings)]

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::future::Future;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

macro_rules! twice {
    ($e:expr) => { { fn id<T>(x: T) -> T { x } id($e) + $e } };
}

struct Noisy(&'static str);

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

struct Holder<'a> { run: Box<dyn Fn(i32) -> i32 + 'a>, name: String }

#[derive(Clone, Copy)]
pub(crate) enum Shape { Dot, Line { from: u8, to: u8 } }

struct Own(u8);

impl fmt::Debug for Own {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "own {}", self.0)
    }
}

trait Area { fn area(&self) -> u8 { 0 } fn sides(&self) -> [u8; 2]; }

fn empty() {}
fn first<'a, T, F: Fn(&T) -> bool>(items: &'a mut [T], map: HashMap<u8, Vec<(u8, u8)>>, f: F) -> Option<&'a mut T>
where
    T: Copy,
{
    for item in items { if f(item) { return Some(item); } }
    None
}
fn boxed(flag: bool) -> Box<dyn fmt::Display> { if flag { Box::new(1) } else { Box::new("a") } }
fn evens(limit: u32) -> impl Iterator<Item = u32> { (0..limit).filter(move |n| n % 2 == 0 || *n > limit) }
fn parse((a, b): (&str, &str)) -> Result<i32, std::num::ParseIntError> { Ok(a.parse::<i32>()? + b.parse::<i32>()?) }
fn never() -> ! { std::process::exit(0) }
async fn add(a: u8) -> u8 { let b = async move { a + 1 }.await; a + b }

fn patterns(shape: Shape, bytes: &[u8]) -> u8 {
    let Shape::Line { from: start, to } = shape else { return 0 };
    match bytes {
        [b'a', rest @ ..] if rest.len() > 1 => rest[0],
        [n @ 1..=9] | [_, n] => { *n }
        [] => if start > to { 1 } else { 2 }
        _ => match (start, to) { (0, _) => return 3, (r#type, _) => r#type },
    }
}

fn borrows() {
    let mut names = vec![String::from("a")];
    let first = &names[0];
    println!("{first}");
    names.push("b".into());
    let last = names.last_mut().unwrap();
    last.push('!');
    let mut count = 0;
    let mut bump = || count += 1;
    for _ in 0..2 { bump(); }
    let late;
    if count > 1 { late = 1 } else { late = 2 }
    let pair = (String::from("x"), String::from("y"));
    let take = move || pair.0.len();
    let shared = Rc::new(RefCell::new(1));
    *Rc::clone(&shared).borrow_mut() += late;
    let mut later = Vec::new();
    later.push(Holder { run: Box::new(|x| x + late), name: pair.1 });
    let mut text = String::new();
    while text.len() < 2 { let old = text; empty(); text = old + "z"; }
    println!("{names:?} {} {} {text}", take(), (later[0].run)(1));
}

fn main() {
    let _first = Noisy("first");
    { let inner = Noisy("inner"); }
    const LIMIT: usize = { 1 + 2 };
    fn nested(x: u8) -> u8 { x | 1 }
    let 数 = twice!(2);
    let own = Own(nested(2));
    let found = 'outer: loop {
        'inner: for i in 0..LIMIT { if i == 1 { continue 'inner } else if i == 2 { break 'outer i } }
    };
    let mut stack = vec![1, 2];
    while let Some(top) = stack.pop() && top > 0 { print!("{top} "); }
    if let Some(x) = first(&mut [1, 2], HashMap::new(), |&x| x > 1) { *x += 1; }
    if match found { 2 => true, _ => false } { empty() }
    let table = evens(5).map(|n| -> (u32, u32) { (n, n) }).collect::<HashMap<_, _>>();
    let sum = |a| move |b| a + b;
    let pointer: fn(u8) -> u8 = |x| x;
    assert!([1].iter().all(|x| *x > 0));
    let line = Shape::Line { from: 1, to: if 数 > 1 { 2 } else { 3 } };
    println!("{} {} {:?}", boxed(true), sum(1)(2), parse(("1", "x")));
    println!("{} {} {own:?}", patterns(line, &[1, 2, 3]), table.len());
    let poll = std::pin::pin!(add(1)).poll(&mut Context::from_waker(Waker::noop()));
    assert_eq!(poll, Poll::Ready(3));
    borrows();
    #[allow(unused)]
    let size = unsafe { *(&found as *const usize) } as u8 | 4;
    match size { 0 => never(), _ => {} }
}
