//! The command line.

mod adjudicate;
mod admin;
mod allocator;
mod certificate;
mod database;
mod files;
mod map;
mod network;
mod roster;
mod serve;
mod services;
mod time_zones;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::database::Storage;
use self::network::Network;
use crate::web::REQUEST_LOG;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the site
    Serve(serve::Serve),
    /// Run the site on a throw-away database, with a campaign to try
    Demo(serve::Demo),
    /// Play one turn from each JSON position in a file, and print the outcomes
    Adjudicate {
        /// Default: standard input
        file: Option<PathBuf>,
    },
    /// Print an army list as the site reads it, as CSV
    Roster { file: PathBuf },
    /// Print a spreadsheet or GeoJSON map as the site reads it, as CSV
    Map { file: PathBuf },
    /// Print a one-time link that sets an account's password
    ResetPassword {
        name: String,
        #[command(flatten)]
        network: Network,
        #[command(flatten)]
        storage: Storage,
    },
    /// Save the whole site to a file, even while it runs
    Backup(admin::File),
    /// Bring the whole site back from a backup
    Restore(admin::Restore),
    /// Save one campaign to a file, for another site
    Export {
        /// The part of its address after /c/
        slug: String,
        #[command(flatten)]
        file: admin::File,
    },
    /// Add a campaign that another site has exported
    Import(admin::Import),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    allocator::return_large_buffers();
    let matches = Cli::command().mut_subcommands(|command| command.mut_args(lenient)).get_matches();
    let command = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command;
    let logged = Targets::new().with_default(Level::WARN).with_target(REQUEST_LOG, Level::INFO);
    tracing_subscriber::fmt().with_writer(std::io::stderr).finish().with(logged).init();
    crate::services::choose_tls();
    let (outcome, failure_status) = match command {
        Command::Adjudicate { file } => (adjudicate::run(file.as_deref()), 2),
        Command::Roster { file } => (roster::run(&file), 2),
        Command::Map { file } => (map::run(&file), 2),
        Command::Serve(serve) => (wait(serve::serve(serve)), 1),
        Command::Demo(demo) => (wait(serve::demo(demo)), 1),
        Command::ResetPassword { name, network, storage } => (wait(admin::reset_password(&name, network, storage)), 1),
        Command::Backup(file) => (wait(admin::backup(file)), 1),
        Command::Restore(file) => (wait(admin::restore(file)), 1),
        Command::Export { slug, file } => (wait(admin::export(&slug, file)), 1),
        Command::Import(import) => (wait(admin::import(import)), 1),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("strategium: {error:#}");
            ExitCode::from(failure_status)
        }
    }
}

/// An empty variable is as good as none, and a switch's may be `1` or `yes`.
fn lenient(setting: Arg) -> Arg {
    match setting.get_env().and_then(std::env::var_os) {
        Some(value) if value.is_empty() => setting.env(None),
        _ if matches!(setting.get_action(), ArgAction::SetTrue) => setting.value_parser(BoolishValueParser::new()),
        _ => setting,
    }
}

fn wait<T>(work: impl Future<Output = T>) -> T {
    time_zones::prefer_the_computers();
    actix_web::rt::System::new().block_on(work)
}
