//! The border with JavaScript, whose side of it is `page/engine/module.js`.
//!
//! JavaScript calls `call` with the lengths of a request's head and input. It is then asked to copy
//! them in, and is shown the answer, so it never owns any of this memory.

use std::panic;
use std::sync::Once;

use gridlens::worker::{self, Answer, Head};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn write_request(head: *mut u8, input: *mut u8);
    fn read_answer(head: *const u8, head_length: usize, body: *const u8, body_length: usize);
}

pub fn serve(answer: fn(&Head, Vec<u8>) -> Option<Answer>, lengths: [usize; 2]) {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| panic::set_hook(Box::new(|_| show(worker::last_words()))));

    let [mut head, mut input] = lengths.map(|length| vec![0; length]);
    // SAFETY: the host writes just as many bytes as it has said.
    unsafe { write_request(head.as_mut_ptr(), input.as_mut_ptr()) };
    show(answer(&Head::parse(&head), input));
}

fn show(answer: Option<Answer>) {
    let Some(answer) = answer else { return };
    let (head, body) = (answer.head(), answer.bytes);
    // SAFETY: the host copies both before it returns.
    unsafe { read_answer(head.as_ptr(), head.len(), body.as_ptr(), body.len()) };
}
