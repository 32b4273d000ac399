//! `standard.wasm`.

mod host;

#[unsafe(no_mangle)]
extern "C" fn call(head_length: usize, input_length: usize) {
    host::serve(gridlens::worker::standard, [head_length, input_length]);
}
