//! The coach as WebAssembly, which stands in for the server on a static host.

use wasmparser::{Parser, Payload};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Why a file cannot be the site's module.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModuleError {
    /// It is not WebAssembly, or is cut short.
    #[error("it is not a whole WebAssembly module")]
    Malformed,
    /// It is some other program.
    #[error("it is not Komadai's module")]
    Foreign,
    /// It belongs to this other version, whose pages may ask it other things.
    #[error("it belongs to Komadai {0}, and this is {VERSION}")]
    Version(String),
    /// It is only one of the two modules that `scripts/module` joins.
    #[error("it is only part of the module: use the komadai.wasm that scripts/module builds")]
    Partial,
}

/// The module that `scripts/module` builds. It ends with a smaller one, the starter, which a page fetches first.
#[derive(Clone, Debug)]
pub struct Module {
    pub(crate) whole: Vec<u8>,
    pub(crate) starter: Vec<u8>,
}

impl Module {
    /// Accepts a module's file if it is of this version of Komadai.
    pub fn new(file: &[u8]) -> Result<Module, ModuleError> {
        let (mut version, mut starter, mut end) = (None, None, 0);
        for payload in Parser::new(0).parse_all(file) {
            match payload.map_err(|_| ModuleError::Malformed)? {
                Payload::CustomSection(section) if section.name() == "komadai-starter" => {
                    starter = Some(section.data());
                }
                other => {
                    end = other.as_section().map_or(end, |(_, extent)| extent.end);
                    if let Payload::CustomSection(section) = other
                        && section.name() == "komadai-version"
                    {
                        version = Some(String::from_utf8_lossy(section.data()));
                    }
                }
            }
        }
        match version.ok_or(ModuleError::Foreign)? {
            version if version != VERSION => Err(ModuleError::Version(version.into())),
            _ => {
                let starter = starter.ok_or(ModuleError::Partial)?;
                Ok(Module { whole: file[..end as usize].to_vec(), starter: starter.to_vec() })
            }
        }
    }
}
