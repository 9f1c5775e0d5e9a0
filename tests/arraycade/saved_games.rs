//! SGF: what we write comes back, what others write loads, and a bad file is explained.

use std::fs;

use arraycade::boards::grid_text;
use arraycade::ch3::{Dice, free_cells};
use arraycade::message;
use arraycade::play::sgf::{self, MAX_DEPTH, MAX_FILE_SIZE};
use arraycade::play::{Game, Shape};
use arraycade::text::record::load_error;

use crate::support::{assert_has, feed, merged, program, snapshot};

fn write(game: &Game) -> String {
    sgf::write(game, game.outcome())
}

fn play_on(game: &mut Game, moves: usize, dice: &mut Dice) {
    for _ in 0..moves {
        let free = free_cells(game.grid());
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
    game = Game::at(game.grid(), Some(k)).unwrap();
    play_on(&mut game, dice.roll(40), dice);
    let pieces = ["]", "\\", "[", ";B[aa]", ")", "(;", "é", "张", "a b", ":"];
    let mut name = || String::from_iter((0..dice.roll(5)).map(|_| pieces[dice.roll(10)]));
    game.players = [name(), name()].map(|name| Some(name).filter(|name| !name.is_empty()));
    game
}

#[track_caller]
fn assert_same(loaded: &Game, game: &Game) {
    assert_eq!((loaded.record(), &loaded.players), (game.record(), &game.players));
    assert!(loaded.shape == game.shape && loaded.outcome() == game.outcome());
}

#[test]
fn a_saved_game_loads_as_it_was() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let game = any_game(&mut dice);
        let loaded = sgf::read(write(&game).as_bytes()).unwrap();
        assert_same(&loaded.game, &game);
        assert_eq!(loaded.notes, []);
    }
}

#[test]
fn comments_variations_and_later_games_change_nothing() {
    let mut dice = Dice::new(2);
    for _ in 0..300 {
        let mut game = any_game(&mut dice);
        game.players = [None, None];
        let plain = write(&game);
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
        let notes = message::join(&loaded.notes, " ");
        assert_has(&notes, "holds 2 games");
        assert_eq!(notes.contains(&format!("its {branches} variation")), branches > 0, "{text}");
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
        let mut bytes = write(&any_game(&mut dice)).into_bytes();
        for _ in 0..=dice.roll(3) {
            let start = dice.roll(bytes.len() + 1);
            let end = bytes.len().min(start + dice.roll(2) * dice.roll(8));
            let noise = [dice.roll(256) as u8];
            let piece = pieces.get(dice.roll(pieces.len() + 4)).copied().unwrap_or(&noise);
            bytes.splice(start..end, piece.iter().copied());
        }
        match sgf::read(&bytes) {
            Ok(loaded) => {
                let again = sgf::read(write(&loaded.game).as_bytes()).unwrap();
                assert_same(&again.game, &loaded.game);
            }
            Err(why) => {
                let lines = bytes.split(|byte| b"\r\n".contains(byte)).count();
                assert!(why.place.as_ref().is_none_or(|(line, _)| (1..=lines).contains(line)));
                assert!(
                    !load_error("x", &why).to_string().replace('\n', "").contains(char::is_control)
                );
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
    let files: [&[u8]; _] = [
        b"\xef\xbb\xbf(;FF[4]GM[4]SZ[3]\r\n;B[ba]\r\n;W[ab])\x1a",
        &utf16(u16::to_le_bytes),
        &utf16(u16::to_be_bytes),
        // In GBK, these characters end in the bytes of `\` and `]`.
        b"(;CA[GBK]SZ[3]PB[\xd5\xc5\x81\x5c]PW[\x81\x5d];B[ba]C[\x95\x5c];W[ab])",
        b"(;CA[UTF-8]SZ[3];B[ba]C[\x95];W[ab]C[ok])",
        // In Latin-1, the bracket after a letter with an accent is a real one.
        b"(;SZ[3]PB[Jos\xe9];B[ba]C[caf\xe9];W[ab])",
        b"(;CA[UTF-16]SZ[3];B[ba];W[ab])",
        b"(;CA[no such]SZ[3];B[ba];W[ab])",
        b"(;GM[1]FF[4]SZ[3]KM[0.0]HA[0];B[ba];W[ab])",
        b"(;GM[5]SZ[3];B[ba];W[ab])",
        b"(;GaMe[1]SiZe [3]Comment[Black[aa\\] it];Black[ba]BlackLeft[9];White[ab])",
        b"(;SiZe[3]AddBlack[ba][cc]AddEmpty[cc]AddWhite[ab]PLayer[B])",
        b"(;GM[4]RU[0]RE[B+1];SZ[3:3];B[ba]C[12ms];W[ab]C[3ms])(;B[",
        b"(;SZ[3]AB[ba]AW[ab]PL[B])",
        b"(;SZ[3]AB[ba]AW[]PL[W];W[ab])",
        b"(;SZ[3]AB[aa:ca];AE[aa][ca]AW[ab])",
        b"(;SZ[3];B[ba];AW[ab])",
        b"(;SZ[ 3 ](;B[ba](;W[ab])(;W[ab];B[cc]))(;B[aa]))",
    ];
    for file in files {
        let loaded = sgf::read(file).unwrap_or_else(|why| panic!("{why:?}"));
        assert_eq!(grid_text(loaded.game.grid()), ".X./O../...", "{}", file.escape_ascii());
    }
    let shape = |file: &str| sgf::read(file.as_bytes()).unwrap().game.shape.to_string();
    assert_eq!(shape("(;)"), "15x15, 5 in a row");
    assert_eq!(shape("(;GM[1])"), "19x19, 5 in a row");
    assert_eq!(shape("(;SZ[5:4])"), "4x5, 4 in a row");
    assert_eq!(shape("(;SZ[20]KR[7];B[tt])"), "20x20, 7 in a row");
}

#[test]
fn names_are_read_in_the_encoding_that_the_file_gives() {
    // In each of the last four, a character ends in the byte of `\` or of `]`.
    let names: [(&str, &[u8], &str); _] = [
        ("GB2312", b"\xd5\xc5\xc8\xfd", "张三"),
        ("ISO-8859-1", b"Jos\xe9", "José"),
        ("euc-kr", b"\xb1\xe8", "김"),
        ("windows-1251", b"\xdf\xed", "Ян"),
        ("gbk", b"\x81\x5c", "乗"),
        ("Big5", b"\xb3\x5c\xa5\x5c", "許功"),
        ("Shift_JIS", b"\x95\x5c", "表"),
        ("SJIS", b"\x83\x5d", "ゾ"),
    ];
    for (label, bytes, name) in names {
        let end = format!("]CA[{label}]SZ[9];B[aa]C[");
        let file = [b"(;PlayerWhite[", bytes, end.as_bytes(), bytes, b"];W[bb])"].concat();
        let sgf::Loaded { game, notes } = sgf::read(&file).unwrap();
        assert_eq!(game.players, [None, Some(name.to_string())]);
        assert_eq!((game.record().moves.len(), notes), (2, Vec::new()), "{label}");
    }
    let marked = sgf::read("\u{feff}(;CA[GBK]PB[张])".as_bytes()).unwrap();
    assert_eq!(marked.game.players[0].as_deref(), Some("张"));
}

#[test]
fn a_wrong_encoding_never_loses_a_move_in_silence() {
    let files: [&[u8]; _] = [
        b"(;SZ[3]PB[\x81\x5d];B[ba];W[ab])",
        b"(;CA[UTF-8]SZ[3];B[ba]C[\x95\x5c];W[ab])",
        b"(;PB[\x95\x5c]SZ[3];B[ba])",
        "(;CA[GB2312]SZ[3];B[ba]C[中];W[ab])".as_bytes(),
    ];
    for file in files {
        let error = load_error("x", &sgf::read(file).err().unwrap());
        assert_has(&error.to_string(), "Name the file's true encoding");
    }
    let loaded = sgf::read(b"(;PB[\xd5\xc5];B[ba])").unwrap();
    assert_eq!(loaded.game.players, [None, None]);
    assert_has(&loaded.notes[0].to_string(), "not UTF-8 text");
}

#[test]
fn a_game_of_go_is_called_so() {
    let said = |rest: &str| match sgf::read(format!("(;SZ[19]{rest})").as_bytes()) {
        Ok(loaded) => Ok(message::join(loaded.notes, " ")),
        Err(error) => Err(load_error("x", &error).to_string()),
    };
    let five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";
    for go in [
        "GM[1];B[pd];W[];B[]",
        "GM[1]HA[2]AB[pd][dp];W[dd]",
        // Black captures the stone in the corner, and later plays there.
        "GM[1];B[ba];W[aa];B[ab];W[ss];B[aa]",
        "KM[7.5];B[pd];W[tt]",
        &format!("GM[1]{five};W[ss]"),
    ] {
        assert_has(&said(go).unwrap_err(), "a game of Go");
    }
    assert_has(&said("GM[1]KM[6.5];B[pd];W[dp]").unwrap(), "may be a game of Go");
    assert_eq!(said(&format!("GM[1]KM[6.5]{five}")), Ok(String::new()));
    assert_eq!(said("GM[1]KM[0.00]HA[0];B[jj]"), Ok(String::new()));
    assert!(!said("GM[4];B[pd];W[pd]").unwrap_err().contains("Go"));
}

#[cfg(unix)]
#[test]
fn saving_keeps_permissions_and_links_and_refuses_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let text = |name| fs::read_to_string(path(name)).unwrap();
    let modes =
        [("own.sgf", 0o600), ("game-1.sgf", 0o640), ("real.sgf", 0o660), ("fixed.sgf", 0o444)];
    for (name, mode) in modes {
        fs::write(path(name), "old").unwrap();
        fs::set_permissions(path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    symlink("real.sgf", path("link.sgf")).unwrap();
    symlink("nowhere/x.sgf", path("broken.sgf")).unwrap();
    let script = "save own.sgf\narena random random 1 --save .\nsave link.sgf\nsave fixed.sgf\nsave broken.sgf\n";
    let ran = feed(program().current_dir(&folder), script);

    for (name, mode) in &modes[..3] {
        assert_has(&text(name), "(;FF[4]");
        let backup = path(&format!("{name}.1.bak"));
        assert_eq!(fs::read_to_string(&backup).unwrap(), "old");
        for file in [path(name), backup] {
            assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, *mode, "{name}");
        }
    }
    assert!(path("link.sgf").is_symlink() && path("broken.sgf").is_symlink());
    assert_has(&ran.err, "cannot save fixed.sgf: it is read-only");
    assert_has(&ran.err, "cannot save broken.sgf: ");
    assert_eq!(text("fixed.sgf"), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 9);
}

#[test]
fn the_limits_are_as_stated() {
    let nested = |depth| format!("{}{}", "(;".repeat(depth), ")".repeat(depth));
    let cause = |text: String| sgf::read(text.as_bytes()).err().map(|error| error.why.key.0);
    assert!(cause(nested(MAX_DEPTH)).is_none());
    assert_eq!(cause(nested(MAX_DEPTH + 1)), Some("sgf_too_deep"));
    let long = |bytes| format!("(;C[{}])", "a".repeat(bytes as usize - 6));
    assert!(cause(long(MAX_FILE_SIZE)).is_none());
    assert_eq!(cause(long(MAX_FILE_SIZE + 1)), Some("sgf_too_large"));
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
        "(;GM[1]SZ[19]KM[6.5];B[pd];W[tt])",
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
