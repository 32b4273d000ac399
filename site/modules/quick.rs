//! `quick.wasm`.

mod host;

#[unsafe(no_mangle)]
extern "C" fn call(head_length: usize, input_length: usize) {
    host::serve(gridlens::worker::quick, [head_length, input_length]);
}
