//! The part of the [`Walker`] that reads statements and expressions.

use super::code_map::{Function, PointKind as Kind};
use super::walk::{MAX_NESTING, Walker};

const BLOCK_STARTS: [&str; 6] = ["{", "if", "while", "for", "loop", "match"];
/// The macros whose arguments are plain expressions, and are not also shown as text.
const PLAIN_MACROS: [&str; 8] =
    ["vec", "format", "print", "println", "eprint", "eprintln", "write", "writeln"];

impl Walker<'_> {
    /// Reads a statement or the body of an arm, up to its `separator`.
    pub fn statement(&mut self, mut at: usize, separator: &str) -> usize {
        let code = self.code;
        if code.is(at, "let") {
            let value = code.find(at, &["=", ";"]);
            let end = self.expression(value, &[";"]);
            self.bind(at + 1, value, false);
            return end;
        }
        if code.word(at) == "'" {
            at += 3; // a label
        }
        at += usize::from(code.is(at, "unsafe"));
        let end = match code.word(at) {
            word if BLOCK_STARTS.contains(&word) => self.block_expression(at),
            // A macro's repetition of statements.
            "$" if code.is(at + 1, "(") && ";}".contains(code.word(code.skip(at + 1) - 2)) => {
                code.skip(at + 1) + 1
            }
            _ if code.is(at + 1, "!") && code.is(at + 2, "{") => self.macro_call(at),
            _ => return self.expression(at, &[separator]),
        };
        // A statement ends with its block, unless a method call or a `?` follows.
        if ".?".contains(code.word(end)) { self.expression(end, &[separator]) } else { end }
    }

    /// Reads up to one of `ends`, or up to a closing bracket.
    pub fn expression(&mut self, start: usize, ends: &[&str]) -> usize {
        let code = self.code;
        let mut at = start;
        self.nesting += 1;
        while !code.is_end(at) && !ends.iter().any(|end| code.is(at, end)) {
            let follows_value = at > start && code.ends_value(at - 1);
            let inner_ends = || [ends, &[",", ";"]].concat();
            at = match code.word(at) {
                _ if self.nesting > MAX_NESTING => code.skip(at),
                "let" => code.find(at, &["="]),
                "const" => code.skip(at + 1),
                "|" if follows_value => at + 1 + usize::from(code.is(at, "||")),
                "|" => {
                    let parameters = at + 1..code.find(at + 1, &["|"]);
                    self.function(Function::default(), at, parameters, &inner_ends())
                }
                "async" if code.is(code.find(at, &["{", "|"]), "{") => {
                    self.function(Function::default(), at, at..at, ends)
                }
                "return" if !code.is_end(at + 1) && !";,".contains(code.word(at + 1)) => {
                    self.before(Kind::Return, at + 1);
                    let end = self.expression(at + 1, &inner_ends());
                    self.behind(Kind::ReturnEnd, end);
                    end
                }
                ":" if code.is(at, "::<") => code.skip_angles(at + 2),
                // After a name, a brace starts the fields of a struct.
                "{" if follows_value || code.is(at - 1, "> {") => self.expression(at + 1, &[]) + 1,
                "(" | "[" => self.expression(at + 1, &[]) + 1,
                word if BLOCK_STARTS.contains(&word) => self.block_expression(at),
                _ if code.is_name(at) && code.is(at + 1, "!") && !code.is(at + 1, "!=") => {
                    self.macro_call(at)
                }
                _ => {
                    self.notice(at);
                    at + 1
                }
            };
        }
        self.nesting -= 1;
        at
    }

    fn macro_call(&mut self, name: usize) -> usize {
        let end = self.code.skip(name + 2);
        if PLAIN_MACROS.contains(&self.code.word(name)) {
            self.expression(name + 3, &[]);
        } else {
            (name + 2..end).for_each(|at| self.notice(at));
        }
        end
    }

    /// Reads what starts with one of [`BLOCK_STARTS`].
    fn block_expression(&mut self, mut at: usize) -> usize {
        let code = self.code;
        let known = self.scope.len();
        let keyword = code.word(at);
        let open = match keyword {
            "{" => return self.block(at, true),
            "match" => {
                let open = self.expression(at + 1, &["{"]);
                return self.arms(open);
            }
            "if" => loop {
                let open = self.condition(at);
                at = self.block(open, true);
                self.scope.truncate(known);
                match (code.word(at), code.word(at + 1)) {
                    ("else", "if") => at += 1,
                    ("else", _) => return self.block(at + 1, true),
                    _ => return at,
                }
            },
            "while" => self.condition(at),
            "for" => {
                let pattern_end = code.find(at, &["in"]);
                let open = self.expression(pattern_end, &["{"]);
                self.bind(at + 1, pattern_end, false);
                open
            }
            _ => at + 1,
        };
        if keyword != "while" {
            self.point(Kind::Branch, code.end_before(open + 1), at);
        }
        let end = self.block(open, false);
        self.scope.truncate(known);
        let repeated = code.start(if keyword == "for" { open } else { at });
        for &binding in &self.scope {
            let uses = &mut self.map.bindings[binding].uses;
            uses.extend((uses.last() >= Some(&repeated)).then_some(code.start(end - 1)));
        }
        end
    }

    /// Reads the condition after `if` or `while`, and declares what its patterns bind.
    fn condition(&mut self, keyword: usize) -> usize {
        let code = self.code;
        if code.is(keyword, "while") || code.is(keyword - 1, "else") {
            self.before(Kind::Retest, keyword + 1);
        }
        let mut binder = code.find(keyword, &["let", "{"]);
        let is_plain = !code.is(binder, "let") && !code.is(keyword + 1, "{");
        if is_plain {
            self.before(Kind::Condition, keyword + 1);
        }
        let open = self.expression(code.skip(keyword), &["{"]);
        if is_plain {
            self.behind(Kind::ConditionEnd, open);
        }
        while binder < open && code.is(binder, "let") {
            let value = code.find(binder, &["="]);
            self.bind(binder + 1, value, false);
            binder = code.find(value, &["let", "{"]);
        }
        open
    }

    fn arms(&mut self, open: usize) -> usize {
        let code = self.code;
        let known = self.scope.len();
        let mut at = open + 1;
        self.nesting += 1;
        while !code.is_end(at) && self.nesting < MAX_NESTING {
            let guard = code.find(at, &["if", "=>"]);
            self.bind(at, guard, false);
            let body = self.expression(guard + usize::from(code.is(guard, "if")), &["=>"]) + 2;
            self.before(Kind::Open, body);
            self.point(Kind::Branch, code.start(body), at);
            at = self.statement_point(body, &mut |walker| walker.statement(body, ","));
            self.behind(Kind::Close, at);
            self.scope.truncate(known);
            at += usize::from(code.is(at, ","));
        }
        self.nesting -= 1;
        code.skip(open)
    }
}
