//! The traced copy: the learner's files with a call at each point, on the same lines.
//!
//! At first it looks at every variable everywhere. The compiler refuses to look at one that is
//! moved, borrowed or not yet set. Each refusal removes some looks, and becomes what is shown there.

use std::ops::Range;

use jzon::JsonValue as Json;

use crate::course::judge::Source;
use crate::course::rust::{CodeMap, Point, PointKind as Kind};

const RUNTIME: &str = "::arraycade::probe::trace";

/// Why a variable cannot be looked at.
#[derive(Clone, Copy, PartialEq)]
pub enum Hidden {
    Moved {
        line: usize,
        is_partial: bool,
    },
    /// It is mutably borrowed, since this line.
    Borrowed {
        line: usize,
    },
    NotSet,
    /// It borrows from something, and is not used again. To look would make the borrow last longer.
    BorrowEnded,
    Unknown,
}

/// A variable at a point.
pub struct Look {
    pub binding: usize,
    pub hidden: Option<Hidden>,
    /// Whether only its type can be shown.
    is_opaque: bool,
}

pub struct TracedCopy {
    /// The original.
    pub source: Source,
    pub map: CodeMap,
    /// For each point. It is `None` if the point is left out.
    pub looks: Vec<Option<Vec<Look>>>,
    /// The points whose code moves a variable: the point, the binding, and what it then shows.
    pub moves: Vec<(usize, usize, Hidden)>,
    /// What the last call of `write` has added.
    pieces: Vec<Piece>,
}

struct Piece {
    /// Its place in the copy.
    bytes: Range<usize>,
    point: usize,
    binding: Option<usize>,
}

/// A place that an error points at.
struct Span<'a> {
    /// The last piece that starts before it, and whether it is inside that piece.
    piece: &'a Piece,
    is_added: bool,
    /// Its place in the original.
    at: usize,
    line: usize,
    is_primary: bool,
    label: &'a str,
}

impl TracedCopy {
    pub fn new(source: Source) -> TracedCopy {
        // A file that is only included as text must stay as it is.
        let files = source.files.iter();
        let code = files.map(|file| if file.path.ends_with(".rs") { &*file.text } else { "" });
        let map = CodeMap::of(&code.collect::<Vec<_>>());
        let looks = (0..map.points.len()).map(|point| first_looks(&map, point)).collect();
        TracedCopy { source, map, looks, moves: Vec::new(), pieces: Vec::new() }
    }

    /// The names of the functions that run without reporting.
    pub fn untraced(&self) -> Vec<String> {
        let points = self.map.points.iter().zip(&self.looks);
        let left_out = points.filter(|(point, looks)| point.kind == Kind::Enter && looks.is_none());
        left_out.filter_map(|(point, _)| self.map.functions[point.function?].name.clone()).collect()
    }

    pub fn write(&mut self) -> Source {
        let mut copy = self.source.clone();
        self.pieces.clear();
        for (index, point) in self.map.points.iter().enumerate() {
            let Some(looks) = &self.looks[index] else { continue };
            let mut add = |code: &str, binding| {
                let text = &mut copy.files[point.file].text;
                let start = point.at + text.len() - self.source.files[point.file].text.len();
                text.insert_str(start, code);
                self.pieces.push(Piece { bytes: start..start + code.len(), point: index, binding });
            };
            let (before, after) = added_code(&self.map, index);
            add(before, None);
            // The newest goes first, so that its borrow of an older one can end.
            for look in looks.iter().rev().filter(|look| look.hidden.is_none() && has_looks(point))
            {
                let Look { binding, is_opaque, .. } = *look;
                let name = &self.map.bindings[binding].name;
                let name = if name.is_empty() { "__result" } else { name };
                let inner = if is_opaque { ".0" } else { "" };
                add(&format!("__call.see(&{name}){inner}.keep({binding});"), Some(binding));
            }
            add(&after, None);
        }
        copy
    }

    /// Removes what the errors in the compiler's `log` are about. It says whether it found anything.
    pub fn learn(&mut self, log: &str) -> bool {
        let pieces = std::mem::take(&mut self.pieces);
        let mut has_learned = false;
        let mut unexplained = Vec::new();
        for error in log.lines().filter_map(|line| jzon::parse(line).ok()) {
            let mut spans = Vec::new();
            self.find_spans(&error, &pieces, &mut spans);
            match self.remove_cause(error["code"]["code"].as_str().unwrap_or_default(), &spans) {
                Some(()) => has_learned = true,
                None => unexplained.extend(spans.first().map(|span| span.piece.point)),
            }
        }
        if has_learned {
            return true;
        }
        // As a last resort, a whole function runs untraced, with its closures.
        for &point in &unexplained {
            let Point { file, at, .. } = self.map.points[point];
            let function = (self.map.functions.iter())
                .rfind(|it| it.name.is_some() && it.file == file && it.code.contains(&at));
            for (other, looks) in self.map.points.iter().zip(&mut self.looks) {
                if other.file == file && function.is_some_and(|it| it.code.contains(&other.at)) {
                    has_learned |= looks.take().is_some();
                }
            }
        }
        has_learned
    }

    /// Adds every span in `json`, with those of its notes and of the macros that it came from.
    fn find_spans<'a>(&self, json: &'a Json, pieces: &'a [Piece], spans: &mut Vec<Span<'a>>) {
        let number = |name: &str| json[name].as_usize().unwrap_or(0);
        let file = json["file_name"].as_str().unwrap_or_default().replace('\\', "/");
        let start = number("byte_start");
        let is_before = |piece: &&Piece| {
            piece.bytes.start <= start
                && self.source.files[self.map.points[piece.point].file].path == file
        };
        if let Some(piece) = pieces.iter().rfind(is_before) {
            spans.push(Span {
                piece,
                is_added: start < piece.bytes.end,
                at: self.map.points[piece.point].at + start.saturating_sub(piece.bytes.end),
                line: number("line_start"),
                is_primary: json["is_primary"] == true,
                label: json["label"].as_str().unwrap_or_default(),
            });
        }
        let expansion = Some(&json["expansion"]["span"]).filter(|span| span.is_object());
        for inner in json["spans"].members().chain(json["children"].members()).chain(expansion) {
            self.find_spans(inner, pieces, spans);
        }
    }

    /// Removes the added code that is behind one error, if there is any.
    fn remove_cause(&mut self, code: &str, spans: &[Span]) -> Option<()> {
        let map = &self.map;
        let added = || spans.iter().filter(|span| span.is_added);
        let looks = || added().filter_map(|it| Some((it, it.piece.binding?, it.piece.point)));
        let is_needless = |binding, point| map.is_finished(binding, point);
        let Some((span, binding, point)) = looks()
            .find(|&(span, binding, point)| !span.is_primary && is_needless(binding, point))
            .or(looks().find(|(span, ..)| span.is_primary))
            .or(looks().next())
        else {
            let is_optional = |kind| matches!(kind, Kind::LacksDebug | Kind::GameBound);
            let span = added().find(|span| is_optional(map.points[span.piece.point].kind))?;
            self.looks[span.piece.point] = None;
            return Some(());
        };

        let here = &map.points[point];
        let next_use = map.bindings[binding].uses.iter().find(|&&place| place >= here.at);
        let until_used =
            |other: usize| other >= point && next_use.is_none_or(|&it| map.points[other].at <= it);
        let labelled =
            |word| spans.iter().filter(move |it| !it.is_added && it.label.contains(word));
        let (why, applies): (_, &dyn Fn(usize) -> bool) = match code {
            // Its type was not yet known at the look, and turned out to lack `Debug`.
            "E0277" => (None, &|_| true),
            _ if map.is_captured(binding, point) => {
                (Some(Hidden::Unknown), &|other: usize| map.points[other].function == here.function)
            }
            _ if !span.is_primary && is_needless(binding, point) => {
                (Some(Hidden::BorrowEnded), &|other| is_needless(binding, other))
            }
            _ if !span.is_primary => (Some(Hidden::Unknown), &until_used),
            "E0381" => (Some(Hidden::NotSet), &until_used),
            // A move may be in a branch, so the run decides whether it has happened.
            "E0382" => {
                for Span { at, line, label, .. } in labelled("moved") {
                    let moves = |it: &Point| it.function == here.function && it.code.contains(at);
                    let why = Hidden::Moved { line: *line, is_partial: label.contains("partial") };
                    self.moves
                        .extend(map.points.iter().rposition(moves).map(|it| (it, binding, why)));
                }
                (Some(Hidden::Unknown), &until_used)
            }
            _ => match labelled("mutable borrow occurs").next() {
                Some(&Span { line, .. }) => (Some(Hidden::Borrowed { line }), &|it| it == point),
                None => (Some(Hidden::Unknown), &until_used),
            },
        };
        for (other, looks) in self.looks.iter_mut().enumerate() {
            for look in looks.iter_mut().flatten().filter(|it| it.binding == binding) {
                if applies(other) {
                    look.hidden = look.hidden.or(why);
                    look.is_opaque |= why.is_none();
                }
            }
        }
        Some(())
    }
}

pub fn has_looks(point: &Point) -> bool {
    matches!(point.kind, Kind::Statement | Kind::BlockEnd | Kind::Leave | Kind::ReturnEnd)
}

fn first_looks(map: &CodeMap, index: usize) -> Option<Vec<Look>> {
    let point = &map.points[index];
    let Some(function) = point.function.map(|function| &map.functions[function]) else {
        return Some(Vec::new());
    };
    // A `const fn` may run while compiling, so it cannot call the tracer.
    if function.is_const {
        return None;
    }
    let mut bindings = point.scope.clone();
    // A closure must not capture more than it did.
    bindings.retain(|&binding| {
        let uses = &map.bindings[binding].uses;
        !map.is_captured(binding, index) || uses.iter().any(|place| function.code.contains(place))
    });
    if matches!(point.kind, Kind::Leave | Kind::ReturnEnd) {
        bindings.retain(|&binding| map.bindings[binding].is_mut_parameter);
        bindings.extend(function.result);
    }
    Some(
        bindings
            .into_iter()
            .map(|binding| Look { binding, hidden: None, is_opaque: false })
            .collect(),
    )
}

/// What is added at a point, before its looks and after them.
fn added_code(map: &CodeMap, index: usize) -> (&'static str, String) {
    let point = &map.points[index];
    let function = point.function.map(|function| &map.functions[function]);
    let result_type = function.and_then(|it| it.result_type.as_deref()).unwrap_or("_");
    let at = format!("__call.at({index})");
    let enter = format!("let __call = {RUNTIME}::Call::enter({index});");
    match point.kind {
        Kind::Enter if function.is_some_and(|it| it.result.is_none()) => ("", enter),
        Kind::Enter => ("", format!("{enter} let __result: {result_type} = {{")),
        Kind::Leave => ("};", format!("{at}; __result")),
        Kind::Statement | Kind::Branch => ("", at + ";"),
        Kind::BlockEnd => (";", at + ";"),
        Kind::Retest => (" ", at + " && "),
        Kind::Condition => (" __call.test(", String::new()),
        Kind::ConditionEnd => (")", String::new()),
        Kind::Return => ("{", format!("let __result: {result_type} = ")),
        Kind::ReturnEnd => (";", format!("{at}; __result }}")),
        Kind::Open => ("{", String::new()),
        Kind::Close => ("}", String::new()),
        Kind::LacksDebug => ("#[derive(Debug)] ", String::new()),
        Kind::GameBound => (" ", format!("{RUNTIME}::Shown")),
    }
}
