//! Files for tests to read, and files that hold their expected output.

use std::io::Write;
use std::path::{Path, PathBuf};

/// A temporary folder.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }
}

/// Demands that a file holds `actual`, or rewrites it if `UPDATE_SNAPSHOTS` is set.
#[track_caller]
pub fn assert_current(path: &Path, actual: &str) {
    let name = path.display();
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(path, actual).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap();
    let first_difference =
        stored.lines().zip(actual.lines()).find(|(stored, actual)| stored != actual);
    assert!(
        stored == actual,
        "{name} differs: {first_difference:?}; UPDATE_SNAPSHOTS=1 rewrites it"
    );
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
