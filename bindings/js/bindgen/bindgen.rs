//! `bindgen MODULE NAME FOLDER` does what the program `wasm-bindgen` would. That must be of the very version in
//! Cargo.lock, and this way nobody has to install it.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, name, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("expected three arguments".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.input_path(module).out_name(name).typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.generate(folder)?)
}
