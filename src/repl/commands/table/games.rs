//! The commands that play, and those that look inside.

use super::row::Row;
use crate::repl::commands::{
    arena, audit, best, classic, play, record, review, solve, spiral, trace, train,
};
use crate::repl::manual::{About, DEFAULT, Syntax};

#[rustfmt::skip]
pub static ROWS: &[Row] = &[
    (About {
        name: "new", usage: "[ROWSxCOLS [K]] [vs STRATEGY [first|second]] [--time SECONDS]",
        syntax: Syntax::Players, is_basic: true,
        group: "Play", summary: "start a game, of any size, against anyone",
        details: "Sides are 3 to 20, and K or more in a row win. K is by default the least of the \
                  rows, the columns and 5. With `vs` the computer answers each move, and `second` \
                  lets it start. The time is the computer's for each move, and is 1 s by default.",
        examples: &["new 4x5 3 vs engine", "new", "new vs textbook second", "new 15x15 vs easy"],
        steps: &["1.1", "3.2"], file: "play", ..DEFAULT
    }, play::new),
    (About {
        name: "place", usage: "CELL | ROW COL", is_basic: true,
        group: "Play", summary: "make a move; the numbers alone do the same",
        details: "Cells are numbered from 1, row by row. Rows and columns count from 1.",
        examples: &["place 5", "place 2 3", "5", "2,3"],
        steps: &["1.3", "1.4", "1.5", "3.4", "3.6"], file: "play", ..DEFAULT
    }, play::place),
    (About {
        name: "show", usage: "[ascii]", is_basic: true,
        group: "Play", summary: "show the board",
        details: "On a terminal, (X) is the last move and [X] is part of the winning line. `ascii` \
                  draws in the tutorial's style.",
        examples: &["show ascii", "show"],
        steps: &["1.2", "3.3"], file: "play", ..DEFAULT
    }, play::show),
    (About {
        name: "ai", usage: "[STRATEGY] [--time SECONDS]", syntax: Syntax::Players, is_basic: true,
        group: "Play", summary: "let the computer make the next move",
        details: "`random`, `champion`, `easy`, `medium`, `hard` and `engine` play on any board. \
                  `textbook`, `forks`, `minimax`, `alphabeta` and `menace` play on 3x3. `mine` is \
                  your latest move chooser, and `mine:STEP` the one from that step. `file:PATH` \
                  is anyone's answer to such a step, and `exec:PATH` is a Gomocup program; both \
                  run with your rights. The default is the game's opponent, or else `textbook` \
                  on 3x3 and `engine` elsewhere. The time is for this move alone.",
        examples: &["ai minimax", "ai", "ai mine", "ai engine --time 5", "ai file:ada.rs"],
        steps: &["1.7", "3.5", "4.2", "4.3", "4.4", "4.6", "4.7", "5.8"], file: "play", ..DEFAULT
    }, play::ai),
    (About {
        name: "undo", usage: "",
        group: "Play", summary: "take back a move",
        details: "Against the computer, it goes back to your last turn.",
        examples: &["undo"],
        steps: &["5.2"], file: "play", ..DEFAULT
    }, play::undo),
    (About {
        name: "redo", usage: "[all]",
        group: "Play", summary: "play a move again that you took back",
        details: "Against the computer, it brings back the answer too. A new move ends the chance.",
        examples: &["redo", "redo all"],
        steps: &["5.2"], file: "play", ..DEFAULT
    }, play::redo),
    (About {
        name: "moves", usage: "[all|sgf]",
        group: "Play", summary: "list the moves of the game",
        details: "`all` lists every variation that you have tried, and `sgf` prints what `save` \
                  would write.",
        examples: &["moves all", "moves", "moves sgf"],
        steps: &["5.1", "5.4", "5.5"], file: "record", ..DEFAULT
    }, record::moves),
    (About {
        name: "save", usage: "FILE", syntax: Syntax::Paths,
        group: "Play", summary: "write the game to a file, as SGF",
        details: "A file that is already there is kept, under a name such as game.sgf.1.bak.",
        examples: &["save game.sgf"],
        steps: &["5.4"], file: "record", ..DEFAULT
    }, record::save),
    (About {
        name: "load", usage: "FILE|--loss", syntax: Syntax::Paths,
        group: "Play", summary: "read a game from an SGF file",
        details: "It takes the main line of the first game. A file may have 4 MiB, and variations \
                  may be 1,000 deep. A bad file leaves the game as it was. `--loss` takes the \
                  shortest loss of the last `arena`.",
        examples: &["load game.sgf", "load --loss"],
        steps: &["5.1", "5.3", "5.4", "5.6"], file: "record", ..DEFAULT
    }, record::load),
    (About {
        name: "position", usage: "[ROWS [K]]",
        group: "Play", summary: "print the position, or set one up",
        details: "Rows of X, O and . are joined by /. A position that no game can reach is refused.",
        examples: &["position XO./.X./...", "position", "position XX../OO../..../.... 3"],
        steps: &["3.6"], file: "play", ..DEFAULT
    }, play::position),
    (About {
        name: "classic", usage: "duel|computer|menu",
        group: "Play", summary: "run one of the three original programs",
        details: "`duel` and `computer` are the textbook's, and `menu` is the tutorial's. They ask \
                  their own questions; answer `quit` to come back early.",
        examples: &["classic duel", "classic computer", "classic menu"],
        steps: &["1.6", "1.8", "3.1", "3.7"], file: "classic", ..DEFAULT
    }, classic::classic),
    (About {
        name: "spiral", usage: "N|ROWSxCOLS [cw] [at ROW COL]", is_basic: true, pages: true,
        group: "Play", summary: "print a number spiral, or one cell of it",
        details: "It goes down first, or right first with `cw`. Sides are 1 to 10,000, and up to \
                  1,000,000,000 with `at`.",
        examples: &["spiral 5", "spiral 3x7 cw", "spiral 1000000 at 500 500"],
        steps: &["2.3", "2.4", "2.5", "2.6"], file: "spiral", ..DEFAULT
    }, spiral::spiral),
    (About {
        name: "trace", usage: "spiral N | win | ai [STRATEGY]", syntax: Syntax::Players,
        group: "Look inside", summary: "watch an algorithm work, step by step",
        details: "The game is not changed. N is 1 to 20. On a terminal, any key stops the show.",
        examples: &["trace spiral 4", "trace win", "trace ai alphabeta"],
        steps: &["2.3", "1.3", "3.6", "1.7", "4.1", "4.4"], file: "trace", ..DEFAULT
    }, trace::trace),
    (About {
        name: "solve", usage: "[ROWSxCOLS [K]] [--time SECONDS]",
        group: "Look inside", summary: "prove who wins with perfect play",
        details: "It solves the current position, or an empty board, of up to 64 cells. The value \
                  is for the side to move, and is `unknown` if the time (10 s by default) runs out.",
        examples: &["solve 5x5 4", "solve", "solve 7x7 5 --time 60"],
        file: "solve", ..DEFAULT
    }, solve::solve),
    (About {
        name: "analyze", usage: "[--time SECONDS]",
        group: "Look inside", summary: "prove the value of every free cell",
        details: "`best:` lists the cells that keep the value. The limits are those of `solve`.",
        examples: &["analyze --time 30", "analyze"],
        file: "solve", ..DEFAULT
    }, solve::analyze),
    (About {
        name: "review", usage: "[FILE|--loss] [--time SECONDS]", syntax: Syntax::Paths, pages: true,
        group: "Look inside", summary: "find the moves that threw a game away",
        details: "It goes through the current game, a saved one, or the shortest loss of the last \
                  `arena`. It draws the turning point, and says what is proved and what is the \
                  engine's opinion. The time is for the whole game, and is 5 s by default.",
        examples: &["review game.sgf", "review", "review --loss --time 30"],
        file: "review", ..DEFAULT
    }, review::review),
    (About {
        name: "audit", usage: "STRATEGY", syntax: Syntax::Players,
        group: "Look inside", summary: "play every possible 3x3 game against a strategy",
        details: "It counts the results on each side, and shows a shortest loss.",
        examples: &["audit textbook", "audit mine"],
        steps: &["4.5"], file: "audit", ..DEFAULT
    }, audit::audit),
    (About {
        name: "arena", usage: "A B [GAMES] [--time SECONDS] [--save DIR] [--threads N]",
        syntax: Syntax::Players,
        group: "Look inside", summary: "hold a match between two strategies",
        details: "It plays 100 games by default, on the current board size. Each random opening is \
                  played twice, with the sides swapped. The time is for each move, and is 0.1 s \
                  by default. It uses a thread for each core, and says how sure the result is. \
                  `--save` writes each game to a file. `help ai` lists the strategies.",
        examples: &["arena textbook random", "arena engine champion 10 --time 0.5",
                    "arena mine file:ada.rs --save games", "arena exec:./pbrain-mine easy 20"],
        steps: &["6.3", "6.6"], file: "arena", ..DEFAULT
    }, arena::arena),
    (About {
        name: "best", usage: "[nim PILE...]",
        group: "Look inside", summary: "get a best move at 3x3, or at Nim",
        details: "One generic search serves both games. Nim has up to 3 piles and 12 sticks.",
        examples: &["best nim 3 4 5", "best"],
        steps: &["5.7"], file: "best", ..DEFAULT
    }, best::best),
    (About {
        name: "train", usage: "[GAMES]",
        group: "Look inside", summary: "watch MENACE learn, as a chart",
        details: "New matchboxes play themselves, 100,000 times by default. The strategy `menace` \
                  has had that much practice of its own, and `train` does not change it.",
        examples: &["train 30000", "train"],
        steps: &["5.8"], file: "train", ..DEFAULT
    }, train::train),
];
