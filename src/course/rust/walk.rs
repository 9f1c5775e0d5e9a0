//! Walks through a file that compiles, and fills a [`CodeMap`].
//!
//! It knows only as much grammar as it needs to find blocks, patterns and closures. Each method
//! takes the index of a token, and returns the index after what it has read.

use super::code_map::{Binding, CodeMap, Function, Point, PointKind as Kind};
use super::cursor::Code;

const MAX_NESTING: usize = 100;
const BLOCK_STARTS: [&str; 6] = ["{", "if", "while", "for", "loop", "match"];
const ITEM_STARTS: [&str; 13] = [
    "fn",
    "struct",
    "enum",
    "impl",
    "use",
    "const",
    "static",
    "mod",
    "trait",
    "type",
    "pub",
    "extern",
    "macro_rules",
];
/// The macros whose arguments are plain expressions, and are not also shown as text.
const PLAIN_MACROS: [&str; 8] =
    ["vec", "format", "print", "println", "eprint", "eprintln", "write", "writeln"];

impl CodeMap {
    pub fn of(files: &[&str]) -> CodeMap {
        let mut map = CodeMap::default();
        for (file, text) in files.iter().enumerate() {
            let code = &Code::new(text);
            Walker { code, file, map: &mut map, function: None, scope: Vec::new(), nesting: 0 }
                .items(0, code.tokens.len());
        }
        map
    }
}

struct Walker<'a> {
    code: &'a Code<'a>,
    file: usize,
    map: &'a mut CodeMap,
    function: Option<usize>,
    scope: Vec<usize>,
    nesting: usize,
}

impl Walker<'_> {
    /// Adds a point at byte `at`, for the code from token `first` on.
    fn point(&mut self, kind: Kind, at: usize, first: usize) -> usize {
        let mut scope: Vec<usize> = Vec::new();
        for &binding in &self.scope {
            scope.retain(|&older| self.map.bindings[older].name != self.map.bindings[binding].name);
            scope.push(binding);
        }
        let code = self.code.start(first)..at;
        self.map.points.push(Point {
            kind,
            file: self.file,
            at,
            code,
            function: self.function,
            scope,
        });
        self.map.points.len() - 1
    }

    fn before(&mut self, kind: Kind, token: usize) -> usize {
        self.point(kind, self.code.start(token), token)
    }

    /// Adds a point straight after the token before this one.
    fn behind(&mut self, kind: Kind, token: usize) {
        self.point(kind, self.code.end_before(token), token - 1);
    }

    fn declare(&mut self, name: &str, uses: Vec<usize>, is_mut_parameter: bool) -> usize {
        let function = self.function;
        self.map.bindings.push(Binding { name: name.into(), function, uses, is_mut_parameter });
        self.map.bindings.len() - 1
    }

    fn bind(&mut self, start: usize, end: usize, is_parameter: bool) {
        let code = self.code;
        let is_mut = is_parameter && (start..end).any(|at| code.is(at, "&mut"));
        for name in code.pattern_names(start, end) {
            let binding = self.declare(name, vec![code.start(end)], is_mut);
            self.scope.push(binding);
        }
    }

    /// Notes the variables that a token names. A format string can name some too.
    fn notice(&mut self, at: usize) {
        let word = self.code.word(at);
        let is_member = self.code.is(at - 1, ".") && !self.code.is(at - 2, "..");
        for &binding in &self.scope {
            let Binding { name, uses, .. } = &mut self.map.bindings[binding];
            if word == name && !is_member || word.contains(&format!("{{{name}")) {
                uses.push(self.code.start(at));
            }
        }
    }

    fn items(&mut self, mut at: usize, end: usize) {
        let code = self.code;
        // Where the attributes of the present item start.
        let mut head = at;
        while at < end {
            at = match code.word(at) {
                "#" if code.is(at, "#[test]") || code.is(at, "#[cfg(test)]") => {
                    code.skip(code.find(at, &["{", ";"]))
                }
                "macro_rules" => code.skip(at + 3),
                "!" => code.skip(at + 1),
                "fn" if code.is_name(at + 1) => self.named_function(at, head),
                "struct" | "enum" if !(head..at).any(|it| code.is(it, "Debug")) => {
                    self.before(Kind::LacksDebug, code.find(head, &["pub", code.word(at)]));
                    at + 1
                }
                _ => self.bound(at),
            };
            if ";{}".contains(code.word(at - 1)) {
                head = at;
            }
        }
    }

    fn bound(&mut self, at: usize) -> usize {
        let code = self.code;
        if ["Position", "Playable"].contains(&code.word(at))
            && at > 1
            && ["impl", ":"].contains(&code.word(at - 1))
            && !(code.is(at - 2, "::") || code.is(at + 1, "for"))
        {
            self.before(Kind::GameBound, at);
        }
        at + 1
    }

    fn named_function(&mut self, at: usize, head: usize) -> usize {
        let code = self.code;
        let open = if code.is(at + 2, "<") { code.skip_angles(at + 2) } else { at + 2 };
        let close = code.skip(open);
        let body = code.find(close, &["{", ";"]);
        (at..body).for_each(|token| _ = self.bound(token));
        if !code.is(body, "{") {
            return body + 1;
        }
        let function = Function {
            name: Some(code.word(at + 1).to_string()),
            is_const: (head..at).any(|it| code.is(it, "const")),
            ..Function::default()
        };
        let outer = std::mem::take(&mut self.scope);
        let end = self.function(function, at, open + 1..close - 1, &[]);
        self.scope = outer;
        end
    }

    /// Reads a function or a closure. The body of a closure goes on until one of `ends`.
    fn function(
        &mut self,
        mut function: Function,
        head: usize,
        parameters: std::ops::Range<usize>,
        ends: &[&str],
    ) -> usize {
        let code = self.code;
        let index = self.map.functions.len();
        let outer = self.function.replace(index);
        let known = self.scope.len();
        let mut start = parameters.start;
        while start < parameters.end {
            let mut end = code.find(start, &[",", "<", "|"]);
            while code.is(end, "<") {
                end = code.find(code.skip_angles(end), &[",", "<", "|"]);
            }
            self.bind(start, end, true);
            start = end + 1;
        }

        let mut body = parameters.end + 1;
        let has_type = code.is(body, "->");
        let has_block = has_type || function.name.is_some() || code.is(head, "async");
        if has_type {
            let end = code.end_before(code.find(body, &["{", "where"]));
            let text = code.text.get(code.start(body + 2)..end).unwrap_or("!");
            let can_be_named = !text.contains(['\n', '!']) && !text.contains("impl ");
            function.result_type = can_be_named.then(|| text.to_string());
        }
        let has_result = has_type || function.name.is_none();
        function.result = has_result.then(|| self.declare("", Vec::new(), false));
        self.map.functions.push(Function { file: self.file, ..function });

        let end = if has_block {
            body = code.find(body, &["{"]);
            self.point(Kind::Enter, code.end_before(body + 1), head);
            self.block(body, has_result)
        } else {
            self.before(Kind::Open, body);
            self.point(Kind::Enter, code.start(body), head);
            self.statement_point(body, &mut |walker| walker.expression(body, ends))
        };
        if !has_block {
            self.behind(Kind::Leave, end);
            self.behind(Kind::Close, end);
        } else if has_result {
            self.before(Kind::Leave, end - 1);
        }
        self.map.functions[index].code = code.start(head)..code.end_before(end);
        self.scope.truncate(known);
        self.function = outer;
        end
    }

    /// Puts a point before the statement at `at`, which `read` reads.
    fn statement_point(&mut self, at: usize, read: &mut dyn FnMut(&mut Self) -> usize) -> usize {
        if self.code.is(at, "{") {
            return read(self);
        }
        let point = self.before(Kind::Statement, at);
        let end = read(self);
        self.map.points[point].code.end = self.code.end_before(end);
        end
    }

    fn block(&mut self, open: usize, may_have_value: bool) -> usize {
        let code = self.code;
        let known = self.scope.len();
        let mut at = open + 1;
        let mut last = "";
        while !code.is_end(at) && self.nesting < MAX_NESTING {
            let mut first = at;
            while code.is(first, "#") {
                first = code.skip(code.find(first, &["["]));
            }
            let keyword = first + usize::from(["async", "unsafe"].contains(&code.word(first)));
            self.nesting += 1;
            if ITEM_STARTS.contains(&code.word(keyword)) && !code.is(keyword + 1, "{") {
                let is_value = ["use", "const", "static"].contains(&code.word(keyword))
                    && !code.is(keyword + 1, "fn");
                let end = code.skip(code.find(first, if is_value { &[";"] } else { &[";", "{"] }));
                self.items(at, end);
                at = end;
            } else {
                last = code.word(first);
                at = self
                    .statement_point(at, &mut |walker| walker.statement(first, ";"))
                    .max(at + 1);
            }
            self.nesting -= 1;
            at += usize::from(code.is(at, ";"));
        }
        let has_value = may_have_value && !";{".contains(code.word(at - 1));
        if !has_value && !["return", "break", "continue"].contains(&last) {
            self.behind(Kind::BlockEnd, at);
        }
        self.scope.truncate(known);
        code.skip(open)
    }

    /// Reads a statement or the body of an arm, up to its `separator`.
    fn statement(&mut self, mut at: usize, separator: &str) -> usize {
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
            _ if code.is(at + 1, "!") && code.is(at + 2, "{") => self.macro_call(at),
            _ => return self.expression(at, &[separator]),
        };
        // A statement ends with its block, unless a method call or a `?` follows.
        if ".?".contains(code.word(end)) { self.expression(end, &[separator]) } else { end }
    }

    /// Reads up to one of `ends`, or up to a closing bracket.
    fn expression(&mut self, start: usize, ends: &[&str]) -> usize {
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
