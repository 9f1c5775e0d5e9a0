//! Whose file it is, in a folder with the files of many students.
//!
//! | Source | A file's name, where ORIGINAL is the name that the student gave it |
//! |---|---|
//! | Moodle | `NAME_ID_assignsubmission_KIND_ORIGINAL`, or a folder `NAME_ID_assignsubmission_KIND` |
//! | Blackboard | `TITLE_USER_attempt_DATE_ORIGINAL`, and a receipt `TITLE_USER_attempt_DATE.txt` |
//! | Canvas | `NAME_[LATE_]USERID_FILEID_ORIGINAL`, or `anon_CODE_FILEID_ORIGINAL` |
//! | a shared folder | `NAME_ex1_3_win.rs`, or `ex1_3_win - NAME.rs` |

use super::naming::{find_step, is_filler};

const SEPARATORS: [char; 4] = ['_', '-', ' ', '.'];

/// A file's name, taken apart.
pub struct OwnedName {
    pub owner: String,
    pub original: String,
}

impl OwnedName {
    pub fn new(owner: &str, original: &str) -> OwnedName {
        OwnedName { owner: owner.into(), original: original.into() }
    }

    /// Reads a name that a platform has given. `neighbours` are the names of all the hand-ins.
    pub fn from_platform(name: &str, neighbours: &[String]) -> Option<OwnedName> {
        moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name, neighbours))
    }

    /// Reads a name that has a step in it, if there is one place in it where a person can stand.
    pub fn from_shared_folder(name: &str) -> Option<OwnedName> {
        let (step, start) = find_step(name)?;
        let before = name[..start].trim_end_matches(SEPARATORS);
        let after = &name[start + "ex".len() + step.id.len()..];
        let has_prefix = is_number(before) || !is_filler(before);
        let has_suffix = !is_filler(&after.to_lowercase().replacen(step.name, "", 1));
        let owner = match (has_prefix, has_suffix) {
            (true, false) => before,
            (false, true) => {
                let (stem, _) = after.rsplit_once('.')?;
                let (_, suffix) = stem.trim_end_matches(".rs").rsplit_once(" - ")?;
                // A second upload is called `NAME (1)`.
                let numbered = suffix.rsplit_once('(').filter(|(_, number)| is_filler(number));
                Some(numbered.unzip().0.unwrap_or(suffix).trim()).filter(|it| !is_filler(it))?
            }
            _ => return None,
        };
        Some(OwnedName::new(owner, name))
    }

    /// Reads a name with no step in it, such as `OWNER_helpers.rs` or `helpers - OWNER.rs`.
    pub fn with_owner(name: &str, owner: &str) -> Option<OwnedName> {
        let original = match name.strip_prefix(owner).filter(|rest| rest.starts_with(SEPARATORS)) {
            Some(rest) => rest.trim_start_matches(SEPARATORS).to_string(),
            None => format!("{}.rs", name.strip_suffix(&format!(" - {owner}.rs"))?),
        };
        Some(OwnedName::new(owner, &original))
    }
}

fn moodle(name: &str) -> Option<OwnedName> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let (_kind, original) = rest.split_once('_').unwrap_or_default();
    Some(OwnedName::new(&format!("{student}_assignsubmission_file"), original))
}

fn blackboard(name: &str) -> Option<OwnedName> {
    name.match_indices("_attempt_").find_map(|(start, word)| {
        let rest = &name[start + word.len()..];
        let (_date, original) = rest.split_once('_').unwrap_or_default();
        is_number(rest.get(..4)?).then(|| OwnedName::new(&name[..start], original))
    })
}

fn canvas(name: &str, neighbours: &[String]) -> Option<OwnedName> {
    let words: Vec<&str> = name.split('_').filter(|&word| word != "LATE").collect();
    (2..words.len()).find_map(|index| {
        let owner = words[..index].join("_");
        let original = words[index + 1..].join("_");
        let has_user_id = is_number(words[index - 1]) || words[..index - 1] == ["anon"];
        // Text that is typed into Canvas has no file id.
        let is_typed = ["text.html", "link.html"].contains(&words[index]);
        // A short number is more likely part of a date. One that two files share is no file id.
        let prefix = name.strip_suffix(&original).unwrap_or(name);
        let has_file_id = is_number(words[index])
            && (words[index].len() > 2 || original.starts_with("ex"))
            && neighbours.iter().all(|other| other == name || !other.starts_with(prefix));
        (has_user_id && (has_file_id || is_typed) && find_step(&owner).is_none())
            .then_some(OwnedName { owner, original })
    })
}

fn is_number(word: &str) -> bool {
    word.parse::<u64>().is_ok()
}
