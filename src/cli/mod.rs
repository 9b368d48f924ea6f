//! The command line.

mod adjudicate;
mod database;
mod files;
mod map;
mod roster;
mod serve;
mod services;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::bail;
use clap::{Parser, Subcommand};

use self::database::Storage;
use self::serve::Network;
use self::services::{Relay, Services};
use crate::play::Failure;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the site
    Serve {
        #[command(flatten)]
        network: Network,
        #[command(flatten)]
        storage: Storage,
        #[command(flatten)]
        services: Services,
        #[command(flatten)]
        relay: Relay,
    },
    /// Run the site on a throw-away database, with a campaign to try
    Demo {
        #[command(flatten)]
        network: Network,
        #[command(flatten)]
        services: Services,
    },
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
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let command = Cli::parse().command;
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_max_level(tracing::Level::WARN).init();
    let runtime = actix_web::rt::System::new;
    let (outcome, failure_status) = match command {
        Command::Serve { network, storage, services, relay } => {
            (runtime().block_on(serve::serve(network, storage, services, relay)), 1)
        }
        Command::Demo { network, services } => (runtime().block_on(serve::demo(network, services)), 1),
        Command::Adjudicate { file } => (adjudicate::run(file.as_deref()), 2),
        Command::Roster { file } => (roster::run(&file), 2),
        Command::Map { file } => (map::run(&file), 2),
        Command::ResetPassword { name, network, storage } => {
            (runtime().block_on(reset_password(&name, network, storage)), 1)
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("strategium: {error:#}");
            ExitCode::from(failure_status)
        }
    }
}

async fn reset_password(name: &str, network: Network, storage: Storage) -> anyhow::Result<()> {
    let database = storage.attach().await?;
    let link = database.site.password_link(name, None).await;
    database.close().await;
    match link {
        Ok(token) => println!("{}", network.settings(network.listen).password_link(&token)),
        Err(Failure::NotFound) => {
            bail!("nobody here is called {name:?}: check the name, and --data-dir or DATABASE_URL")
        }
        Err(failure) => return Err(failure.into()),
    }
    Ok(())
}
