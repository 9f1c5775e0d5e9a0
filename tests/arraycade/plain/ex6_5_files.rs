use std::path::{Path, PathBuf};
use std::{fs, io};

fn free_name(path: &Path, ending: &str) -> PathBuf {
    let mut names = (1..).map(|number| format!("{}.{number}.{ending}", path.display()));
    PathBuf::from(names.find(|name| !Path::new(name).exists()).unwrap())
}

pub fn save(path: &Path, text: &str) -> io::Result<Option<PathBuf>> {
    let mut backup = None;
    if path.exists() {
        let name = free_name(path, "bak");
        fs::write(&name, fs::read(path)?)?;
        backup = Some(name);
    }
    let draft = free_name(path, "new");
    fs::write(&draft, text)?;
    fs::rename(draft, path)?;
    Ok(backup)
}
