//! Converting every record below a folder.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::error::ErrorKind;
use komadai_family::Rules;
use komadai_records::Limit;
use rayon::prelude::*;

use super::{Arguments, Conversion, Source, Target};
use crate::records::{find_files, name_of};
use crate::{progress, saving};

/// The most files that are converted at once. Their messages and their text are then given in order.
const BATCH: usize = 256;

pub(super) fn run(
    arguments: &Arguments,
    format: Target,
    variant: Option<Rules>,
    out: &mut impl Write,
) -> Result<()> {
    let is_one_file =
        |path: &&Path| format == Target::Hcpe && Target::named_by(path) == Some(format) && !path.is_dir();
    let Some(file) = arguments.output().filter(is_one_file) else {
        return convert(arguments, arguments.output(), format, variant, out);
    };
    let file = saving::target(file, &arguments.file, format.extension())?;
    let beside = fs::canonicalize(std::path::absolute(&file)?.parent().unwrap_or(&file))?;
    let is_inside = beside.starts_with(fs::canonicalize(&arguments.file)?);
    ensure!(!is_inside, "{} is in the folder being read: put it elsewhere", name_of(&file));
    // What could be converted is kept, but a run that gives nothing replaces nothing.
    let mut samples = Vec::new();
    let result = convert(arguments, None, format, variant, &mut samples);
    if !samples.is_empty() {
        saving::save(&file, |file| file.write_all(&samples))?;
    }
    result
}

fn convert(
    arguments: &Arguments,
    output: Option<&Path>,
    format: Target,
    variant: Option<Rules>,
    out: &mut impl Write,
) -> Result<()> {
    let folder = &arguments.file;
    if output.is_none() && !format.can_be_joined() {
        let advice = format!("a folder converted to {format} needs -o and a folder to write to\n");
        bail!(clap::Error::raw(ErrorKind::MissingRequiredArgument, advice));
    }
    output.map_or(Ok(()), saving::make_folder)?;
    let (inputs, unreadable) = find_files(folder, output);
    unreadable.iter().for_each(|error| _ = writeln!(io::stderr(), "error: {error}"));
    ensure!(!inputs.is_empty(), "there are no files in {}", name_of(folder));
    let guard = Guard::new(folder, &inputs)?;
    let jobs: Vec<_> = inputs.iter().zip(output_names(folder, &inputs, format)).collect();

    let (bar, mut failures) = (progress::bar("Converting", inputs.len() as u64), 0);
    for batch in batches(&jobs) {
        let job = |(input, name): &(&PathBuf, PathBuf)| {
            bar.inc(1);
            let (source, mut text) = (Source::read(input, arguments.game, variant)?, Vec::new());
            let loss = match output {
                Some(output) => guard.save(&output.join(name), &source.prepare(format)?)?,
                None => source.prepare(format)?.write_to(&mut text)?,
            };
            Ok((text, source.warnings(loss)))
        };
        let results: Vec<_> = batch.par_iter().map(job).collect();
        failures += results.iter().filter(|result| result.is_err()).count();
        bar.suspend(|| {
            batch.iter().zip(results).try_for_each(|((input, _), result)| report(input, result, out))
        })?;
    }
    bar.finish_and_clear();
    let summary = format!("converted {} of {} files", inputs.len() - failures, inputs.len());
    ensure!(failures == 0 && unreadable.is_empty(), summary);
    _ = writeln!(io::stderr(), "{summary}");
    Ok(())
}

/// A batch has no more bytes than one file may, and so needs no more memory than the largest file does.
fn batches<'a, T>(jobs: &'a [(&PathBuf, T)]) -> impl Iterator<Item = &'a [(&'a PathBuf, T)]> {
    let mut rest = jobs;
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let fitting = rest.iter().take(BATCH).take_while(|(input, _)| {
            bytes += fs::metadata(input).map_or(0, |file| file.len());
            bytes <= Limit::Bytes.most() as u64
        });
        rest.split_off(..fitting.count().max(1))
    })
}

fn report(input: &Path, result: Result<(Vec<u8>, Vec<String>)>, out: &mut impl Write) -> io::Result<()> {
    let name = name_of(input);
    match result {
        Ok((text, warnings)) => {
            warnings.iter().for_each(|warning| progress::warn(format_args!("{name}: {warning}")));
            out.write_all(&text)
        }
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {name}: {error:#}");
            Ok(())
        }
    }
}

/// Each input's name with the format's extension in place of its own, or after it where names would clash.
/// Some file systems ignore case.
fn output_names(folder: &Path, inputs: &[PathBuf], format: Target) -> Vec<PathBuf> {
    let key = |name: &Path| name.to_string_lossy().to_lowercase();
    let names = || inputs.iter().map(|input| input.strip_prefix(folder).unwrap_or(input));
    let mut wanted = HashMap::<String, usize>::new();
    names().for_each(|name| *wanted.entry(key(&name.with_extension(format.extension()))).or_default() += 1);
    let mut given = HashSet::new();
    let name_for = |input: &Path| {
        let mut name = input.with_extension(format.extension());
        if wanted[&key(&name)] > 1 {
            name = input.with_added_extension(format.extension());
        }
        while !given.insert(key(&name)) {
            name.add_extension(format.extension());
        }
        name
    };
    names().map(name_for).collect()
}

/// Keeps safe the files in the folder that is read, and those that its links lead to.
struct Guard {
    folder: PathBuf,
    inputs: HashSet<PathBuf>,
}

impl Guard {
    fn new(folder: &Path, inputs: &[PathBuf]) -> io::Result<Guard> {
        let inputs = inputs.iter().filter_map(|input| fs::canonicalize(input).ok()).collect();
        Ok(Guard { folder: fs::canonicalize(folder)?, inputs })
    }

    fn save(&self, target: &Path, conversion: &Conversion) -> Result<Option<String>> {
        match fs::canonicalize(target) {
            Ok(real) if real.starts_with(&self.folder) || self.inputs.contains(&real) => {
                let mut bytes = Vec::new();
                let loss = conversion.write_to(&mut bytes)?;
                let is_done = fs::read(real).is_ok_and(|there| there == bytes);
                ensure!(is_done, "{} is in the folder being read, and is never overwritten", name_of(target));
                Ok(loss)
            }
            _ => saving::save(target, |file| conversion.write_to(file)),
        }
    }
}
