//! Writes the JavaScript glue for a wasm file: `cheney-bindgen WASM FOLDER`. It is the one job of
//! the `wasm-bindgen` command that the page needs, and builds in a fraction of the time.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [wasm, folder] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: cheney-bindgen WASM FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("core").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?)
}
