//! SGF: what we write comes back, what others write loads, and a bad file is explained.

use std::fs;

use arraycade::boards::grid_text;
use arraycade::ch3::{Dice, free_cells};
use arraycade::play::sgf::{self, Cause, MAX_DEPTH, MAX_FILE_SIZE};
use arraycade::play::{Game, Shape};
use arraycade::text::record::fault;

use crate::support::{assert_has, feed, merged, program, snapshot};

fn play_on(game: &mut Game, moves: usize, dice: &mut Dice) {
    for _ in 0..moves {
        let free = free_cells(&game.grid());
        if !game.is_over() {
            game.play(free[dice.roll(free.len())]).unwrap();
        }
    }
}

/// A game of any shape, often with set-up stones, between players with awkward names.
fn any_game(dice: &mut Dice) -> Game {
    let longest = if dice.roll(10) == 0 { 18 } else { 4 };
    let (rows, cols) = (3 + dice.roll(longest), 3 + dice.roll(longest));
    let k = 3 + dice.roll(rows.max(cols) - 2);
    let mut game = Game::new(Shape::new(rows, cols, Some(k)).unwrap());
    play_on(&mut game, dice.roll(2) * dice.roll(8), dice);
    game = Game::at(&game.grid(), Some(k)).unwrap();
    play_on(&mut game, dice.roll(40), dice);
    let pieces = ["]", "\\", "[", ";B[aa]", ")", "(;", "é", "张", "a b", ":"];
    let mut name = || String::from_iter((0..dice.roll(5)).map(|_| pieces[dice.roll(10)]));
    game.players = [name(), name()].map(|name| Some(name).filter(|name| !name.is_empty()));
    game
}

#[track_caller]
fn assert_same(loaded: &Game, game: &Game) {
    assert_eq!((loaded.record(), &loaded.players), (game.record(), &game.players));
    assert!(loaded.shape() == game.shape() && loaded.outcome() == game.outcome());
}

#[test]
fn a_saved_game_loads_as_it_was() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let game = any_game(&mut dice);
        let loaded = sgf::read(sgf::write(&game).as_bytes()).unwrap();
        assert_same(&loaded.game, &game);
        assert_eq!((loaded.games, loaded.variations), (1, 0));
    }
}

#[test]
fn comments_variations_and_later_games_change_nothing() {
    let mut dice = Dice::new(2);
    for _ in 0..300 {
        let mut game = any_game(&mut dice);
        game.players = [None, None];
        let plain = sgf::write(&game);
        let mut nodes = plain.trim_end().trim_end_matches(')').split(';').skip(1);
        let (mut text, mut branches) = (format!("[mail] (hi)\n( ;{}", nodes.next().unwrap()), 0);
        for node in nodes {
            let branch = dice.roll(3) == 0;
            branches += usize::from(branch);
            let extra = ["", " \r\n\t", r"C[(;B[aa\]) \\]", "XY[1] [2]", ";"][dice.roll(5)];
            text += &format!("{};{node}{extra}", if branch { "(" } else { "" });
        }
        text += &format!("{}){plain}", ")(;B[zz])".repeat(branches));
        let loaded = sgf::read(text.as_bytes()).unwrap();
        assert_same(&loaded.game, &game);
        assert_eq!((loaded.games, loaded.variations), (2, branches), "{text}");
    }
}

/// A damaged file is refused at one of its lines, or else is a game that can be saved again.
/// `FUZZ=1000000` makes that many, in place of a few.
#[test]
fn no_damage_makes_the_reader_panic() {
    let rounds = std::env::var("FUZZ").map_or(3000, |rounds| rounds.parse().unwrap());
    let pieces: Vec<&[u8]> = b"( ) ; [ ] \\ : \n \r \0 \x81 \xff\xfe \xe4\xb8 tt AE[aa:cc] AB[ba] \
        AW[bb] PL[W] SZ[20:3] KR[4] ;W[ab] ;B[] CA[GBK] 99999999999999999999"
        .split(|&byte| byte == b' ')
        .collect();
    let (mut dice, mut refused) = (Dice::new(3), 0);
    for _ in 0..rounds {
        let mut bytes = sgf::write(&any_game(&mut dice)).into_bytes();
        for _ in 0..=dice.roll(3) {
            let start = dice.roll(bytes.len() + 1);
            let end = bytes.len().min(start + dice.roll(2) * dice.roll(8));
            let noise = [dice.roll(256) as u8];
            let piece = pieces.get(dice.roll(pieces.len() + 4)).copied().unwrap_or(&noise);
            bytes.splice(start..end, piece.iter().copied());
        }
        match sgf::read(&bytes) {
            Ok(loaded) => {
                let again = sgf::read(sgf::write(&loaded.game).as_bytes()).unwrap();
                assert_same(&again.game, &loaded.game);
            }
            Err(why) => {
                let lines = bytes.split(|byte| b"\r\n".contains(byte)).count();
                assert!(why.place.as_ref().is_none_or(|(line, _)| (1..=lines).contains(line)));
                assert!(!fault("x", &why).replace('\n', "").contains(char::is_control));
                refused += 1;
            }
        }
    }
    assert!(rounds / 10 < refused && refused < rounds * 19 / 20, "{refused} of {rounds}");
}

#[test]
fn files_load_as_other_programs_write_them() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter("\u{feff}(;SZ[3]PB[张];B[ba];W[ab])".encode_utf16().flat_map(bytes))
    };
    let files: [&[u8]; 14] = [
        b"\xef\xbb\xbf(;FF[4]GM[4]SZ[3]\r\n;B[ba]\r\n;W[ab])\x1a",
        &utf16(u16::to_le_bytes),
        &utf16(u16::to_be_bytes),
        // In GBK, these characters end in the bytes of `\` and `]`.
        b"(;CA[GBK]SZ[3]PB[\xd5\xc5\x81\x5c]PW[\x81\x5d];B[ba]C[\x95\x5c];W[ab])",
        b"(;SZ[3]PB[\x81\x5d];B[ba];W[ab])",
        b"(;CA[UTF-8]SZ[3];B[ba]C[\x95\x5c];W[ab]C[ok])",
        // In Latin-1, the bracket after a letter with an accent is a real one.
        b"(;SZ[3]PB[Jos\xe9];B[ba]C[caf\xe9];W[ab])",
        "(;CA[GB2312]SZ[3]PB[张];B[ba]C[中];W[ab])".as_bytes(),
        b"(;GM[4]RU[0]RE[B+1];SZ[3:3];B[ba]C[12ms];W[ab]C[3ms])(;B[",
        b"(;SZ[3]AB[ba]AW[ab]PL[B])",
        b"(;SZ[3]AB[ba]AW[]PL[W];W[ab])",
        b"(;SZ[3]AB[aa:ca];AE[aa][ca]AW[ab])",
        b"(;SZ[3];B[ba];AW[ab])",
        b"(;SZ[ 3 ](;B[ba](;W[ab])(;W[ab];B[cc]))(;B[aa]))",
    ];
    for file in files {
        let loaded = sgf::read(file).unwrap_or_else(|why| panic!("{why:?}"));
        assert_eq!(grid_text(&loaded.game.grid()), ".X./O../...", "{}", file.escape_ascii());
    }
    let shape = |file: &str| sgf::read(file.as_bytes()).unwrap().game.shape().to_string();
    assert_eq!(shape("(;)"), "15x15, 5 in a row");
    assert_eq!(shape("(;SZ[5:4])"), "4x5, 4 in a row");
    assert_eq!(shape("(;SZ[20]KR[7];B[tt])"), "20x20, 7 in a row");
}

#[test]
fn the_limits_are_as_stated() {
    let nested = |depth| format!("{}{}", "(;".repeat(depth), ")".repeat(depth));
    let cause = |text: String| sgf::read(text.as_bytes()).err().map(|fault| fault.cause);
    assert!(cause(nested(MAX_DEPTH)).is_none());
    assert!(matches!(cause(nested(MAX_DEPTH + 1)), Some(Cause::TooDeep)));
    let long = |bytes| format!("(;C[{}])", "a".repeat(bytes as usize - 6));
    assert!(cause(long(MAX_FILE_SIZE)).is_none());
    assert!(matches!(cause(long(MAX_FILE_SIZE + 1)), Some(Cause::TooLarge)));
}

#[test]
fn a_bad_file_gets_its_line_and_its_cause_and_changes_nothing() {
    let files = [
        "",
        "1. e4 e5 (a chess game)",
        "(;SZ[3]\n;B[aa]\n;W[bb",
        "(;SZ[3]\r;B[aa]\r;W[bb]\r",
        "mail\n\n(;SZ[3]\n;b[aa])",
        "(;SZ[3];B;W[aa])",
        "(;SZ[3](;B[aa]);W[bb])",
        "(;GM[1]SZ[19])",
        "(;SZ[ten])",
        "(;SZ[21])",
        "(;SZ[4]KR[5])",
        "(;SZ[3];B[aa][bb])",
        "(;SZ[3]C[two\nlines];B[ad])",
        "(;SZ[3];B[aa]\n;W[aa])",
        "(;SZ[3];B[\x1b[2J])",
        "(;SZ[3];W[aa])",
        "(;SZ[3];B[aa];W[])",
        "(;SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca]\n;W[cc])",
        "(;SZ[3]AB[aa][bb])",
        "(;SZ[3]AB[aa]AW[aa])",
        "(;SZ[3]AB[aa]PL[B])",
    ];
    let folder = tempfile::tempdir().unwrap();
    let mut errors = String::new();
    for file in files {
        fs::write(folder.path().join("bad.sgf"), file).unwrap();
        let ran = feed(program().current_dir(&folder), "5\nload bad.sgf\nposition\n");
        assert!(ran.code == 1 && ran.out.ends_with("O to move\n.../.X./...\n"), "{ran:?}");
        errors += &format!("{file:?}\n{}\n", ran.err);
    }
    snapshot("bad_files", &errors);
}

#[test]
fn save_keeps_the_old_file_and_load_says_what_it_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let old = r"(;SZ[3]PB[Al \] B\\]PW[Zoë];B[aa](;W[bb])(;W[cc]))(;)(;)";
    fs::write(folder.path().join("My Game.sgf"), old).unwrap();
    let mut command = program();
    command.current_dir(&folder);
    let script = "load \"My Game.sgf\"\n9\nsave \"My Game.sgf\"\nnew\nload \"My Game.sgf\"\nmoves\n\
                  save\nsave a b\nnew vs menace second\nmoves sgf\n";
    snapshot("save_and_load", &merged(command, script));
    assert_eq!(fs::read_to_string(folder.path().join("My Game.sgf.1.bak")).unwrap(), old);

    let ran = feed(program().current_dir(&folder), "save no/such.sgf\nload no/such.sgf\n");
    assert_has(&ran.err, "cannot save no/such.sgf: ");
    assert_has(&ran.err, "cannot load no/such.sgf: the file cannot be read: ");
}
