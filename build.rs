//! Tells cargo about the one folder that is built in whole, so that a new file in it is noticed.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "web") {
        println!("cargo::rerun-if-changed=src/web/page");
    }
}
