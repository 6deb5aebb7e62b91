//! `upgrade`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::Status;
use super::args::UpgradeArgs;
use super::console::Console;
use crate::driver::Driver;
use crate::driver::upgrade::{Upgrade, fixed_files, write};
use crate::report::patch;
use crate::report::upgrade::Fate;
use crate::upgrade::Deployment;
use crate::workspace::read_state;

pub(super) fn run(args: &UpgradeArgs, console: Console) -> Result<Status> {
    let here = [PathBuf::from(".")];
    let paths = if args.paths.is_empty() { &here } else { &args.paths[..] };

    let (provider, from) = (args.provider.as_str(), args.from.map(|version| version.0[0]));
    let upgrade = Upgrade { provider, to: args.to, from, deployment: deployment(args, &paths[0])? };
    let driver = Driver::on_paths(args.settings.options(), paths)?;
    let mut report = driver.upgrade(upgrade, &driver.tables()?)?;

    let is_withheld = !args.partial && (report.is_blocked() || report.has_errors());
    let fate = if args.diff {
        let files = fixed_files(&report.outcome);
        console.print(files.par_iter().map(|file| patch::render(file, None, console.out)).collect::<String>())?;
        Fate::Shown
    } else if is_withheld {
        Fate::Withheld
    } else {
        write(&mut report.outcome);
        Fate::Written
    };
    console.say(&report.render(fate, console.err));

    Ok(match (report.has_errors(), is_withheld) {
        (true, _) => Status::Error,
        (false, true) => Status::Findings,
        (false, false) => Status::Clean,
    })
}

fn deployment(args: &UpgradeArgs, root: &Path) -> Result<Deployment> {
    let Some(file) = &args.state else {
        return Ok(if args.not_deployed { Deployment::Nowhere } else { Deployment::Unknown });
    };

    let root = root.canonicalize().ok().filter(|root| root.is_dir());
    let root = root.context("with `--state`, the first PATH is the directory of the root module")?;
    Ok(Deployment::Known { root, state: read_state(file)? })
}
