//! Reading a zip in memory, within limits. Nothing is written, so no name in it can lead anywhere.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive, crc32};

use crate::platform::names::spelled;

/// The most bytes of one zip.
pub const MAX_PACKED: u64 = 256 << 20;
/// The most bytes that are unpacked for one student.
pub const MAX_UNPACKED: u64 = 64 << 20;
/// The most files and folders of one student, in zips or not.
pub const MAX_ENTRIES: usize = 100_000;
/// How many zips may lie one inside the other.
pub const MAX_NESTING: usize = 3;

/// Why a zip or a folder cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Damaged,
    HasPassword,
    /// It is packed in another way than zip's deflate.
    OtherFormat,
    TooLarge,
    TooManyEntries,
    TooDeep,
    /// What the system said.
    System(String),
}

/// A plain file in a zip.
pub struct Entry<'a> {
    /// Its folders and its own name.
    pub path: Vec<String>,
    record: ZipFileHeaderRecord<'a>,
    zip: &'a ZipSliceArchive<&'a [u8]>,
}

/// Shows each entry in `bytes` to `visit`. A folder or a link is `None`.
pub fn read(
    bytes: &[u8],
    mut visit: impl FnMut(Option<Entry>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let zip = ZipArchive::from_slice(bytes).map_err(|_| Fault::Damaged)?;
    if zip.entries_hint() > MAX_ENTRIES as u64 {
        return Err(Fault::TooManyEntries);
    }
    let mut entries = zip.entries();
    while let Some(record) = entries.next_entry().map_err(|_| Fault::Damaged)? {
        // Older PowerShell writes backslashes.
        let name = spelled(record.file_path().as_bytes(), '%').replace('\\', "/");
        let path = name.split('/').filter(|name| !["", "."].contains(name));
        let path = Vec::from_iter(path.map(String::from));
        let is_plain = !name.ends_with('/') && !path.is_empty() && !record.mode().is_symlink();
        visit(is_plain.then_some(Entry { path, record, zip: &zip }))?;
    }
    Ok(())
}

impl Entry<'_> {
    /// How many bytes it says that it has.
    pub fn size(&self) -> u64 {
        self.record.uncompressed_size_hint()
    }

    /// Most zips do not say in which time zone that was.
    pub fn changed(&self) -> SystemTime {
        let at = self.record.last_modified();
        let time = UtcDateTime::from_components(
            at.year(),
            at.month(),
            at.day(),
            at.hour(),
            at.minute(),
            at.second(),
            0,
        );
        UNIX_EPOCH + Duration::from_secs(time.map_or(0, |time| time.to_unix().max(0) as u64))
    }

    /// Never gives more than [`Entry::size`].
    pub fn unpack(&self) -> Result<Vec<u8>, Fault> {
        let packed =
            self.zip.get_entry(self.record.wayfinder()).map_err(|_| Fault::Damaged)?.data();
        let bytes = match self.record.compression_method() {
            _ if self.record.flags().is_encrypted() => return Err(Fault::HasPassword),
            // Deflate adds only a few bytes to what it cannot shrink.
            _ if packed.len() as u64 > 2 * self.size() + 64 => None,
            CompressionMethod::STORE => Some(packed.to_vec()),
            CompressionMethod::DEFLATE => {
                decompress_to_vec_with_limit(packed, self.size() as usize).ok()
            }
            _ => return Err(Fault::OtherFormat),
        };
        let is_whole = |bytes: &Vec<u8>| {
            bytes.len() as u64 == self.size() && crc32(bytes) == self.record.crc32()
        };
        bytes.filter(is_whole).ok_or(Fault::Damaged)
    }
}
