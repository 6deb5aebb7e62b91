//! The editor's open files, laid over the disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use gen_lsp_types::Range;

use crate::base::source::{MAX_FILE_BYTES, Source};
use crate::driver::{Driver, Task};
use crate::engine::Analysis;
use crate::module::is_configuration;
use crate::report::uri;
use crate::workspace::{Memory, Options, files_in, is_companion};

pub(super) struct Buffer {
    pub uri: String,
    pub version: i32,
    /// Under its real path.
    pub source: Arc<Source>,
    /// False when a change to it may have been lost.
    pub is_current: bool,
    /// Where the editor shows diagnostics. `None` while they are out of date.
    pub shown: Option<Vec<Range>>,
    /// As the editor names it.
    path: PathBuf,
    /// Where the symlinks in `directories` lead.
    linked_files: Vec<PathBuf>,
    /// Its own, and the one that it links into.
    directories: Vec<PathBuf>,
}

impl Buffer {
    /// `None` for anything but a Terraform file of this machine, which need not exist yet.
    pub fn new(uri: &str, version: i32, text: String) -> Option<Self> {
        let path = uri::to_path(uri)?;
        let is_read = |name: &str| is_configuration(name) || is_companion(name);
        let name = path.file_name().filter(|name| is_read(&name.to_string_lossy()))?;
        let directory = resolved(path.parent()?);
        let real = resolved(&directory.join(name));
        let mut directories = vec![directory, real.parent()?.to_owned()];
        directories.dedup();
        let listed = directories.iter().flat_map(|directory| files_in(directory).unwrap_or_default());
        let linked_files = listed.filter(|path| path.is_symlink()).map(|link| resolved(&link)).collect();
        let source = Arc::new(Source::new(real, text));
        Some(Self {
            uri: uri.to_owned(),
            version,
            source,
            is_current: true,
            shown: None,
            path,
            linked_files,
            directories,
        })
    }

    /// Variable files and Terragrunt's count only as callers.
    pub fn is_checked(&self) -> bool {
        self.path.file_name().is_some_and(|name| is_configuration(&name.to_string_lossy()))
    }

    /// As a caller, or through an output. What is rarer, such as a local of a caller, waits for the save.
    fn may_reach_other_modules(&self) -> bool {
        !self.is_checked()
            || ["module \"", "output \"", "required_providers"].iter().any(|it| self.source.text.contains(it))
    }

    /// Whether a change to `other` can change this buffer's findings.
    pub fn depends_on(&self, other: &Buffer) -> bool {
        other.may_reach_other_modules()
            || self.linked_files.contains(&other.source.path)
            || other.directories.iter().any(|it| self.directories.contains(it))
    }
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

pub(super) struct Buffers {
    pub options: Options,
    pub by_uri: BTreeMap<String, Buffer>,
}

/// One buffer's module as it is now.
pub(super) struct Snapshot<'a> {
    pub buffer: &'a Buffer,
    pub analysis: Analysis,
    pub driver: Driver,
    buffers: &'a Buffers,
}

impl Buffers {
    /// `None` for a file that is not open or not checked.
    pub fn snapshot(&self, uri: &str) -> Result<Option<Snapshot<'_>>> {
        self.snapshot_with(Memory::default(), uri)
    }

    /// Quicker, but it misses what changed on disk since `memory` was made. So no edit may come of it.
    pub fn snapshot_with(&self, memory: Memory, uri: &str) -> Result<Option<Snapshot<'_>>> {
        let Some(buffer) = self.by_uri.get(uri).filter(|buffer| buffer.is_checked()) else { return Ok(None) };
        ensure!(buffer.source.text.len() <= MAX_FILE_BYTES, "the file is larger than the limit of 16 MiB");

        let mut driver = Driver::on_buffer(Options { memory, ..self.options.clone() }, &buffer.path)?;
        // This buffer goes last, because its file may be open under another name too.
        driver.overlay(self.by_uri.values().chain([buffer]).map(|open| open.source.clone()));

        // A broken baseline must not keep a save from fixing.
        let mut results = driver.run(Task::Check);
        let baseline_errors = driver.mark_known(&mut results).errors;
        let mut analysis = results.analysis;
        analysis.warnings.extend(baseline_errors);

        // A link made since the last change leads past the buffer to other text.
        analysis.findings.retain(|finding| Arc::ptr_eq(&finding.source, &buffer.source));
        Ok(Some(Snapshot { buffer, analysis, driver, buffers: self }))
    }
}

impl Snapshot<'_> {
    /// The open buffer that this text came from.
    pub fn buffer_of(&self, source: &Arc<Source>) -> Option<&Buffer> {
        self.buffers.by_uri.values().find(|open| Arc::ptr_eq(&open.source, source))
    }

    /// Whether a fix may change this file. One that is linked in from elsewhere is part of a
    /// module that was not looked at.
    pub fn may_edit(&self, file: &Path) -> bool {
        let is_sibling = self.buffer.directories.iter().any(|directory| file.parent() == Some(directory));
        file == self.buffer.source.path || is_sibling && self.driver.includes(file)
    }

    /// A file of this module, spelled through the same directory as the buffer where it lies there.
    pub fn uri_of(&self, file: &Path) -> String {
        match file.strip_prefix(&self.buffer.directories[0]) {
            Ok(name) => uri::from_path(&self.buffer.path.with_file_name(name)),
            Err(_) => uri::from_path(file),
        }
    }
}
