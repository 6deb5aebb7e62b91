use percent_encoding::percent_decode_str;

use super::command_files::{FileUse, files_of};
use super::spelling::Spelling;
use crate::base::truth::Truth;
use crate::rule::{Match, Site};
use crate::syntax::{Block, Expr};
use crate::terraform::AttrPath;

const PACKAGE_EXTENSIONS: [&str; 22] = [
    ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".zip", ".7z", ".cab", ".deb", ".rpm", ".msi", ".msix", ".msu",
    ".exe", ".run", ".jar", ".sh", ".ps1", ".cmd", ".bat", ".py",
];

/// One of the two files that Azure downloads.
struct Download {
    argument: &'static str,
    link: &'static str,
    /// Follows the application's name in the default file name.
    suffix: &'static str,
}

const PACKAGE: Download = Download { argument: "package_file", link: "media_link", suffix: "" };
const CONFIG: Download = Download { argument: "config_file", link: "default_configuration_link", suffix: "_config" };

struct ApplicationVersion<'m> {
    site: Site<'m>,
    spelling: Spelling<'m>,
    application: Option<String>,
    ignores_case: bool,
    /// For `install` first, then the other commands.
    scripts: Vec<&'m Expr>,
}

pub(crate) fn check(site: &Site<'_>) -> Vec<Match> {
    let mut version = ApplicationVersion::new(site);
    [PACKAGE, CONFIG].iter().filter_map(|download| version.check(download)).collect()
}

impl<'m> ApplicationVersion<'m> {
    fn new(site: &Site<'m>) -> Self {
        let values = site.values();
        let mut spelling = Spelling::new(values);
        let commands = ["manage_action.install", "manage_action.update", "manage_action.remove"]
            .map(|path| values.find(site.body(), path).values().collect::<Vec<_>>());
        let scripts: Vec<&Expr> = commands
            .concat()
            .into_iter()
            .flat_map(|command| values.elements(command))
            .filter_map(|script| script.expr())
            .collect();
        let id = site.value("gallery_application_id");
        let block = id.and_then(|id| referenced(site, id, "azurerm_gallery_application"));
        let application =
            match block.and_then(|block| block.body.value("name")).or_else(|| site.value("gallery_application_name")) {
                Some(name) => Some(spelling.resolved(name)),
                None => id.and_then(|id| Some(spelling.resolved(id).rsplit_once("/applications/")?.1.to_owned())),
            };
        let system = block.and_then(|block| values.string(block.body.value("supported_os_type")?));
        let looks_like_windows = |script: &&'m Expr| {
            [".\\", ".exe", "msiexec", "powershell"]
                .iter()
                .any(|sign| values.text(script).outline().to_lowercase().contains(sign))
        };
        let ignores_case = system.map_or_else(|| scripts.iter().any(looks_like_windows), |system| system == "Windows");
        Self { site: *site, spelling, application, ignores_case, scripts }
    }

    fn check(&mut self, download: &Download) -> Option<Match> {
        let (site, values) = (self.site, self.site.values());
        let source = if site.block.kind == "module" { "source_artifact" } else { "source" };
        let links = values.find(site.body(), AttrPath::named(source).join(&download.link.into()));
        let link = links.only_value().filter(|link| values.is_null(link) != Truth::Yes);
        let names_file_itself = |script: &&'m Expr| {
            values
                .definitions(script)
                .iter()
                .any(|expr| site.module.slice(expr.span).contains("package_filename_on_vm"))
        };
        let is_package = download.suffix.is_empty();
        if values.is_set(site.body(), download.argument) != Truth::No
            || (is_package && self.scripts.iter().any(names_file_itself))
        {
            return None;
        }
        let uses: Vec<FileUse> =
            self.scripts.iter().flat_map(|script| files_of(&self.spelling.resolved(script))).collect();
        let (name, is_file) = match link.and_then(|link| self.linked_name(link)) {
            Some(name) => (name, Truth::Yes),
            None if is_package => self.first_consumed()?,
            None => return None,
        };
        let default = self.application.as_ref().map(|application| format!("{application}{}", download.suffix));
        let same = |a: &str, b: &str| a == b || (self.ignores_case && a.to_lowercase() == b.to_lowercase());
        let first_use = uses.iter().find(|file| same(&file.name, &name))?;
        if first_use.creates || default.is_some_and(|default| uses.iter().any(|file| same(&file.name, &default))) {
            return None;
        }

        let span = links.found.first().map_or(site.block.header, |found| found.span);
        if is_file == Truth::Unknown {
            let program = self.spelling.display(&name);
            return Some(Match::undecided(span, format!("`{program}` may be the package or a program on the PATH")));
        }

        let mut rewrite = site.rewrite();
        let written = self.as_written(&name);
        match self.spelling.code(&written) {
            Some(code) => rewrite.add(site.body(), download.argument, code),
            None => rewrite.withhold("the file's name cannot be written outside the command"),
        }
        let shown = self.spelling.display(&written);
        let saved_as = if is_package {
            "the package under the application's name"
        } else {
            "the configuration as `<application>_config`"
        };
        Match::at(span)
            .message(format!(
                "a command uses `{shown}`, but Azure saves {saved_as}, so it fails on the VM while the apply succeeds"
            ))
            .advice(format!("set `{}` to `{shown}`, or have the command rename the file first", download.argument))
            .fix(rewrite)
    }

    /// The file name that every value of the link ends in.
    fn linked_name(&mut self, link: &'m Expr) -> Option<String> {
        let site = self.site;
        let mut names = Vec::new();
        for outcome in site.values().outcomes(link) {
            let link = outcome.expr()?;
            let url = self.spelling.resolved(link);
            let path = url.split(['?', '#']).next()?;
            let blob = path
                .chars()
                .next()
                .and_then(|first| self.spelling.unknown(first))
                .and_then(|start| referenced(&site, start, "azurerm_storage_blob"));
            names.push(match blob.filter(|_| !path.contains('/')) {
                Some(blob) => self
                    .spelling
                    .resolved(blob.body.value("name").filter(|name| !site.values().varies(name))?)
                    .rsplit('/')
                    .next()?
                    .to_owned(),
                // A token appended after the extension is the query.
                None => percent_decode_str(without_appended_query(path.rsplit_once('/')?.1))
                    .decode_utf8()
                    .ok()?
                    .into_owned(),
            });
        }
        names.dedup();
        names.pop().filter(|name| names.is_empty() && !name.is_empty())
    }

    /// Also whether it is sure to be a file.
    fn first_consumed(&mut self) -> Option<(String, Truth)> {
        let install = self.spelling.resolved(self.site.value("manage_action.install")?);
        let files = files_of(&install);
        let certain = files.iter().find(|file| file.creates || file.is_read == Truth::Yes);
        let first = certain.or_else(|| files.iter().find(|file| file.is_read == Truth::Unknown))?;
        has_package_extension(&first.name).then(|| (first.name.clone(), first.is_read))
    }

    /// The name as a command spells it, so that a local in it stays a reference.
    fn as_written(&mut self, name: &str) -> String {
        let spelt: Vec<FileUse> =
            self.scripts.iter().flat_map(|script| files_of(&self.spelling.written(script))).collect();
        spelt
            .into_iter()
            .map(|file| file.name)
            .find(|written| self.spelling.resolve(written) == name)
            .unwrap_or_else(|| name.to_owned())
    }
}

fn has_package_extension(name: &str) -> bool {
    PACKAGE_EXTENSIONS.iter().any(|extension| name.to_lowercase().ends_with(extension))
}

fn without_appended_query(segment: &str) -> &str {
    Some(segment.trim_end_matches(Spelling::is_unknown)).filter(|name| has_package_extension(name)).unwrap_or(segment)
}

/// The one resource or data source of this type that `expr` refers to.
fn referenced<'m>(site: &Site<'m>, expr: &'m Expr, type_name: &str) -> Option<&'m Block> {
    let outcomes = site.values().outcomes(expr);
    let reference = outcomes[0]
        .reference(site.module)
        .filter(|reference| outcomes.len() == 1 && reference.address.type_name == type_name)?;
    reference.block(site.module)
}
