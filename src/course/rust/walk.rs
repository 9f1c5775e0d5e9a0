//! Walks through a file that compiles, and fills a [`CodeMap`].
//!
//! It knows only as much grammar as it needs to find blocks, patterns and closures. Each method
//! takes the index of a token, and returns the index after what it has read. This file has the
//! methods for items, functions and blocks, and `walk_expression` has the others.

use super::code_map::{Binding, CodeMap, Function, Point, PointKind as Kind};
use super::cursor::Code;

pub const MAX_NESTING: usize = 100;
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

pub struct Walker<'a> {
    pub code: &'a Code<'a>,
    file: usize,
    pub map: &'a mut CodeMap,
    function: Option<usize>,
    pub scope: Vec<usize>,
    pub nesting: usize,
}

impl Walker<'_> {
    /// Adds a point at byte `at`, for the code from token `first` on.
    pub fn point(&mut self, kind: Kind, at: usize, first: usize) -> usize {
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

    pub fn before(&mut self, kind: Kind, token: usize) -> usize {
        self.point(kind, self.code.start(token), token)
    }

    /// Adds a point straight after the token before this one.
    pub fn behind(&mut self, kind: Kind, token: usize) {
        self.point(kind, self.code.end_before(token), token - 1);
    }

    fn declare(&mut self, name: &str, uses: Vec<usize>, is_mut_parameter: bool) -> usize {
        let function = self.function;
        self.map.bindings.push(Binding { name: name.into(), function, uses, is_mut_parameter });
        self.map.bindings.len() - 1
    }

    pub fn bind(&mut self, start: usize, end: usize, is_parameter: bool) {
        let code = self.code;
        let is_mut = is_parameter && (start..end).any(|at| code.is(at, "&mut"));
        for name in code.pattern_names(start, end) {
            let binding = self.declare(name, vec![code.start(end)], is_mut);
            self.scope.push(binding);
        }
    }

    /// Notes the variables that a token names. A format string can name some too.
    pub fn notice(&mut self, at: usize) {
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
                "macro_rules" => self.macro_rules(at),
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

    /// Each rule that writes an expression counts as a function.
    fn macro_rules(&mut self, at: usize) -> usize {
        let code = self.code;
        let end = code.skip(at + 3);
        let outer = std::mem::take(&mut self.scope);
        let mut rule = at + 4;
        while rule < end - 1 {
            let open = code.skip(rule) + 2;
            let close = code.skip(open) - 1;
            let is_item = ITEM_STARTS.contains(&code.word(open + 1)) || code.is(open + 1, "#");
            if code.is(open, "{") && !is_item && !";*+".contains(code.word(close - 1)) {
                let name = Some(format!("{}!", code.word(at + 2)));
                self.behind(Kind::Open, open + 1);
                self.function(
                    Function { name, ..Function::default() },
                    rule,
                    open - 1..open - 1,
                    &[],
                );
                self.before(Kind::Close, close);
            }
            rule = close + 2;
        }
        self.scope = outer;
        end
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
    pub fn function(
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
        let has_result = has_type || function.name.as_ref().is_none_or(|name| name.ends_with('!'));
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
    pub fn statement_point(
        &mut self,
        at: usize,
        read: &mut dyn FnMut(&mut Self) -> usize,
    ) -> usize {
        if self.code.is(at, "{") {
            return read(self);
        }
        let point = self.before(Kind::Statement, at);
        let end = read(self);
        self.map.points[point].code.end = self.code.end_before(end);
        end
    }

    pub fn block(&mut self, open: usize, may_have_value: bool) -> usize {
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
}
