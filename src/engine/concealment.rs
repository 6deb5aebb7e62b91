//! Keeps a plan's sensitive values out of what is reported. They may be written in the source too.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Analysis, FileEdits, Finding};
use crate::base::edit::Edit;
use crate::base::source::Source;
use crate::plan::Secrets;
use crate::rewrite::Obstacle;
use crate::rule::{Doubt, Note, SkipReason};

pub(super) fn conceal(analysis: &mut Analysis, secrets: &Secrets) {
    if secrets.is_empty() {
        return;
    }

    let mut concealer = Concealer { secrets, sources: HashMap::new() };
    analysis.findings.iter_mut().for_each(|finding| concealer.finding(finding));
    analysis.problems.iter_mut().chain(&mut analysis.warnings).for_each(|it| concealer.text(&mut it.message));
    for skipped in &mut analysis.skipped {
        if let SkipReason::Stated(words) = &mut skipped.reason {
            concealer.text(words);
        }
    }
}

struct Concealer<'a> {
    secrets: &'a Secrets,
    /// Each text beside its masked copy. It is kept, so that no other can take its address.
    sources: HashMap<*const Source, [Arc<Source>; 2]>,
}

impl Concealer<'_> {
    fn text(&self, text: &mut String) {
        if let Some(masked) = self.secrets.masked(text) {
            *text = masked;
        }
    }

    fn masked(&mut self, source: &Arc<Source>) -> Arc<Source> {
        let mask = || self.secrets.masked(&source.text).map(|text| Arc::new(Source::new(&source.path, text)));
        let both = || [source.clone(), mask().unwrap_or_else(|| source.clone())];
        self.sources.entry(Arc::as_ptr(source)).or_insert_with(both)[1].clone()
    }

    fn finding(&mut self, finding: &mut Finding) {
        if finding.fix.iter().flat_map(|fix| &fix.files).any(|file| self.shows_secret(file)) {
            finding.withhold_fix(Obstacle::SecretInLine);
        }

        finding.source = self.masked(&finding.source);
        finding.related.iter_mut().for_each(|it| it.location.source = self.masked(&it.location.source));
        finding.advice.iter_mut().chain([&mut finding.message]).for_each(|text| self.text(text));
        for note in &mut finding.notes {
            if let Note::Stated(words)
            | Note::PlanShows(words)
            | Note::NoFix(Obstacle::Stated(words) | Obstacle::MissingFile(words)) = note
            {
                self.text(words);
            }
        }

        let Some(fix) = &mut finding.fix else { return };
        fix.files.iter_mut().for_each(|file| file.source = self.masked(&file.source));
        self.text(&mut fix.title);
        for doubt in &mut fix.doubts {
            if let Doubt::Stated(words) = doubt {
                self.text(words);
            }
        }
    }

    /// A patch has each changed line whole, before and after.
    fn shows_secret(&mut self, FileEdits { source, edits }: &FileEdits) -> bool {
        let masked = self.masked(source);
        edits.iter().any(|Edit { span, text }| {
            let is_between_lines =
                span.range().is_empty() && source.line_start(span.start()) == span.start() && text.ends_with('\n');
            let lines = source.line_start(span.start())..source.next_line_start(span.end());
            let new =
                format!("{}{text}{}", &source.text[lines.start..span.start()], &source.text[span.end()..lines.end]);

            match is_between_lines {
                true => self.secrets.are_in_text(text),
                false => masked.text[lines.clone()] != source.text[lines] || self.secrets.are_in_text(&new),
            }
        })
    }
}
