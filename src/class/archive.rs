//! Reading a zip in memory. Nothing is written, so no name in a zip can lead to another file.

use std::rc::Rc;

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipFileHeaderRecord, ZipSliceArchive, crc32};

use crate::message::Message;
use crate::platform::names::escape_invalid;

/// The path of an entry, with `/` between its folders.
pub fn path_of(entry: &ZipFileHeaderRecord) -> String {
    let mut bytes = entry.file_path().as_bytes().to_vec();
    let is_utf8 = str::from_utf8(&bytes).is_ok();
    // Older PowerShell writes backslashes. But in GBK, that byte can be the end of a character.
    let mut is_second_byte = false;
    for byte in &mut bytes {
        if *byte == b'\\' && !is_second_byte {
            *byte = b'/';
        }
        is_second_byte = !is_utf8 && !is_second_byte && !byte.is_ascii();
    }
    escape_invalid(&bytes, '%').trim_start_matches("./").to_string()
}

/// A function that unpacks `entry`. It never gives more bytes than the entry says it has.
pub fn unpacker(
    zip: Rc<ZipSliceArchive<Vec<u8>>>,
    entry: &ZipFileHeaderRecord,
) -> impl Fn() -> Result<Vec<u8>, Message> + use<> {
    let size = entry.uncompressed_size_hint() as usize;
    let place = entry.wayfinder();
    let method = entry.compression_method();
    let is_encrypted = entry.flags().is_encrypted();
    let checksum = entry.crc32();
    move || {
        let packed = zip.get_entry(place).map_err(damaged)?.data();
        let bytes = match method {
            _ if is_encrypted => return Err(message!(class_zip_password)),
            // Deflate adds only a few bytes to what it cannot shrink.
            _ if packed.len() > 2 * size + 64 => None,
            CompressionMethod::STORE => Some(packed.to_vec()),
            CompressionMethod::DEFLATE => decompress_to_vec_with_limit(packed, size).ok(),
            _ => return Err(message!(class_other_archive)),
        };
        bytes.filter(|it| it.len() == size && crc32(it) == checksum).ok_or_else(|| damaged(()))
    }
}

pub fn damaged<E>(_: E) -> Message {
    message!(class_zip_damaged)
}
