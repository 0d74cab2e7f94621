//! Writes the site as plain files, with the coach as WebAssembly.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use komadai_site::{MANIFEST, Module, static_files};
use komadai_tablebase::{Parcel, Store};

use crate::progress;
use crate::saving;

/// The name of the module in a release's archive, where it lies beside the program.
const MODULE_NAME: &str = "komadai.wasm";
/// Several times the size of a module with its debugging information.
const MAX_MODULE_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The folder to write to; an earlier site there is brought up to date
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The coach as WebAssembly, which scripts/module builds [default: komadai.wasm beside this program]
    #[arg(long, value_name = "FILE")]
    wasm: Option<PathBuf>,
}

pub(crate) fn run(Arguments { folder, wasm }: &Arguments, store: &Store, out: &mut impl Write) -> Result<()> {
    let wasm = wasm.clone().map_or_else(module_beside_program, Ok)?;
    let module = read_module(&wasm).with_context(|| format!("cannot use {}", wasm.display()))?;
    ensure!(folder.is_dir() || !folder.exists(), "{} is not a folder", folder.display());
    let files = static_files(&module);
    let place = |path: &str| {
        let index = if path.ends_with('/') { "index.html" } else { "" };
        folder.join(format!("{path}{index}").trim_start_matches('/'))
    };
    if !folder.join(MANIFEST).exists() {
        if let Some(other) = files.iter().map(|file| place(&file.path)).find(|path| path.exists()) {
            bail!("{} is not Komadai's, and would be replaced: choose an empty folder", other.display());
        }
        // It claims the folder at once, so that a run that is cut short can be repeated.
        save(&folder.join(MANIFEST), b"")?;
    }
    let table = progress::with_fraction("Solving Animal Shogi", |tell| store.load_or_solve(tell));
    table.warnings().for_each(progress::warn);
    for parcel in Parcel::all() {
        save(&folder.join(parcel.path()), &parcel.bytes(&table.table)?)?;
    }
    files.iter().try_for_each(|file| save(&place(&file.path), &file.body))?;
    let count = files.len() + Parcel::all().len();
    Ok(writeln!(out, "Wrote {count} files to {}. Any static host can serve that folder.", folder.display())?)
}

fn module_beside_program() -> Result<PathBuf> {
    let beside = std::env::current_exe()?.with_file_name(MODULE_NAME);
    ensure!(
        beside.exists(),
        "the site needs its WebAssembly module: give --wasm FILE. A release's archive has {MODULE_NAME}, and \
         scripts/module builds it from the source"
    );
    Ok(beside)
}

fn read_module(path: &Path) -> Result<Module> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_MODULE_BYTES).read_to_end(&mut bytes)?;
    Ok(Module::new(&bytes)?)
}

fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    saving::save(path, |file| file.write_all(bytes))
}
